#include "core/rigid/newton/proximal_round.hpp"

#include <algorithm>
#include <cmath>

#include "core/geometry/lists.hpp"

namespace jostle::rigid {
namespace {

/// Products of blocks that cost as much as one term's part in a step.
constexpr std::size_t kCostOfTerm = 3;
/// A step that points uphill is halved down to this share.
constexpr double kLeastShare = 0.01;
/// The search along a step is content with this share of the slope that it began with.
constexpr double kLevelSlope = 0.1;
constexpr int kMostProbes = 20;

/// Sᵀ, by Cholesky's method. A proxy yields in only some directions, and the others get zeros.
Mat6 rootOf(const InverseMass& mass) {
    const auto over = [](double value, double pivot) { return pivot > 0 ? value / pivot : 0; };
    Mat6 root = Mat6::Zero();
    root.diagonal().head<3>() = Vec3{mass.x, mass.y, mass.z}.cwiseSqrt();
    root(3, 3) = std::sqrt(mass.xx);
    root(3, 4) = over(mass.xy, root(3, 3));
    root(3, 5) = over(mass.xz, root(3, 3));
    root(4, 4) = std::sqrt(std::max(0.0, mass.yy - root(3, 4) * root(3, 4)));
    root(4, 5) = over(mass.yz - root(3, 4) * root(3, 5), root(4, 4));
    root(5, 5) = std::sqrt(std::max(0.0, mass.zz - root(3, 5) * root(3, 5) - root(4, 5) * root(4, 5)));
    return root;
}

Vec6 stacked(const Wrench& wrench) {
    Vec6 both;
    both.head<3>() = wrench.linear;
    both.tail<3>() = wrench.angular;
    return both;
}

double innerProduct(std::span<const Vec6> first, std::span<const Vec6> second) {
    double sum = 0;
    for (std::size_t slot = 1; slot < first.size(); ++slot) {
        sum += first[slot].dot(second[slot]);
    }
    return sum;
}

Mat3 slopeOf(const Bounds& bounds, const Vec3& trial, const Vec3& /*forecast*/) {
    const Vec3 is_inside =
        (bounds.lower.array() < trial.array() && trial.array() < bounds.upper.array()).cast<double>();
    return is_inside.asDiagonal();
}

/// A sliding point has no stiffness along its slip, so a step would shoot right across the zone where it sticks. It
/// gets some where the friction that the last step forecast departs from the slip, and at the answer that is nowhere.
Mat3 slopeOf(const Cone& cone, const Vec3& trial, const Vec3& forecast) {
    Mat3 slope = Mat3::Zero();
    if (trial.x() <= 0) {
        return slope;
    }
    const double limit = cone.friction * trial.x();
    const double length = trial.tail<2>().norm();
    if (length < limit) {
        return Mat3::Identity();
    }
    slope(0, 0) = 1;
    if (limit > 0) {
        const Vec2 slip = trial.tail<2>() / length;
        const double full = std::max(cone.friction * forecast.x(), forecast.tail<2>().norm());
        const Vec2 expected = forecast.x() > 0 ? Vec2{forecast.tail<2>() / full} : slip;
        const Eigen::Matrix2d along = (expected * slip.transpose() + slip * expected.transpose()) / 2;
        slope.bottomLeftCorner<2, 1>() = cone.friction * slip;
        slope.bottomRightCorner<2, 2>() = limit / length * (Eigen::Matrix2d::Identity() - along);
    }
    return slope;
}

}  // namespace

inline Vec3 ProximalRound::Term::speedAt(const Vector& x) const {
    return on_a.transpose().lazyProduct(x[a]) + on_b.transpose().lazyProduct(x[b]);
}

inline Vec3 ProximalRound::Term::project(const Vec3& value) const {
    return std::visit([&](const auto& rule) { return rule.project(value); }, law);
}

void ProximalRound::load(const ContactProblem& problem, std::span<const Twist> free_velocities) {
    roots_.clear();
    for (const InverseMass& mass : problem.inverse_masses) {
        roots_.push_back(rootOf(mass));
    }
    terms_.clear();
    for (const Block& block : problem.blocks) {
        for (const ContactPoint& point : block.points) {
            add(block.a, block.b, block.frame->constraintAt(point), free_velocities);
        }
    }
    for (const auto& [a, b, constraint] : problem.constraints) {
        add(a, b, constraint, free_velocities);
    }
    edges_.clear();
    is_analysed_ = false;
    sumImpulses(x_);
}

void ProximalRound::add(std::uint32_t a, std::uint32_t b, const Constraint& constraint,
                        std::span<const Twist> free_velocities) {
    Term term{.a = a, .b = b, .law = constraint.law, .compliance = constraint.compliance};
    for (int row = 0; row < 3; ++row) {
        const Jacobian& jacobian = constraint.rows[row];
        term.on_a.col(row) = roots_[a].lazyProduct(stacked(jacobian.on_a));
        term.on_b.col(row) = roots_[b].lazyProduct(stacked(jacobian.on_b));
        term.free_speed[row] = jacobian.speed(free_velocities[a], free_velocities[b]) - constraint.target[row];
        const double w = term.on_a.col(row).squaredNorm() + term.on_b.col(row).squaredNorm() + term.compliance[row];
        term.w[row] = row > 0 && std::holds_alternative<Cone>(term.law) ? term.w[0] : (w > 0 ? w : 1);
    }
    term.anchor = term.impulse = constraint.impulse;
    terms_.push_back(term);
}

void ProximalRound::store(ContactProblem& problem) const {
    auto term = terms_.begin();
    for (const Block& block : problem.blocks) {
        for (ContactPoint& point : block.points) {
            point.impulse = (term++)->impulse;
        }
    }
    for (PlacedConstraint& placed : problem.constraints) {
        placed.constraint.impulse = (term++)->impulse;
    }
}

/// A compliant row has its own impulse in u. Solved for that, it is a hard row with a lower stiffness and anchor.
[[gnu::flatten]] void ProximalRound::begin(double rho) {
    for (Term& term : terms_) {
        const Vec3 stiffness = rho * term.w.cwiseInverse();
        const Vec3 give = Vec3::Ones() + stiffness.cwiseProduct(term.compliance);
        term.stiffness = stiffness.cwiseQuotient(give);
        term.trial = term.anchor.cwiseQuotient(give) - term.stiffness.cwiseProduct(term.speedAt(x_) + term.free_speed);
        term.forecast = term.anchor;
    }
    step_.assign(x_.size(), Vec6::Zero());
    probe(0);
}

std::size_t ProximalRound::step() {
    assemble();
    lu_.factorise();
    step_ = g_;
    step_[ContactProblem::kGround].setZero();
    lu_.solve(step_);
    for (Term& term : terms_) {
        term.speed_step = term.speedAt(step_);
        term.forecast = term.impulse - term.slope * term.stiffness.cwiseProduct(term.speed_step);
    }
    const double share = searchLine();
    for (Term& term : terms_) {
        term.trial -= share * term.stiffness.cwiseProduct(term.speed_step);
    }
    for (std::size_t slot = 0; slot < x_.size(); ++slot) {
        x_[slot] += share * step_[slot];
    }
    return lu_.cost() + kCostOfTerm * terms_.size();
}

void ProximalRound::moveAnchor() {
    for (Term& term : terms_) {
        term.anchor = term.impulse;
    }
}

double ProximalRound::distanceFromAnchor() const {
    const double square = sumOf(terms_, [&](const Term& term) {
        return (term.impulse - term.anchor).cwiseAbs2().cwiseQuotient(term.stiffness).sum();
    });
    return std::sqrt(square);
}

[[gnu::flatten]] double ProximalRound::residual() {
    sumImpulses(scratch_);
    double worst = 0;
    for (const Term& term : terms_) {
        const Vec3 speed = term.speedAt(scratch_) + term.free_speed + term.compliance.cwiseProduct(term.impulse);
        const Vec3 lack = term.project(term.impulse - speed.cwiseQuotient(term.w)) - term.impulse;
        worst = std::max(worst, term.w.cwiseProduct(lack).squaredNorm());
    }
    return std::sqrt(worst);
}

/// The pattern holds only the pairs that have borne a load in this solve, which in a heap are a small part.
[[gnu::flatten]] void ProximalRound::assemble() {
    for (Term& term : terms_) {
        term.slope = std::visit([&](const auto& law) { return slopeOf(law, term.trial, term.forecast); }, term.law);
        term.bears = term.slope.diagonal().any();
        const BlockLu::Edge edge{term.a, term.b};
        if (term.bears && std::min(term.a, term.b) != ContactProblem::kGround &&
            !std::exchange(term.is_in_pattern, true) && std::ranges::find(edges_, edge) == edges_.end()) {
            edges_.push_back(edge);
            is_analysed_ = false;
        }
    }
    if (!std::exchange(is_analysed_, true)) {
        lu_.analyse(x_.size(), edges_);
    }
    lu_.setIdentity();
    for (const Term& term : terms_) {
        if (!term.bears) {
            continue;
        }
        const Mat3 middle = term.slope * term.stiffness.asDiagonal();
        const std::array sides{std::pair{term.a, &term.on_a}, std::pair{term.b, &term.on_b}};
        for (const auto& [row, on_row] : sides) {
            if (row == ContactProblem::kGround) {
                continue;
            }
            const Scaled left = on_row->lazyProduct(middle);
            for (const auto& [column, on_column] : sides) {
                if (column != ContactProblem::kGround) {
                    lu_.at(row, column).noalias() += left.lazyProduct(on_column->transpose());
                }
            }
        }
    }
}

[[gnu::flatten]] void ProximalRound::sumImpulses(Vector& sums) const {
    sums.assign(roots_.size(), Vec6::Zero());
    for (const Term& term : terms_) {
        if (term.impulse.any()) {
            sums[term.a].noalias() += term.on_a.lazyProduct(term.impulse);
            sums[term.b].noalias() += term.on_b.lazyProduct(term.impulse);
        }
    }
}

[[gnu::flatten]] void ProximalRound::probe(double share) {
    for (Term& term : terms_) {
        term.impulse = term.impulseAfter(share);
    }
    sumImpulses(g_);
    for (std::size_t slot = 0; slot < g_.size(); ++slot) {
        g_[slot] -= x_[slot] + share * step_[slot];
    }
    error_ = std::sqrt(innerProduct(g_, g_));
}

/// The whole step, if that lowers |g|. Else as far as g·d stays positive: without friction −g is the gradient of an
/// energy, which is least there. Friction can make a step point uphill from the start, and then it is halved.
double ProximalRound::searchLine() {
    const double first_error = error_;
    const double first_slope = -innerProduct(g_, step_);
    double share = 1;
    probe(share);
    if (first_slope >= 0) {
        while (error_ > first_error && share > kLeastShare) {
            probe(share /= 2);
        }
    } else if (const double slope = -innerProduct(g_, step_);
               error_ >= first_error && slope > -kLevelSlope * first_slope) {
        share = shareOfLeastEnergy(first_slope, slope);
        probe(share);
    }
    return share;
}

/// The Illinois method on the slope −g·d, which needs no sum over bodies: it is x·d + s d·d − Σ λ(s)·(G d).
[[gnu::flatten]] double ProximalRound::shareOfLeastEnergy(double first_slope, double last_slope) const {
    struct End {
        double share;
        double slope;
    };
    const double at_start = innerProduct(x_, step_);
    const double growth = innerProduct(step_, step_);
    std::array ends{End{0, first_slope}, End{1, last_slope}};
    std::size_t last_moved = ends.size();
    double share = 1;
    for (int count = 0; count < kMostProbes; ++count) {
        share = std::lerp(ends[0].share, ends[1].share, ends[0].slope / (ends[0].slope - ends[1].slope));
        double slope = at_start + share * growth;
        for (const Term& term : terms_) {
            slope -= term.speed_step.dot(term.impulseAfter(share));
        }
        if (std::abs(slope) < -kLevelSlope * first_slope) {
            break;
        }
        const std::size_t moved = slope < 0 ? 0 : 1;
        ends[moved] = {share, slope};
        if (std::exchange(last_moved, moved) == moved) {
            ends[1 - moved].slope /= 2;
        }
    }
    return share;
}

}  // namespace jostle::rigid
