#include "core/scene/anatomy.hpp"

#include <algorithm>
#include <limits>
#include <string_view>
#include <unordered_map>

namespace jostle {
namespace {

constexpr std::uint32_t kUnplaced = std::numeric_limits<std::uint32_t>::max();

struct Neighbour {
    std::uint32_t node;
    double length;
};

std::vector<std::vector<Neighbour>> neighboursIn(const Creature& creature) {
    std::unordered_map<std::string_view, std::uint32_t> indices;
    for (std::uint32_t node = 0; node < creature.nodes.size(); ++node) {
        indices.emplace(creature.nodes[node].name, node);
    }
    std::vector<std::vector<Neighbour>> neighbours(creature.nodes.size());
    for (const Link& link : creature.links) {
        if (!indices.contains(link.a) || !indices.contains(link.b)) {
            continue;
        }
        const std::uint32_t a = indices[link.a];
        const std::uint32_t b = indices[link.b];
        if (a != b && std::ranges::count(neighbours[a], b, &Neighbour::node) == 0) {
            const double length =
                link.length.value_or((creature.nodes[a].position - creature.nodes[b].position).norm());
            neighbours[a].push_back({b, length});
            neighbours[b].push_back({a, length});
        }
    }
    return neighbours;
}

class Dissection {
public:
    explicit Dissection(const Creature& creature)
        : nodes_{creature.nodes}, neighbours_{neighboursIn(creature)}, places_(nodes_.size(), kUnplaced) {}

    bool isPlaced(std::uint32_t node) const { return places_[node] != kUnplaced; }

    Anatomy groupFrom(std::uint32_t root) {
        Anatomy anatomy;
        if (isLimb(root)) {
            place(anatomy, {root, 0, 0});
            return anatomy;
        }
        grow(anatomy, {{root, 0, 0}}, false);
        anatomy.body_size = static_cast<std::uint32_t>(anatomy.members.size());
        for (std::uint32_t member = 0; member < anatomy.body_size; ++member) {
            findLoops(anatomy, member);
            grow(anatomy, childrenOf(anatomy, member, true), true);
        }
        for (std::uint32_t member = anatomy.body_size; member < anatomy.members.size(); ++member) {
            const std::uint32_t parent = anatomy.members[member].parent;
            if (anatomy.heirOf(parent) == member) {
                anatomy.limbs.back().foot = member;
            } else {
                anatomy.limbs.push_back({parent, member, member});
            }
        }
        return anatomy;
    }

private:
    bool isLimb(std::uint32_t node) const { return nodes_[node].type == NodeType::Limb; }

    std::uint32_t place(Anatomy& anatomy, const Anatomy::Member& member) {
        places_[member.node] = static_cast<std::uint32_t>(anatomy.members.size());
        anatomy.members.push_back(member);
        return places_[member.node];
    }

    /// The unplaced neighbours of that kind, as a stack with the straightest on top.
    std::vector<Anatomy::Member> childrenOf(const Anatomy& anatomy, std::uint32_t member, bool limbs) const {
        const std::uint32_t node = anatomy.members[member].node;
        const Vec2& here = nodes_[node].position;
        const Vec2 onward = here - nodes_[anatomy.members[anatomy.members[member].parent].node].position;
        std::vector<Anatomy::Member> children;
        for (std::size_t index = neighbours_[node].size(); index-- > 0;) {
            const Neighbour& neighbour = neighbours_[node][index];
            if (!isPlaced(neighbour.node) && isLimb(neighbour.node) == limbs) {
                children.push_back({neighbour.node, member, neighbour.length});
            }
        }
        std::ranges::stable_sort(children, {}, [&](const Anatomy::Member& child) {
            return onward.dot((nodes_[child.node].position - here).normalized());
        });
        return children;
    }

    /// Depth first, so that a chain's members lie side by side.
    void grow(Anatomy& anatomy, std::vector<Anatomy::Member> waiting, bool limbs) {
        while (!waiting.empty()) {
            const Anatomy::Member next = waiting.back();
            waiting.pop_back();
            if (!isPlaced(next.node)) {
                const std::vector<Anatomy::Member> children = childrenOf(anatomy, place(anatomy, next), limbs);
                waiting.insert(waiting.end(), children.begin(), children.end());
            }
        }
    }

    void findLoops(Anatomy& anatomy, std::uint32_t member) const {
        for (const Neighbour& neighbour : neighbours_[anatomy.members[member].node]) {
            const std::uint32_t other = places_[neighbour.node];
            if (!isLimb(neighbour.node) && other < member && other != anatomy.members[member].parent) {
                anatomy.loops.push_back({other, member, neighbour.length});
            }
        }
    }

    const std::vector<Node>& nodes_;
    std::vector<std::vector<Neighbour>> neighbours_;
    std::vector<std::uint32_t> places_;  ///< Each node's index among the members of its group.
};

}  // namespace

std::vector<Anatomy> anatomyOf(const Creature& creature) {
    Dissection dissection{creature};
    std::vector<Anatomy> groups;
    for (const NodeType type : {NodeType::Anchor, NodeType::Normal, NodeType::Limb}) {
        for (std::uint32_t node = 0; node < creature.nodes.size(); ++node) {
            if (creature.nodes[node].type == type && !dissection.isPlaced(node)) {
                groups.push_back(dissection.groupFrom(node));
            }
        }
    }
    return groups;
}

}  // namespace jostle
