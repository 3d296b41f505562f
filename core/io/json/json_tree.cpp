#include "core/io/json/json_tree.hpp"

#include <algorithm>

#include <rapidjson/error/en.h>
#include <rapidjson/reader.h>
#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

#include "core/io/json/relax.hpp"
#include "core/scene/properties/spelling.hpp"

namespace jostle {

// NOLINTBEGIN(readability-identifier-naming, bugprone-derived-method-shadowing-base-method): RapidJSON calls these.
class JsonTree::Builder : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, Builder> {
public:
    explicit Builder(JsonTree& tree) : tree_{tree}, text_{tree.source_.text()}, stream_{text_.data(), text_.size()} {}

    void parse() {
        constexpr unsigned kFlags = rapidjson::kParseNumbersAsStringsFlag | rapidjson::kParseTrailingCommasFlag;
        if (const rapidjson::ParseResult result = rapidjson::Reader{}.Parse<kFlags>(stream_, *this); result.IsError()) {
            fail(result);
        }
    }

    bool Default() {
        if (!open_.empty()) {
            ++tree_.nodes_[open_.back()].count;
        }
        const auto begin = static_cast<std::uint32_t>(nextToken());
        done_ = static_cast<std::uint32_t>(stream_.Tell());
        tree_.nodes_.push_back({begin, done_});
        return true;
    }

    bool RawNumber(const char* /*digits*/, unsigned /*length*/, bool /*copy*/) { return Default(); }

    bool String(const char* content, unsigned length, bool /*copy*/) {
        Default();
        const JsonNode& node = tree_.nodes_.back();
        if (length != node.end - node.begin - 2) {
            tree_.unescaped_.try_emplace(node.begin, content, length);
        }
        return validUtf8Length({content, length}) == length;
    }

    bool StartArray() {
        if (open_.size() == kDeepestNesting) {
            tree_.source_.fail(done_, {"Lists and objects nest deeper than the limit of %1."_tr, kDeepestNesting});
        }
        Default();
        open_.push_back(tree_.nodes_.size() - 1);
        return true;
    }

    bool EndArray(unsigned /*count*/) {
        JsonNode& node = tree_.nodes_[open_.back()];
        node.end = done_ = static_cast<std::uint32_t>(stream_.Tell());
        node.extent = static_cast<std::uint32_t>(tree_.nodes_.size() - open_.back());
        open_.pop_back();
        return true;
    }

    bool StartObject() { return StartArray(); }
    bool EndObject(unsigned count) { return EndArray(count); }

private:
    static constexpr std::size_t kDeepestNesting = 64;

    std::size_t nextToken() const { return std::min(text_.find_first_not_of(" ,:\n\r\t", done_), text_.size()); }

    [[noreturn]] void fail(const rapidjson::ParseResult& result) const {
        const SourceText& source = tree_.source_;
        const std::size_t at = std::min(nextToken(), result.Offset());
        const std::string_view rest = text_.substr(at);
        if (result.Code() == rapidjson::kParseErrorTermination) {
            source.fail(at, "The text here is not valid Unicode. Save the file as UTF-8."_tr);
        }
        if (result.Code() == rapidjson::kParseErrorNumberTooBig) {
            source.fail(at,
                        {"The number %1 is too large."_tr, excerpt(rest.substr(0, rest.find_first_of(" ,]}\r\n")))});
        }
        if (stream_.Tell() == text_.size() && !open_.empty()) {
            source.fail(text_.find_last_not_of(" \t\r\n"),
                        "The file ends here, before its brackets are closed. It may have been cut short."_tr);
        }
        source.fail(at, {"This is not valid JSON at \"%1\": %2"_tr,
                         excerpt(trimmed(rest.substr(0, rest.find_first_of("\r\n")))),
                         rapidjson::GetParseError_En(result.Code())});
    }

    JsonTree& tree_;
    std::string_view text_;
    rapidjson::MemoryStream stream_;
    std::uint32_t done_{0};  ///< Where the last token ends.
    std::vector<std::size_t> open_;
};
// NOLINTEND(readability-identifier-naming, bugprone-derived-method-shadowing-base-method)

JsonTree::JsonTree(SourceText source) : source_{std::move(source)} {
    nodes_.reserve(relaxJson(source_));
    if (trimmed(source_.text()).empty()) {
        throw InputError{{"%1 is empty but for comments."_tr, source_.origin()}};
    }
    Builder{*this}.parse();
}

JsonKind JsonTree::kindOf(const JsonNode& node) const {
    switch (source_.text()[node.begin]) {
    case '{':
        return JsonKind::Object;
    case '[':
        return JsonKind::List;
    case '"':
        return JsonKind::String;
    case 'n':
        return JsonKind::Null;
    default:
        return JsonKind::Scalar;
    }
}

std::string_view JsonTree::textOf(const JsonNode& node) const {
    const std::string_view spelling = std::string_view{source_.text()}.substr(node.begin, node.end - node.begin);
    if (kindOf(node) != JsonKind::String) {
        return spelling;
    }
    return spelling.find('\\') == std::string_view::npos ? spelling.substr(1, spelling.size() - 2)
                                                         : std::string_view{unescaped_.at(node.begin)};
}

std::string JsonTree::jsonOf(const JsonNode& node) const {
    const JsonKind kind = kindOf(node);
    if (kind != JsonKind::List && kind != JsonKind::Object) {
        return source_.text().substr(node.begin, node.end - node.begin);
    }
    std::string json{kind == JsonKind::List ? "[" : "{"};
    const JsonNode* part = node.first();
    for (std::uint32_t index = 0; index < node.count; ++index, part = part->next()) {
        json += index == 0 ? "" : kind == JsonKind::Object && index % 2 == 1 ? ": " : ", ";
        json += jsonOf(*part);
    }
    return json + (kind == JsonKind::List ? "]" : "}");
}

const JsonNode* JsonTree::find(const JsonNode& node, std::string_view key) const {
    if (kindOf(node) == JsonKind::Object) {
        for (const JsonNode* name = node.first(); name != node.next(); name = name->next()->next()) {
            if (sameKey(textOf(*name), key)) {
                return name->next();
            }
        }
    }
    return nullptr;
}

std::string quotedJson(std::string_view text) {
    std::string valid;
    for (std::size_t length = validUtf8Length(text); length < text.size(); length = validUtf8Length(text)) {
        valid.append(text, 0, length).append("\ufffd");
        text.remove_prefix(length + 1);
    }
    valid += text;
    rapidjson::StringBuffer json;
    rapidjson::Writer<rapidjson::StringBuffer>{json}.String(valid.data(), static_cast<unsigned>(valid.size()));
    return {json.GetString(), json.GetSize()};
}

}  // namespace jostle
