#include "core/io/import/osm/carriageways.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/geometry/spatial_hash.hpp"
#include "core/io/import/draft.hpp"
#include "core/network/network.hpp"

namespace jostle::importing {
namespace {

/// The cosine of the widest angle, about 45°, at which two roads still run with or against each other.
constexpr double kOncoming = 0.7;
/// The sine of the least angle off its own heading at which a road lies beside another, and not ahead of it.
constexpr double kAbreast = 0.95;
// In metres.
constexpr double kMedian = 0.3;
constexpr double kSampleSpacing = 5;
constexpr double kLeastBend = 0.02;
constexpr double kMostSamplesOfSegment = 100;  ///< For one segment.

bool isCarriageway(const Road& road) {
    return !road.roundabout && (road.lanes_along == 0) != (road.lanes_against == 0);
}

/// 1 if it is driven in the order of its points, and -1 if against it.
double senseOf(const Road& road) {
    return road.lanes_along > 0 ? 1 : -1;
}

struct Segment {
    Vec2 start;
    Vec2 span;  ///< The way that it is driven.
    double reach;
    int level;
    const Road* road;
};

struct Sample {
    Vec2 point;
    Vec2 heading;  ///< A unit vector, the way that it is driven.
    bool is_corner;
    double overlap{0};               ///< With the oncoming road.
    double to_left{0};               ///< How far that lies to the left.
    std::array<double, 2> beside{};  ///< Its overlap with roads that run alongside, to its left and to its right.

    double sidestep() const { return (beside[1] - beside[0]) / 2; }
};

bool shareAnEnd(const Road& a, const Road& b) {
    return a.from == b.from || a.from == b.to || a.to == b.from || a.to == b.to;
}

std::vector<Sample> samplesOf(const Road& road) {
    constexpr double kAroundCorner = 0.5;
    const Polyline line{road.points};
    std::vector<Sample> samples;
    const auto add = [&](double along, bool is_corner) {
        const Vec2 chord = line.pointAt(along + kAroundCorner) - line.pointAt(along - kAroundCorner);
        samples.push_back({line.pointAt(along), senseOf(road) * chord.normalized(), is_corner});
    };
    const std::vector<double>& corners = line.distances();
    for (std::size_t index = 1; index < corners.size(); ++index) {
        const double length = corners[index] - corners[index - 1];
        const int count = static_cast<int>(std::clamp(length / kSampleSpacing, 1.0, kMostSamplesOfSegment));
        for (int part = 0; part < count; ++part) {
            add(corners[index - 1] + length * part / count, part == 0);
        }
    }
    if (!samples.empty()) {
        add(line.length(), true);
    }
    return samples;
}

/// The carriageways as the map draws them.
class Carriageways {
public:
    explicit Carriageways(std::span<const Road> roads) {
        std::vector<Box2> boxes;
        for (const Road& road : roads) {
            for (std::size_t index = 1; !road.roundabout && index < road.points.size(); ++index) {
                const Vec2& a = road.points[index - 1];
                const Vec2& b = road.points[index];
                const double reach = (widthOf(road) + kMedian) / 2;
                segments_.push_back({senseOf(road) > 0 ? a : b, senseOf(road) * (b - a), reach, road.level, &road});
                boxes.emplace_back(a.cwiseMin(b) - Vec2::Constant(reach), a.cwiseMax(b) + Vec2::Constant(reach));
            }
        }
        hash_.assign(boxes);
    }

    void measure(const Road& road, Sample& sample) const {
        const double reach = (widthOf(road) + kMedian) / 2;
        const Box2 region{sample.point - Vec2::Constant(reach), sample.point + Vec2::Constant(reach)};
        hash_.forEachOverlapping(region, [&](std::uint32_t index) {
            const Segment& other = segments_[index];
            const double alignment = sample.heading.dot(other.span.normalized());
            if (other.level != road.level || std::abs(alignment) <= kOncoming) {
                return;
            }
            const double share = (sample.point - other.start).dot(other.span) / other.span.squaredNorm();
            const Vec2 to_other = other.start + std::clamp(share, 0.0, 1.0) * other.span - sample.point;
            const double overlap = reach + other.reach - to_other.norm();
            const double to_left = cross(sample.heading, to_other);
            if (alignment < 0 && isCarriageway(road) && isCarriageway(*other.road)) {
                if (overlap > sample.overlap) {
                    sample.overlap = overlap;
                    sample.to_left = to_left;
                }
            } else if (!shareAnEnd(road, *other.road) && std::abs(to_left) > kAbreast * to_other.norm()) {
                double& beside = sample.beside[to_left > 0 ? 0 : 1];
                beside = std::max(beside, overlap);
            }
        });
    }

private:
    std::vector<Segment> segments_;
    SpatialHash hash_;
};

/// Each of the two roads gives up half of the overlap.
std::vector<Vec2> movedApart(std::span<const Sample> samples, DrivingSide side) {
    const double to_left = sumOf(samples, &Sample::to_left);
    // Two that lie on one line move to the side that traffic keeps to.
    const double away = to_left < (side == DrivingSide::Right ? -kMedian : kMedian) ? 0.5 : -0.5;
    std::vector<Vec2> points;
    const auto shift = [&](std::size_t index) { return away * samples[index].overlap + samples[index].sidestep(); };
    for (std::size_t index = 0; index < samples.size(); ++index) {
        const Sample& sample = samples[index];
        if (sample.is_corner || std::abs(shift(index - 1) - 2 * shift(index) + shift(index + 1)) > kLeastBend / 2) {
            points.push_back(tidied(Vec2{sample.point + shift(index) * leftOf(sample.heading)}));
        }
    }
    return points;
}

}  // namespace

void spreadCarriageways(std::span<Road> roads, DrivingSide side) {
    const Carriageways drawn{roads};
    for (Road& road : roads) {
        std::vector<Sample> samples = !road.roundabout ? samplesOf(road) : std::vector<Sample>{};
        for (Sample& sample : samples) {
            drawn.measure(road, sample);
        }
        if (std::ranges::any_of(samples,
                                [](const Sample& sample) { return sample.overlap > 0 || sample.sidestep() != 0; })) {
            road.points = movedApart(samples, side);
        }
    }
}

}  // namespace jostle::importing
