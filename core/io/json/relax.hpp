#pragma once

#include <cstddef>
#include <string_view>

namespace jostle {

class SourceText;

inline constexpr std::size_t kDeepestNesting = 64;
/// Keys count too. A body with every key stated has about 55.
inline constexpr std::size_t kMostJsonValues = 50'000'000;

/// Turns JSON as people type it into strict JSON, and moves no byte: comments, trailing commas, no-break spaces and
/// Markdown fences become spaces, and TRUE or Null becomes lower case. Throws an InputError past the limits above.
/// Returns a bound on the number of values.
std::size_t relaxJson(SourceText& source);

/// Just past the string that opens at that offset, or the text's end if it is never closed.
std::size_t endOfJsonString(std::string_view text, std::size_t opening_quote);

}  // namespace jostle
