#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include <Eigen/Core>

namespace jostle::rigid {

using Vec6 = Eigen::Matrix<double, 6, 1>;
using Mat6 = Eigen::Matrix<double, 6, 6>;

/// Solves A x = b where A is sparse in blocks of 6 × 6, one row of blocks a body. Its pattern is symmetric and its
/// values are not. Bodies are eliminated in the order of least degree, with pivoting only within a block, so one
/// analysis of the pattern serves many factorisations. Eigen's SparseLU pivots across rows, and must find its pattern
/// anew each time.
class BlockLu {
public:
    using Index = std::uint32_t;
    using Edge = std::pair<Index, Index>;

    /// The edges are the pairs of bodies whose two blocks may be other than zero.
    void analyse(Index count, std::span<const Edge> edges);
    /// Products of two blocks in one factorisation.
    std::size_t cost() const { return cost_; }

    void setIdentity();
    Mat6& at(Index row, Index column);
    void factorise();
    /// Takes b and leaves x.
    void solve(std::span<Vec6> values) const;

private:
    /// A body that is still joined to the pivot when that is eliminated, and the two blocks between them.
    struct Neighbour {
        Index rank;
        Mat6 below;
        Mat6 beside;
    };

    std::span<Neighbour> neighboursOf(Index rank) {
        return std::span{neighbours_}.subspan(starts_[rank], starts_[rank + 1] - starts_[rank]);
    }

    std::vector<Index> order_;  ///< Bodies by rank.
    std::vector<Index> ranks_;  ///< By body.
    std::vector<Mat6> pivots_;  ///< By rank. Inverted, once factorised.
    std::vector<Index> starts_;
    std::vector<Neighbour> neighbours_;  ///< Each pivot's, by rank.
    std::size_t cost_{0};
};

}  // namespace jostle::rigid
