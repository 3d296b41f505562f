#include <algorithm>
#include <iterator>
#include <utility>

#include "core/network/compile/layout.hpp"
#include "core/network/phases.hpp"

namespace jostle::layout {
namespace {

/// rad. The straightest way on is straight if it turns by less.
constexpr double kStraight = kPi / 4;
/// rad. A way that turns by more leads back.
constexpr double kBack = 0.89 * kPi;

/// A piece being driven, towards one of its sides.
using Drive = PieceEnd;

class Connector {
public:
    Connector(const NetworkDescription& description, const Layout& layout, const Meeting& meeting, RoadNodeId node,
              Network& network)
        : description_{description}, layout_{layout}, meeting_{meeting}, node_{node}, network_{network} {}

    void run() {
        for (const std::uint32_t index : meeting_.stated) {
            const JunctionDescription& junction = *description_.junctions[index].description;
            banned_.insert(banned_.end(), junction.banned.begin(), junction.banned.end());
            if (junction.connections && listed_ == nullptr) {
                listed_ = &*junction.connections;
                lister_ = index;
            }
        }
        made_.resize(listed_ == nullptr ? 0 : listed_->size());
        for (std::size_t arm = 0; arm < arms().size(); ++arm) {
            if (arms()[arm].in != kNoId) {
                connectFrom(arm);
            }
        }
        for (std::size_t index = 0; index < made_.size(); ++index) {
            applyStated(index);
        }
    }

private:
    const std::vector<Arm>& arms() const { return network_.nodes[node_].arms; }
    bool isNamed(PieceEnd end) const { return layout_.pieces[end.piece].named[end.side]; }

    /// A road that was drawn onto a stated junction afterwards is not in its list, and is connected by inference.
    bool isListed(std::size_t from, std::size_t to) const {
        return listed_ != nullptr && ((isNamed(meeting_.ends[from]) && isNamed(meeting_.ends[to])) ||
                                      std::ranges::none_of(meeting_.ends, [&](PieceEnd end) { return isNamed(end); }));
    }

    std::vector<Way> waysFrom(std::size_t from) const {
        const LinkId in = arms()[from].in;
        const Polyline& approach = network_.lanesOf(in).front().line;
        std::vector<Way> ways(arms().size(), Way{in, kNoId, kPi, Turn::Back});
        for (std::size_t to = 0; to < ways.size(); ++to) {
            Way& way = ways[to];
            if (way.out = arms()[to].out; way.out == kNoId) {
                continue;
            }
            const Polyline& exit = network_.lanesOf(way.out).front().line;
            const Vec2 heading = approach.directionAt(approach.length());
            way.angle = angleBetween(heading, exit.directionAt(0));
            if (std::abs(way.angle) > kBack) {
                way.angle = std::copysign(way.angle, cross(heading, exit.points().front() - approach.points().back()));
            } else {
                way.turn = way.angle > 0 ? Turn::Left : Turn::Right;
            }
        }
        Way& straightest = *std::ranges::min_element(ways, {}, [](const Way& way) { return std::abs(way.angle); });
        if (std::abs(straightest.angle) < kStraight) {
            straightest.turn = Turn::Straight;
        }
        return ways;
    }

    bool isBanned(Drive before, Drive after) const {
        const auto fits = [&](const std::string& road, std::optional<Direction> direction, Drive drive) {
            return (road.empty() || road == description_.roads[layout_.pieces[drive.piece].road].name) &&
                   (!direction || (direction == Direction::Along) == (drive.side == 1));
        };
        return std::ranges::any_of(banned_, [&](const Movement& ban) {
            return !ban.from_lane && !ban.to_lane && fits(ban.from, ban.from_direction, before) &&
                   fits(ban.to, ban.to_direction, after);
        });
    }

    bool canFollow(Drive before, Drive after) const {
        const Piece& next = layout_.pieces[after.piece];
        const RoadDescription& road = *description_.roads[next.road].description;
        return layout_.pieces[before.piece].meetings[before.side] == next.meetings[1 - after.side] &&
               (before.piece != after.piece || before.side == after.side) &&
               (after.side == 1 ? road.lanes_along : road.lanes_against) > 0 && !isBanned(before, after);
    }

    /// In a fused junction, only along the roads that it swallowed, the way that they run.
    bool canReach(std::size_t from, std::size_t to) const {
        const Drive last{meeting_.ends[to].piece, 1 - meeting_.ends[to].side};
        std::vector<Drive> reached{meeting_.ends[from]};
        std::vector<Drive> unreached;
        for (const std::uint32_t piece : meeting_.swallowed) {
            unreached.insert(unreached.end(), {{piece, 0}, {piece, 1}});
        }
        while (!reached.empty()) {
            const Drive drive = reached.back();
            reached.pop_back();
            if (canFollow(drive, last)) {
                return true;
            }
            const auto next = std::ranges::partition(unreached, [&](Drive after) { return !canFollow(drive, after); });
            reached.insert(reached.end(), next.begin(), next.end());
            unreached.erase(next.begin(), next.end());
        }
        return false;
    }

    void connectFrom(std::size_t from) {
        const std::vector<Way> ways = waysFrom(from);
        std::vector<Way> unlaned;
        std::vector<Way> hairpins;
        for (std::size_t to = 0; to < ways.size(); ++to) {
            if (ways[to].out == kNoId) {
                continue;
            }
            if (isListed(from, to)) {
                if (connectListed(ways[to])) {
                    unlaned.push_back(ways[to]);
                }
            } else if (to != from && canReach(from, to)) {
                (ways[to].turn == Turn::Back ? hairpins : unlaned).push_back(ways[to]);
            }
        }
        for (const LanePair pair : shareLanes(network_, unlaned.empty() ? hairpins : unlaned)) {
            connect(*std::ranges::find(ways, network_.lanes[pair.to].link, &Way::out), pair);
        }
        for (std::size_t index = 0; index < made_.size(); ++index) {
            std::ranges::copy_if(network_.links[arms()[from].in].out, std::back_inserter(made_[index]),
                                 [&](ConnectionId id) { return matches(network_, (*listed_)[index], id); });
        }
    }

    /// Returns whether the list also asks for this way without giving its lanes.
    bool connectListed(const Way& way) {
        const auto lane = [this](LinkId link, int index) {
            const bool exists = index >= 0 && std::cmp_less(index, network_.links[link].lane_count);
            return exists ? network_.links[link].first_lane + index : kNoId;
        };
        bool unlaned = false;
        for (const ConnectionDescription& stated : *listed_) {
            if (!joins(network_, stated, way.in, way.out)) {
                continue;
            }
            if (!stated.from_lane || !stated.to_lane) {
                unlaned = true;
            } else if (const LanePair pair{lane(way.in, *stated.from_lane), lane(way.out, *stated.to_lane)};
                       pair.from != kNoId && pair.to != kNoId) {
                connect(way, pair);
            }
        }
        return unlaned;
    }

    void connect(const Way& way, LanePair pair) {
        Lane& from = network_.lanes[pair.from];
        Lane& to = network_.lanes[pair.to];
        const auto id = static_cast<ConnectionId>(network_.connections.size());
        network_.connections.push_back(
            {node_, pair.from, pair.to, way.turn, way.angle,
             curveBetween(from.line.points().back(), from.line.directionAt(from.line.length()),
                          to.line.points().front(), to.line.directionAt(0)),
             from.permissions & to.permissions});
        if (std::ranges::any_of(from.out,
                                [&](ConnectionId other) { return network_.connections[other].to == pair.to; }) ||
            std::ranges::any_of(banned_, [&](const Movement& ban) { return matches(network_, ban, id); })) {
            network_.connections.pop_back();
            return;
        }
        for (auto* list : {&from.out, &to.in, &network_.links[way.in].out, &network_.links[way.out].in,
                           &network_.nodes[node_].connections}) {
            list->push_back(id);
        }
    }

    void applyStated(std::size_t index) {
        const ConnectionDescription& stated = (*listed_)[index];
        if (made_[index].empty()) {
            network_.flaws.push_back({Flaw::Kind::ConnectionMatchesNothing, lister_, stated.from});
        }
        if (stated.allow) {
            for (const ConnectionId id : made_[index]) {
                Permissions& permissions = network_.connections[id].permissions;
                permissions = permissions & Permissions::of(stated.allow);
            }
        }
        if (!stated.gives_way_to) {
            return;
        }
        std::vector<ConnectionId> superiors;
        for (const int other : *stated.gives_way_to) {
            if (other >= 0 && other < std::ssize(made_)) {
                superiors.insert(superiors.end(), made_[other].begin(), made_[other].end());
            }
        }
        for (const ConnectionId id : made_[index]) {
            network_.connections[id].gives_way_to = superiors;
        }
    }

    const NetworkDescription& description_;
    const Layout& layout_;
    const Meeting& meeting_;
    RoadNodeId node_;
    Network& network_;
    std::vector<Movement> banned_;
    const std::vector<ConnectionDescription>* listed_{nullptr};
    std::uint32_t lister_{0};                      ///< The stated junction whose list that is.
    std::vector<std::vector<ConnectionId>> made_;  ///< For each entry of the list.
};

}  // namespace

void addConnections(const NetworkDescription& description, const Layout& layout, const Meeting& meeting,
                    RoadNodeId node, Network& network) {
    Connector{description, layout, meeting, node, network}.run();
}

}  // namespace jostle::layout
