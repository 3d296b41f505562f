#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "core/geometry/random.hpp"
#include "core/io/import/sumo/tracked_file.hpp"
#include "core/scene/item.hpp"

// The kinds of value that SUMO's files share.

namespace jostle::importing {

/// Seconds, from "90.5", "1:30:00" or "2:01:30:00" with days first.
std::optional<double> timeOf(const TrackedFile& file, Element element, const char* attribute);

/// From "x,y x,y" or "x,y,z x,y,z".
std::vector<Vec3> shapeOf(const TrackedFile& file, Element element);

/// From a name, "#rrggbb", "255,128,0" or "1,0.5,0". Nothing for "random" and for what is not understood.
std::optional<Colour> colourOf(Element element);

/// The numbers in "normc(1, 0.1, 0.2, 2)" or "exp(0.3)". Empty if the attribute has no brackets.
std::vector<double> argumentsOf(const TrackedFile& file, Element element, const char* attribute);

/// Things with their probabilities, which need not add up to 1.
template <class Thing>
class Distribution {
public:
    void add(Thing thing, double weight) {
        if (weight > 0) {
            things_.push_back(std::move(thing));
            sums_.push_back(weight + (sums_.empty() ? 0 : sums_.back()));
        }
    }

    /// Its things share that weight.
    void addAll(const Distribution& inner, double weight) {
        for (std::size_t index = 0; index < inner.things_.size(); ++index) {
            const double share = weight * inner.weightOf(index) / inner.sums_.back();
            // Each is listed once, or distributions within distributions would grow without bound.
            const auto known = std::ranges::find(things_, inner.things_[index]) - things_.begin();
            if (known == std::ssize(things_)) {
                add(inner.things_[index], share);
            } else if (share > 0) {
                std::for_each(sums_.begin() + known, sums_.end(), [share](double& sum) { sum += share; });
            }
        }
    }

    const std::vector<Thing>& things() const { return things_; }
    double weightOf(std::size_t index) const { return sums_[index] - (index == 0 ? 0 : sums_[index - 1]); }

    /// There must be something to draw.
    const Thing& draw(Random& random) const {
        const auto found = std::lower_bound(sums_.begin(), sums_.end() - 1, random.uniform() * sums_.back());
        return things_[static_cast<std::size_t>(found - sums_.begin())];
    }

private:
    std::vector<Thing> things_;
    std::vector<double> sums_;
};

}  // namespace jostle::importing
