#include <algorithm>
#include <optional>

#include "core/rigid/collision/contact_polygon.hpp"
#include "core/rigid/collision/hull_face_contact.hpp"
#include "core/rigid/collision/seam_rule.hpp"

// Trying every pair of edges costs too much for hulls, so their nearest points are followed from step to step. That
// search needs a gap. Hulls that overlap are first drawn apart along their last normal, and what it finds there is a
// better normal; a round or two of that ends at the face or the two edges through which they overlap least.

namespace jostle {
namespace {

using Index = ConvexHull::Index;

/// The hulls are drawn this share of their size apart. A wider gap would round off the normal near edges.
constexpr double kClearance = 1e-4;
/// Beyond this share of the thinner hull's inner radius, or this many slops, a way out that is only locally the
/// shortest would do harm, so all ways are tried.
constexpr double kDeep = 0.1;
constexpr double kDeepInSlops = 3;
constexpr int kMostRounds = 12;
/// Two unit vectors whose dot product is higher are the same.
constexpr double kSameDirection = 1 - 1e-12;
/// A face of a must be more flush by this cosine to win, so that rounding does not exchange the roles of two faces.
constexpr double kFavourB = 1e-9;

struct HullFace {
    Index face;
    bool of_a;
};

NearFeature featureOf(const std::array<Index, 3>& vertices, std::size_t count) {
    const Index second = count > 1 && vertices[1] != vertices[0] ? vertices[1] : vertices[count - 1];
    return {vertices[0], second};
}

/// Calls visit(face, height) for the faces around a hull's witnesses over which all of the other's are higher than
/// `least`. Their height bounds the gap along that face's normal, and rules nearly all faces out.
template <class Visit>
void forEachNearFace(const ConvexHull& hull, std::span<const Index> witnesses, const ConvexHull& other,
                     std::span<const Index> other_witnesses, const Pose& other_pose, double least, Visit visit) {
    std::array<Vec3, 3> points;
    for (std::size_t i = 0; i < points.size(); ++i) {
        points[i] = other_pose.toWorld(other.vertices()[other_witnesses[std::min(i, other_witnesses.size() - 1)]]);
    }
    for (auto witness = witnesses.begin(); witness != witnesses.end(); ++witness) {
        if (std::find(witnesses.begin(), witness, *witness) != witness) {
            continue;
        }
        for (const ConvexHull::Spoke& spoke : hull.spokesOf(*witness)) {
            const ConvexHull::Face& face = hull.faces()[spoke.left];
            const double height =
                std::min({face.heightOf(points[0]), face.heightOf(points[1]), face.heightOf(points[2])});
            if (height > least) {
                visit(spoke.left, height);
            }
        }
    }
}

class HullPair {
public:
    HullPair(const ConvexPair& pair, AxisCache& cache)
        : pair_{pair}, a_{pair.a.hull()}, b_{pair.b.hull()}, cache_{cache} {}

    Manifold contact() {
        const bool is_new = cache_.axis.isZero(0);
        const Gap last = gapAlong(is_new ? directionOfCentres() : cache_.axis);
        const NearestPoints nearest = last.distance < pair_.margin ? search(last, is_new) : NearestPoints{last};
        cache_.axis = nearest.normal;

        Manifold manifold;
        manifold.normal = nearest.normal;
        manifold.separation = nearest.distance;
        if (nearest.distance >= pair_.margin) {
            return manifold;
        }
        if (auto grazing = touchGrazedFace(nearest)) {
            // Else the search would follow the side that the pair is about to slide through.
            cache_.axis = grazing->normal;
            return *grazing;
        }
        if (auto flush = touchFlushFace(nearest)) {
            return *flush;
        }
        manifold.add({nearest.on_a, nearest.distance, nearestFeatures()});
        return manifold;
    }

private:
    Vec3 directionOfCentres() const {
        return pair_.pose.position.squaredNorm() > 0 ? pair_.pose.position.normalized() : Vec3::UnitZ();
    }

    NearFeature nearOnA() const { return featureOf(cache_.witnesses.of_a, cache_.witnesses.count); }
    NearFeature nearOnB() const { return featureOf(cache_.witnesses.of_b, cache_.witnesses.count); }

    FeatureId nearestFeatures() const {
        const auto label = [](NearFeature feature, bool of_a) {
            return vertexLabel(feature.first, of_a) + vertexLabel(feature.second, of_a);
        };
        return FeatureId{label(nearOnA(), true) + label(nearOnB(), false)};
    }

    Index lowestOfA(const Vec3& normal) const {
        return a_.furthestVertex(-pair_.pose.directionToLocal(normal), cache_.witnesses.of_a.front());
    }
    Index highestOfB(const Vec3& normal) const { return b_.furthestVertex(normal, cache_.witnesses.of_b.front()); }

    Gap gapAlong(const Vec3& normal) const {
        const Vec3 across = pair_.pose.toWorld(a_.vertices()[lowestOfA(normal)]) - b_.vertices()[highestOfB(normal)];
        return {normal.dot(across), normal};
    }

    NearestPoints search(const Gap& last, bool is_new) {
        const double deep = std::min({kDeep * pair_.a.innerRadius(), kDeep * pair_.b.innerRadius(),
                                      kDeepInSlops * std::max(pair_.slop, pair_.weld())});
        if (is_new || last.distance < -std::min(deep, pair_.slop)) {
            if (const auto apart = nearestPoints(a_, pair_.pose, b_, cache_.witnesses)) {
                return *apart;
            }
        }
        if (!is_new) {
            if (const auto shallow = refine(last); shallow && shallow->distance > -deep) {
                return *shallow;
            }
        }
        const Gap least = leastOverlap(a_, pair_.pose, b_);
        return refine(least).value_or(NearestPoints{least, pair_.pose.toWorld(a_.vertices()[lowestOfA(least.normal)])});
    }

    /// Nothing if it does not settle.
    std::optional<NearestPoints> refine(Gap axis) {
        const double clearance = kClearance * pair_.size();
        Pose drawn_apart = pair_.pose;
        for (int round = 0; round < kMostRounds; ++round) {
            const Vec3 shift = std::max(clearance - axis.distance, 0.0) * axis.normal;
            drawn_apart.position = pair_.pose.position + shift;
            auto nearest = nearestPoints(a_, drawn_apart, b_, cache_.witnesses);
            if (!nearest) {
                break;
            }
            nearest->distance -= shift.dot(nearest->normal);
            nearest->on_a -= shift;
            if (axis.distance >= clearance || nearest->normal.dot(axis.normal) > kSameDirection) {
                return nearest;
            }
            axis = {nearest->distance, nearest->normal};
        }
        return std::nullopt;
    }

    Manifold touch(HullFace face, NearFeature of_other, double separation) const {
        Manifold manifold = touchFace(face.of_a ? pair_.reversed() : pair_, face.face, of_other);
        if (face.of_a) {
            exchangeRoles(manifold);
            transform(manifold, pair_.pose);
        }
        manifold.separation = separation;
        return manifold;
    }

    std::optional<Manifold> touchFlushFace(const NearestPoints& nearest) const {
        const Vec3 out_of_a = -pair_.pose.directionToLocal(nearest.normal);
        const Index face_a = faceHolding(a_, nearOnA(), out_of_a);
        const Index face_b = faceHolding(b_, nearOnB(), nearest.normal);
        const double flush_a = a_.faces()[face_a].normal.dot(out_of_a) - kFavourB;
        const double flush_b = b_.faces()[face_b].normal.dot(nearest.normal);
        if (std::max(flush_a, flush_b) < kFlush) {
            return std::nullopt;
        }
        const Manifold manifold = flush_a > flush_b ? touch({face_a, true}, nearOnB(), nearest.distance)
                                                    : touch({face_b, false}, nearOnA(), nearest.distance);
        return holdsNearestPoint(manifold, pair_, nearest.distance) ? std::optional{manifold} : std::nullopt;
    }

    std::optional<Manifold> touchGrazedFace(const NearestPoints& nearest) const {
        SeamRule rule{pair_, nearest};
        if (!rule.applies()) {
            return std::nullopt;
        }
        const auto of_a = std::span{cache_.witnesses.of_a}.first(cache_.witnesses.count);
        const auto of_b = std::span{cache_.witnesses.of_b}.first(cache_.witnesses.count);
        std::optional<HullFace> grazed;
        const auto offer = [&](HullFace face, const Gap& bound) {
            if (rule.prefers(bound) && rule.offer(gapAlong(bound.normal))) {
                grazed = face;
            }
        };
        forEachNearFace(b_, of_b, a_, of_a, pair_.pose, -pair_.graze(),
                        [&](Index face, double height) { offer({face, false}, {height, b_.faces()[face].normal}); });
        forEachNearFace(a_, of_a, b_, of_b, Pose{}.seenFrom(pair_.pose), -pair_.graze(),
                        [&](Index face, double height) {
                            offer({face, true}, {height, -(pair_.pose.axes * a_.faces()[face].normal)});
                        });
        if (!grazed) {
            return std::nullopt;
        }
        const Index deepest = grazed->of_a ? highestOfB(rule.best().normal) : lowestOfA(rule.best().normal);
        return touch(*grazed, {deepest, deepest}, rule.best().distance);
    }

    const ConvexPair& pair_;
    const ConvexHull& a_;
    const ConvexHull& b_;
    AxisCache& cache_;
};

}  // namespace

Manifold collideHulls(const ConvexPair& pair, AxisCache& cache) {
    return HullPair{pair, cache}.contact();
}

}  // namespace jostle
