#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <optional>
#include <span>
#include <string_view>
#include <type_traits>
#include <vector>

#include "core/analysis/tables/row_layout.hpp"
#include "core/contact/participant.hpp"
#include "core/geometry/vectors.hpp"

// A description is a type with a `Row`, and `static constexpr void describe(auto& row, const auto& columns)`, which
// names the row's values through the calls of `Columns`. This file turns described rows into words and back.

namespace jostle {

/// What exported tables call an enumeration's values.
template <class Enum>
inline constexpr std::array<std::string_view, 0> kWordsOf{};

/// A file that holds a later value is damaged. Specialise it for an enumeration without words, unless it is an id.
template <class Enum>
inline constexpr auto kLastValue = static_cast<Enum>(kWordsOf<Enum>.size() - 1);
template <>
inline constexpr auto kLastValue<ParticipantKind> = ParticipantKind::Playground;

template <bool Recorded, bool Exported>
struct ColumnUse {
    static constexpr bool kRecorded = Recorded;
    static constexpr bool kExported = Exported;
};

/// Each call gives a group of columns: their names joined by commas, and their values. A vector or a quaternion is a
/// column for each component. A value that is computed is given as a function, which may take the run's Names.
template <class Visit>
struct Columns {
    Visit visit;

    /// Recorded and exported.
    constexpr void operator()(std::string_view names, auto&... members) const {
        visit(ColumnUse<true, true>{}, names, members...);
    }
    /// Only recorded.
    constexpr void hidden(std::string_view names, auto&... members) const {
        visit(ColumnUse<true, false>{}, names, members...);
    }
    /// Only exported.
    constexpr void derived(std::string_view names, const auto&... values) const {
        visit(ColumnUse<false, true>{}, names, values...);
    }
    /// Only for series.
    constexpr void series(std::string_view names, const auto&... values) const {
        visit(ColumnUse<false, false>{}, names, values...);
    }
};

/// Calls visit(use, names, values...) for each group.
template <class Description, class Visit>
constexpr void forEachGroup(auto& row, Visit visit) {
    Description::describe(row, Columns<Visit>{visit});
}

/// Calls take(field) for the value, or for each of its components.
template <class Value>
void forEachField(Value& value, const auto& take) {
    using Plain = std::remove_const_t<Value>;
    if constexpr (std::is_same_v<Plain, Vec2> || std::is_same_v<Plain, Vec3>) {
        take(value.x());
        take(value.y());
        if constexpr (std::is_same_v<Plain, Vec3>) {
            take(value.z());
        }
    } else if constexpr (std::is_same_v<Plain, Quat>) {
        take(value.w());
        take(value.x());
        take(value.y());
        take(value.z());
    } else {
        take(value);
    }
}

template <class Description>
void forEachRecordedField(auto& row, const auto& take) {
    forEachGroup<Description>(row, [&]<class Use>(Use, std::string_view, auto&... values) {
        if constexpr (Use::kRecorded) {
            (forEachField(values, take), ...);
        }
    });
}

struct WordWriter {
    Word* next;

    void put(double number) { *next++ = std::bit_cast<Word>(number); }
    void put(std::int8_t number) { *next++ = static_cast<std::uint8_t>(number); }
    void put(const Colour& colour) { put(colour.red | (colour.green << 8) | (colour.blue << 16)); }

    void put(const Participant& who) {
        put(static_cast<Word>(who.item) | (Word{who.part} << 32));
        put(who.kind);
    }

    void put(const std::optional<double>& number) {
        put(number.has_value());
        put(number.value_or(0));
    }

    template <std::size_t Size>
    void put(const std::array<float, Size>& numbers) {
        for (const float number : numbers) {
            put(std::bit_cast<std::uint32_t>(number));
        }
    }

    template <class Whole>
        requires std::integral<Whole> || std::is_enum_v<Whole>
    void put(Whole value) {
        *next++ = static_cast<Word>(value);
    }
};

struct WordReader {
    const Word* next;

    void take(double& number) { number = std::bit_cast<double>(*next++); }
    void take(std::integral auto& value) { value = static_cast<std::remove_cvref_t<decltype(value)>>(*next++); }

    void take(Colour& colour) {
        const Word word = *next++;
        colour = {static_cast<std::uint8_t>(word), static_cast<std::uint8_t>(word >> 8),
                  static_cast<std::uint8_t>(word >> 16)};
    }

    void take(Participant& who) {
        who.item = ItemId{static_cast<std::uint32_t>(*next)};
        who.part = static_cast<std::uint32_t>(*next++ >> 32);
        take(who.kind);
    }

    void take(std::optional<double>& number) {
        number = next[0] != 0 ? std::optional{std::bit_cast<double>(next[1])} : std::nullopt;
        next += 2;
    }

    template <std::size_t Size>
    void take(std::array<float, Size>& numbers) {
        for (float& number : numbers) {
            number = std::bit_cast<float>(static_cast<std::uint32_t>(*next++));
        }
    }

    template <class Enum>
        requires std::is_enum_v<Enum>
    void take(Enum& value) {
        if (*next > static_cast<Word>(kLastValue<Enum>)) {
            refuseDamagedChunk();
        }
        value = static_cast<Enum>(*next++);
    }
};

/// Returns where the next row goes.
template <class Description>
[[gnu::flatten]] Word* writeRow(const typename Description::Row& row, Word* words) {
    WordWriter writer{words};
    forEachRecordedField<Description>(row, [&](const auto& field) { writer.put(field); });
    return writer.next;
}

template <class Description>
[[gnu::flatten]] void readRow(const Word* words, typename Description::Row& row) {
    WordReader reader{words};
    forEachRecordedField<Description>(row, [&](auto& field) { reader.take(field); });
}

template <class Description>
RowLayout layoutOf() {
    RowLayout layout;
    const typename Description::Row row{};
    forEachGroup<Description>(row, [&]<class Use>(Use, std::string_view group, const auto&... values) {
        if constexpr (Use::kRecorded) {
            const auto add = [&](const auto& field) {
                std::array<Word, sizeof field> words{};
                WordWriter writer{words.data()};
                writer.put(field);
                layout.add(takeName(group), {words.data(), writer.next});
            };
            (forEachField(values, add), ...);
        }
    });
    return layout;
}

template <class Description>
void encodeFrame(std::span<const typename Description::Row> rows, RowEncoder& encoder) {
    Word* words = encoder.beginFrame(rows.size()).data();
    for (const auto& row : rows) {
        words = writeRow<Description>(row, words);
        encoder.codeRow();
    }
    encoder.endFrame();
}

template <class Description>
std::vector<typename Description::Row> decodeFrame(RowDecoder& decoder, ColumnMap& columns) {
    const std::span<const Word> words = decoder.nextFrame();
    std::vector<typename Description::Row> rows;
    rows.reserve(words.size() / decoder.width());
    for (std::size_t at = 0; at < words.size(); at += decoder.width()) {
        readRow<Description>(columns.arranged(&words[at]), rows.emplace_back());
    }
    return rows;
}

/// Rows that belong to no frame. They are stored without their names, so a new column goes last.
template <class Description>
void appendRows(Bytes& bytes, const std::vector<typename Description::Row>& rows) {
    RowEncoder encoder{layoutOf<Description>().names.size()};
    encodeFrame<Description>(rows, encoder);
    encoder.appendTo(bytes);
}

template <class Description>
std::vector<typename Description::Row> readRows(ByteReader& reader) {
    RowDecoder decoder{reader, sizeof(typename Description::Row)};
    const RowLayout layout = layoutOf<Description>();
    std::vector<std::string_view> names = layout.names;
    names.resize(decoder.width());
    ColumnMap columns{layout, names};
    return decodeFrame<Description>(decoder, columns);
}

}  // namespace jostle
