#include "core/scene/properties/spelling.hpp"

#include <algorithm>
#include <charconv>
#include <numeric>
#include <ranges>

#include <fmt/core.h>

#include "core/geometry/lists.hpp"

namespace jostle {
namespace {

constexpr std::size_t kLongestExcerpt = 60;

/// Not std::tolower, which follows the locale.
char lowered(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

std::size_t editsBetween(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t at = 0; at < b.size(); ++at) {
            const std::size_t replaced = diagonal + (lowered(letter) == lowered(b[at]) ? 0 : 1);
            diagonal = row[at + 1];
            row[at + 1] = std::min({replaced, row[at] + 1, diagonal + 1});
        }
    }
    return row.back();
}

template <class Number, class... Base>
std::optional<Number> parseWhole(std::string_view text, Base... base) {
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number, base...);
    return error == std::errc{} && end == text.data() + text.size() ? std::optional{number} : std::nullopt;
}

std::int64_t requireInteger(std::string_view text) {
    std::string_view digits = trimmed(text);
    if (const std::size_t last = digits.find_last_not_of('0'); last != std::string_view::npos && digits[last] == '.') {
        digits = digits.substr(0, last);
    }
    if (const auto exact = parseWhole<std::int64_t>(digits)) {
        return *exact;
    }
    const double number = requireNumber(text);
    if (number != std::floor(number)) {
        throw InputError{{"must be a whole number, but is %1"_tr, number}};
    }
    // From here on, a double may have rounded what was written.
    if (std::abs(number) >= 0x1p53) {
        throw InputError{{"is too large to be read exactly: %1"_tr, excerpt(text)}};
    }
    return static_cast<std::int64_t>(number);
}

bool requireFlag(std::string_view text) {
    const auto is = [word = trimmed(text)](std::string_view key) {
        return key.size() == word.size() && sameKey(key, word);
    };
    if (is("true") || is("yes") || is("on") || is("1")) {
        return true;
    }
    if (is("false") || is("no") || is("off") || is("0")) {
        return false;
    }
    throw InputError{{"must be true or false, but is \"%1\""_tr, excerpt(text)}};
}

std::vector<double> requireNumbers(std::string_view text, std::size_t count) {
    std::string_view inside = trimmed(text);
    if (inside.starts_with('[') && inside.ends_with(']')) {
        inside = inside.substr(1, inside.size() - 2);
    }
    if (static_cast<std::size_t>(std::ranges::count(inside, ',')) + 1 != count) {
        throw InputError{{"must be a list of %1 numbers, but is \"%2\""_tr, count, excerpt(text)}};
    }
    return mapped(std::views::split(inside, ','), [&](auto part) { return requireNumber({part.begin(), part.end()}); });
}

Colour requireColour(std::string_view text) {
    if (const std::optional<Colour> colour = parseColour(trimmed(text))) {
        return *colour;
    }
    throw InputError{{"must be a colour such as #e69f00, but is \"%1\""_tr, excerpt(text)}};
}

struct LeafSpeller {
    std::string operator()(bool flag) const { return flag ? "true" : "false"; }
    std::string operator()(std::int64_t number) const { return std::to_string(number); }
    std::string operator()(double number) const { return numberText(number); }
    std::string operator()(const std::string& text) const { return text; }
    std::string operator()(const Vec2& v) const { return listed({v.x(), v.y()}); }
    std::string operator()(const Vec3& v) const { return listed({v.x(), v.y(), v.z()}); }
    std::string operator()(const Quat& q) const { return listed({q.w(), q.x(), q.y(), q.z()}); }
    std::string operator()(const Colour& c) const { return fmt::format("#{:02x}{:02x}{:02x}", c.red, c.green, c.blue); }

    static std::string listed(std::initializer_list<double> numbers) {
        std::string text;
        for (const double number : numbers) {
            text += text.empty() ? "[" : ", ";
            text += numberText(number);
        }
        return text + "]";
    }
};

}  // namespace

bool sameKey(std::string_view a, std::string_view b) {
    const auto is_letter = [](char letter) { return letter != '_' && letter != '-' && letter != ' '; };
    return std::ranges::equal(a | std::views::filter(is_letter), b | std::views::filter(is_letter), {}, lowered,
                              lowered);
}

const Property* propertyLike(const Type& record, std::string_view key) {
    const auto found =
        std::ranges::find_if(record.properties, [key](const Property& known) { return sameKey(known.key, key); });
    return found == record.properties.end() ? nullptr : &*found;
}

std::optional<std::size_t> alternativeWith(const Type& variant, std::string_view key) {
    for (std::size_t index = 0; variant.isUntagged() && index < variant.inner.size(); ++index) {
        if (propertyLike(*variant.inner[index], key) != nullptr) {
            return index;
        }
    }
    return std::nullopt;
}

std::string_view nearestWord(std::string_view word, std::span<const std::string_view> candidates) {
    std::string_view nearest;
    std::size_t fewest = std::string_view::npos;
    for (const std::string_view candidate : candidates) {
        const std::size_t edits = editsBetween(word.substr(0, kLongestExcerpt), candidate);
        if (edits < fewest) {
            fewest = edits;
            nearest = candidate;
        }
    }
    return nearest;
}

std::string_view nearestKey(std::string_view word, const Type& record) {
    std::vector<std::string_view> keys(record.properties.size());
    std::ranges::transform(record.properties, keys.begin(), &Property::key);
    return nearestWord(word, keys);
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view kSpaces = " \t\r\n";
    const std::size_t first = text.find_first_not_of(kSpaces);
    return first == std::string_view::npos ? "" : text.substr(first, text.find_last_not_of(kSpaces) + 1 - first);
}

std::string excerpt(std::string_view text) {
    std::size_t length = std::min(text.size(), kLongestExcerpt);
    // Never cut inside a UTF-8 sequence.
    while (length > 0 && length < text.size() && (static_cast<unsigned char>(text[length]) & 0xc0U) == 0x80U) {
        --length;
    }
    std::string shown{text.substr(0, length)};
    std::ranges::replace_if(shown, [](unsigned char byte) { return byte < ' ' || byte == 0x7f; }, '?');
    return length < text.size() ? shown + "…" : shown;
}

std::optional<double> parseNumber(std::string_view text) {
    constexpr std::string_view kTypesetMinus = "−";
    std::string_view digits = trimmed(text);
    const bool negative = digits.starts_with('-') || digits.starts_with(kTypesetMinus);
    if (negative || digits.starts_with('+')) {
        digits.remove_prefix(digits.starts_with(kTypesetMinus) ? kTypesetMinus.size() : 1);
    }
    const std::optional<double> number = digits.starts_with('-') ? std::nullopt : parseWhole<double>(digits);
    if (!number || !std::isfinite(*number)) {
        return std::nullopt;
    }
    return negative ? -*number : *number;
}

double requireNumber(std::string_view text) {
    if (const std::optional<double> number = parseNumber(text)) {
        return *number;
    }
    if (text.find(',') != std::string_view::npos &&
        text.find_first_not_of("0123456789,.+- ") == std::string_view::npos) {
        throw InputError{{"is \"%1\", where the comma could mark decimals or thousands; write a number as 1234.5"_tr,
                          excerpt(text)}};
    }
    throw InputError{{"must be a finite number, but is \"%1\""_tr, excerpt(text)}};
}

std::string numberText(double number) {
    return fmt::format("{}", number);
}

std::optional<Colour> parseColour(std::string_view text) {
    const auto bits = text.size() == 7 && text[0] == '#' ? parseWhole<std::uint32_t>(text.substr(1), 16) : std::nullopt;
    if (!bits) {
        return std::nullopt;
    }
    return Colour{static_cast<std::uint8_t>(*bits >> 16U), static_cast<std::uint8_t>(*bits >> 8U),
                  static_cast<std::uint8_t>(*bits)};
}

std::size_t parseChoice(const Type& type, std::string_view text) {
    std::string keys;
    for (std::size_t index = 0; index < type.choices.size(); ++index) {
        if (sameKey(type.choices[index].key, text)) {
            return index;
        }
        keys += index == 0 ? "" : ", ";
        keys += type.choices[index].key;
    }
    throw InputError{{"must be one of %1, but is \"%2\""_tr, keys, excerpt(text)}};
}

Leaf parseLeaf(const Type& type, std::string_view text) {
    switch (type.kind) {
    case ValueKind::Flag:
        return requireFlag(text);
    case ValueKind::Integer:
        return requireInteger(text);
    case ValueKind::Number:
        return requireNumber(text);
    case ValueKind::Text:
        return std::string{text};
    case ValueKind::Choice:
        return static_cast<std::int64_t>(parseChoice(type, text));
    case ValueKind::Vector2:
        return leafOfNumbers(requireNumbers(text, 2));
    case ValueKind::Vector3:
        return leafOfNumbers(requireNumbers(text, 3));
    case ValueKind::Orientation:
        return leafOfNumbers(requireNumbers(text, 4));
    case ValueKind::Colour:
        return requireColour(text);
    default:
        throw InputError{"has several parts; name one of them"_tr};
    }
}

Leaf leafOfNumbers(std::span<const double> numbers) {
    if (numbers.size() == 4) {
        return Leaf{std::in_place_type<Quat>, numbers[0], numbers[1], numbers[2], numbers[3]};
    }
    return numbers.size() == 3 ? Leaf{std::in_place_type<Vec3>, numbers.data()}
                               : Leaf{std::in_place_type<Vec2>, numbers.data()};
}

std::string leafText(const Value& leaf) {
    return leaf.kind() == ValueKind::Choice ? std::string{leaf.type().choices[leaf.choice()].key}
                                            : std::visit(LeafSpeller{}, leaf.leaf());
}

}  // namespace jostle
