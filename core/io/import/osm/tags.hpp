#pragma once

#include <initializer_list>
#include <vector>

#include "core/io/import/draft.hpp"
#include "core/io/import/xml_file.hpp"

namespace jostle::importing {

using TagWords = std::initializer_list<std::string_view>;

bool isOneOf(std::string_view value, TagWords words);

/// The tags of a node, way or relation at one minute of the week. It remembers which were read, so that none is
/// passed over in silence.
class Tags {
public:
    Tags() = default;
    Tags(Element element, int minute_of_week);

    std::string_view id() const { return id_; }
    /// Empty if there is no such tag. A "key:conditional" that holds takes its place.
    std::string_view operator[](std::string_view key) const;
    /// The first of these that it has. The others count as read too.
    std::string_view firstOf(TagWords keys) const;
    /// The tag counts as read only if it has one of these values.
    bool has(std::string_view key, TagWords values) const;
    /// Counts the tag as not read after all, because its value made no sense.
    void reject(std::string_view key) const;

    /// Lists those that bear on driving and were not read.
    void listUnused(Draft& draft) const;

private:
    struct Tag {
        std::string_view key;
        std::string_view value;
        bool timed{false};
        mutable bool used{false};
        mutable bool rejected{false};
    };

    const Tag* find(std::string_view key) const;

    std::string_view id_;
    std::vector<Tag> tags_;
};

}  // namespace jostle::importing
