#pragma once

#include <functional>

#include "core/scene/junctions/controls.hpp"
#include "core/scene/message.hpp"
#include "core/traffic/traffic_state.hpp"

namespace jostle {

/// One way to control a junction.
struct ControlOption {
    Text name;
    JunctionControl control;
    LightControl light{LightControl::Density};

    /// A light that becomes fixed takes Webster's timing, if there are counts. Throws an InputError.
    void applyTo(Scene& scene, const Vec2& place) const;
};
std::span<const ControlOption> controlOptions();
/// The place among those of the one that the junction has.
std::size_t controlOptionAt(const Scene& scene, const JunctionSite& site);

/// Whether the row is about the junction with that centre.
bool isAt(const MovementState& movement, const Vec2& centre);

/// The sum of some rows, as one. Its queues are the longest of theirs.
MovementState totalOf(std::span<const MovementState> movements);

/// The rows of the junction at that place after a run of that length. Nothing if `going_on` returned false.
std::optional<std::vector<MovementState>> studyJunction(const Scene& scene, const Vec2& place, double duration,
                                                        const std::function<bool()>& going_on);

}  // namespace jostle
