#include "core/geometry/hull_faces.hpp"

#include <algorithm>
#include <cstdio>
#include <memory>
#include <string>

#include <libqhull_r/qhull_ra.h>

namespace jostle {
namespace {

using Index = ConvexHull::Index;
using Loops = std::vector<std::vector<Index>>;

/// Points that are thinner than this share of their length count as flat.
constexpr double kThinnest = 1e-5;
/// Faces merge if they are flat to this share of the hull's length, so coordinates typed to five or six digits still
/// give a prism one flat cap.
constexpr double kFlatness = 2e-5;

/// The lengths of the points along three axes at right angles, each chosen to be about as long as it can be.
Vec3 spreadOf(std::span<const Vec3> points) {
    Vec3 spread = Vec3::Zero();
    Mat3 across = Mat3::Identity();
    for (double& length : spread) {
        const auto offset = [&](const Vec3& point) -> Vec3 { return across * (point - points.front()); };
        const Vec3 longest =
            offset(*std::ranges::max_element(points, {}, [&](const Vec3& point) { return offset(point).norm(); }));
        length = longest.norm();
        across -= longest.normalized() * longest.normalized().transpose();
    }
    return spread;
}

/// One run of Qhull. Its messages go to a buffer, since a library has no business on standard error.
class QhullRun {
public:
    QhullRun(std::vector<double> coordinates, std::string command)
        : coordinates_{std::move(coordinates)}, messages_{fmemopen(nullptr, BUFSIZ, "w"), &std::fclose} {
        qh_zero(&state_, messages_.get());
        failed_ = qh_new_qhull(&state_, 3, static_cast<int>(coordinates_.size() / 3), coordinates_.data(), False,
                               command.data(), nullptr, messages_.get()) != 0;
    }

    QhullRun(const QhullRun&) = delete;
    QhullRun& operator=(const QhullRun&) = delete;

    ~QhullRun() {
        int blocks_left = 0;
        int bytes_left = 0;
        qh_freeqhull(&state_, False);
        qh_memfreeshort(&state_, &blocks_left, &bytes_left);
    }

    /// None if the run failed.
    Loops faces(std::span<const Vec3> points) {
        Loops loops;
        for (facetT* facet = state_.facet_list; !failed_ && facet->next != nullptr; facet = facet->next) {
            std::vector<Index>& loop = loops.emplace_back(cornersOf(facet));
            if (areaVector(points, loop).dot(Vec3::Map(facet->normal)) < 0) {
                std::ranges::reverse(loop);
            }
        }
        return loops;
    }

private:
    std::vector<Index> cornersOf(facetT* facet) {
        std::vector<Index> loop;
        setT* corners = qh_facet3vertex(&state_, facet);
        while (const auto* corner = static_cast<vertexT*>(qh_setdellast(corners))) {
            loop.push_back(static_cast<Index>(qh_pointid(&state_, corner->point)));
        }
        qh_settempfree(&state_, &corners);
        return loop;
    }

    std::vector<double> coordinates_;
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> messages_;
    qhT state_{};
    bool failed_{false};
};

/// Where only two faces meet at a point, it lies along their edge and is no corner.
void dropFalseCorners(Loops& loops, std::size_t point_count) {
    std::vector<int> faces_at(point_count);
    for (const auto& loop : loops) {
        for (const Index corner : loop) {
            ++faces_at[corner];
        }
    }
    for (auto& loop : loops) {
        std::erase_if(loop, [&](Index corner) { return faces_at[corner] < 3; });
    }
}

/// Faces that merge on a gentle curve can form a dart, and a climb along edges would stall in its notch.
bool isConvex(std::span<const Vec3> points, std::span<const Index> loop) {
    if (loop.size() <= 3) {
        return loop.size() == 3;
    }
    const Vec3 normal = areaVector(points, loop);
    for (std::size_t i = 0; i < loop.size(); ++i) {
        const Vec3& corner = points[loop[(i + 1) % loop.size()]];
        if ((corner - points[loop[i]]).cross(points[loop[(i + 2) % loop.size()]] - corner).dot(normal) < 0) {
            return false;
        }
    }
    return true;
}

/// The number is written without a decimal point, which locales differ on.
std::string mergingWithin(double flatness) {
    return "qhull Pp C" + std::to_string(std::lround(flatness * 1e12)) + "e-12";
}

/// Takes Qhull's own order out of the answer.
void sortLoops(Loops& loops) {
    for (auto& loop : loops) {
        std::ranges::rotate(loop, std::ranges::min_element(loop));
    }
    std::ranges::sort(loops);
}

}  // namespace

std::optional<HullFault> hullFault(std::span<const Vec3> points) {
    if (points.size() < 4) {
        return HullFault::TooFewPoints;
    }
    if (!std::ranges::all_of(points, [](const Vec3& point) { return std::isfinite(4 * point.squaredNorm()); })) {
        return HullFault::NotFinite;
    }
    const Vec3 spread = spreadOf(points);
    if (!std::isnormal(spread.x() * spread.x() * spread.x())) {
        return spread.x() < 1 ? HullFault::OnePlace : HullFault::NotFinite;
    }
    if (spread.y() < kThinnest * spread.x()) {
        return HullFault::OneLine;
    }
    return spread.z() < kThinnest * spread.x() ? std::optional{HullFault::OnePlane} : std::nullopt;
}

Loops hullFaces(std::span<const Vec3> points) {
    if (hullFault(points)) {
        throw DegenerateHull{};
    }
    const Vec3 spread = spreadOf(points);
    std::vector<double> coordinates;
    for (const Vec3& point : points) {
        const Vec3 scaled = (point - points.front()) / spread.x();
        coordinates.insert(coordinates.end(), scaled.begin(), scaled.end());
    }

    // Merging must flatten neither a thin hull nor a finely cut round one.
    const double flatness =
        std::min({kFlatness, 0.01 * spread.z() / spread.x(), 0.02 / static_cast<double>(points.size())});
    for (const std::string& command :
         {mergingWithin(flatness), mergingWithin(flatness / 10), std::string{"qhull Pp"}, std::string{"qhull Pp QJ"}}) {
        Loops loops = QhullRun{coordinates, command}.faces(points);
        dropFalseCorners(loops, points.size());
        if (!loops.empty() && std::ranges::all_of(loops, [&](const auto& loop) { return isConvex(points, loop); })) {
            sortLoops(loops);
            return loops;
        }
    }
    throw DegenerateHull{};
}

Vec3 areaVector(std::span<const Vec3> points, std::span<const Index> loop) {
    const Vec3& first = points[loop.front()];
    Vec3 area = Vec3::Zero();
    for (std::size_t i = 2; i < loop.size(); ++i) {
        area += (points[loop[i - 1]] - first).cross(points[loop[i]] - first);
    }
    return area;
}

}  // namespace jostle
