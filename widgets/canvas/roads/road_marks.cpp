#include "widgets/canvas/roads/road_marks.hpp"

#include <algorithm>
#include <set>

#include "core/geometry/lists.hpp"

namespace jostle {
namespace {

// All in metres.
constexpr double kLineWidth = 0.14;
constexpr double kShortestLine = 1.5;
constexpr double kDash = 3;
constexpr double kDashPeriod = 7.5;
/// Lines are solid for this far before a junction.
constexpr double kApproach = 12;
constexpr double kStopLineWidth = 0.45;
constexpr double kArrowSetBack = 7;
constexpr double kOneWayArrowPeriod = 45;
/// More dashes than this on one stretch could never be told apart on a screen that shows a useful part of it.
constexpr double kMostDashes = 20'000;

bool isForMotors(const Lane& lane) {
    return lane.permissions.allows(VehicleClass::Car) || lane.permissions.allows(VehicleClass::Bus) ||
           lane.permissions.allows(VehicleClass::Truck);
}

/// Axes at a place on a lane: x runs with the traffic and y to its left.
struct LaneFrame {
    Vec2 origin;
    Vec2 ahead;

    LaneFrame(const Lane& lane, double along) : origin{lane.line.pointAt(along)}, ahead{lane.line.directionAt(along)} {}

    QPolygonF place(std::vector<Vec2> points) const {
        for (Vec2& point : points) {
            point = origin + point.x() * ahead + point.y() * leftOf(ahead);
        }
        return toPolygon(points);
    }
};

class LaneMarker {
public:
    explicit LaneMarker(const Network& network) : network_{network} {}

    RoadMarks mark(const Stretch& stretch) {
        const bool two_way = stretch.links[0] != kNoId && stretch.links[1] != kNoId;
        for (const LinkId link : stretch.links) {
            if (link != kNoId) {
                markLink(link, two_way);
            }
        }
        if (two_way) {
            markMiddle(stretch.links[0], stretch.links[1]);
        }
        return std::move(marks_);
    }

private:
    bool isCrossing(RoadNodeId node) const { return node != kNoId && network_.nodes[node].arms.size() > 2; }

    /// That far beyond the lane's edge that faces away from the kerb.
    Polyline offsideOf(const Lane& lane, double beyond) const {
        return lane.line.shifted(network_.offside() * (lane.width / 2 + beyond));
    }

    void addLine(const Polyline& line, double from, double to) {
        if (to - from >= kShortestLine) {
            marks_.paint.push_back(ribbonOf(line.between(from, to), kLineWidth));
        }
    }

    /// Dashed, but for the ends that lead into a crossing.
    void addDivider(const Polyline& line, bool solid_start, bool solid_end) {
        const double approach = std::min(kApproach, line.length() / 2);
        const double from = solid_start ? approach : 0;
        const double to = line.length() - (solid_end ? approach : 0);
        addLine(line, 0, from);
        addLine(line, to, line.length());
        const int dashes = static_cast<int>(std::min(std::round((to - from) / kDashPeriod), kMostDashes));
        for (int dash = 0; dash < dashes; ++dash) {
            const double middle = from + (dash + 0.5) * (to - from) / dashes;
            addLine(line, middle - kDash / 2, middle + kDash / 2);
        }
    }

    void markMiddle(LinkId along, LinkId against) {
        const Lane& inner = network_.lanesOf(along).back();
        if (!isForMotors(inner)) {
            return;
        }
        if (network_.links[along].lane_count == 1 && network_.links[against].lane_count == 1) {
            addDivider(offsideOf(inner, 0), isCrossing(network_.links[along].from),
                       isCrossing(network_.links[along].to));
            return;
        }
        for (const double offset : {-kLineWidth, kLineWidth}) {
            const Polyline line = offsideOf(inner, offset);
            addLine(line, 0, line.length());
        }
    }

    void markLink(LinkId link, bool two_way) {
        const std::span<const Lane> lanes = network_.lanesOf(link);
        for (const Lane& lane : lanes) {
            if (lane.line.length() <= 0) {
                continue;
            }
            addSurface(lane);
            if (!isForMotors(lane)) {
                continue;
            }
            if (lane.index + 1 < lanes.size()) {
                addDivider(offsideOf(lane, 0), false, isCrossing(network_.links[link].to));
            } else if (!two_way) {
                const Polyline edge = offsideOf(lane, -kLineWidth);
                addLine(edge, 0, edge.length());
            }
            markEnd(lane);
            const double open_road = lane.line.length() - kApproach;
            const int arrows =
                two_way ? 0 : static_cast<int>(std::min(open_road / kOneWayArrowPeriod + 0.6, kMostDashes));
            for (int arrow = 0; arrow < arrows; ++arrow) {
                addArrow({lane, (arrow + 0.4) * open_road / arrows}, {Turn::Straight});
            }
        }
    }

    void addSurface(const Lane& lane) {
        if (lane.permissions.allows(VehicleClass::Car)) {
            return;
        }
        using enum RoadMarks::Surface;
        const bool for_bicycles =
            lane.permissions.allows(VehicleClass::Bicycle) && !lane.permissions.allows(VehicleClass::Pedestrian);
        const RoadMarks::Surface surface = isForMotors(lane) ? BusLane : for_bicycles ? CycleLane : Pavement;
        marks_.patches.push_back({surface, ribbonOf(lane.line, lane.width + kLineWidth)});
    }

    void markEnd(const Lane& lane) {
        std::set<Turn> turns;
        bool signalled = false;
        bool minor = !lane.out.empty();
        bool must_stop = !lane.out.empty();
        for (const ConnectionId id : lane.out) {
            const Connection& connection = network_.connections[id];
            turns.insert(connection.turn);
            signalled = signalled || connection.signal != kNoId;
            minor = minor && connection.minor;
            must_stop = must_stop && connection.must_stop;
        }
        const RoadNodeId node = network_.links[lane.link].to;
        const LaneFrame end{lane, lane.line.length()};
        const double half = lane.width / 2;
        if (signalled || must_stop) {
            marks_.paint.push_back(
                end.place({{0, -half}, {0, half}, {-kStopLineWidth, half}, {-kStopLineWidth, -half}}));
        } else if (minor) {
            constexpr int kTeeth = 4;
            for (int tooth = 0; tooth < kTeeth; ++tooth) {
                const double middle = lane.width * (tooth + 0.5) / kTeeth - half;
                marks_.paint.push_back(end.place({{0, middle - half / 6}, {0, middle + half / 6}, {-0.75, middle}}));
            }
        }
        const bool has_choice = signalled || network_.links[lane.link].lane_count > 1;
        if (isCrossing(node) && has_choice && lane.line.length() > kArrowSetBack + 1) {
            addArrow({lane, lane.line.length() - kArrowSetBack}, turns);
        }
    }

    void addArrow(const LaneFrame& frame, const std::set<Turn>& turns) {
        constexpr double kStem = 0.1;
        if (turns.contains(Turn::Straight)) {
            marks_.paint.push_back(
                frame.place({{0, -kStem}, {3, -kStem}, {3, -0.36}, {4.4, 0}, {3, 0.36}, {3, kStem}, {0, kStem}}));
        }
        const double fork = turns.contains(Turn::Straight) ? 1.1 : 2.2;
        for (const auto& [turn, side] : {std::pair{Turn::Left, 1.0}, std::pair{Turn::Right, -1.0}}) {
            if (turns.contains(turn)) {
                marks_.paint.push_back(frame.place({{0, kStem * side},
                                                    {fork, kStem * side},
                                                    {fork + 0.5, 0.55 * side},
                                                    {fork - 0.05, 0.55 * side},
                                                    {fork + 0.95, 1.05 * side},
                                                    {fork + 1.55, 0.55 * side},
                                                    {fork + 0.95, 0.55 * side},
                                                    {fork + 0.25, -kStem * side},
                                                    {0, -kStem * side}}));
            }
        }
    }

    const Network& network_;
    RoadMarks marks_;
};

}  // namespace

RoadMarks marksOf(const Network& network, const Stretch& stretch) {
    return LaneMarker{network}.mark(stretch);
}

QPolygonF toPolygon(const std::vector<Vec2>& points) {
    return mapped<QPolygonF>(points, [&](const Vec2& point) { return QPointF{point.x(), point.y()}; });
}

QPolygonF ribbonOf(const Polyline& line, double width) {
    if (line.length() <= 0) {
        return {};
    }
    return toPolygon(line.shifted(width / 2).points()) + toPolygon(line.shifted(-width / 2).reversed().points());
}

}  // namespace jostle
