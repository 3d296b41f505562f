#pragma once

#include <algorithm>
#include <limits>

#include "core/simulation/frame.hpp"

namespace jostle {

/// Both ends belong to it. By default it holds every step.
struct StepRange {
    Step first{0};
    Step last{std::numeric_limits<Step>::max() - 1};

    bool empty() const { return last < first; }
    Step size() const { return empty() ? 0 : last - first + 1; }
    bool contains(Step step) const { return first <= step && step <= last; }
    StepRange within(const StepRange& other) const {
        return {std::max(first, other.first), std::min(last, other.last)};
    }

    bool operator==(const StepRange&) const = default;
};

/// Adds a range to a sorted list, joined to the last one if the two meet.
inline void extend(std::vector<StepRange>& ranges, const StepRange& next) {
    if (!ranges.empty() && ranges.back().last + 1 >= next.first) {
        ranges.back().last = next.last;
    } else {
        ranges.push_back(next);
    }
}

}  // namespace jostle
