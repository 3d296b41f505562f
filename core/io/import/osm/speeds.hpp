#pragma once

#include <optional>
#include <string_view>

namespace jostle::importing {

constexpr double kKilometrePerHour = 1 / 3.6;

/// "50", "30 mph", "50;70", "walk", "DE:rural" or "DE:zone:20", in m/s.
std::optional<double> speedIn(std::string_view tag);

}  // namespace jostle::importing
