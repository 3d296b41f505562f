#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <mutex>
#include <vector>

#include "core/analysis/chunks/chunk.hpp"

namespace jostle {

/// Keeps blobs in memory, moves the oldest to a store, and evicts the oldest from there. Totals outlast the other
/// tables, since they are small and most charts need nothing else. A failing disk only makes it evict.
class BlobCache : public std::enable_shared_from_this<BlobCache> {
public:
    /// The store may be null.
    BlobCache(std::shared_ptr<ChunkStore> store, std::uint64_t memory_budget, std::uint64_t disk_budget);

    /// The bytes are let go of with the blob.
    std::shared_ptr<const Blob> put(std::shared_ptr<const Bytes> bytes, bool is_totals);
    void setDiskBudget(std::uint64_t bytes);

    std::uint64_t bytesInMemory() const;
    std::uint64_t bytesOnDisk() const;

private:
    class CachedBlob;

    struct Key {
        bool is_totals{false};
        std::uint64_t serial{0};

        auto operator<=>(const Key&) const = default;
    };

    struct Entry {
        std::uint64_t size{0};
        std::shared_ptr<const Bytes> bytes;  ///< In memory only.
        ChunkStore::Key place{0};            ///< On disk only.
    };

    /// Memory, or the disk.
    struct Tier {
        std::uint64_t budget{0};
        std::map<Key, Entry> entries;
        std::uint64_t bytes{0};
        std::uint64_t totals_bytes{0};

        void add(const Key& key, Entry entry);
        std::optional<Entry> take(const Key& key);
        Key nextVictim() const;
    };

    bool spillOne();
    void eraseUnused();
    bool holds(const Key& key) const;
    std::shared_ptr<const Bytes> load(const Key& key);
    void release(const Key& key);

    std::shared_ptr<ChunkStore> store_;
    std::mutex spilling_;  ///< Held while writing, so that `mutex_` need not be.
    mutable std::mutex mutex_;
    Tier memory_;
    Tier disk_;
    std::vector<ChunkStore::Key> unused_;  ///< Erased by the next put(), so that closing a run takes no time.
    std::uint64_t serials_used_{0};
};

}  // namespace jostle
