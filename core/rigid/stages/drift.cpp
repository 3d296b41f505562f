#include "core/rigid/stages/drift.hpp"

#include <cmath>

#include "core/rigid/parallel.hpp"

namespace jostle::rigid {
namespace {

constexpr std::size_t kDriftsPerTask = 128;

struct DriftWork {
    double integration{0};
    double correction{0};
};

DriftWork finishStep(RigidBody& body, const StepSettings& settings) {
    body.driftTo(settings.dt);
    if (body.role == RigidBody::Role::Proxy) {
        body.shiftBy((body.kickShare() - 0.5) * settings.dt * body.kick.change, settings.gravity);
    }
    DriftWork work{.integration = body.flight_error};
    if (body.correction.linear != Vec3::Zero() || body.correction.angular != Vec3::Zero()) {
        work.correction = body.shiftBy(body.correction, settings.gravity);
    }
    const double distance = body.distanceFromStart();
    body.odometer.before += distance;
    // The ledger is where the world looks for a run that has overflowed.
    if (!std::isfinite(distance)) {
        work.integration = distance;
    }
    return work;
}

}  // namespace

void driftToMidpoint(ContactGraph& graph, const StepSettings& settings) {
    const std::span<const BodyIndex> awake = graph.awake();
    std::vector<Box3> bounds(awake.size());
    parallelFor(awake.size(), kDriftsPerTask, [&](std::size_t rank) {
        RigidBody& body = graph.bodies[awake[rank]];
        body.beginStep(settings.dt);
        body.driftTo(settings.dt / 2);
        bounds[rank] = body.sweptBounds(0, settings);
    });
    for (std::size_t rank = 0; rank < awake.size(); ++rank) {
        graph.place(awake[rank], bounds[rank], settings.dt);
    }
}

void driftToEnd(ContactGraph& graph, const StepSettings& settings, Ledger& ledger) {
    const std::span<const BodyIndex> awake = graph.awake();
    std::vector<DriftWork> works(awake.size());
    parallelFor(awake.size(), kDriftsPerTask,
                [&](std::size_t rank) { works[rank] = finishStep(graph.bodies[awake[rank]], settings); });
    for (const DriftWork& work : works) {
        ledger.integration += work.integration;
        ledger.correction += work.correction;
    }
}

}  // namespace jostle::rigid
