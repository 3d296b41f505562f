#include "core/scene/creature_editing.hpp"

#include <algorithm>
#include <set>
#include <unordered_map>

#include "core/scene/anatomy.hpp"
#include "core/scene/message.hpp"

namespace jostle {
namespace {

/// The radii of a new limb's joints and of its foot, as shares of its root's.
constexpr double kJointGirth = 0.3;
constexpr double kFootGirth = 0.23;

void makeEditable(Creature& creature) {
    if (creature.preset) {
        creature = expanded(creature);
    }
}

bool hasNode(const Creature& creature, const std::string& name) {
    return std::ranges::find(creature.nodes, name, &Node::name) != creature.nodes.end();
}

bool joins(const Link& link, const std::string& a, const std::string& b) {
    return (link.a == a && link.b == b) || (link.a == b && link.b == a);
}

/// The node's group, and its place among the members.
std::pair<Anatomy, std::uint32_t> placeOf(const Creature& creature, std::uint32_t node) {
    for (Anatomy& anatomy : anatomyOf(creature)) {
        const auto member = std::ranges::find(anatomy.members, node, &Anatomy::Member::node);
        if (member != anatomy.members.end()) {
            const auto place = static_cast<std::uint32_t>(member - anatomy.members.begin());
            return {std::move(anatomy), place};
        }
    }
    throw std::out_of_range{"The creature has no such node."};
}

}  // namespace

bool isLegalNodeName(std::string_view name) {
    return !name.empty() && name.find('/') == std::string_view::npos;
}

std::uint32_t addNode(Creature& creature, Node node) {
    makeEditable(creature);
    const std::string stem = node.name.substr(0, node.name.find_last_not_of("0123456789") + 1);
    for (int number = 2; hasNode(creature, node.name); ++number) {
        node.name = stem + std::to_string(number);
    }
    creature.nodes.push_back(std::move(node));
    return static_cast<std::uint32_t>(creature.nodes.size() - 1);
}

void removeNode(Creature& creature, std::uint32_t node) {
    makeEditable(creature);
    const auto [anatomy, place] = placeOf(creature, node);
    const auto name_of = [&creature, &members = anatomy.members](std::uint32_t member) {
        return creature.nodes[members[member].node].name;
    };
    const std::uint32_t heir = anatomy.heirOf(place);
    const bool in_a_chain = place > 0 && heir != place;
    std::set<std::string> removed{name_of(place)};
    for (std::uint32_t member = std::max(anatomy.body_size, 1U); member < anatomy.members.size(); ++member) {
        if (member != heir && removed.contains(name_of(anatomy.members[member].parent))) {
            removed.insert(name_of(member));
        }
    }
    if (in_a_chain) {
        setLinked(creature, anatomy.members[anatomy.members[place].parent].node, anatomy.members[heir].node, true);
    }
    std::erase_if(creature.links,
                  [&](const Link& link) { return removed.contains(link.a) || removed.contains(link.b); });
    std::erase_if(creature.nodes, [&](const Node& each) { return removed.contains(each.name); });
}

void renameNode(Creature& creature, std::uint32_t node, const std::string& name) {
    makeEditable(creature);
    const std::string old_name = creature.nodes[node].name;
    if (!isLegalNodeName(name)) {
        throw InputError{"Use a name that is not empty and holds no slash."_tr};
    }
    if (name != old_name && hasNode(creature, name)) {
        throw InputError{{"Another node is already called \"%1\"."_tr, name}};
    }
    creature.nodes[node].name = name;
    for (Link& link : creature.links) {
        link.a = link.a == old_name ? name : link.a;
        link.b = link.b == old_name ? name : link.b;
    }
}

bool areLinked(const Creature& expanded_creature, std::uint32_t a, std::uint32_t b) {
    const std::vector<Node>& nodes = expanded_creature.nodes;
    return std::ranges::any_of(expanded_creature.links,
                               [&](const Link& link) { return joins(link, nodes[a].name, nodes[b].name); });
}

void setLinked(Creature& creature, std::uint32_t a, std::uint32_t b, bool linked) {
    makeEditable(creature);
    const std::string& name_a = creature.nodes[a].name;
    const std::string& name_b = creature.nodes[b].name;
    if (!linked) {
        std::erase_if(creature.links, [&](const Link& link) { return joins(link, name_a, name_b); });
    } else if (a != b && !areLinked(creature, a, b)) {
        creature.links.push_back({name_a, name_b});
    }
}

std::uint32_t absorb(Creature& creature, const Creature& other) {
    makeEditable(creature);
    const auto first = static_cast<std::uint32_t>(creature.nodes.size());
    const Creature joining = expanded(other);
    std::unordered_map<std::string, std::string> new_names;
    for (const Node& node : joining.nodes) {
        const std::uint32_t added = addNode(creature, node);
        new_names[node.name] = creature.nodes[added].name;
    }
    for (const Link& link : joining.links) {
        creature.links.push_back({new_names[link.a], new_names[link.b], link.length});
    }
    return first;
}

void addLimb(Creature& creature, std::uint32_t root, std::span<const Vec2> joints) {
    makeEditable(creature);
    const Node hip = creature.nodes[root];
    const auto [anatomy, place] = placeOf(creature, root);
    // Hips are counted in the order in which they got their first limb.
    std::vector<std::uint32_t> hips;
    std::vector<Anatomy::Limb> limbs = anatomy.limbs;
    std::ranges::sort(limbs, {},
                      [&members = anatomy.members](const Anatomy::Limb& limb) { return members[limb.first].node; });
    for (const Anatomy::Limb& limb : limbs) {
        if (std::ranges::count(hips, limb.root) == 0) {
            hips.push_back(limb.root);
        }
    }
    const bool left = cross(spineDirectionAt(creature, root), joints.back() - hip.position) > 0;
    const int gait_group = static_cast<int>(std::ranges::find(hips, place) - hips.begin() + (left ? 0 : 1)) % 2;

    std::uint32_t last = root;
    for (const Vec2& joint : joints) {
        const bool is_foot = &joint == &joints.back();
        const std::uint32_t added = addNode(creature, {.name = is_foot ? "foot1" : "knee1",
                                                       .type = NodeType::Limb,
                                                       .position = joint,
                                                       .radius = hip.radius * (is_foot ? kFootGirth : kJointGirth),
                                                       .foot = {.gait_group = is_foot ? gait_group : 0}});
        setLinked(creature, last, added, true);
        last = added;
    }
}

Vec2 spineDirectionAt(const Creature& expanded_creature, std::uint32_t node) {
    const auto [anatomy, place] = placeOf(expanded_creature, node);
    const Vec2 forward = expanded_creature.nodes[anatomy.members[anatomy.members[place].parent].node].position -
                         expanded_creature.nodes[anatomy.members[anatomy.heirOf(place)].node].position;
    return forward.isZero() ? Vec2::UnitX() : forward.normalized();
}

}  // namespace jostle
