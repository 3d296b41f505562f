#include <algorithm>
#include <cmath>

#include "core/rigid/solver/contact_solver.hpp"
#include "tests/rigid/dynamics/trial.hpp"
#include "tests/support/random_shapes.hpp"
#include "tests/support/suite.hpp"

using namespace jostle;
using namespace jostle::rigid;
using namespace jostle::test;

namespace {

/// Balls that hang below each other from the ground, after one step of gravity. Row k holds ball k up.
class Chain {
public:
    explicit Chain(const std::vector<double>& masses) {
        balls_.reserve(masses.size());
        solver_.problem.clear();
        for (const double mass : masses) {
            balls_.emplace_back(Participant::body({}), RigidBody::Role::Free, Collider{SphereShape{}}, Material{},
                                Inertia::solid(mass, 0.1 * mass * Mat3::Identity()));
            solver_.problem.add(balls_.back(), {.linear = {0, 0, -kFall}});
            Constraint link{.law = Bounds{{-kUnbounded, 0, 0}, {kUnbounded, 0, 0}}};
            link.rows[0] = {{.linear = Vec3::UnitZ()}, {.linear = -Vec3::UnitZ()}};
            const auto slot = static_cast<std::uint32_t>(balls_.size());
            solver_.problem.constraints.push_back({slot, slot - 1, link});
        }
    }

    static constexpr double kFall = kGravity * kStep;

    Constraint& row(std::size_t index) { return solver_.problem.constraints[index].constraint; }
    double speed(std::size_t index) const { return solver_.problem.velocities[index + 1].linear.z(); }
    SolverReport solve(bool finishes) { return solver_.solve({1e-9, false, finishes}, {.dt = kStep}).report; }

private:
    std::vector<RigidBody> balls_;
    ContactSolver solver_;
};

std::vector<double> heavyAtTheEnd() {
    std::vector<double> masses(100, 1);
    masses.back() = 1000;
    return masses;
}

}  // namespace

/// The general form of a row and the Newton finish, on problems that are stated by hand.
class SolverTest : public QObject {
    Q_OBJECT

private slots:
    void sweepsThatBarelyMoveAreNotConverged() {
        const SolverReport report = Chain{heavyAtTheEnd()}.solve(false);
        QVERIFY(!report.converged);
        QVERIFY(report.residual > 1e-6);
    }

    void newtonFinishesWhatTheSweepsLeave() {
        Chain chain{heavyAtTheEnd()};
        QVERIFY(chain.solve(true).converged);
        for (std::size_t index = 0; index < 100; ++index) {
            JOSTLE_NEAR(chain.row(index).impulse.x() / Chain::kFall, 1099.0 - static_cast<double>(index), 1e-3);
        }
    }

    void aRowAtItsBoundGivesWay() {
        Chain chain{heavyAtTheEnd()};
        std::get<Bounds>(chain.row(50).law).upper.x() = 0.25 * 1049 * Chain::kFall;
        QVERIFY(chain.solve(true).converged);
        JOSTLE_NEAR(chain.speed(49), 0, 1e-6);
        JOSTLE_NEAR(chain.speed(99), -0.75 * Chain::kFall, 1e-6);
    }

    void aCompliantRowStretchesByItsLoad() {
        constexpr double kCompliance = 1e-3;
        constexpr double kTarget = 0.05;
        for (const std::vector<double>& masses : {std::vector{1099.0}, heavyAtTheEnd()}) {
            Chain chain{masses};
            chain.row(0).compliance.x() = kCompliance;
            chain.row(0).target.x() = kTarget;
            QVERIFY(chain.solve(true).converged);
            const double impulse = (Chain::kFall + kTarget) / (1 / 1099.0 + kCompliance);
            JOSTLE_NEAR(chain.speed(masses.size() - 1), kTarget - kCompliance * impulse, 1e-6);
        }
    }

    void blockLuUndoesAProduct() {
        constexpr BlockLu::Index kBodies = 12;
        Random random{1};
        std::vector<BlockLu::Edge> edges;
        for (BlockLu::Index body = 1; body < kBodies; ++body) {
            edges.emplace_back(body, random.index(body));
            edges.emplace_back(random.index(body), body);
        }
        BlockLu lu;
        lu.analyse(kBodies, edges);
        lu.setIdentity();
        std::vector<Vec6> answer(kBodies);
        std::ranges::generate(answer, [&] { return Vec6::NullaryExpr([&] { return random.normal(); }).eval(); });
        std::vector<Vec6> values = answer;
        for (const auto& [one, other] : edges) {
            for (const auto& [row, column] : {std::pair{one, other}, std::pair{other, one}, std::pair{one, one}}) {
                const Mat6 block = Mat6::NullaryExpr([&] { return random.uniform(-0.05, 0.05); });
                lu.at(row, column) += block;
                values[row] += block.lazyProduct(answer[column]);
            }
        }
        lu.factorise();
        lu.solve(values);
        for (std::size_t body = 0; body < kBodies; ++body) {
            JOSTLE_NEAR((values[body] - answer[body]).norm(), 0, 1e-13);
        }
    }
};

JOSTLE_SUITE(SolverTest)
#include "solver_test.moc"
