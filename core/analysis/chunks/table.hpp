#pragma once

#include <bit>
#include <concepts>
#include <optional>
#include <span>
#include <type_traits>
#include <vector>

#include "core/analysis/chunks/row_coder.hpp"
#include "core/contact/participant.hpp"
#include "core/geometry/vectors.hpp"

namespace jostle {

/// Specialised for each kind of row, with `static void visit(auto& row, auto& fields)`, which calls `fields` with the
/// row's members, its key first. Recording files hold them in that order: a new member goes at the end.
template <class Row>
struct Columns;

/// Specialised for each enumeration that has fewer values than its type, so that a file cannot hold any other.
template <class Enum>
inline constexpr Enum kLastValue = Enum{std::numeric_limits<std::underlying_type_t<Enum>>::max()};
template <>
inline constexpr ParticipantKind kLastValue<ParticipantKind> = ParticipantKind::Playground;

/// Turns members into words.
class WordWriter {
public:
    explicit WordWriter(Word* next) : next_{next} {}

    void operator()(const auto&... members) { (put(members), ...); }
    Word* next() const { return next_; }

private:
    void put(double number) { *next_++ = std::bit_cast<Word>(number); }
    void put(float number) { *next_++ = std::bit_cast<std::uint32_t>(number); }
    void put(std::int8_t number) { *next_++ = static_cast<std::uint8_t>(number); }
    void put(const Vec2& vector) { (*this)(vector.x(), vector.y()); }
    void put(const Vec3& vector) { (*this)(vector.x(), vector.y(), vector.z()); }
    void put(const Quat& turn) { (*this)(turn.w(), turn.x(), turn.y(), turn.z()); }
    void put(const Colour& colour) { put(colour.red | (colour.green << 8) | (colour.blue << 16)); }
    void put(const Participant& who) { (*this)(static_cast<Word>(who.item) | (Word{who.part} << 32), who.kind); }
    void put(const std::optional<double>& number) { (*this)(number.has_value(), number.value_or(0)); }

    template <class Whole>
        requires std::integral<Whole> || std::is_enum_v<Whole>
    void put(Whole value) {
        *next_++ = static_cast<Word>(value);
    }

    Word* next_;
};

/// Turns words into members. Where the words run out, the members are left as they are.
class WordReader {
public:
    explicit WordReader(std::span<const Word> words) : next_{words.data()}, end_{words.data() + words.size()} {}

    void operator()(auto&... members) { ((next_ != end_ ? take(members) : void()), ...); }

private:
    void take(double& number) { number = std::bit_cast<double>(*next_++); }
    void take(float& number) { number = std::bit_cast<float>(static_cast<std::uint32_t>(*next_++)); }
    void take(Vec2& vector) { (*this)(vector.x(), vector.y()); }
    void take(Vec3& vector) { (*this)(vector.x(), vector.y(), vector.z()); }
    void take(Quat& turn) { (*this)(turn.w(), turn.x(), turn.y(), turn.z()); }

    void take(Colour& colour) {
        const Word word = *next_++;
        colour = {static_cast<std::uint8_t>(word), static_cast<std::uint8_t>(word >> 8),
                  static_cast<std::uint8_t>(word >> 16)};
    }

    void take(Participant& who) {
        who.item = ItemId{static_cast<std::uint32_t>(*next_)};
        who.part = static_cast<std::uint32_t>(*next_++ >> 32);
        (*this)(who.kind);
    }

    void take(std::optional<double>& number) {
        const bool present = *next_++ != 0;
        double value = 0;
        (*this)(value);
        number = present ? std::optional{value} : std::nullopt;
    }

    template <std::integral Whole>
    void take(Whole& value) {
        value = static_cast<Whole>(*next_++);
    }

    template <class Enum>
        requires std::is_enum_v<Enum>
    void take(Enum& value) {
        if (*next_ > static_cast<Word>(kLastValue<Enum>)) {
            refuseDamagedChunk();
        }
        value = static_cast<Enum>(*next_++);
    }

    const Word* next_;
    const Word* end_;
};

template <class Row>
class TableEncoder {
public:
    void addFrame(std::span<const Row> rows) {
        WordWriter writer{encoder_.beginFrame(rows.size()).data()};
        for (const Row& row : rows) {
            Columns<Row>::visit(row, writer);
        }
        encoder_.endFrame();
    }

    RowEncoder& rows() { return encoder_; }

    static std::size_t width() {
        std::array<Word, sizeof(Row)> room{};
        WordWriter writer{room.data()};
        const Row any{};
        Columns<Row>::visit(any, writer);
        return writer.next() - room.data();
    }

private:
    RowEncoder encoder_{width()};
};

template <class Row>
std::vector<Row> nextRows(RowDecoder& decoder) {
    const std::span<const Word> words = decoder.nextFrame();
    std::vector<Row> rows;
    rows.reserve(words.size() / decoder.width());
    for (std::size_t at = 0; at < words.size(); at += decoder.width()) {
        WordReader reader{words.subspan(at, decoder.width())};
        Columns<Row>::visit(rows.emplace_back(), reader);
    }
    return rows;
}

/// A table of one frame.
template <class Row>
void appendTable(Bytes& bytes, const std::vector<Row>& rows) {
    TableEncoder<Row> encoder;
    encoder.addFrame(rows);
    encoder.rows().appendTo(bytes);
}

template <class Row>
std::vector<Row> readTable(ByteReader& reader) {
    RowDecoder decoder{reader, sizeof(Row)};
    return nextRows<Row>(decoder);
}

}  // namespace jostle
