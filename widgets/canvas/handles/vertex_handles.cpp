#include "core/geometry/convex_hull.hpp"
#include "widgets/canvas/items/body_item.hpp"

namespace jostle {
namespace {

constexpr std::size_t kMostPoints = 400;

/// Points, in the body's axes, that hide each other on the screen. They are dragged as one, so that a prism seen end
/// on is edited like a polygon.
using Stack = std::vector<Vec3>;

std::vector<Stack> stacksOf(std::span<const Vec3> points, const Pose& pose, const Camera& camera) {
    std::vector<Stack> stacks;
    for (const Vec3& point : points) {
        const auto stack = std::ranges::find_if(stacks, [&](const Stack& other) {
            return lengthOf(camera.toScreenOffset(pose.axes * (other.front() - point))) < 0.5;
        });
        (stack == stacks.end() ? stacks.emplace_back() : *stack).push_back(point);
    }
    return stacks;
}

std::vector<Vec3> without(std::span<const Vec3> points, const Stack& stack) {
    std::vector<Vec3> rest{points.begin(), points.end()};
    std::erase_if(rest, [&](const Vec3& point) { return std::ranges::find(stack, point) != stack.end(); });
    return rest;
}

Handle stackHandle(const ToolContext& context, const BodyItem& body, const Stack& stack, HandleStyle style) {
    const Solid& solid = body.primitives().front().solid;
    const Pose pose = solid.pose;
    const std::vector<Vec3> rest = without(solid.hull()->vertices(), stack);
    const Vec3 gripped = pose.toWorld(stack.front());
    const auto drag = [=, id = body.id()](Scene& scene, const Pointer& pointer) {
        const Snapped to = context.snapping.point(pointer, {.through = gripped});
        std::vector<Vec3> points = rest;
        for (const Vec3& point : stack) {
            points.emplace_back(tidied(point + pose.directionToLocal(to.value - gripped)));
        }
        if (hullFault(points)) {
            return Feedback{Tool::tr("A hull cannot be flat.")};
        }
        scene.find<Body>(id)->shape = HullShape{points};
        return Feedback{{}, to.guides};
    };
    const QPointF at = context.camera.toScreen(gripped);
    Handle handle{style, at,
                  style == HandleStyle::Point ? Tool::tr("Drag to move this point. Double-click to delete it.")
                                              : Tool::tr("Drag to add a point."),
                  Tool::tr("Reshape %1").arg(body.name()), drag};
    if (style == HandleStyle::Point && !hullFault(rest)) {
        handle.remove = [rest, id = body.id()](Scene& scene) { scene.find<Body>(id)->shape = HullShape{rest}; };
    }
    return handle;
}

}  // namespace

void addVertexHandles(Handles& handles, const ToolContext& context, const BodyItem& body) {
    const Solid& solid = body.primitives().front().solid;
    if (solid.hull()->vertices().size() > kMostPoints) {
        return;
    }
    const std::span<const Vec3> vertices = solid.hull()->vertices();
    std::vector<Vec3> middles;
    for (const ConvexHull::Edge& edge : solid.hull()->edges()) {
        const Vec3 along = solid.pose.axes * (vertices[edge.to] - vertices[edge.from]);
        if (lengthOf(context.camera.toScreenOffset(along)) >= kShortestSplit) {
            middles.emplace_back((vertices[edge.from] + vertices[edge.to]) / 2);
        }
    }
    for (const Stack& stack : stacksOf(middles, solid.pose, context.camera)) {
        handles.push_back(stackHandle(context, body, stack, HandleStyle::NewPoint));
    }
    for (const Stack& stack : stacksOf(vertices, solid.pose, context.camera)) {
        handles.push_back(stackHandle(context, body, stack, HandleStyle::Point));
    }
}

}  // namespace jostle
