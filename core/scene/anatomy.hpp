#pragma once

#include <cstdint>
#include <vector>

#include "core/scene/creature.hpp"

namespace jostle {

/// Nodes that are joined by links, however indirectly, sorted into a tree. All indices but `node` are into `members`.
///
/// The body comes first. Its root is its first anchor, or else its first node, and each member follows its parent.
/// The limbs' nodes come after the body's.
struct Anatomy {
    struct Member {
        std::uint32_t node;    ///< Among the creature's nodes.
        std::uint32_t parent;  ///< The root is its own parent.
        double length;         ///< Of the link to the parent.
    };

    /// A link of the body that the tree does not hold.
    struct Loop {
        std::uint32_t a;
        std::uint32_t b;
        double length;
    };

    /// The members from `first` to `foot`, each the parent of the next. A limb may hang from an earlier limb.
    struct Limb {
        std::uint32_t root;
        std::uint32_t first;
        std::uint32_t foot;
    };

    std::vector<Member> members;
    std::uint32_t body_size{0};  ///< Zero for a limb node that hangs from no body, and is then the only member.
    std::vector<Loop> loops;
    std::vector<Limb> limbs;

    /// The child through which the spine runs on, or the member itself at an end. It is the child that is drawn most
    /// nearly straight ahead, and in the body it is always the next member.
    std::uint32_t heirOf(std::uint32_t member) const {
        const std::uint32_t next = member + 1;
        return next < members.size() && next != body_size && members[next].parent == member ? next : member;
    }
};

/// The groups of an expanded creature. Links to missing nodes and repeated links are left out, and so is a link that
/// would tie a limb to anything but its own root.
std::vector<Anatomy> anatomyOf(const Creature& creature);

}  // namespace jostle
