#pragma once

#include <vector>

#include "core/scene/problem.hpp"
#include "core/scene/scene.hpp"

namespace jostle {

/// Everything that is wrong with the scene, errors first. The cost is linear in the scene's size. While a value is out
/// of range or a name is wrong, only such errors are listed, since the other checks rely on them.
std::vector<Problem> problemsOf(const Scene& scene);

bool hasErrors(const std::vector<Problem>& problems);

/// The cause and the remedy as one message.
Message messageOf(const Problem& problem);

/// Throws an InputError with the scene's first error, if it has one.
void requireRunnable(const Scene& scene);

}  // namespace jostle
