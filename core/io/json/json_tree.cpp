#include "core/io/json/json_tree.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "core/io/json/relax.hpp"
#include "core/scene/properties/spelling.hpp"

namespace jostle {

/// The parser reports each token but not where it is, so this follows it through the text.
class JsonTree::Builder : public nlohmann::json::json_sax_t {
public:
    explicit Builder(JsonTree& tree) : tree_{tree}, text_{tree.source_.text()} {}

    bool null() override { return addScalar(); }
    bool boolean(bool /*value*/) override { return addScalar(); }
    bool number_integer(std::int64_t /*value*/) override { return addScalar(); }
    bool number_unsigned(std::uint64_t /*value*/) override { return addScalar(); }
    bool number_float(double /*value*/, const std::string& /*spelling*/) override { return addScalar(); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool key(std::string& content) override { return string(content); }
    bool start_object(std::size_t /*count*/) override { return open(); }
    bool start_array(std::size_t /*count*/) override { return open(); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool string(std::string& content) override {
        JsonNode& node = add();
        node.end = at_ = static_cast<std::uint32_t>(endOfJsonString(text_, at_));
        if (content.size() != node.end - node.begin - 2) {
            tree_.unescaped_.emplace(node.begin, std::move(content));
        }
        return true;
    }

    bool parse_error(std::size_t position, const std::string& token, const nlohmann::json::exception& error) override {
        constexpr int kOverflow = 406;
        const SourceText& source = tree_.source_;
        if (error.id == kOverflow) {
            source.fail(position - 1, {"The number %1 is too large."_tr, excerpt(token)});
        }
        if (position > text_.size() && !open_.empty()) {
            source.fail(trimmed(text_).data() - text_.data() + trimmed(text_).size(),
                        "The file ends here, before its brackets are closed. It may have been cut short."_tr);
        }
        skipSeparators();
        const std::string_view rest = text_.substr(at_);
        source.fail(std::min<std::size_t>(at_, position - 1),
                    {"This is not valid JSON at \"%1\": %2."_tr,
                     excerpt(trimmed(rest.substr(0, rest.find_first_of("\r\n")))), reasonIn(error.what())});
    }

private:
    /// The parser says "[json.exception…] parse error at …: syntax error while parsing value - REASON; last read: …".
    static std::string_view reasonIn(std::string_view words) {
        words = words.substr(0, words.find("; last read"));
        const std::size_t dash = words.find(" - ");
        return dash == std::string_view::npos ? words : words.substr(dash + 3);
    }

    static bool isSeparator(char letter) {
        return letter == ' ' || letter == ',' || letter == ':' || letter == '\n' || letter == '\r' || letter == '\t';
    }

    void skipSeparators() {
        while (at_ < text_.size() && isSeparator(text_[at_])) {
            ++at_;
        }
    }

    JsonNode& add() {
        skipSeparators();
        if (!open_.empty()) {
            ++tree_.nodes_[open_.back()].count;
        }
        return tree_.nodes_.emplace_back(JsonNode{at_});
    }

    bool addScalar() {
        JsonNode& node = add();
        while (at_ < text_.size() && !isSeparator(text_[at_]) && text_[at_] != ']' && text_[at_] != '}') {
            ++at_;
        }
        node.end = at_;
        return true;
    }

    bool open() {
        add();
        ++at_;
        open_.push_back(tree_.nodes_.size() - 1);
        return true;
    }

    bool close() {
        skipSeparators();
        JsonNode& node = tree_.nodes_[open_.back()];
        node.end = ++at_;
        node.extent = static_cast<std::uint32_t>(tree_.nodes_.size() - open_.back());
        open_.pop_back();
        return true;
    }

    JsonTree& tree_;
    std::string_view text_;
    std::uint32_t at_{0};
    std::vector<std::size_t> open_;
};

JsonTree::JsonTree(SourceText source) : source_{std::move(source)} {
    nodes_.reserve(relaxJson(source_));
    const std::string_view text = source_.text();
    if (trimmed(text).empty()) {
        throw InputError{{"%1 is empty but for comments."_tr, source_.origin()}};
    }
    Builder builder{*this};
    nlohmann::json::sax_parse(text.begin(), text.end(), &builder);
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
    const auto is_plain = [](char letter) { return letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\'; };
    if (std::ranges::all_of(text, is_plain)) {
        return '"' + std::string{text} + '"';
    }
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace jostle
