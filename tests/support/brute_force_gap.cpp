#include "tests/support/brute_force_gap.hpp"

#include <limits>
#include <vector>

#include "core/geometry/convex_hull.hpp"

namespace jostle::test {
namespace {

constexpr double kInfinity = std::numeric_limits<double>::infinity();

/// In the world. A ball is one vertex with a radius.
struct Features {
    explicit Features(const Solid& solid) : radius{solid.radius()} {
        if (solid.hull() == nullptr) {
            vertices.push_back(solid.pose.position);
            return;
        }
        const ConvexHull hull = solid.hull()->transformed(solid.pose);
        vertices.assign(hull.vertices().begin(), hull.vertices().end());
        for (const ConvexHull::Edge& edge : hull.edges()) {
            edges.push_back({vertices[edge.from], (vertices[edge.to] - vertices[edge.from]).normalized()});
        }
        for (const ConvexHull::Face& face : hull.faces()) {
            normals.push_back(face.normal);
        }
    }

    double reachAlong(double x, double y, double z) const {
        double reach = -kInfinity;
        for (const Vec3& vertex : vertices) {
            const double* at = vertex.data();
            reach = std::max(reach, x * at[0] + y * at[1] + z * at[2]);
        }
        return reach + radius;
    }

    struct Edge {
        Vec3 start;
        Vec3 direction;
    };

    double radius;
    std::vector<Vec3> vertices;
    std::vector<Edge> edges;
    std::vector<Vec3> normals;
};

double gapAlong(const Features& a, const Features& b, const Vec3& axis) {
    return -a.reachAlong(-axis.x(), -axis.y(), -axis.z()) - b.reachAlong(axis.x(), axis.y(), axis.z());
}

void appendAxes(const Features& one, const Features& other, std::vector<Vec3>& axes) {
    axes.insert(axes.end(), one.normals.begin(), one.normals.end());
    for (const Features::Edge& edge : one.edges) {
        for (const Vec3& vertex : other.vertices) {
            axes.push_back(edge.direction.cross(edge.direction.cross(vertex - edge.start)));
        }
    }
}

}  // namespace

double gapAlong(const Solid& a, const Solid& b, const Vec3& axis) {
    return gapAlong(Features{a}, Features{b}, axis);
}

double bruteForceGap(const Solid& a, const Solid& b) {
    const Features of_a{a};
    const Features of_b{b};
    std::vector<Vec3> axes;
    appendAxes(of_a, of_b, axes);
    appendAxes(of_b, of_a, axes);
    for (const Vec3& vertex : of_a.vertices) {
        for (const Vec3& other : of_b.vertices) {
            axes.emplace_back(vertex - other);
        }
    }
    for (const Features::Edge& edge : of_a.edges) {
        for (const Features::Edge& other : of_b.edges) {
            axes.push_back(edge.direction.cross(other.direction));
        }
    }
    double widest = -kInfinity;
    for (const Vec3& axis : axes) {
        if (const double length = axis.norm(); length > 0) {
            widest = std::max({widest, gapAlong(of_a, of_b, axis / length), gapAlong(of_a, of_b, axis / -length)});
        }
    }
    return widest;
}

}  // namespace jostle::test
