#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "core/analysis/chunks/row_coder.hpp"

namespace jostle {

/// Takes the first from some names that are joined by commas.
std::string_view takeName(std::string_view& names);

/// One block of names joined by commas.
void appendNames(Bytes& bytes, std::span<const std::string_view> names);
std::vector<std::string_view> readNames(ByteReader& reader);

/// The words of a recorded row. A column of several words has its name once for each.
struct RowLayout {
    std::vector<std::string_view> names;
    std::vector<Word> defaults;

    void add(std::string_view name, std::span<const Word> words);
};

/// Puts the words of stored rows into the order of a layout.
class ColumnMap {
public:
    ColumnMap(const RowLayout& layout, std::vector<std::string_view> stored_names);

    /// It lasts until the next call.
    const Word* arranged(const Word* stored);

private:
    struct Move {
        std::size_t from;
        std::size_t to;
    };

    bool is_same_;
    std::vector<Move> moves_;
    std::vector<Word> row_;
};

}  // namespace jostle
