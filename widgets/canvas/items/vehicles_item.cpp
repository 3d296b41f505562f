#include "widgets/canvas/items/vehicles_item.hpp"

#include "core/simulation/names.hpp"
#include "widgets/document/numbers.hpp"
#include "widgets/document/theme.hpp"

namespace jostle {

void VehiclesItem::takeFrame(CanvasScene& canvas) {
    std::vector<Primitive>& boxes = canvas.find<VehiclesItem>(ItemId::None)->ownPrimitives();
    boxes.clear();
    if (canvas.frame() == nullptr) {
        return;
    }
    for (const VehicleState& vehicle : canvas.frame()->vehicles) {
        const Vec3 size{vehicle.length, vehicle.width, vehicle.height};
        const bool as_before = !boxes.empty() && boxes.back().local_bounds.sizes() == size;
        boxes.push_back(as_before ? boxes.back() : Primitive{vehicle.who, BoxShape{size}, Pose{}});
        boxes.back().who = vehicle.who;
        boxes.back().solid.pose = {atHeight(vehicle.centre, vehicle.height / 2),
                                   Eigen::AngleAxisd{vehicle.heading, Vec3::UnitZ()}.toRotationMatrix()};
    }
}

QString VehiclesItem::summary(const Pick& pick) const {
    Names names;
    names.learn(canvas().frame()->scene);
    return QString::fromStdString(names.of(*pick.part)) + '\n' +
           quantityText(stateOf(*canvas().primitiveOf(*pick.part)).speed, QStringLiteral("m/s"), 3);
}

void VehiclesItem::paintPrimitive(QPainter& painter, const PaintContext& context,
                                  const VisiblePrimitive& visible) const {
    if (context.camera.isLevel()) {
        SolidItem::paintPrimitive(painter, context, visible);
    } else {
        paintVehicle(painter, context, stateOf(*visible.primitive));
    }
}

QColor VehiclesItem::colourOf(const Primitive& primitive, const Theme& /*theme*/) const {
    return toQColor(stateOf(primitive).colour);
}

}  // namespace jostle
