#include "core/rigid/contacts/contact.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

namespace jostle::rigid {
namespace {

/// The cosine of the largest turn of a normal, about 25°, that impulses survive.
constexpr double kSameNormal = 0.9;
/// A point is an earlier one if it is this near to it, as a share of the smaller body's radius.
constexpr double kSamePlace = 0.1;

bool isBall(const RigidBody& body) {
    return body.collider.kind() == Collider::Kind::Sphere;
}

bool isNode(const RigidBody& body) {
    return body.role == RigidBody::Role::Guest && isBall(body);
}

/// Nodes meet nodes in their own system. Guests glide over the floor, and vehicles drive out of the playground.
bool passThrough(const RigidBody& a, const RigidBody& b) {
    if (a.role != RigidBody::Role::Guest) {
        return false;
    }
    if (isNode(a)) {
        return isNode(b) || b.who.kind == ParticipantKind::Floor;
    }
    return b.collider.kind() == Collider::Kind::Plane;
}

/// Gives each new point the id and the impulse of the old point that it continues: the one of the same features, or
/// else the nearest on either body. `shift` is how far a's centre has moved against b's.
void inherit(std::span<ContactPoint> fresh, std::span<ContactPoint> old, const Vec3& shift, double reach) {
    const auto continues = [](ContactPoint& point, ContactPoint& earlier) {
        point.id = std::exchange(earlier.id, ContactId::None);
        point.impulse = earlier.impulse;
    };
    for (ContactPoint& point : fresh) {
        if (const auto same = std::ranges::find(old, point.feature, &ContactPoint::feature); same != old.end()) {
            continues(point, *same);
        }
    }
    for (ContactPoint& point : fresh) {
        if (point.id != ContactId::None) {
            continue;
        }
        ContactPoint* nearest = nullptr;
        double least = reach * reach;
        for (ContactPoint& earlier : old) {
            const Vec3 moved = point.arm - earlier.arm;
            const double distance = std::min(moved.squaredNorm(), (moved + shift).squaredNorm());
            if (earlier.id != ContactId::None && distance < least) {
                least = distance;
                nearest = &earlier;
            }
        }
        if (nearest != nullptr) {
            continues(point, *nearest);
        }
    }
}

}  // namespace

Contact::Contact(BodyIndex index_a, const RigidBody& body_a, BodyIndex index_b, const RigidBody& body_b)
    : a{index_a}, b{index_b}, ignored{passThrough(body_a, body_b)}, scale{std::min(body_a.scale, body_b.scale)} {
    const Material material = combine(body_a.material, body_b.material);
    const bool body_at_side = body_b.who.kind == ParticipantKind::Playground && !isNode(body_a);
    frame.friction = isNode(body_a) || isNode(body_b) ? 0 : material.friction;
    restitution = body_at_side ? body_a.material.restitution : material.restitution;
}

void Contact::adopt(const Manifold& manifold, const RigidBody& body_a, const Motion& motion_a, const RigidBody& body_b,
                    const Motion& motion_b, double time) {
    const Vec3& normal = manifold.normal;
    const Pose& pose_a = motion_a.pose;
    const Pose& pose_b = motion_b.pose;
    const Vec3 earlier_offset = std::exchange(frame.offset, pose_a.position - pose_b.position);
    turnTo(normal);
    centre = pose_a.position;
    // A ball's point lies on the ball, so that it rolls on its true radius.
    face_of_a = !isBall(body_a) && (manifold.normal_of_a || isBall(body_b));
    const Pose& face = face_of_a ? pose_a : pose_b;
    const Pose& corners = face_of_a ? pose_b : pose_a;
    local_normal = face.directionToLocal(normal);
    const Vec3 outward = face_of_a ? -normal : normal;
    const Twist velocity = frame.relative(motion_a.velocity, motion_b.velocity);

    std::array<ContactPoint, Manifold::kMostPoints> fresh;
    for (std::size_t index = 0; index < manifold.count; ++index) {
        const ManifoldPoint& found = manifold.points()[index];
        const Vec3 place = face_of_a ? Vec3{found.on_a - found.gap * normal} : found.on_a;
        ContactPoint& point = fresh[index];
        point.arm = place - centre;
        point.speed = normal.dot(velocity.at(point.arm));
        point.gap = found.gap - point.speed * time;
        point.anchor = corners.toLocal(place);
        point.level = outward.dot(place - face.position) - found.gap;
        point.feature = found.feature;
    }
    const double reach = isBall(body_a) || isBall(body_b)
                             ? kNever
                             : kSamePlace * std::min(body_a.collider.radius(), body_b.collider.radius());
    inherit({fresh.data(), manifold.count}, points, frame.offset - earlier_offset, reach);
    points.assign(fresh.begin(), fresh.begin() + manifold.count);
}

void Contact::follow(const Motion& motion_a, const Motion& motion_b, double time) {
    const Pose& face = face_of_a ? motion_a.pose : motion_b.pose;
    const Pose& corners = face_of_a ? motion_b.pose : motion_a.pose;
    turnTo(face.axes * local_normal);
    centre = motion_a.pose.position;
    frame.offset = centre - motion_b.pose.position;
    const Vec3 outward = face_of_a ? -frame.normal : frame.normal;
    const Twist velocity = frame.relative(motion_a.velocity, motion_b.velocity);
    for (ContactPoint& point : points) {
        const Vec3 place = corners.toWorld(point.anchor);
        point.arm = place - centre;
        point.speed = frame.normal.dot(velocity.at(point.arm));
        point.gap = outward.dot(place - face.position) - point.level - point.speed * time;
    }
}

void Contact::deflect(const Twist& change, double time) {
    for (ContactPoint& point : points) {
        const double gain = frame.normal.dot(change.at(point.arm));
        point.speed += gain;
        point.gap -= gain * time;
    }
}

void Contact::turnTo(const Vec3& normal) {
    if (normal.dot(frame.normal) > kSameNormal) {
        const Vec3 tangent = frame.tangent - frame.tangent.dot(normal) * normal;
        frame.tangent = tangent * (1 / tangent.norm());
    } else {
        frame.tangent = ContactAxes{normal}.first_tangent;
        for (ContactPoint& point : points) {
            point.impulse.setZero();
        }
    }
    frame.normal = normal;
}

}  // namespace jostle::rigid
