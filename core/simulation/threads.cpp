#include "core/simulation/threads.hpp"

#include <algorithm>

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/task_arena.h>

namespace jostle {

int availableThreads() {
    return std::max(1, tbb::info::default_concurrency());
}

void withThreads(int count, const std::function<void()>& work) {
    // oneTBB starts no more threads than there are cores unless it is allowed to.
    const tbb::global_control allowance{tbb::global_control::max_allowed_parallelism,
                                        static_cast<std::size_t>(std::max(count, availableThreads()))};
    tbb::task_arena{std::max(1, count)}.execute(work);
}

}  // namespace jostle
