// Times the creature stage on herds of wandering lizards, all at one density.

#include <cmath>
#include <ctime>
#include <string>

#include <fmt/core.h>
#include <malloc.h>

#include "core/creatures/creature_system.hpp"

namespace {

using namespace jostle;

/// The lizards start in rows, and need this long to mingle.
constexpr int kWarmUpSteps = 300;
constexpr int kTimedSteps = 300;

struct Cost {
    double milliseconds;  ///< CPU time of a step.
    double megabytes;
    double contacts;  ///< In a step.
};

Scene herdOf(int count) {
    const Vec2 room{5, 3};  // m for each lizard.
    const int columns = static_cast<int>(std::ceil(std::sqrt(count)));
    Scene scene;
    scene.world.playground = Playground{Vec2::Zero(), columns * room};
    for (int index = 0; index < count; ++index) {
        const std::div_t cell = std::div(index, columns);
        Creature lizard{.preset = Preset::Lizard, .position = room.cwiseProduct(Vec2{cell.rem + 0.8, cell.quot + 0.5})};
        lizard.name = "lizard " + std::to_string(index);
        scene.add(std::move(lizard));
    }
    return scene;
}

double heapMegabytes() {
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / 1e6;
}

Cost measure(int count) {
    const Scene scene = herdOf(count);
    const double heap_before = heapMegabytes();
    CreatureSystem system{scene};
    const ObstacleMap nothing;
    Ledger ledger;
    std::vector<ContactRecord> contacts;
    std::size_t contact_count = 0;
    std::clock_t start = 0;
    for (int step = -kWarmUpSteps; step < kTimedSteps; ++step) {
        if (step == 0) {
            start = std::clock();
            contact_count = 0;
        }
        system.propose(nothing, ledger);
        system.finish({}, ledger);
        contacts.clear();
        system.appendContacts(contacts);
        contact_count += contacts.size();
    }
    const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    return {1000 * seconds / kTimedSteps, heapMegabytes() - heap_before,
            static_cast<double>(contact_count) / kTimedSteps};
}

}  // namespace

int main() {
    fmt::print("{:>8} {:>10} {:>8} {:>9} {:>11} {:>13}\n", "lizards", "ms a step", "MB", "contacts", "time ratio",
               "memory ratio");
    std::optional<Cost> last;
    for (const int count : {100, 1000, 10'000}) {
        const Cost cost = measure(count);
        fmt::print("{:>8} {:>10.3f} {:>8.2f} {:>9.0f}", count, cost.milliseconds, cost.megabytes, cost.contacts);
        if (last) {
            fmt::print(" {:>11.1f} {:>13.1f}", cost.milliseconds / last->milliseconds,
                       cost.megabytes / last->megabytes);
        }
        fmt::print("\n");
        last = cost;
    }
}
