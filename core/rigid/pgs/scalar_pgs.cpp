#include "core/rigid/pgs/scalar_pgs.hpp"

#include <algorithm>

#include "core/geometry/lists.hpp"

namespace jostle::rigid {

void ScalarPgs::load(ContactProblem& problem) {
    problem_ = &problem;
    rows_.clear();
    for (auto& [a, b, constraint] : problem.constraints) {
        const Bounds& bounds = std::get<Bounds>(constraint.law);
        for (int index = 0; index < 3; ++index) {
            const Jacobian& jacobian = constraint.rows[index];
            const Twist response_a = problem.inverse_masses[a] * jacobian.on_a;
            const Twist response_b = problem.inverse_masses[b] * jacobian.on_b;
            const double w = jacobian.speed(response_a, response_b) + constraint.compliance[index];
            if (w > 0 && bounds.lower[index] < bounds.upper[index]) {
                rows_.push_back({a, b, &jacobian, &constraint.impulse[index], response_a, response_b, w,
                                 constraint.compliance[index], constraint.target[index], bounds.lower[index],
                                 bounds.upper[index]});
            }
        }
    }
}

void ScalarPgs::applyImpulses() {
    for (const Row& row : rows_) {
        push(row, *row.impulse);
    }
}

double ScalarPgs::sweep() {
    double worst = 0;
    for (const Row& row : rows_) {
        const double change = shortfall(row);
        *row.impulse += change;
        push(row, change);
        worst = std::max(worst, row.w * std::abs(change));
    }
    return worst;
}

double ScalarPgs::residual() const {
    return largestOf(rows_, 0, [&](const Row& row) { return row.w * std::abs(shortfall(row)); });
}

double ScalarPgs::shortfall(const Row& row) const {
    const double speed = row.jacobian->speed(problem_->velocities[row.a], problem_->velocities[row.b]) +
                         row.compliance * *row.impulse - row.target;
    return std::clamp(*row.impulse - speed / row.w, row.lower, row.upper) - *row.impulse;
}

void ScalarPgs::push(const Row& row, double impulse) {
    problem_->velocities[row.a] += impulse * row.response_a;
    problem_->velocities[row.b] += impulse * row.response_b;
}

}  // namespace jostle::rigid
