#include <algorithm>
#include <map>
#include <unordered_map>

#include "core/geometry/spatial_hash.hpp"
#include "core/network/compile/layout.hpp"

namespace jostle::layout {
namespace {

/// m. A road or a piece that is shorter has no direction to speak of.
constexpr double kShortest = 0.01;
/// m beyond a road's kerb within which another's end still meets it.
constexpr double kEndReach = 0.5;
/// m within which a junction that no road names finds the meeting that it is about.
constexpr double kJunctionReach = 10;

/// A place along a road at which it is to be split.
struct Station {
    double along;
    std::uint32_t member;  ///< In the groups that become meetings.
};

struct RoadLine {
    Polyline middle;
    double half_width{0};
    int level{0};
    std::array<bool, 2> named{};
    std::vector<Station> stations;  ///< Its start and its end come first.

    bool stated() const { return named[0] && named[1]; }
};

struct Segment {
    std::uint32_t road;
    std::uint32_t index;
};

class MeetingFinder {
public:
    MeetingFinder(const NetworkDescription& description, std::vector<Flaw>& flaws)
        : description_{description}, flaws_{flaws}, groups_{description.junctions.size()} {}

    Layout find() {
        readRoads();
        if (!std::ranges::all_of(roads_, [](const RoadLine& road) { return road.stations.empty() || road.stated(); })) {
            indexSegments();
            joinCrossings();
            joinLooseEnds();
        }
        Layout layout = split();
        placeJunctions(layout);
        return layout;
    }

private:
    void readRoads() {
        std::unordered_map<std::string_view, std::uint32_t> junctions;
        for (std::uint32_t index = 0; index < description_.junctions.size(); ++index) {
            junctions.emplace(description_.junctions[index].name, index);
        }
        roads_.resize(description_.roads.size());
        for (std::uint32_t index = 0; index < roads_.size(); ++index) {
            const RoadDescription& given = *description_.roads[index].description;
            RoadLine& road = roads_[index] = {middleOf(given), widthOf(given) / 2, given.level};
            if (road.middle.length() < kShortest || road.half_width <= 0) {
                flaws_.push_back(
                    {road.half_width > 0 ? Flaw::Kind::RoadWithoutLength : Flaw::Kind::RoadWithoutLanes, index});
                continue;
            }
            for (const std::size_t side : {0U, 1U}) {
                const std::uint32_t member = addStation(index, side == 0 ? 0 : road.middle.length());
                const std::string& name = side == 0 ? given.from : given.to;
                if (const auto junction = junctions.find(name); !name.empty() && junction != junctions.end()) {
                    road.named[side] = true;
                    groups_.join(member, junction->second);
                } else if (!name.empty()) {
                    flaws_.push_back({Flaw::Kind::RoadNamesNoJunction, index, name});
                }
            }
        }
    }

    std::uint32_t addStation(std::uint32_t road, double along) {
        return roads_[road].stations.emplace_back(Station{along, groups_.add()}).member;
    }

    void indexSegments() {
        std::vector<Box2> boxes;
        for (std::uint32_t road = 0; road < roads_.size(); ++road) {
            const std::vector<Vec2>& points = roads_[road].middle.points();
            const Vec2 reach = Vec2::Constant(roads_[road].half_width + kEndReach);
            for (std::uint32_t index = 0; !roads_[road].stations.empty() && index + 1 < points.size(); ++index) {
                segments_.push_back({road, index});
                boxes.emplace_back(points[index].cwiseMin(points[index + 1]) - reach,
                                   points[index].cwiseMax(points[index + 1]) + reach);
            }
        }
        hash_.assign(boxes);
    }

    Vec2 startOf(Segment segment) const { return roads_[segment.road].middle.points()[segment.index]; }
    Vec2 spanOf(Segment segment) const { return startOf({segment.road, segment.index + 1}) - startOf(segment); }

    double alongAt(Segment segment, double share) const {
        const std::vector<double>& distances = roads_[segment.road].middle.distances();
        return std::lerp(distances[segment.index], distances[segment.index + 1], std::clamp(share, 0.0, 1.0));
    }

    void joinCrossings() {
        constexpr double kSlack = 1e-9;
        for (const IndexPair pair : hash_.overlappingPairs()) {
            const Segment a = segments_[pair.low];
            const Segment b = segments_[pair.high];
            const bool neighbours = a.road == b.road && b.index == a.index + 1;
            const double area = cross(spanOf(a), spanOf(b));
            if (neighbours || roads_[a.road].level != roads_[b.road].level ||
                (roads_[a.road].stated() && roads_[b.road].stated()) || std::abs(area) < kSlack) {
                continue;
            }
            const double share_a = cross(startOf(b) - startOf(a), spanOf(b)) / area;
            const double share_b = cross(startOf(b) - startOf(a), spanOf(a)) / area;
            if (std::min(share_a, share_b) > -kSlack && std::max(share_a, share_b) < 1 + kSlack) {
                const std::uint32_t member = addStation(a.road, alongAt(a, share_a));
                groups_.join(member, addStation(b.road, alongAt(b, share_b)));
            }
        }
    }

    void joinLooseEnds() {
        for (std::uint32_t road = 0; road < roads_.size(); ++road) {
            for (const std::size_t side : {0U, 1U}) {
                if (!roads_[road].stations.empty() && !roads_[road].named[side]) {
                    joinLooseEnd(road, roads_[road].stations[side]);
                }
            }
        }
    }

    /// An end meets another end on any level, which is how a bridge comes down, and a flank only on its own.
    void joinLooseEnd(std::uint32_t road, Station end) {
        const Vec2 point = roads_[road].middle.pointAt(end.along);
        std::map<std::uint32_t, Polyline::Nearest> nearest;
        hash_.forEachOverlapping(Box2{point}, [&](std::uint32_t index) {
            const Segment segment = segments_[index];
            const double along =
                alongAt(segment, (point - startOf(segment)).dot(spanOf(segment)) / spanOf(segment).squaredNorm());
            const double distance = (roads_[segment.road].middle.pointAt(along) - point).norm();
            const double reach = roads_[segment.road].half_width + kEndReach;
            const bool own_end = segment.road == road && std::abs(along - end.along) < 4 * reach;
            const auto known = nearest.find(segment.road);
            if (!own_end && distance <= reach && (known == nearest.end() || distance < known->second.distance)) {
                nearest[segment.road] = {along, distance};
            }
        });
        for (const auto& [index, place] : nearest) {
            const RoadLine& other = roads_[index];
            const Station nearer_end = other.stations[place.along < other.middle.length() / 2 ? 0 : 1];
            if (std::abs(nearer_end.along - place.along) <= roads_[road].half_width) {
                groups_.join(end.member, nearer_end.member);
            } else if (other.level == roads_[road].level) {
                groups_.join(end.member, addStation(index, place.along));
            }
        }
    }

    Layout split() {
        constexpr double kCornerRadius = 8;
        Layout layout;
        for (std::uint32_t index = 0; index < roads_.size(); ++index) {
            RoadLine& road = roads_[index];
            std::ranges::stable_sort(road.stations, {}, &Station::along);
            for (std::size_t next = 1; next < road.stations.size(); ++next) {
                const Station from = road.stations[next - 1];
                const Station to = road.stations[next];
                const Polyline line = road.middle.between(from.along, to.along);
                if (line.length() < kShortest) {
                    groups_.join(from.member, to.member);
                    continue;
                }
                layout.pieces.push_back({index,
                                         line.rounded(road.half_width + kCornerRadius),
                                         road.half_width,
                                         {from.member, to.member},
                                         {road.named[0] && from.along < kShortest,
                                          road.named[1] && to.along > road.middle.length() - kShortest}});
            }
        }
        layout.meetings.resize(groups_.size());
        for (std::uint32_t index = 0; index < layout.pieces.size(); ++index) {
            Piece& piece = layout.pieces[index];
            for (const std::size_t side : {0U, 1U}) {
                Meeting& meeting = layout.meetings[piece.meetings[side] = groups_.of(piece.meetings[side])];
                meeting.ends.push_back({index, side});
                meeting.extent.extend(side == 0 ? piece.line.points().front() : piece.line.points().back());
            }
        }
        return layout;
    }

    void placeJunctions(Layout& layout) {
        for (std::uint32_t index = 0; index < description_.junctions.size(); ++index) {
            Meeting* meeting = &layout.meetings[groups_.of(index)];
            if (meeting->ends.empty()) {
                meeting = meetingNear(layout, description_.junctions[index].description->position);
            }
            if (meeting == nullptr) {
                flaws_.push_back({Flaw::Kind::JunctionWithoutRoads, index});
            } else {
                meeting->stated.push_back(index);
            }
        }
    }

    static Meeting* meetingNear(Layout& layout, const Vec2& place) {
        Meeting* nearest = nullptr;
        double least = kJunctionReach;
        for (Meeting& meeting : layout.meetings) {
            if (meeting.ends.size() > 1 && meeting.extent.exteriorDistance(place) < least) {
                least = meeting.extent.exteriorDistance(place);
                nearest = &meeting;
            }
        }
        return nearest;
    }

    const NetworkDescription& description_;
    std::vector<Flaw>& flaws_;
    Groups groups_;  ///< The stated junctions, then the stations.
    std::vector<RoadLine> roads_;
    std::vector<Segment> segments_;
    SpatialHash hash_;
};

}  // namespace

Layout findMeetings(const NetworkDescription& description, std::vector<Flaw>& flaws) {
    return MeetingFinder{description, flaws}.find();
}

}  // namespace jostle::layout
