#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "core/geometry/lists.hpp"
#include "core/rigid/solver/constraint.hpp"

namespace jostle::rigid {

/// What a row does for its joint.
enum class Duty : std::uint8_t {
    Point,      ///< Keeps two points together, along one direction.
    Alignment,  ///< Keeps two axes at right angles.
    // These act along the coordinate.
    Coordinate,  ///< Keeps it constant.
    LowerStop,
    UpperStop,
    Motor,
    Friction,
    Spring,
    Damper,
    // These belong to no joint.
    Thrust,
    Drag,
};

/// One row of a mechanism's J. It reaches up to four bodies, since a gear joins two joints.
struct JointRow {
    struct Side {
        std::uint32_t slot{0};
        Wrench push;
        Twist response;  ///< M⁻¹ Jᵀ
    };

    std::uint32_t joint{0};
    Duty duty{Duty::Point};
    std::uint8_t side_count{0};
    double gap{0};
    double impulse{0};
    // As in a Constraint.
    double target{0};
    double lower{-kUnbounded};
    double upper{kUnbounded};
    double compliance{0};
    std::array<Side, 4> all_sides;  ///< The joint's first body comes first, even if it is the ground.

    std::span<Side> sides() { return {all_sides.data(), side_count}; }
    std::span<const Side> sides() const { return {all_sides.data(), side_count}; }

    void reach(std::uint32_t slot, const Wrench& push) {
        for (Side& side : sides()) {
            if (side.slot == slot) {
                side.push += push;
                return;
            }
        }
        if (slot != 0 || side_count == 0) {
            all_sides[side_count].slot = slot;
            all_sides[side_count++].push = push;
        }
    }

    /// J v, of any list of velocities by slot.
    double speed(const auto& velocities) const {
        return sumOf(sides(), [&](const Side& side) { return side.push.workOn(velocities[side.slot]); });
    }

    void push(double amount, auto&& velocities) const {
        for (const Side& side : sides()) {
            velocities[side.slot] += amount * side.response;
        }
    }

    /// J M⁻¹ Jᵀ
    double mobility() const {
        return sumOf(sides(), [&](const Side& side) { return side.push.workOn(side.response); });
    }
};

/// Rows are large and are listed anew many times a step, so this list keeps them when it is cleared.
class JointRows {
public:
    void clear() { size_ = 0; }
    JointRow& add(std::uint32_t joint, Duty duty) {
        if (size_ == rows_.size()) {
            rows_.emplace_back();
        }
        JointRow& row = rows_[size_++];
        row.joint = joint;
        row.duty = duty;
        row.side_count = 0;
        row.gap = row.impulse = row.target = row.compliance = 0;
        row.lower = -kUnbounded;
        row.upper = kUnbounded;
        return row;
    }

    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }
    JointRow& operator[](std::size_t index) { return rows_[index]; }
    const JointRow& operator[](std::size_t index) const { return rows_[index]; }
    JointRow* begin() { return rows_.data(); }
    JointRow* end() { return begin() + size_; }
    const JointRow* begin() const { return rows_.data(); }
    const JointRow* end() const { return begin() + size_; }

private:
    std::vector<JointRow> rows_;
    std::size_t size_{0};
};

}  // namespace jostle::rigid
