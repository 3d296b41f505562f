#include "widgets/canvas/tools/transforms.hpp"

#include "core/scene/body_geometry.hpp"
#include "core/scene/road_network.hpp"
#include "widgets/canvas/stage/extents.hpp"
#include "widgets/canvas/tools/tool.hpp"
#include "widgets/canvas/view/camera.hpp"
#include "widgets/canvas/view/round_numbers.hpp"
#include "widgets/document/fragment.hpp"

namespace jostle {
namespace {

struct Turning {
    Vec3 pivot;
    Eigen::AngleAxisd turn;

    Vec3 of(const Vec3& point) const { return tidied(pivot + turn * (point - pivot)); }
    Vec2 of(const Vec2& point) const { return inPlan(of(atHeight(point, 0))); }

    void operator()(Body& body) const {
        body.position = of(body.position);
        body.orientation = (Quat{turn} * body.orientation).normalized();
        body.orientation.coeffs() =
            body.orientation.coeffs().unaryExpr([](double part) { return std::abs(part) < 1e-12 ? 0 : part; });
        body.velocity = tidied(turn * body.velocity);
        body.angular_velocity = tidied(turn * body.angular_velocity);
    }

    template <class Kind>
    void operator()(Kind& item) const {
        if (turn.axis() != Vec3::UnitZ()) {
            return;
        }
        if constexpr (std::is_same_v<Kind, Creature>) {
            moveCreature(item, turn.angle(), of(Vec2{0, 0}));
        } else if constexpr (requires { item.points; }) {
            for (Vec2& point : item.points) {
                point = of(point);
            }
        } else if constexpr (requires { item.position; }) {
            item.position = of(item.position);
        }
    }
};

std::set<std::uint32_t> roadsAt(const RoadNode& node, const Network& network) {
    std::set<std::uint32_t> roads;
    for (const Arm& arm : node.arms) {
        roads.insert(network.stretches[arm.stretch].road);
    }
    return roads;
}

}  // namespace

ShownPlaces::ShownPlaces(const Stage& stage, const std::set<ItemId>& items) {
    if (stage.frame() == nullptr || stage.frame()->step == 0) {
        return;
    }
    for (const ItemId item : items) {
        if (const Figure* figure = stage.figureOfBody(item); figure != nullptr && !figure->is_static) {
            bodies_.emplace(item, figure->solid.pose);
        } else if (const CreaturePose* pose = stage.poseOfCreature(item); pose != nullptr && !pose->nodes.empty()) {
            first_nodes_.emplace(item, pose->nodes.front().position);
        }
    }
}

void ShownPlaces::applyTo(Scene& scene) const {
    for (Body& body : scene.bodies) {
        if (const auto shown = bodies_.find(body.id); shown != bodies_.end()) {
            body.position = shown->second.position;
            body.orientation = Quat{shown->second.axes}.normalized();
        }
    }
    for (Creature& creature : scene.creatures) {
        const auto shown = first_nodes_.find(creature.id);
        if (shown != first_nodes_.end() && (creature.preset || !creature.nodes.empty())) {
            moveCreature(creature, 0,
                         shown->second - (creature.preset ? creature.position : creature.nodes[0].position));
        }
    }
}

StandingLights::StandingLights(const Stage& stage, const std::set<ItemId>& roads) {
    const Network& network = *stage.network();
    for (const Light& light : stage.scene().lights) {
        const auto node = light.junctions.empty() && !light.locked ? nodeAt(network, light.position) : kNoId;
        std::set<std::uint32_t> arms =
            node != kNoId ? roadsAt(network.nodes[node], network) : std::set<std::uint32_t>{};
        if (std::ranges::any_of(arms,
                                [&](std::uint32_t road) { return roads.contains(stage.scene().roads[road].id); })) {
            roads_by_light_.emplace(light.id, std::move(arms));
        }
    }
}

void StandingLights::applyTo(Scene& scene) const {
    if (roads_by_light_.empty()) {
        return;
    }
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
    const Turning turning{pivot, {angle, axis}};
    forEachItem(scene, [&](auto& item) {
        if (angle != 0 && items.contains(item.id)) {
            turning(item);
        }
    });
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

Vec3 anchorOf(const Stage& stage, const std::set<ItemId>& items) {
    std::optional<Vec2> anchor;
    forEachItem(stage.scene(), [&](const auto& item) {
        if (anchor || !items.contains(item.id)) {
            return;
        }
        if (const Figure* figure = stage.figureOfBody(item.id)) {
            anchor = inPlan(figure->solid.pose.position);
        } else if (const CreaturePose* pose = stage.poseOfCreature(item.id); pose != nullptr && !pose->nodes.empty()) {
            anchor = pose->nodes.front().position;
        } else if constexpr (requires { item.points; }) {
            anchor = item.points.empty() ? Vec2::Zero() : item.points.front();
        } else if constexpr (requires { item.position; }) {
            anchor = item.position.template head<2>();
        }
    });
    const Box3 bounds = boundsOf(stage, items);
    return atHeight(anchor.value_or(Vec2::Zero()), bounds.isEmpty() ? 0 : bounds.min().z());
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
