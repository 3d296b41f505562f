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
        : travel_{pair.travel}, best_{widest}, graze_{pair.graze()}, weld_{pair.weld()} {
        // However slow it is, a pair that has sunk in must see the side coming before it has touched it.
        const double distance = travel_.norm();
        stretch_ = distance > weld_ ? std::max(1.0, 2 * graze_ / distance) : 1;
    }

    /// False where the widest gap does not close, so that its axis stops nothing.
    bool applies() const {
        return stretch_ * travel_.dot(best_.normal) < -weld_ && gapAfterTravel(best_, stretch_) < weld_;
    }

    /// Also true for any wider gap along that normal, so a bound on the gap can rule an axis out.
    bool prefers(const Gap& axis) const {
        if (axis.distance <= -graze_) {
            return false;
        }
        const double stretch = axis.normal.dot(best_.normal) < kDistinct ? stretch_ : 1;
        return gapAfterTravel(axis, stretch) > gapAfterTravel(best_, stretch) + weld_;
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

    double gapAfterTravel(const Gap& axis, double stretch) const {
        return axis.distance + stretch * std::min(travel_.dot(axis.normal), 0.0);
    }

    Vec3 travel_;
    Gap best_;
    double graze_;
    double weld_;
    double stretch_;
};

}  // namespace jostle
