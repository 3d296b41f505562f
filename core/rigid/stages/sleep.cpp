#include "core/rigid/stages/sleep.hpp"

#include <algorithm>

#include "core/rigid/contacts/contact_search.hpp"
#include "core/rigid/stages/mechanism_upkeep.hpp"
#include "core/rigid/tuning.hpp"

namespace jostle::rigid {
namespace {

/// In every point. A rod's radius says little about that, as it may be turning about its length.
bool isSlowerThan(double speed, const RigidBody& body, const Twist& velocity) {
    if (velocity.linear.norm() + body.collider.radius() * velocity.angular.norm() < speed) {
        return true;
    }
    const auto is_slow = [&](const Vec3& vertex) { return velocity.at(body.motion.pose.axes * vertex).norm() < speed; };
    return body.collider.convex().hull != nullptr && std::ranges::all_of(body.collider.hull().vertices(), is_slow);
}

void putToSleep(ContactGraph& graph, BodyIndex index, const StepSettings& settings, Ledger& ledger) {
    RigidBody& body = graph.bodies[index];
    ledger.exchange -= body.energy(Vec3::Zero()).total();
    body.awake = false;
    body.motion.velocity = {};
    body.kick = {};
    body.restraint.setZero();
    if (Mechanism* const mechanism = graph.mechanismLedBy(index)) {
        for (Tally& tally : mechanism->last_tallies) {
            tally.work = 0;
        }
    }
    body.beginStep(0);
    // Whoever wakes it in the middle of a step finds its contacts ready to be solved.
    for (const BroadPhase::Partner& partner : graph.partnersOf(index)) {
        Contact& contact = graph.contacts[partner.slot];
        for (ContactPoint& point : contact.points) {
            point.speed = 0;
            point.last_speed = kNever;
        }
        ContactSearch{contact, graph.bodies[contact.a], graph.bodies[contact.b], settings}.aim();
        graph.summarise(partner.slot);
    }
}

}  // namespace

void timeCalm(ContactGraph& graph, std::span<const BodyIndex> island, bool converged, double dt) {
    const double limit = converged ? tuning::kCalmSpeed : tuning::kCalmSpeedUnconverged;
    for (const BodyIndex index : island) {
        RigidBody& body = graph.bodies[index];
        const bool is_calm = body.role == RigidBody::Role::Free &&
                             isSlowerThan(std::min(1.0, body.collider.radius() / tuning::kCalmRadius) * limit, body,
                                          body.motion.velocity + (1 / dt) * body.correction);
        body.calm_time = is_calm ? body.calm_time + dt : 0;
    }
}

void fallAsleep(ContactGraph& graph, Islands& islands, const StepSettings& settings, Ledger& ledger) {
    const auto is_drowsy = [&](BodyIndex index) {
        if (graph.bodies[index].calm_time < tuning::kSleepDelay) {
            return false;
        }
        const Mechanism* const mechanism = graph.mechanismLedBy(index);
        return mechanism == nullptr || !awaitsSignal(*mechanism, settings.time - tuning::kSleepDelay);
    };
    for (std::size_t island = 0; island < islands.count(); ++island) {
        if (std::ranges::all_of(islands[island], is_drowsy)) {
            for (const BodyIndex index : islands[island]) {
                putToSleep(graph, index, settings, ledger);
            }
        }
    }
    graph.tidyAwake();
}

}  // namespace jostle::rigid
