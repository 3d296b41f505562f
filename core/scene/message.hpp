#pragma once

#include <concepts>
#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace jostle {

/// English words for the user. Core has no Qt, so it marks them as "…"_tr, and the editor looks them up in its
/// translations.
struct Text {
    const char* english{""};

    bool operator==(const Text& other) const { return std::string_view{english} == other.english; }
};

constexpr Text operator""_tr(const char* english, std::size_t /*length*/) {
    return {english};
}

/// A text whose places %1 to %9 are filled with names, numbers, texts or other messages.
class Message {
public:
    Message() = default;

    template <class... Arguments>
    Message(Text text, const Arguments&... arguments) : text_{text}, arguments_{argument(arguments)...} {}

    /// Words that are never translated, such as a name or a path.
    static Message verbatim(std::string words);

    std::string english() const;

    /// The words in another language. translate(Text) returns a std::string.
    template <class Translate>
    std::string rendered(const Translate& translate) const {
        std::vector<std::string> filled;
        filled.reserve(arguments_.size());
        for (const Message& argument : arguments_) {
            filled.push_back(argument.rendered(translate));
        }
        return *text_.english == '\0' ? verbatim_ : fill(translate(text_), filled);
    }

    bool operator==(const Message&) const = default;

private:
    static Message argument(const Message& message) { return message; }
    static Message argument(Text text) { return text; }
    static Message argument(std::string_view words) { return verbatim(std::string{words}); }
    static Message argument(double number);
    static Message argument(std::integral auto number) { return verbatim(std::to_string(number)); }
    static std::string fill(std::string_view pattern, const std::vector<std::string>& arguments);

    Text text_;
    std::vector<Message> arguments_;
    std::string verbatim_;
};

/// Something that the user should hear about went wrong, such as a full disk.
class Error : public std::runtime_error {
public:
    explicit Error(const Message& message) : std::runtime_error{message.english()}, message_{message} {}

    const Message& message() const { return message_; }

private:
    Message message_;
};

/// The cause lies in what the user gave us: a file, a value or a flag.
class InputError : public Error {
public:
    using Error::Error;
};

}  // namespace jostle
