#include "core/geometry/solid.hpp"
#include "core/scene/body_settings.hpp"
#include "core/scene/compounds.hpp"
#include "widgets/canvas/items/body_item.hpp"
#include "widgets/canvas/tools/transforms.hpp"

namespace jostle {
namespace {

/// A square beside the grip, so that a thin body can still be taken hold of.
Handle sizeHandle(const ToolContext& context, const BodyItem& item, const Vec3& grip, const Vec3& outward,
                  decltype(Handle::drag) drag) {
    const QPointF direction = context.camera.toScene(outward);
    const QPointF stand_off = direction * 7 * outward.norm() / lengthOf(direction);
    return {.style = HandleStyle::Size,
            .at = context.camera.toScreen(grip) + stand_off,
            .hint = Tool::tr("Drag to resize. Ctrl: no snapping."),
            .edit_name = Tool::tr("Resize %1").arg(item.name()),
            .drag = std::move(drag),
            .stand_off = stand_off};
}

// Each gives a shape that size, which is the old one times the factors, or the nearest that it can take. A shape that
// is missing here fails to compile.

void resize(BoxShape& box, const Vec3& size, const Vec3& /*factors*/) {
    box = {tidied(size)};
}

void resize(HullShape& hull, const Vec3& /*size*/, const Vec3& factors) {
    for (Vec3& point : hull.points) {
        point = tidied(point.cwiseProduct(factors));
    }
}

void resize(CylinderShape& drum, const Vec3& size, const Vec3& factors) {
    drum = {tidied((factors.x() != 1 ? size.x() : size.y()) / 2), tidied(size.z())};
}

void resize(CapsuleShape& rod, const Vec3& size, const Vec3& factors) {
    const double width = factors.x() != 1 ? size.x() : size.y();
    rod = {tidied(width / 2), tidied(std::max(size.z() - width, width / 10))};
}

void resize(CompoundShape& compound, const Vec3& /*size*/, const Vec3& factors) {
    stretch(compound, factors);
}

/// `side` has 1 or -1 for each local axis that the handle pulls along, and else 0. The opposite side stays.
template <class Kind>
Handle stretchHandle(const ToolContext& context, const BodyItem& item, const Vec3& side) {
    const Box3& old = item.localBounds();
    const Pose& pose = item.pose();
    const Vec3 grip = pose.toWorld(old.center() + side.cwiseProduct(old.sizes()) / 2);
    const bool above_floor = item.bounds().min().z() > -2 * context.canvas.scene().world.solver.slop - 1e-9;
    const auto drag = [=, id = item.id()](Scene& scene, const Pointer& pointer) {
        Box3 bounds = old;
        for (int axis = 0; axis < 3; ++axis) {
            if (side[axis] != 0) {
                const Vec3 outward = side[axis] * pose.axes.col(axis);
                const double wanted = old.sizes()[axis] + travelAlong(outward, grip, pointer.screen, context.camera);
                const double growth = context.snapping.length(wanted, pointer) - old.sizes()[axis];
                (side[axis] > 0 ? bounds.max() : bounds.min())[axis] += side[axis] * growth;
            }
        }
        Body& body = *scene.find<Body>(id);
        const Body before = body;
        resize(std::get<Kind>(body.shape), bounds.sizes(), bounds.sizes().cwiseQuotient(old.sizes()));
        followResize(before, body);
        const Box3 made = boundsOf(body.shape, Pose{});
        const auto held = [&](const Box3& box) -> Vec3 { return box.center() - side.cwiseProduct(box.sizes()) / 2; };
        body.position = tidied(pose.toWorld(held(old) - held(made)));
        if (above_floor) {
            liftOutOfFloor(scene, {id});
        }
        return Feedback{metresText({made.sizes().x(), made.sizes().y(), made.sizes().z()})};
    };
    return sizeHandle(context, item, grip, pose.axes * side, drag);
}

template <class Kind>
void addSizeHandles(Handles& handles, const ToolContext& context, const BodyItem& item, const Kind& /*shape*/) {
    const Vec3 end_on = item.pose().directionToLocal(context.camera.towardsViewer()).cwiseAbs();
    for (int axis = 0; axis < 3; ++axis) {
        for (const double sign : {-1.0, 1.0}) {
            if (end_on[axis] < 0.95) {
                handles.push_back(stretchHandle<Kind>(context, item, sign * Vec3::Unit(axis)));
            }
            // Seen square on, the corners pull two sides at once.
            if (end_on[axis] > 0.999) {
                const Vec3 first = Vec3::Unit((axis + 1) % 3);
                const Vec3 second = Vec3::Unit((axis + 2) % 3);
                handles.push_back(stretchHandle<Kind>(context, item, sign * (first + second)));
                handles.push_back(stretchHandle<Kind>(context, item, sign * (first - second)));
            }
        }
    }
}

/// The ball keeps its lowest point, so it goes on resting where it did.
void addSizeHandles(Handles& handles, const ToolContext& context, const BodyItem& item, const SphereShape& ball) {
    const Vec3 centre = item.pose().position;
    for (const Vec3& outward : {context.camera.right(), Vec3{-context.camera.right()}}) {
        const auto drag = [=, id = item.id()](Scene& scene, const Pointer& pointer) {
            const double radius =
                context.snapping.length(travelAlong(outward, centre, pointer.screen, context.camera), pointer);
            Body& body = *scene.find<Body>(id);
            body.shape = SphereShape{radius};
            body.position.z() = tidied(body.position.z() + radius - ball.radius);
            return Feedback{Tool::tr("radius %1").arg(metresText({radius}))};
        };
        handles.push_back(sizeHandle(context, item, centre + ball.radius * outward, outward, drag));
    }
}

}  // namespace

void addShapeHandles(Handles& handles, const ToolContext& context, const BodyItem& item) {
    std::visit([&](const auto& shape) { addSizeHandles(handles, context, item, shape); }, item.body().shape);
}

bool liesFlat(const Shape& shape) {
    static_assert(std::variant_size_v<Shape> == 6, "Say whether the new shape has a flat side.");
    return !std::holds_alternative<SphereShape>(shape) && !std::holds_alternative<CapsuleShape>(shape);
}

}  // namespace jostle
