#pragma once

#include <cmath>
#include <limits>

#include "core/rigid/tuning.hpp"

// Each tolerance follows from the arithmetic or from the solver's stopping rule. None was fitted to a result.
namespace jostle::test::tolerance {

/// For a value that the step reaches in closed form: no chain of its operations is a hundred long, and each rounds by
/// at most half a unit in the last place of the largest term.
inline double rounding(double largest_term) {
    return 50 * std::numeric_limits<double>::epsilon() * std::abs(largest_term);
}

/// m/s. A solve stops when a sweep changes no row's speed by more than `last_change`. Each row was right when it was
/// visited, and each of the rows after it, three a point, has since disturbed it by no more than its own change.
constexpr double solvedSpeed(int points, double last_change) {
    return 3 * points * last_change;
}

// A centre's speed is the mean of its corners', so these bound it too. Times the mass, they bound the impulse.
inline constexpr double kCubeSpeed = solvedSpeed(4, rigid::tuning::kSustainedTolerance);
inline constexpr double kCubeImpactSpeed = solvedSpeed(4, rigid::tuning::kImpactTolerance);

/// The share of a correction that is left undone after that many sweeps over a flat face of a cube. Pushing at one
/// corner in turn is a Gauss-Seidel sweep over the corners' response, which is (4, 1, -2, 1) / m round the face; the
/// bound is the most that any corner is still off, for the worst order of the four.
double correctionShortfall(int sweeps);

}  // namespace jostle::test::tolerance
