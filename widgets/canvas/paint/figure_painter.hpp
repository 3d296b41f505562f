#pragma once

#include <QColor>
#include <QImage>
#include <QLineF>
#include <QPolygonF>
#include <map>
#include <span>
#include <vector>

#include "widgets/canvas/paint/paint_context.hpp"
#include "widgets/canvas/stage/depth_order.hpp"

class QPainter;

namespace jostle {

/// Paints figures as shaded solids, in the order given.
class FigurePainter {
public:
    /// In a crowd it leaves out what is slow and adds least: smooth faces, and the marks that show a ball's spin.
    FigurePainter(QPainter& painter, const PaintContext& context, bool crowded);

    void paintShadows(std::span<const SeenFigure> figures);
    void paint(const SeenFigure& seen);

private:
    QColor colourOf(const Figure& figure) const;
    QColor lit(const QColor& colour, const Vec3& normal) const;
    QColor edgeColour(const QColor& colour) const;
    QPolygonF shadowOf(const Figure& figure) const;
    void paintHull(const Figure& figure, const QColor& colour);
    void paintEdges(const ConvexHull& hull, const QColor& colour);
    void paintBall(QPainter& painter, const QRectF& box, const QColor& colour) const;
    void paintSpinMarks(const Figure& figure, const QColor& colour);
    void paintBallSprite(const QRectF& box, const QColor& colour);

    QPainter& painter_;
    const PaintContext& context_;
    bool crowded_;
    Vec3 towards_light_;
    std::map<std::pair<QRgb, int>, QImage> ball_sprites_;

    // Of the hull at hand. They are members only so that their memory is used again.
    std::vector<QPointF> vertices_;
    std::vector<bool> facing_;
    std::vector<QPointF> corners_;
    std::vector<QLineF> edges_;
};

}  // namespace jostle
