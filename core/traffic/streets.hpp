#pragma once

#include <bit>
#include <memory>
#include <vector>

#include "core/traffic/vehicle.hpp"

namespace jostle::traffic {

using VehicleId = std::uint32_t;

/// A vehicle's hold on a connection, from when it is given its reservation until its rear has left.
struct Claim {
    VehicleId vehicle;
    std::uint32_t leg;  ///< The connection's place in its path.
    Reservation reservation;
    double start;  ///< Of that leg.
};

/// Part of a track that a body, a wall, a creature or a wreck takes up.
struct Obstruction {
    double from;
    double to;
    double aside;  ///< m from the track's middle to its nearest point.
    double speed;  ///< Along the track.
};

/// What one junction cost one vehicle.
struct Passage {
    LinkId in;
    LinkId out;
    double delay;
    std::uint32_t stops;
};

/// Room in a lane that is kept for an approach whose green has long found it full.
struct Promise {
    TrackId way{kNoId};  ///< By which that approach enters its junction.
    double since{0};     ///< When its first vehicle came to stand.
    double until{-kForever};
    int vehicles{0};
};

struct TrackState {
    std::vector<VehicleId> occupants;  ///< Those whose front is on it, the foremost first.
    std::vector<Claim> claims;
    std::vector<Obstruction> obstructions;
    /// The first without a reservation who is about to reach a connection, on the run's clock. It holds while
    /// `approached` equals Streets::noticed.
    Passing approach;
    double approached{-kForever};
    double walked_until{-kForever};        ///< People are on it until then, or are about to step onto it.
    double awaited_since{kForever};        ///< Of a crosswalk: when the first of those at its kerbs came.
    double last_open{0};                   ///< When its signal last left green.
    Aspect aspect{Aspect::GreenYielding};  ///< Stays so on a connection without a signal.
    bool stop_first{false};                ///< Its signal lets a driver go only after a full stop.

    Promise promise;

    bool isOpen() const { return aspect >= Aspect::GreenYielding; }
};

/// The vehicles that are on their lanes, and who is where.
struct Streets {
    explicit Streets(std::shared_ptr<const Roadmap> roadmap);

    /// Puts a vehicle on the road, with its front at that position of a lane of its route's first link.
    VehicleId add(const Identity& identity, Route route, LaneId lane, double position, double speed);
    /// Takes it off the road. Returns its identity, with its trip brought up to date.
    Identity remove(VehicleId id);

    void occupy(TrackId track, VehicleId id);
    void vacate(TrackId track, VehicleId id);
    void addClaim(TrackId track, const Claim& claim);
    void dropClaim(VehicleId id, std::uint32_t leg);
    /// Derives from a vehicle's itinerary all that its Vehicle keeps at hand. Call it after any change.
    void refresh(VehicleId id);
    /// Adds what it has driven since the last call to its time at the limit. Call it before it changes track.
    void countFreeTime(VehicleId id);

    /// Of a vehicle's front on its own track, or on the lane that it is leaving.
    double positionOn(TrackId track, const Vehicle& vehicle) const {
        return vehicle.track == track ? vehicle.position() : abreast(vehicle.position(), vehicle.track, track);
    }
    /// The place on one lane that is beside that position on another.
    double abreast(double position, LaneId from, LaneId to) const {
        return position * map->tracks[to].length / map->tracks[from].length;
    }
    /// Of the claimant's front along the connection: negative before it, and growing on beyond its end.
    double progress(const Claim& claim) const { return vehicles[claim.vehicle].odometer - claim.start; }
    /// Where the claimant's front is when its rear has left that zone.
    double clearOf(const Zone& zone, const Vehicle& vehicle) const {
        return zone.leave + std::max(0.0, vehicle.length - map->swept_length);
    }
    bool isClaimed(ConnectionId connection) const { return claimed[connection]; }
    const TrackState& stateOf(ConnectionId connection) const { return tracks[map->trackOf(connection)]; }

    /// Its body, as it would stand that far ahead on its path.
    Footprint bodyOf(VehicleId id, double ahead = 0) const;

    template <class Visit>
    void forEachVehicle(Visit visit) const {
        for (VehicleId id = 0; id < vehicles.size(); ++id) {
            if (vehicles[id].track != kNoId) {
                visit(id);
            }
        }
    }

    template <class Visit>
    void forEachOccupiedTrack(Visit visit) const {
        for (std::size_t word = 0; word < occupied.size(); ++word) {
            for (std::uint64_t bits = occupied[word]; bits != 0; bits &= bits - 1) {
                visit(static_cast<TrackId>(64 * word + std::countr_zero(bits)));
            }
        }
    }

    std::size_t count() const { return vehicles.size() - free_slots.size(); }

    std::shared_ptr<const Roadmap> map;
    double time{0};      ///< Of the step's start.
    double noticed{-1};  ///< When all who approach a junction last gave notice.
    double dt{0};
    double patience{0};

    // Three lists by VehicleId.
    std::vector<Vehicle> vehicles;
    std::vector<Itinerary> itineraries;
    std::vector<Identity> identities;
    std::vector<VehicleId> free_slots;

    std::vector<TrackState> tracks;
    std::vector<std::uint64_t> occupied;  ///< A bit for each track.
    std::vector<bool> claimed;            ///< For each connection. Most are not, and this says so without a cache miss.
    std::vector<TrackId> blocked;         ///< The tracks that have obstructions.
    std::vector<VehicleId> looking;       ///< Those whose next look at the other lanes may be due.
    std::vector<Passage> passages;        ///< Those that ended in this step.
    Reservation last_reservation{0};
};

}  // namespace jostle::traffic
