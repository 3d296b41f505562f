#include "widgets/canvas/tools/handles/handle.hpp"

#include <QPainter>

#include "widgets/canvas/stage/extents.hpp"
#include "widgets/canvas/stage/landing.hpp"
#include "widgets/canvas/tools/transforms.hpp"
#include "widgets/canvas/view/camera.hpp"
#include "widgets/canvas/view/round_numbers.hpp"
#include "widgets/document/document.hpp"
#include "widgets/document/fragment.hpp"
#include "widgets/document/icons.hpp"
#include "widgets/document/numbers.hpp"
#include "widgets/document/playback.hpp"
#include "widgets/document/theme.hpp"

namespace jostle {
namespace {

/// Pixels between the selection and the row of round handles above it.
constexpr double kStandOff = 32;
constexpr double kPitch = 24;

/// Above the selection, or below it where there is no room; and in sight as long as any of the selection is.
QPointF rowCentre(const Box3& bounds, const Camera& camera) {
    const QRectF box = screenBoundsOf(bounds, camera);
    const QRectF room = camera.viewport().adjusted(2 * kPitch, kPitch, -2 * kPitch, -kPitch);
    if (!box.adjusted(-1, -1, 1, 1).intersects(camera.viewport()) || room.isEmpty()) {
        return {box.center().x(), box.top() - kStandOff};
    }
    const bool below = box.top() - kStandOff < room.top() && box.bottom() + kStandOff < room.bottom();
    return {std::clamp(box.center().x(), room.left(), room.right()),
            std::max(below ? box.bottom() + kStandOff : box.top() - kStandOff, room.top())};
}

double bearingOf(QPointF screen, const Vec3& pivot, const Camera& camera) {
    const Vec3 arm = camera.inDragPlane(screen, pivot) - pivot;
    return headingOf(camera.isLevel() ? Vec2{arm.dot(camera.right()), arm.z()} : inPlan(arm));
}

Handle turnHandle(const ToolContext& context, const std::set<ItemId>& items, const Box3& bounds, QPointF at) {
    const Vec3 axis = turningAxis(context.camera);
    const Figure* only = items.size() == 1 ? context.stage.figureOfBody(*items.begin()) : nullptr;
    const Vec3 pivot = tidied(only != nullptr ? only->middle() : Vec3{bounds.center()});
    // One body snaps by the angle that it ends at, so that it can be set square again.
    const Quat turned = only != nullptr ? Quat{only->solid.pose.axes} : Quat::Identity();
    const double start = 2 * std::atan2(turned.vec().dot(axis), turned.w());
    const double grasped = bearingOf(at, pivot, context.camera);
    const bool above_floor = bounds.min().z() > -2 * context.stage.scene().world.solver.slop - 1e-9;
    const auto drag = [=, shown = ShownPlaces{context.stage, items}](Scene& scene, const Pointer& pointer) {
        const double swept = bearingOf(pointer.screen, pivot, context.camera) - grasped;
        const double end = context.snapping.angle(wrapAngle(start + swept), pointer);
        shown.applyTo(scene);
        turnItems(scene, withTheirSources(scene, items), pivot, axis, std::abs(end - start) < 1e-9 ? 0 : end - start);
        if (above_floor && context.camera.isLevel()) {
            liftOutOfFloor(scene, items);
        }
        return Feedback{quantityText(tidied(end * 180 / kPi), QStringLiteral("°")),
                        {{pivot, context.camera.inViewPlane(pointer.screen, pivot)}}};
    };
    return {.look = HandleLook::Turn,
            .at = at,
            .grip = at,
            .hint = Tool::tr("Drag to turn. Shift: steps of 15°. Ctrl: no snapping."),
            .edit_name = Tool::tr("Turn %1").arg(describeItems(context.stage.scene(), items)),
            .drag = drag};
}

Handle liftHandle(const ToolContext& context, const std::set<ItemId>& items, const Box3& bodies, QPointF at) {
    const double bottom = bodies.min().z();
    const auto drag = [=, shown = ShownPlaces{context.stage, items}](Scene& scene, const Pointer& pointer) {
        // From straight above, height does not show; the pointer's travel up the screen then counts in full.
        const double foreshortening = context.camera.up().z() > 0.3 ? context.camera.up().z() : 1;
        const double wanted = bottom + (at.y() - pointer.screen.y()) / context.camera.scale() / foreshortening;
        const bool grounded = wanted * context.camera.scale() < 2;
        const double height = grounded ? 0 : context.snapping.length(wanted, pointer);
        shown.applyTo(scene);
        moveItems(scene, items, {0, 0, height - bottom});
        return Feedback{Tool::tr("%1 above the floor").arg(metresText({height}))};
    };
    return {.look = HandleLook::Lift,
            .at = at,
            .grip = at,
            .hint = Tool::tr("Drag up or down to raise or lower."),
            .edit_name = Tool::tr("Raise %1").arg(describeItems(context.stage.scene(), items)),
            .drag = drag};
}

void addGroupHandles(Handles& handles, const ToolContext& context, const std::set<ItemId>& items) {
    const Box3 bounds = boundsOf(context.stage, items);
    if (bounds.isEmpty() || bounds.sizes().isZero(0)) {
        return;
    }
    const Load bodies{context.stage, items};
    const QPointF centre = rowCentre(bounds, context.camera);
    const QPointF left = centre - QPointF{kPitch, 0};
    handles.push_back({.look = HandleLook::Move, .at = left, .grip = left, .hint = Tool::tr("Drag to move.")});
    if (!context.camera.isLevel() || !bodies.isEmpty()) {
        handles.push_back(turnHandle(context, items, bounds, centre));
    }
    if (!bodies.isEmpty()) {
        handles.push_back(liftHandle(context, items, bodies.bounds(), centre + QPointF{kPitch, 0}));
    }
}

/// Null unless the document has it just as it is shown. A past step may show one that was since reshaped or deleted.
template <class Kind>
const Kind* findEditable(const ToolContext& context, ItemId item) {
    const Kind* shown = context.stage.scene().find<Kind>(item);
    const Kind* current = shown != nullptr ? context.document.scene().find<Kind>(item) : nullptr;
    return current != nullptr && *current == *shown ? shown : nullptr;
}

void addItemHandles(Handles& handles, const ToolContext& context, ItemId item, bool edits_hull_points) {
    if (const Body* body = findEditable<Body>(context, item);
        body != nullptr && context.stage.figureOfBody(item) != nullptr) {
        if (edits_hull_points) {
            addHullPointHandles(handles, context, *body);
        } else {
            addSizeHandles(handles, context, *body);
            addVelocityHandle(handles, context, *body);
        }
    } else if (const Wall* wall = findEditable<Wall>(context, item)) {
        addPointHandles(handles, context, *wall);
    } else if (const Road* road = findEditable<Road>(context, item)) {
        addPointHandles(handles, context, *road);
    } else if (const auto* creature = findEditable<Creature>(context, item)) {
        addCreatureHandles(handles, context, *creature);
    }
}

bool anyMovesByItself(const Stage& stage, const std::set<ItemId>& items) {
    return std::ranges::any_of(stage.figures(),
                               [&](const Figure& figure) { return !figure.is_static && belongsTo(figure, items); });
}

QString iconOf(HandleLook look) {
    switch (look) {
    case HandleLook::Move:
        return QStringLiteral("move");
    case HandleLook::Lift:
        return QStringLiteral("lift");
    case HandleLook::Turn:
        return QStringLiteral("rotate");
    default:
        return QStringLiteral("velocity");
    }
}

}  // namespace

Handles handlesOf(const ToolContext& context, bool edits_hull_points) {
    const Scene& scene = context.stage.scene();
    const std::set<ItemId>& selected = context.document.selection().items();
    Handles handles;
    if (selected.empty()) {
        if (scene.world.playground && context.document.scene().world.playground) {
            addPlaygroundHandles(handles, context, *scene.world.playground);
        }
        return handles;
    }
    const std::set<ItemId> items = movable(context.document.scene(), selected);
    if (context.playback.isPlaying() && anyMovesByItself(context.stage, items)) {
        return handles;
    }
    if (!edits_hull_points) {
        addGroupHandles(handles, context, items);
    }
    if (items.size() == 1) {
        addItemHandles(handles, context, *items.begin(), edits_hull_points);
    }
    return handles;
}

void paintHandle(QPainter& painter, const Theme& theme, const Handle& handle, bool hovered) {
    const QColor ink = handle.look == HandleLook::Velocity ? theme.velocity : theme.accent;
    painter.setPen(QPen{ink, 1.3});
    painter.setBrush(hovered ? ink : theme.base);
    switch (handle.look) {
    case HandleLook::Size:
        painter.drawRoundedRect(QRectF{handle.at - QPointF{3.5, 3.5}, QSizeF{7, 7}}, 1.5, 1.5);
        break;
    case HandleLook::Point:
        painter.drawEllipse(handle.at, 4.5, 4.5);
        break;
    case HandleLook::NewPoint:
        painter.setPen(QPen{theme.base, 1});
        painter.setBrush(ink);
        painter.drawEllipse(handle.at, hovered ? 4.5 : 3, hovered ? 4.5 : 3);
        break;
    default:
        painter.setPen(QPen{withAlpha(ink, 0.6), 1});
        painter.drawEllipse(handle.at, 10, 10);
        icon(iconOf(handle.look), hovered ? theme.base : ink)
            .paint(&painter, QRect{handle.at.toPoint() - QPoint{7, 7}, QSize{14, 14}});
    }
}

QString metresText(std::initializer_list<double> lengths) {
    QStringList numbers;
    for (const double length : lengths) {
        numbers << roundedNumber(tidied(length));
    }
    return withUnit(numbers.join(QStringLiteral(" × ")), QStringLiteral("m"));
}

double travelAlong(const Vec3& direction, const Vec3& from, QPointF pointer, const Camera& camera) {
    const QPointF a_metre = camera.toScreenOffset(direction);
    const double squared = QPointF::dotProduct(a_metre, a_metre);
    return squared > 0 ? QPointF::dotProduct(pointer - camera.toScreen(from), a_metre) / squared : 0;
}

}  // namespace jostle
