#include "tests/support/suite.hpp"

#include <cmath>
#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include <fmt/core.h>

#include "core/geometry/assertion.hpp"

namespace jostle::test {
namespace {

std::map<std::string, SuiteFactory>& suites() {
    static std::map<std::string, SuiteFactory> registered;
    return registered;
}

int run(SuiteFactory make, std::vector<char*> arguments) {
    try {
        return QTest::qExec(make().get(), static_cast<int>(arguments.size()), arguments.data());
    } catch (const std::exception& error) {
        // Left to abort, Qt Test's crash handler would start again and again.
        fmt::print(stderr, "A test threw: {}\n", error.what());
        return 1;
    }
}

}  // namespace

bool registerSuite(std::string_view file, SuiteFactory make) {
    const std::string stem = std::filesystem::path{file}.stem();
    return suites().emplace(stem.substr(0, stem.rfind("_test")), make).second;
}

int runSuites(std::span<char*> arguments) {
    assertions_enabled = true;
    std::vector<char*> passed{arguments.begin(), arguments.end()};
    if (arguments.size() == 1) {
        int failures = 0;
        for (const auto& [name, make] : suites()) {
            failures += run(make, passed);
        }
        return failures == 0 ? 0 : 1;
    }
    const auto suite = suites().find(arguments[1]);
    if (suite == suites().end()) {
        fmt::print(stderr, "There is no suite {}. There are:\n", arguments[1]);
        for (const auto& [name, make] : suites()) {
            fmt::print(stderr, "  {}\n", name);
        }
        return 2;
    }
    passed.erase(passed.begin() + 1);
    return run(suite->second, passed) == 0 ? 0 : 1;
}

bool verifyNear(double actual, double expected, double tolerance, const char* what, const char* file, int line) {
    const double error = std::abs(actual - expected);
    const std::string detail = fmt::format("{} is {} from {}, more than {}", actual, error, expected, tolerance);
    return QTest::qVerify(error <= tolerance, what, detail.c_str(), file, line);
}

}  // namespace jostle::test
