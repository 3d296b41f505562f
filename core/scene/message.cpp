#include "core/scene/message.hpp"

#include <utility>

#include <fmt/core.h>

namespace jostle {

Message Message::verbatim(std::string words) {
    Message message;
    message.verbatim_ = std::move(words);
    return message;
}

std::string Message::english() const {
    return rendered([](Text text) { return std::string{text.english}; });
}

Message Message::argument(double number) {
    return verbatim(fmt::format("{}", number));
}

std::string Message::fill(std::string_view pattern, const std::vector<std::string>& arguments) {
    // One pass, so that a "%1" inside a user's name stays text.
    std::string filled;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const bool marked = pattern[at] == '%' && at + 1 < pattern.size();
        const std::size_t place = marked ? static_cast<std::size_t>(pattern[at + 1] - '1') : arguments.size();
        if (place < arguments.size()) {
            filled += arguments[place];
            ++at;
        } else {
            filled += pattern[at];
        }
    }
    return filled;
}

}  // namespace jostle
