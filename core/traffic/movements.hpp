#pragma once

#include <memory>
#include <vector>

#include "core/traffic/streets.hpp"

namespace jostle::traffic {

/// Call it when a vehicle's front has passed onto a connection.
void beginPassage(Streets& streets, VehicleId id);
/// Reports a recovering vehicle's passage in Streets::passages, and starts counting for its next junction.
void endPassage(Streets& streets, VehicleId id);

/// Vehicles, delay, stops and queues for each way through each junction.
class MovementCounts {
public:
    MovementCounts(const Scene& scene, const Network& network);

    /// Follows an edit. A movement that is gone keeps its row, and carries on if it comes back.
    void revise(const Scene& scene, const Network& network);
    /// Takes in the step's passages, and measures the queues once a second.
    void count(Streets& streets);
    /// The rows that the last step changed, or all of them before the first.
    std::vector<MovementState> changed() const;

private:
    struct Exit {
        LinkId link;
        std::uint32_t row;
    };

    /// How often the queue had one length, in whole metres.
    struct QueueBin {
        double length;
        std::uint64_t samples;
    };

    struct Count {
        MovementState state;
        std::uint64_t first_sample{0};
        std::vector<QueueBin> queues;  ///< The longest first. There is none for no queue.
    };

    /// Or kNoId.
    std::uint32_t rowOf(LinkId in, LinkId out) const;
    void measureQueues(const Streets& streets);
    void addQueue(Count& count, double length) const;

    std::shared_ptr<const std::vector<std::vector<Exit>>> exits_;  ///< For each link that leads in.
    std::vector<Count> counts_;
    std::vector<std::uint32_t> changed_;
    std::vector<std::uint32_t> revised_;  ///< Between two steps, and reported with the next.
    std::uint64_t samples_{0};
    double next_sample_{0};
};

}  // namespace jostle::traffic
