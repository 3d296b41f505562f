#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/scene/message.hpp"

namespace jostle {

/// The text of a user's file as UTF-8, which can say where in the file something is.
class SourceText {
public:
    /// Takes UTF-8, UTF-16 and UTF-32, with or without a byte-order mark, and else the encoding that the file
    /// declares, or Windows-1252. Throws an InputError if the bytes are empty or are not text.
    SourceText(std::string bytes, std::string_view origin, const std::string& declared_encoding = {});

    /// A reader may change bytes in place. Line numbers stay those of the file.
    std::string& text() { return text_; }
    const std::string& text() const { return text_; }
    const std::string& origin() const { return origin_; }
    /// A warning, if the encoding had to be guessed.
    const std::optional<Message>& guess() const { return guess_; }

    /// "town.jostle:12: " and the words. An offset counts bytes of text().
    Message at(std::size_t offset, const Message& words) const;
    [[noreturn]] void fail(std::size_t offset, const Message& words) const;

private:
    void decode(const std::string& declared_encoding);
    void convertFrom(const std::string& encoding);
    void findLines();

    std::string text_;
    std::string origin_;
    std::optional<Message> guess_;
    std::vector<std::uint32_t> line_ends_;
};

}  // namespace jostle
