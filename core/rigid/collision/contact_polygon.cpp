#include "core/rigid/collision/contact_polygon.hpp"

#include <algorithm>
#include <array>

namespace jostle {
namespace {

using Corner = ContactPolygon::Corner;

/// Rounding must not choose among equally deep corners, or the choice would change every step. So the plane is
/// tilted a little, in a direction that no edge is likely to run across.
constexpr std::array kTieBreak{3.1e-5, 5.7e-5, 7.6e-5};
/// For the same reason a later corner must beat an earlier one by this factor.
constexpr double kClearlyBetter = 1.001;
/// A corner that bore a load wins, unless it adds next to nothing.
constexpr double kFavourOfLoad = 100;

bool boreLoad(const Corner& corner, const ConvexPair& pair) {
    return std::ranges::any_of(pair.loaded, [&](FeatureId feature) {
        return feature == FeatureId{corner.label} || feature == FeatureId{~corner.label};
    });
}

/// The deepest corner, and then three times the one that a tilt would bring down first: the furthest beyond those
/// before it, for its height above the deepest. On a level face they span most area. A coin that leans gets the corners
/// beside its lowest, without which it would rock for ever. Null where none adds any area.
std::array<const Corner*, 4> firstFourToTouch(std::span<const Corner> corners, const Vec3& normal,
                                              const ConvexPair& pair) {
    const double weld = pair.weld();
    const double level = weld + pair.graze() / 4;  // Heights that differ by less hardly count.
    const Corner* deepest = &*std::ranges::min_element(corners, {}, [](const Corner& corner) {
        return corner.height + corner.point.dot(Vec3::Map(kTieBreak.data()));
    });
    const auto best_of = [&](double least_reach, const auto& reach_of) {
        const Corner* best = nullptr;
        double to_beat = 0;
        for (const Corner& corner : corners) {
            const double reach = reach_of(corner.point);
            const double favour = boreLoad(corner, pair) ? kFavourOfLoad : 1;
            const double score = favour * reach / (std::max(corner.height - deepest->height, 0.0) + level);
            if (reach > least_reach && score > to_beat) {
                best = &corner;
                to_beat = kClearlyBetter * score;
            }
        }
        return best;
    };
    const Corner* second = best_of(weld, [&](const Vec3& at) { return (at - deepest->point).norm(); });
    if (second == nullptr) {
        return {deepest};
    }
    const Vec3 across = normal.cross(second->point - deepest->point);
    const double least_area = weld * across.norm();
    const auto area = [&](const Vec3& at) { return across.dot(at - deepest->point); };
    const Corner* third = best_of(least_area, [&](const Vec3& at) { return std::abs(area(at)); });
    if (third == nullptr) {
        return {deepest, second};
    }

    const double side = std::copysign(1.0, area(third->point));
    const Vec3 second_across = normal.cross(third->point - second->point);
    const Vec3 third_across = normal.cross(deepest->point - third->point);
    const Corner* fourth = best_of(least_area, [&](const Vec3& at) {
        return -std::min(
            {side * area(at), side * second_across.dot(at - third->point), side * third_across.dot(at - third->point)});
    });
    return {deepest, second, third, fourth};
}

}  // namespace

// A corner within the weld of the cut counts as on it, so equal faces keep their own corners and no twins arise.
void ContactPolygon::dropCornersBeyond(std::uint32_t edge_label) {
    std::size_t kept = 0;
    const auto keep = [&](const Vec3& point, std::uint32_t label, std::uint32_t next_edge) {
        // A face that is convex only to within rounding could cross the cut more than twice.
        if (kept < capacity_) {
            spare_[kept++] = {point, label, next_edge, 0};
        }
    };
    for (std::size_t i = 0; i < count_; ++i) {
        const Corner& from = corners_[i];
        const Corner& to = corners_[i + 1 == count_ ? 0 : i + 1];
        const bool leaves = from.height < -weld_ && to.height > weld_;
        const bool enters = from.height > weld_ && to.height < -weld_;
        if (from.height <= weld_) {
            keep(from.point, from.label, to.height > weld_ && !leaves ? edge_label : from.next_edge);
        }
        if (leaves || enters) {
            const double share = from.height / (from.height - to.height);
            keep(from.point + share * (to.point - from.point), from.next_edge + edge_label,
                 leaves ? edge_label : from.next_edge);
        }
    }
    std::swap(corners_, spare_);
    count_ = kept;
}

void ContactPolygon::addTo(Manifold& manifold, double offset) {
    std::size_t near = 0;
    for (Corner& corner : std::span{corners_, std::exchange(count_, 0)}) {
        corner.height = manifold.normal.dot(corner.point) - offset;
        spare_[near] = corner;
        near += corner.height < pair_.margin ? 1 : 0;
    }
    const auto add = [&](const Corner& corner) {
        manifold.add({corner.point, corner.height, FeatureId{corner.label}});
    };
    if (near <= Manifold::kMostPoints) {
        std::for_each_n(spare_, near, add);
        return;
    }
    for (const Corner* corner : firstFourToTouch({spare_, near}, manifold.normal, pair_)) {
        if (corner != nullptr) {
            add(*corner);
        }
    }
}

bool holdsNearestPoint(const Manifold& manifold, const ConvexPair& pair, double distance) {
    // Gaps are measured along the face's normal, which makes them longer by up to 1 / kFlush.
    const double widest = distance + 2 * (1 - kFlush) * std::abs(distance) + 4 * pair.weld();
    return std::ranges::any_of(manifold.points(), [&](const ManifoldPoint& point) { return point.gap <= widest; });
}

}  // namespace jostle
