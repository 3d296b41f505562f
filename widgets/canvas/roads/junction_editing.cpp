#include "widgets/canvas/roads/junction_editing.hpp"

#include <QPainter>

#include "core/analysis/time_space.hpp"
#include "core/scene/junctions/road_edits.hpp"
#include "core/scene/junctions/site.hpp"
#include "core/scene/road_network.hpp"
#include "widgets/canvas/paint/strokes.hpp"
#include "widgets/canvas/scene/canvas_scene.hpp"
#include "widgets/canvas/tools/toolbox.hpp"
#include "widgets/document/document.hpp"
#include "widgets/document/theme.hpp"
#include "widgets/document/words.hpp"

namespace jostle {
namespace {

/// Pixels a metre from which lanes can be told apart.
constexpr double kLaneDetail = 3.5;

std::optional<Intersection> selectedIntersection(const Document& document, const CanvasScene& canvas) {
    const std::optional<Vec2> place = canvas.camera().isLevel() ? std::nullopt : document.selectedJunction();
    return place ? intersectionAt(*canvas.network(), *place) : std::nullopt;
}

/// Those that vehicles may use, on the `in` or the `out` of each arm.
std::vector<LaneId> lanesAt(const Network& network, const RoadNode& node, LinkId Arm::* side) {
    std::vector<LaneId> lanes;
    for (const Arm& arm : node.arms) {
        for (const Lane& lane : arm.*side != kNoId ? network.lanesOf(arm.*side) : std::span<const Lane>{}) {
            if (lane.permissions.allowsVehicles()) {
                lanes.push_back(static_cast<LaneId>(&lane - network.lanes.data()));
            }
        }
    }
    return lanes;
}

void paintWay(QPainter& painter, const PaintContext& context, const Polyline& line) {
    const QPolygonF points = context.camera.floorToScreen(line.points());
    const QColor colour = mixed(context.theme.accent, Qt::white, 0.45);
    painter.setPen(roundPen(colour, 1.6));
    painter.drawPolyline(points);
    paintArrow(painter,
               context.camera.floorToScreen(line.pointAt(std::max(line.length() - 12 / context.camera.scale(), 0.0))),
               points.back(), colour, colour, 1.6);
}

/// A click on the road where a flow begins, and one where it ends.
class FlowTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(FlowTool)

public:
    FlowTool(const ToolContext& context, Flow flow) : Tool{context}, flow_{std::move(flow)} {}

    QString hint() const override {
        return from_ ? tr("Click the road on which the flow ends. Esc cancels.")
                     : tr("Click the road on which the flow begins. Esc cancels.");
    }

    void press(const Pointer& pointer) override {
        const std::optional<Vec2> place = context().camera.inPlanAt(pointer.screen);
        if (!from_ || !place) {
            from_ = place;
            return;
        }
        is_busy_ = false;
        Document& document = context().document;
        try {
            ItemId added = ItemId::None;
            document.edit(tr("Add a flow"), [&](Scene& scene) { added = addFlow(scene, flow_, *from_, *place); });
            document.selection().selectItems({added});
        } catch (const Error& error) {
            emit document.refused(translated(error.message()));
        }
    }

    void move(const Pointer& pointer) override { pointer_ = pointer.screen; }
    bool isBusy() const override { return is_busy_; }
    void abort() override { is_busy_ = false; }

    void paint(QPainter& painter) const override {
        if (const QColor& colour = context().canvas.theme().accent; from_) {
            paintArrow(painter, context().camera.floorToScreen(*from_), pointer_, colour, colour, 2);
        }
    }

private:
    Flow flow_;
    std::optional<Vec2> from_;
    QPointF pointer_;
    bool is_busy_{true};
};

}  // namespace

std::optional<Vec2> junctionUnder(QPointF screen, const CanvasScene& canvas) {
    const Network& network = *canvas.network();
    const std::optional<Vec2> place = canvas.shows(Layer::Roads) ? canvas.camera().inPlanAt(screen) : std::nullopt;
    const std::optional<Intersection> found = place ? intersectionAt(network, *place) : std::nullopt;
    const bool is_junction = found && (found->ring != kNoId || network.nodes[found->nodes.front()].arms.size() > 2);
    return is_junction ? std::optional<Vec2>{tidied(centreOf(network, *found))} : std::nullopt;
}

void paintTrafficSelection(QPainter& painter, const PaintContext& context, const Document& document) {
    const Network& network = *context.canvas.network();
    if (const std::optional<Intersection> selected = selectedIntersection(document, context.canvas)) {
        for (const RoadNodeId node : selected->nodes) {
            setInk(painter, roundPen(context.theme.accent, 2), Qt::NoBrush);
            painter.drawPolygon(context.camera.floorToScreen(outlineOf(network, node)));
            for (const ConnectionId way : context.camera.scale() >= kLaneDetail ? network.nodes[node].connections
                                                                                : std::vector<ConnectionId>{}) {
                paintWay(painter, context, network.connections[way].line);
            }
        }
    }
    const std::set<ItemId>& items = document.selection().items();
    if (items.size() == 1 && context.canvas.scene().find<Flow>(*items.begin()) != nullptr &&
        !context.camera.isLevel()) {
        for (const LinkId link : routeAmong(context.canvas.scene(), network, items, false)) {
            paintWay(painter, context, network.lanesOf(link).back().line);
        }
    }
}

void addLaneHandles(Handles& handles, const ToolContext& context) {
    const std::optional<Intersection> selected = selectedIntersection(context.document, context.canvas);
    if (!selected || selected->ring != kNoId || context.camera.scale() < kLaneDetail ||
        !haveSameNetwork(context.canvas.scene(), context.document.scene())) {
        return;
    }
    const std::shared_ptr<const Network> network = context.canvas.network();
    const RoadNode& node = network->nodes[selected->nodes.front()];
    const std::vector<LaneId> exits = lanesAt(*network, node, &Arm::out);
    for (const LaneId from : exits.empty() ? exits : lanesAt(*network, node, &Arm::in)) {
        const Vec2 start = network->lanes[from].line.points().back();
        const auto drag = [=, place = node.position](Scene& scene, const Pointer& pointer) {
            const Vec2 wanted = context.camera.inPlanAt(pointer.screen).value_or(start);
            const auto mouth = [&](LaneId lane) { return network->lanes[lane].line.points().front(); };
            const LaneId to = std::ranges::min(exits, {}, [&](LaneId lane) { return (mouth(lane) - wanted).norm(); });
            if ((mouth(to) - wanted).norm() > 0.8 * network->lanes[to].width) {
                return Feedback{{}, {{atHeight(start, 0), atHeight(wanted, 0)}}};
            }
            toggleConnection(scene, JunctionSite::required(scene, place), from, to);
            const bool existed = std::ranges::any_of(
                network->lanes[from].out, [&](ConnectionId way) { return network->connections[way].to == to; });
            return Feedback{existed ? Tool::tr("remove this connection") : Tool::tr("add this connection"),
                            {{atHeight(mouth(to), 0), atHeight(mouth(to), 0)}}};
        };
        handles.push_back({HandleStyle::Point, context.camera.floorToScreen(start),
                           Tool::tr("Drag to a lane that leads out, to connect the two or to part them."),
                           Tool::tr("Change a lane's connections"), drag});
    }
}

std::unique_ptr<Tool> makeFlowTool(const ToolContext& context, const Scene& fragment) {
    const Flow& flow = fragment.flows.front();
    return fragment.itemCount() == 1 && flow.route.empty() && !flow.departures
               ? std::make_unique<FlowTool>(context, flow)
               : nullptr;
}

}  // namespace jostle
