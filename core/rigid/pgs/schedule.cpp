#include "core/rigid/pgs/schedule.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

namespace jostle::rigid {
namespace {

/// A slice with fewer blocks is swept in less time than it takes to hand it to a thread.
constexpr std::size_t kLeastBlocksInSlice = 2048;
/// Blocks are sorted by level and then by their number of points, so that those of a batch are about as long.
constexpr std::uint32_t kKeysPerLevel = Manifold::kMostPoints;

const ContactFrame kIdleFrame;
const Block kIdleBlock{ContactProblem::kGround, ContactProblem::kGround, &kIdleFrame, {}};

/// For each slot, which of that many slices of equal thickness it is in, across the wider side of the plan.
std::vector<std::uint8_t> slicesOfBodies(const ContactProblem& problem, std::size_t count) {
    std::vector<Vec2> places(problem.bodies.size());
    Box2 plan;
    for (std::size_t slot = 1; slot < places.size(); ++slot) {
        places[slot] = inPlan(problem.bodies[slot]->motion.pose.position);
        plan.extend(places[slot]);
    }
    const int axis = plan.sizes().y() > plan.sizes().x() ? 1 : 0;
    const double slices_per_metre = static_cast<double>(count) / plan.sizes()[axis];
    std::vector<std::uint8_t> slices(places.size());
    for (std::size_t slot = 1; slot < places.size(); ++slot) {
        const double place = (places[slot][axis] - plan.min()[axis]) * slices_per_metre;
        slices[slot] = static_cast<std::uint8_t>(std::min(static_cast<double>(count - 1), place));
    }
    return slices;
}

}  // namespace

void Schedule::arrange(const ContactProblem& problem) {
    slice(problem, std::min(std::bit_floor(problem.blocks.size() / kLeastBlocksInSlice), kMostSlices));
    batches_.clear();
    for (std::size_t index = 0; index < slices_.size(); ++index) {
        slices_[index] = colour(groups_[index], problem.bodies.size());
    }
    seam_ = colour(groups_.back(), problem.bodies.size());
}

void Schedule::slice(const ContactProblem& problem, std::size_t count) {
    groups_.resize(kMostSlices + 1);
    for (std::vector<const Block*>& group : groups_) {
        group.clear();
    }
    slices_.resize(count > 1 ? count : 0);
    const std::vector<std::uint8_t> slices = count > 1 ? slicesOfBodies(problem, count) : std::vector<std::uint8_t>{};
    for (const Block& block : problem.blocks) {
        const std::uint32_t lower = std::min(block.a, block.b);
        const bool is_inside = count > 1 && (lower == ContactProblem::kGround || slices[block.a] == slices[block.b]);
        groups_[is_inside ? slices[block.upper()] : kMostSlices].push_back(&block);
    }
}

Schedule::Strand Schedule::colour(std::span<const Block* const> blocks, std::size_t body_count) {
    levels_.assign(body_count, 0);
    keys_.resize(blocks.size());
    std::uint32_t level_count = 0;
    for (std::size_t index = 0; index < blocks.size(); ++index) {
        const Block& block = *blocks[index];
        const std::uint32_t level = std::max(levels_[block.a], levels_[block.b]);
        levels_[block.a] = levels_[block.b] = level + 1;
        levels_[ContactProblem::kGround] = 0;
        level_count = std::max(level_count, level + 1);
        keys_[index] = level * kKeysPerLevel + Manifold::kMostPoints - block.points.size();
    }

    ends_.assign(level_count * kKeysPerLevel, 0);
    for (const std::uint32_t key : keys_) {
        ++ends_[key];
    }
    std::exclusive_scan(ends_.begin(), ends_.end(), ends_.begin(), 0U);
    order_.resize(blocks.size());
    for (std::size_t index = 0; index < blocks.size(); ++index) {
        order_[ends_[keys_[index]]++] = blocks[index];
    }

    const std::size_t first = batches_.size();
    std::size_t next = 0;
    for (std::uint32_t level = 1; level <= level_count; ++level) {
        for (const std::size_t end = ends_[level * kKeysPerLevel - 1]; next < end;) {
            for (const Block*& member : batches_.emplace_back()) {
                member = next < end ? order_[next++] : &kIdleBlock;
            }
        }
    }
    return {first, batches_.size()};
}

}  // namespace jostle::rigid
