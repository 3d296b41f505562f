#pragma once

#include <QPolygonF>
#include <vector>

#include "core/network/network.hpp"

namespace jostle {

/// What is painted on one stretch, as polygons in metres.
struct RoadMarks {
    enum class Surface : std::uint8_t { Pavement, CycleLane, BusLane };

    struct Patch {
        Surface surface;
        QPolygonF area;
    };

    std::vector<Patch> patches;    ///< Lanes that are not for cars.
    std::vector<QPolygonF> paint;  ///< Lane lines, stop lines, give-way teeth and arrows.
};

RoadMarks marksOf(const Network& network, const Stretch& stretch);

/// The area of that width along a line.
QPolygonF ribbonOf(const Polyline& line, double width);
QPolygonF toPolygon(const std::vector<Vec2>& points);

}  // namespace jostle
