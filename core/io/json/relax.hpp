#pragma once

#include <cstddef>

namespace jostle {

class SourceText;

/// Keys count too. A body with every key stated has about 55.
inline constexpr std::size_t kMostJsonValues = 50'000'000;

/// Mends what people type and the parser does not take, and moves no byte: comments, Markdown fences and invisible
/// characters become spaces, and TRUE or Null becomes lower case. Throws an InputError past the limit above. Returns
/// a bound on the number of values.
std::size_t relaxJson(SourceText& source);

}  // namespace jostle
