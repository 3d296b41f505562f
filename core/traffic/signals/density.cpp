#include "core/traffic/signals/lights.hpp"

namespace jostle::traffic {
namespace {

/// A vehicle waits if it is slower than this many m/s, or faces a red within this many metres.
constexpr double kSlow = 2;
constexpr double kNear = 40;

/// How many wait for a stage, and for how long the first of them has stood.
std::pair<int, double> pressureOn(const Outlook& outlook, std::size_t stage) {
    std::pair pressure{0, 0.0};
    for (const Sighting& seen : outlook.sightings) {
        const bool open_now = outlook.plan.opens(outlook.stage, seen.way);
        const bool waits = seen.speed < kSlow || (!open_now && seen.distance < kNear);
        if (waits && outlook.plan.opens(stage, seen.way) && (stage == outlook.stage || !open_now)) {
            pressure = {pressure.first + 1, std::max(pressure.second, seen.stood)};
        }
    }
    return pressure;
}

}  // namespace

std::size_t chooseByDensity(const Outlook& outlook) {
    std::size_t best = outlook.stage;
    if (!outlook.box_empty && !outlook.must_change) {
        return best;
    }
    std::pair most = outlook.must_change ? std::pair{0, 0.0} : pressureOn(outlook, best);
    for (std::size_t stage = 0; stage < outlook.plan.stages.size(); ++stage) {
        if (const std::pair pressure = pressureOn(outlook, stage); stage != outlook.stage && pressure > most) {
            most = pressure;
            best = stage;
        }
    }
    return best;
}

}  // namespace jostle::traffic
