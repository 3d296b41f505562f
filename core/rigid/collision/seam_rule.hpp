#pragma once

#include "core/rigid/collision/convex_pair.hpp"

namespace jostle {

/// Chooses among the axes that all but part a pair. A cube that slides toward the next of two flush tiles is parted
/// from it both by the tile's side and by its top. The side has the wider gap, but would stop the cube dead. So the
/// axis to take is the one whose gap will be widest after the pair's travel.
class SeamRule {
public:
    /// Starts from the axis with the widest gap now.
    SeamRule(const ConvexPair& pair, const Gap& widest)
        : travel_{pair.travel},
          swing_{pair.size() * pair.turn},
          best_{widest},
          graze_{pair.graze()},
          tie_{std::min(pair.weld(), 0.01 * graze_)} {
        // However slow it is, a pair that has sunk in must see the side coming before it has touched it.
        const double closing = closingAlong(widest.normal);
        stretch_ = std::max(1.0, 2 * graze_ / closing);
        applies_ = closing > tie_ && widest.distance < stretch_ * closing;
    }

    /// False where the widest gap does not close, so that its axis stops nothing.
    bool applies() const { return applies_; }

    /// Also true for any wider gap along that normal, so a bound on the gap can rule an axis out.
    bool prefers(const Gap& axis) const {
        if (axis.distance <= -graze_) {
            return false;
        }
        const double stretch = axis.normal.dot(best_.normal) < kDistinct ? stretch_ : 1;
        return gapAfterTravel(axis, stretch) > gapAfterTravel(best_, stretch) + tie_;
    }

    /// Takes the axis if it is better than all before it.
    bool offer(const Gap& axis) {
        const bool is_better = prefers(axis);
        if (is_better) {
            best_ = axis;
        }
        return is_better;
    }

    const Gap& best() const { return best_; }

private:
    /// The cosine of 45°. Nearer axes are compared by the true travel alone, or a pile's tremor would switch them.
    static constexpr double kDistinct = 0.707;

    double closingAlong(const Vec3& normal) const {
        return std::max(swing_.cross(normal).norm() - travel_.dot(normal), 0.0);
    }
    double gapAfterTravel(const Gap& axis, double stretch) const {
        return axis.distance - stretch * closingAlong(axis.normal);
    }

    Vec3 travel_;
    Vec3 swing_;  ///< The turn, as the distance that it moves a far corner.
    Gap best_;
    double graze_;
    double tie_;  ///< Gaps that differ by less are as wide.
    double stretch_;
    bool applies_;
};

}  // namespace jostle
