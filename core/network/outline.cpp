#include <algorithm>

#include <clipper.hpp>

#include "core/network/network.hpp"

namespace jostle {
namespace {

namespace clip = ClipperLib;

/// Clipper counts in integers.
constexpr double kUnitsPerMetre = 1000;
constexpr double kArcTolerance = 0.02 * kUnitsPerMetre;
/// m. Hollows tighter than this are paved over, which rounds the kerb between two arms.
constexpr double kKerbRadius = 3.5;
/// m by which the outline reaches into each road, so that no seam shows.
constexpr double kOverlap = 0.05;

clip::Paths grown(const clip::Paths& paths, clip::EndType ends, double distance) {
    clip::ClipperOffset offset{2, kArcTolerance};
    offset.AddPaths(paths, clip::jtRound, ends);
    clip::Paths result;
    offset.Execute(result, distance * kUnitsPerMetre);
    return result;
}

clip::Paths united(const clip::Paths& paths) {
    clip::Paths result;
    clip::SimplifyPolygons(paths, result, clip::pftNonZero);
    return result;
}

/// The middle of the arm's road, on either side of where it ends.
Polyline mouthOf(const Stretch& stretch, const Arm& arm, double inward, double outward) {
    const double length = stretch.middle.length();
    return arm.at_start ? stretch.middle.between(-inward, std::min(outward, length))
                        : stretch.middle.between(std::max(length - outward, 0.0), length + inward);
}

}  // namespace

std::vector<Vec2> outlineOf(const Network& network, RoadNodeId node) {
    const RoadNode& junction = network.nodes[node];
    clip::Paths paved;
    const auto pave = [&](const Polyline& line, double width) {
        clip::Path path;
        for (const Vec2& point : line.points()) {
            const Vec2 local = (point - junction.position) * kUnitsPerMetre;
            path.emplace_back(std::llround(local.x()), std::llround(local.y()));
        }
        std::ranges::move(grown({path}, clip::etOpenButt, width / 2), std::back_inserter(paved));
    };
    for (const Arm& arm : junction.arms) {
        const Stretch& stretch = network.stretches[arm.stretch];
        const Vec2 mouth = arm.at_start ? stretch.middle.points().front() : stretch.middle.points().back();
        const double depth = std::min((mouth - junction.position).norm(), kKerbRadius);
        pave(mouthOf(stretch, arm, depth, kOverlap), stretch.width);
    }
    for (const ConnectionId id : junction.connections) {
        const Connection& connection = network.connections[id];
        pave(connection.line, std::min(network.lanes[connection.from].width, network.lanes[connection.to].width));
    }
    const clip::Paths closed =
        grown(grown(united(paved), clip::etClosedPolygon, kKerbRadius), clip::etClosedPolygon, -kKerbRadius);
    std::vector<Vec2> outline;
    if (!closed.empty()) {
        for (const clip::IntPoint& point : *std::ranges::max_element(closed, {}, clip::Area)) {
            outline.emplace_back(junction.position +
                                 Vec2{static_cast<double>(point.X), static_cast<double>(point.Y)} / kUnitsPerMetre);
        }
    }
    return outline;
}

}  // namespace jostle
