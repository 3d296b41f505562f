#include <algorithm>

#include <fmt/core.h>

#include "core/geometry/convex_hull.hpp"
#include "core/io/import/mesh/mesh.hpp"
#include "core/scene/body_geometry.hpp"

namespace jostle::importing {
namespace {

/// More vertices slow every contact down, and change the shape by little.
constexpr std::size_t kMostVertices = 256;
/// A mesh is far from convex if it lies deeper inside its hull than this share of the depth of the hull's centre.
constexpr double kDeepestDent = 0.2;
constexpr std::size_t kMostSamples = 20'000;
/// Outside these sizes, in m, the unit is probably wrong.
constexpr double kLeastUsualSize = 0.005;
constexpr double kMostUsualSize = 50;
constexpr double kFurthestVertex = 1e9;

/// Vertices that no face uses are no part of the shape, unless the mesh is only points.
std::vector<Vec3> usedVertices(const Mesh& mesh) {
    std::vector<bool> is_used(mesh.vertices.size(), mesh.triangles.empty());
    for (const auto& triangle : mesh.triangles) {
        for (const std::uint32_t corner : triangle) {
            is_used[corner] = true;
        }
    }
    std::vector<Vec3> used;
    for (std::size_t vertex = 0; vertex < is_used.size(); ++vertex) {
        if (is_used[vertex]) {
            used.push_back(mesh.vertices[vertex]);
        }
    }
    return used;
}

Box3 boxAround(std::span<const Vec3> points) {
    Box3 box;
    for (const Vec3& point : points) {
        box.extend(point);
    }
    return box;
}

/// The points that reach furthest in directions spread evenly over a sphere, and stretched with the shape.
std::vector<Vec3> outermost(std::span<const Vec3> points, std::size_t directions) {
    const Vec3 sizes = boxAround(points).sizes();
    std::vector<std::size_t> chosen;
    for (std::size_t index = 0; index < directions; ++index) {
        const double z = 1 - 2 * static_cast<double>(index) / static_cast<double>(directions - 1);
        const Vec2 around =
            std::sqrt(1 - z * z) * directionOf(2 * kPi * std::numbers::phi * static_cast<double>(index));
        const Vec3 direction = atHeight(around, z).cwiseQuotient(sizes);
        const auto reach = [&direction](const Vec3& point) { return direction.dot(point); };
        chosen.push_back(static_cast<std::size_t>(std::ranges::max_element(points, {}, reach) - points.begin()));
    }
    std::ranges::sort(chosen);
    chosen.erase(std::ranges::unique(chosen).begin(), chosen.end());
    std::vector<Vec3> kept(chosen.size());
    std::ranges::transform(chosen, kept.begin(), [points](std::size_t index) { return points[index]; });
    return kept;
}

HullShape soundHull(std::vector<Vec3> points, const std::filesystem::path& file) {
    HullShape shape{std::move(points)};
    if (const std::optional<Message> fault = hullProblem(shape)) {
        throw InputError{{"%1 makes no solid: %2."_tr, file.string(), *fault}};
    }
    return shape;
}

HullShape simpleHull(const HullShape& all, const std::filesystem::path& file, Draft& draft) {
    const ConvexHull hull{all.points};
    HullShape exact{{hull.vertices().begin(), hull.vertices().end()}};
    if (exact.points.size() <= kMostVertices) {
        return exact;
    }
    HullShape simple = soundHull(outermost(exact.points, kMostVertices), file);
    const double kept = uniformSolid(simple, 1).volume / uniformSolid(exact, 1).volume;
    draft.warnings.emplace_back("The hull was reduced from %1 to %2 vertices, which keeps %3% of its volume."_tr,
                                exact.points.size(), simple.points.size(), fmt::format("{:.1f}", 100 * kept));
    return simple;
}

double depthIn(const ConvexHull& hull, const Vec3& point) {
    const auto height = [&point](const ConvexHull::Face& face) { return face.heightOf(point); };
    return -height(*std::ranges::max_element(hull.faces(), {}, height));
}

/// Depth does not depend on how triangles are wound, or on whether the mesh is closed, as a volume would.
void warnOfDents(const Mesh& mesh, const HullShape& shape, const Vec3& centre, Draft& draft) {
    const ConvexHull hull{shape.points};
    double deepest = 0;
    for (std::size_t index = 0; index < mesh.triangles.size(); index += 1 + mesh.triangles.size() / kMostSamples) {
        const auto& [a, b, c] = mesh.triangles[index];
        deepest = std::max(deepest, depthIn(hull, (mesh.vertices[a] + mesh.vertices[b] + mesh.vertices[c]) / 3));
    }
    if (deepest > kDeepestDent * depthIn(hull, centre)) {
        draft.warnings.emplace_back(
            "The mesh is far from convex: its surface lies up to %1 m inside its hull. Things will touch the hull."_tr,
            fmt::format("{:.3g}", deepest));
    }
}

}  // namespace

void requireNarrowText(std::string_view bytes, const std::string& origin) {
    if (bytes.find('\0') != std::string_view::npos) {
        throw InputError{{"%1 holds null bytes, as UTF-16 does. Save it as ASCII or UTF-8."_tr, origin}};
    }
}

void addMesh(Mesh mesh, const std::filesystem::path& file, UpAxis up, const ImportOptions& options, Draft& draft) {
    if (mesh.vertices.empty()) {
        throw InputError{{"%1 holds no vertices."_tr, file.string()}};
    }
    for (Vec3& vertex : mesh.vertices) {
        vertex = options.metres_per_unit * (up == UpAxis::Y ? Vec3{vertex.x(), -vertex.z(), vertex.y()} : vertex);
        if (!(vertex.cwiseAbs().maxCoeff() <= kFurthestVertex)) {
            throw InputError{{"%1 has a vertex more than %2 m from the origin."_tr, file.string(), kFurthestVertex}};
        }
    }
    const Box3 bounds = boxAround(usedVertices(mesh));
    for (Vec3& vertex : mesh.vertices) {
        // Whole nanometres keep the scene file short, and adding zero turns -0 into 0.
        vertex = ((vertex - bounds.center()) * 1e9).array().round() / 1e9 + 0.0;
    }

    const HullShape shape = simpleHull(soundHull(usedVertices(mesh), file), file, draft);
    const MassProperties solid = uniformSolid(shape, 1);
    warnOfDents(mesh, shape, solid.centre, draft);
    if (const double size = bounds.sizes().maxCoeff(); size < kLeastUsualSize || size > kMostUsualSize) {
        draft.warnings.emplace_back("The body is %1 m across. If that is wrong, import it with other units."_tr,
                                    fmt::format("{:.3g}", size));
    }

    Body body;
    body.name = draft.names.claim(stemOf(file));
    body.position = {0, 0, -boxAround(shape.points).min().z()};
    body.mass = options.density * solid.volume;
    body.shape = shape;
    draft.scene.add(std::move(body));
}

}  // namespace jostle::importing
