#pragma once

#include <bit>
#include <concepts>
#include <cstdint>

#include "core/geometry/random.hpp"
#include "core/geometry/vectors.hpp"

namespace jostle {

/// Folds every bit of a state into 64, to tell whether two runs are the same.
class StateHash {
public:
    void add(std::integral auto number) { value_ = Random{value_ ^ static_cast<std::uint64_t>(number)}.bits(); }
    void add(double number) { add(std::bit_cast<std::uint64_t>(number)); }
    void add(const Quat& turn) { add(turn.coeffs()); }

    template <int Size>
    void add(const Eigen::Matrix<double, Size, 1>& vector) {
        for (const double component : vector) {
            add(component);
        }
    }

    std::uint64_t value() const { return value_; }

private:
    std::uint64_t value_{0};
};

}  // namespace jostle
