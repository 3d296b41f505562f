#include <array>
#include <limits>

#include "core/rigid/collision/contact_polygon.hpp"
#include "core/rigid/collision/seam_rule.hpp"

// Two boxes are apart exactly if their shadows are on one of fifteen axes: the three of each, and the nine that stand
// at right angles to an edge of both.

namespace jostle {
namespace {

/// Edges whose angle has a smaller squared sine are parallel, and the faces beside them give the axis.
constexpr double kParallel = 1e-6;

constexpr int next(int axis) {
    return axis == 2 ? 0 : axis + 1;
}

/// A vertex's number has bit i set if it lies on the positive side of axis i.
constexpr std::uint32_t bit(int axis, bool is_positive) {
    return is_positive ? 1U << static_cast<unsigned>(axis) : 0U;
}

struct FaceAxis {
    int axis;
    bool of_a;
    double separation;
};

struct EdgeAxis {
    int along_a{0};
    int along_b{0};
    double separation{-std::numeric_limits<double>::infinity()};
};

/// The face of a that looks most against the normal, which is along that axis of b.
void addIncidentFace(const ConvexPair& pair, int normal_axis, double normal_sign, ContactPolygon& polygon) {
    int axis = 0;
    pair.pose.axes.row(normal_axis).cwiseAbs().maxCoeff(&axis);
    const bool is_positive = normal_sign * pair.pose.axes(normal_axis, axis) < 0;
    const auto half_edge = [&](int along) -> Vec3 { return pair.a.halfSize()[along] * pair.pose.axes.col(along); };
    const Vec3 centre = pair.pose.position + (is_positive ? 1.0 : -1.0) * half_edge(axis);
    const Vec3 first = half_edge(next(axis));
    const Vec3 second = half_edge(next(next(axis)));

    const std::uint32_t base = bit(axis, is_positive);
    const std::uint32_t first_bit = bit(next(axis), true);
    const std::uint32_t second_bit = bit(next(next(axis)), true);
    polygon.add(centre - first - second, base, base + first_bit);
    polygon.add(centre + first - second, base + first_bit, base + first_bit + second_bit);
    polygon.add(centre + first + second, base + first_bit + second_bit, base + second_bit);
    polygon.add(centre - first + second, base + second_bit, base);
}

/// Against the face of b along that axis that looks toward a.
Manifold touchFace(const ConvexPair& pair, int axis) {
    const double sign = std::copysign(1.0, pair.pose.position[axis]);
    std::array<ContactPolygon::Corner, 16> storage;
    ContactPolygon polygon{pair, storage};
    addIncidentFace(pair, axis, sign, polygon);
    for (const int across : {next(axis), next(next(axis))}) {
        const double half = pair.b.halfSize()[across];
        for (const double side : {-1.0, 1.0}) {
            const std::uint32_t end = bit(axis, sign > 0) + bit(across, side > 0);
            const std::uint32_t other_end = end + bit(3 - axis - across, true);
            polygon.cut([&](const Vec3& point) { return side * point[across] - half; }, side * pair.travel[across],
                        vertexLabel(end, false) + vertexLabel(other_end, false));
        }
    }
    Manifold manifold;
    manifold.normal = sign * Vec3::Unit(axis);
    polygon.addTo(manifold, pair.b.halfSize()[axis]);
    return manifold;
}

class BoxPair {
public:
    explicit BoxPair(const ConvexPair& pair)
        : pair_{pair},
          spread_{pair.pose.axes.cwiseAbs()},
          offset_in_a_{pair.pose.directionToLocal(pair.pose.position)},
          along_b_{pair.pose.position.cwiseAbs() - pair.b.halfSize() - spread_ * pair.a.halfSize()},
          along_a_{offset_in_a_.cwiseAbs() - pair.a.halfSize() - spread_.transpose() * pair.b.halfSize()} {}

    Manifold contact() const {
        const FaceAxis face = widestFace();
        if (face.separation >= pair_.margin) {
            return apart({face.separation, normalOf(face)});
        }
        const EdgeAxis edges = widestEdges();
        const bool edges_win = edges.separation > face.separation + pair_.weld();
        const Gap widest = edges_win ? Gap{edges.separation, normalOf(edges)} : Gap{face.separation, normalOf(face)};
        if (widest.distance >= pair_.margin) {
            return apart(widest);
        }
        if (const auto grazed = grazedFace(widest)) {
            return touch(*grazed);
        }
        return edges_win ? touch(edges, widest.normal) : touch(face);
    }

private:
    static Manifold apart(const Gap& gap) {
        Manifold manifold;
        manifold.normal = gap.normal;
        manifold.separation = gap.distance;
        return manifold;
    }

    /// b's faces first, and z before x and y: where gaps tie, the likely support wins.
    std::array<FaceAxis, 6> faces() const {
        return {{{2, false, along_b_.z()},
                 {0, false, along_b_.x()},
                 {1, false, along_b_.y()},
                 {2, true, along_a_.z()},
                 {0, true, along_a_.x()},
                 {1, true, along_a_.y()}}};
    }

    FaceAxis widestFace() const {
        const auto all = faces();
        const double enough = std::max(along_a_.maxCoeff(), along_b_.maxCoeff()) - pair_.weld();
        return *std::find_if(all.begin(), all.end() - 1,
                             [&](const FaceAxis& face) { return face.separation >= enough; });
    }

    EdgeAxis widestEdges() const {
        const Mat3& turn = pair_.pose.axes;
        const Vec3& offset = pair_.pose.position;
        const Vec3& half_a = pair_.a.halfSize();
        const Vec3& half_b = pair_.b.halfSize();
        EdgeAxis widest;
        for (int b = 0; b < 3; ++b) {
            const int b1 = next(b);
            const int b2 = next(b1);
            for (int a = 0; a < 3; ++a) {
                const int a1 = next(a);
                const int a2 = next(a1);
                const double squared_sine = turn(b1, a) * turn(b1, a) + turn(b2, a) * turn(b2, a);
                if (squared_sine < kParallel) {
                    continue;
                }
                const double centres = std::abs(offset[b2] * turn(b1, a) - offset[b1] * turn(b2, a));
                const double shadows = half_b[b1] * spread_(b2, a) + half_b[b2] * spread_(b1, a) +
                                       half_a[a1] * spread_(b, a2) + half_a[a2] * spread_(b, a1);
                const double separation = (centres - shadows) / std::sqrt(squared_sine);
                if (separation > widest.separation) {
                    widest = {a, b, separation};
                }
            }
        }
        return widest;
    }

    std::optional<FaceAxis> grazedFace(const Gap& widest) const {
        SeamRule rule{pair_, widest};
        std::optional<FaceAxis> grazed;
        if (rule.applies()) {
            for (const FaceAxis& face : faces()) {
                if (rule.offer({face.separation, normalOf(face)})) {
                    grazed = face;
                }
            }
        }
        return grazed;
    }

    Vec3 normalOf(const FaceAxis& face) const {
        if (face.of_a) {
            return std::copysign(1.0, offset_in_a_[face.axis]) * pair_.pose.axes.col(face.axis);
        }
        return std::copysign(1.0, pair_.pose.position[face.axis]) * Vec3::Unit(face.axis);
    }

    Vec3 normalOf(const EdgeAxis& edges) const {
        const Vec3 normal = Vec3::Unit(edges.along_b).cross(pair_.pose.axes.col(edges.along_a)).normalized();
        return std::copysign(1.0, normal.dot(pair_.pose.position)) * normal;
    }

    Manifold touch(const FaceAxis& face) const {
        Manifold manifold = touchFace(face.of_a ? pair_.reversed() : pair_, face.axis);
        if (face.of_a) {
            exchangeRoles(manifold);
            transform(manifold, pair_.pose);
        }
        manifold.separation = face.separation;
        return manifold;
    }

    Manifold touch(const EdgeAxis& edges, const Vec3& normal) const {
        const Vec3 normal_in_a = pair_.pose.directionToLocal(normal);
        int axis_a = 0;
        int axis_b = 0;
        const double flush_a = normal_in_a.cwiseAbs().maxCoeff(&axis_a);
        const double flush_b = normal.cwiseAbs().maxCoeff(&axis_b);
        if (std::max(flush_a, flush_b) > kFlush) {
            const bool of_a = flush_a > flush_b;
            Manifold faces = touch(FaceAxis{of_a ? axis_a : axis_b, of_a, edges.separation});
            if (faces.normal.dot(normal) > 0 && holdsNearestPoint(faces, pair_, edges.separation)) {
                return faces;
            }
        }
        Manifold manifold = apart({edges.separation, normal});
        manifold.add(crossing(edges, normal, normal_in_a));
        return manifold;
    }

    ManifoldPoint crossing(const EdgeAxis& edges, const Vec3& normal, const Vec3& normal_in_a) const {
        std::uint32_t label = 0;
        const auto middle_of_edge = [&](const Vec3& half, const Vec3& outward, int along, bool of_a) {
            Vec3 middle = Vec3::Zero();
            std::uint32_t end = 0;
            for (const int axis : {next(along), next(next(along))}) {
                middle[axis] = std::copysign(half[axis], outward[axis]);
                end += bit(axis, middle[axis] > 0);
            }
            label += vertexLabel(end, of_a) + vertexLabel(end + bit(along, true), of_a);
            return middle;
        };
        const Vec3 on_a = pair_.pose.toWorld(middle_of_edge(pair_.a.halfSize(), -normal_in_a, edges.along_a, true));
        const Vec3 to_b = middle_of_edge(pair_.b.halfSize(), normal, edges.along_b, false) - on_a;
        const Vec3 direction = pair_.pose.axes.col(edges.along_a);
        const double cosine = direction[edges.along_b];
        const double advance = (to_b.dot(direction) - cosine * to_b[edges.along_b]) / (1 - cosine * cosine);
        const double half = pair_.a.halfSize()[edges.along_a];
        return {on_a + std::clamp(advance, -half, half) * direction, edges.separation, FeatureId{label}};
    }

    const ConvexPair& pair_;
    Mat3 spread_;  ///< How much of each of a's axes lies along each of b's.
    Vec3 offset_in_a_;
    Vec3 along_b_;  ///< The gaps along b's axes.
    Vec3 along_a_;
};

}  // namespace

Manifold collideBoxes(const ConvexPair& pair, AxisCache& /*cache*/) {
    return BoxPair{pair}.contact();
}

}  // namespace jostle
