#pragma once

#include <span>
#include <vector>

#include "core/rigid/pgs/batch.hpp"
#include "core/rigid/pgs/scalar_pgs.hpp"

namespace jostle::rigid {

/// Speeds up sweeps that converge slowly, by Anderson's method.
///
/// A sweep is a map G from impulses to impulses, and the solution is where f(λ) = G(λ) − λ is zero. With ΔF and ΔG the
/// differences of f and G between the last few sweeps, the next sweep starts from
///
///     λ = G − ΔG γ,        where γ minimises |f − ΔF γ|.
///
/// While no point starts or stops sliding or bearing, G is nearly linear and this is GMRES. When f grows instead, the
/// history is dropped. Such a start can lie outside the cones, so a sweep must always follow.
class Anderson {
public:
    /// Remembers where the next sweep starts from. The rows must stay in place for the calls that follow.
    void start(std::span<Row> rows, std::span<const ScalarPgs::Row> scalar_rows);
    /// Between two sweeps. Says whether it changed the impulses.
    bool extrapolate();

private:
    /// Sweeps that are remembered. Each costs two passes over the impulses, and more than five gain little.
    static constexpr int kDepth = 5;

    using History = Eigen::Matrix<double, Eigen::Dynamic, kDepth>;
    using Products = Eigen::Matrix<double, kDepth, kDepth>;
    using Mix = Eigen::Matrix<double, kDepth, 1>;

    void read(Eigen::VectorXd& impulses) const;

    std::vector<double*> places_;  ///< Of the impulses of the lanes that are in use.
    Eigen::VectorXd weights_;      ///< √W_nn, so that light and heavy bodies count by energy.
    Eigen::VectorXd start_, end_, change_, last_end_, last_change_;
    History change_differences_, end_differences_;
    Products products_;  ///< ΔFᵀ ΔF
    int sweeps_{0};      ///< Since the history was dropped.
};

}  // namespace jostle::rigid
