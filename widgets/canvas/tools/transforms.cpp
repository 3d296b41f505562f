#include "widgets/canvas/tools/transforms.hpp"

#include "core/scene/attachments.hpp"
#include "core/scene/body_geometry.hpp"
#include "core/scene/road_network.hpp"
#include "widgets/canvas/items/item_classes.hpp"
#include "widgets/document/fragment.hpp"

namespace jostle {
namespace {

std::set<std::uint32_t> roadsAt(const RoadNode& node, const Network& network) {
    std::set<std::uint32_t> roads;
    for (const Arm& arm : node.arms) {
        roads.insert(network.stretches[arm.stretch].road);
    }
    return roads;
}

}  // namespace

ItemEdit::ItemEdit(const CanvasScene& canvas, const std::set<ItemId>& items) {
    for (const ItemId id : canvas.isPastStart() ? withJoinedBodies(canvas.scene(), items) : std::set<ItemId>{}) {
        if (const SceneItem* item = canvas.find(id); item != nullptr && item->isDynamic()) {
            current_poses_.emplace(id, item->currentPose());
        }
    }

    const Network& network = *canvas.network();
    for (const Light& light : canvas.scene().lights) {
        const auto node = light.junctions.empty() && !light.locked ? nodeAt(network, light.position) : kNoId;
        std::set<std::uint32_t> arms =
            node != kNoId ? roadsAt(network.nodes[node], network) : std::set<std::uint32_t>{};
        if (std::ranges::any_of(arms,
                                [&](std::uint32_t road) { return items.contains(canvas.scene().roads[road].id); })) {
            roads_by_light_.emplace(light.id, std::move(arms));
        }
    }
}

void ItemEdit::apply(Scene& scene, const std::function<void()>& change) const {
    forEachItem(scene, [this](Item& item) {
        if (const auto pose = current_poses_.find(item.id); pose != current_poses_.end() && pose->second) {
            pose->second(item);
        }
    });
    change();
    if (!roads_by_light_.empty()) {
        moveLights(scene);
    }
}

void ItemEdit::moveLights(Scene& scene) const {
    const Network network = networkOf(scene);
    for (const auto& [id, roads] : roads_by_light_) {
        auto* light = scene.find<Light>(id);
        const auto distance = [&, &wanted = roads](const RoadNode& node) {
            return std::ranges::includes(roadsAt(node, network), wanted) ? (node.position - light->position).norm()
                                                                         : HUGE_VAL;
        };
        const auto nearest =
            light != nullptr ? std::ranges::min_element(network.nodes, {}, distance) : network.nodes.end();
        if (nearest != network.nodes.end() && std::isfinite(distance(*nearest))) {
            light->position = tidied(nearest->position);
        }
    }
}

void turnItems(Scene& scene, const std::set<ItemId>& items, const Vec3& pivot, const Vec3& axis, double angle) {
    forEachItemClass(scene, [&]<class Class>(auto& list) {
        for (auto& item : list) {
            if (angle != 0 && items.contains(item.id)) {
                Class::turn(item, {pivot, {angle, axis}});
            }
        }
    });
}

Vec3 pivotOf(const CanvasScene& canvas, const std::set<ItemId>& items) {
    const auto* body = canvas.findOnly<BodyItem>(items);
    return tidied(body != nullptr ? body->pose().toWorld(body->localBounds().center())
                                  : Vec3{canvas.boundsOf(items).center()});
}

Vec3 turningAxis(const Camera& camera) {
    return camera.isLevel() ? camera.towardsViewer() : Vec3::UnitZ();
}

void liftOutOfFloor(Scene& scene, const std::set<ItemId>& items) {
    double lowest = 0;
    for (const Body& body : scene.bodies) {
        if (items.contains(body.id)) {
            lowest = std::min(lowest, boundsOf(body).min().z());
        }
    }
    if (scene.world.floor) {
        moveItems(scene, items, {0, 0, tidied(-lowest)});
    }
}

std::set<ItemId> withTheirSources(const Scene& scene, std::set<ItemId> items) {
    for (const Road& road : scene.roads) {
        if (road.points.empty() || !items.contains(road.id)) {
            continue;
        }
        for (const Source& source : scene.sources) {
            if (!source.locked && (source.position == road.points.front() || source.position == road.points.back())) {
                items.insert(source.id);
            }
        }
    }
    return items;
}

std::set<ItemId> movable(const Scene& scene, const std::set<ItemId>& items) {
    std::set<ItemId> free;
    forEachItem(scene, [&](const Item& item) {
        if (!item.locked && !item.hidden && items.contains(item.id)) {
            free.insert(item.id);
        }
    });
    return free;
}

Vec3 anchorOf(const CanvasScene& canvas, const std::set<ItemId>& items) {
    const auto first =
        std::ranges::find_if(canvas.sceneItems(), [&](const SceneItem* item) { return items.contains(item->id()); });
    if (first == canvas.sceneItems().end()) {
        return Vec3::Zero();
    }
    // What hangs in a flat scene is measured from its centre, and not from its foot.
    const auto* body = canvas.scene().world.plane == Plane::Xz ? dynamic_cast<const BodyItem*>(*first) : nullptr;
    return body != nullptr ? body->pose().position : atHeight((*first)->anchor(), canvas.boundsOf(items).min().z());
}

QString describeItems(const Scene& scene, const std::set<ItemId>& items) {
    QString name = Tool::tr("%1 items").arg(items.size());
    if (items.size() == 1) {
        forEachItem(scene, [&](const Item& item) {
            if (items.contains(item.id)) {
                name = QString::fromStdString(item.name);
            }
        });
    }
    return name;
}

}  // namespace jostle
