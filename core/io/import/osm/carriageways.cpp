#include "core/io/import/osm/carriageways.hpp"

#include <algorithm>
#include <cmath>

#include "core/geometry/spatial_hash.hpp"
#include "core/io/import/draft.hpp"
#include "core/network/network.hpp"

namespace jostle::importing {
namespace {

/// The cosine of the widest angle, about 45°, at which two roads still run against each other.
constexpr double kOncoming = 0.7;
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
};

struct Sample {
    Vec2 point;
    Vec2 heading;  ///< A unit vector, the way that it is driven.
    bool is_corner;
    double overlap{0};  ///< With the oncoming road.
    double to_left{0};  ///< How far that lies to the left.
};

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
            for (std::size_t index = 1; isCarriageway(road) && index < road.points.size(); ++index) {
                const Vec2& a = road.points[index - 1];
                const Vec2& b = road.points[index];
                const double reach = (widthOf(road) + kMedian) / 2;
                segments_.push_back({senseOf(road) > 0 ? a : b, senseOf(road) * (b - a), reach, road.level});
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
            if (other.level != road.level || sample.heading.dot(other.span) >= -kOncoming * other.span.norm()) {
                return;
            }
            const double share = (sample.point - other.start).dot(other.span) / other.span.squaredNorm();
            const Vec2 to_other = other.start + std::clamp(share, 0.0, 1.0) * other.span - sample.point;
            if (const double overlap = reach + other.reach - to_other.norm(); overlap > sample.overlap) {
                sample.overlap = overlap;
                sample.to_left = cross(sample.heading, to_other);
            }
        });
    }

private:
    std::vector<Segment> segments_;
    SpatialHash hash_;
};

/// Each of the two roads gives up half of the overlap.
std::vector<Vec2> movedApart(std::span<const Sample> samples) {
    double to_left = 0;
    for (const Sample& sample : samples) {
        to_left += sample.to_left;
    }
    // Where traffic keeps left, the oncoming road lies to the right.
    const double away = to_left < -kMedian ? 0.5 : -0.5;
    std::vector<Vec2> points;
    for (std::size_t index = 0; index < samples.size(); ++index) {
        const Sample& sample = samples[index];
        if (sample.is_corner ||
            std::abs(samples[index - 1].overlap - 2 * sample.overlap + samples[index + 1].overlap) > kLeastBend) {
            points.push_back(tidied(Vec2{sample.point + away * sample.overlap * leftOf(sample.heading)}));
        }
    }
    return points;
}

}  // namespace

void spreadCarriageways(std::span<Road> roads) {
    const Carriageways drawn{roads};
    for (Road& road : roads) {
        std::vector<Sample> samples = isCarriageway(road) ? samplesOf(road) : std::vector<Sample>{};
        for (Sample& sample : samples) {
            drawn.measure(road, sample);
        }
        if (std::ranges::any_of(samples, [](const Sample& sample) { return sample.overlap > 0; })) {
            road.points = movedApart(samples);
        }
    }
}

}  // namespace jostle::importing
