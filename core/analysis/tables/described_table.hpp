#pragma once

#include <limits>

#include "core/analysis/series/probe.hpp"
#include "core/analysis/tables/completeness.hpp"
#include "core/analysis/tables/table.hpp"
#include "core/simulation/world.hpp"

namespace jostle {

template <class Field>
Cell cellOf(const Field& field, const Names& names) {
    if constexpr (std::is_same_v<Field, Participant>) {
        return names.of(field);
    } else if constexpr (std::is_same_v<Field, ItemId>) {
        return names.ofItem(field);
    } else if constexpr (std::is_same_v<Field, std::optional<double>>) {
        return field ? Cell{*field} : Cell{};
    } else if constexpr (!kWordsOf<Field>.empty()) {
        return std::string{kWordsOf<Field>.at(static_cast<std::size_t>(field))};
    } else if constexpr (std::is_integral_v<Field> || std::is_enum_v<Field>) {
        return static_cast<std::int64_t>(field);
    } else {
        return field;
    }
}

/// As forEachField(), for a value that may be a function.
template <class Value>
void forEachResult(const Value& value, const Names& names, const auto& take) {
    if constexpr (std::is_class_v<Value> && requires { &Value::operator(); }) {
        if constexpr (std::is_invocable_v<Value, const Names&>) {
            forEachResult(value(names), names, take);
        } else {
            forEachResult(value(), names, take);
        }
    } else {
        forEachField(value, take);
    }
}

/// The Table of a description; tables.cpp says what one holds.
template <class Description>
class DescribedTable final : public Table {
public:
    explicit DescribedTable(std::size_t place) {
        index = place;
        name = Description::kName;
        kind = kIsTotals ? Kind::Totals : kIsCumulative ? Kind::Cumulative : Kind::List;
        row_type = &typeid(Row);
        if constexpr (requires { typename Description::AlsoReads; }) {
            also_reads = &typeid(typename Description::AlsoReads);
        }
        if constexpr (kHasSubject) {
            subject = Description::subjectOf(Row{}).kind;
        }
        const Row row{};
        std::size_t group = 0;
        forEachGroup<Description>(row, [&]<class Use>(Use, std::string_view names, const auto&...) {
            addColumns(group++, names, Use::kExported);
        });
    }

    void visitRows(const Frame& frame, const Names& names, const RowVisitor& visit) const override {
        std::vector<Cell> cells;
        const auto add = [&](const auto& field) { cells.push_back(cellOf(field, names)); };
        for (const Row& row : rowsOf(frame)) {
            cells.clear();
            if (!kIsCumulative) {
                add(frame.step);
                add(frame.time);
            }
            forEachGroup<Description>(row, [&]<class Use>(Use, std::string_view, const auto&... values) {
                if constexpr (Use::kExported) {
                    (forEachResult(values, names, add), ...);
                }
            });
            visit(cells);
        }
    }

    std::optional<double> valueOf(ColumnIndex column, const SeriesSubject& about, const Frame& frame) const override {
        if constexpr (kIsTotals) {
            return numberIn(frame, column);
        } else if constexpr (kHasSubject) {
            for (const Row& row : rowsOf(frame)) {
                if (about.covers(Description::subjectOf(row))) {
                    return numberIn(row, column);
                }
            }
        }
        return std::nullopt;
    }

    void takeChanges(const World& world, Frame& changes) const override {
        if constexpr (kIsCumulative) {
            changes.*Description::kRows = (world.*Description::kChanges)();
        }
    }

    void mergeChanges(const Frame& changes, Frame& latest, RowPlaces& places) const override {
        if constexpr (kIsCumulative) {
            std::vector<Row>& rows = latest.*Description::kRows;
            for (const Row& row : rowsOf(changes)) {
                std::array<Word, sizeof(Row)> words{};
                writeRow<Description>(row, words.data());
                const std::size_t place = places.try_emplace(words.front(), rows.size()).first->second;
                (place < rows.size() ? rows[place] : rows.emplace_back()) = row;
            }
        }
    }

    void encode(std::span<const SharedFrame> frames, Bytes& bytes) const override {
        // Kept from chunk to chunk: fresh memory costs more in page faults than all the coding.
        thread_local RowEncoder encoder{layout_.names.size()};
        encoder.clear();
        if constexpr (kIsTotals) {
            Word* words = encoder.beginFrame(frames.size()).data();
            for (const SharedFrame& frame : frames) {
                words = writeRow<Description>(*frame, words);
            }
            encoder.endFrame();
        } else {
            for (const SharedFrame& frame : frames) {
                encodeFrame<Description>(rowsOf(*frame), encoder);
            }
        }
        if (encoder.hasRows()) {
            appendNames(bytes, layout_.names);
            encoder.appendTo(bytes);
        }
    }

    void decode(std::span<const std::uint8_t> bytes, std::span<Frame> frames) const override {
        ByteReader reader{bytes};
        const std::vector<std::string_view> names = readNames(reader);
        RowDecoder decoder{reader, sizeof(Row)};
        if (names.size() != decoder.width()) {
            refuseDamagedChunk();
        }
        ColumnMap map{layout_, names};
        if constexpr (kIsTotals) {
            const std::span<const Word> words = decoder.nextFrame();
            if (words.size() != frames.size() * names.size()) {
                refuseDamagedChunk();
            }
            for (std::size_t step = 0; step < frames.size(); ++step) {
                readRow<Description>(map.arranged(&words[step * names.size()]), frames[step]);
            }
        } else {
            for (Frame& frame : frames) {
                frame.*Description::kRows = decodeFrame<Description>(decoder, map);
            }
        }
    }

    std::size_t bytesIn(const Frame& frame) const override {
        if constexpr (kIsTotals) {
            return 0;
        } else {
            return (frame.*Description::kRows).capacity() * sizeof(Row);
        }
    }

private:
    using Row = Description::Row;

    static constexpr bool kIsTotals = std::is_same_v<Row, Frame>;
    static constexpr bool kIsCumulative = requires { Description::kChanges; };
    static constexpr bool kHasSubject = requires { Description::subjectOf(Row{}); };

    static_assert(kIsTotals || recordedMemberCount<Description>() == memberCount<Row>(),
                  "A table must record each member of its rows once.");

    static std::span<const Row> rowsOf(const Frame& frame) {
        if constexpr (kIsTotals) {
            return {&frame, 1};
        } else {
            return frame.*Description::kRows;
        }
    }

    double numberIn(const Row& row, ColumnIndex column) const {
        double number = std::numeric_limits<double>::quiet_NaN();
        const auto pick = [&]<class Field>(const Field& field) {
            if (column.field-- == 0) {
                if constexpr (std::is_arithmetic_v<Field> || std::is_same_v<Field, std::optional<double>>) {
                    number = static_cast<double>(std::optional<double>{field}.value_or(number));
                }
            }
        };
        forEachGroup<Description>(row, [&](auto /*use*/, std::string_view, const auto&... values) {
            if (column.group-- == 0) {
                (forEachResult(values, no_names_, pick), ...);
            }
        });
        return number;
    }

    RowLayout layout_{layoutOf<Description>()};
    Names no_names_;
};

template <class... Descriptions>
std::vector<const Table*> describedTables() {
    static_assert(sizeof...(Descriptions) <= TableSet{}.size());
    constexpr std::size_t kInTables =
        ((std::is_same_v<typename Descriptions::Row, Frame> ? recordedMemberCount<Descriptions>() : 1) + ...);
    static_assert(kInTables + 1 == memberCount<Frame>(), "Each member of Frame but its scene must be in one table.");
    std::vector<const Table*> tables;
    const auto add = [&]<class Description>() {
        static const DescribedTable<Description> table{tables.size()};
        tables.push_back(&table);
    };
    (add.template operator()<Descriptions>(), ...);
    return tables;
}

}  // namespace jostle
