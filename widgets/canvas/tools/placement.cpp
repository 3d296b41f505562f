#include "widgets/canvas/tools/placement.hpp"

#include "core/network/network.hpp"
#include "core/scene/body_geometry.hpp"
#include "core/scene/item_names.hpp"
#include "widgets/canvas/stage/extents.hpp"
#include "widgets/canvas/stage/landing.hpp"
#include "widgets/canvas/tools/transforms.hpp"
#include "widgets/canvas/view/camera.hpp"
#include "widgets/canvas/view/round_numbers.hpp"
#include "widgets/document/document.hpp"
#include "widgets/document/fragment.hpp"

namespace jostle {
namespace {

/// The cosine of the steepest slope that a dropped body is laid flat on.
constexpr double kSteepestSlope = 0.75;

/// With the names that it will get, and so with the colours.
Scene named(Scene fragment, const Scene& scene) {
    Scene renamed;
    UniqueNames names{scene};
    insertFragment(renamed, std::move(fragment), Vec3::Zero(), names);
    return renamed;
}

/// A lone upright box or hull is tilted to lie flat on the slope under its middle.
void layOnSlope(Body& body, const Stage& stage) {
    const Box3 bounds = boundsOf(body);
    const std::optional<RayHit> support = firstSupport(stage, bounds.center(), Vec3::UnitZ());
    const bool upright = (poseOf(body).axes.col(2) - Vec3::UnitZ()).isZero(1e-9);
    if (support && upright && !body.is_static && !std::holds_alternative<SphereShape>(body.shape) &&
        support->point.z() < bounds.max().z() && support->normal.z() > kSteepestSlope &&
        support->normal.z() < 1 - 1e-9) {
        body.orientation = (Quat::FromTwoVectors(Vec3::UnitZ(), support->normal) * body.orientation).normalized();
    }
}

}  // namespace

Placement::Placement(const ToolContext& context, Scene fragment)
    : context_{context}, fragment_{named(std::move(fragment), context.document.scene())} {}

std::vector<Vec2> Placement::berths() const {
    const Scene& fragment = fragment_.scene();
    if (fragment.ids_used != 1 || context_.camera.isLevel()) {
        return {};
    }
    if (!fragment.lights.empty()) {
        std::vector<Vec2> free = context_.snapping.junctions();
        const Network& network = *context_.stage.network();
        for (const Signal& signal : network.signal_plans) {
            for (const auto node : signal.nodes) {
                std::erase(free, tidied(network.nodes[node].position));
            }
        }
        return free;
    }
    return fragment.sources.empty() ? std::vector<Vec2>{} : context_.snapping.roadEntries();
}

Placement::Result Placement::at(const Pointer& pointer) const {
    Result result{fragment_.scene(), {}};
    const std::set<ItemId> items = idsOf(result.fragment);
    const Vec3 anchor = anchorOf(fragment_, items);
    if (const std::optional<Vec2> berth = context_.snapping.nearestOf(berths(), pointer)) {
        moveItems(result.fragment, items, atHeight(*berth, 0) - anchor);
        return result;
    }
    const Box3 bounds = boundsOf(fragment_, items);
    if (bounds.isEmpty()) {
        return result;
    }
    const bool only_bodies = result.fragment.bodies.size() == items.size();
    const bool level = context_.camera.isLevel();
    const Vec3 held = level ? Vec3{bounds.center()} : atHeight(inPlan(bounds.center()), bounds.min().z());
    const Vec3 target =
        only_bodies || level ? pointedAt(pointer.screen) : context_.camera.inDragPlane(pointer.screen, Vec3::Zero());
    Snapped offset = context_.snapping.offset(target - held, anchor, Load{fragment_, items}.bounds(), {}, pointer);
    offset.value.z() = only_bodies ? offset.value.z() : 0;
    moveItems(result.fragment, items, tidied(offset.value));
    if (only_bodies && !(level && Snapping::isSuspended(pointer))) {
        land(result.fragment);
    }
    result.guides = level ? std::vector<Guide>{} : offset.guides;
    return result;
}

Vec3 Placement::pointedAt(QPointF screen) const {
    const Camera& camera = context_.camera;
    const Vec3 on_plane = camera.inDragPlane(screen, Vec3::Zero());
    if (!camera.isLevel()) {
        const std::optional<RayHit> support = firstSupport(context_.stage, on_plane, camera.towardsViewer());
        return support ? support->point : on_plane;
    }
    // The pointer does not say how far away. Take the depth of the highest thing that it is over.
    const Figure* highest = nullptr;
    for (const Figure& figure : context_.stage.figures()) {
        const QRectF box = figure.screenBounds(camera);
        if (figure.who.kind == ParticipantKind::Body && box.left() <= screen.x() && screen.x() <= box.right() &&
            box.bottom() > screen.y() && (highest == nullptr || box.top() < highest->screenBounds(camera).top())) {
            highest = &figure;
        }
    }
    return highest != nullptr ? camera.inViewPlane(screen, highest->middle()) : on_plane;
}

void Placement::land(Scene& fragment) const {
    const std::set<ItemId> items = idsOf(fragment);
    if (items.size() == 1) {
        layOnSlope(fragment.bodies.front(), context_.stage);
    }
    const Load load{Stage{fragment}, items};
    moveItems(fragment, items, {0, 0, load.riseToRest(Vec3::Zero(), context_.stage, {})});
}

void Placement::turn(double angle) {
    Scene turned = fragment_.scene();
    turnItems(turned, idsOf(turned), Vec3::Zero(), turningAxis(context_.camera), angle);
    fragment_ = Stage{std::move(turned)};
}

void Placement::rename() {
    fragment_ = Stage{named(fragment_.scene(), context_.document.scene())};
}

void addToDocument(Document& document, const Scene& fragment, const QString& edit_name) {
    std::set<ItemId> added;
    document.edit(edit_name.arg(describeItems(fragment, idsOf(fragment))),
                  [&](Scene& scene) { added = insertFragment(scene, fragment); });
    document.selection().selectItems(std::move(added));
}

}  // namespace jostle
