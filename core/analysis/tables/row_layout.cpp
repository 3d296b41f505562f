#include "core/analysis/tables/row_layout.hpp"

#include <algorithm>

namespace jostle {

std::string_view takeName(std::string_view& names) {
    const std::string_view first = names.substr(0, names.find(','));
    names.remove_prefix(std::min(first.size() + 1, names.size()));
    return first;
}

void appendNames(Bytes& bytes, std::span<const std::string_view> names) {
    Bytes joined;
    for (const std::string_view name : names) {
        joined.insert(joined.end(), name.begin(), name.end());
        joined.push_back(',');
    }
    appendBlock(bytes, std::span{joined}.first(joined.size() - 1));
}

std::vector<std::string_view> readNames(ByteReader& reader) {
    const std::span<const std::uint8_t> block = reader.block();
    std::string_view joined{reinterpret_cast<const char*>(block.data()), block.size()};
    std::vector<std::string_view> names;
    while (!joined.empty() && names.size() <= kMostColumns) {
        names.push_back(takeName(joined));
    }
    return names;
}

void RowLayout::add(std::string_view name, std::span<const Word> words) {
    names.insert(names.end(), words.size(), name);
    defaults.insert(defaults.end(), words.begin(), words.end());
}

ColumnMap::ColumnMap(const RowLayout& layout, std::vector<std::string_view> stored_names)
    : is_same_{layout.names == stored_names}, row_{layout.defaults} {
    for (std::size_t place = 0; place < layout.names.size(); ++place) {
        if (const auto found = std::ranges::find(stored_names, layout.names[place]); found != stored_names.end()) {
            moves_.push_back({static_cast<std::size_t>(found - stored_names.begin()), place});
            *found = {};
        }
    }
}

const Word* ColumnMap::arranged(const Word* stored) {
    if (is_same_) {
        return stored;
    }
    for (const Move& move : moves_) {
        row_[move.to] = stored[move.from];
    }
    return row_.data();
}

}  // namespace jostle
