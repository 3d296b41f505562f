#include "core/traffic/driving/driving.hpp"
#include "core/traffic/driving/surroundings.hpp"

namespace jostle::traffic {
namespace {

/// What a footprint takes up of the strip of that half width along the x axis.
std::optional<Obstruction> clipped(const Footprint& footprint, double half_width) {
    const double aside = std::abs(footprint.centre.y()) - footprint.reachAlong(Vec2::UnitY());
    if (aside >= half_width) {
        return std::nullopt;
    }
    const Vec2 along = footprint.half_size.x() * footprint.axis;
    const Vec2 across = footprint.half_size.y() * leftOf(footprint.axis);
    const std::array<Vec2, 4> corners{along + across, across - along, -along - across, along - across};
    const double edge = half_width + footprint.rounding;
    Obstruction obstruction{kForever, -kForever, std::max(aside, 0.0), 0};
    const auto include = [&](double x) {
        obstruction.from = std::min(obstruction.from, x - footprint.rounding);
        obstruction.to = std::max(obstruction.to, x + footprint.rounding);
    };
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const Vec2 a = footprint.centre + corners[index];
        const Vec2 b = footprint.centre + corners[(index + 1) % corners.size()];
        if (std::abs(a.y()) <= edge) {
            include(a.x());
        }
        for (const double y : {-edge, edge}) {
            if ((a.y() < y) != (b.y() < y)) {
                include(std::lerp(a.x(), b.x(), (y - a.y()) / (b.y() - a.y())));
            }
        }
    }
    return obstruction;
}

}  // namespace

void clearObstructions(Streets& streets) {
    for (const TrackId track : streets.blocked) {
        streets.tracks[track].obstructions.clear();
    }
    streets.blocked.clear();
}

void addObstructions(Streets& streets, const Obstacle& obstacle) {
    const Roadmap& map = *streets.map;
    if (!obstacle.reachesInto(map.tallest)) {
        return;
    }
    map.segments_by_place.forEachOverlapping(obstacle.footprint.bounds(), [&](std::uint32_t found) {
        const auto [track, index] = map.segments[found];
        const Polyline& line = map.lineOf(track);
        const double start = line.distances()[index];
        const double length = line.distances()[index + 1] - start;
        const Vec2 direction = (line.points()[index + 1] - line.points()[index]) / length;
        const auto local = [&](const Vec2& vector) { return Vec2{direction.dot(vector), cross(direction, vector)}; };
        Footprint footprint = obstacle.footprint;
        footprint.centre = local(footprint.centre - line.points()[index]);
        footprint.axis = local(footprint.axis);
        const std::optional<Obstruction> obstruction = clipped(footprint, map.widest / 2 + kSideMargin);
        if (!obstruction || map.tracks[track].level != 0 || obstruction->to < 0 || obstruction->from > length) {
            return;
        }
        std::vector<Obstruction>& obstructions = streets.tracks[track].obstructions;
        if (obstructions.empty()) {
            streets.blocked.push_back(track);
        }
        obstructions.push_back({start + std::max(obstruction->from, 0.0), start + std::min(obstruction->to, length),
                                obstruction->aside, std::max(direction.dot(inPlan(obstacle.velocity)), 0.0)});
    });
}

}  // namespace jostle::traffic
