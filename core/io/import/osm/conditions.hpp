#pragma once

#include <optional>
#include <string_view>

namespace jostle::importing {

/// Whether times such as "Mo-Fr 07:00-09:00,16:00-18:00; Sa" cover that minute. Absent for any other condition.
std::optional<bool> coversMinute(std::string_view times, int minute_of_week);

/// What a tag such as "no @ (Mo-Fr 07:00-09:00); 30 @ wet" says at one minute.
struct ConditionalValue {
    std::string_view value;  ///< Empty if no condition holds.
    bool understood{true};   ///< Else some condition is not one of time, and was taken not to hold.
};

ConditionalValue valueAtMinute(std::string_view tag, int minute_of_week);

}  // namespace jostle::importing
