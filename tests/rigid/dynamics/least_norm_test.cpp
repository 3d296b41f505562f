#include "core/rigid/solver/least_norm.hpp"

#include <array>
#include <cmath>

#include "core/geometry/random.hpp"
#include "tests/support/suite.hpp"

namespace jostle::rigid {
namespace {

using Four = std::array<Vec3, 4>;

Four corners() {
    return {Vec3{0, 1, 1}, Vec3{0, -1, 1}, Vec3{0, -1, -1}, Vec3{0, 1, -1}};
}

Wrench wrenchOf(const Four& impulses) {
    Wrench total;
    for (std::size_t index = 0; index < impulses.size(); ++index) {
        total += Wrench::of(impulses[index], corners()[index]);
    }
    return total;
}

double squaredNormOf(const Four& impulses) {
    return impulses[0].squaredNorm() + impulses[1].squaredNorm() + impulses[2].squaredNorm() +
           impulses[3].squaredNorm();
}

/// Some bear no load, and half of the others lie on their cones.
Four randomImpulses(Random& random, double friction) {
    Four impulses;
    for (Vec3& impulse : impulses) {
        const double load = std::max(random.uniform(-0.3, 1), 0.0);
        const double grip = friction * load * std::min(random.uniform(0, 2), 1.0);
        const double angle = random.uniform(0, 2 * kPi);
        impulse = {load, grip * std::cos(angle), grip * std::sin(angle)};
    }
    return impulses;
}

}  // namespace

class LeastNormTest : public QObject {
    Q_OBJECT

private slots:
    void aSlidingFacePassesLoadToItsIdleDiagonal() {
        Four impulses{Vec3{2, 1, 0}, Vec3::Zero(), Vec3{2, 1, 0}, Vec3::Zero()};
        shareEvenly(corners(), 0.5, impulses);
        for (const Vec3& impulse : impulses) {
            JOSTLE_NEAR((impulse - Vec3{1, 0.5, 0}).norm(), 0, 1e-14);
        }
    }

    void aLoadOnOneCornerCannotBeShared() {
        Four impulses{Vec3{3, 0, 0}, Vec3::Zero(), Vec3::Zero(), Vec3::Zero()};
        shareEvenly(corners(), 0.5, impulses);
        JOSTLE_NEAR(impulses[0].x(), 3, 1e-12);
    }

    void sharingKeepsTheWrenchAndTheConesAndNeverRaisesTheNorm() {
        // The cones have a slack of 1e-14 of a load of at most 4, in each of two moves of four points.
        constexpr double kRounding = 1e-12;
        Random random{1};
        for (int trial = 0; trial < 5000; ++trial) {
            const double friction = std::max(random.uniform(-0.2, 1.5), 0.0);
            const Four before = randomImpulses(random, friction);
            Four after = before;
            shareEvenly(corners(), friction, after);
            JOSTLE_NEAR((wrenchOf(after).linear - wrenchOf(before).linear).norm(), 0, kRounding);
            JOSTLE_NEAR((wrenchOf(after).angular - wrenchOf(before).angular).norm(), 0, kRounding);
            QVERIFY(squaredNormOf(after) <= squaredNormOf(before) + kRounding);
            for (const Vec3& impulse : after) {
                QVERIFY(impulse.x() >= 0 && impulse.tail<2>().norm() <= friction * impulse.x() + kRounding);
            }
        }
    }
};

}  // namespace jostle::rigid

JOSTLE_SUITE(jostle::rigid::LeastNormTest)
#include "least_norm_test.moc"
