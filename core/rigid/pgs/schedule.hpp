#pragma once

#include <array>
#include <vector>

#include "core/rigid/pgs/batch.hpp"
#include "core/rigid/solver/contact_problem.hpp"

namespace jostle::rigid {

/// Decides which of a problem's blocks are solved at once. It depends on the problem alone, and neither on the SIMD
/// width nor on the number of threads.
///
/// Blocks are coloured by level: one more than that of the last earlier block on either of its bodies. Blocks of one
/// level share no body and fill the lanes of a batch, and yet the result is that of visiting them one by one in the
/// problem's order. A colouring that ignores the order makes a dropped pyramid lean.
///
/// A large problem is first cut into upright slices. Each slice is a strand that a thread can sweep alone, and the
/// blocks that cross a cut form the seam, which is swept after them.
class Schedule {
public:
    /// Each cut adds to the seam, which only one thread can sweep.
    static constexpr std::size_t kMostSlices = 4;

    /// The blocks of one batch, the longest first. Spare lanes hold a block without points on the ground.
    using Members = std::array<const Block*, kLanes>;

    /// Batches, by their indices.
    struct Strand {
        std::size_t begin;
        std::size_t end;
    };

    void arrange(const ContactProblem& problem);

    std::span<const Members> batches() const { return batches_; }
    /// None for a small problem, which is all seam.
    std::span<const Strand> slices() const { return slices_; }
    Strand seam() const { return seam_; }

private:
    void slice(const ContactProblem& problem, std::size_t count);
    Strand colour(std::span<const Block* const> blocks, std::size_t body_count);

    std::vector<Members> batches_;
    std::vector<Strand> slices_;
    Strand seam_{};

    std::vector<std::vector<const Block*>> groups_;  ///< By slice, and last the seam's.
    std::vector<std::uint32_t> levels_;              ///< By slot: the first level at which the body is free.
    std::vector<std::uint32_t> keys_;
    std::vector<std::uint32_t> ends_;  ///< By key, into order_.
    std::vector<const Block*> order_;
};

}  // namespace jostle::rigid
