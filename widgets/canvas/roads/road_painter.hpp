#pragma once

#include <QPolygonF>
#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "widgets/canvas/paint/paint_context.hpp"
#include "widgets/canvas/roads/road_marks.hpp"

class QPainter;

namespace jostle {

/// Paints a stage's road network. It works out each part's shapes when that part is first seen closely enough, and
/// keeps them until the network changes.
class RoadPainter {
public:
    /// Asphalt, kerbs and marks. They depend on the camera, the scene and the theme, and not on the frame.
    void paintSurface(QPainter& painter, const PaintContext& context);
    /// Signal heads, and the badges of sources and lights. They lie on the ground, but follow the frame.
    static void paintFurniture(QPainter& painter, const PaintContext& context);

private:
    struct StretchShapes {
        StretchId id;
        Box2 bounds;
        QPolygonF middle;
        QPolygonF asphalt;
        QPolygonF kerbs;
        std::optional<RoadMarks> marks;
    };

    struct JunctionShapes {
        RoadNodeId id;
        Box2 bounds;
        QPolygonF outline;
    };

    struct Level {
        std::vector<StretchShapes> stretches;
        std::vector<JunctionShapes> junctions;
    };

    /// The parts of one level that are in sight.
    struct Sight {
        std::vector<StretchShapes*> stretches;
        std::vector<JunctionShapes*> junctions;
    };

    void takeNetwork(const std::shared_ptr<const Network>& network);
    Sight sightOf(Level& level, const PaintContext& context) const;
    void paintAsphalt(QPainter& painter, const PaintContext& context, const Sight& sight, int level) const;
    void paintMarks(QPainter& painter, const PaintContext& context, const Sight& sight) const;

    std::shared_ptr<const Network> network_;
    std::map<int, Level> levels_;
};

}  // namespace jostle
