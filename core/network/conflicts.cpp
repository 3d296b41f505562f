#include "core/network/conflicts.hpp"

#include <algorithm>

#include "core/geometry/lists.hpp"

namespace jostle {
namespace {

// All in metres.
constexpr double kStride = 0.4;
constexpr double kBeforeLine = 4;  ///< Where a sweep starts: a tight turn can swing over another's stop line.
constexpr double kMargin = 0.2;
/// rad. Two approaches whose headings differ by more face each other.
constexpr double kOncoming = 0.75 * kPi;

/// A vehicle at each stride of a connection, until its rear has left it.
struct Sweep {
    std::vector<Footprint> bodies;
    double stride{kStride};
    Box2 bounds;
};

Sweep sweepAlong(const Network& network, const Connection& connection, double length, double width) {
    constexpr double kMostStrides = 400;
    const Polyline& before = network.lanes[connection.from].line;
    const Polyline& after = network.lanes[connection.to].line;
    const auto point_at = [&](double along) {
        if (along < 0) {
            return before.pointAt(before.length() + along);
        }
        const double beyond = along - connection.line.length();
        return beyond > 0 ? after.pointAt(beyond) : connection.line.pointAt(along);
    };
    const double span = kBeforeLine + connection.line.length() + length;
    Sweep sweep{.stride = std::max(kStride, span / kMostStrides)};
    for (int index = 0; index * sweep.stride <= span; ++index) {
        const double front = index * sweep.stride - kBeforeLine;
        sweep.bodies.push_back(bodyOnAxles(point_at(front - kOverhang * length),
                                           point_at(front - (1 - kOverhang) * length), length, width + kMargin));
        sweep.bounds.extend(sweep.bodies.back().bounds());
    }
    return sweep;
}

/// No more than the distance between them, and negative only if they overlap. Both are of one size.
double separation(const Footprint& a, const Footprint& b) {
    const Vec2 offset = b.centre - a.centre;
    const double cosine = std::abs(a.axis.dot(b.axis));
    const double sine = std::abs(cross(a.axis, b.axis));
    const Vec2& half = a.half_size;
    return std::max(std::max(std::abs(offset.dot(a.axis)), std::abs(offset.dot(b.axis))) -
                        (half.x() * (1 + cosine) + half.y() * sine),
                    std::max(std::abs(cross(a.axis, offset)), std::abs(cross(b.axis, offset))) -
                        (half.y() * (1 + cosine) + half.x() * sine));
}

/// How many strides surely do not close that gap. In a turn, a corner moves faster than the axles.
std::ptrdiff_t stridesWithin(double gap, const Sweep& sweep) {
    return std::max<std::ptrdiff_t>(1, static_cast<std::ptrdiff_t>(std::min(gap, 1e6) / (1.5 * sweep.stride)));
}

double gapTo(const Footprint& body, const Sweep& sweep) {
    double least = std::numeric_limits<double>::infinity();
    for (std::ptrdiff_t index = 0; index < std::ssize(sweep.bodies) && least >= 0;) {
        const double gap = separation(body, sweep.bodies[index]);
        least = std::min(least, gap);
        index += stridesWithin(gap / 2, sweep);
    }
    return least;
}

/// The first place, going forwards or backwards, at which one sweep touches the other.
std::optional<double> firstTouch(const Sweep& own, const Sweep& other, std::ptrdiff_t direction) {
    const std::ptrdiff_t count = std::ssize(own.bodies);
    for (std::ptrdiff_t index = direction > 0 ? 0 : count - 1; index >= 0 && index < count;) {
        const double gap = gapTo(own.bodies[index], other);
        if (gap < 0) {
            return static_cast<double>(index - direction) * own.stride - kBeforeLine;
        }
        index += direction * stridesWithin(gap / 2, own);
    }
    return std::nullopt;
}

std::optional<Zone> zoneOf(const Sweep& own, const Sweep& other) {
    const std::optional<double> enter = own.bounds.intersects(other.bounds) ? firstTouch(own, other, 1) : std::nullopt;
    if (!enter) {
        return std::nullopt;
    }
    return Zone{*enter, firstTouch(own, other, -1).value_or(*enter + 2 * own.stride)};
}

bool givesWay(const Network& network, ConnectionId own_id, ConnectionId other_id) {
    const Connection& own = network.connections[own_id];
    const Connection& other = network.connections[other_id];
    if (own.gives_way_to && other.gives_way_to) {
        return std::ranges::count(*own.gives_way_to, other_id) > 0;
    }
    if (own.gives_way_to && std::ranges::count(*own.gives_way_to, other_id) > 0) {
        return true;
    }
    if (other.gives_way_to && std::ranges::count(*other.gives_way_to, own_id) > 0) {
        return false;
    }
    if (own.rank != other.rank) {
        return own.rank < other.rank;
    }
    const JunctionRule rule = network.nodes[own.node].rule;
    if (rule == JunctionRule::AllWayStop || rule == JunctionRule::Zipper ||
        network.linkBefore(own_id) == network.linkBefore(other_id)) {
        return false;
    }
    const double between = angleBetween(own.line.directionAt(0), other.line.directionAt(0));
    if (std::abs(between) > kOncoming) {
        return network.offside() * (own.angle - other.angle) > 0 && own.turn != other.turn;
    }
    // Who comes from the kerb's side heads to the offside.
    return network.offside() * between > 0;
}

Conflict::Kind kindOf(const Connection& a, const Connection& b) {
    if (a.from == b.from) {
        return Conflict::Kind::Fork;
    }
    return a.to == b.to ? Conflict::Kind::Merge : Conflict::Kind::Crossing;
}

}  // namespace

Footprint bodyOnAxles(const Vec2& front, const Vec2& rear, double length, double width) {
    const Vec2 wheelbase = front - rear;
    const double span = wheelbase.norm();
    return {.centre = (front + rear) / 2,
            .axis = span > 0 ? Vec2{wheelbase / span} : Vec2::UnitX(),
            .half_size = {length / 2, width / 2}};
}

std::vector<std::vector<Conflict>> findConflicts(const Network& network, double length, double width) {
    std::vector<std::vector<Conflict>> conflicts(network.connections.size());
    for (const RoadNode& node : network.nodes) {
        const auto sweeps = mapped(node.connections, [&](ConnectionId id) {
            return sweepAlong(network, network.connections[id], length, width);
        });
        for (std::size_t first = 0; first < sweeps.size(); ++first) {
            for (std::size_t second = first + 1; second < sweeps.size(); ++second) {
                const std::optional<Zone> zone_a = zoneOf(sweeps[first], sweeps[second]);
                const std::optional<Zone> zone_b = zone_a ? zoneOf(sweeps[second], sweeps[first]) : std::nullopt;
                if (!zone_b) {
                    continue;
                }
                const ConnectionId a = node.connections[first];
                const ConnectionId b = node.connections[second];
                const Conflict::Kind kind = kindOf(network.connections[a], network.connections[b]);
                const bool fork = kind == Conflict::Kind::Fork;
                conflicts[a].push_back({b, kind, !fork && givesWay(network, a, b), *zone_a, *zone_b});
                conflicts[b].push_back({a, kind, !fork && givesWay(network, b, a), *zone_b, *zone_a});
            }
        }
    }
    return conflicts;
}

}  // namespace jostle
