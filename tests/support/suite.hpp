#pragma once

#include <QObject>
#include <QTest>
#include <memory>
#include <span>
#include <string_view>

namespace jostle::test {

using SuiteFactory = std::unique_ptr<QObject> (*)();

/// Lists a suite under the name of its file, less "_test.cpp".
bool registerSuite(std::string_view file, SuiteFactory make);

/// Each suite defines its own, so that several suites can be compiled as one file.
template <class Suite>
extern const bool kRegistered;

/// Runs the suite that the first argument names, handing Qt Test the rest, or all suites if there is no argument.
int runSuites(std::span<char*> arguments);

}  // namespace jostle::test

/// Stands where QTEST_MAIN would, outside any namespace, so that one program holds all of a module's suites.
#define JOSTLE_SUITE(Suite)                       \
    template <>                                   \
    const bool jostle::test::kRegistered<Suite> = \
        jostle::test::registerSuite(__FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Suite>(); });

/// Fails unless |actual - expected| <= tolerance, and says by how much.
#define JOSTLE_NEAR(actual, expected, tolerance)                                                         \
    do {                                                                                                 \
        if (!jostle::test::verifyNear((actual), (expected), (tolerance), #actual, __FILE__, __LINE__)) { \
            return;                                                                                      \
        }                                                                                                \
    } while (false)

namespace jostle::test {

bool verifyNear(double actual, double expected, double tolerance, const char* what, const char* file, int line);

}  // namespace jostle::test
