#pragma once

#include <QBrush>
#include <QColor>
#include <QImage>
#include <QLineF>
#include <QPolygonF>
#include <map>
#include <span>
#include <vector>

#include "core/geometry/convex_hull.hpp"
#include "widgets/canvas/paint/paint_context.hpp"
#include "widgets/canvas/stage/depth_order.hpp"

class QPainter;

namespace jostle {

/// Paints figures as shaded solids, in the order given.
class FigurePainter {
public:
    FigurePainter(QPainter& painter, const PaintContext& context, Detail detail, bool hurried);

    void paintShadows(std::span<const SeenFigure> figures);
    void paint(const SeenFigure& seen);

private:
    QColor colourOf(const Figure& figure) const;
    QColor lit(const QColor& colour, const Vec3& normal) const;
    QColor edgeColour(const QColor& colour) const;
    QPolygonF shadowOf(const Figure& figure) const;
    QBrush sloped(const QColor& shade, const Figure& figure, const ConvexHull::Face& face) const;
    void paintDot(const SeenFigure& seen, const QColor& colour);
    void paintHull(const Figure& figure, const QColor& colour);
    void paintEdges(const ConvexHull& hull, const QColor& colour);
    void paintBall(QPainter& painter, const QRectF& box, const QColor& colour) const;
    void paintSpinMarks(const Figure& figure, const QColor& colour);
    void paintBallSprite(const QRectF& box, const QColor& colour);

    QPainter& painter_;
    const PaintContext& context_;
    Detail detail_;
    bool crowded_;
    bool smooth_edges_;
    Vec3 towards_light_;
    std::map<std::pair<QRgb, int>, QImage> ball_sprites_;

    // Of the hull at hand. They are members only so that their memory is used again.
    std::vector<QPointF> vertices_;
    std::vector<bool> facing_;
    std::vector<QPointF> corners_;
    std::vector<QLineF> edges_;
};

}  // namespace jostle
