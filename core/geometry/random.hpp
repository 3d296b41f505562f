#pragma once

#include <cmath>
#include <cstdint>
#include <string_view>

#include "core/geometry/vectors.hpp"

namespace jostle {

/// One item's stream of random numbers (SplitMix64, by Steele, Lea and Flood). The standard distributions are not
/// used, because their results differ between libraries.
class Random {
public:
    /// Streams are told apart by the item's name, so adding an item leaves the others' numbers as they were.
    explicit Random(std::uint64_t seed, std::string_view name = {}) : state_{seed} {
        for (const char letter : name) {
            state_ = bits() ^ static_cast<unsigned char>(letter);
        }
    }

    std::uint64_t bits() {
        std::uint64_t mixed = state_ += 0x9e3779b97f4a7c15U;
        mixed = (mixed ^ (mixed >> 30U)) * 0xbf58476d1ce4e5b9U;
        mixed = (mixed ^ (mixed >> 27U)) * 0x94d049bb133111ebU;
        return mixed ^ (mixed >> 31U);
    }

    /// In [0, 1).
    double uniform() { return static_cast<double>(bits() >> 11U) * 0x1p-53; }
    double uniform(double low, double high) { return low + (high - low) * uniform(); }
    /// In [0, count).
    std::size_t index(std::size_t count) { return static_cast<std::size_t>(uniform() * static_cast<double>(count)); }
    double exponential(double mean) { return -mean * std::log1p(-uniform()); }

    /// Mean 0, deviation 1.
    double normal() {
        const double radius = std::sqrt(exponential(2));
        return radius * std::cos(2 * kPi * uniform());
    }

    std::uint64_t state() const { return state_; }

private:
    std::uint64_t state_;
};

}  // namespace jostle
