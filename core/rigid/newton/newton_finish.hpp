#pragma once

#include "core/rigid/newton/proximal_round.hpp"

namespace jostle::rigid {

/// Finishes what the sweeps left, by proximal rounds whose stiffness ρ grows while they are solved easily. Nothing
/// proves that this converges under Coulomb's law, so the caller must measure what it gets.
class NewtonFinish {
public:
    /// Starts from the problem's impulses, and leaves there those of the least residual that it met. Its velocities
    /// stay as they are. Ends at the tolerance, in m/s, or when the work, in products of 6 × 6 blocks, is spent.
    void improve(ContactProblem& problem, std::span<const Twist> free_velocities, double tolerance, std::size_t work,
                 int most_steps);

private:
    ProximalRound round_;
};

}  // namespace jostle::rigid
