#include "core/io/json/relax.hpp"

#include <algorithm>

#include "core/io/files/source_text.hpp"
#include "core/scene/properties/spelling.hpp"

namespace jostle {
namespace {

std::size_t ignorableLength(const SourceText& source, std::size_t at) {
    const std::string_view rest = std::string_view{source.text()}.substr(at);
    if (rest.starts_with("//") || rest.starts_with('#') || rest.starts_with("```")) {
        return std::min(rest.find_first_of("\r\n"), rest.size());
    }
    if (rest.starts_with("/*")) {
        const std::size_t end = rest.find("*/", 2);
        if (end == std::string_view::npos) {
            source.fail(at, "This comment is never closed."_tr);
        }
        return end + 2;
    }
    if (rest.starts_with('\'') || rest.starts_with("“") || rest.starts_with("”") || rest.starts_with("„")) {
        source.fail(at, "Keys and texts need straight double quotes: \"."_tr);
    }
    // A no-break space, a second byte-order mark, and the end of a DOS file.
    return rest.starts_with("\u00a0") ? 2 : rest.starts_with("\ufeff") ? 3 : rest.starts_with('\x1a') ? 1 : 0;
}

bool isLetter(char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z');
}

/// Returns where it ends.
std::size_t relaxWord(SourceText& source, std::size_t at) {
    std::string& text = source.text();
    const std::string_view word{&text[at], std::find_if_not(&text[at], &text[text.size()], isLetter)};
    if (sameKey(word, "nan") || sameKey(word, "inf") || sameKey(word, "infinity")) {
        source.fail(at, {"A number must be finite, but this is %1."_tr, word});
    }
    for (const std::string_view literal : {"true", "false", "null"}) {
        if (sameKey(word, literal)) {
            std::ranges::copy(literal, &text[at]);
        }
    }
    return at + word.size();
}

}  // namespace

std::size_t relaxJson(SourceText& source) {
    std::string& text = source.text();
    std::size_t values = 1;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char letter = text[at];
        if (letter == '"') {
            for (++at; at < text.size() && text[at] != '"';) {
                at += text[at] == '\\' ? 2 : 1;
            }
        } else if (letter == '[' || letter == '{' || letter == ',' || letter == ':') {
            if (++values > kMostJsonValues) {
                source.fail(at, {"The file holds more than the limit of %1 keys and values."_tr, kMostJsonValues});
            }
        } else if (isLetter(letter)) {
            at = relaxWord(source, at) - 1;
        } else if (letter != ' ' && (letter < '0' || letter > '9')) {  // These are most of a file.
            std::fill_n(&text[at], ignorableLength(source, at), ' ');
        }
    }
    return values;
}

}  // namespace jostle
