#pragma once

#include <cmath>
#include <limits>

// Each tolerance follows from the arithmetic or from what the manual promises. They are stated here and not taken from
// the solver, so that a solver that is made sloppier fails.
namespace jostle::test::tolerance {

/// For a value that the step reaches in closed form: no chain of its operations is a hundred long, and each rounds by
/// at most half a unit in the last place of the largest term.
inline double rounding(double largest_term) {
    return 50 * std::numeric_limits<double>::epsilon() * std::abs(largest_term);
}

// m/s: how far a corner's speed may be off. A centre's speed is the mean of its corners', so these bound it too. Times
// the mass, they bound the impulse.
inline constexpr double kCubeSpeed = 1e-6;
inline constexpr double kCubeImpactSpeed = 1e-8;

/// The share of a correction that is left undone after that many sweeps over a flat face of a cube. Pushing at one
/// corner in turn is a Gauss-Seidel sweep over the corners' response, which is (4, 1, -2, 1) / m round the face; the
/// bound is the most that any corner is still off, for the worst order of the four.
double correctionShortfall(int sweeps);

}  // namespace jostle::test::tolerance
