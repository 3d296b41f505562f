#include "widgets/document/scene_difference.hpp"

#include <array>
#include <unordered_map>
#include <unordered_set>
#include <utility>

#include "core/scene/scene.hpp"

namespace jostle {
namespace {

std::size_t sideOf(Towards end) {
    return end == Towards::After ? 1 : 0;
}

}  // namespace

/// Two lists, less the items that stand unchanged and in the same order in both.
template <class Kind>
class ListDifference {
public:
    void compare(const Scene& before_scene, const Scene& after_scene) {
        const std::vector<Kind>& before = before_scene.all<Kind>();
        const std::vector<Kind>& after = after_scene.all<Kind>();
        std::unordered_map<ItemId, std::size_t> places;  // Filled only once the two lists fall out of step.
        std::size_t next = 0;
        for (std::size_t place = 0; place < before.size(); ++place) {
            const bool in_step = next < after.size() && after[next].id == before[place].id;
            const std::size_t match = in_step ? next : placeOf(before[place].id, after, places);
            if (match < next || match == after.size() || !(after[match] == before[place])) {
                only_[0].push_back({place, before[place]});
                if (in_step) {
                    keepAfter(after, next, match + 1);
                }
            } else {
                keepAfter(after, next, match);
                ++next;
            }
        }
        keepAfter(after, next, after.size());
    }

    bool isEmpty() const { return only_[0].empty() && only_[1].empty(); }

    void apply(const Scene& from, std::size_t side, Scene& to) const {
        const std::vector<Kind>& source = from.all<Kind>();
        std::vector<Kind>& target = to.all<Kind>();
        auto leaving = only_[1 - side].begin();
        auto coming = only_[side].begin();
        target.reserve(source.size() + only_[side].size());
        for (std::size_t place = 0; place <= source.size(); ++place) {
            for (; coming != only_[side].end() && coming->place == target.size(); ++coming) {
                target.push_back(coming->item);
            }
            if (leaving != only_[1 - side].end() && leaving->place == place) {
                ++leaving;
            } else if (place < source.size()) {
                target.push_back(source[place]);
            }
        }
    }

    void listIds(std::size_t side, std::vector<ItemId>& ids) const {
        for (const Placed& placed : only_[side]) {
            ids.push_back(placed.item.id);
        }
    }

private:
    struct Placed {
        std::size_t place{0};
        Kind item;
    };

    static std::size_t placeOf(ItemId id, const std::vector<Kind>& list,
                               std::unordered_map<ItemId, std::size_t>& places) {
        if (places.empty()) {
            for (std::size_t place = 0; place < list.size(); ++place) {
                places.emplace(list[place].id, place);
            }
        }
        const auto found = places.find(id);
        return found == places.end() ? list.size() : found->second;
    }

    void keepAfter(const std::vector<Kind>& after, std::size_t& next, std::size_t end) {
        for (; next < end; ++next) {
            only_[1].push_back({next, after[next]});
        }
    }

    std::array<std::vector<Placed>, 2> only_;  ///< Before and after, each by rising place.
};

namespace {

bool sameSettings(Scene a, const Scene& b) {
    a.charts = b.charts;
    a.ids_used = b.ids_used;
    return a == b;
}

}  // namespace

Revision::Revision(Scene from) {
    ItemLists& lists = from;
    ItemLists items = std::exchange(lists, {});
    without_items = std::make_shared<const Scene>(from);
    lists = std::move(items);
    scene = std::make_shared<const Scene>(std::move(from));
}

struct SceneDifference::Parts {
    std::array<std::shared_ptr<const Scene>, 2> without_items;
    ItemKinds::Each<ListDifference> lists;
    bool settings{false};
    bool charts{false};
};

SceneDifference::SceneDifference(const Revision& before, const Revision& after) {
    auto parts = std::make_shared<Parts>();
    parts->without_items = {before.without_items, after.without_items};
    parts->settings = !sameSettings(*before.without_items, *after.without_items);
    parts->charts = before.scene->charts != after.scene->charts;
    std::apply([&](auto&... lists) { (lists.compare(*before.scene, *after.scene), ...); }, parts->lists);
    parts_ = std::move(parts);
}

bool SceneDifference::isEmpty() const {
    return !parts_->settings && !parts_->charts &&
           std::apply([](const auto&... lists) { return (lists.isEmpty() && ...); }, parts_->lists);
}

Revision SceneDifference::apply(const Revision& from, Towards end) const {
    Scene scene = *parts_->without_items[sideOf(end)];
    std::apply([&](const auto&... lists) { (lists.apply(*from.scene, sideOf(end), scene), ...); }, parts_->lists);
    return Revision{std::move(scene)};
}

DocumentChange SceneDifference::change(Towards end) const {
    std::vector<ItemId> leaving;
    std::vector<ItemId> coming;
    std::apply([&](const auto&... lists) { (lists.listIds(1 - sideOf(end), leaving), ...); }, parts_->lists);
    std::apply([&](const auto&... lists) { (lists.listIds(sideOf(end), coming), ...); }, parts_->lists);

    DocumentChange change{.settings = parts_->settings, .charts = parts_->charts};
    std::unordered_set<ItemId> gone{leaving.begin(), leaving.end()};
    for (const ItemId id : coming) {
        (gone.erase(id) != 0 ? change.edited : change.added).push_back(id);
    }
    std::ranges::copy_if(leaving, std::back_inserter(change.removed), [&](ItemId id) { return gone.contains(id); });
    return change;
}

}  // namespace jostle
