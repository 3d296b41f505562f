#include "core/io/import/osm/conditions.hpp"

#include <algorithm>
#include <array>

#include "core/io/import/draft.hpp"
#include "core/scene/properties/spelling.hpp"

namespace jostle::importing {
namespace {

constexpr int kMinutesADay = 24 * 60;

std::optional<int> weekdayIn(std::string_view word) {
    constexpr std::array<std::string_view, 7> kDays{"Monday", "Tuesday",  "Wednesday", "Thursday",
                                                    "Friday", "Saturday", "Sunday"};
    const auto* const day = std::ranges::find_if(kDays, [word](std::string_view name) {
        return word.size() >= 2 && sameKey(word, name.substr(0, word.size()));
    });
    return day == kDays.end() ? std::nullopt : std::optional{static_cast<int>(day - kDays.begin())};
}

std::optional<int> minuteOfDayIn(std::string_view word) {
    const std::vector<std::string_view> parts = wordsOf(word, ":");
    if (parts.size() != 2) {
        return std::nullopt;
    }
    const double hours = parseNumber(parts[0]).value_or(-1);
    const double minutes = parseNumber(parts[1]).value_or(-1);
    const bool is_time = hours >= 0 && minutes >= 0 && minutes < 60 && 60 * hours + minutes <= kMinutesADay;
    return is_time ? std::optional{static_cast<int>(60 * hours + minutes)} : std::nullopt;
}

/// "Mo-Fr", "Sa" or "22:00-06:00".
struct Interval {
    int first;
    int last;
};

std::optional<Interval> intervalIn(std::string_view word, std::optional<int> (*read)(std::string_view)) {
    const std::optional<int> first = read(word.substr(0, word.find('-')));
    const std::optional<int> last = read(word.substr(word.find('-') + 1));
    return first && last ? std::optional{Interval{*first, *last}} : std::nullopt;
}

/// Days, and the hours on each of them.
struct TimeRule {
    std::optional<std::vector<Interval>> days;  ///< Absent: every day.
    std::vector<Interval> hours;
    bool off{false};

    bool hasDay(int day) const {
        return !days || std::ranges::any_of(*days, [day](Interval span) {
            return (day - span.first + 7) % 7 <= (span.last - span.first + 7) % 7;
        });
    }

    bool covers(int minute_of_week) const {
        const int day = minute_of_week / kMinutesADay;
        const int minute = minute_of_week % kMinutesADay;
        return hours.empty() ? hasDay(day) : std::ranges::any_of(hours, [&](Interval span) {
            const bool overnight = span.last < span.first;
            return minute >= span.first ? hasDay(day) && (overnight || minute < span.last)
                                        : overnight && minute < span.last && hasDay(day + 6);
        });
    }
};

bool readTimeRules(std::string_view text, std::vector<TimeRule>& rules) {
    rules.emplace_back();
    for (const std::string_view word : wordsOf(text, " ,()")) {
        const std::optional<Interval> days = intervalIn(word, weekdayIn);
        // The week that is simulated has no public or school holiday.
        if (days || word == "PH" || word == "SH") {
            TimeRule& rule = rules.back().hours.empty() ? rules.back() : rules.emplace_back();
            rule.days = rule.days.value_or(std::vector<Interval>{});
            if (days) {
                rule.days->push_back(*days);
            }
        } else if (const std::optional<Interval> hours = intervalIn(word, minuteOfDayIn)) {
            rules.back().hours.push_back(*hours);
        } else if (word == "off") {
            rules.back().off = true;
        } else if (word != "24/7") {
            return false;
        }
    }
    return true;
}

}  // namespace

std::optional<bool> coversMinute(std::string_view times, int minute_of_week) {
    std::vector<TimeRule> rules;
    for (const std::string_view part : wordsOf(times, ";()")) {
        if (!trimmed(part).empty() && !readTimeRules(part, rules)) {
            return std::nullopt;
        }
    }
    bool covered = false;
    for (const TimeRule& rule : rules) {
        covered = rule.covers(minute_of_week) ? !rule.off : covered;
    }
    return covered;
}

ConditionalValue valueAtMinute(std::string_view tag, int minute_of_week) {
    ConditionalValue found;
    while (!trimmed(tag).empty()) {
        const std::size_t at = tag.find('@');
        if (at == std::string_view::npos) {
            return {found.value, false};
        }
        const std::string_view value = trimmed(tag.substr(0, at));
        tag = trimmed(tag.substr(at + 1));
        const std::size_t end = std::min(tag.find(';', tag.starts_with('(') ? tag.find(')') : 0), tag.size());
        const std::optional<bool> holds = coversMinute(tag.substr(0, end), minute_of_week);
        found = {holds.value_or(false) ? value : found.value, found.understood && holds.has_value()};
        tag.remove_prefix(std::min(end + 1, tag.size()));
    }
    return found;
}

}  // namespace jostle::importing

std::optional<int> jostle::minuteOfWeekIn(std::string_view text) {
    using namespace importing;
    const std::vector<std::string_view> words = wordsOf(text);
    const std::optional<int> day = words.size() == 2 ? weekdayIn(words[0]) : std::nullopt;
    const std::optional<int> minute = day ? minuteOfDayIn(words[1]) : std::nullopt;
    return minute ? std::optional{(*day * kMinutesADay + *minute) % (7 * kMinutesADay)} : std::nullopt;
}
