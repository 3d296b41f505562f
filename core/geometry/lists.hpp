#pragma once

#include <algorithm>
#include <functional>
#include <ranges>
#include <vector>

// What C++20's ranges lack.

namespace jostle {

/// What the function gives for each element, in order: in a vector, unless another kind of list is named.
template <class List = void, class Range, class Function>
auto mapped(Range&& range, Function function) {
    using Result = std::remove_cvref_t<std::invoke_result_t<Function&, std::ranges::range_reference_t<Range>>>;
    std::conditional_t<std::is_void_v<List>, std::vector<Result>, List> results;
    if constexpr (std::ranges::sized_range<Range>) {
        results.reserve(std::ranges::size(range));
    }
    std::ranges::transform(range, std::back_inserter(results), function);
    return results;
}

/// The sum of what the function gives, added up from the first element to the last.
template <class Range, class Function>
auto sumOf(Range&& range, Function function) {
    std::remove_cvref_t<std::invoke_result_t<Function&, std::ranges::range_reference_t<Range>>> sum{};
    for (const auto& element : range) {
        sum += std::invoke(function, element);
    }
    return sum;
}

/// The largest that the function gives, or `least` if that is more.
template <class Range, class Function>
double largestOf(const Range& range, double least, Function function) {
    for (const auto& element : range) {
        least = std::max(least, std::invoke(function, element));
    }
    return least;
}

/// Copies of the elements that pass.
template <class Range, class Test>
auto filtered(Range&& range, Test test) {
    std::vector<std::ranges::range_value_t<Range>> kept;
    std::ranges::copy_if(range, std::back_inserter(kept), test);
    return kept;
}

/// The first element whose member has that value, or null.
template <class Range, class Wanted, class Member>
auto* findBy(Range& range, const Wanted& value, Member member) {
    const auto found = std::ranges::find(range, value, member);
    return found == range.end() ? nullptr : &*found;
}

}  // namespace jostle
