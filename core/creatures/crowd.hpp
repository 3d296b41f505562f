#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "core/creatures/group.hpp"
#include "core/geometry/spatial_hash.hpp"

namespace jostle {

/// Finds the nodes of the groups' bodies by place. The spatial hash holds short runs of a group's members, not single
/// nodes: that spares it all the pairs within a run, which never collide.
class Crowd {
public:
    void clear();
    /// Enters the next group: each node with all that it covered in this step, and a margin for being pushed. A big
    /// herd does not fit the cache, so this is best done while the group is at hand.
    void add(const Group& group);
    /// Makes what was entered findable.
    void sort() { hash_.assign(boxes_); }

    /// All that was entered of a group.
    const Box2& boundsOfGroup(std::uint32_t group) const { return group_boxes_[group]; }

    /// The pairs of nodes from different groups that may touch, sorted, with the earlier group first.
    std::vector<std::pair<MemberRef, MemberRef>> pairs(std::span<const Group> groups) const;

    /// Calls visit(member) for each node that may lie in the region and is not of that group.
    template <class Visit>
    void forEachStranger(const Box2& region, std::uint32_t own_group, Visit visit) const {
        hash_.forEachOverlapping(region, [&](std::uint32_t index) {
            const Run& run = runs_[index];
            for (std::uint32_t member = run.first; run.group != own_group && member < run.end; ++member) {
                visit(MemberRef{run.group, member});
            }
        });
    }

private:
    struct Run {
        std::uint32_t group;
        std::uint32_t first;
        std::uint32_t end;
    };

    std::vector<Run> runs_;
    std::vector<Box2> boxes_;  ///< One for each run.
    std::vector<Box2> group_boxes_;
    SpatialHash hash_;
};

}  // namespace jostle
