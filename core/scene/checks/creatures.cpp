#include <algorithm>
#include <set>
#include <unordered_map>

#include "core/scene/anatomy.hpp"
#include "core/scene/checks/checks.hpp"
#include "core/scene/creature_editing.hpp"
#include "core/scene/properties/spelling.hpp"

namespace jostle {
namespace {

/// m
constexpr double kShortestLink = 1e-6;

class CreatureCheck {
public:
    CreatureCheck(const Creature& creature, std::vector<Problem>& problems)
        : creature_{creature}, problems_{problems} {}

    void run(const std::optional<Playground>& playground) {
        const std::size_t known = problems_.size();
        checkKind();
        if (!creature_.preset) {
            checkNodes();
            checkLinks();
        }
        if (problems_.size() == known) {
            checkLimbs();
            checkPlace(playground);
        }
    }

private:
    void report(Severity severity, const Node* node, const Message& cause, const Message& remedy) {
        std::optional<Vec3> place;
        if (node != nullptr) {
            place = atHeight(node->position, node->radius);
        }
        problems_.push_back(
            {severity, {creature_.id}, place, {"Creature \"%1\": %2"_tr, excerpt(creature_.name), cause}, remedy});
    }

    void checkKind() {
        if (creature_.preset && !(creature_.nodes.empty() && creature_.links.empty())) {
            report(Severity::Error, nullptr, "it has both a preset and nodes or links."_tr, "Keep one of the two."_tr);
        } else if (!creature_.preset && creature_.nodes.empty()) {
            report(Severity::Error, nullptr, "it has neither a preset nor nodes."_tr,
                   "Give it one of the two, or delete it."_tr);
        }
    }

    void checkNodes() {
        for (const Node& node : creature_.nodes) {
            if (!isLegalNodeName(node.name)) {
                report(Severity::Error, &node, {"\"%1\" cannot be a node's name."_tr, excerpt(node.name)},
                       "Use a name that is not empty and holds no slash."_tr);
            } else if (!nodes_.emplace(node.name, &node).second) {
                report(Severity::Error, &node, {"two nodes are called \"%1\"."_tr, excerpt(node.name)},
                       "Rename one of them."_tr);
            }
        }
    }

    void checkLinks() {
        for (const Link& link : creature_.links) {
            if (!nodes_.contains(link.a) || !nodes_.contains(link.b)) {
                report(Severity::Error, nullptr,
                       {"a link names the node \"%1\", which it does not have."_tr,
                        excerpt(nodes_.contains(link.a) ? link.b : link.a)},
                       "Correct the name, or remove the link."_tr);
                continue;
            }
            const Node* a = nodes_[link.a];
            const Node* b = nodes_[link.b];
            if (a == b) {
                report(Severity::Error, a, {"the node \"%1\" is linked to itself."_tr, excerpt(link.a)},
                       "Remove the link."_tr);
            } else if (!link.length && (a->position - b->position).norm() < kShortestLink) {
                report(Severity::Warning, a,
                       {R"(the link from "%1" to "%2" has no length.)"_tr, excerpt(link.a), excerpt(link.b)},
                       "Move the two nodes apart."_tr);
            } else if (!linked_.insert(std::minmax(a, b)).second) {
                report(Severity::Warning, a,
                       {R"("%1" and "%2" are linked twice, and only the first link counts.)"_tr, excerpt(link.a),
                        excerpt(link.b)},
                       "Remove the second link."_tr);
            }
        }
    }

    void checkLimbs() {
        for (const Anatomy& anatomy : anatomyOf(creature_)) {
            const auto node_of = [&](std::uint32_t member) { return &creature_.nodes[anatomy.members[member].node]; };
            if (anatomy.body_size == 0) {
                report(Severity::Warning, node_of(0),
                       {"the limb node \"%1\" hangs from no body, so it never moves."_tr, excerpt(node_of(0)->name)},
                       "Link it to a node, or change its type."_tr);
                return;
            }
            for (std::uint32_t member = 1; member < anatomy.members.size(); ++member) {
                linked_.erase(std::minmax({node_of(member), node_of(anatomy.members[member].parent)}));
            }
        }
        for (const auto& [a, b] : linked_) {
            if (a->type == NodeType::Limb || b->type == NodeType::Limb) {
                report(Severity::Warning, a,
                       {R"(the link from "%1" to "%2" does nothing, as a limb hangs from one node only.)"_tr,
                        excerpt(a->name), excerpt(b->name)},
                       "Remove the link, or change the limb node's type."_tr);
            }
        }
    }

    void checkPlace(const std::optional<Playground>& playground) {
        if (!playground) {
            return;
        }
        const Box2 bounds{playground->min, playground->max};
        const Creature drawn = expanded(creature_);
        const auto outside = std::ranges::find_if(drawn.nodes, [&](const Node& node) {
            return node.type != NodeType::Limb && !bounds.contains(node.position);
        });
        if (outside != drawn.nodes.end()) {
            report(Severity::Warning, &*outside,
                   "it starts outside the playground, and will jump in at the first step."_tr,
                   "Move it inside, or enlarge the playground."_tr);
        }
    }

    const Creature& creature_;
    std::vector<Problem>& problems_;
    std::unordered_map<std::string_view, const Node*> nodes_;
    std::set<std::pair<const Node*, const Node*>> linked_;
};

}  // namespace

void checkCreatures(const Scene& scene, std::vector<Problem>& problems) {
    for (const Creature& creature : scene.creatures) {
        CreatureCheck{creature, problems}.run(scene.world.playground);
    }
}

}  // namespace jostle
