#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/analysis/chunks/bytes.hpp"

// A table is a sequence of frames, each some rows of 64-bit words. A row's first word is its key.
//
// A row is told as its difference from the row with the same key in the frame before. Rows that did not change at all,
// such as sleepers, are told as one interval. The differences go into one stream a column: the count of significant
// bytes in (word XOR old word), then those bytes. docs/recordings.md gives the layout.

namespace jostle {

using Word = std::uint64_t;

constexpr std::size_t kMostColumns = 256;

class RowEncoder {
public:
    explicit RowEncoder(std::size_t width);

    /// Starts a new table, in the memory of the last.
    void clear();
    /// Space for the next frame's rows, to be filled before endFrame().
    std::span<Word> beginFrame(std::size_t rows);
    /// Codes the next row as soon as it is filled, while it is in the cache.
    void codeRow();
    void endFrame();

    bool hasRows() const { return has_rows_; }
    /// Appends the whole table.
    void appendTo(Bytes& bytes) const;

private:
    struct Column {
        Bytes buffer;
        std::size_t size{0};
    };

    void endInterval();
    void writeDifferences();

    std::size_t width_;
    std::vector<Word> zeros_;
    std::vector<Word> rows_;
    std::vector<Word> old_rows_;
    std::span<const Word> rest_;      ///< The rows that are not coded yet.
    std::span<const Word> old_rest_;  ///< The old rows that they may have come from.
    std::vector<Word> differences_;   ///< Column by column, of the changed rows that are not written yet.
    std::size_t changed_{0};
    std::size_t unchanged_{0};
    Bytes plan_;
    std::vector<Column> columns_;
    bool has_rows_{false};
};

/// Throws an InputError for bytes that no encoder wrote.
class RowDecoder {
public:
    /// Takes one table from the reader, whose bytes must outlive the decoder.
    /// `row_bytes` is what the caller makes of a row, and counts against kMostUnpackedBytes.
    RowDecoder(ByteReader& reader, std::size_t row_bytes);

    std::size_t width() const { return columns_.size(); }
    /// The next frame's rows. They last until the next call.
    std::span<const Word> nextFrame();

private:
    void readRow(Word* row, const Word* base);

    ByteReader plan_;
    std::vector<std::span<const std::uint8_t>> columns_;
    std::vector<Word> zeros_;
    std::vector<Word> rows_;
    std::vector<Word> old_rows_;
    std::size_t rows_left_;
};

}  // namespace jostle
