#include "core/rigid/bodies/scene_bodies.hpp"

#include <algorithm>
#include <tuple>

#include "core/scene/body_geometry.hpp"
#include "core/scene/item_edits.hpp"

namespace jostle::rigid {
namespace {

RigidBody fixedBody(const Participant& who, const Collider& collider, const Material& material, const Vec3& centre,
                    const Quat& orientation) {
    RigidBody body{who, RigidBody::Role::Fixed, collider, material, {}};
    body.place(centre, orientation);
    return body;
}

/// Its restitution is the one that nodes get. A body meets it as it would a wall of the default material.
RigidBody playgroundSide(const Playground& playground, const Vec2& corner, const Vec2& inward) {
    RigidBody side = fixedBody(Participant::playground(), Collider::plane(), {.restitution = playground.impact_damping},
                               atHeight(corner, 0), Quat::Identity());
    // Written out, so that the normal lies exactly along an axis.
    side.motion.pose.axes << atHeight(leftOf(inward), 0), Vec3::UnitZ(), atHeight(inward, 0);
    side.motion.orientation = Quat{side.motion.pose.axes};
    return side;
}

/// A rectangle around the shape's shadow, along whichever of the body's axes lies flattest.
Footprint footprintOf(const Collider& shape, const Pose& pose) {
    Eigen::Index flattest = 0;
    pose.axes.row(2).cwiseAbs().minCoeff(&flattest);
    const Vec2 axis = inPlan(pose.axes.col(flattest)).normalized();
    const Vec3 along = pose.directionToLocal(atHeight(axis, 0));
    const Vec3 across = pose.directionToLocal(atHeight(leftOf(axis), 0));
    const Box2 shadow{-Vec2{shape.reachAlong(-along), shape.reachAlong(-across)},
                      Vec2{shape.reachAlong(along), shape.reachAlong(across)}};
    const Vec2 centre = inPlan(pose.position) + shadow.center().x() * axis + shadow.center().y() * leftOf(axis);
    return {centre, axis, shadow.sizes() / 2};
}

}  // namespace

RigidBody rigidBodyOf(const Body& body) {
    const MassProperties masses = massProperties(body);
    const Collider collider{body.shape, masses.centre};
    const Vec3 centre = poseOf(body).toWorld(masses.centre);
    if (body.is_static) {
        return fixedBody(Participant::body(body.id), collider, body.material, centre, body.orientation);
    }
    RigidBody moving{Participant::body(body.id), RigidBody::Role::Free, collider, body.material,
                     Inertia::solid(masses.mass, masses.inertia)};
    moving.place(centre, body.orientation);
    moving.motion.velocity = {body.velocity, body.angular_velocity};
    return moving;
}

void statePairings(const Scene& scene, std::span<RigidBody> bodies) {
    for (std::size_t index = 0; index < scene.bodies.size(); ++index) {
        bodies[index].pairings.clear();
        for (const auto& [with, material] : scene.bodies[index].pairings) {
            if (!with) {
                bodies[index].pairings.emplace_back(Participant::floor(), material);
            } else if (const auto body = std::ranges::find(scene.bodies, *with, &Body::name);
                       body != scene.bodies.end()) {
                bodies[index].pairings.emplace_back(Participant::body(body->id), material);
            } else if (const auto wall = std::ranges::find(scene.walls, *with, &Wall::name);
                       wall != scene.walls.end()) {
                bodies[index].pairings.emplace_back(Participant::wall(wall->id), material);
            }
        }
    }
}

void appendSurroundings(const Scene& scene, std::vector<RigidBody>& bodies) {
    for (const Wall& wall : scene.walls) {
        for (const Footprint& slab : slabsOf(wall)) {
            bodies.push_back(fixedBody(
                Participant::wall(wall.id), Collider{BoxShape{atHeight(2 * slab.half_size, wall.height)}},
                wall.material, atHeight(slab.centre, wall.height / 2), turnBy(headingOf(slab.axis) * Vec3::UnitZ())));
        }
    }
    if (const auto& floor = scene.world.floor) {
        bodies.push_back(fixedBody(Participant::floor(), Collider::plane(), *floor, Vec3::Zero(), Quat::Identity()));
    }
    if (const auto& playground = scene.world.playground) {
        for (const Vec2& axis : {Vec2{1, 0}, Vec2{0, 1}}) {
            bodies.push_back(playgroundSide(*playground, playground->min, axis));
            bodies.push_back(playgroundSide(*playground, playground->max, -axis));
        }
    }
}

bool behaveAlike(const Body& a, const Body& b) {
    const auto physics = [](const Body& body) {
        return std::tie(body.id, body.shape, body.position, body.orientation, body.velocity, body.angular_velocity,
                        body.mass, body.inertia, body.material, body.is_static, body.drag, body.quadratic_drag,
                        body.density, body.centre, body.products_of_inertia, body.pairings);
    };
    return physics(a) == physics(b);
}

bool behaveAlike(const Scene& a, const Scene& b) {
    const auto laws = [](const WorldSettings& world) {
        return std::tie(world.gravity, world.dt, world.sleep, world.floor, world.playground, world.solver, world.plane);
    };
    const auto build = [](const Wall& wall) {
        return std::tie(wall.id, wall.points, wall.thickness, wall.height, wall.material);
    };
    const auto working = []<class Kind>(Kind item) {
        takeAppearance(item, Kind{});
        return item;
    };
    return laws(a.world) == laws(b.world) && std::ranges::equal(a.joints, b.joints, {}, working, working) &&
           std::ranges::equal(a.forces, b.forces, {}, working, working) &&
           std::ranges::equal(a.walls, b.walls, {}, build, build) &&
           std::ranges::equal(a.bodies, b.bodies,
                              [](const Body& one, const Body& other) { return behaveAlike(one, other); });
}

Obstacle obstacleOf(const RigidBody& body) {
    const Pose& pose = body.motion.pose;
    const Box3 bounds = body.collider.bounds(pose);
    const bool stands_round = body.collider.kind() == Collider::Kind::Round && inPlan(pose.axes.col(2)).isZero(1e-3);
    return {
        .who = body.who,
        .footprint = body.isBall() || stands_round
                         ? Footprint::disc(inPlan(pose.position), body.collider.reachAlong(Vec3::UnitX()))
                         : footprintOf(body.collider, pose),
        .bottom = bounds.min().z(),
        .top = bounds.max().z(),
        .velocity = body.motion.velocity.linear,
        .spin_speed = body.collider.turningRadius() * body.swingOf(body.motion.velocity.angular),
    };
}

}  // namespace jostle::rigid
