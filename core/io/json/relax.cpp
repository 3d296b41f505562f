#include "core/io/json/relax.hpp"

#include <algorithm>

#include "core/io/files/source_text.hpp"
#include "core/scene/properties/spelling.hpp"

namespace jostle {
namespace {

constexpr std::size_t kNone = std::string_view::npos;

bool isLetter(char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z');
}

class Relaxer {
public:
    explicit Relaxer(SourceText& source) : source_{source}, text_{source.text()} {}

    std::size_t run() {
        while (at_ < text_.size()) {
            const char letter = text_[at_];
            if (letter == ' ' || letter == '\n' || letter == '\r' || letter == '\t') {
                ++at_;
            } else if (const std::size_t length = ignorableLength(); length > 0) {
                text_.replace(at_, length, length, ' ');
                at_ += length;
            } else {
                takeToken(letter);
            }
        }
        return values_;
    }

private:
    std::size_t ignorableLength() const {
        const std::string_view rest = std::string_view{text_}.substr(at_);
        if (rest.starts_with("//") || rest.starts_with('#') || rest.starts_with("```")) {
            return std::min(rest.find_first_of("\r\n"), rest.size());
        }
        if (rest.starts_with("/*")) {
            const std::size_t end = rest.find("*/", 2);
            if (end == kNone) {
                source_.fail(at_, "This comment is never closed."_tr);
            }
            return end + 2;
        }
        if (rest.starts_with('\'') || rest.starts_with("“") || rest.starts_with("”") || rest.starts_with("„")) {
            source_.fail(at_, "Keys and texts need straight double quotes: \"."_tr);
        }
        return rest.starts_with("\u00a0") ? 2 : 0;
    }

    void takeToken(char letter) {
        if (letter == '[' || letter == '{') {
            if (++depth_ > kDeepestNesting) {
                source_.fail(at_, {"Lists and objects nest deeper than the limit of %1."_tr, kDeepestNesting});
            }
        } else if (letter == ']' || letter == '}') {
            depth_ -= depth_ > 0 ? 1 : 0;
            if (comma_ != kNone) {
                text_[comma_] = ' ';
            }
        }
        const bool opens_value = letter == '[' || letter == '{' || letter == ',' || letter == ':';
        if (opens_value && ++values_ > kMostJsonValues) {
            source_.fail(at_, {"The file holds more than the limit of %1 keys and values."_tr, kMostJsonValues});
        }
        // A comma that follows no value marks a missing one, so the parser must see it.
        comma_ = letter == ',' && !awaits_value_ ? at_ : kNone;
        awaits_value_ = opens_value;
        at_ = letter == '"' ? endOfJsonString(text_, at_) : isLetter(letter) ? endOfWord() : at_ + 1;
    }

    std::size_t endOfWord() {
        std::size_t end = at_;
        while (isLetter(text_[end])) {
            ++end;
        }
        const std::string_view word = std::string_view{text_}.substr(at_, end - at_);
        if (sameKey(word, "nan") || sameKey(word, "inf") || sameKey(word, "infinity")) {
            source_.fail(at_, {"A number must be finite, but this is %1."_tr, word});
        }
        for (const std::string_view literal : {"true", "false", "null"}) {
            if (sameKey(word, literal)) {
                std::ranges::copy(literal, text_.begin() + static_cast<std::ptrdiff_t>(at_));
            }
        }
        return end;
    }

    const SourceText& source_;
    std::string& text_;
    std::size_t at_{0};
    std::size_t depth_{0};
    std::size_t values_{1};
    std::size_t comma_{kNone};  ///< Where the last token is, if it is a comma after a value.
    bool awaits_value_{true};
};

}  // namespace

std::size_t relaxJson(SourceText& source) {
    return Relaxer{source}.run();
}

std::size_t endOfJsonString(std::string_view text, std::size_t opening_quote) {
    std::size_t at = opening_quote + 1;
    while (at < text.size() && text[at] != '"') {
        at += text[at] == '\\' ? 2 : 1;
    }
    return std::min(at + 1, text.size());
}

}  // namespace jostle
