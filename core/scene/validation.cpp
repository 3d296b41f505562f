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
    const std::optional<Playground>& playground = scene.world.playground;
    if (playground && (playground->min.array() >= playground->max.array()).any()) {
        problems.push_back({Severity::Error,
                            {},
                            {},
                            "The playground has no area."_tr,
                            "Make its min less than its max in both x and y."_tr});
    }
    forEachKind([&]<class Kind>() {
        if (Kind::kKind.check != nullptr) {
            Kind::kKind.check(scene, problems);
        }
    });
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
