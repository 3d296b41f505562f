#include "tests/rigid/lambda/lambda_assertions.hpp"

#include <QTest>
#include <set>

#include <fmt/core.h>

#include "tests/rigid/lambda/tolerances.hpp"

namespace jostle::test {
namespace {

std::string at(const ContactRecord& contact, std::string_view what) {
    return fmt::format("{} of point {}", what, static_cast<std::uint64_t>(contact.id));
}

}  // namespace

LambdaAssertions& LambdaAssertions::converged() {
    if (!result_.report.converged) {
        violations_.push_back(fmt::format("the solver still changed a speed by {} m/s in sweep {}",
                                          result_.report.residual, result_.report.iterations));
    }
    return *this;
}

LambdaAssertions& LambdaAssertions::blockLayout(std::size_t points) {
    const std::vector<double> lambdas = result_.lambdas();
    std::set<ContactId> ids;
    for (const ContactRecord& contact : result_.contacts) {
        ids.insert(contact.id);
    }
    ids.erase(ContactId::None);
    const auto finite = std::ranges::count_if(lambdas, [](double lambda) { return std::isfinite(lambda); });
    return near("the number of lambdas", lambdas.size(), 3 * points, 0)
        .near("the number of finite lambdas", finite, lambdas.size(), 0)
        .near("the number of ids", ids.size(), points, 0);
}

LambdaAssertions& LambdaAssertions::nonNegativeNormals() {
    for (const ContactRecord& contact : result_.contacts) {
        atMost(at(contact, "the pull"), -contact.lambda.x(), 0);
    }
    return *this;
}

LambdaAssertions& LambdaAssertions::normalImpulse(double expected, double tolerance) {
    return near("the normal impulse", result_.normalImpulse(), expected, tolerance);
}

LambdaAssertions& LambdaAssertions::withinCone() {
    // A point's impulse is its share of a manifold's, so it rounds as the whole does.
    const double rounding = tolerance::rounding(result_.normalImpulse());
    for (const ContactRecord& contact : result_.contacts) {
        atMost(at(contact, "the friction"), contact.lambda.tail<2>().norm(),
               contact.mu * contact.lambda.x() + rounding);
    }
    return *this;
}

LambdaAssertions& LambdaAssertions::onCone(double mu) {
    for (const ContactRecord& contact : result_.contacts) {
        near(at(contact, "the friction"), contact.lambda.tail<2>().norm(), mu * contact.lambda.x(),
             tolerance::rounding(result_.normalImpulse()));
    }
    return *this;
}

LambdaAssertions& LambdaAssertions::inState(ContactState state) {
    for (const ContactRecord& contact : result_.contacts) {
        if (contact.lambda.x() > 0) {
            near(at(contact, "the state"), static_cast<int>(contact.state), static_cast<int>(state), 0);
        }
    }
    return *this;
}

LambdaAssertions& LambdaAssertions::near(std::string_view what, double actual, double expected, double tolerance) {
    if (!(std::abs(actual - expected) <= tolerance)) {
        violations_.push_back(fmt::format("{} is {}, not {} ± {:.2g}", what, actual, expected, tolerance));
    }
    return *this;
}

LambdaAssertions& LambdaAssertions::near(std::string_view what, const Vec3& actual, const Vec3& expected,
                                         double tolerance) {
    for (int axis = 0; axis < 3; ++axis) {
        near(fmt::format("{} along {}", what, "xyz"[axis]), actual[axis], expected[axis], tolerance);
    }
    return *this;
}

LambdaAssertions& LambdaAssertions::atMost(std::string_view what, double actual, double limit) {
    if (!(actual <= limit)) {
        violations_.push_back(fmt::format("{} is {}, above {}", what, actual, limit));
    }
    return *this;
}

void LambdaAssertions::report(std::string_view context, std::source_location where) const {
    if (!violations_.empty()) {
        std::string message{context};
        for (const std::string& violation : violations_) {
            message += "\n    " + violation;
        }
        QTest::qFail(message.c_str(), where.file_name(), static_cast<int>(where.line()));
    }
}

}  // namespace jostle::test
