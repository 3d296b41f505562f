#include "widgets/canvas/tools/place_tool.hpp"

#include <QKeyEvent>
#include <QPainter>

#include "core/scene/attachments.hpp"
#include "core/scene/body_geometry.hpp"
#include "core/scene/item_names.hpp"
#include "widgets/canvas/items/body_item.hpp"
#include "widgets/canvas/items/marker_items.hpp"
#include "widgets/canvas/scene/landing.hpp"
#include "widgets/canvas/tools/transforms.hpp"
#include "widgets/canvas/view/keys.hpp"
#include "widgets/document/document.hpp"
#include "widgets/document/fragment.hpp"
#include "widgets/document/theme.hpp"

namespace jostle {
namespace {

/// The cosine of the steepest slope that a dropped body is laid flat on.
constexpr double kSteepestSlope = 0.75;

/// A lone upright body is tilted to lie flat on the slope under its middle.
void layOnSlope(Body& body, const CanvasScene& canvas) {
    const Box3 bounds = boundsOf(body);
    const std::optional<RayHit> support = firstSupport(canvas, bounds.center(), Vec3::UnitZ());
    const bool upright = (poseOf(body).axes.col(2) - Vec3::UnitZ()).isZero(1e-9);
    if (support && upright && !body.is_static && liesFlat(body.shape) && support->point.z() < bounds.max().z() &&
        support->normal.z() > kSteepestSlope && support->normal.z() < 1 - 1e-9) {
        body.orientation = (Quat::FromTwoVectors(Vec3::UnitZ(), support->normal) * body.orientation).normalized();
    }
}

}  // namespace

PlaceTool::PlaceTool(const ToolContext& context, Scene fragment, QPointF screen)
    : Tool{context}, preview_{std::make_unique<CanvasScene>()} {
    preview_->setShown(Layer::Floor, false);
    preview_->setShown(Layer::Shadows, false);
    setFragment(std::move(fragment));
    PlaceTool::move({screen, {}});
}

void PlaceTool::setFragment(Scene fragment) {
    UniqueNames names{context().document.scene()};
    fragment_ = {};
    fragment_.world.plane = context().document.scene().world.plane;
    items_ = insertFragment(fragment_, std::move(fragment), Vec3::Zero(), names);

    preview_->show(std::make_shared<const Scene>(fragment_));
    anchor_ = anchorOf(*preview_, items_);
    bounds_ = preview_->boundsOf(items_);
    body_bounds_ = BodyGroup{*preview_, items_}.bounds();
}

std::vector<Vec2> PlaceTool::snapTargets() const {
    const SceneItem* only = preview_->findOnly(items_);
    return only != nullptr && !context().camera.isLevel() ? only->snapTargets(context().canvas) : std::vector<Vec2>{};
}

QString PlaceTool::hint() const {
    if (const SceneItem* only = preview_->findOnly(items_);
        only != nullptr && !only->placingHint(context().canvas).isEmpty()) {
        return only->placingHint(context().canvas);
    }
    return context().camera.isLevel() && !staysInTheAir()
               ? tr("Click or Enter places it. Shift places several, Ctrl leaves it in the air, [ and ] turn it.")
               : tr("Click or Enter places it. Shift places several, the arrow keys move it, [ and ] turn it.");
}

void PlaceTool::press(const Pointer& pointer) {
    move(pointer);
    finish();
}

bool PlaceTool::keyPress(const QKeyEvent& event) {
    const Camera& camera = context().camera;
    if (const std::optional<Vec3> direction = arrowDirection(event, camera)) {
        pointer_.screen += camera.toScreenOffset(*direction * keyStep(event, camera));
    } else if (event.key() == Qt::Key_BracketLeft || event.key() == Qt::Key_BracketRight) {
        turnItems(fragment_, items_, Vec3::Zero(), turningAxis(camera),
                  event.key() == Qt::Key_BracketLeft ? kKeyTurn : -kKeyTurn);
        setFragment(fragment_);
    } else {
        pointer_.modifiers.setFlag(Qt::ShiftModifier, event.modifiers().testFlag(Qt::ShiftModifier));
        return false;
    }
    move({pointer_.screen, {}});
    return true;
}

void PlaceTool::finish() {
    Scene fragment = placed();
    if (const SceneItem* only = preview_->findOnly(items_)) {
        only->complete(fragment, context().canvas);
    }
    addToDocument(context().document, fragment, tr("Add %1"));
    carries_ = carries_ && pointer_.modifiers.testFlag(Qt::ShiftModifier);
    if (carries_) {
        setFragment(fragment_);
        move(pointer_);
    }
}

void PlaceTool::move(const Pointer& pointer) {
    pointer_ = pointer;
    Scene moved = fragment_;
    guides_.clear();
    if (const std::optional<Vec2> target = context().snapping.nearestOf(snapTargets(), pointer)) {
        moveItems(moved, items_, atHeight(*target, 0) - anchor_);
    } else if (!bounds_.isEmpty()) {
        const bool only_bodies = holdsOnlyBodies(moved);
        const bool level = context().camera.isLevel();
        const Vec3 held = level ? Vec3{bounds_.center()} : atHeight(inPlan(bounds_.center()), bounds_.min().z());
        const Vec3 wanted = only_bodies || level ? pointedAt(pointer.screen)
                                                 : context().camera.inDragPlane(pointer.screen, Vec3::Zero());
        Snapped offset = context().snapping.offset(wanted - held, anchor_, body_bounds_, {}, pointer);
        const bool hangs = std::ranges::any_of(moved.joints, [](const Joint& joint) { return !joint.b; });
        offset.value.z() = only_bodies && (level || !hangs) ? offset.value.z() : 0;
        if (only_bodies && context().canvas.scene().world.plane == Plane::Xz) {
            offset.value.y() = -anchor_.y();
        }
        moveItems(moved, items_, tidied(offset.value));
        if (only_bodies && !hangs && !(level && Snapping::isSuspended(pointer))) {
            land(moved);
        }
        guides_ = level ? std::vector<Guide>{} : offset.guides;
    }
    preview_->show(std::make_shared<const Scene>(std::move(moved)));
}

void PlaceTool::paint(QPainter& painter) const {
    const Theme& theme = context().canvas.theme();
    painter.setPen(QPen{theme.success, 2, Qt::DotLine});
    painter.setBrush(withAlpha(theme.success, 0.2));
    for (const Vec2& target : snapTargets()) {
        painter.drawEllipse(context().camera.floorToScreen(target), kMarkerRadius + 2, kMarkerRadius + 2);
    }
    preview_->setCamera(context().camera);
    painter.setOpacity(0.7);
    preview_->renderView(painter);
    painter.setOpacity(1);
    preview_->paintOutlines(painter, items_, std::nullopt, theme.hover);
    paintGuides(painter, context().camera, theme, guides_);
}

Vec3 PlaceTool::pointedAt(QPointF screen) const {
    const Camera& camera = context().camera;
    const Vec3 on_plane = camera.inDragPlane(screen, Vec3::Zero());
    if (!camera.isLevel()) {
        const std::optional<RayHit> support = firstSupport(context().canvas, on_plane, camera.towardsViewer());
        return support ? support->point : on_plane;
    }
    // The pointer does not say how far away. Take the depth of the highest thing that it is over.
    const Primitive* highest = nullptr;
    for (const Primitive& primitive : context().canvas.primitives()) {
        const QRectF box = primitive.screenBounds(camera);
        if (primitive.who.kind == ParticipantKind::Body && box.left() <= screen.x() && screen.x() <= box.right() &&
            box.bottom() > screen.y() && (highest == nullptr || box.top() < highest->screenBounds(camera).top())) {
            highest = &primitive;
        }
    }
    return highest != nullptr ? camera.inViewPlane(screen, highest->middle()) : on_plane;
}

void PlaceTool::land(Scene& fragment) {
    if (items_.size() == 1 && !staysInTheAir()) {
        layOnSlope(fragment.bodies.front(), context().canvas);
    }
    preview_->show(std::make_shared<const Scene>(fragment));
    const BodyGroup bodies{*preview_, items_};
    const double rise = staysInTheAir() ? bodies.riseToSettle(Vec3::Zero(), context().canvas, {})
                                        : bodies.riseToRest(Vec3::Zero(), context().canvas, {});
    moveItems(fragment, items_, {0, 0, rise});
}

bool PlaceTool::staysInTheAir() const {
    return context().camera.isLevel() && context().canvas.scene().world.plane == Plane::Xz;
}

void addToDocument(Document& document, const Scene& fragment, const QString& edit_name) {
    std::set<ItemId> added;
    document.edit(edit_name.arg(describeItems(fragment, idsOf(fragment))),
                  [&](Scene& scene) { added = insertFragment(scene, fragment); });
    document.selection().selectItems(std::move(added));
}

}  // namespace jostle
