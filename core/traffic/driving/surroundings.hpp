#pragma once

#include "core/traffic/streets.hpp"

namespace jostle::traffic {

/// m beside a vehicle within which something is in its way.
constexpr double kSideMargin = 0.1;

/// The nearest thing ahead of a vehicle, or behind it.
struct Neighbour {
    double gap{kForever};
    double speed{0};
    VehicleId vehicle{kNoId};  ///< kNoId for an obstruction, or for nothing.
};

/// What a vehicle would find if it were put into a lane.
struct Surroundings {
    Neighbour ahead;
    Neighbour behind;
    /// It would come before one who has a reservation to leave the lane, or take the room of one who is entering it.
    bool jumps_queue{false};

    /// Whether the one behind could make way with no more than that share of its planned braking.
    bool suitsFollower(const Streets& streets, double speed, double share) const;
};

Surroundings surroundingsIn(const Streets& streets, LaneId lane, double position, const VehicleModel& model);

/// The nearest obstruction of a track that reaches beyond that position, and would be hit by a vehicle of that width.
Neighbour obstructionAhead(const TrackState& track, double position, double width);

/// The nearest rear that still hangs over the end of a lane, from that position on it.
Neighbour tailAhead(const Streets& streets, LaneId lane, double position);

/// How far into a lane the front of one more vehicle would get, if all who are not sure to leave it came to a stop.
double roomIn(const Streets& streets, LaneId lane);

/// Those who move in a short lane, or towards it, ask at once to leave it, unless a light may yet stop them. That frees
/// the room that is kept for them.
void hurryOthersOutOf(Streets& streets, LaneId lane);

}  // namespace jostle::traffic
