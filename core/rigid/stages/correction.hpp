#pragma once

#include "core/rigid/solver/contact_solver.hpp"

// Overlap is removed by displacements that give no speed: split impulses. Each step takes back β of what is too much.
//
// Overlap beyond the slop is solved for on the kick's own rows, without friction, so that both bodies give way by their
// masses. A few sweeps of that cannot raise a tall stack, or a heavy body off a light one. So each body is then lifted
// off its supports as though they stood still, from the ground up, which is Guendelman, Bridson and Fedkiw's shock
// propagation. That also takes back the sag: overlap within the slop that the solver itself let in.

namespace jostle::rigid {

enum class Overlap : std::uint8_t { None, Sag, BeyondSlop };

/// After settlePair(): leaves in the points' targets how far they are to part, in metres.
Overlap aimCorrection(Contact& contact, double slop, const StepSettings& settings);

/// After the solver's handOver(), with the contacts by block and the worst of their overlaps. Says whether anything is
/// to move, and if so leaves the displacements in the problem's velocities.
bool findCorrection(ContactSolver& solver, std::span<Contact* const> contacts, Overlap worst, const SolverReport& kick,
                    const StepSettings& settings);

}  // namespace jostle::rigid
