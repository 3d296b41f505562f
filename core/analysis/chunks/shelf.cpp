#include "core/analysis/chunks/shelf.hpp"

#include <utility>

#include "core/scene/message.hpp"

namespace jostle {

class Shelf::Slot : public Piece {
public:
    Slot(std::shared_ptr<Shelf> shelf, const Ticket& ticket) : shelf_{std::move(shelf)}, ticket_{ticket} {}
    Slot(const Slot&) = delete;
    Slot(Slot&&) = delete;
    Slot& operator=(const Slot&) = delete;
    Slot& operator=(Slot&&) = delete;
    ~Slot() override { shelf_->release(ticket_); }

    bool isKept() const override { return shelf_->holds(ticket_); }
    std::shared_ptr<const Bytes> load() const override { return shelf_->load(ticket_); }

private:
    std::shared_ptr<Shelf> shelf_;
    Ticket ticket_;
};

void Shelf::Tier::add(const Ticket& ticket, Entry entry) {
    bytes += entry.size;
    totals_bytes += ticket.is_totals ? entry.size : 0;
    entries.emplace(ticket, std::move(entry));
}

std::optional<Shelf::Entry> Shelf::Tier::take(const Ticket& ticket) {
    auto node = entries.extract(ticket);
    if (!node) {
        return std::nullopt;
    }
    bytes -= node.mapped().size;
    totals_bytes -= ticket.is_totals ? node.mapped().size : 0;
    return std::move(node.mapped());
}

Shelf::Ticket Shelf::Tier::nextToGo() const {
    const Ticket first = entries.begin()->first;
    if (totals_bytes <= bytes / 2) {
        return first;
    }
    const Ticket first_totals = entries.lower_bound({.is_totals = true})->first;
    return first_totals.serial < first.serial ? first_totals : first;
}

Shelf::Shelf(std::shared_ptr<ChunkStore> store, std::uint64_t memory_budget, std::uint64_t disk_budget)
    : store_{std::move(store)}, memory_{memory_budget}, disk_{disk_budget} {}

std::shared_ptr<const Piece> Shelf::put(Bytes bytes, FramePart part) {
    const std::scoped_lock spilling{spilling_};
    Ticket ticket{part == FramePart::Totals};
    {
        const std::scoped_lock lock{mutex_};
        ticket.serial = ++serials_used_;
        memory_.add(ticket, {bytes.size(), std::make_shared<const Bytes>(std::move(bytes))});
    }
    do {
        eraseUnused();
    } while (spillOne());
    return std::make_shared<const Slot>(shared_from_this(), ticket);
}

bool Shelf::spillOne() {
    std::unique_lock lock{mutex_};
    if (disk_.bytes > disk_.budget) {
        unused_.push_back(disk_.take(disk_.nextToGo())->key);
        return true;
    }
    if (memory_.bytes <= memory_.budget) {
        return false;
    }
    const Ticket ticket = memory_.nextToGo();
    const Entry entry = memory_.entries.at(ticket);
    std::optional<ChunkStore::Key> key;
    if (store_ && entry.size <= disk_.budget) {
        lock.unlock();
        try {
            key = store_->put(*entry.bytes);
        } catch (const Error&) {
            key.reset();
        }
        lock.lock();
        if (!key && !disk_.entries.empty()) {  // The disk is full: make room for newer steps, and try again.
            unused_.push_back(disk_.take(disk_.nextToGo())->key);
            return true;
        }
    }
    const bool still_wanted = memory_.take(ticket).has_value();
    if (key && still_wanted) {
        disk_.add(ticket, {entry.size, nullptr, *key});
    } else if (key) {
        unused_.push_back(*key);
    }
    return true;
}

void Shelf::eraseUnused() {
    std::unique_lock lock{mutex_};
    const std::vector<ChunkStore::Key> keys = std::exchange(unused_, {});
    lock.unlock();
    for (const ChunkStore::Key key : keys) {
        try {
            store_->erase(key);
        } catch (const Error&) {
            return;  // The bytes are wasted until the store goes, and no step is lost by that.
        }
    }
}

void Shelf::setDiskBudget(std::uint64_t bytes) {
    const std::scoped_lock lock{mutex_};
    disk_.budget = bytes;
}

std::uint64_t Shelf::bytesInMemory() const {
    const std::scoped_lock lock{mutex_};
    return memory_.bytes;
}

std::uint64_t Shelf::bytesOnDisk() const {
    const std::scoped_lock lock{mutex_};
    return disk_.bytes;
}

bool Shelf::holds(const Ticket& ticket) const {
    const std::scoped_lock lock{mutex_};
    return memory_.entries.contains(ticket) || disk_.entries.contains(ticket);
}

std::shared_ptr<const Bytes> Shelf::load(const Ticket& ticket) {
    std::unique_lock lock{mutex_};
    if (const auto found = memory_.entries.find(ticket); found != memory_.entries.end()) {
        return found->second.bytes;
    }
    const auto found = disk_.entries.find(ticket);
    if (found == disk_.entries.end()) {
        return nullptr;
    }
    const ChunkStore::Key key = found->second.key;
    lock.unlock();
    try {
        return std::make_shared<const Bytes>(store_->get(key));
    } catch (const Error&) {
        release(ticket);  // Evicted meanwhile, or unreadable.
        return nullptr;
    }
}

void Shelf::release(const Ticket& ticket) {
    const std::scoped_lock lock{mutex_};
    memory_.take(ticket);
    if (const auto entry = disk_.take(ticket)) {
        unused_.push_back(entry->key);
    }
}

}  // namespace jostle
