#include "tests/benchmarks/rigid/measures.hpp"

#include <ctime>

#include <malloc.h>

#include "core/geometry/spatial_hash.hpp"
#include "core/scene/body_geometry.hpp"

namespace jostle::bench {
namespace {

/// Long enough for an engine to have the caches to itself for most of its turn.
constexpr int kStepsPerTurn = 50;

double millisecondsOn(Clock clock) {
    timespec now{};
    clock_gettime(clock == Clock::Wall ? CLOCK_MONOTONIC : CLOCK_THREAD_CPUTIME_ID, &now);
    return 1e3 * static_cast<double>(now.tv_sec) + 1e-6 * static_cast<double>(now.tv_nsec);
}

}  // namespace

std::vector<Timing> race(std::span<const std::unique_ptr<Engine>> engines, int steps, Clock clock) {
    std::vector<Timing> timings(engines.size());
    for (int done = 0; done < steps; done += kStepsPerTurn) {
        for (std::size_t engine = 0; engine < engines.size(); ++engine) {
            double before = millisecondsOn(clock);
            for (int step = done; step < std::min(done + kStepsPerTurn, steps); ++step) {
                engines[engine]->step();
                const double after = millisecondsOn(clock);
                timings[engine].mean += (after - before) / steps;
                timings[engine].worst = std::max(timings[engine].worst, after - before);
                before = after;
            }
        }
    }
    return timings;
}

Scene movedTo(Scene scene, std::span<const Placement> placements) {
    auto placement = placements.begin();
    for (Body& body : scene.bodies) {
        if (!body.is_static) {
            body.position = Vec3::Map(placement->position.data());
            body.orientation = Quat{placement->orientation.data()};
            ++placement;
        }
    }
    return scene;
}

double drift(const Scene& start, const Scene& end) {
    double furthest = 0;
    for (std::size_t body = 0; body < start.bodies.size(); ++body) {
        furthest = std::max(furthest, (end.bodies[body].position - start.bodies[body].position).norm());
    }
    return furthest;
}

double deepestOverlap(const Scene& scene) {
    double deepest = 0;
    std::vector<Solid> solids;
    std::vector<Box3> bounds;
    std::vector<Box2> plans;
    for (const Body& body : scene.bodies) {
        solids.push_back(solidOf(body));
        const Box3& box = bounds.emplace_back(boundsOf(body));
        plans.emplace_back(inPlan(box.min()), inPlan(box.max()));
        deepest = std::max(deepest, -box.min().z());
    }
    SpatialHash hash;
    hash.assign(plans);
    for (const auto [low, high] : hash.overlappingPairs()) {
        if (bounds[low].intersects(bounds[high])) {
            deepest = std::max(deepest, -gapBetween(solids[low], solids[high]).distance);
        }
    }
    return deepest;
}

double heapInUse() {
    const auto heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd);
}

}  // namespace jostle::bench
