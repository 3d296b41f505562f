#include "core/io/files/source_text.hpp"

#include <algorithm>

#include <rapidjson/encodedstream.h>
#include <rapidjson/memorystream.h>
#include <rapidjson/stringbuffer.h>

#include "core/scene/properties/spelling.hpp"

namespace jostle {

SourceText::SourceText(std::string text, std::string_view origin) : text_{std::move(text)}, origin_{origin} {
    if (trimmed(text_).empty()) {
        throw InputError{{"%1 is empty."_tr, origin_}};
    }
    for (std::size_t offset = 0; offset < text_.size(); ++offset) {
        if (text_[offset] == '\n' || (text_[offset] == '\r' && text_[offset + 1] != '\n')) {
            line_ends_.push_back(static_cast<std::uint32_t>(offset));
        }
    }
}

SourceText SourceText::decoded(std::string_view bytes, std::string_view origin) {
    rapidjson::MemoryStream raw{bytes.data(), bytes.size()};
    rapidjson::AutoUTFInputStream<unsigned, rapidjson::MemoryStream> input{raw};
    rapidjson::StringBuffer utf8{nullptr, bytes.size() + 1};
    bool is_valid = true;
    while (is_valid && input.Peek() != 0) {
        is_valid = rapidjson::Transcoder<rapidjson::AutoUTF<unsigned>, rapidjson::UTF8<>>::Transcode(input, utf8);
    }
    std::string text{utf8.GetString(), utf8.GetSize()};
    if (!is_valid || raw.Tell() < bytes.size()) {
        SourceText{text + '?', origin}.fail(
            text.size(), is_valid ? "This is not a text file: it holds a null byte."_tr
                                  : "The text here is not valid Unicode. Save the file as UTF-8."_tr);
    }
    return {std::move(text), origin};
}

Message SourceText::at(std::size_t offset, const Message& words) const {
    const auto line = std::ranges::lower_bound(line_ends_, offset) - line_ends_.begin() + 1;
    return {{"%1:%2: %3"}, origin_, line, words};
}

void SourceText::fail(std::size_t offset, const Message& words) const {
    throw InputError{at(offset, words)};
}

std::size_t validUtf8Length(std::string_view bytes) {
    rapidjson::MemoryStream input{bytes.data(), bytes.size()};
    std::size_t length = 0;
    for (unsigned letter = 0; length < bytes.size() && rapidjson::UTF8<>::Decode(input, &letter);) {
        length = input.Tell();
    }
    return length;
}

}  // namespace jostle
