#include <QPainter>
#include <algorithm>
#include <array>

#include "widgets/canvas/items/vehicles_item.hpp"
#include "widgets/document/theme.hpp"

namespace jostle {
namespace {

// Pixels of a vehicle's length from which it has a shape, and then all its parts.
constexpr double kShapeDetail = 4;
constexpr double kPartsDetail = 18;

/// s
constexpr double kBlinkPeriod = 0.7;
constexpr QRgb kGlass = 0x27323f;
constexpr QRgb kTyre = 0x1a1c20;

/// A rectangle with cut corners, at one height. Everything is a share of the vehicle's size: x and y run from -1 to 1,
/// and z from 0 to 1.
struct Deck {
    double back;
    double front;
    double half_width;
    double z;
    double cut;  ///< Of a corner, as a share of the half width.
};

/// What stands on the lower body.
struct Build {
    double waist;  ///< The lower body's height.
    Deck sills;    ///< Where the windows begin.
    Deck roof;
    bool has_cargo_box;
};

Build buildOf(VehicleClass kind) {
    switch (kind) {
    case VehicleClass::Bus:
    case VehicleClass::Coach:
    case VehicleClass::Tram:
    case VehicleClass::Train:
        return {0.5, {-0.97, 0.97, 0.94, 0.5, 0.2}, {-0.94, 0.88, 0.78, 1, 0.2}, false};
    case VehicleClass::Truck:
    case VehicleClass::Trailer:
    case VehicleClass::Delivery:
        return {0.42, {0.46, 0.92, 0.92, 0.42, 0.2}, {0.47, 0.74, 0.78, 0.8, 0.15}, true};
    case VehicleClass::Motorcycle:
    case VehicleClass::Moped:
    case VehicleClass::Bicycle:
    case VehicleClass::Pedestrian:
        return {0.45, {-0.4, 0.35, 0.95, 0.45, 0.6}, {-0.15, 0.15, 0.45, 1, 0.6}, false};
    default:
        return {0.58, {-0.76, 0.48, 0.88, 0.58, 0.3}, {-0.52, 0.14, 0.68, 1, 0.2}, false};
    }
}

class VehiclePainter {
public:
    VehiclePainter(QPainter& painter, const PaintContext& context, const VehicleState& vehicle)
        : painter_{painter},
          context_{context},
          vehicle_{vehicle},
          ahead_{directionOf(vehicle.heading)},
          origin_{context.camera.floorToScreen(vehicle.centre)},
          x_{context.camera.toScreenOffset(atHeight(vehicle.length / 2 * ahead_, 0))},
          y_{context.camera.toScreenOffset(atHeight(vehicle.width / 2 * leftOf(ahead_), 0))},
          z_{context.camera.toScreenOffset(vehicle.height * Vec3::UnitZ())},
          paint_{isWreck() ? mixed(toQColor(vehicle.colour), QColor{0x3a, 0x36, 0x34}, 0.6)
                           : toQColor(vehicle.colour)} {}

    void paintOutline() {
        const Build build = buildOf(vehicle_.vehicle_class);
        paintPatch(-1, 1, -1, 1, 0, paint_);
        paintPatch(build.sills.back, build.sills.front, -0.7, 0.7, 0, mixed(paint_, QColor{kGlass}, 0.45));
        if (vehicle_.braking) {
            paintPatch(-1.05, -0.8, -1, 1, 0, context_.theme.signal_red);
        }
    }

    void paintInFull() {
        const Build build = buildOf(vehicle_.vehicle_class);
        constexpr double kGroundClearance = 0.14;
        paintWheels(false);
        paintBlock({-1, 1, 1, kGroundClearance, 0.42}, {-0.985, 0.975, 0.95, build.waist, 0.45}, paint_, paint_);
        paintWheels(true);
        paintLights(build.waist);
        const bool cargo_is_nearer = inPlan(context_.camera.towardsViewer()).dot(ahead_) < 0;
        if (build.has_cargo_box && !cargo_is_nearer) {
            paintCargoBox(build.waist);
        }
        paintBlock(build.sills, build.roof, QColor{kGlass}, mixed(paint_, Qt::white, 0.14));
        if (build.has_cargo_box && cargo_is_nearer) {
            paintCargoBox(build.waist);
        }
        if (isWreck()) {
            paintDamage(build);
        }
    }

private:
    using Ring = std::array<Vec3, 8>;

    bool isWreck() const { return vehicle_.mode == VehicleMode::Wreck; }
    QPointF at(const Vec3& point) const { return origin_ + point.x() * x_ + point.y() * y_ + point.z() * z_; }

    /// Anticlockwise from above.
    Ring ringOf(const Deck& deck) const {
        const double inner = deck.half_width * (1 - deck.cut);
        const double cut = 0.7 * deck.cut * deck.half_width * std::min(vehicle_.width / vehicle_.length, 1.0);
        return {Vec3{deck.front, -inner, deck.z},
                Vec3{deck.front, inner, deck.z},
                Vec3{deck.front - cut, deck.half_width, deck.z},
                Vec3{deck.back + cut, deck.half_width, deck.z},
                Vec3{deck.back, inner, deck.z},
                Vec3{deck.back, -inner, deck.z},
                Vec3{deck.back + cut, -deck.half_width, deck.z},
                Vec3{deck.front - cut, -deck.half_width, deck.z}};
    }

    template <std::size_t Count>
    void fill(const std::array<Vec3, Count>& corners, const QColor& colour) {
        std::array<QPointF, Count> points;
        std::ranges::transform(corners, points.begin(), [this](const Vec3& corner) { return at(corner); });
        painter_.setBrush(colour);
        painter_.drawConvexPolygon(points.data(), Count);
    }

    void paintPatch(double back, double front, double right, double left, double z, const QColor& colour) {
        fill(std::array{Vec3{back, right, z}, Vec3{front, right, z}, Vec3{front, left, z}, Vec3{back, left, z}},
             colour);
    }

    void paintBlock(const Deck& lower, const Deck& upper, const QColor& sides, const QColor& top) {
        const Ring below = ringOf(lower);
        const Ring above = ringOf(upper);
        // The base shows through the seams between the sides, and from straight above it stands for them all.
        fill(below, mixed(sides, Qt::black, context_.camera.isOverhead() ? 0.25 : 0.4));
        for (std::size_t side = 0; !context_.camera.isOverhead() && side < below.size(); ++side) {
            const std::size_t next = (side + 1) % below.size();
            const QPointF along = at(below[next]) - at(below[side]);
            const QPointF up = at(above[side]) - at(below[side]);
            if (along.x() * up.y() < along.y() * up.x()) {
                const QColor shade = mixed(sides, Qt::black, 0.2 - 0.14 * along.y() / std::hypot(along.x(), along.y()));
                painter_.setPen(QPen{shade, 0});
                fill(std::array{below[side], below[next], above[next], above[side]}, shade);
                painter_.setPen(Qt::NoPen);
            }
        }
        fill(above, top);
    }

    void paintCargoBox(double floor) {
        const QColor box = mixed(paint_, QColor{0xee, 0xee, 0xea}, isWreck() ? 0.2 : 0.8);
        paintBlock({-0.96, 0.42, 1, floor, 0.05}, {-0.95, 0.41, 0.96, 1, 0.05}, box, box);
    }

    /// Those on the side that faces the viewer, or the others.
    void paintWheels(bool near) {
        const double facing = inPlan(context_.camera.towardsViewer()).dot(leftOf(ahead_));
        if (context_.camera.isOverhead()) {
            return;
        }
        const double radius = std::min({0.23 * vehicle_.height, 0.5, vehicle_.length / 5});
        for (const double axle : {-0.6, 0.62}) {
            Ring tyre;
            for (std::size_t corner = 0; corner < tyre.size(); ++corner) {
                const Vec2 spoke = radius * directionOf((corner + 0.5) * 2 * kPi / tyre.size());
                tyre[corner] = {axle + 2 * spoke.x() / vehicle_.length, (facing > 0) == near ? 1.0 : -1.0,
                                (radius + spoke.y()) / vehicle_.height};
            }
            fill(tyre, QColor{kTyre});
        }
    }

    void paintGlow(const Vec3& place, const QColor& colour) {
        const double radius = 0.21 * vehicle_.width * context_.camera.scale();
        painter_.setBrush(withAlpha(colour, 0.38));
        painter_.drawEllipse(at(place), radius, radius);
        painter_.setBrush(mixed(colour, Qt::white, 0.15));
        painter_.drawEllipse(at(place), 0.5 * radius, 0.5 * radius);
    }

    void paintLights(double z) {
        const Theme& theme = context_.theme;
        const double depth = 0.2 * vehicle_.width / vehicle_.length;
        const Frame* frame = context_.canvas.frame();
        const bool blinks = frame == nullptr || std::fmod(frame->time, kBlinkPeriod) < kBlinkPeriod / 2;
        for (const auto& [indicator, side] : {std::pair{Indicator::Left, 1.0}, std::pair{Indicator::Right, -1.0}}) {
            paintPatch(0.96 - depth, 0.96, 0.32 * side, 0.72 * side, z,
                       isWreck() ? QColor{kGlass} : QColor{0xff, 0xf6, 0xd2});
            paintPatch(-0.98, depth - 0.98, 0.3 * side, 0.74 * side, z, mixed(theme.signal_red, Qt::black, 0.4));
            if (vehicle_.braking && !isWreck()) {
                paintGlow({-0.97, 0.52 * side, z}, theme.signal_red);
            }
            if (blinks && (isWreck() || vehicle_.indicator == indicator)) {
                paintGlow({0.88, 0.9 * side, z}, theme.signal_amber);
                paintGlow({-0.88, 0.9 * side, z}, theme.signal_amber);
            }
        }
    }

    void paintDamage(const Build& build) {
        const Deck& roof = build.roof;
        QPolygonF crease;
        constexpr int kFolds = 5;
        for (int fold = 0; fold <= kFolds; ++fold) {
            crease << at({std::lerp(roof.back, roof.front, 0.1 + 0.8 * fold / kFolds),
                          (fold % 2 == 0 ? 0.5 : -0.4) * roof.half_width, roof.z});
        }
        painter_.setPen(QPen{QColor{kTyre}, std::max(0.06 * context_.camera.scale(), 1.0)});
        painter_.drawPolyline(crease);
    }

    QPainter& painter_;
    const PaintContext& context_;
    const VehicleState& vehicle_;
    Vec2 ahead_;
    // The vehicle's axes on the screen.
    QPointF origin_;
    QPointF x_;
    QPointF y_;
    QPointF z_;
    QColor paint_;
};

}  // namespace

void paintVehicle(QPainter& painter, const PaintContext& context, const VehicleState& vehicle) {
    const double pixels = vehicle.length * context.camera.scale();
    if (pixels < kShapeDetail) {
        const QPoint place = context.camera.floorToScreen(vehicle.centre).toPoint();
        painter.fillRect(QRect{place - QPoint{1, 1}, QSize{2, 2}}, toQColor(vehicle.colour));
        return;
    }
    painter.save();
    painter.setPen(Qt::NoPen);
    VehiclePainter drawing{painter, context, vehicle};
    if (pixels < kPartsDetail) {
        drawing.paintOutline();
    } else {
        drawing.paintInFull();
    }
    painter.restore();
}

}  // namespace jostle
