#include "core/analysis/control_study.hpp"

#include "core/analysis/sweep.hpp"
#include "core/scene/junctions/counts.hpp"
#include "core/scene/validation.hpp"
#include "core/simulation/world.hpp"

namespace jostle {

void ControlOption::applyTo(Scene& scene, const Vec2& place) const {
    const Vec2 centre = JunctionSite::required(scene, place).centre;
    setControl(scene, centre, control);
    JunctionSite site = JunctionSite::required(scene, centre);
    if (!site.light() || std::exchange(scene.lights[*site.light()].control, light) == light ||
        light != LightControl::Fixed) {
        return;
    }
    site = JunctionSite::required(scene, centre);
    if (std::ranges::any_of(site.approaches(), [&](LinkId approach) {
            const TurnShares counts = countsOf(scene, site, approach).value_or(TurnShares{0, 0, 0});
            return counts.left + counts.straight + counts.right > 0;
        })) {
        applyWebster(scene, site);
    }
}

std::span<const ControlOption> controlOptions() {
    using enum JunctionControl;
    static constexpr auto kOptions = std::to_array<ControlOption>({{"Priority"_tr, Priority},
                                                                   {"Stop signs"_tr, StopSigns},
                                                                   {"All-way stop"_tr, AllWayStop},
                                                                   {"Fixed light"_tr, Light, LightControl::Fixed},
                                                                   {"Density light"_tr, Light, LightControl::Density},
                                                                   {"Adaptive light"_tr, Light, LightControl::Adaptive},
                                                                   {"Roundabout"_tr, Roundabout}});
    return kOptions;
}

std::size_t controlOptionAt(const Scene& scene, const JunctionSite& site) {
    const auto fits = [&](const ControlOption& option) {
        return option.control == controlOf(site) &&
               (option.control != JunctionControl::Light || option.light == scene.lights[*site.light()].control);
    };
    return static_cast<std::size_t>(std::ranges::find_if(controlOptions(), fits) - controlOptions().begin());
}

bool isAt(const MovementState& movement, const Vec2& centre) {
    // Junctions that are nearer than a car's length have become one.
    return (movement.position - centre).norm() < 3;
}

MovementState totalOf(std::span<const MovementState> movements) {
    MovementState total;
    for (const MovementState& movement : movements) {
        total.approach = movement.approach;
        total.signalled = movement.signalled;
        total.vehicles += movement.vehicles;
        total.delay += movement.delay;
        total.stops += movement.stops;
        total.max_queue = std::max(total.max_queue, movement.max_queue);
        total.queue_95 = std::max(total.queue_95, movement.queue_95);
    }
    return total;
}

std::optional<std::vector<MovementState>> studyJunction(const Scene& scene, const Vec2& place, double duration,
                                                        const std::function<bool()>& going_on) {
    requireRunnable(scene);
    const Vec2 centre = JunctionSite::required(scene, place).centre;
    std::map<std::uint32_t, MovementState> latest;
    for (World world{std::make_shared<const Scene>(scene)}; going_on(); world.step()) {
        for (const MovementState& movement : world.changedMovements()) {
            if (isAt(movement, centre)) {
                latest[movement.serial] = movement;
            }
        }
        if (world.steps() >= stepsCovering(duration, scene.world.dt)) {
            return mapped(latest, [](const auto& entry) { return entry.second; });
        }
    }
    return std::nullopt;
}

}  // namespace jostle
