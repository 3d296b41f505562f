#include "core/rigid/contacts/contact.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "core/rigid/tuning.hpp"

namespace jostle::rigid {
namespace {

/// The cosine of the largest turn of a normal, about 25°, that impulses survive.
constexpr double kSameNormal = 0.9;
/// A point is an earlier one if it is this near to it, as a share of the smaller body's radius.
constexpr double kSamePlace = 0.1;

constexpr double kRounding = 4 * std::numeric_limits<double>::epsilon();

/// The sine of the slope below which a face is level.
constexpr double kLevelFace = 0.05;
/// A node steps onto what it would meet within 30° of straight down, which is an eighth of its radius high. Pushing
/// there, it would only press the thing into the floor.
constexpr double kUnderfoot = 0.866;

/// What a point leaves to the one that continues it.
struct Legacy {
    Vec3 arm;
    Vec3 impulse;
    double last_speed;
    ContactId id;  ///< None, once it has been taken.
    FeatureId feature;

    void passTo(ContactPoint& point) {
        point.id = std::exchange(id, ContactId::None);
        point.impulse = impulse;
        point.last_speed = last_speed;
    }
};

/// Gives each new point the id and the impulse of the old point that it continues: the one of the same features, or
/// else the nearest on either body. `shift` is how far a's centre has moved against b's.
void inherit(PointList& points, std::span<Legacy> legacies, const Vec3& shift, double reach) {
    for (ContactPoint& point : points) {
        point.id = ContactId::None;
        point.last_speed = kNever;
        point.impulse.setZero();
        if (const auto same = std::ranges::find(legacies, point.feature, &Legacy::feature); same != legacies.end()) {
            same->passTo(point);
        }
    }
    for (ContactPoint& point : points) {
        if (point.id != ContactId::None) {
            continue;
        }
        Legacy* nearest = nullptr;
        double least = reach * reach;
        for (Legacy& legacy : legacies) {
            const Vec3 moved = point.arm - legacy.arm;
            const double distance = std::min(moved.squaredNorm(), (moved + shift).squaredNorm());
            if (legacy.id != ContactId::None && distance < least) {
                least = distance;
                nearest = &legacy;
            }
        }
        if (nearest != nullptr) {
            nearest->passTo(point);
        }
    }
}

Material materialOf(const RigidBody& a, const RigidBody& b) {
    for (const auto& [own, other] : {std::tie(a, b), std::tie(b, a)}) {
        for (const auto& [with, material] : own.pairings) {
            if (with == other.who) {
                return material;
            }
        }
    }
    const Material both = combine(a.material, b.material);
    return a.isNode() || b.isNode() ? Material{0, both.restitution} : both;
}

}  // namespace

bool passThrough(const RigidBody& a, const RigidBody& b) {
    if (a.isNode()) {
        return b.isNode() || b.who.kind == ParticipantKind::Floor;
    }
    const auto passes = [](const RigidBody& body, const RigidBody& other) {
        return body.isJointed() && std::ranges::find(body.passes, other.who.item) != body.passes.end();
    };
    return (a.role == RigidBody::Role::Proxy && b.collider.kind() == Collider::Kind::Plane) || passes(a, b) ||
           passes(b, a);
}

bool glidesOver(const RigidBody& a, const RigidBody& b, const Vec3& normal) {
    const bool across = a.inverse_mass.y + b.inverse_mass.y > 0;
    const bool upward = a.inverse_mass.z + b.inverse_mass.z > 0;
    const Vec3 yielding{normal.x(), across ? normal.y() : 0, upward ? normal.z() : 0};
    return yielding.squaredNorm() < kLevelFace * kLevelFace || (a.isNode() && normal.z() > kUnderfoot);
}

double slopOf(const RigidBody& a, const RigidBody& b, const StepSettings& settings) {
    constexpr double kShare = tuning::kSlop / tuning::kFullThickness;
    return std::min(settings.solver.slop, kShare * std::min(a.thickness(), b.thickness()));
}

Constraint ContactFrame::constraintAt(const ContactPoint& point) const {
    const auto along = [&](const Vec3& axis) {
        return Jacobian{Wrench::of(axis, point.arm), Wrench::of(-axis, point.arm + offset)};
    };
    return {.rows = {along(normal), along(tangent), along(normal.cross(tangent))},
            .law = Cone{friction},
            .target = {point.target, 0, 0},
            .impulse = point.impulse};
}

Contact::Contact(BodyPart of_a, const RigidBody& body_a, BodyPart of_b, const RigidBody& body_b)
    : a{of_a.body},
      b{of_b.body},
      part_a{static_cast<std::uint16_t>(of_a.part)},
      part_b{static_cast<std::uint16_t>(of_b.part)},
      scale{std::min(body_a.scale, body_b.scale)},
      ignored{passThrough(body_a, body_b)},
      material{materialOf(body_a, body_b)} {
    const bool body_at_side = body_b.who.kind == ParticipantKind::Playground && !body_a.isNode();
    frame.friction = material.friction;
    has_static_friction = material.staticFriction() != material.friction;
    resists_turning = material.rolling_friction + material.spinning_friction > 0;
    restitution = body_at_side ? body_a.material.restitution : material.restitution;
}

[[gnu::flatten]] void Contact::adopt(const Manifold& manifold, const RigidBody& body_a, const Motion& motion_a,
                                     const RigidBody& body_b, const Motion& motion_b, double time) {
    const Vec3& normal = manifold.normal;
    const Pose& pose_a = motion_a.pose;
    const Pose& pose_b = motion_b.pose;
    const Vec3 earlier_offset = std::exchange(frame.offset, pose_a.position - pose_b.position);
    turnTo(normal);
    centre = pose_a.position;
    // A ball's point lies on the ball, so that it rolls on its true radius.
    face_of_a = !body_a.collider.part(part_a).isCurved() && (manifold.normal_of_a || isCurved(body_a, body_b));
    const Pose& face = face_of_a ? pose_a : pose_b;
    const Pose& corners = face_of_a ? pose_b : pose_a;
    local_normal = face.directionToLocal(normal);
    const Vec3 outward = face_of_a ? -normal : normal;
    const Twist velocity = frame.relative(motion_a.velocity, motion_b.velocity);

    std::array<Legacy, Manifold::kMostPoints> legacies;
    const std::size_t old_count = points.size();
    std::ranges::transform(points, legacies.begin(), [](const ContactPoint& point) {
        return Legacy{point.arm, point.impulse, point.last_speed, point.id, point.feature};
    });
    points.resize(manifold.count);
    for (std::size_t index = 0; index < manifold.count; ++index) {
        const ManifoldPoint& found = manifold.points()[index];
        const Vec3 place = face_of_a ? Vec3{found.on_a - found.gap * normal} : found.on_a;
        ContactPoint& point = points[index];
        point.arm = place - centre;
        point.speed = normal.dot(velocity.at(point.arm));
        point.gap = found.gap - point.speed * time;
        point.anchor = corners.toLocal(place);
        point.level = outward.dot(place - face.position) - found.gap;
        point.feature = found.feature;
    }
    const double reach = isCurved(body_a, body_b) ? kNever
                                                  : kSamePlace * std::min(body_a.collider.part(part_a).radius(),
                                                                          body_b.collider.part(part_b).radius());
    inherit(points, {legacies.data(), old_count}, frame.offset - earlier_offset, reach);
}

[[gnu::flatten]] void Contact::follow(const Motion& motion_a, const Motion& motion_b, double time) {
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
        point.last_speed += gain;
        point.gap -= gain * time;
    }
}

void Contact::turnTo(const Vec3& normal) {
    if (normal.dot(frame.normal) > kSameNormal) {
        frame.tangent -= frame.tangent.dot(normal) * normal;
        // At rest it stays of unit length to within rounding, and the root would be a good part of a contact's cost.
        if (const double square = frame.tangent.squaredNorm(); std::abs(square - 1) > kRounding) {
            frame.tangent *= 1 / std::sqrt(square);
        }
    } else {
        frame.tangent = ContactAxes{normal}.first_tangent;
        for (ContactPoint& point : points) {
            point.impulse.setZero();
        }
    }
    frame.normal = normal;
}

}  // namespace jostle::rigid
