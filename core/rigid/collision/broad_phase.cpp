#include "core/rigid/collision/broad_phase.hpp"

#include <algorithm>

#include <tbb/parallel_for.h>

namespace jostle {
namespace {

/// As a share of a proxy's least extent. More padding makes more idle pairs, and less makes more searches.
constexpr double kPadding = 0.04;
/// Fewer searches than this are not worth another thread's while.
constexpr std::size_t kSearchesPerTask = 64;

Box3 padded(const Box3& bounds, const Vec3& travel) {
    const Vec3 padding = Vec3::Constant(kPadding * bounds.sizes().minCoeff());
    return {bounds.min() - padding + travel.cwiseMin(0), bounds.max() + padding + travel.cwiseMax(0)};
}

auto placeOf(std::vector<BroadPhase::Partner>& partners, BroadPhase::Proxy proxy) {
    return std::ranges::lower_bound(partners, proxy, {}, &BroadPhase::Partner::proxy);
}

}  // namespace

void BroadPhase::move(Proxy proxy, const Box3& bounds, Mobility mobility, const Vec3& travel) {
    if (proxy >= proxies_.size()) {
        proxies_.resize(proxy + 1);
    }
    if (proxies_[proxy].mobility != mobility) {
        remove(proxy);
    }
    Record& record = proxies_[proxy];
    record.mobility = mobility;
    record.in_use = true;
    record.padded = mobility == Mobility::Fixed ? bounds : padded(bounds, travel);
    treeOf(record).place(proxy, record.padded);
    markChanged(proxy);
}

void BroadPhase::remove(Proxy proxy) {
    if (proxy < proxies_.size() && proxies_[proxy].in_use) {
        Record& record = proxies_[proxy];
        treeOf(record).remove(proxy);
        record.padded.setEmpty();
        record.in_use = false;
        for (const Partner& partner : std::exchange(record.partners, {})) {
            end(proxy, partner);
        }
    }
}

const BroadPhase::Changes& BroadPhase::update() {
    std::erase_if(changed_, [&](Proxy proxy) {
        proxies_[proxy].changed = false;
        return !proxies_[proxy].in_use;
    });
    moving_.refresh();
    fixed_.refresh();

    const std::size_t tasks = (changed_.size() + kSearchesPerTask - 1) / kSearchesPerTask;
    searches_.resize(std::max(searches_.size(), tasks));
    const auto run = [&](std::size_t task) {
        const std::span<const Proxy> rest = std::span{changed_}.subspan(task * kSearchesPerTask);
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

void BroadPhase::markChanged(Proxy proxy) {
    if (!std::exchange(proxies_[proxy].changed, true)) {
        changed_.push_back(proxy);
    }
}

void BroadPhase::search(std::span<const Proxy> proxies, Search& result) const {
    result.lost.clear();
    result.gained.clear();
    for (const Proxy proxy : proxies) {
        const Record& record = proxies_[proxy];
        result.found.clear();
        if (record.mobility == Mobility::Fixed) {
            fixed_.appendOverlapping(proxy, moving_, result.found);
        } else {
            moving_.appendOverlapping(proxy, moving_, result.found);
            moving_.appendOverlapping(proxy, fixed_, result.found);
            std::erase(result.found, proxy);
        }
        std::ranges::sort(result.found);

        auto known = record.partners.begin();
        const auto lose_those_before = [&](Proxy limit) {
            for (; known != record.partners.end() && known->proxy < limit; ++known) {
                result.lost.push_back({proxy, known->proxy, known->slot});
            }
        };
        for (const Proxy other : result.found) {
            lose_those_before(other);
            if (known != record.partners.end() && known->proxy == other) {
                ++known;
            } else {
                result.gained.push_back({proxy, other, 0});
            }
        }
        lose_those_before(static_cast<Proxy>(proxies_.size()));
    }
}

BroadPhase::Pair BroadPhase::pairOf(Proxy one, Proxy other, Slot slot) const {
    const auto rank = [&](Proxy proxy) { return std::pair{proxies_[proxy].mobility == Mobility::Moving, proxy}; };
    return rank(one) > rank(other) ? Pair{one, other, slot} : Pair{other, one, slot};
}

bool BroadPhase::forget(Proxy proxy, Proxy partner) {
    std::vector<Partner>& partners = proxies_[proxy].partners;
    const auto place = placeOf(partners, partner);
    if (place == partners.end() || place->proxy != partner) {
        return false;
    }
    partners.erase(place);
    return true;
}

void BroadPhase::begin(Proxy one, Proxy other) {
    std::vector<Partner>& partners = proxies_[one].partners;
    const auto place = placeOf(partners, other);
    if (place != partners.end() && place->proxy == other) {
        return;
    }
    if (free_slots_.empty()) {
        free_slots_.push_back(slot_count_++);
    }
    const Slot slot = free_slots_.back();
    free_slots_.pop_back();
    partners.insert(place, {other, slot});
    proxies_[other].partners.insert(placeOf(proxies_[other].partners, one), {one, slot});
    pending_.begun.push_back(pairOf(one, other, slot));
}

void BroadPhase::end(Proxy one, Partner other) {
    forget(other.proxy, one);
    free_slots_.push_back(other.slot);
    pending_.ended.push_back(pairOf(one, other.proxy, other.slot));
}

}  // namespace jostle
