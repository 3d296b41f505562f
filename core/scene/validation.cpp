#include "core/scene/validation.hpp"

#include <algorithm>

#include "core/scene/checks/checks.hpp"

namespace jostle {
namespace {

bool isError(const Problem& problem) {
    return problem.severity == Severity::Error;
}

}  // namespace

std::vector<Problem> problemsOf(const Scene& scene) {
    std::vector<Problem> problems;
    checkRanges(scene, problems);
    checkNames(scene, problems);
    if (!problems.empty()) {
        return problems;
    }
    checkSolids(scene, problems);
    if (!hasErrors(problems)) {
        checkOverlaps(scene, problems);
    }

    checkCreatures(scene, problems);
    checkTraffic(scene, problems);

    std::ranges::stable_partition(problems, isError);
    return problems;
}

bool hasErrors(const std::vector<Problem>& problems) {
    return std::ranges::any_of(problems, isError);
}

Message messageOf(const Problem& problem) {
    return problem.remedy == Message{} ? problem.cause : Message{{"%1 %2"}, problem.cause, problem.remedy};
}

void requireRunnable(const Scene& scene) {
    if (const std::vector<Problem> problems = problemsOf(scene); hasErrors(problems)) {
        throw InputError{messageOf(problems.front())};
    }
}

}  // namespace jostle
