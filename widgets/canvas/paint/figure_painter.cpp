#include "widgets/canvas/paint/figure_painter.hpp"

#include <QPainter>
#include <QPainterPath>
#include <algorithm>

#include "widgets/document/theme.hpp"

namespace jostle {
namespace {

/// Faces that meet at less than this cosine's angle are one curved surface, with no line between them.
constexpr double kSmoothEdge = 0.92;
/// Pixels. A larger ball is not worth keeping as a picture.
constexpr double kLargestSprite = 64;

Vec2 shadowOnFloor(const Vec3& point) {
    return inPlan(point) + std::max(point.z(), 0.0) * Vec2{0.3, -0.3};
}

/// Darkens towards a cool grey below 1, and lightens towards white above it.
QColor shaded(const QColor& colour, double brightness) {
    const QRgb from = colour.rgb();
    const QRgb to = brightness < 1 ? qRgb(16, 20, 44) : qRgb(255, 255, 255);
    const double share = std::abs(1 - brightness);
    const auto mix = [share](int a, int b) { return static_cast<int>(a + (b - a) * share); };
    return QColor{qRgb(mix(qRed(from), qRed(to)), mix(qGreen(from), qGreen(to)), mix(qBlue(from), qBlue(to)))};
}

}  // namespace

FigurePainter::FigurePainter(QPainter& painter, const PaintContext& context, Detail detail, bool hurried)
    : painter_{painter},
      context_{context},
      detail_{detail},
      crowded_{detail != Detail::Full},
      smooth_edges_{!crowded_ || !hurried},
      towards_light_{
          (context.camera.towardsViewer() - 0.55 * context.camera.right() + 0.6 * context.camera.up()).normalized()} {}

void FigurePainter::paintShadows(std::span<const SeenFigure> figures) {
    if (detail_ == Detail::Throng) {
        return;
    }
    const Theme& theme = context_.theme;
    const bool on_bare_floor = context_.stage.scene().roads.empty();
    painter_.save();
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(crowded_ && on_bare_floor ? mixed(theme.floor, theme.shadow.rgb(), theme.shadow.alphaF())
                                                : theme.shadow);
    painter_.setRenderHint(QPainter::Antialiasing, !crowded_);
    // As one path, shadows do not darken each other; but Qt fills a path of thousands of pieces slowly.
    QPainterPath all;
    all.setFillRule(Qt::WindingFill);
    for (const SeenFigure& seen : figures) {
        if (seen.is_dot || seen.figure->who.kind == ParticipantKind::Node) {
            continue;
        }
        if (crowded_) {
            painter_.drawConvexPolygon(shadowOf(*seen.figure));
        } else {
            all.addPolygon(shadowOf(*seen.figure));
            all.closeSubpath();
        }
    }
    painter_.drawPath(all);
    painter_.restore();
}

QPolygonF FigurePainter::shadowOf(const Figure& figure) const {
    const Solid& solid = figure.solid;
    const Camera& camera = context_.camera;
    QPolygonF points;
    if (solid.hull() != nullptr) {
        points.reserve(std::ssize(solid.hull()->vertices()));
        for (const Vec3& vertex : solid.hull()->vertices()) {
            points << camera.floorToScreen(shadowOnFloor(solid.pose.toWorld(vertex)));
        }
        return convexOutline(std::move(points));
    }
    const int corners = crowded_ ? 12 : 48;
    points.reserve(corners);
    for (int corner = 0; corner < corners; ++corner) {
        const Vec2 rim = solid.radius() * directionOf(-2 * kPi * corner / corners);
        points << camera.floorToScreen(shadowOnFloor(solid.pose.position) + rim);
    }
    return points;
}

void FigurePainter::paint(const SeenFigure& seen) {
    const Figure& figure = *seen.figure;
    const QColor colour = colourOf(figure);
    if (seen.is_dot) {
        paintDot(seen, colour);
    } else if (figure.solid.hull() != nullptr) {
        paintHull(figure, colour);
    } else if (crowded_ && seen.box.width() <= kLargestSprite) {
        paintBallSprite(seen.box, colour);
    } else {
        paintBall(painter_, seen.box, colour);
        paintSpinMarks(figure, colour);
    }
}

void FigurePainter::paintDot(const SeenFigure& seen, const QColor& colour) {
    // A tumbling box is no larger than one that lies square.
    const QSizeF size = seen.box.size().boundedTo({seen.size, seen.size}).expandedTo({1, 1});
    const QPointF corner = seen.box.center() - QPointF{size.width(), size.height()} / 2;
    painter_.fillRect(QRect{corner.toPoint(), size.toSize()}, shaded(colour, 0.9));
}

QColor FigurePainter::colourOf(const Figure& figure) const {
    const Theme& theme = context_.theme;
    if (figure.colour) {
        return toQColor(*figure.colour);
    }
    if (figure.who.kind == ParticipantKind::Wall) {
        return theme.wall;
    }
    return figure.is_static ? theme.static_body : theme.bodyColour(figure.tint);
}

QColor FigurePainter::lit(const QColor& colour, const Vec3& normal) const {
    return shaded(colour, 0.7 + 0.29 * std::max(normal.dot(towards_light_), -0.3) + 0.13 * std::max(normal.z(), 0.0));
}

/// Lighter towards its top. From straight above, nothing else tells a ramp from a slab.
QBrush FigurePainter::sloped(const QColor& shade, const Figure& figure, const ConvexHull::Face& face) const {
    const Pose& pose = figure.solid.pose;
    const Vec3 normal = pose.axes * face.normal;
    if (crowded_ || !figure.is_static || normal.z() < 0.3 || normal.z() > 0.999) {
        return shade;
    }
    const ConvexHull& hull = *figure.solid.hull();
    const Vec3 uphill = (Vec3::UnitZ() - normal.z() * normal).normalized();
    const auto [low, high] =
        std::ranges::minmax(hull.cornersOf(face) | std::views::transform([&](ConvexHull::Index corner) {
                                return uphill.dot(pose.toWorld(hull.vertices()[corner]));
                            }));
    const Vec3 corner = pose.toWorld(hull.vertices()[hull.cornersOf(face).front()]);
    const QPointF foot = context_.camera.toScreen(corner + (low - uphill.dot(corner)) * uphill);
    const QPointF level = context_.camera.toScreenOffset(normal.cross(uphill));
    const QPointF rise = context_.camera.toScreenOffset((high - low) * uphill);
    // A gradient's bands stand square to its direction, and must run along the level lines.
    QLinearGradient gradient{
        foot,
        foot + rise - level * QPointF::dotProduct(rise, level) / std::max(QPointF::dotProduct(level, level), 1e-9)};
    gradient.setStops({{0, shaded(shade, 0.92)}, {1, shaded(shade, 1.3)}});
    return gradient;
}

QColor FigurePainter::edgeColour(const QColor& colour) const {
    return shaded(colour, context_.theme.dark ? 0.42 : 0.56);
}

void FigurePainter::paintHull(const Figure& figure, const QColor& colour) {
    const ConvexHull& hull = *figure.solid.hull();
    const Pose& pose = figure.solid.pose;
    vertices_.clear();
    for (const Vec3& vertex : hull.vertices()) {
        vertices_.push_back(context_.camera.toScreen(pose.toWorld(vertex)));
    }
    const Vec3 towards_viewer = pose.directionToLocal(context_.camera.towardsViewer());
    facing_.clear();
    painter_.setPen(Qt::NoPen);
    painter_.setRenderHint(QPainter::Antialiasing, !crowded_);
    for (const ConvexHull::Face& face : hull.faces()) {
        facing_.push_back(face.normal.dot(towards_viewer) > 1e-3);
        if (!facing_.back()) {
            continue;
        }
        corners_.clear();
        for (const ConvexHull::Index corner : hull.cornersOf(face)) {
            corners_.push_back(vertices_[corner]);
        }
        const QColor shade = lit(colour, pose.axes * face.normal);
        if (!crowded_ && !figure.is_box) {
            painter_.setPen(QPen{shade, 0});  // Closes the hairline that smoothing leaves between two faces.
        }
        painter_.setBrush(sloped(shade, figure, face));
        painter_.drawConvexPolygon(corners_.data(), static_cast<int>(corners_.size()));
    }
    if (detail_ != Detail::Throng) {
        painter_.setRenderHint(QPainter::Antialiasing, smooth_edges_);
        paintEdges(hull, edgeColour(colour));
    }
    painter_.setRenderHint(QPainter::Antialiasing);
}

void FigurePainter::paintEdges(const ConvexHull& hull, const QColor& colour) {
    edges_.clear();
    for (const ConvexHull::Edge& edge : hull.edges()) {
        // In a crowd, the shades of the faces must do for the edges between them.
        const bool sharp =
            !crowded_ && hull.faces()[edge.left].normal.dot(hull.faces()[edge.right].normal) < kSmoothEdge;
        if (facing_[edge.left] != facing_[edge.right] || (facing_[edge.left] && sharp)) {
            edges_.emplace_back(vertices_[edge.from], vertices_[edge.to]);
        }
    }
    painter_.setPen(QPen{colour, crowded_ ? 0.0 : 1.0, Qt::SolidLine, Qt::FlatCap});
    painter_.drawLines(edges_.data(), static_cast<int>(edges_.size()));
}

void FigurePainter::paintBall(QPainter& painter, const QRectF& box, const QColor& colour) const {
    const double radius = box.width() / 2;
    QRadialGradient light{box.center() - radius * QPointF{0.32, 0.36}, 1.5 * radius};
    light.setStops(
        {{0, shaded(colour, 1.5)}, {0.3, shaded(colour, 1.1)}, {0.65, shaded(colour, 0.9)}, {1, shaded(colour, 0.62)}});
    painter.setBrush(light);
    painter.setPen(QPen{edgeColour(colour), 1});
    painter.drawEllipse(box);
}

void FigurePainter::paintSpinMarks(const Figure& figure, const QColor& colour) {
    const Camera& camera = context_.camera;
    const Solid& ball = figure.solid;
    if (figure.who.kind != ParticipantKind::Body || figure.is_static || ball.radius() * camera.scale() < 6) {
        return;
    }
    // The near half of the great circle around each of its axes.
    constexpr int kPieces = 20;
    painter_.setPen(QPen{withAlpha(edgeColour(colour), 0.4), 1});
    for (int axis = 0; axis < 3; ++axis) {
        const Vec3 on_rim = ball.pose.axes.col(axis).cross(camera.towardsViewer());
        if (on_rim.norm() < 0.05) {
            continue;
        }
        const Vec3 start = ball.radius() * on_rim.normalized();
        const Vec3 nearest = start.cross(ball.pose.axes.col(axis));
        corners_.clear();
        for (int piece = 0; piece <= kPieces; ++piece) {
            const Vec2 turn = directionOf(kPi * piece / kPieces);
            corners_.push_back(camera.toScreen(ball.pose.position + turn.x() * start + turn.y() * nearest));
        }
        painter_.drawPolyline(corners_.data(), static_cast<int>(corners_.size()));
    }
}

void FigurePainter::paintBallSprite(const QRectF& box, const QColor& colour) {
    const double ratio = painter_.device()->devicePixelRatioF();
    const int pixels = qRound(box.width() * ratio);
    QImage& sprite = ball_sprites_[{colour.rgb(), pixels}];
    if (sprite.isNull()) {
        sprite = QImage{pixels + 4, pixels + 4, QImage::Format_ARGB32_Premultiplied};
        sprite.fill(Qt::transparent);
        QPainter on_sprite{&sprite};
        on_sprite.setRenderHint(QPainter::Antialiasing);
        paintBall(on_sprite, QRectF{QRect{2, 2, pixels, pixels}}, colour);
        on_sprite.end();
        sprite.setDevicePixelRatio(ratio);
    }
    painter_.drawImage(box.topLeft() - QPointF{2, 2} / ratio, sprite);
}

}  // namespace jostle
