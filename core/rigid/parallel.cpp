#include "core/rigid/parallel.hpp"

#include <oneapi/tbb/blocked_range.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

namespace jostle::rigid {

void forEachRange(std::size_t count, std::size_t grain, const std::function<void(std::size_t, std::size_t)>& work) {
    if (tbb::this_task_arena::max_concurrency() == 1) {
        work(0, count);
        return;
    }
    // Isolated, so that a thread that waits here starts no other island on the scratch space that it is still using.
    tbb::this_task_arena::isolate([&] {
        tbb::parallel_for(tbb::blocked_range<std::size_t>{0, count, grain},
                          [&](const tbb::blocked_range<std::size_t>& range) { work(range.begin(), range.end()); });
    });
}

}  // namespace jostle::rigid
