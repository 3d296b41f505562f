#include "core/rigid/stages/drift.hpp"

#include <cmath>
#include <optional>

#include "core/rigid/parallel.hpp"

namespace jostle::rigid {
namespace {

constexpr std::size_t kDriftsPerTask = 128;
/// Steps of travel. A body's swept bounds reach no further than this beyond those that it would have at rest.
constexpr double kStepsInBounds = 3;

void flyToEnd(RigidBody& body, const StepSettings& settings) {
    body.driftTo(settings.dt);
    if (body.role == RigidBody::Role::Proxy) {
        body.shiftBy((body.kickShare() - 0.5) * settings.dt * body.kick.change, settings.gravity);
    }
    double since = 0;
    double speed = body.reachOf(body.start.velocity);
    for (const Motion& after : body.after_impacts) {
        body.travel += speed * (after.time - since);
        since = after.time;
        speed = body.reachOf(after.velocity);
    }
    body.travel += speed * (settings.dt - since) + body.kickShare() * settings.dt * body.reachOf(body.kick.change);
}

}  // namespace

void driftToMidpoint(ContactGraph& graph, const StepSettings& settings) {
    const std::span<const BodyIndex> awake = graph.awake();
    std::vector<std::optional<Box3>> bounds(awake.size());
    parallelFor(awake.size(), kDriftsPerTask, [&](std::size_t rank) {
        RigidBody& body = graph.bodies[awake[rank]];
        body.beginStep(settings.dt);
        body.driftTo(settings.dt / 2);
        if (body.odometer.before + kStepsInBounds * body.odometer.in_step >= body.odometer.placed_until) {
            bounds[rank] = body.sweptBounds(0, settings);
        }
    });
    for (std::size_t rank = 0; rank < awake.size(); ++rank) {
        if (bounds[rank]) {
            graph.place(awake[rank], *bounds[rank], settings.dt);
        }
    }
}

void driftToEnd(ContactGraph& graph, const StepSettings& settings) {
    const std::span<const BodyIndex> awake = graph.awake();
    parallelFor(awake.size(), kDriftsPerTask, [&](std::size_t rank) { flyToEnd(graph.bodies[awake[rank]], settings); });
}

void endStep(RigidBody& body, const StepSettings& settings, Ledger& ledger) {
    ledger.integration += body.flight_error;
    if (body.correction.linear != Vec3::Zero() || body.correction.angular != Vec3::Zero()) {
        ledger.correction += body.shiftBy(body.correction, settings.gravity);
    }
    const double distance = body.distanceFromStart();
    body.odometer.before += distance;
    // The ledger is where the world looks for a run that has overflowed.
    if (!std::isfinite(distance)) {
        ledger.integration = distance;
    }
}

}  // namespace jostle::rigid
