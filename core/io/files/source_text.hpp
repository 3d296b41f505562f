#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/scene/message.hpp"

namespace jostle {

/// The text of a user's file, which can say where in the file something is.
class SourceText {
public:
    /// Takes the bytes as they are. Throws an InputError if they are blank.
    SourceText(std::string text, std::string_view origin);
    /// As UTF-8, from UTF-8, UTF-16 or UTF-32. Throws an InputError with the line where the bytes are none of those.
    static SourceText decoded(std::string_view bytes, std::string_view origin);

    /// A reader may change bytes in place. Line numbers stay those of the file.
    std::string& text() { return text_; }
    const std::string& text() const { return text_; }
    const std::string& origin() const { return origin_; }

    /// "town.jostle:12: " and the words. An offset counts bytes of text().
    Message at(std::size_t offset, const Message& words) const;
    [[noreturn]] void fail(std::size_t offset, const Message& words) const;

private:
    std::string text_;
    std::string origin_;
    std::vector<std::uint32_t> line_ends_;
};

/// How many bytes at its start are valid UTF-8.
std::size_t validUtf8Length(std::string_view bytes);

}  // namespace jostle
