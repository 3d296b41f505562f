#pragma once

#include <QColor>
#include <cstdint>

#include "core/scene/anatomy.hpp"
#include "widgets/canvas/creatures/tube.hpp"
#include "widgets/canvas/scene/canvas_scene.hpp"

namespace jostle {

/// A creature where it is now.
struct CreaturePose {
    const Creature* authored{nullptr};  ///< In the canvas's scene.
    Creature plan;                      ///< The same as nodes and links.
    std::vector<Anatomy> anatomy;
    std::vector<NodeState> nodes;  ///< One for each of the plan's nodes, also while there is no run.
};

/// The shades of one creature.
struct SkinColours {
    QColor base;
    QColor edge;
    QColor light;
    QColor dark;

    SkinColours(const Creature& plan, const Theme& theme);
};

/// One group of a creature's nodes, as the camera sees it now. Indices are those of its anatomy's members.
struct Animal {
    const PaintContext& context;
    const CreaturePose& pose;
    const Anatomy& anatomy;

    const Node& plan(std::uint32_t member) const { return pose.plan.nodes[anatomy.members[member].node]; }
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

/// The animal with its shadow, in as much detail as its size on the screen shows.
void paintCreature(QPainter& painter, const PaintContext& context, const CreaturePose& pose);

/// Nodes and links. For a selected creature also its anchors' paths, and the angle limit at a selected node.
void paintSkeleton(QPainter& painter, const PaintContext& context, const CreaturePose& pose, bool selected);

/// What its anchors see and where they are heading. Needs a frame.
void paintSteering(QPainter& painter, const PaintContext& context, const CreaturePose& pose);

/// What the body covers in part: side fins, tail fins and tongues.
void paintFeaturesBelow(QPainter& painter, const Animal& animal, const SkinColours& colours);
/// Back fins and eyes.
void paintFeaturesAbove(QPainter& painter, const Animal& animal, const SkinColours& colours);
/// Spots, bands or scales on one stretch of skin.
void paintPattern(QPainter& painter, const Tube& tube, Skin skin, const SkinColours& colours);

}  // namespace jostle
