#include "core/rigid/stages/sleep.hpp"

#include <algorithm>

#include "core/rigid/tuning.hpp"

namespace jostle::rigid {
namespace {

void putToSleep(ContactGraph& graph, BodyIndex index, Ledger& ledger) {
    RigidBody& body = graph.bodies[index];
    ledger.exchange -= body.energy(Vec3::Zero()).total();
    body.awake = false;
    body.motion.velocity = {};
    body.kick = {};
    body.beginStep(0);
    graph.forEachTouching(index, [](Contact& contact, BodyIndex) {
        contact.closing = false;
        for (ContactPoint& point : contact.points) {
            point.speed = 0;
        }
    });
}

}  // namespace

void timeCalm(ContactGraph& graph, std::span<const BodyIndex> island, bool converged, double dt) {
    const double limit = converged ? tuning::kCalmSpeed : tuning::kCalmSpeedUnconverged;
    for (const BodyIndex index : island) {
        RigidBody& body = graph.bodies[index];
        const Twist motion = body.motion.velocity + (1 / dt) * body.correction;
        const double speed = motion.linear.norm() + body.collider.radius() * motion.angular.norm();
        const bool is_calm = body.role == RigidBody::Role::Free && speed < body.scale * limit;
        body.calm_time = is_calm ? body.calm_time + dt : 0;
    }
}

void fallAsleep(ContactGraph& graph, Islands& islands, Ledger& ledger) {
    const auto is_drowsy = [&](BodyIndex index) { return graph.bodies[index].calm_time >= tuning::kSleepDelay; };
    for (std::size_t island = 0; island < islands.count(); ++island) {
        if (std::ranges::all_of(islands[island], is_drowsy)) {
            for (const BodyIndex index : islands[island]) {
                putToSleep(graph, index, ledger);
            }
        }
    }
    graph.tidyAwake();
}

}  // namespace jostle::rigid
