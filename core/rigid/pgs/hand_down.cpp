#include "core/rigid/pgs/hand_down.hpp"

#include <algorithm>

#include "core/rigid/solver/least_norm.hpp"
#include "core/rigid/tuning.hpp"

namespace jostle::rigid {
namespace {

/// The least upward part of a normal that bears weight. A steeper face only holds a body in place.
constexpr double kLeastSupport = 0.1;
/// For one body on still supports, where spreading its load evenly would leave a cone.
constexpr int kSettlingSweeps = 20;
/// m/s. Finer than the island's own tolerance, because every body above a support adds its error to it.
constexpr double kSettled = tuning::kConverged / 1000;

Vec3 armOf(std::uint32_t slot, const Block& block, const ContactPoint& point) {
    return slot == block.a ? point.arm : Vec3{point.arm + block.frame->offset};
}

}  // namespace

double HandDown::improve(ContactProblem& problem, const Vec3& gravity) {
    problem_ = &problem;
    first_velocities_ = problem.velocities;
    first_impulses_.clear();
    for (const Block& block : problem.blocks) {
        for (const ContactPoint& point : block.points) {
            first_impulses_.push_back(point.impulse);
        }
    }

    const Vec3 up = -gravity.normalized();
    for (auto end = problem.blocks.end(); end != problem.blocks.begin();) {
        const std::uint32_t slot = std::prev(end)->upper();
        auto begin = end;
        while (begin != problem.blocks.begin() && std::prev(begin)->upper() == slot) {
            --begin;
        }
        findSupports({begin, end}, up);
        if (!supports_.empty() && problem.bodies[slot]->role == RigidBody::Role::Free && !spreadEvenly(slot)) {
            settle(slot);
        }
        end = begin;
    }

    const double share = bestShare();
    keep(share);
    return share;
}

void HandDown::findSupports(std::span<const Block> blocks, const Vec3& up) {
    supports_.clear();
    for (const Block& block : blocks) {
        const double lift = block.frame->normal.dot(up);
        if ((block.a == block.upper() ? lift : -lift) > kLeastSupport) {
            supports_.push_back(&block);
        }
    }
}

/// Stops the body with the least-norm impulses at the points that touch, and says whether their cones allowed it.
/// Sweeps would stop it too, but with friction locked in between the points.
bool HandDown::spreadEvenly(std::uint32_t slot) {
    places_.clear();
    for (const Block* block : supports_) {
        for (const ContactPoint& point : block->points) {
            if (point.target == 0) {
                places_.push_back(armOf(slot, *block, point));
            }
        }
    }
    if (places_.size() < 3) {
        return false;
    }
    const RigidBody& body = *problem_->bodies[slot];
    const std::optional<Twist> field =
        leastNormField(places_, momentumOf(body.inertia, body.motion.pose, -1 * problem_->velocities[slot]));
    if (!field) {
        return false;
    }
    bool allowed = true;
    for (const Block* block : supports_) {
        const double sign = block->a == slot ? 1 : -1;
        Wrench added;
        for (ContactPoint& point : block->points) {
            if (point.target == 0) {
                const Vec3 before = point.impulse;
                const Vec3 wanted = before + sign * block->frame->toLocal(field->at(armOf(slot, *block, point)));
                point.impulse = Cone{block->frame->friction}.project(wanted);
                allowed &= point.impulse == wanted;
                added += Wrench::of(block->frame->toWorld(point.impulse - before), point.arm);
            }
        }
        push(block->a, added);
        push(block->b, block->frame->reactionTo(added));
    }
    return allowed;
}

/// Sweeps the body's supports with the ground in place of each, and then passes on what changed.
void HandDown::settle(std::uint32_t slot) {
    alone_.clear();
    alone_.add(*problem_->bodies[slot], problem_->velocities[slot]);
    unsettled_impulses_.clear();
    for (const Block* block : supports_) {
        alone_.blocks.push_back({block->a == slot ? 1U : 0U, block->b == slot ? 1U : 0U, block->frame, block->points});
        for (const ContactPoint& point : block->points) {
            unsettled_impulses_.push_back(point.impulse);
        }
    }
    pgs_.load(alone_, BlockPgs::Impulses::Applied);
    for (int sweeps = 0; sweeps < kSettlingSweeps; ++sweeps) {
        if (pgs_.sweep() <= kSettled) {
            break;
        }
    }
    pgs_.writeImpulses();

    auto before = unsettled_impulses_.begin();
    for (const Block* block : supports_) {
        Wrench added;
        for (const ContactPoint& point : block->points) {
            added += Wrench::of(block->frame->toWorld(point.impulse - *before++), point.arm);
        }
        push(block->a, added);
        push(block->b, block->frame->reactionTo(added));
    }
}

void HandDown::push(std::uint32_t slot, const Wrench& impulse) {
    if (slot != ContactProblem::kGround) {
        problem_->velocities[slot] += problem_->inverse_masses[slot] * impulse;
    }
}

double HandDown::bestShare() const {
    double descent = 0;
    double curvature = 0;
    for (std::size_t slot = 1; slot < problem_->bodies.size(); ++slot) {
        const RigidBody& body = *problem_->bodies[slot];
        const Twist change = problem_->velocities[slot] - first_velocities_[slot];
        const Wrench momentum = momentumOf(body.inertia, body.motion.pose, change);
        descent -= momentum.workOn(first_velocities_[slot]);
        curvature += momentum.workOn(change);
    }
    auto first = first_impulses_.begin();
    for (const Block& block : problem_->blocks) {
        for (const ContactPoint& point : block.points) {
            descent += (point.impulse.x() - (first++)->x()) * point.target;
        }
    }
    return curvature > 0 ? std::clamp(descent / curvature, 0.0, 1.0) : 0;
}

void HandDown::keep(double share) {
    for (std::size_t slot = 1; slot < problem_->bodies.size(); ++slot) {
        Twist& velocity = problem_->velocities[slot];
        velocity = first_velocities_[slot] + share * (velocity - first_velocities_[slot]);
    }
    auto first = first_impulses_.begin();
    for (const Block& block : problem_->blocks) {
        for (ContactPoint& point : block.points) {
            point.impulse = *first + share * (point.impulse - *first);
            ++first;
        }
    }
}

}  // namespace jostle::rigid
