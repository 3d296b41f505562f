#pragma once

#include <source_location>
#include <string>
#include <string_view>
#include <vector>

#include "tests/rigid/lambda/collision_scenario.hpp"

namespace jostle::test {

/// Checks one step's impulses. Unlike QVERIFY it does not stop at the first violation: report() lists them all, since
/// the pattern of several points says more about a fault than one does.
class LambdaAssertions {
public:
    explicit LambdaAssertions(SolveResult result) : result_{std::move(result)} {}

    LambdaAssertions& converged();
    /// That many points, each with one finite triplet and an id of its own.
    LambdaAssertions& blockLayout(std::size_t points);
    LambdaAssertions& nonNegativeNormals();
    /// Summed over the points.
    LambdaAssertions& normalImpulse(double expected, double tolerance);
    /// |[t1, t2]| <= mu n at every point, with the point's own mu.
    LambdaAssertions& withinCone();
    /// |[t1, t2]| = mu n at every point.
    LambdaAssertions& onCone(double mu);
    /// Every point that carries an impulse is in that state.
    LambdaAssertions& inState(ContactState state);

    // For what the impulses did to the bodies.
    LambdaAssertions& near(std::string_view what, double actual, double expected, double tolerance);
    LambdaAssertions& near(std::string_view what, const Vec3& actual, const Vec3& expected, double tolerance);
    LambdaAssertions& atMost(std::string_view what, double actual, double limit);

    const std::vector<std::string>& violations() const { return violations_; }
    /// Fails the running test if anything was violated, and lets it go on.
    void report(std::string_view context = {}, std::source_location where = std::source_location::current()) const;

private:
    SolveResult result_;
    std::vector<std::string> violations_;
};

}  // namespace jostle::test
