#include "core/rigid/collision/broad_phase.hpp"

#include <algorithm>

#include <tbb/parallel_for.h>

namespace jostle {
namespace {

/// As a share of a key's least extent. More padding makes more idle pairs, and less makes more searches.
constexpr double kPadding = 0.04;
/// Fewer searches than this are not worth another thread's while.
constexpr std::size_t kSearchesPerTask = 64;

Box3 padded(const Box3& bounds, const Vec3& travel) {
    const Vec3 padding = Vec3::Constant(kPadding * bounds.sizes().minCoeff());
    return {bounds.min() - padding + travel.cwiseMin(0), bounds.max() + padding + travel.cwiseMax(0)};
}

auto placeOf(std::vector<BroadPhase::Partner>& partners, BroadPhase::Key key) {
    return std::ranges::lower_bound(partners, key, {}, &BroadPhase::Partner::key);
}

}  // namespace

void BroadPhase::move(Key key, const Box3& bounds, Mobility mobility, const Vec3& travel) {
    if (key >= records_.size()) {
        records_.resize(key + 1);
    }
    if (records_[key].mobility != mobility) {
        remove(key);
    }
    Record& record = records_[key];
    record.mobility = mobility;
    record.in_use = true;
    record.padded = mobility == Mobility::Fixed ? bounds : padded(bounds, travel);
    treeOf(record).place(key, record.padded);
    markChanged(key);
}

void BroadPhase::remove(Key key) {
    if (key < records_.size() && records_[key].in_use) {
        Record& record = records_[key];
        treeOf(record).remove(key);
        record.padded.setEmpty();
        record.in_use = false;
        for (const Partner& partner : std::exchange(record.partners, {})) {
            end(key, partner);
        }
    }
}

const BroadPhase::Changes& BroadPhase::update() {
    std::erase_if(changed_, [&](Key key) {
        records_[key].changed = false;
        return !records_[key].in_use;
    });
    moving_.refresh();
    fixed_.refresh();

    const std::size_t tasks = (changed_.size() + kSearchesPerTask - 1) / kSearchesPerTask;
    searches_.resize(std::max(searches_.size(), tasks));
    const auto run = [&](std::size_t task) {
        const std::span<const Key> rest = std::span{changed_}.subspan(task * kSearchesPerTask);
        search(rest.first(std::min(rest.size(), kSearchesPerTask)), searches_[task]);
    };
    if (tasks == 1) {
        run(0);
    } else if (tasks > 1) {
        tbb::parallel_for(std::size_t{0}, tasks, run);
    }
    changed_.clear();

    for (const Search& done : std::span{searches_}.first(tasks)) {
        for (const Pair& pair : done.lost) {
            if (forget(pair.a, pair.b)) {
                end(pair.a, {pair.b, pair.slot});
            }
        }
    }
    for (const Search& done : std::span{searches_}.first(tasks)) {
        for (const Pair& pair : done.gained) {
            begin(pair.a, pair.b);
        }
    }
    std::swap(changes_, pending_);
    pending_.begun.clear();
    pending_.ended.clear();
    return changes_;
}

std::vector<BroadPhase::Key> BroadPhase::keysIn(const Box3& region) const {
    std::vector<Key> found;
    moving_.appendOverlapping(region, found);
    fixed_.appendOverlapping(region, found);
    std::ranges::sort(found);
    return found;
}

void BroadPhase::markChanged(Key key) {
    if (!std::exchange(records_[key].changed, true)) {
        changed_.push_back(key);
    }
}

void BroadPhase::search(std::span<const Key> keys, Search& result) const {
    result.lost.clear();
    result.gained.clear();
    for (const Key key : keys) {
        const Record& record = records_[key];
        result.found.clear();
        if (record.mobility == Mobility::Fixed) {
            fixed_.appendOverlapping(key, moving_, result.found);
        } else {
            moving_.appendOverlapping(key, moving_, result.found);
            moving_.appendOverlapping(key, fixed_, result.found);
            std::erase(result.found, key);
        }
        std::ranges::sort(result.found);

        auto known = record.partners.begin();
        const auto lose_those_before = [&](Key limit) {
            for (; known != record.partners.end() && known->key < limit; ++known) {
                result.lost.push_back({key, known->key, known->slot});
            }
        };
        for (const Key other : result.found) {
            lose_those_before(other);
            if (known != record.partners.end() && known->key == other) {
                ++known;
            } else {
                result.gained.push_back({key, other, 0});
            }
        }
        lose_those_before(static_cast<Key>(records_.size()));
    }
}

BroadPhase::Pair BroadPhase::pairOf(Key one, Key other, Slot slot) const {
    const auto rank = [&](Key key) { return std::pair{records_[key].mobility == Mobility::Moving, key}; };
    return rank(one) > rank(other) ? Pair{one, other, slot} : Pair{other, one, slot};
}

bool BroadPhase::forget(Key key, Key partner) {
    std::vector<Partner>& partners = records_[key].partners;
    const auto place = placeOf(partners, partner);
    if (place == partners.end() || place->key != partner) {
        return false;
    }
    partners.erase(place);
    return true;
}

void BroadPhase::begin(Key one, Key other) {
    std::vector<Partner>& partners = records_[one].partners;
    const auto place = placeOf(partners, other);
    if (place != partners.end() && place->key == other) {
        return;
    }
    if (free_slots_.empty()) {
        free_slots_.push_back(slot_count_++);
    }
    const Slot slot = free_slots_.back();
    free_slots_.pop_back();
    partners.insert(place, {other, slot});
    records_[other].partners.insert(placeOf(records_[other].partners, one), {one, slot});
    pending_.begun.push_back(pairOf(one, other, slot));
}

void BroadPhase::end(Key one, Partner other) {
    forget(other.key, one);
    free_slots_.push_back(other.slot);
    pending_.ended.push_back(pairOf(one, other.key, other.slot));
}

}  // namespace jostle
