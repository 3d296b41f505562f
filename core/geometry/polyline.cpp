#include "core/geometry/polyline.hpp"

#include <algorithm>
#include <array>
#include <limits>

namespace jostle {
namespace {

/// m. Points closer than this are one point.
constexpr double kSamePoint = 1e-4;
/// rad. The most that a curve turns from one segment to the next.
constexpr double kSmoothTurn = 0.1;

int piecesFor(double turn) {
    return std::max(1, static_cast<int>(std::ceil(std::abs(turn) / kSmoothTurn)));
}

/// The length of a cubic's handles that makes it follow a circular arc with that chord and that turn.
double arcHandle(double chord, double turn) {
    return chord / (3 * std::pow(std::cos(turn / 4), 2));
}

/// Appends a cubic Bézier curve, less its first point.
void appendCubic(std::vector<Vec2>& points, const std::array<Vec2, 4>& control) {
    const Vec2 middle = control[2] - control[1];
    const int pieces = piecesFor(std::abs(angleBetween(control[1] - control[0], middle)) +
                                 std::abs(angleBetween(middle, control[3] - control[2])));
    for (int piece = 1; piece <= pieces; ++piece) {
        const double t = static_cast<double>(piece) / pieces;
        const double u = 1 - t;
        points.emplace_back(u * u * u * control[0] + 3 * u * t * (u * control[1] + t * control[2]) +
                            t * t * t * control[3]);
    }
}

/// Appends the arc that leaves and rejoins a corner's two segments `reach` away from it.
void appendFillet(std::vector<Vec2>& points, const Vec2& corner, const Vec2& in, double turn, double reach) {
    const Vec2 start = corner - reach * in;
    const Vec2 spoke = -leftOf(in) * reach / std::tan(turn / 2);
    const int pieces = piecesFor(turn);
    for (int piece = 0; piece <= pieces; ++piece) {
        points.emplace_back(start - spoke + Eigen::Rotation2Dd{turn * piece / pieces} * spoke);
    }
}

}  // namespace

Polyline::Polyline(std::span<const Vec2> points) {
    points_.reserve(points.size());
    distances_.reserve(points.size());
    for (const Vec2& point : points) {
        const double step = points_.empty() ? 0 : (point - points_.back()).norm();
        if (points_.empty() || step >= kSamePoint) {
            distances_.push_back(length() + step);
            points_.push_back(point);
        }
    }
}

std::size_t Polyline::segmentAt(double along) const {
    return std::upper_bound(distances_.begin() + 1, distances_.end() - 1, along) - distances_.begin() - 1;
}

Vec2 Polyline::directionOfSegment(std::size_t segment) const {
    return (points_[segment + 1] - points_[segment]) / (distances_[segment + 1] - distances_[segment]);
}

Vec2 Polyline::pointAt(double along) const {
    const std::size_t segment = segmentAt(along);
    return points_[segment] + (along - distances_[segment]) * directionOfSegment(segment);
}

Vec2 Polyline::directionAt(double along) const {
    return directionOfSegment(segmentAt(along));
}

Polyline::Nearest Polyline::nearest(const Vec2& point) const {
    double along = 0;
    double least = std::numeric_limits<double>::infinity();
    for (std::size_t segment = 0; segment + 1 < points_.size(); ++segment) {
        const Vec2 direction = directionOfSegment(segment);
        const Vec2 offset = point - points_[segment];
        const double into = std::clamp(offset.dot(direction), 0.0, distances_[segment + 1] - distances_[segment]);
        if (const double squared = (offset - into * direction).squaredNorm(); squared < least) {
            least = squared;
            along = distances_[segment] + into;
        }
    }
    return {along, std::sqrt(least)};
}

Box2 Polyline::bounds() const {
    Box2 box;
    for (const Vec2& point : points_) {
        box.extend(point);
    }
    return box;
}

Polyline Polyline::between(double from, double to) const {
    std::vector<Vec2> kept{pointAt(from)};
    for (std::size_t index = segmentAt(from) + 1; index + 1 < points_.size() && distances_[index] < to; ++index) {
        kept.push_back(points_[index]);
    }
    kept.push_back(pointAt(to));
    return Polyline{kept};
}

Polyline Polyline::reversed() const {
    return Polyline{std::vector<Vec2>{points_.rbegin(), points_.rend()}};
}

Polyline Polyline::shifted(double left) const {
    constexpr double kLeastMitre = 0.5;
    std::vector<Vec2> moved;
    moved.reserve(points_.size());
    for (std::size_t index = 0; index < points_.size(); ++index) {
        const Vec2 in = directionOfSegment(std::max<std::size_t>(index, 1) - 1);
        const Vec2 out = directionOfSegment(std::min(index, points_.size() - 2));
        const Vec2 point = points_[index] + left * leftOf(in + out) / std::max(1 + in.dot(out), kLeastMitre);
        // Inside a bend that is tighter than the shift, the parallel would run backwards.
        if (moved.empty() || (point - moved.back()).dot(in) > 0) {
            moved.push_back(point);
        }
    }
    if (Polyline line{moved}; line.length() > 0) {
        return line;
    }
    return Polyline{std::array<Vec2, 2>{moved.front(), moved.front() + length() * directionOfSegment(0)}};
}

Polyline Polyline::rounded(double radius) const {
    std::vector<double> turns(points_.size());
    std::vector<double> wanted(points_.size());
    for (std::size_t corner = 1; corner + 1 < points_.size(); ++corner) {
        turns[corner] = angleBetween(directionOfSegment(corner - 1), directionOfSegment(corner));
        wanted[corner] = radius * std::tan(std::abs(turns[corner]) / 2);
    }
    // Two corners share the segment between them in proportion to what they want of it.
    const auto granted = [&](std::size_t segment) {
        return (distances_[segment + 1] - distances_[segment]) / (wanted[segment] + wanted[segment + 1]);
    };
    std::vector<Vec2> smooth{points_.front()};
    for (std::size_t corner = 1; corner + 1 < points_.size(); ++corner) {
        if (piecesFor(turns[corner]) == 1) {
            smooth.push_back(points_[corner]);
        } else {
            const double reach = wanted[corner] * std::min({0.99 * granted(corner - 1), 0.99 * granted(corner), 1.0});
            appendFillet(smooth, points_[corner], directionOfSegment(corner - 1), turns[corner], reach);
        }
    }
    smooth.push_back(points_.back());
    return Polyline{smooth};
}

Polyline Polyline::splined() const {
    if (points_.size() < 3) {
        return *this;
    }
    const std::size_t segments = points_.size() - 1;
    const auto span = [this](std::size_t segment) { return distances_[segment + 1] - distances_[segment]; };
    // The tangent of the circle through a point and its neighbours, so that points on a circle give that circle.
    const auto tangent = [&](std::size_t in, std::size_t out) -> Vec2 {
        return (span(out) * directionOfSegment(in) + span(in) * directionOfSegment(out)).normalized();
    };
    const auto mirrored = [this](const Vec2& direction, std::size_t segment) -> Vec2 {
        return 2 * direction.dot(directionOfSegment(segment)) * directionOfSegment(segment) - direction;
    };
    std::vector<Vec2> tangents(points_.size());
    for (std::size_t index = 1; index < segments; ++index) {
        tangents[index] = tangent(index - 1, index);
    }
    const bool loop = (points_.front() - points_.back()).norm() < kSamePoint;
    tangents.front() = loop ? tangent(segments - 1, 0) : mirrored(tangents[1], 0);
    tangents.back() = loop ? tangents.front() : mirrored(tangents[segments - 1], segments - 1);

    std::vector<Vec2> curve{points_.front()};
    for (std::size_t index = 0; index < segments; ++index) {
        const double handle = arcHandle(span(index), angleBetween(tangents[index], tangents[index + 1]));
        appendCubic(curve, {points_[index], points_[index] + handle * tangents[index],
                            points_[index + 1] - handle * tangents[index + 1], points_[index + 1]});
    }
    return Polyline{curve};
}

Polyline curveBetween(const Vec2& start, const Vec2& start_direction, const Vec2& end, const Vec2& end_direction) {
    constexpr double kShortest = 0.01;
    const Vec2 chord = end - start;
    if (chord.norm() < kShortest) {
        return Polyline{std::array<Vec2, 2>{start, start + kShortest * start_direction}};
    }
    const double turn = angleBetween(start_direction, end_direction);
    // Where the two directions meet ahead of the start and behind the end, a straight and an arc make the way.
    const double to_corner = cross(chord, end_direction) / std::sin(turn);
    const double from_corner = cross(start_direction, chord) / std::sin(turn);
    if (std::abs(turn) > 3 * kSmoothTurn && std::abs(turn) < 0.7 * kPi &&
        std::min(to_corner, from_corner) > 0.25 * std::max(to_corner, from_corner)) {
        std::vector<Vec2> points{start};
        appendFillet(points, start + to_corner * start_direction, start_direction, turn,
                     std::min(to_corner, from_corner));
        points.push_back(end);
        return Polyline{points};
    }
    const double handle = arcHandle(chord.norm(), turn);
    std::vector<Vec2> points{start};
    appendCubic(points, {start, start + handle * start_direction, end - handle * end_direction, end});
    return Polyline{points};
}

}  // namespace jostle
