#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace jostle {

using Bytes = std::vector<std::uint8_t>;

/// Where a recording puts the compressed bytes that do not fit in memory. Any thread may call it. Each call throws an
/// Error if the disk fails.
class ChunkStore {
public:
    using Key = std::int64_t;

    virtual ~ChunkStore() = default;

    /// No key is given out twice.
    virtual Key put(std::span<const std::uint8_t> bytes) = 0;
    virtual Bytes get(Key key) = 0;
    virtual void erase(Key key) = 0;
};

}  // namespace jostle
