#include "widgets/canvas/items/creature_item.hpp"

#include <QPainter>

#include "widgets/canvas/view/round_numbers.hpp"
#include "widgets/document/numbers.hpp"
#include "widgets/document/theme.hpp"

namespace jostle {

bool CreatureItem::setDescription(const Creature& creature) {
    if (const Creature* last = std::exchange(pose_.authored, &creature); last == nullptr || *last != creature) {
        pose_.plan = expanded(creature);
        pose_.anatomy = anatomyOf(pose_.plan);
    }
    pose_.nodes.clear();
    for (const Node& node : pose_.plan.nodes) {
        pose_.nodes.push_back({creature.id, static_cast<std::uint32_t>(pose_.nodes.size()), node.type, node.position,
                               node.velocity, node.radius, node.mass});
    }
    follows_frame_ = false;
    return !pose_.nodes.empty();
}

void CreatureItem::setRunning(const Creature& running) {
    const Creature& shown = *pose_.authored;
    follows_frame_ = shown.preset == running.preset && shown.position == running.position &&
                     shown.heading == running.heading && shown.scale == running.scale &&
                     std::ranges::equal(shown.nodes, running.nodes, {}, &Node::position, &Node::position);
}

void CreatureItem::takeFrame(CanvasScene& canvas) {
    for (const NodeState& state :
         canvas.frame() != nullptr ? std::span{canvas.frame()->nodes} : std::span<const NodeState>{}) {
        auto* item = canvas.find<CreatureItem>(state.creature);
        if (item != nullptr && item->follows_frame_ && state.index < item->pose_.nodes.size()) {
            item->pose_.nodes[state.index] = state;
        }
    }
    for (CreatureItem* item : canvas.itemsOf<CreatureItem>()) {
        item->ownPrimitives().clear();
        for (const NodeState& node : item->pose_.nodes) {
            item->ownPrimitives().emplace_back(Participant::node(node.creature, node.index), SphereShape{node.radius},
                                               Pose{atHeight(node.position, node.radius)});
        }
    }
}

void CreatureItem::turn(Creature& creature, const Rotation& rotation) {
    if (rotation.isUpright()) {
        moveCreature(creature, rotation.turn.angle(), rotation(Vec2{0, 0}));
    }
}

void CreatureItem::layOutPrimitives(std::vector<VisiblePrimitive>& visible) {
    if (camera().isLevel()) {
        SolidItem::layOutPrimitives(visible);
    }
}

void CreatureItem::layOut() {
    if (camera().isLevel()) {
        SolidItem::layOut();
        return;
    }
    constexpr double kFinReach = 4;  // In radii.
    const double widest = std::ranges::max(
        pose_.plan.nodes | std::views::transform([](const Node& node) { return node.radius * node.fin_size; }));
    const QRectF box = screenBounds();
    // A tail fin is as long as a few links.
    const double reach = kFinReach * widest * camera().scale() + std::max(box.width(), box.height()) / 4;
    setScreenBounds(grown(box, reach + kPickTolerance));
    stack(ZOrder::Creatures, index());
    setHasContents(true);
}

void CreatureItem::draw(QPainter& painter, const PaintContext& context) const {
    context.camera.isLevel() ? SolidItem::draw(painter, context) : paintCreature(painter, context, pose_);
}

QColor CreatureItem::colourOf(const Primitive& /*primitive*/, const Theme& theme) const {
    return pose_.plan.colour ? toQColor(*pose_.plan.colour) : theme.bodyColour(0);
}

QString CreatureItem::summary(const Pick& pick) const {
    return Tool::tr("node %1").arg(QString::fromStdString(pose_.plan.nodes[pick.part->part].name));
}

Handle CreatureItem::scaleHandle(const ToolContext& context) const {
    const QPointF at = camera().screenBounds(bounds()).bottomLeft() + QPointF{-5, 5};
    const Vec3 head = atHeight(anchor(), 0);
    const double reach = lengthOf(at - camera().toScreen(head));
    const auto drag = [=, id = id(), was = pose_.authored->scale](Scene& scene, const Pointer& pointer) {
        const double wanted = was * lengthOf(pointer.screen - context.camera.toScreen(head)) / reach;
        const double scale = std::max(roundedTo(wanted, 0.05), 0.05);
        scene.find<Creature>(id)->scale = scale;
        return Feedback{QStringLiteral("× ") + roundedNumber(scale)};
    };
    return {HandleStyle::Size, at, Tool::tr("Drag to resize."), Tool::tr("Resize %1").arg(name()), drag};
}

void CreatureItem::addHandles(Handles& handles, const ToolContext& context) const {
    if (camera().isLevel()) {
        return;
    }
    if (pose_.authored->preset) {
        handles.push_back(scaleHandle(context));
        return;
    }
    // A run has bent it out of the shape that is edited here.
    for (std::size_t node = 0; !canvas().isPastStart() && node < pose_.nodes.size(); ++node) {
        const auto drag = [=, id = id()](Scene& scene, const Pointer& pointer) {
            Vec2& position = scene.find<Creature>(id)->nodes[node].position;
            position = context.snapping.onFloor(pointer).value_or(position);
            return Feedback{};
        };
        handles.push_back({HandleStyle::Point, camera().floorToScreen(pose_.plan.nodes[node].position),
                           Tool::tr("Drag to move this node. Ctrl: no snapping."), Tool::tr("Reshape %1").arg(name()),
                           drag});
    }
}

void CreatureItem::paintOutline(QPainter& painter, bool /*quick*/) const {
    const QRectF frame = grown(screenBounds(), 5);
    const double arm = std::min({10.0, frame.width() / 3, frame.height() / 3});
    for (const QPointF corner : {frame.topLeft(), frame.topRight(), frame.bottomLeft(), frame.bottomRight()}) {
        const QPointF inward = frame.center() - corner;
        painter.drawPolyline(QPolygonF{corner + QPointF{std::copysign(arm, inward.x()), 0}, corner,
                                       corner + QPointF{0, std::copysign(arm, inward.y())}});
    }
}

void CreatureItem::paintAnnotations(QPainter& painter, const PaintContext& context) const {
    if (!isVisible() || context.camera.isLevel()) {
        return;
    }
    if (isSelected() || (canvas().shows(Layer::Skeletons) && screenBounds().intersects(camera().viewport()))) {
        paintSkeleton(painter, context, pose_, isSelected());
    }
    if (isSelected() && canvas().frame() != nullptr) {
        paintSteering(painter, context, pose_);
    }
}

std::function<void(Item&)> CreatureItem::currentPose() const {
    return [first_node = anchor()](Item& item) {
        if (auto& creature = static_cast<Creature&>(item); creature.preset || !creature.nodes.empty()) {
            moveCreature(creature, 0, first_node - (creature.preset ? creature.position : creature.nodes[0].position));
        }
    };
}

const CreaturePose* creaturePose(const CanvasScene& canvas, ItemId id) {
    const auto* item = canvas.find<CreatureItem>(id);
    return item != nullptr ? &item->pose() : nullptr;
}

}  // namespace jostle
