#include "widgets/canvas/paint/marks.hpp"
#include "widgets/canvas/stage/picking.hpp"
#include "widgets/canvas/tools/handles/handle.hpp"
#include "widgets/canvas/tools/transforms.hpp"
#include "widgets/canvas/view/round_numbers.hpp"
#include "widgets/document/numbers.hpp"

namespace jostle {
namespace {

/// Pixels by which a handle stands off from the body, so that a thin one can still be taken hold of.
constexpr double kFaceStandOff = 7;
/// Pixels from the tip of the velocity's arrow to its handle.
constexpr double kBeyondTip = 11;

/// Gives the body those local bounds, and keeps its origin in the same place within them.
void stretch(Body& body, const Figure& was, const Box3& bounds) {
    const Vec3 factors = bounds.sizes().cwiseQuotient(was.local_bounds.sizes());
    if (auto* hull = std::get_if<HullShape>(&body.shape)) {
        for (Vec3& point : hull->points) {
            point = tidied(point.cwiseProduct(factors));
        }
    } else {
        body.shape = BoxShape{tidied(bounds.sizes())};
    }
    body.position = tidied(was.solid.pose.toWorld(bounds.min() - was.local_bounds.min().cwiseProduct(factors)));
}

/// `side` has 1 or -1 for each local axis that the handle pulls along, and else 0. The opposite side stays.
Handle sizeHandle(const ToolContext& context, const Body& body, const Vec3& side) {
    const Figure figure = *context.stage.figureOfBody(body.id);
    const Box3& old = figure.local_bounds;
    const Vec3 gripped = figure.solid.pose.toWorld(old.center() + side.cwiseProduct(old.sizes()) / 2);
    const bool above_floor = figure.bounds().min().z() > -2 * context.stage.scene().world.solver.slop - 1e-9;
    const auto drag = [=, id = body.id, shown = ShownPlaces{context.stage, {body.id}}](Scene& scene,
                                                                                       const Pointer& pointer) {
        Box3 bounds = old;
        for (int axis = 0; axis < 3; ++axis) {
            if (side[axis] != 0) {
                const Vec3 outward = side[axis] * figure.solid.pose.axes.col(axis);
                const double wanted = old.sizes()[axis] + travelAlong(outward, gripped, pointer.screen, context.camera);
                const double growth = context.snapping.length(wanted, pointer) - old.sizes()[axis];
                (side[axis] > 0 ? bounds.max() : bounds.min())[axis] += side[axis] * growth;
            }
        }
        shown.applyTo(scene);
        stretch(*scene.find<Body>(id), figure, bounds);
        if (above_floor) {
            liftOutOfFloor(scene, {id});
        }
        return Feedback{metresText({bounds.sizes().x(), bounds.sizes().y(), bounds.sizes().z()})};
    };
    const QPointF grip = context.camera.toScreen(gripped);
    const QPointF outward = context.camera.toScreenOffset(figure.solid.pose.axes * side);
    return {.at = grip + outward * kFaceStandOff * side.norm() / lengthOf(outward),
            .grip = grip,
            .hint = Tool::tr("Drag to resize. Ctrl: no snapping."),
            .edit_name = Tool::tr("Resize %1").arg(QString::fromStdString(body.name)),
            .drag = drag};
}

/// The ball keeps its lowest point, so it goes on resting where it did.
Handle radiusHandle(const ToolContext& context, const Body& body, const Vec3& outward) {
    const Solid ball = context.stage.figureOfBody(body.id)->solid;
    const auto drag = [=, id = body.id, shown = ShownPlaces{context.stage, {body.id}}](Scene& scene,
                                                                                       const Pointer& pointer) {
        const double radius =
            context.snapping.length(travelAlong(outward, ball.pose.position, pointer.screen, context.camera), pointer);
        shown.applyTo(scene);
        Body& resized = *scene.find<Body>(id);
        resized.shape = SphereShape{radius};
        resized.position.z() = tidied(resized.position.z() + radius - ball.radius());
        return Feedback{Tool::tr("radius %1").arg(metresText({radius}))};
    };
    const QPointF grip = context.camera.toScreen(ball.pose.position + ball.radius() * outward);
    return {.at = grip + context.camera.toScreenOffset(outward) * kFaceStandOff / context.camera.scale(),
            .grip = grip,
            .hint = Tool::tr("Drag to resize. Ctrl: no snapping."),
            .edit_name = Tool::tr("Resize %1").arg(QString::fromStdString(body.name)),
            .drag = drag};
}

/// The velocity whose arrow ends at the pointer. Its part out of the drag's plane stays as it was.
Vec3 velocityAt(const Pointer& pointer, const Vec3& centre, const Vec3& before, const ToolContext& context) {
    const Camera& camera = context.camera;
    const Vec3 normal = turningAxis(camera);
    const Vec3 arm = camera.inDragPlane(pointer.screen, centre) - centre;
    const Vec3 kept = before.dot(normal) * normal;
    if (lengthOf(pointer.screen - camera.toScreen(centre)) < kBeyondTip) {
        return tidied(kept);
    }
    const Vec3 across = camera.isLevel() ? camera.right() : Vec3::UnitX();
    const double bearing = context.snapping.angle(std::atan2(arm.dot(normal.cross(across)), arm.dot(across)), pointer);
    const double speed = roundedTo(speedOfArrow(std::max(arm.norm() * camera.scale() - kBeyondTip, 0.0)),
                                   Snapping::isSuspended(pointer) ? 0.01 : 0.1);
    return tidied(kept + speed * (Eigen::AngleAxisd{bearing, normal} * across));
}

}  // namespace

void addSizeHandles(Handles& handles, const ToolContext& context, const Body& body) {
    constexpr double kSmallestResizable = 12;  // Pixels.
    const Camera& camera = context.camera;
    const Figure& figure = *context.stage.figureOfBody(body.id);
    if (figure.local_bounds.sizes().maxCoeff() * camera.scale() < kSmallestResizable) {
        return;
    }
    if (figure.solid.hull() == nullptr) {
        handles.push_back(radiusHandle(context, body, camera.right()));
        handles.push_back(radiusHandle(context, body, -camera.right()));
        return;
    }
    const Vec3 end_on = figure.solid.pose.directionToLocal(camera.towardsViewer()).cwiseAbs();
    for (int axis = 0; axis < 3; ++axis) {
        for (const double sign : {-1.0, 1.0}) {
            if (end_on[axis] < 0.95) {
                handles.push_back(sizeHandle(context, body, sign * Vec3::Unit(axis)));
            }
            // Seen square on, the corners pull two sides at once.
            if (end_on[axis] > 0.999) {
                const Vec3 first = Vec3::Unit((axis + 1) % 3);
                const Vec3 second = Vec3::Unit((axis + 2) % 3);
                handles.push_back(sizeHandle(context, body, sign * (first + second)));
                handles.push_back(sizeHandle(context, body, sign * (first - second)));
            }
        }
    }
}

void addVelocityHandle(Handles& handles, const ToolContext& context, const Body& body) {
    const Frame* frame = context.stage.frame();
    if (body.is_static || (frame != nullptr && frame->step > 0)) {
        return;
    }
    const Camera& camera = context.camera;
    const Figure& figure = *context.stage.figureOfBody(body.id);
    const Vec3 centre = figure.centreOfMass();
    const QPointF arrow = velocityArrow(body.velocity, camera);
    const QPointF tip = camera.toScreen(centre) + arrow;
    const bool at_rest = lengthOf(arrow) < 1;
    const QPointF at = at_rest ? QPointF{figure.screenBounds(camera).right() + 32, tip.y()}
                               : tip + arrow * kBeyondTip / lengthOf(arrow);
    const auto drag = [=, id = body.id, before = body.velocity](Scene& scene, const Pointer& pointer) {
        const Vec3 velocity = velocityAt(pointer, centre, before, context);
        scene.find<Body>(id)->velocity = velocity;
        return Feedback{quantityText(velocity.norm(), QStringLiteral("m/s"), 3)};
    };
    handles.push_back({.look = HandleLook::Velocity,
                       .at = at,
                       .grip = at,
                       .hint = Tool::tr("Drag to set the starting velocity, or onto the body's centre for none."),
                       .edit_name = Tool::tr("Set the velocity of %1").arg(QString::fromStdString(body.name)),
                       .drag = drag});
}

}  // namespace jostle
