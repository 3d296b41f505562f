#pragma once

#include <cstdint>
#include <memory>

#include "core/simulation/frame.hpp"
#include "core/simulation/intervention.hpp"

namespace jostle {

/// All the mutable state of a run. A copy continues bit for bit.
class World {
public:
    /// The scene must have no problem of Severity::Error.
    explicit World(std::shared_ptr<const Scene> scene);
    World(const World& other);
    World(World&& other) noexcept;
    World& operator=(const World& other);
    World& operator=(World&& other) noexcept;
    ~World();

    void apply(const Intervention& intervention);

    /// Advances by the scene's dt. Throws an Error that names the item and the step if a value is no longer finite.
    void step();

    /// The revision in force.
    const std::shared_ptr<const Scene>& scene() const;
    Step steps() const;
    double time() const;
    SolverReport solverReport() const;
    /// What the last step produced.
    Frame frame() const;
    /// The trips that the last step changed: the one part of a frame that a reader of trips cannot skip.
    std::vector<Trip> changedTrips() const;
    std::vector<MovementState> changedMovements() const;
    std::uint64_t stateHash() const;

private:
    // Hidden, so that users of a world do not depend on the insides of its three systems.
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace jostle
