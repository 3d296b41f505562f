#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/rigid/collision/bounds_tree.hpp"

namespace jostle {

/// Keeps the pairs of keys whose padded bounds overlap. Only a key that leaves its padding causes any work. The
/// pairs, their slots and every order depend on the calls alone, not on the number of threads.
class BroadPhase {
public:
    /// The caller's own index of a collider. Keys index arrays, so they should be small.
    using Key = std::uint32_t;
    /// A pair keeps its slot while it lasts, so the caller can keep its contacts in an array by slot.
    using Slot = std::uint32_t;

    enum class Mobility : std::uint8_t { Moving, Fixed };  ///< Two fixed keys are never a pair.

    struct Pair {
        Key a;  ///< Never fixed. Of two moving keys, the higher.
        Key b;
        Slot slot;
    };

    struct Partner {
        Key key;
        Slot slot;
    };

    /// A slot that ended may begin again in the same update, so deal with `ended` first.
    struct Changes {
        std::vector<Pair> ended;
        std::vector<Pair> begun;
    };

    /// Enters a key, or says where it now is: `bounds` is all that it can reach before it is next placed. If that
    /// is outside its padded bounds, those become `bounds` with some padding, stretched by `travel`, which is how far
    /// it is likely to move in the next few steps.
    void place(Key key, const Box3& bounds, Mobility mobility = Mobility::Moving, const Vec3& travel = Vec3::Zero()) {
        if (key >= records_.size() || records_[key].mobility != mobility || !records_[key].padded.contains(bounds)) {
            move(key, bounds, mobility, travel);
        }
    }
    /// How far those bounds of a key may grow on every side before it must be placed again.
    double slackOf(Key key, const Box3& bounds) const {
        const Box3& padded = records_[key].padded;
        return (bounds.min() - padded.min()).cwiseMin(padded.max() - bounds.max()).minCoeff();
    }
    /// Its pairs end, even if the key is placed again before the next update, which reports them.
    void remove(Key key);

    /// Brings the pairs up to date. It costs only as much as has moved, so it may be called after a single impact.
    /// The answer lasts until the next call.
    const Changes& update();

    /// As of the last update, in the order of the partners' keys.
    std::span<const Partner> partnersOf(Key key) const { return records_[key].partners; }
    /// As of the last update, in ascending order.
    std::vector<Key> keysIn(const Box3& region) const;
    /// One more than the highest slot ever used.
    std::size_t slotCount() const { return slot_count_; }

private:
    struct Record {
        Box3 padded;  ///< Empty for a key that is not in use.
        Mobility mobility{Mobility::Moving};
        bool changed{false};
        bool in_use{false};
        std::vector<Partner> partners;
    };

    /// How the partners of some changed keys differ from the known ones. A pair may be noticed from both sides.
    struct Search {
        std::vector<Pair> lost;
        std::vector<Pair> gained;
        std::vector<Key> found;  ///< Scratch.
    };

    BoundsTree& treeOf(const Record& record) { return record.mobility == Mobility::Fixed ? fixed_ : moving_; }
    void move(Key key, const Box3& bounds, Mobility mobility, const Vec3& travel);
    void markChanged(Key key);
    void search(std::span<const Key> keys, Search& result) const;
    Pair pairOf(Key one, Key other, Slot slot) const;
    /// False if it was no partner.
    bool forget(Key key, Key partner);
    /// Does nothing if they are a pair already.
    void begin(Key one, Key other);
    /// `one` has forgotten `other` already.
    void end(Key one, Partner other);

    std::vector<Record> records_;
    BoundsTree moving_;
    BoundsTree fixed_;
    std::vector<Key> changed_;
    std::vector<Search> searches_;
    std::vector<Slot> free_slots_;
    Slot slot_count_{0};
    Changes pending_;
    Changes changes_;
};

}  // namespace jostle
