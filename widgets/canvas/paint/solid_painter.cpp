#include "widgets/canvas/paint/solid_painter.hpp"

#include <QPainter>
#include <QPainterPath>
#include <QPixmapCache>
#include <QVarLengthArray>
#include <algorithm>

#include "core/geometry/convex_hull.hpp"
#include "widgets/canvas/paint/strokes.hpp"
#include "widgets/document/theme.hpp"

namespace jostle {
namespace {

/// Faces that meet at less than this cosine's angle are one curved surface, with no line between them.
constexpr double kSmoothEdge = 0.92;
/// Pixels. A larger ball is not worth keeping as a picture.
constexpr double kLargestSprite = 64;

/// Darkens towards a cool grey below 1, and lightens towards white above it.
QColor shaded(const QColor& colour, double brightness) {
    const QRgb from = colour.rgb();
    const QRgb to = brightness < 1 ? qRgb(16, 20, 44) : qRgb(255, 255, 255);
    const double share = std::abs(1 - brightness);
    const auto mix = [share](int a, int b) { return static_cast<int>(a + (b - a) * share); };
    return QColor{qRgb(mix(qRed(from), qRed(to)), mix(qGreen(from), qGreen(to)), mix(qBlue(from), qBlue(to)))};
}

QPolygonF shadowOf(const Primitive& primitive, const Camera& camera, bool crowded) {
    const Vec3 towards_sun = atHeight(-shadowOnFloor(Vec3::UnitZ()), 1).normalized();
    auto points = mapped<QPolygonF>(primitive.contour(towards_sun, crowded ? 12 : 48),
                                    [&](const Vec3& point) { return camera.floorToScreen(shadowOnFloor(point)); });
    return convexOutline(std::move(points));
}

class SolidPainter {
public:
    SolidPainter(QPainter& painter, const PaintContext& context)
        : painter_{painter},
          context_{context},
          detail_{context.canvas.depthOrder().detail},
          crowded_{detail_ != Detail::Full},
          towards_light_{(context.camera.towardsViewer() - 0.55 * context.camera.right() + 0.6 * context.camera.up())
                             .normalized()} {}

    void paint(const Primitive& primitive, const QRectF& box, const QColor& colour) {
        if (primitive.solid.hull() != nullptr) {
            paintHull(primitive, colour);
        } else if (!primitive.solid.isBall()) {
            paintRod(primitive, colour);
        } else if (crowded_ && box.width() <= kLargestSprite) {
            paintBallSprite(box, colour);
        } else {
            paintBall(painter_, box, colour);
            paintSpinMarks(primitive, colour);
        }
    }

private:
    QColor lit(const QColor& colour, const Vec3& normal) const {
        return shaded(colour,
                      0.7 + 0.29 * std::max(normal.dot(towards_light_), -0.3) + 0.13 * std::max(normal.z(), 0.0));
    }

    /// Lighter towards its top. From straight above, nothing else tells a ramp from a slab.
    QBrush sloped(const QColor& shade, const Primitive& primitive, const ConvexHull::Face& face) const {
        const Pose& pose = primitive.solid.pose;
        const Vec3 normal = pose.axes * face.normal;
        if (crowded_ || !primitive.is_static || normal.z() < 0.3 || normal.z() > 0.999) {
            return shade;
        }
        const ConvexHull& hull = *primitive.solid.hull();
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

    QColor edgeColour(const QColor& colour) const { return shaded(colour, context_.theme.dark ? 0.42 : 0.56); }

    void paintHull(const Primitive& primitive, const QColor& colour) {
        const ConvexHull& hull = *primitive.solid.hull();
        const Pose& pose = primitive.solid.pose;
        for (const Vec3& vertex : hull.vertices()) {
            vertices_.push_back(context_.camera.toScreen(pose.toWorld(vertex)));
        }
        const Vec3 towards_viewer = pose.directionToLocal(context_.camera.towardsViewer());
        painter_.setPen(Qt::NoPen);
        painter_.setRenderHint(QPainter::Antialiasing, !crowded_);
        for (const ConvexHull::Face& face : hull.faces()) {
            facing_.push_back(face.normal.dot(towards_viewer) > 1e-3);
            if (!facing_.back()) {
                continue;
            }
            QVarLengthArray<QPointF, 32> corners;
            for (const ConvexHull::Index corner : hull.cornersOf(face)) {
                corners.push_back(vertices_[corner]);
            }
            const QColor shade = lit(colour, pose.axes * face.normal);
            if (!crowded_ && !primitive.is_box) {
                painter_.setPen(QPen{shade, 0});  // Closes the hairline that smoothing leaves between two faces.
            }
            painter_.setBrush(sloped(shade, primitive, face));
            painter_.drawConvexPolygon(corners.data(), static_cast<int>(corners.size()));
        }
        if (detail_ != Detail::Minimal) {
            painter_.setRenderHint(QPainter::Antialiasing, !crowded_ || context_.canvas.quality() != Quality::Draft);
            paintEdges(hull, edgeColour(colour));
        }
        painter_.setRenderHint(QPainter::Antialiasing);
    }

    void paintEdges(const ConvexHull& hull, const QColor& colour) {
        QVarLengthArray<QLineF, 32> edges;
        for (const ConvexHull::Edge& edge : hull.edges()) {
            // In a crowd, the shades of the faces must do for the edges between them.
            const bool sharp =
                !crowded_ && hull.faces()[edge.left].normal.dot(hull.faces()[edge.right].normal) < kSmoothEdge;
            if (facing_[edge.left] != facing_[edge.right] || (facing_[edge.left] && sharp)) {
                edges.emplace_back(vertices_[edge.from], vertices_[edge.to]);
            }
        }
        painter_.setPen(QPen{colour, crowded_ ? 0.0 : 1.0, Qt::SolidLine, Qt::FlatCap});
        painter_.drawLines(edges.data(), static_cast<int>(edges.size()));
    }

    /// A cylinder or a capsule, shaded across its axis.
    void paintRod(const Primitive& primitive, const QColor& colour) {
        const Camera& camera = context_.camera;
        const Convex& shape = primitive.solid.convex();
        const Pose& pose = primitive.solid.pose;
        const Vec3 axis = std::copysign(1.0, pose.axes.col(2).dot(camera.towardsViewer())) * pose.axes.col(2);
        const Vec3 across = axis.cross(camera.towardsViewer());
        const Vec3 side = across.norm() > 1e-6 ? across.normalized() : camera.right();
        const double radius = shape.rim + shape.rounding;
        QLinearGradient light{camera.toScreen(pose.position - radius * side),
                              camera.toScreen(pose.position + radius * side)};
        for (const double sine : {-1.0, -0.8, -0.4, 0.0, 0.4, 0.8, 1.0}) {
            const Vec3 front = shape.rim > 0 ? camera.towardsViewer() - axis.dot(camera.towardsViewer()) * axis
                                             : camera.towardsViewer();
            light.setColorAt((sine + 1) / 2,
                             lit(colour, sine * side + std::sqrt(1 - sine * sine) * front.normalized()));
        }
        setInk(painter_, QPen{edgeColour(colour), crowded_ ? 0.0 : 1.0},
               crowded_ ? QBrush{shaded(colour, 0.9)} : QBrush{light});
        painter_.drawConvexPolygon(primitive.silhouette(camera));
        if (shape.rim == 0 || axis.dot(camera.towardsViewer()) < 1e-3) {
            return;
        }
        // The near end, in its own plane. A spoke shows how far it has turned.
        const QPointF centre = camera.toScreen(pose.position + shape.half_length * axis);
        const QPointF x = camera.toScreenOffset(radius * pose.axes.col(0));
        const QPointF y = camera.toScreenOffset(radius * pose.axes.col(1));
        QPainterPath disc;
        disc.addEllipse(QPointF{}, 1, 1);
        painter_.setBrush(lit(colour, axis));
        painter_.drawPath(QTransform{x.x(), x.y(), y.x(), y.y(), centre.x(), centre.y()}.map(disc));
        if (!crowded_ && !primitive.is_static) {
            painter_.setPen(QPen{withAlpha(edgeColour(colour), 0.5), 1});
            painter_.drawLine(QLineF{centre, centre + x});
        }
    }

    void paintBall(QPainter& painter, const QRectF& box, const QColor& colour) const {
        const double radius = box.width() / 2;
        QRadialGradient light{box.center() - radius * QPointF{0.32, 0.36}, 1.5 * radius};
        light.setStops({{0, shaded(colour, 1.5)},
                        {0.3, shaded(colour, 1.1)},
                        {0.65, shaded(colour, 0.9)},
                        {1, shaded(colour, 0.62)}});
        setInk(painter, QPen{edgeColour(colour), 1}, light);
        painter.drawEllipse(box);
    }

    void paintSpinMarks(const Primitive& primitive, const QColor& colour) {
        const Camera& camera = context_.camera;
        const Solid& ball = primitive.solid;
        if (primitive.who.kind != ParticipantKind::Body || primitive.is_static || ball.radius() * camera.scale() < 6) {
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
            QVarLengthArray<QPointF, 32> corners;
            for (int piece = 0; piece <= kPieces; ++piece) {
                const Vec2 turn = directionOf(kPi * piece / kPieces);
                corners.push_back(camera.toScreen(ball.pose.position + turn.x() * start + turn.y() * nearest));
            }
            painter_.drawPolyline(corners.data(), static_cast<int>(corners.size()));
        }
    }

    void paintBallSprite(const QRectF& box, const QColor& colour) {
        const double ratio = painter_.device()->devicePixelRatioF();
        const int pixels = qRound(box.width() * ratio);
        const QString key = (context_.theme.dark ? "dark ball " : "ball ") + QString::number(colour.rgb()) + ' ' +
                            QString::number(pixels) + ' ' + QString::number(qRound(100 * ratio));
        QPixmap sprite;
        if (!QPixmapCache::find(key, &sprite)) {
            sprite = QPixmap{pixels + 4, pixels + 4};
            sprite.fill(Qt::transparent);
            QPainter on_sprite{&sprite};
            on_sprite.setRenderHint(QPainter::Antialiasing);
            paintBall(on_sprite, QRectF{QRect{2, 2, pixels, pixels}}, colour);
            on_sprite.end();
            sprite.setDevicePixelRatio(ratio);
            QPixmapCache::insert(key, sprite);
        }
        painter_.drawPixmap(box.topLeft() - QPointF{2, 2} / ratio, sprite);
    }

    QPainter& painter_;
    const PaintContext& context_;
    Detail detail_;
    bool crowded_;
    Vec3 towards_light_;
    // Of the hull.
    QVarLengthArray<QPointF, 32> vertices_;
    QVarLengthArray<bool, 32> facing_;
};

}  // namespace

void paintSolid(QPainter& painter, const PaintContext& context, const VisiblePrimitive& visible) {
    const QRectF box = context.camera.sceneToScreen(visible.box);
    if (!visible.is_dot) {
        constexpr double kGlass = 0.3;
        const double opacity = painter.opacity();
        painter.setOpacity(visible.primitive->see_through ? kGlass * opacity : opacity);
        SolidPainter{painter, context}.paint(*visible.primitive, box, visible.colour);
        painter.setOpacity(opacity);
        return;
    }
    // A tumbling box is no larger than one that lies square.
    const QSizeF size = box.size().boundedTo({visible.size, visible.size}).expandedTo({1, 1});
    const QPointF corner = box.center() - QPointF{size.width(), size.height()} / 2;
    painter.fillRect(QRect{corner.toPoint(), size.toSize()}, shaded(visible.colour, 0.9));
}

void paintShadows(QPainter& painter, const PaintContext& context) {
    const auto& [detail, primitives] = context.canvas.depthOrder();
    if (detail == Detail::Minimal || context.camera.isLevel() || !context.canvas.shows(Layer::Shadows) ||
        !context.canvas.scene().world.floor) {
        return;
    }
    const bool crowded = detail != Detail::Full;
    const Theme& theme = context.theme;
    const bool on_bare_floor = context.canvas.scene().roads.empty();
    painter.save();
    setInk(painter, Qt::NoPen,
           crowded && on_bare_floor ? mixed(theme.floor, theme.shadow.rgb(), theme.shadow.alphaF()) : theme.shadow);
    painter.setRenderHint(QPainter::Antialiasing, !crowded);
    // As one path, shadows do not darken each other; but Qt fills a path of thousands of pieces slowly.
    QPainterPath all;
    all.setFillRule(Qt::WindingFill);
    for (const VisiblePrimitive& seen : primitives) {
        if (seen.is_dot || seen.primitive->who.kind == ParticipantKind::Node) {
            continue;
        }
        if (crowded) {
            painter.drawConvexPolygon(shadowOf(*seen.primitive, context.camera, crowded));
        } else {
            all.addPolygon(shadowOf(*seen.primitive, context.camera, crowded));
            all.closeSubpath();
        }
    }
    painter.drawPath(all);
    painter.restore();
}

void paintSilhouette(QPainter& painter, const Primitive& primitive, const Camera& camera) {
    const QRectF box = primitive.screenBounds(camera);
    if (box.intersects(camera.viewport())) {
        isTiny(box) ? painter.drawRect(box) : painter.drawPolygon(primitive.silhouette(camera));
    }
}

}  // namespace jostle
