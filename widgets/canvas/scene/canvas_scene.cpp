#include "widgets/canvas/scene/canvas_scene.hpp"

#include <QGraphicsSceneEvent>
#include <QGuiApplication>
#include <QPainter>
#include <QPalette>
#include <QToolTip>

#include "core/scene/road_network.hpp"
#include "widgets/canvas/items/item_classes.hpp"
#include "widgets/canvas/items/vehicles_item.hpp"
#include "widgets/canvas/paint/ground.hpp"
#include "widgets/canvas/paint/solid_painter.hpp"
#include "widgets/canvas/paint/strokes.hpp"
#include "widgets/document/theme.hpp"
#include "widgets/document/words.hpp"

namespace jostle {

/// Paints neighbours in the depth order that have no item to themselves: dots, vehicles, and the further parts of a
/// wall.
class BatchItem : public CanvasItem {
public:
    explicit BatchItem(CanvasScene& canvas) : CanvasItem{canvas, ZOrder::Solids} {}

    void setRanks(std::size_t first, std::size_t end) {
        primitives_ = std::span{canvas().depthOrder().primitives}.subspan(first, end - first);
        stack(ZOrder::Solids, first);
        setScreenBounds(camera().viewport());
        setVisible(first < end);
    }

private:
    void draw(QPainter& painter, const PaintContext& context) const override {
        for (const VisiblePrimitive& visible : primitives_) {
            // Ten thousand dots should not each fetch their item from memory.
            const bool is_plain = visible.is_dot && visible.kind != ParticipantKind::Vehicle;
            is_plain ? paintSolid(painter, context, visible) : visible.item->paintPrimitive(painter, context, visible);
        }
    }

    std::span<const VisiblePrimitive> primitives_;
};

std::set<ItemId> idsOf(const Scene& scene) {
    std::set<ItemId> ids;
    forEachItem(scene, [&](const Item& item) { ids.insert(ids.end(), item.id); });
    return ids;
}

CanvasScene::CanvasScene(Scene scene) {
    // Nearly all items move with each frame, so an index would only be rebuilt.
    setItemIndexMethod(NoIndex);
    setCamera(camera_);
    for (const Layer layer : {Layer::Skeletons, Layer::Names, Layer::Forces, Layer::Motion, Layer::Trails}) {
        setShown(layer, false);
    }
    addOverlay(std::make_unique<OverlayItem>(*this, ZOrder::Shadows, paintShadows));
    items_[ItemId::None] = std::make_unique<VehiclesItem>(*this);
    show(std::make_shared<const Scene>(std::move(scene)));
}

CanvasScene::~CanvasScene() {
    // A selected item that is deleted would call into what is already gone.
    blockSignals(true);
}

void CanvasScene::show(std::shared_ptr<const Scene> scene, SharedFrame frame) {
    const std::shared_ptr<const Scene> last = std::exchange(scene_, std::move(scene));
    const SharedFrame last_frame = std::exchange(frame_, std::move(frame));
    if (scene_ != last && (!last || !haveSameNetwork(*scene_, *last))) {
        network_ = std::make_shared<const Network>(networkOf(*scene_));
    }
    requestLayout();
    if (scene_ != last || !last_frame || !frame_ || last_frame->scene != frame_->scene) {
        matchItems();
    }
    forEachItemClass(*scene_, [this]<class Class>(const auto& /*list*/) { Class::takeFrame(*this); });
    VehiclesItem::takeFrame(*this);
}

auto CanvasScene::byName() const -> const std::tuple<ByName<Body>, ByName<Joint>>& {
    if (!by_name_) {
        auto& [bodies, joints] = by_name_.emplace();
        for (const Body& body : scene_->bodies) {
            bodies.emplace(body.name, &body);
        }
        for (const Joint& joint : scene_->joints) {
            joints.emplace(joint.name, &joint);
        }
    }
    return *by_name_;
}

void CanvasScene::matchItems() {
    const QSignalBlocker keeps_selection{this};
    auto unmatched = std::exchange(items_, {});
    items_.reserve(unmatched.size());
    in_order_.clear();
    by_class_.clear();
    solids_.clear();
    by_name_.reset();
    const auto keep = [this]<class Class>(ItemId id, Class& item, std::unique_ptr<SceneItem>& owner) {
        item.setVisible(shows(item.layer()));
        items_.emplace(id, std::move(owner));
        in_order_.push_back(&item);
        by_class_[typeid(Class)].push_back(&item);
        if constexpr (std::derived_from<Class, SolidItem>) {
            solids_.push_back(&item);
        }
    };
    forEachItemClass(*scene_, [&]<class Class>(const auto& list) {
        by_class_[typeid(Class)].reserve(list.size());
        for (const auto& description : list) {
            if (description.hidden || description.id == ItemId::None || items_.contains(description.id)) {
                continue;
            }
            std::unique_ptr<SceneItem>& owner = unmatched[description.id];
            if (dynamic_cast<Class*>(owner.get()) == nullptr) {
                owner = std::make_unique<Class>(*this);
            }
            auto& item = static_cast<Class&>(*owner);
            item.setItem(description, &description - list.data());
            if (item.setDescription(description)) {
                keep(description.id, item, owner);
            }
        }
    });
    keep(ItemId::None, static_cast<VehiclesItem&>(*unmatched[ItemId::None]), unmatched[ItemId::None]);
    if (frame_) {
        forEachItemClass(*frame_->scene, [this]<class Class>(const auto& list) {
            for (const auto& running : list) {
                if (auto* item = find<Class>(running.id)) {
                    item->setRunning(running);
                }
            }
        });
    }
}

void CanvasScene::setCamera(const Camera& camera) {
    // Pixels. The items' bounds are cut off here, since Qt rounds them to integers.
    constexpr double kReach = 1e7;
    camera_ = camera;
    setSceneRect(camera.screenToScene(grown(camera.viewport(), kReach)));
    requestLayout();
}

void CanvasScene::setShown(Layer layer, bool shown) {
    const QSignalBlocker keeps_selection{this};
    hidden_layers_[static_cast<std::size_t>(layer)] = !shown;
    hovered_ = {};
    requestLayout();
    for (SceneItem* item : in_order_) {
        item->setVisible(shows(item->layer()));
    }
}

void CanvasScene::setQuality(Quality quality) {
    if (std::exchange(quality_, quality) != quality) {
        requestLayout();
    }
}

const Primitive* CanvasScene::primitiveOf(const Participant& part) const {
    const auto* item = find<SolidItem>(part.kind == ParticipantKind::Vehicle ? ItemId::None : part.item);
    const std::span<const Primitive> own = item != nullptr ? item->primitives() : std::span<const Primitive>{};
    return findBy(own, part, &Primitive::who);
}

Box3 CanvasScene::boundsOf(const std::set<ItemId>& ids) const {
    Box3 box;
    for (const ItemId id : ids) {
        if (const SceneItem* item = find(id)) {
            box.extend(item->bounds());
        }
    }
    return box;
}

Hits CanvasScene::hitsAt(QPointF screen) {
    layOut();
    Hits hits;
    for (const QGraphicsItem* item : items(camera_.screenToScene(screen))) {
        static_cast<const CanvasItem*>(item)->addHits(hits, screen);
    }
    // A wall may be both before and behind a box, so the depth at this very point decides.
    std::ranges::stable_sort(hits.picks, std::greater{},
                             [](const Pick& pick) { return std::pair{pick.direct, pick.depth}; });
    return hits;
}

void CanvasScene::setSelection(const std::set<ItemId>& ids, const std::optional<Participant>& part) {
    const QSignalBlocker quiet{this};
    selected_part_ = part;
    requestLayout();
    for (SceneItem* item : in_order_) {
        item->setSelected(ids.contains(item->id()));
    }
}

void CanvasScene::selectArea(const QRectF& screen, const std::set<ItemId>& kept) {
    // The shapes have the tolerance around them, which a rubber band does not need.
    const double x = std::min(kPickTolerance, screen.width() / 2.1);
    const double y = std::min(kPickTolerance, screen.height() / 2.1);
    QPainterPath area;
    area.addRect(camera_.screenToScene(screen.adjusted(x, y, -x, -y)));
    layOut();
    QSignalBlocker until_complete{this};
    setSelectionArea(area);
    for (const ItemId id : kept) {
        if (SceneItem* item = find(id)) {
            item->setSelected(true);
        }
    }
    until_complete.unblock();
    emit selectionChanged();
}

void CanvasScene::requestLayout() {
    theme_ = &themeOf(QGuiApplication::palette());
    // Ahead of the painting and under a pending update, where moving an item asks for no second picture.
    if (!std::exchange(needs_layout_, true) && !views().isEmpty()) {
        QMetaObject::invokeMethod(this, &CanvasScene::layOut, Qt::QueuedConnection);
    }
    update();
}

void CanvasScene::layOut() {
    if (!std::exchange(needs_layout_, false)) {
        return;
    }
    stackSolids();
    for (SceneItem* item : in_order_) {
        item->layOut();
    }
    for (const std::unique_ptr<CanvasItem>& overlay : overlays_) {
        overlay->layOut();
    }
}

void CanvasScene::stackSolids() {
    std::vector<VisiblePrimitive> visible;
    visible.reserve(depth_order_.primitives.size());
    for (SolidItem* item : solids_) {
        if (shows(item->layer())) {
            item->layOutPrimitives(visible);
        }
    }
    depth_order_ = backToFront(std::move(visible), camera_, quality_ == Quality::Export);

    std::size_t batches = 0;
    const auto add_batch = [&](std::size_t first, std::size_t end) {
        if (first < end) {
            if (batches == batches_.size()) {
                batches_.push_back(std::make_unique<BatchItem>(*this));
            }
            batches_[batches++]->setRanks(first, end);
        }
    };
    std::size_t end = depth_order_.primitives.size();
    for (std::size_t rank = end; rank-- > 0;) {
        if (const VisiblePrimitive& one = depth_order_.primitives[rank]; !one.is_dot && one.item->claim(one, rank)) {
            add_batch(rank + 1, std::exchange(end, rank));
        }
    }
    add_batch(0, end);
    // The spare ones stay, since Qt renumbers and sorts all items when one is added after a removal.
    for (const std::unique_ptr<BatchItem>& spare : batches_ | std::views::drop(batches)) {
        spare->setRanks(0, 0);
    }
}

void CanvasScene::renderView(QPainter& painter) {
    layOut();
    for (QGraphicsItem* item : items()) {
        item->setOpacity(painter.opacity());
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(font());
    render(&painter, camera_.viewport(), camera_.screenToScene(camera_.viewport()), Qt::IgnoreAspectRatio);
}

void CanvasScene::paintOutlines(QPainter& painter, const std::set<ItemId>& ids, const std::optional<Participant>& part,
                                const QColor& colour) const {
    const bool quick = ids.size() > kManyMarks;
    setInk(painter, roundPen(colour, quick ? 0 : 2), Qt::NoBrush);
    for (const ItemId id : ids) {
        if (const SceneItem* item = find(id)) {
            item->paintOutline(painter, quick);
        }
    }
    if (const Primitive* primitive = part ? primitiveOf(*part) : nullptr) {
        paintSilhouette(painter, *primitive, camera_);
    }
}

void CanvasScene::drawBackground(QPainter* painter, const QRectF& /*exposed*/) {
    const Camera seen = camera_.withTransform(painter->worldTransform());
    const PaintContext context{seen, *this, theme()};
    painter->save();
    painter->setWorldTransform({});
    painter->setRenderHint(QPainter::Antialiasing);
    if (shows(Layer::Floor)) {
        paintGround(*painter, context);
    }
    for (const PictureItem* picture : itemsOf<PictureItem>()) {
        picture->paintOnFloor(*painter, context);
    }
    if (shows(Layer::Roads)) {
        RoadItem::paintNetwork(*painter, context);
    }
    painter->restore();
}

void CanvasScene::mouseMoveEvent(QGraphicsSceneMouseEvent* event) {
    // The hovered item may have been deleted, which it does not hear of.
    hovered_ = {};
    if (event->buttons() == Qt::NoButton) {
        layOut();
    }
    QGraphicsScene::mouseMoveEvent(event);
}

void CanvasScene::helpEvent(QGraphicsSceneHelpEvent* event) {
    // Made on demand, since they would change with each frame.
    const Hits hits = hitsAt(camera_.transform().map(event->scenePos()));
    QString words = hits.problem;
    if (words.isEmpty() && !hits.picks.empty() && !hits.handle && !hits.contact) {
        const SceneItem& item = *find(hits.picks.front().item);
        words = (item.name() + '\n' + item.summary(hits.picks.front())).trimmed();
    }
    QToolTip::showText(event->screenPos(), plainToolTip(words), event->widget());
    event->setAccepted(!words.isEmpty());
}

}  // namespace jostle
