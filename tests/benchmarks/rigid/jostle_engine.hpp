#pragma once

#include "core/scene/scene.hpp"
#include "tests/benchmarks/rigid/engine.hpp"

namespace jostle::bench {

/// Its remarks are the mean time of each stage, and how the solver fared.
std::unique_ptr<Engine> makeJostle(const Scene& scene, int threads);

PeerScene forPeers(const Scene& scene);

}  // namespace jostle::bench
