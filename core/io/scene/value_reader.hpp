#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/io/json/json_tree.hpp"
#include "core/scene/properties/value.hpp"

namespace jostle {

/// Fills described values from JSON. A wrong type, a value out of range, or a key that is missing or stated twice
/// throws an InputError with the line and the path.
class ValueReader {
public:
    /// Keys of a later version than the file's are unknown keys, as they were to the Jostle that wrote it.
    ValueReader(const JsonTree& tree, int version) : tree_{tree}, version_{version} {}

    void read(const Slot& slot, const JsonNode& node);
    /// The caller has read the `reserved` keys.
    void readRecord(const Slot& record, const JsonNode& node, std::initializer_list<std::string_view> reserved = {});

    /// One for each distinct unknown key.
    std::vector<Message> warnings() const;
    /// Where in the text an item that was read starts.
    std::size_t offsetOf(const Item& item) const;

private:
    /// A key, or else an entry of a list.
    struct Step {
        std::string_view key;
        const JsonNode* entry{nullptr};
        std::size_t index{0};
        bool may_have_name{false};
    };

    struct Keeper {
        std::vector<UnknownKey>* keys{nullptr};
        std::size_t depth{0};  ///< The steps that lead to the record that has the keys.
    };

    struct Stranger {
        Message first_sighting;
        std::size_t count{0};
    };

    void readMembers(const Slot& record, const JsonNode& node, std::initializer_list<std::string_view> reserved);
    void readEntries(const Slot& slot, const JsonNode& node);
    void readVariant(const Slot& variant, const JsonNode& node);
    void readLeaf(const Slot& slot, const JsonNode& node) const;
    Leaf leafIn(const Type& type, const JsonNode& node) const;
    void keepUnknown(const Type& record, const JsonNode& key, const JsonNode& value);

    void require(JsonKind kind, const JsonNode& node) const;
    std::string wordOf(const Step& step) const;
    Message subject() const;
    [[noreturn]] void fail(const JsonNode& node, const Message& fault) const;

    const JsonTree& tree_;
    int version_;
    std::vector<Step> steps_;
    Keeper keeper_;
    std::vector<std::pair<const std::vector<UnknownKey>*, std::size_t>> item_offsets_;
    std::vector<Stranger> strangers_;
    std::map<std::pair<const Type*, std::string_view>, std::size_t> stranger_places_;
    std::size_t unlisted_strangers_{0};
};

}  // namespace jostle
