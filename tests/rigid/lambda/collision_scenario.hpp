#pragma once

#include <vector>

#include "core/rigid/rigid_system.hpp"

namespace jostle::test {

/// What the solver did in one step.
struct SolveResult {
    std::vector<ContactRecord> contacts;
    SolverReport report;

    /// N·s: one [n, t1, t2] triplet for each contact point.
    std::vector<double> lambdas() const;
    /// Summed over the points.
    double normalImpulse() const;
    /// Summed over the points, in world axes, on each contact's a.
    Vec3 frictionImpulse() const;
    /// All that one body received, in world axes.
    Vec3 impulseOn(ItemId body) const;
    /// J added by all impulses.
    double work() const;
};

/// A few bodies whose collision is looked at one step at a time.
class CollisionScenario {
public:
    /// Sleeping is turned off, so that every step is solved.
    explicit CollisionScenario(Scene scene);

    /// Without forces, gravity is left out, and what remains is the collision alone.
    SolveResult stepOnce(bool apply_forces = true, bool correct_positions = false);

    /// The moving bodies are numbered in the scene's order.
    const BodyState& state(std::size_t body = 0) const { return states_.at(body); }
    const BodyState& stateBeforeStep(std::size_t body = 0) const { return states_before_.at(body); }
    Vec3 displacement(std::size_t body = 0) const { return state(body).centre - stateBeforeStep(body).centre; }

    const Scene& scene() const { return scene_; }
    const Ledger& ledger() const { return ledger_; }
    Energy energy() const { return system_.energy(); }

private:
    Scene scene_;
    RigidSystem system_;
    Ledger ledger_;
    std::vector<BodyState> states_;
    std::vector<BodyState> states_before_;
};

}  // namespace jostle::test
