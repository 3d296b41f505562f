#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "core/io/files/source_text.hpp"

namespace jostle {

/// One value or key. Nodes lie in the order of the text, so a list's entries, or an object's keys and values in
/// turn, follow their holder.
struct JsonNode {
    std::uint32_t begin{0};  ///< Offsets in the text.
    std::uint32_t end{0};
    std::uint32_t extent{1};  ///< The nodes that this one spans, itself included.
    std::uint32_t count{0};   ///< A list's entries, or an object's keys and values.

    const JsonNode* first() const { return this + 1; }
    const JsonNode* next() const { return this + extent; }
};

enum class JsonKind : std::uint8_t { Null, Scalar, String, List, Object };

/// A parsed text that knows where each value stands, at 16 bytes a value. Numbers stay as they were written.
class JsonTree {
public:
    /// Takes trailing commas, and what relaxJson() mends. Throws an InputError with the line and the cause.
    explicit JsonTree(SourceText source);

    const SourceText& source() const { return source_; }
    const JsonNode& root() const { return nodes_.front(); }

    JsonKind kindOf(const JsonNode& node) const;
    /// A string's content, or the spelling of anything else.
    std::string_view textOf(const JsonNode& node) const;
    /// The value as strict JSON on one line.
    std::string jsonOf(const JsonNode& node) const;
    /// An object's value for a key, by sameKey(). Null if there is none, or the node is not an object.
    const JsonNode* find(const JsonNode& node, std::string_view key) const;

    /// Calls visit(key, value) for each member of an object.
    template <class Visit>
    static void forEachMember(const JsonNode& object, const Visit& visit) {
        for (const JsonNode* key = object.first(); key != object.next(); key = key->next()->next()) {
            visit(*key, *key->next());
        }
    }

private:
    class Builder;

    SourceText source_;
    std::vector<JsonNode> nodes_;
    std::unordered_map<std::uint32_t, std::string> unescaped_;  ///< By offset; only strings that have an escape.
};

/// The text as a JSON string. A byte that is not UTF-8, as in some files' names, becomes U+FFFD.
std::string quotedJson(std::string_view text);

}  // namespace jostle
