#include "widgets/canvas/creatures/tube.hpp"

#include <algorithm>

#include "core/creatures/skeleton.hpp"

namespace jostle {
namespace {

constexpr double kPixelsBetweenRings = 5;
constexpr double kMostRingsPerGap = 10;
/// A steeper taper would put a whole ring inside its neighbour.
constexpr double kSteepestTaper = 0.85;

template <class Value>
Value catmullRom(const Value& before, const Value& from, const Value& to, const Value& after, double share) {
    const Value cubic = 3 * (from - to) + after - before;
    const Value square = 2 * before - 5 * from + 4 * to - after;
    return from + 0.5 * share * (to - before + share * (square + share * cubic));
}

/// The inner points of an arc around a centre, from `spoke` through that angle.
void addCap(QPolygonF& polygon, const Vec2& centre, Vec2 spoke, double angle) {
    const int steps = static_cast<int>(std::clamp(angle * std::sqrt(spoke.norm()) * 0.7, 2.0, 32.0));
    const Vec2 turn = directionOf(angle / steps);
    for (int step = 1; step < steps; ++step) {
        spoke = turned(spoke, turn);
        polygon << toPoint(centre + spoke);
    }
}

}  // namespace

Tube::Tube(std::span<const Disc> discs) {
    const std::size_t last = discs.size() - 1;
    if (last > 1) {
        const double gap = (discs[1].centre - discs[0].centre).norm();
        rings_per_gap_ = static_cast<int>(std::clamp(gap / kPixelsBetweenRings, 1.0, kMostRingsPerGap));
    }
    rings_.reserve(last * rings_per_gap_ + 1);
    for (std::size_t index = 0; index < last; ++index) {
        const Disc& before = discs[index > 0 ? index - 1 : 0];
        const Disc& from = discs[index];
        const Disc& to = discs[index + 1];
        const Disc& after = discs[std::min(index + 2, last)];
        for (int ring = 0; ring < rings_per_gap_; ++ring) {
            const double share = static_cast<double>(ring) / rings_per_gap_;
            const double radius = catmullRom(before.radius, from.radius, to.radius, after.radius, share);
            rings_.push_back({{catmullRom(before.centre, from.centre, to.centre, after.centre, share),
                               std::max(radius, std::min(from.radius, to.radius) / 2)}});
        }
    }
    rings_.push_back({discs[last]});

    for (std::size_t index = 0; index < rings_.size(); ++index) {
        const Disc& before = rings_[index > 0 ? index - 1 : 0].disc;
        const Disc& after = rings_[std::min(index + 1, rings_.size() - 1)].disc;
        if (const double distance = (after.centre - before.centre).norm(); distance > 0) {
            rings_[index].tangent = (after.centre - before.centre) / distance;
            rings_[index].taper = (after.radius - before.radius) / distance;
        }
    }
}

QPolygonF Tube::outline(double share, double pixels) const {
    // A tapering skin touches each ball not at its widest, but tilted toward the thinner end.
    const auto taper_of = [share](const Ring& ring) {
        return std::clamp(share * ring.taper, -kSteepestTaper, kSteepestTaper);
    };
    const auto spoke = [&](const Ring& ring, double side) {
        const double taper = taper_of(ring);
        return turned((share * ring.disc.radius + pixels) * ring.tangent,
                      {-taper, side * std::sqrt(1 - taper * taper)});
    };
    QPolygonF polygon;
    polygon.reserve(static_cast<qsizetype>(2 * rings_.size()) + 16);
    for (const Ring& ring : rings_) {
        polygon << toPoint(ring.disc.centre + spoke(ring, -1));
    }
    const Ring& tail = rings_.back();
    addCap(polygon, tail.disc.centre, spoke(tail, -1), 2 * std::acos(-taper_of(tail)));
    for (std::size_t index = rings_.size(); index-- > 0;) {
        polygon << toPoint(rings_[index].disc.centre + spoke(rings_[index], 1));
    }
    const Ring& head = rings_.front();
    addCap(polygon, head.disc.centre, spoke(head, 1), 2 * std::acos(taper_of(head)));
    return polygon;
}

Tube::Ring Tube::ringAt(double along) const {
    const double place = std::clamp(along * rings_per_gap_, 0.0, static_cast<double>(rings_.size() - 1));
    const Ring& from = rings_[static_cast<std::size_t>(place)];
    const Ring& to = rings_[static_cast<std::size_t>(std::ceil(place))];
    const double share = place - std::floor(place);
    return {{from.disc.centre + share * (to.disc.centre - from.disc.centre),
             std::lerp(from.disc.radius, to.disc.radius, share)},
            from.tangent + share * (to.tangent - from.tangent)};
}

QPointF Tube::at(double along, double across) const {
    const Ring ring = ringAt(along);
    return toPoint(ring.disc.centre + across * ring.disc.radius * leftOf(ring.tangent));
}

double Tube::radiusAt(double along) const {
    return ringAt(along).disc.radius;
}

}  // namespace jostle
