#include "core/traffic/signals/lights.hpp"

namespace jostle::traffic {
namespace {

/// A vehicle waits if it is slower than this many m/s, or faces a red within this many metres.
constexpr double kSlow = 2;
constexpr double kNear = 40;

/// How many wait for a stage, and for how long the first of them has stood.
std::pair<int, double> pressureOn(const ControllerInput& input, std::size_t stage) {
    std::pair pressure{0, 0.0};
    for (const Detection& seen : input.detections) {
        const bool open_now = input.plan.opens(input.stage, seen.way);
        const bool waits = seen.speed < kSlow || (!open_now && seen.distance < kNear);
        if (waits && input.plan.opens(stage, seen.way) && (stage == input.stage || !open_now)) {
            pressure = {pressure.first + 1, std::max(pressure.second, seen.stood)};
        }
    }
    return pressure;
}

}  // namespace

std::size_t chooseByDensity(const ControllerInput& input) {
    std::size_t best = input.stage;
    if (!input.box_empty && !input.must_change) {
        return best;
    }
    std::pair most = input.must_change ? std::pair{0, 0.0} : pressureOn(input, best);
    for (std::size_t stage = 0; stage < input.plan.stages.size(); ++stage) {
        if (const std::pair pressure = pressureOn(input, stage); stage != input.stage && pressure > most) {
            most = pressure;
            best = stage;
        }
    }
    return best;
}

}  // namespace jostle::traffic
