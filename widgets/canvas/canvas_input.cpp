// How a CanvasView shares out the mouse, the keys and drags among the camera, the tools and the run.

#include <QKeyEvent>
#include <QMimeData>
#include <QMouseEvent>

#include "widgets/canvas/canvas_parts.hpp"
#include "widgets/canvas/items/creature_item.hpp"
#include "widgets/canvas/paint/legends.hpp"
#include "widgets/canvas/tools/select/select_tool.hpp"
#include "widgets/canvas/view/keys.hpp"
#include "widgets/canvas/view/round_numbers.hpp"
#include "widgets/document/document.hpp"
#include "widgets/document/fragment.hpp"
#include "widgets/document/numbers.hpp"
#include "widgets/document/playback.hpp"

namespace jostle {
namespace {

constexpr double kZoomANotch = 1.2;
constexpr std::chrono::milliseconds kEdgeScrollInterval{30};

QString coordinatesAt(QPointF screen, const Camera& camera) {
    const Vec3 point = camera.inDragPlane(screen, Vec3::Zero());
    const int decimals = std::max(0, static_cast<int>(std::ceil(std::log10(camera.scale()))));
    const auto text = [&](int axis) {
        const double value = roundedTo(point[axis], std::pow(10.0, -decimals));
        return QStringLiteral("%1 %2").arg(QChar{'x' + axis}, withUnit(fixedNumber(value, decimals), "m"));
    };
    const int across = camera.isLevel() && nearestAxis(camera.right()).x() == 0 ? 1 : 0;
    return text(across) + QStringLiteral("   ") + text(camera.isLevel() ? 2 : 1);
}

bool followsPointer(const CanvasScene& canvas) {
    return std::ranges::any_of(canvas.itemsOf<CreatureItem>(), [](const CreatureItem* creature) {
        return std::ranges::any_of(creature->pose().plan.nodes, [](const Node& node) {
            return node.type == NodeType::Anchor && node.motion.mode == MotionMode::Follow && !node.motion.target;
        });
    });
}

bool isToolKey(int key) {
    return key == Qt::Key_Escape || key == Qt::Key_Backspace || key == Qt::Key_Delete || key == Qt::Key_BracketLeft ||
           key == Qt::Key_BracketRight || key == Qt::Key_Return || key == Qt::Key_Enter;
}

}  // namespace

void CanvasView::Parts::pressTool(void (Tool::*handler)(const Pointer&)) {
    edge_scroll.start(kEdgeScrollInterval);
    toolbox.send(handler, *pointer);
}

void CanvasView::Parts::releaseTool() {
    edge_scroll.stop();
    toolbox.send(&Tool::release, *pointer);
}

void CanvasView::Parts::scrollAtEdge() {
    if (!pointer || !toolbox.current().isBusy()) {
        return;
    }
    const QRectF view = navigator.camera().viewport();
    const auto pull = [](double place, double end) {
        return std::clamp((std::clamp(place, 0.0, end) - place) / 4, -20.0, 20.0);
    };
    if (!view.contains(pointer->screen)) {
        navigator.pan({pull(pointer->screen.x(), view.width()), pull(pointer->screen.y(), view.height())});
    }
}

bool CanvasView::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        // A tool that is halfway through something gets its keys before any menu does.
        const auto& key = static_cast<const QKeyEvent&>(*event);
        const bool wanted = (parts_->toolbox.current().isBusy() && isToolKey(key.key())) ||
                            (arrowDirection(key, camera()) && !key.modifiers().testFlag(Qt::AltModifier));
        event->setAccepted(wanted);
        return wanted;
    }
    return QGraphicsView::event(event);
}

bool CanvasView::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::NativeGesture) {
        const auto& gesture = static_cast<const QNativeGestureEvent&>(*event);
        if (gesture.gestureType() == Qt::ZoomNativeGesture) {
            parts_->navigator.zoomAt(gesture.position(), 1 + gesture.value());
            return true;
        }
    }
    if (event->type() == QEvent::Leave && parts_) {
        losePointer();
    }
    return QGraphicsView::viewportEvent(event);
}

void CanvasView::trackPointer(const QSinglePointEvent& event) {
    parts_->pointer = Pointer{event.position(), event.modifiers()};
    parts_->commands.setPointer(event.position());
}

void CanvasView::resendPointer() {
    if (!parts_->pointer) {
        return;
    }
    const Pointer pointer = *parts_->pointer;
    parts_->toolbox.send(&Tool::move, pointer);
    emit coordinatesChanged(coordinatesAt(pointer.screen, camera()));
    const std::optional<Vec2> on_floor = camera().inPlanAt(pointer.screen);
    if (on_floor && parts_->playback.isPlaying() && followsPointer(parts_->scene)) {
        parts_->playback.intervene(MovePointer{*on_floor});
    }
}

void CanvasView::hover(QMouseEvent* event) {
    QGraphicsView::mouseMoveEvent(event);
    showToolState();
}

void CanvasView::losePointer() {
    parts_->scene.setHovered({});
    parts_->pointer.reset();
    parts_->commands.setPointer(std::nullopt);
    parts_->toolbox.send(&Tool::leave);
    emit coordinatesChanged({});
}

void CanvasView::mousePressEvent(QMouseEvent* event) {
    trackPointer(*event);
    const bool on_gizmo = gizmoBox(camera()).contains(event->position()) && !parts_->toolbox.current().isBusy();
    const bool closes_note =
        parts_->scene.shows(Layer::Note) &&
        noteCloseBox(parts_->scene.scene(), camera(), parts_->scene.font()).contains(event->position());
    if (closes_note) {
        parts_->noteAction().setChecked(false);
    } else if (event->button() == Qt::LeftButton && !on_gizmo) {
        parts_->pressTool(&Tool::press);
    } else {
        const bool turns = on_gizmo || event->modifiers().testFlag(Qt::ShiftModifier);
        parts_->camera_drag = Parts::CameraDrag{event->button(), turns, event->position()};
    }
}

void CanvasView::mouseMoveEvent(QMouseEvent* event) {
    trackPointer(*event);
    // A dialog that came up in the middle of a drag has swallowed the release.
    if (event->buttons() == Qt::NoButton) {
        parts_->camera_drag.reset();
        if (parts_->edge_scroll.isActive()) {
            parts_->releaseTool();
        }
    }
    if (std::optional<Parts::CameraDrag>& camera_drag = parts_->camera_drag) {
        const QPointF travel = event->position() - camera_drag->last;
        camera_drag->moved = camera_drag->moved || lengthOf(travel) > kDragDistance;
        if (camera_drag->moved) {
            camera_drag->last = event->position();
            hover(event);
            camera_drag->turns ? parts_->navigator.turn(travel) : parts_->navigator.pan(travel);
            return;
        }
    }
    resendPointer();
    hover(event);
}

void CanvasView::mouseReleaseEvent(QMouseEvent* event) {
    trackPointer(*event);
    Toolbox& toolbox = parts_->toolbox;
    if (!parts_->camera_drag || parts_->camera_drag->button != event->button()) {
        if (event->button() == Qt::LeftButton) {
            parts_->releaseTool();
            hover(event);
        }
        return;
    }
    const bool right_click = !parts_->camera_drag->moved && event->button() == Qt::RightButton;
    parts_->camera_drag.reset();
    hover(event);
    if (!right_click) {
        return;
    }
    if (toolbox.isPlacing() || event->buttons().testFlag(Qt::LeftButton)) {
        toolbox.abort();
    } else if (toolbox.current().isBusy()) {
        toolbox.send(&Tool::finish);
    } else {
        toolbox.selectTool().selectForMenu(event->position());
        openMenu(event->pos());
    }
}

void CanvasView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || gizmoBox(camera()).contains(event->position())) {
        mousePressEvent(event);
        return;
    }
    trackPointer(*event);
    parts_->pressTool(&Tool::doubleClick);
}

void CanvasView::wheelEvent(QWheelEvent* event) {
    trackPointer(*event);
    const double notches = event->angleDelta().y() / double{QWheelEvent::DefaultDeltasPerStep};
    parts_->navigator.zoomAt(event->position(), std::pow(kZoomANotch, notches));
}

void CanvasView::keyPressEvent(QKeyEvent* event) {
    event->setAccepted(parts_->toolbox.keyPress(*event) || handleCanvasKey(*event));
}

bool CanvasView::handleCanvasKey(const QKeyEvent& event) {
    const bool spawns = parts_->playback.isPlaying() && !parts_->document.scene().roads.empty();
    if (spawns && event.key() == Qt::Key_R) {
        parts_->playback.intervene(SpawnVehicle{});
        return true;
    }
    const std::optional<Vec3> direction = arrowDirection(event, camera());
    if (!direction) {
        return false;
    }
    if (spawns && direction->z() == 0) {
        parts_->playback.intervene(SpawnVehicle{inPlan(*direction)});
    } else if (parts_->document.selection().items().empty() || parts_->toolbox.current().isBusy()) {
        parts_->navigator.pan(-4 * camera().toScreenOffset(*direction * keyStep(event, camera())));
    } else {
        parts_->commands.nudge(*direction * keyStep(event, camera()));
    }
    return true;
}

void CanvasView::contextMenuEvent(QContextMenuEvent* event) {
    // The right button also pans, so its menu waits for the release.
    if (event->reason() != QContextMenuEvent::Mouse) {
        openMenu(viewport()->rect().center());
    }
}

void CanvasView::dragEnterEvent(QDragEnterEvent* event) {
    const QMimeData& dragged = *event->mimeData();
    const std::optional<Scene> fragment =
        dragged.hasFormat(QLatin1String{kFragmentMimeType}) ? fragmentFrom(dragged) : std::nullopt;
    if (fragment) {
        carry(*fragment, event->position());
    }
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(fragment || !localFiles(dragged).isEmpty());
}

void CanvasView::dragMoveEvent(QDragMoveEvent* event) {
    parts_->pointer = Pointer{event->position(), event->modifiers()};
    resendPointer();
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void CanvasView::dragLeaveEvent(QDragLeaveEvent* /*event*/) {
    parts_->toolbox.abort();
    losePointer();
}

void CanvasView::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    if (const QStringList paths = localFiles(*event->mimeData()); !paths.isEmpty()) {
        // Later, or the program that the file came from would hang for as long as we ask about unsaved changes.
        QMetaObject::invokeMethod(this, [this, paths] { emit filesDropped(paths); }, Qt::QueuedConnection);
    } else if (parts_->toolbox.isPlacing()) {
        const Pointer pointer{event->position(), event->modifiers() & ~Qt::ShiftModifier};
        parts_->toolbox.send(&Tool::press, pointer);
        parts_->toolbox.send(&Tool::release, pointer);
        setFocus();
    }
}

}  // namespace jostle
