#include "core/traffic/demand/congestion.hpp"

namespace jostle::traffic {

void Congestion::observe(const Streets& streets) {
    constexpr double kInterval = 2;
    // s. It spans a signal's cycle, so that a red is not taken for a jam.
    constexpr double kMemory = 90;
    constexpr double kLeastPace = 0.01;
    if (streets.time < next_look_) {
        return;
    }
    next_look_ = streets.time + kInterval;
    const std::vector<RoadLink>& links = streets.map->network.links;
    paces_.resize(links.size(), 1);
    delays_.resize(links.size());
    for (LinkId link = 0; link < links.size(); ++link) {
        const Track& track = streets.map->tracks[links[link].first_lane];
        double speeds = 0;
        double count = 0;
        for (const TrackState& lane :
             std::span{streets.tracks}.subspan(links[link].first_lane, links[link].lane_count)) {
            for (const VehicleId id : lane.occupants) {
                speeds += streets.vehicles[id].speed;
                ++count;
            }
        }
        const double pace = count > 0 ? std::clamp(speeds / count / track.speed_limit, kLeastPace, 1.0) : 1;
        paces_[link] += (pace - paces_[link]) * kInterval / kMemory;
        delays_[link] = track.length / track.speed_limit * (1 / paces_[link] - 1);
    }
}

}  // namespace jostle::traffic
