#pragma once

#include <cstddef>

namespace jostle::rigid {

constexpr std::size_t kCacheLine = 64;

/// Starts to bring that memory into the cache. A pile's contacts lie scattered over tens of megabytes, and a loop that
/// does not ask ahead spends most of its time waiting for them.
inline void prefetch(const void* begin, const void* end) {
    for (const char* line = static_cast<const char*>(begin); line < static_cast<const char*>(end) + kCacheLine - 1;
         line += kCacheLine) {
        __builtin_prefetch(line);
    }
}

}  // namespace jostle::rigid
