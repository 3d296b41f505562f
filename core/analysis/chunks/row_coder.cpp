#include "core/analysis/chunks/row_coder.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <optional>
#include <utility>

namespace jostle {
namespace {

static_assert(std::endian::native == std::endian::little, "Words are copied to and from the streams as they are.");

/// How many rows may vanish at one place before the rest of a frame is told as new.
constexpr std::size_t kSearchDistance = 64;
/// Rows whose columns are written together, few enough to stay in the first-level cache. With a power of two, the
/// columns would compete for the same lines of it.
constexpr std::size_t kRowsAtOnce = 72;

// A frame's plan is its row count and then these instructions.
constexpr std::uint64_t kNewRow = 0;
constexpr std::uint64_t unchangedRows(std::size_t count) {
    return (count * 2) - 1;
}
constexpr std::uint64_t changedRowAfter(std::size_t dropped) {
    return (dropped + 1) * 2;
}

constexpr auto kLowBytes = [] {
    std::array<Word, sizeof(Word) + 1> masks{};
    for (std::size_t count = 1; count < masks.size(); ++count) {
        masks[count] = (masks[count - 1] << 8) | 0xff;
    }
    return masks;
}();

std::optional<std::size_t> rowsBefore(Word key, std::span<const Word> rows, std::size_t width) {
    const std::size_t searched = std::min(rows.size(), kSearchDistance * width);
    for (std::size_t at = 0, row = 0; at < searched; at += width, ++row) {
        if (rows[at] == key) {
            return row;
        }
    }
    return std::nullopt;
}

/// Puts each word's XOR into its column of the differences. False if all are zero.
bool subtract(const Word* row, const Word* base, std::size_t width, Word* differences) {
    Word any = 0;
    for (std::size_t index = 0; index < width; ++index) {
        any |= differences[index * kRowsAtOnce] = row[index] ^ base[index];
    }
    return any != 0;
}

}  // namespace

RowEncoder::RowEncoder(std::size_t width)
    : width_{width}, zeros_(width), differences_(width * kRowsAtOnce), columns_(width) {}

void RowEncoder::clear() {
    rows_.clear();
    plan_.clear();
    for (Column& column : columns_) {
        column.size = 0;
    }
    has_rows_ = false;
}

std::span<Word> RowEncoder::beginFrame(std::size_t rows) {
    std::swap(rows_, old_rows_);
    rows_.resize(rows * width_);
    has_rows_ = has_rows_ || rows > 0;
    appendNumber(plan_, rows);
    rest_ = rows_;
    old_rest_ = old_rows_;
    unchanged_ = 0;
    changed_ = 0;
    return rows_;
}

void RowEncoder::codeRow() {
    const Word* row = rest_.data();
    const Word* base = row == rows_.data() ? zeros_.data() : row - width_;
    rest_ = rest_.subspan(width_);
    const std::optional<std::size_t> dropped = rowsBefore(*row, old_rest_, width_);
    if (dropped) {
        base = &old_rest_[*dropped * width_];
        old_rest_ = old_rest_.subspan((*dropped + 1) * width_);
    }
    if (!subtract(row, base, width_, &differences_[changed_]) && dropped == 0) {
        ++unchanged_;
        return;
    }
    endInterval();
    appendNumber(plan_, dropped ? changedRowAfter(*dropped) : kNewRow);
    if (++changed_ == kRowsAtOnce) {
        writeDifferences();
    }
}

void RowEncoder::endFrame() {
    while (!rest_.empty()) {
        codeRow();
    }
    endInterval();
    if (changed_ > 0) {
        writeDifferences();
    }
}

void RowEncoder::endInterval() {
    if (unchanged_ > 0) {
        appendNumber(plan_, unchangedRows(std::exchange(unchanged_, 0)));
    }
}

void RowEncoder::writeDifferences() {
    static constexpr std::array<Word, kRowsAtOnce> kNone{};
    const std::size_t rows = std::exchange(changed_, 0);
    for (std::size_t index = 0; index < width_; ++index) {
        Column& column = columns_[index];
        if (const std::size_t most = column.size + (rows * (1 + sizeof(Word))); most > column.buffer.size()) {
            column.buffer.resize(most + (most / 2));
        }
        std::uint8_t* out = column.buffer.data() + column.size;
        const std::span<const Word> differences{&differences_[index * kRowsAtOnce], rows};
        // Many columns hardly ever change, and finding that out is much quicker than coding it.
        if (std::memcmp(differences.data(), kNone.data(), differences.size_bytes()) == 0) {
            std::memset(out, 0, rows);
            column.size += rows;
            continue;
        }
        for (const Word difference : differences) {
            // Without a branch on zero, which would be taken at random.
            const Word top_bit = 63U ^ std::countl_zero(difference | 1);
            const Word count = (top_bit / 8) + static_cast<Word>(difference != 0);
            *out = static_cast<std::uint8_t>(count);
            std::memcpy(out + 1, &difference, sizeof difference);
            out += 1 + count;
        }
        column.size = out - column.buffer.data();
    }
}

void RowEncoder::appendTo(Bytes& bytes) const {
    appendNumber(bytes, width_);
    appendBlock(bytes, plan_);
    for (const Column& column : columns_) {
        appendBlock(bytes, {column.buffer.data(), column.size});
    }
}

RowDecoder::RowDecoder(ByteReader& reader, std::size_t row_bytes) {
    const std::uint64_t width = reader.number();
    if (width == 0 || width > kMostColumns) {
        refuseDamagedChunk();
    }
    plan_ = ByteReader{reader.block()};
    for (std::uint64_t index = 0; index < width; ++index) {
        columns_.push_back(reader.block());
    }
    zeros_.resize(width);
    rows_left_ = kMostUnpackedBytes / std::max(row_bytes, width * sizeof(Word));
}

std::span<const Word> RowDecoder::nextFrame() {
    std::swap(rows_, old_rows_);
    std::span<const Word> old{old_rows_};
    const std::uint64_t count = plan_.number();
    // A row is either an old one, or takes a byte of each column.
    if (count > rows_left_ || count > (old.size() / width()) + columns_.back().size()) {
        refuseDamagedChunk();
    }
    rows_left_ -= count;
    rows_.resize(count * width());
    for (std::span<Word> rest{rows_}; !rest.empty();) {
        const std::uint64_t instruction = plan_.number();
        const bool unchanged = instruction % 2 == 1;
        const std::uint64_t used = (instruction / 2) + (unchanged ? 1 : 0);
        if (used > rows_.max_size() / kMostColumns || used * width() > old.size() ||
            (unchanged && used * width() > rest.size())) {
            refuseDamagedChunk();
        }
        if (unchanged) {
            std::ranges::copy(old.first(used * width()), rest.begin());
        } else if (instruction == kNewRow) {
            readRow(rest.data(), rest.size() == rows_.size() ? zeros_.data() : rest.data() - width());
        } else {
            readRow(rest.data(), &old[(used - 1) * width()]);
        }
        old = old.subspan(used * width());
        rest = rest.subspan((unchanged ? used : 1) * width());
    }
    return rows_;
}

void RowDecoder::readRow(Word* row, const Word* base) {
    for (std::span<const std::uint8_t>& column : columns_) {
        if (column.empty() || column.front() > sizeof(Word) || column.front() >= column.size()) {
            refuseDamagedChunk();
        }
        const std::size_t count = column.front();
        Word difference = 0;
        if (column.size() > sizeof(Word)) {
            std::memcpy(&difference, column.data() + 1, sizeof(Word));
        } else {
            std::memcpy(&difference, column.data() + 1, count);
        }
        column = column.subspan(1 + count);
        *row++ = *base++ ^ (difference & kLowBytes[count]);
    }
}

}  // namespace jostle
