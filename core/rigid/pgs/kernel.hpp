#pragma once

#include "core/rigid/pgs/batch.hpp"

/// The arithmetic of Block PGS, compiled for each SIMD width and chosen when first called. Lanes never mix and no
/// operation is fused or approximate, so every width gives the same bits.
namespace jostle::rigid::kernel {

/// Fills in the rows' W and masses.
void weigh(const BatchRange& range);
/// Applies the rows' impulses to the velocities.
void apply(const BatchRange& range);
/// Both, in one pass.
void warmStart(const BatchRange& range);
/// Relaxes every point once. Returns the largest change of a point's speed, in m/s.
double sweep(const BatchRange& range);
/// The same without friction.
void sweepNormals(const BatchRange& range);
/// The largest residual of a point, in m/s.
double residual(const BatchRange& range);

}  // namespace jostle::rigid::kernel
