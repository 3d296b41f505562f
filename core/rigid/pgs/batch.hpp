#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "core/rigid/bodies/twist.hpp"

namespace jostle::rigid {

/// Blocks side by side in a batch. It is the same for every processor: a narrower one takes a batch in parts.
constexpr std::size_t kLanes = 4;

/// One number of each block in a batch.
struct alignas(kLanes * sizeof(double)) Lanes : std::array<double, kLanes> {};

struct VectorLanes {
    Lanes x, y, z;

    void set(std::size_t lane, const Vec3& vector) {
        x[lane] = vector.x();
        y[lane] = vector.y();
        z[lane] = vector.z();
    }

    Vec3 get(std::size_t lane) const { return {x[lane], y[lane], z[lane]}; }
};

/// Blocks that share no moving body, so that they can be solved at once.
struct Batch {
    std::array<std::uint32_t, kLanes> slot_a;
    std::array<std::uint32_t, kLanes> slot_b;
    std::uint32_t first_row;
    std::uint32_t row_count;  ///< The most points that any of the blocks has.

    VectorLanes normal, tangent, offset;
    Lanes friction;
};

/// The target that marks a lane without a point. It gets no mass, and so never an impulse.
constexpr double kIdleTarget = -1e100;

/// One point of each block in a batch. W = J M⁻¹ Jᵀ is the change of the point's velocity by a unit impulse.
struct Row {
    VectorLanes arm;
    VectorLanes impulse;  ///< [n, t1, t2]
    Lanes target;

    Lanes w_nn, w_n1, w_n2;
    Lanes normal_mass;   ///< 1 / W_nn
    Lanes tangent_mass;  ///< 1 / λmax(W_tt)
};

/// What a kernel works on.
struct BatchRange {
    std::span<const Batch> batches;
    Row* rows;
    Twist* velocities;  ///< By slot, as are the masses.
    const InverseMass* inverse_masses;
};

}  // namespace jostle::rigid
