#pragma once

#include <QColor>
#include <cstdint>

#include "core/scene/anatomy.hpp"
#include "widgets/canvas/creatures/tube.hpp"
#include "widgets/canvas/paint/paint_context.hpp"

namespace jostle {

/// The shades of one creature.
struct Coat {
    QColor base;
    QColor edge;
    QColor light;
    QColor dark;

    Coat(const Creature& plan, const Theme& theme);
};

/// One group of a creature's nodes, as the camera sees it now. Indices are those of its anatomy's members.
struct Animal {
    const PaintContext& context;
    const CreaturePose& pose;
    const Anatomy& anatomy;

    const Node& plan(std::uint32_t member) const { return pose.plan->nodes[anatomy.members[member].node]; }
    const Vec2& position(std::uint32_t member) const { return pose.nodes[anatomy.members[member].node].position; }
    Vec3 centre(std::uint32_t member) const { return atHeight(position(member), plan(member).radius); }
    Disc disc(std::uint32_t member) const {
        return {toVector(context.camera.toScreen(centre(member))), context.camera.scale() * plan(member).radius};
    }

    /// Along the spine toward the root. A lone node faces where it goes.
    Vec2 forward(std::uint32_t member) const;
    /// The angle by which the spine turns left over the few links before a member.
    double bendBefore(std::uint32_t member) const;
    /// The point that many of the member's radii ahead of its centre, to its left and above it.
    QPointF around(std::uint32_t member, const Vec3& radii) const;
    /// s on the run's clock, shifted so that animals do not blink in unison.
    double ownTime() const;
};

/// Whether any of the creature can be in the viewport.
bool isInSight(const Camera& camera, const CreaturePose& pose);

}  // namespace jostle
