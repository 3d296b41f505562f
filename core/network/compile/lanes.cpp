#include <algorithm>

#include "core/network/compile/layout.hpp"

namespace jostle {
namespace {

int laneCount(const RoadDescription& road, Direction direction) {
    return std::clamp(direction == Direction::Along ? road.lanes_along : road.lanes_against, 0, kMostLanes);
}

/// A lane with all but its place in the network.
Lane laneOf(const RoadDescription& road, Direction direction, int index) {
    Lane lane{.index = static_cast<std::uint32_t>(index),
              .width = road.lane_width,
              .speed_limit = road.speed_limit,
              .permissions = Permissions::of(std::nullopt)};
    for (const LaneDescription& detail : road.lane_details) {
        if (detail.direction == direction && detail.index == index) {
            lane.width = detail.width.value_or(lane.width);
            lane.speed_limit = detail.speed_limit.value_or(lane.speed_limit);
            lane.permissions = detail.allow ? Permissions::of(detail.allow) : lane.permissions;
            lane.arrows = detail.turns.empty() ? lane.arrows : detail.turns;
        }
    }
    return lane;
}

LinkId addLink(const RoadDescription& road, StretchId id, Direction direction, Network& network) {
    const int count = laneCount(road, direction);
    if (count == 0) {
        return kNoId;
    }
    const Stretch& stretch = network.stretches[id];
    const auto link = static_cast<LinkId>(network.links.size());
    network.links.push_back({.stretch = id,
                             .road = stretch.road,
                             .direction = direction,
                             .roundabout = road.roundabout,
                             .first_lane = static_cast<LaneId>(network.lanes.size()),
                             .lane_count = static_cast<std::uint32_t>(count)});
    const Polyline middle = direction == Direction::Along ? stretch.middle : stretch.middle.reversed();
    double outer_edge = -stretch.width / 2;
    for (int index = 0; index < count; ++index) {
        Lane& lane = network.lanes.emplace_back(laneOf(road, direction, index));
        lane.link = link;
        lane.line = middle.shifted(network.offside() * (outer_edge + lane.width / 2));
        outer_edge += lane.width;
    }
    return link;
}

StretchId addStretch(const RoadDescription& road, const layout::Piece& piece, Network& network) {
    const auto id = static_cast<StretchId>(network.stretches.size());
    network.stretches.push_back({piece.road, piece.line.between(piece.cuts[0], piece.line.length() - piece.cuts[1]),
                                 widthOf(road), road.level});
    network.stretches[id].links = {addLink(road, id, Direction::Along, network),
                                   addLink(road, id, Direction::Against, network)};
    return id;
}

void addArm(StretchId id, std::size_t side, Network& network) {
    const Stretch& stretch = network.stretches[id];
    const auto node_id = static_cast<RoadNodeId>(network.nodes.size() - 1);
    RoadNode& node = network.nodes.back();
    const Arm& arm = node.arms.emplace_back(Arm{id, side == 0, stretch.links[1 - side], stretch.links[side]});
    if (arm.in != kNoId) {
        network.links[arm.in].to = node_id;
    }
    if (arm.out != kNoId) {
        network.links[arm.out].from = node_id;
    }
    if (node.arms.size() == 1 || std::abs(stretch.level) < std::abs(node.level)) {
        node.level = stretch.level;
    }
}

void noteMissingLanes(const NetworkDescription& description, Network& network) {
    for (std::uint32_t index = 0; index < description.roads.size(); ++index) {
        const RoadDescription& road = *description.roads[index].description;
        if (std::ranges::any_of(road.lane_details, [&](const LaneDescription& detail) {
                return detail.index < 0 || detail.index >= laneCount(road, detail.direction);
            })) {
            network.flaws.push_back({Flaw::Kind::RoadLacksLane, index});
        }
    }
}

}  // namespace

double widthOf(const RoadDescription& road) {
    double width = 0;
    for (const Direction direction : {Direction::Along, Direction::Against}) {
        for (int index = 0; index < laneCount(road, direction); ++index) {
            width += laneOf(road, direction, index).width;
        }
    }
    return width;
}

std::vector<const layout::Meeting*> layout::addLanes(const NetworkDescription& description, const Layout& layout,
                                                     Network& network) {
    noteMissingLanes(description, network);
    std::vector<StretchId> stretches;
    stretches.reserve(layout.pieces.size());
    for (const Piece& piece : layout.pieces) {
        const RoadDescription& road = *description.roads[piece.road].description;
        stretches.push_back(piece.fate == Piece::Fate::Kept ? addStretch(road, piece, network) : kNoId);
    }
    std::vector<const Meeting*> origins;
    for (const Meeting& meeting : layout.meetings) {
        if (meeting.ends.size() < (meeting.stated.empty() ? 2U : 1U)) {
            continue;
        }
        RoadNode& node = network.nodes.emplace_back(RoadNode{.position = meeting.extent.center()});
        node.stated = meeting.stated;
        for (const std::uint32_t stated : meeting.stated) {
            node.rule = std::max(node.rule, description.junctions[stated].description->rule);
        }
        for (const PieceEnd end : meeting.ends) {
            addArm(stretches[end.piece], end.side, network);
        }
        origins.push_back(&meeting);
    }
    return origins;
}

}  // namespace jostle
