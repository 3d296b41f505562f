#include "core/rigid/newton/newton_finish.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/rigid/tuning.hpp"

namespace jostle::rigid {
namespace {

/// Steps that are spent on a tighter tolerance, once the answer counts as converged.
constexpr int kPolishingSteps = 12;

/// Chooses ρ, and how well each round must be solved. A high ρ needs few rounds, but makes each of them hard.
///
/// Any one rule can run in a circle. So whenever the residual has not halved for long, a bold rule and a wary one take
/// turns, and from then on failed rounds are given differing numbers of steps and retreat by differing amounts.
class StiffnessControl {
public:
    explicit StiffnessControl(double residual) : last_halving_{residual} {}

    double rho() const { return rho_; }
    int stepsOfRound() const { return stalls_ == 0 ? 8 : 8 + 4 * (failures_ % 4); }

    /// Both compare |g| with the distance from the anchor.
    bool isSolved(const ProximalRound& round) const {
        return round.error() <= (isWary() ? 0.5 : 0.5 * std::sqrt(std::sqrt(rho_))) * round.distanceFromAnchor();
    }
    bool isOfUse(const ProximalRound& round) const {
        return round.error() <= (isWary() ? 3 : 30) * round.distanceFromAnchor();
    }

    void learn(int steps, bool is_solved, double least_residual) {
        constexpr std::array kRetreats{0.25, 0.1, 0.5, 0.25, 0.03};
        idle_steps_ += steps;
        if (least_residual < last_halving_ / 2) {
            last_halving_ = least_residual;
            idle_steps_ = 0;
        } else if (idle_steps_ >= kStepsOfStall) {
            ++stalls_;
            idle_steps_ = 0;
        }
        if (!is_solved) {
            ++failures_;
            rho_ *= kRetreats.at(stalls_ == 0 ? 0 : failures_ % kRetreats.size());
        } else if (steps <= 4) {
            rho_ *= steps <= 2 ? 4 : 2;
        }
        rho_ = std::clamp(rho_, 1.0, kMostRho);
    }

private:
    /// Rounding errors of u reach the impulses multiplied by ρ.
    static constexpr double kMostRho = 1e7;
    static constexpr int kStepsOfStall = 100;

    bool isWary() const { return stalls_ % 2 == 1; }

    double rho_{30};
    double last_halving_;
    int idle_steps_{0};
    int stalls_{0};
    int failures_{0};
};

}  // namespace

void NewtonFinish::improve(ContactProblem& problem, std::span<const Twist> free_velocities, double tolerance,
                           std::size_t work, int most_steps) {
    round_.load(problem, free_velocities);
    double least = round_.residual();
    StiffnessControl control{least};
    std::size_t spent = 0;
    while (least > tolerance && spent < work && most_steps > 0) {
        if (least <= tuning::kConverged) {
            most_steps = std::min(most_steps, kPolishingSteps);
        }
        round_.begin(control.rho());
        int steps = 0;
        bool is_solved = false;
        for (; !is_solved && steps < control.stepsOfRound(); ++steps) {
            spent += round_.step();
            is_solved = control.isSolved(round_);
        }
        most_steps -= steps;
        if (!std::isfinite(round_.error())) {
            return;
        }
        if (const double residual = round_.residual(); residual < least) {
            least = residual;
            round_.store(problem);
        }
        if (is_solved || control.isOfUse(round_)) {
            round_.moveAnchor();
        }
        control.learn(steps, is_solved, least);
    }
}

}  // namespace jostle::rigid
