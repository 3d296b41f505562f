#include "core/scene/compounds.hpp"

#include "core/scene/attachments.hpp"
#include "core/scene/body_geometry.hpp"
#include "core/scene/item_names.hpp"

namespace jostle {
namespace {

/// Calls visit(name, point, directions) for each hold that a joint or a force has on the body. All are in its axes.
void forEachHold(Scene& scene, const Body& body, auto visit) {
    using Directions = std::vector<Vec3*>;
    for (Joint& joint : scene.joints) {
        if (joint.type != JointType::Gear && joint.b == body.name) {
            // A pin has no point of its own on b, which holds it where it lies.
            const auto a = std::ranges::find(scene.bodies, joint.a, &Item::name);
            Vec3 pinned = poseOf(body).toLocal(poseOf(a != scene.bodies.end() ? *a : body).toWorld(joint.position));
            visit(*joint.b, isPin(joint.type) ? pinned : joint.point_b, Directions{});
        }
        if (joint.type != JointType::Gear && joint.a == body.name) {
            visit(joint.a, isPin(joint.type) ? joint.position : joint.point_a,
                  hasAxis(joint.type) ? Directions{&joint.axis} : Directions{});
        }
    }
    for (Force& force : scene.forces) {
        if (force.body == body.name) {
            force.point = force.point.value_or(massProperties(body).centre);
            visit(force.body, *force.point,
                  force.axes == ForceAxes::Body ? Directions{&force.force, &force.torque} : Directions{});
        }
    }
}

/// Hands each of the body's holds to heir(point in the world).
void bequeathHolds(Scene& scene, const Body& body, auto heir) {
    forEachHold(scene, body, [&](std::string& name, Vec3& point, const std::vector<Vec3*>& directions) {
        const Body& next = heir(poseOf(body).toWorld(point));
        const Pose old = poseOf(body).seenFrom(poseOf(next));
        name = next.name;
        point = tidied(old.toWorld(point));
        for (Vec3* direction : directions) {
            *direction = tidied(old.axes * *direction);
        }
    });
}

Quat tidyTurnOf(const Pose& pose) {
    return Quat{pose.axes.isIdentity(1e-12) ? Mat3::Identity() : pose.axes}.normalized();
}

void takeMomentum(Body& whole, std::span<const Body> bodies, const MassProperties& mass) {
    Vec3 momentum = Vec3::Zero();
    Vec3 angular = Vec3::Zero();
    for (const Body& body : bodies) {
        const MassProperties own = carried(massProperties(body), poseOf(body));
        momentum += own.mass * body.velocity;
        angular += own.inertia * body.angular_velocity + own.mass * (own.centre - mass.centre).cross(body.velocity);
    }
    whole.velocity = tidied(momentum / mass.mass);
    whole.angular_velocity = tidied(mass.inertia.inverse() * angular);
}

std::vector<Body> partsAsBodies(const Body& whole, UniqueNames& names) {
    const MassProperties mass = carried(massProperties(whole), poseOf(whole));
    std::vector<Body> bodies;
    for (const ShapePart& part : partsOf(whole.shape)) {
        Body& body = bodies.emplace_back(whole);
        const Pose pose = poseOf(whole).carry(part.pose());
        body.name = bodies.size() == 1 ? whole.name : names.claim(whole.name);
        body.shape = toShape(part.shape);
        body.position = tidied(pose.position);
        body.orientation = tidyTurnOf(pose);
        stateMass(body, uniformSolid(body.shape, mass.mass * uniformSolid(body.shape, 1).volume / mass.volume));
        body.density = whole.density;
        body.velocity = tidied(whole.velocity + whole.angular_velocity.cross(centreOfMass(body) - mass.centre));
    }
    return bodies;
}

// Each says whether the shape could be stretched by those factors.

bool stretchPart(BoxShape& box, const Vec3& factors) {
    box.size = tidied(box.size.cwiseProduct(factors));
    return true;
}

bool stretchPart(HullShape& hull, const Vec3& factors) {
    for (Vec3& point : hull.points) {
        point = tidied(point.cwiseProduct(factors));
    }
    return true;
}

bool stretchPart(SphereShape& ball, const Vec3& factors) {
    ball.radius = tidied(ball.radius * factors.x());
    return factors.isApproxToConstant(factors.x());
}

bool stretchPart(CylinderShape& cylinder, const Vec3& factors) {
    cylinder = {tidied(cylinder.radius * factors.x()), tidied(cylinder.length * factors.z())};
    return inPlan(factors).isApproxToConstant(factors.x());
}

bool stretchPart(CapsuleShape& capsule, const Vec3& factors) {
    capsule = {tidied(capsule.radius * factors.x()), tidied(capsule.length * factors.z())};
    return factors.isApproxToConstant(factors.x());
}

}  // namespace

ItemId combineBodies(Scene& scene, const std::set<ItemId>& items) {
    std::vector<Body> bodies = filtered(scene.bodies, [&](const Body& body) { return items.contains(body.id); });
    Body whole = bodies.at(0);
    CompoundShape compound;
    std::vector<MassProperties> masses;
    for (const Body& body : bodies) {
        masses.push_back(carried(massProperties(body), poseOf(body)));
        for (const ShapePart& part : partsOf(body.shape)) {
            const Pose pose = poseOf(body).carry(part.pose()).seenFrom(poseOf(whole));
            compound.parts.push_back({part.shape, tidied(pose.position), tidyTurnOf(pose)});
        }
        whole.is_static = whole.is_static || body.is_static;
    }
    if (compound.parts.size() > kMostParts) {
        throw InputError{
            {"A compound has at most %1 parts, and this one would have %2."_tr, kMostParts, compound.parts.size()}};
    }
    whole.shape = std::move(compound);
    stateMass(whole, carried(together(masses), Pose{}.seenFrom(poseOf(whole))));
    takeMomentum(whole, bodies, together(masses));

    const auto is_part = [&](const std::string& name) { return std::ranges::count(bodies, name, &Item::name) > 0; };
    std::set<ItemId> inner;
    for (const Joint& joint : scene.joints) {
        if (joint.b && is_part(joint.a) && is_part(*joint.b)) {
            inner.insert(joint.id);
        }
    }
    inner = withDependents(scene, inner);
    std::erase_if(scene.joints, [&](const Joint& joint) { return inner.contains(joint.id); });
    for (const Body& body : bodies) {
        bequeathHolds(scene, body, [&](const Vec3& /*point*/) -> const Body& { return whole; });
    }
    std::erase_if(scene.bodies, [&](const Body& body) { return body.id != whole.id && items.contains(body.id); });
    *scene.find<Body>(whole.id) = whole;
    return whole.id;
}

std::set<ItemId> splitCompounds(Scene& scene, const std::set<ItemId>& items) {
    UniqueNames names{scene};
    std::set<ItemId> made;
    for (const ItemId id : items) {
        Body* whole = scene.find<Body>(id);
        if (whole == nullptr || !std::holds_alternative<CompoundShape>(whole->shape)) {
            continue;
        }
        const std::vector<Body> parts = partsAsBodies(*whole, names);
        bequeathHolds(scene, *whole, [&](const Vec3& point) -> const Body& {
            return *std::ranges::min_element(parts, {}, [&](const Body& part) {
                return gapBetween(Solid{SphereShape{0}, {point}}, solidOf(part)).distance;
            });
        });
        *whole = parts.front();
        made.insert(id);
        for (const Body& part : std::span{parts}.subspan(1)) {
            made.insert(scene.add(part).id);
        }
    }
    return made;
}

Vec3 stretch(CompoundShape& compound, const Vec3& factors) {
    Eigen::Index pulled = 0;
    (factors.array() - 1).abs().maxCoeff(&pulled);
    const double across = pulled == 2 ? 1 : factors[pulled];
    for (Vec3 tried : {factors, Vec3{across, across, factors.z()}, Vec3::Constant(factors[pulled]).eval()}) {
        CompoundShape stretched = compound;
        const auto follows = [&](ShapePart& part) {
            const Mat3 own = part.pose().axes.transpose() * tried.asDiagonal() * part.pose().axes;
            part.position = tidied(part.position.cwiseProduct(tried));
            return own.isDiagonal(1e-9) &&
                   std::visit([&](auto& kind) { return stretchPart(kind, own.diagonal()); }, part.shape);
        };
        if (std::ranges::all_of(stretched.parts, follows)) {
            compound = std::move(stretched);
            return tried;
        }
    }
    return Vec3::Ones();
}

}  // namespace jostle
