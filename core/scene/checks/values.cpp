#include <unordered_map>

#include "core/scene/checks/checks.hpp"
#include "core/scene/item_names.hpp"
#include "core/scene/properties/descriptions.hpp"
#include "core/scene/properties/path.hpp"
#include "core/scene/properties/spelling.hpp"

namespace jostle {
namespace {

struct Fault {
    std::string path;
    Message cause;
};

/// The step of a path from a value to one of its parts. Optionals and variants take none.
std::string stepTo(const Value& value, std::size_t index) {
    if (value.kind() == ValueKind::Record) {
        return std::string{value[index].property().key};
    }
    if (value.kind() == ValueKind::List) {
        return pathStep(excerpt(entryWord(value[index].name(), index)));
    }
    return {};
}

std::optional<Fault> firstFault(const Value& value) {
    const std::optional<Message> own = value.isLeaf()                    ? faultOf(value, value.leaf())
                                       : value.kind() == ValueKind::List ? faultOfCount(value, value.size())
                                                                         : std::nullopt;
    if (own) {
        return Fault{{}, *own};
    }
    // Items are checked one by one, so that each problem can name its own.
    const bool lists_items = value.kind() == ValueKind::List && value.type().inner[0]->unknown_keys_offset;
    for (std::size_t index = 0; !lists_items && index < value.size(); ++index) {
        if (std::optional<Fault> fault = firstFault(value[index])) {
            const std::string step = stepTo(value, index);
            fault->path = step + (step.empty() || fault->path.empty() ? "" : ".") + fault->path;
            return fault;
        }
    }
    return std::nullopt;
}

}  // namespace

void checkRanges(const Scene& scene, std::vector<Problem>& problems) {
    if (const std::optional<Fault> fault = firstFault(valueOf(scene))) {
        problems.push_back({Severity::Error, {}, {}, {{"%1 %2."}, fault->path, fault->cause}});
    }
    forEachItemValue(scene, [&](const Item& item, const Value& value) {
        if (const std::optional<Fault> fault = firstFault(value)) {
            const Message cause{"%1 \"%2\": %3 %4."_tr, value.type().name.label, excerpt(item.name), fault->path,
                                fault->cause};
            problems.push_back({Severity::Error, {item.id}, {}, cause});
        }
    });
}

void checkNames(const Scene& scene, std::vector<Problem>& problems) {
    std::unordered_map<std::string_view, ItemId> owners;
    forEachItem(scene, [&](const Item& item) {
        if (const std::optional<Message> fault = faultOfName(item.name)) {
            problems.push_back({Severity::Error, {item.id}, {}, *fault, "Rename the item."_tr});
        } else if (const auto [owner, is_first] = owners.emplace(item.name, item.id); !is_first) {
            problems.push_back({Severity::Error,
                                {item.id, owner->second},
                                {},
                                {"Two items are called \"%1\"."_tr, excerpt(item.name)},
                                "Rename one of them."_tr});
        }
    });
}

}  // namespace jostle
