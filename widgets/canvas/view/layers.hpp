#pragma once

#include <bitset>
#include <cstdint>

#include "core/contact/participant.hpp"

namespace jostle {

enum class Layer : std::uint8_t {
    Grid,
    Shadows,
    Bodies,
    Walls,
    Creatures,
    Skeletons,
    Roads,
    Vehicles,
    Names,
    Contacts,
    Ghosts,
    Problems,
    Note,
};

/// Which layers are shown. What is not shown cannot be picked.
class Layers {
public:
    Layers() {
        set(Layer::Skeletons, false);
        set(Layer::Names, false);
    }

    bool shows(Layer layer) const { return !hidden_[static_cast<std::size_t>(layer)]; }
    void set(Layer layer, bool shown) { hidden_[static_cast<std::size_t>(layer)] = !shown; }

    bool shows(ParticipantKind kind) const {
        switch (kind) {
        case ParticipantKind::Body:
            return shows(Layer::Bodies);
        case ParticipantKind::Node:
            return shows(Layer::Creatures);
        case ParticipantKind::Vehicle:
            return shows(Layer::Vehicles);
        default:
            return shows(Layer::Walls);
        }
    }

private:
    std::bitset<static_cast<std::size_t>(Layer::Note) + 1> hidden_;
};

}  // namespace jostle
