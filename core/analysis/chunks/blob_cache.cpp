#include "core/analysis/chunks/blob_cache.hpp"

#include <utility>

#include "core/scene/message.hpp"

namespace jostle {

class BlobCache::CachedBlob : public Blob {
public:
    CachedBlob(std::shared_ptr<BlobCache> cache, const Key& key) : cache_{std::move(cache)}, key_{key} {}
    CachedBlob(const CachedBlob&) = delete;
    CachedBlob& operator=(const CachedBlob&) = delete;
    ~CachedBlob() override { cache_->release(key_); }

    bool isKept() const override { return cache_->holds(key_); }
    std::shared_ptr<const Bytes> load() const override { return cache_->load(key_); }

private:
    std::shared_ptr<BlobCache> cache_;
    Key key_;
};

void BlobCache::Tier::add(const Key& key, Entry entry) {
    bytes += entry.size;
    totals_bytes += key.is_totals ? entry.size : 0;
    entries.emplace(key, std::move(entry));
}

std::optional<BlobCache::Entry> BlobCache::Tier::take(const Key& key) {
    auto node = entries.extract(key);
    if (!node) {
        return std::nullopt;
    }
    bytes -= node.mapped().size;
    totals_bytes -= key.is_totals ? node.mapped().size : 0;
    return std::move(node.mapped());
}

BlobCache::Key BlobCache::Tier::nextVictim() const {
    const Key first = entries.begin()->first;
    if (totals_bytes <= bytes / 2) {
        return first;
    }
    const Key first_totals = entries.lower_bound({.is_totals = true})->first;
    return first_totals.serial < first.serial ? first_totals : first;
}

BlobCache::BlobCache(std::shared_ptr<ChunkStore> store, std::uint64_t memory_budget, std::uint64_t disk_budget)
    : store_{std::move(store)}, memory_{memory_budget}, disk_{disk_budget} {}

std::shared_ptr<const Blob> BlobCache::put(std::shared_ptr<const Bytes> bytes, bool is_totals) {
    const std::scoped_lock spilling{spilling_};
    Key key{is_totals};
    {
        const std::scoped_lock lock{mutex_};
        key.serial = ++serials_used_;
        memory_.add(key, {bytes->size(), std::move(bytes)});
    }
    do {
        eraseUnused();
    } while (spillOne());
    return std::make_shared<const CachedBlob>(shared_from_this(), key);
}

bool BlobCache::spillOne() {
    std::unique_lock lock{mutex_};
    if (disk_.bytes > disk_.budget) {
        unused_.push_back(disk_.take(disk_.nextVictim())->place);
        return true;
    }
    if (memory_.bytes <= memory_.budget) {
        return false;
    }
    const Key key = memory_.nextVictim();
    const Entry entry = memory_.entries.at(key);
    std::optional<ChunkStore::Key> place;
    if (store_ && entry.size <= disk_.budget) {
        lock.unlock();
        try {
            place = store_->put(*entry.bytes);
        } catch (const Error&) {
            place.reset();
        }
        lock.lock();
        if (!place && !disk_.entries.empty()) {  // The disk is full: make space for newer steps, and try again.
            unused_.push_back(disk_.take(disk_.nextVictim())->place);
            return true;
        }
    }
    const bool still_wanted = memory_.take(key).has_value();
    if (place && still_wanted) {
        disk_.add(key, {entry.size, nullptr, *place});
    } else if (place) {
        unused_.push_back(*place);
    }
    return true;
}

void BlobCache::eraseUnused() {
    std::unique_lock lock{mutex_};
    const std::vector<ChunkStore::Key> places = std::exchange(unused_, {});
    lock.unlock();
    for (const ChunkStore::Key place : places) {
        try {
            store_->erase(place);
        } catch (const Error&) {
            return;  // The bytes are wasted until the store goes, and no step is lost by that.
        }
    }
}

void BlobCache::setDiskBudget(std::uint64_t bytes) {
    const std::scoped_lock lock{mutex_};
    disk_.budget = bytes;
}

std::uint64_t BlobCache::bytesInMemory() const {
    const std::scoped_lock lock{mutex_};
    return memory_.bytes;
}

std::uint64_t BlobCache::bytesOnDisk() const {
    const std::scoped_lock lock{mutex_};
    return disk_.bytes;
}

bool BlobCache::holds(const Key& key) const {
    const std::scoped_lock lock{mutex_};
    return memory_.entries.contains(key) || disk_.entries.contains(key);
}

std::shared_ptr<const Bytes> BlobCache::load(const Key& key) {
    std::unique_lock lock{mutex_};
    if (const auto found = memory_.entries.find(key); found != memory_.entries.end()) {
        return found->second.bytes;
    }
    const auto found = disk_.entries.find(key);
    if (found == disk_.entries.end()) {
        return nullptr;
    }
    const ChunkStore::Key place = found->second.place;
    lock.unlock();
    try {
        return std::make_shared<const Bytes>(store_->get(place));
    } catch (const Error&) {
        release(key);  // Evicted meanwhile, or unreadable.
        return nullptr;
    }
}

void BlobCache::release(const Key& key) {
    const std::scoped_lock lock{mutex_};
    memory_.take(key);
    if (const auto entry = disk_.take(key)) {
        unused_.push_back(entry->place);
    }
}

}  // namespace jostle
