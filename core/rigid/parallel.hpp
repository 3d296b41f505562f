#pragma once

#include <cstddef>
#include <functional>

namespace jostle::rigid {

/// Cuts [0, count) into ranges of about `grain` or more, and works on them with the threads of the caller's arena.
void forEachRange(std::size_t count, std::size_t grain, const std::function<void(std::size_t, std::size_t)>& work);

/// Calls work(i) for each i below count, in any order and on any thread. No call may touch what another one writes:
/// then the number of threads changes no result. Up to `grain` calls are not worth waking a thread for.
template <class Work>
void parallelFor(std::size_t count, std::size_t grain, const Work& work) {
    const auto range = [&work](std::size_t begin, std::size_t end) {
        for (std::size_t index = begin; index < end; ++index) {
            work(index);
        }
    };
    if (count <= grain) {
        range(0, count);
    } else {
        forEachRange(count, grain, range);
    }
}

}  // namespace jostle::rigid
