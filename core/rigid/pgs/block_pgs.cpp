#include "core/rigid/pgs/block_pgs.hpp"

#include <algorithm>
#include <numeric>

#include "core/rigid/parallel.hpp"
#include "core/rigid/pgs/kernel.hpp"

namespace jostle::rigid {
namespace {

constexpr std::size_t kBatchesPerTask = 128;
/// Blocks are sorted by level and then by their number of points, so that those of a batch are about as long.
constexpr std::uint32_t kKeysPerLevel = Manifold::kMostPoints;

// What fills the spare lanes: a block between the ground and itself, and a point that asks for no impulse.
const ContactFrame kIdleFrame;
const Block kIdleBlock{ContactProblem::kGround, ContactProblem::kGround, &kIdleFrame, {}};
const ContactPoint kIdlePoint{.target = -1e100};

void setSide(SideLanes& side, std::size_t lane, const InverseMass& inverse) {
    side.in_plan[lane] = inverse.in_plan;
    side.upward[lane] = inverse.upward;
    side.xx[lane] = inverse.turning(0, 0);
    side.xy[lane] = inverse.turning(0, 1);
    side.xz[lane] = inverse.turning(0, 2);
    side.yy[lane] = inverse.turning(1, 1);
    side.yz[lane] = inverse.turning(1, 2);
    side.zz[lane] = inverse.turning(2, 2);
}

}  // namespace

template <class Rows, class Visit>
void BlockPgs::forEachPoint(Rows& rows, const Visit& visit) const {
    parallelFor(members_.size(), kBatchesPerTask, [&](std::size_t index) {
        for (std::size_t lane = 0; lane < kLanes; ++lane) {
            std::size_t row = batches_[index].first_row;
            for (ContactPoint& point : members_[index][lane]->points) {
                visit(point, rows[row++], lane);
            }
        }
    });
}

void BlockPgs::load(ContactProblem& problem) {
    problem_ = &problem;
    colour();
    rows_.resize(std::max<std::size_t>(rows_.size(), row_count_));
    parallelFor(members_.size(), kBatchesPerTask, [&](std::size_t index) { pack(index); });
}

void BlockPgs::warmStart() {
    kernel::warmStart(everything());
}

double BlockPgs::sweep() {
    return kernel::sweep(everything());
}

void BlockPgs::readImpulses() {
    forEachPoint(rows_,
                 [](const ContactPoint& point, Row& row, std::size_t lane) { row.impulse.set(lane, point.impulse); });
}

void BlockPgs::writeImpulses() const {
    forEachPoint(rows_,
                 [](ContactPoint& point, const Row& row, std::size_t lane) { point.impulse = row.impulse.get(lane); });
}

void BlockPgs::solveNormals(int sweeps) {
    forEachPoint(rows_, [](const ContactPoint& point, Row& row, std::size_t lane) {
        row.target[lane] = point.target;
        row.impulse.x[lane] = 0;
    });
    for (int count = 0; count < sweeps; ++count) {
        kernel::sweepNormals(everything());
    }
}

void BlockPgs::colour() {
    const std::vector<Block>& blocks = problem_->blocks;
    levels_.assign(problem_->bodies.size(), 0);
    keys_.clear();
    std::uint32_t level_count = 0;
    for (const Block& block : blocks) {
        const std::uint32_t level = std::max(levels_[block.a], levels_[block.b]);
        levels_[block.a] = levels_[block.b] = level + 1;
        levels_[ContactProblem::kGround] = 0;
        level_count = std::max(level_count, level + 1);
        keys_.push_back(level * kKeysPerLevel + Manifold::kMostPoints - block.points.size());
    }

    ends_.assign(level_count * kKeysPerLevel, 0);
    for (const std::uint32_t key : keys_) {
        ++ends_[key];
    }
    std::exclusive_scan(ends_.begin(), ends_.end(), ends_.begin(), 0U);
    order_.resize(blocks.size());
    for (std::size_t index = 0; index < blocks.size(); ++index) {
        order_[ends_[keys_[index]]++] = &blocks[index];
    }

    members_.clear();
    row_count_ = 0;
    std::size_t next = 0;
    for (std::uint32_t level = 1; level <= level_count; ++level) {
        for (const std::size_t end = ends_[level * kKeysPerLevel - 1]; next < end;
             next = std::min(next + kLanes, end)) {
            addBatch(std::span{order_}.subspan(next, std::min(kLanes, end - next)));
        }
    }
}

void BlockPgs::addBatch(std::span<const Block* const> blocks) {
    if (batches_.size() == members_.size()) {
        batches_.emplace_back();
    }
    Batch& batch = batches_[members_.size()];
    batch.first_row = row_count_;
    batch.row_count = blocks.front()->points.size();
    row_count_ += batch.row_count;
    Members& members = members_.emplace_back();
    for (std::size_t lane = 0; lane < kLanes; ++lane) {
        members[lane] = lane < blocks.size() ? blocks[lane] : &kIdleBlock;
    }
}

void BlockPgs::pack(std::size_t index) {
    Batch& batch = batches_[index];
    for (std::size_t lane = 0; lane < kLanes; ++lane) {
        const Block& block = *members_[index][lane];
        batch.slot_a[lane] = block.a;
        batch.slot_b[lane] = block.b;
        setSide(batch.a, lane, problem_->bodies[block.a]->inverse_mass);
        setSide(batch.b, lane, problem_->bodies[block.b]->inverse_mass);
        batch.normal.set(lane, block.frame->normal);
        batch.tangent.set(lane, block.frame->tangent);
        batch.offset.set(lane, block.frame->offset);
        batch.friction[lane] = block.frame->friction;
        batch.least_normal_impulse[lane] = block.frame->pulls ? -kNever : 0;
        for (std::size_t rank = 0; rank < batch.row_count; ++rank) {
            const ContactPoint& point = rank < block.points.size() ? block.points[rank] : kIdlePoint;
            Row& row = rows_[batch.first_row + rank];
            row.arm.set(lane, point.arm);
            row.impulse.set(lane, point.impulse);
            row.target[lane] = point.target;
        }
    }
    kernel::weigh({{&batch, 1}, rows_.data(), nullptr});
}

BatchRange BlockPgs::everything() {
    return {{batches_.data(), members_.size()}, rows_.data(), problem_->velocities.data()};
}

}  // namespace jostle::rigid
