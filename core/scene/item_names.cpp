#include "core/scene/item_names.hpp"

#include <algorithm>

#include "core/scene/properties/descriptions.hpp"
#include "core/scene/properties/spelling.hpp"

namespace jostle {
namespace {

constexpr std::size_t kLongestName = 1000;

bool isControl(unsigned char byte) {
    return byte < ' ' || byte == 0x7f;
}

/// "crate 7" is the stem "crate" with the number 7, and "crate" counts as the first of its stem.
std::pair<std::string, std::uint64_t> stemAndNumber(const std::string& name) {
    const std::size_t space = name.find_last_not_of("0123456789");
    const std::size_t digits = name.size() - space - 1;
    if (space == std::string::npos || name[space] != ' ' || digits == 0 || digits > 9) {
        return {name, 1};
    }
    return {name.substr(0, space), std::stoull(name.substr(space + 1))};
}

void renameReferences(const Slot& slot, const std::unordered_map<std::string, std::string>& names) {
    if (slot.kind() == ValueKind::Text && slot.property().names_item) {
        if (const auto found = names.find(std::get<std::string>(slot.leaf())); found != names.end()) {
            slot.set(found->second);
        }
    }
    for (std::size_t index = 0; index < slot.size(); ++index) {
        renameReferences(slot[index], names);
    }
}

}  // namespace

std::optional<Message> faultOfName(std::string_view name) {
    if (trimmed(name).empty()) {
        return "A name cannot be empty."_tr;
    }
    if (name.size() > kLongestName) {
        return Message{"The name \"%1\" is longer than the limit of %2 bytes."_tr, excerpt(name), kLongestName};
    }
    if (name.find('/') != std::string_view::npos) {
        return Message{"The name \"%1\" holds a slash, which tables use to name an item's parts."_tr, excerpt(name)};
    }
    if (name.find('\0') != std::string_view::npos) {
        return Message{"The name \"%1\" holds a null character."_tr, excerpt(name)};
    }
    if (name == "floor" || name == "playground") {
        return Message{"The name \"%1\" is reserved for the world's own."_tr, name};
    }
    return std::nullopt;
}

UniqueNames::UniqueNames(const Scene& scene) {
    forEachItem(scene, [this](const Item& item) { taken_.insert(item.name); });
}

std::string UniqueNames::claim(std::string_view wanted) {
    std::string name = wanted.size() > kLongestName / 2 ? excerpt(wanted) : std::string{wanted};
    std::ranges::replace_if(name, [](char letter) { return letter == '/' || isControl(letter); }, '_');
    if (trimmed(name).empty()) {
        name = "item";
    }
    if (!faultOfName(name) && taken_.insert(name).second) {
        return name;
    }
    const auto [stem, number] = stemAndNumber(name);
    std::uint64_t& last = last_numbers_[stem];
    last = std::max(last, number);
    do {
        name = stem + " " + std::to_string(++last);
    } while (!taken_.insert(name).second);
    return name;
}

void renameItems(Scene& scene, const std::unordered_map<std::string, std::string>& names) {
    forEachItem(scene, [&](Item& item) {
        if (const auto found = names.find(item.name); found != names.end()) {
            item.name = found->second;
        }
    });
    renameReferences(slotOf(scene), names);
}

}  // namespace jostle
