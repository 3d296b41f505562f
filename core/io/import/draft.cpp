#include "core/io/import/draft.hpp"

#include <algorithm>

#include "core/io/scene/scene_file.hpp"
#include "core/scene/properties/descriptions.hpp"
#include "core/scene/properties/spelling.hpp"
#include "core/scene/validation.hpp"

namespace jostle::importing {
namespace {

constexpr std::size_t kMostKinds = 100;

void clampNumbers(const Slot& slot, std::string_view owner, Tally& changed) {
    const Range& range = slot.property().range;
    if ((slot.kind() == ValueKind::Number || slot.kind() == ValueKind::Integer) && faultOf(slot, slot.leaf())) {
        if (slot.kind() == ValueKind::Number) {
            slot.set(std::clamp(std::get<double>(slot.leaf()), range.least, range.most));
        } else {
            const auto number = static_cast<double>(std::get<std::int64_t>(slot.leaf()));
            slot.set(static_cast<std::int64_t>(std::clamp(number, range.least, range.most)));
        }
        changed.add({"Values of \"%1\" that were brought into the range from %2 to %3"_tr, slot.property().key,
                     range.least, range.most},
                    owner);
    }
    const std::string_view name = slot.name();
    for (std::size_t index = 0; index < slot.size(); ++index) {
        clampNumbers(slot[index], name.empty() ? owner : name, changed);
    }
}

}  // namespace

void Tally::add(const Message& kind, std::string_view example) {
    const bool is_full = entries_.size() >= kMostKinds && !places_.contains(kind.english());
    const Message& listed = is_full ? Message{"Other things"_tr} : kind;
    const auto [place, is_new] = places_.try_emplace(listed.english(), entries_.size());
    if (is_new) {
        entries_.push_back({listed, excerpt(example)});
    }
    ++entries_[place->second].count;
}

std::vector<Message> Tally::lines() const {
    std::vector<Message> lines;
    lines.reserve(entries_.size());
    for (const auto& [kind, example, count] : entries_) {
        lines.push_back(example.empty() ? Message{{"%1: %2"}, kind, count}
                                        : Message{"%1: %2 (first: %3)"_tr, kind, count, example});
    }
    return lines;
}

std::string Draft::nameFor(std::string_view id, std::string_view kind) {
    const std::string own{id};
    return names.claim(names.isTaken(own) ? std::string{kind} + " " + own : own);
}

ImportedScene finished(Draft draft, const std::filesystem::path& file) {
    draft.scene.title = stemOf(file);
    clampNumbers(slotOf(draft.scene), {}, draft.changed);
    ImportedScene result{std::move(draft.scene), draft.left_out.lines(), std::move(draft.warnings)};
    std::ranges::copy(draft.changed.lines(), std::back_inserter(result.warnings));
    const auto describe = [&file](const Problem& problem) {
        return Message{{"%1: %2"}, file.string(), messageOf(problem)};
    };
    try {
        std::ranges::copy(warningsOfRunnable(result.scene, describe), std::back_inserter(result.warnings));
    } catch (const UnrunnableScene& error) {
        throw InputError{error.message()};  // There is no scene file that could be opened anyway.
    }
    return result;
}

std::string stemOf(const std::filesystem::path& file) {
    std::filesystem::path name = file.filename();
    for (const std::string_view ending : {".gz", ".xml"}) {
        name = sameKey(name.extension().string(), ending) ? name.stem() : name;
    }
    return name.stem().string();
}

double tidied(double number) {
    return std::round(number * 1000) / 1000 + 0.0;
}

Vec2 tidied(const Vec2& point) {
    return {tidied(point.x()), tidied(point.y())};
}

std::vector<std::string_view> wordsOf(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> words;
    for (std::size_t start = text.find_first_not_of(separators); start != std::string_view::npos;) {
        const std::size_t end = text.find_first_of(separators, start);
        words.push_back(text.substr(start, end - start));
        start = text.find_first_not_of(separators, end);
    }
    return words;
}

}  // namespace jostle::importing
