#pragma once

#include <functional>

namespace jostle {

/// The cores that this process may use.
int availableThreads();

/// Runs the work so that the worlds that it steps use up to that many threads. The count never changes a result.
void withThreads(int count, const std::function<void()>& work);

}  // namespace jostle
