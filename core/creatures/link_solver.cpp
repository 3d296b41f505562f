#include "core/creatures/link_solver.hpp"

#include <algorithm>

namespace jostle {
namespace {

/// m. Two nodes that are closer give their link no direction.
constexpr double kShortestLink = 1e-9;
constexpr int kMostLoopRounds = 16;
/// m/s. A loop that stretches more slowly counts as closed.
constexpr double kLoopTolerance = 1e-6;

}  // namespace

void LinkSolver::prepare(Group& group) {
    group_ = &group;
    const Skeleton& skeleton = *group.skeleton;
    rows_.resize(skeleton.body_size);
    for (std::uint32_t member = 0; member < skeleton.body_size; ++member) {
        const Bone& bone = skeleton.bones[member];
        const Vec2 link = group.particles[member].position - group.particles[bone.parent].position;
        Row& row = rows_[member];
        row.distance = link.norm();
        row.direction = row.distance > kShortestLink ? Vec2{link * (1 / row.distance)} : Vec2::UnitX();
        row.mobility = bone.mass * Eigen::Matrix2d::Identity();
    }
    for (std::uint32_t member = skeleton.body_size; member-- > 0;) {
        Row& row = rows_[member];
        row.mobility = row.mobility.inverse().eval();
        if (member > 0) {
            row.response = row.mobility * row.direction;
            row.mass_along = 1 / row.direction.dot(row.response);
            rows_[skeleton.bones[member].parent].mobility += row.mass_along * row.direction * row.direction.transpose();
        }
    }
}

double LinkSolver::limitBends(double dt) {
    const std::vector<Bone>& bones = group_->skeleton->bones;
    std::vector<Particle>& particles = group_->particles;
    double work = 0;
    for (std::uint32_t member = 2; member < rows_.size(); ++member) {
        const Bone& bone = bones[member];
        if (!bone.limited) {
            continue;
        }
        const BendLimit& limit = bone.limit;
        const std::uint32_t before = group_->skeleton->memberBefore(bone.parent);
        const Row& outer = rows_[member];
        const Row& inner = rows_[bone.parent == 0 ? before : bone.parent];
        if (std::min(outer.distance, inner.distance) <= kShortestLink) {
            continue;
        }
        const Vec2 inward = bone.parent == 0 ? Vec2{-inner.direction} : inner.direction;

        // How fast the angle grows for each m/s of the three nodes.
        const Vec2 at_tip = leftOf(outer.direction) * (1 / outer.distance);
        const Vec2 at_base = leftOf(inward) * (1 / inner.distance);
        const Vec2 at_joint = -at_tip - at_base;
        const double rate = at_tip.dot(particles[member].velocity) + at_joint.dot(particles[bone.parent].velocity) +
                            at_base.dot(particles[before].velocity);

        // What is left of the way to the limit that it is moving toward, as cosine and sine.
        const double sense = std::copysign(1.0, rate);
        const Vec2 bend = seenAlong(outer.direction, turned(inward, limit.rest));
        const Vec2 room = seenAlong(limit.most, {bend.x(), sense * bend.y()});
        const double excess = std::abs(rate) - std::max(room.y(), 0.0) / dt;
        if (room.x() <= 0 || excess <= 0) {
            continue;
        }
        const double tip_mass = bone.mass;
        const double joint_mass = bones[bone.parent].mass;
        const double base_mass = bones[before].mass;
        const double impulse =
            -sense * excess /
            (at_tip.squaredNorm() / tip_mass + at_joint.squaredNorm() / joint_mass + at_base.squaredNorm() / base_mass);
        work += particles[member].accelerate(impulse / tip_mass * at_tip, tip_mass);
        work += particles[bone.parent].accelerate(impulse / joint_mass * at_joint, joint_mass);
        work += particles[before].accelerate(impulse / base_mass * at_base, base_mass);
    }
    return work;
}

double LinkSolver::tighten() {
    if (rows_.size() < 2) {
        return 0;
    }
    const std::vector<Bone>& bones = group_->skeleton->bones;
    std::vector<Particle>& particles = group_->particles;
    for (std::size_t member = 0; member < rows_.size(); ++member) {
        Row& row = rows_[member];
        row.momentum = bones[member].mass * particles[member].velocity;
        row.stretching = row.direction.dot(particles[member].velocity - particles[bones[member].parent].velocity);
    }
    for (std::size_t member = rows_.size(); member-- > 1;) {
        const Row& row = rows_[member];
        rows_[bones[member].parent].momentum += row.mass_along * row.response.dot(row.momentum) * row.direction;
    }

    particles[0].velocity = rows_[0].mobility * rows_[0].momentum;
    double work = 0;
    for (std::size_t member = 1; member < rows_.size(); ++member) {
        const Row& row = rows_[member];
        const Vec2 unlinked = row.mobility * row.momentum;
        const double impulse = row.mass_along * row.direction.dot(particles[bones[member].parent].velocity - unlinked);
        particles[member].velocity = unlinked + impulse * row.response;
        work += impulse * row.stretching / 2;
    }
    return work;
}

double LinkSolver::closeLoops() {
    const Skeleton& skeleton = *group_->skeleton;
    double work = 0;
    for (int round = 0; round < kMostLoopRounds; ++round) {
        double fastest = 0;
        for (const Anatomy::Loop& loop : skeleton.loops) {
            Particle& a = group_->particles[loop.a];
            Particle& b = group_->particles[loop.b];
            const double mass_a = skeleton.bones[loop.a].mass;
            const double mass_b = skeleton.bones[loop.b].mass;
            const Vec2 direction = unitOr(b.position - a.position, Vec2::UnitX());
            const double stretching = direction.dot(b.velocity - a.velocity);
            const Vec2 impulse = stretching / (1 / mass_a + 1 / mass_b) * direction;
            work += a.accelerate(impulse / mass_a, mass_a);
            work += b.accelerate(-impulse / mass_b, mass_b);
            fastest = std::max(fastest, std::abs(stretching));
        }
        if (fastest < kLoopTolerance) {
            break;
        }
        work += tighten();
    }
    return work;
}

Eigen::Matrix2d LinkSolver::mobilityAt(std::uint32_t member) const {
    // An impulse on a member is partly taken by the member itself, and partly handed along its link to the parent.
    Eigen::Matrix2d mobility = Eigen::Matrix2d::Zero();
    Eigen::Matrix2d handed_on = Eigen::Matrix2d::Identity();
    for (; member > 0; member = group_->skeleton->bones[member].parent) {
        const Row& row = rows_[member];
        const Eigen::Matrix2d across = row.mobility - row.mass_along * row.response * row.response.transpose();
        mobility += handed_on.transpose() * across * handed_on;
        handed_on = (row.mass_along * row.direction * row.response.transpose() * handed_on).eval();
    }
    return mobility + handed_on.transpose() * rows_[0].mobility * handed_on;
}

double LinkSolver::drive(std::uint32_t member, const Vec2& velocity, double max_impulse) {
    Particle& driven = group_->particles[member];
    const Vec2 before = driven.velocity;
    Vec2 impulse = mobilityAt(member).inverse() * (velocity - before);
    if (const double size = impulse.norm(); size > max_impulse) {
        impulse *= max_impulse / size;
    }
    driven.velocity += impulse / group_->skeleton->bones[member].mass;
    // No link stretches before or after, so the links hand the impulse on without doing work.
    tighten();
    return impulse.dot(before + driven.velocity) / 2;
}

}  // namespace jostle
