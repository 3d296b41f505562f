#include "core/io/import/osm/tags.hpp"

#include <algorithm>

#include "core/io/import/osm/conditions.hpp"
#include "core/scene/properties/spelling.hpp"

namespace jostle::importing {
namespace {

/// Anyone may invent a key, so only those are passed over whose first part is known to name or describe a thing, or
/// to concern only those on foot.
bool tagBearsOnDriving(std::string_view key) {
    static const std::vector<std::string_view> harmless = wordsOf(
        "addr attribution check_date created_by description destination ele fixme FIXME foot footway gnis image "
        "import is_in kerb lit mapillary name noexit noname note operator ref sidewalk source start_date survey "
        "tactile_paving tiger url website wheelchair wikidata wikimedia_commons wikipedia");
    const std::string_view head = key.substr(0, key.find(':'));
    return std::ranges::count(harmless, head) == 0 && !head.ends_with("_name") && !head.ends_with("_ref");
}

}  // namespace

bool isOneOf(std::string_view value, TagWords words) {
    return std::ranges::find(words, value) != words.end();
}

Tags::Tags(Element element, int minute_of_week) : id_{attributeOf(element, "id")} {
    constexpr std::string_view kConditional = ":conditional";
    std::vector<Tag> overriding;
    for (const Element child : element.children("tag")) {
        Tag tag{attributeOf(child, "k"), trimmed(attributeOf(child, "v"))};
        if (tag.key.ends_with(kConditional)) {
            const ConditionalValue now = valueAtMinute(tag.value, minute_of_week);
            if (now.understood || !now.value.empty()) {
                overriding.push_back({tag.key.substr(0, tag.key.size() - kConditional.size()), now.value, true});
            }
            tag.used = now.understood;
        }
        tags_.push_back(tag);
    }
    // They come first, so that they are found first.
    for (Tag& tag : overriding) {
        if (const Tag* usual = find(tag.key)) {
            usual->used = true;
            tag.value = tag.value.empty() ? usual->value : tag.value;
        }
    }
    tags_.insert(tags_.begin(), overriding.begin(), overriding.end());
}

const Tags::Tag* Tags::find(std::string_view key) const {
    return findBy(tags_, key, &Tag::key);
}

std::string_view Tags::operator[](std::string_view key) const {
    const Tag* tag = find(key);
    if (tag == nullptr) {
        return {};
    }
    tag->used = true;
    return tag->value;
}

std::string_view Tags::firstOf(TagWords keys) const {
    std::string_view first;
    for (const std::string_view key : keys) {
        const std::string_view value = (*this)[key];
        first = first.empty() ? value : first;
    }
    return first;
}

bool Tags::has(std::string_view key, TagWords values) const {
    const Tag* tag = find(key);
    return tag != nullptr && isOneOf(tag->value, values) && isOneOf((*this)[key], values);
}

void Tags::reject(std::string_view key) const {
    if (const Tag* tag = find(key); tag != nullptr && !tag->value.empty()) {
        tag->rejected = true;
    }
}

void Tags::listUnused(Draft& draft) const {
    for (const Tag& tag : tags_) {
        if (tag.rejected) {
            draft.left_out.add({"Values of \"%1\" that were not understood"_tr, excerpt(tag.key)}, tag.value);
        } else if (tag.used && tag.timed) {
            draft.changed.add({"Values of \"%1\" that change with the time, and now stay as they are at the start"_tr,
                               excerpt(tag.key)},
                              id_);
        } else if (!tag.used && tagBearsOnDriving(tag.key)) {
            // Under these keys the value tells what the thing is.
            const bool names_kind = isOneOf(tag.key, {"highway", "railway", "junction"});
            draft.left_out.add({"Tags \"%1\""_tr, excerpt(tag.key) + (names_kind ? '=' + excerpt(tag.value) : "")},
                               id_);
        }
    }
}

}  // namespace jostle::importing
