#pragma once

#include <cstddef>

/// The constants of the rigid step. Those that a user may change are in SolverSettings.
namespace jostle::rigid::tuning {

// Lengths. They are stated for a body of kFullSize or more, and shrink in proportion for a smaller one.

/// m, as the distance from a body's centre to its furthest point.
constexpr double kFullSize = 0.25;
/// m. Points this near become solver rows before they touch. With less, a neighbour's push drives a body into what
/// the solver has not seen; more only adds idle rows.
constexpr double kMargin = 0.006;
/// m. The most that the margin grows by for bodies that move along together.
constexpr double kConvoyMargin = 0.04;
/// m. A narrower gap counts as closed. Without this dead zone a stack chases its own rounding errors for many sweeps.
constexpr double kSkin = 1e-4;
/// m. Points this near take part in a neighbour's impact. With less, a face that lands almost flat chatters.
constexpr double kTouch = 1e-3;
/// m. A pair keeps its manifold until it has moved this far, which is how late a new corner may be noticed.
constexpr double kReuseDistance = 2e-3;
/// m. How far a turning pair's true gap may leave its straight-line forecast before the pair is collided again.
constexpr double kCurvatureError = 2e-3;
/// m. An impact that shifts the rest of a body's path by more than this makes it look for contacts again.
constexpr double kPathShift = kMargin;

/// m. Overlap that a scene starts with may stay, up to the slop. What the solver itself lets in is taken back to this,
/// or a stack would sag by the slop at every level. With less, neighbours are lifted beyond the skin and drop again.
constexpr double kLeastOverlap = 2 * kSkin;

// Times.

/// Steps. One step's kick decides the motion until the next one's, so contacts are sought that far ahead.
constexpr double kHorizon = 1.5;
/// Steps. Hits this close in time are one impact, so that rounding does not decide which foot of a table lands first.
constexpr double kSameInstant = 1e-4;

// Effort. A sweep visits every point of a problem once.

/// m/s. The sustained solve has converged once a sweep changes no point's speed by more. A body creeps no faster.
constexpr double kSustainedTolerance = 1e-7;
/// m/s. Tighter for an impact, because no later step mends what it leaves.
constexpr double kImpactTolerance = 1e-9;
/// m/s. A solve may also end with this much, once its sweeps change only how points share their friction.
constexpr double kStandstillTolerance = 1e-4;
/// Visits of points that one island may spend in a step, and one impact on its solve.
constexpr std::size_t kIslandBudget = 20'000;
constexpr std::size_t kImpactBudget = 2'000;
/// Whatever the budget, a large pile needs this many sweeps to bear its weight, and a small problem gains nothing
/// from more than that many.
constexpr std::size_t kLeastSweeps = 12;
constexpr std::size_t kMostSweeps = 1'000;

/// Steps. A large island waits ever longer, up to this, before it hands its load down again after less than that share
/// of a try was of use. It works in a wall, but in a heap it costs as much as all the sweeps and gains next to nothing.
constexpr int kHandDownPause = 60;
constexpr double kUsefulShare = 0.2;

/// Contacts. An island of no more than this is small enough to take each impact as a whole.
constexpr std::size_t kSmallIsland = 64;
/// Contacts. A larger island keeps its overlaps up to the slop: it has too few sweeps to converge while they shrink.
constexpr std::size_t kMendedIsland = 256;
/// How often one contact may be hit in a step; the sustained solve takes what remains. A light ball between a wall
/// and a heavy one needs hundreds of hits, but in a large island they would never end.
constexpr int kMostHitsInSmallIsland = 500;
constexpr int kMostHits = 8;
/// An island with more hits than this in one step is a crowd: its hits without bounce are solved all at once, and
/// not each at its own time. With a higher number, a falling pile spends most of its step on impacts.
constexpr std::size_t kCrowdHits = 32;

// Sleep.

/// s. How long all of an island must have been calm.
constexpr double kSleepDelay = 0.5;
/// m/s. Where the solver converges, all motion is real, and only what is truly at rest may sleep.
constexpr double kCalmSpeed = 1e-4;
/// m/s. Where it does not, this much is the solver's own unrest.
constexpr double kCalmSpeedUnconverged = 5e-3;

}  // namespace jostle::rigid::tuning
