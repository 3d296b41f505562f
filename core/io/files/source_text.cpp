#include "core/io/files/source_text.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <memory>

#include <iconv.h>

#include "core/scene/properties/spelling.hpp"

namespace jostle {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view kUtf8Mark = "\xef\xbb\xbf";

/// By the byte-order mark, or by the zeros around the ASCII letters with which each of our formats starts.
std::string wideEncodingOf(std::string_view bytes) {
    std::string zeros;
    for (const char byte : bytes.substr(0, 4)) {
        zeros += byte == '\0' ? '0' : 'x';
    }
    if (bytes.starts_with("\xff\xfe\0\0"sv) || zeros == "x000") {
        return "UTF-32LE";
    }
    if (bytes.starts_with("\0\0\xfe\xff"sv) || zeros == "000x") {
        return "UTF-32BE";
    }
    if (bytes.starts_with("\xff\xfe") || zeros == "x0x0") {
        return "UTF-16LE";
    }
    return bytes.starts_with("\xfe\xff") || zeros == "0x0x" ? "UTF-16BE" : "";
}

struct Converted {
    std::string text;
    bool is_whole{false};  ///< If not, the text ends where the bytes stopped making sense.
};

std::optional<Converted> converted(std::string& bytes, const std::string& encoding) {
    iconv_t opened = iconv_open("UTF-8", encoding.c_str());
    if (reinterpret_cast<std::intptr_t>(opened) == -1) {
        return std::nullopt;
    }
    const std::unique_ptr<void, int (*)(iconv_t)> converter{opened, iconv_close};
    Converted result;
    char* next = bytes.data();
    std::size_t left = bytes.size();
    bool wants_room = true;
    while (wants_room) {
        std::array<char, 1U << 15U> piece{};
        char* end = piece.data();
        std::size_t room = piece.size();
        wants_room =
            iconv(converter.get(), &next, &left, &end, &room) == static_cast<std::size_t>(-1) && errno == E2BIG;
        result.text.append(piece.data(), end);
    }
    result.is_whole = left == 0;
    return result;
}

bool isAscii(std::string_view text) {
    return std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
}

}  // namespace

SourceText::SourceText(std::string bytes, std::string_view origin, const std::string& declared_encoding)
    : text_{std::move(bytes)}, origin_{origin} {
    decode(declared_encoding);
    while (text_.starts_with(kUtf8Mark)) {
        text_.erase(0, text_.find_first_not_of(kUtf8Mark));
    }
    if (text_.ends_with('\x1a')) {
        text_.pop_back();  // DOS tools end a file so.
    }
    findLines();
    if (trimmed(text_).empty()) {
        throw InputError{{"%1 is empty."_tr, origin_}};
    }
    if (const std::size_t null = text_.find('\0'); null != std::string::npos) {
        fail(null, "This is not a text file: it holds a null byte."_tr);
    }
}

Message SourceText::at(std::size_t offset, const Message& words) const {
    const auto line = std::ranges::lower_bound(line_ends_, offset) - line_ends_.begin() + 1;
    return {{"%1:%2: %3"}, origin_, line, words};
}

void SourceText::fail(std::size_t offset, const Message& words) const {
    throw InputError{at(offset, words)};
}

void SourceText::decode(const std::string& declared_encoding) {
    if (const std::string wide = wideEncodingOf(text_); !wide.empty()) {
        convertFrom(wide);
        return;
    }
    if (isAscii(text_) || text_.find('\0') != std::string::npos) {
        return;
    }
    const std::optional<Converted> utf8 = converted(text_, "UTF-8");
    if (!utf8 || utf8->is_whole) {
        return;
    }
    if (!declared_encoding.empty()) {
        convertFrom(declared_encoding);
    } else if (isAscii(utf8->text)) {
        convertFrom("WINDOWS-1252");
        guess_ = Message{"%1 is not UTF-8, so it was read as Windows-1252. Check its accented letters."_tr, origin_};
    } else {
        convertFrom("UTF-8");  // UTF-8 up to some point, so it is damaged there: this reports the line.
    }
}

void SourceText::convertFrom(const std::string& encoding) {
    std::optional<Converted> result = converted(text_, encoding);
    if (!result) {
        throw InputError{{"%1 is in the unknown encoding \"%2\"."_tr, origin_, excerpt(encoding)}};
    }
    text_ = std::move(result->text);
    if (!result->is_whole) {
        findLines();
        fail(text_.size(), {"The text here is not valid %1. Save the file as UTF-8."_tr, encoding});
    }
}

void SourceText::findLines() {
    for (std::size_t offset = 0; offset < text_.size(); ++offset) {
        if (text_[offset] == '\n' || (text_[offset] == '\r' && text_[offset + 1] != '\n')) {
            line_ends_.push_back(static_cast<std::uint32_t>(offset));
        }
    }
}

}  // namespace jostle
