#pragma once

#include <vector>

#include "core/rigid/solver/contact_problem.hpp"

namespace jostle::rigid {

/// Projected Gauss–Seidel over a problem's constraints, which have bounds, one row at a time:
///
///     λ ← clamp(λ − u / (W + compliance)).
class ScalarPgs {
public:
    struct Row {
        std::uint32_t a;
        std::uint32_t b;
        const Jacobian* jacobian;
        double* impulse;   ///< In its constraint.
        Twist response_a;  ///< M⁻¹ Jᵀ
        Twist response_b;
        double w;  ///< With the compliance.
        double compliance;
        double target;
        double lower;
        double upper;
    };

    /// The problem must outlive the calls that follow, with the same constraints.
    void load(ContactProblem& problem);

    void applyImpulses();
    /// Returns the largest change that it made to a row's speed, in m/s.
    double sweep();
    /// m/s
    double residual() const;

    std::span<const Row> rows() const { return rows_; }

private:
    /// What the row's impulse lacks, with all others as they are.
    double shortfall(const Row& row) const;
    void push(const Row& row, double impulse);

    ContactProblem* problem_{nullptr};
    std::vector<Row> rows_;
};

}  // namespace jostle::rigid
