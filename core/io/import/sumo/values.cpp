#include "core/io/import/sumo/values.hpp"

#include <array>

#include "core/io/import/draft.hpp"
#include "core/scene/properties/spelling.hpp"

namespace jostle::importing {

std::optional<double> timeOf(const TrackedFile& file, Element element, const char* attribute) {
    const std::string_view text = attributeOf(element, attribute);
    const std::vector<std::string_view> parts = wordsOf(text, ":");
    if (parts.size() != 3 && parts.size() != 4) {
        return file.optionalNumber(element, attribute);
    }
    constexpr std::array kSecondsIn{1.0, 60.0, 3600.0, 86400.0};
    double seconds = 0;
    for (std::size_t place = 0; place < parts.size(); ++place) {
        seconds += kSecondsIn.at(place) * std::abs(file.numberIn(parts[parts.size() - 1 - place], element, attribute));
    }
    return text.starts_with('-') ? -seconds : seconds;
}

std::vector<Vec3> shapeOf(const TrackedFile& file, Element element) {
    std::vector<Vec3> points;
    for (const std::string_view point : wordsOf(file.text(element, "shape"))) {
        const std::vector<std::string_view> parts = wordsOf(point, ",");
        if (parts.size() != 2 && parts.size() != 3) {
            file.fail(element, {"has \"%1\" in its shape, where x,y or x,y,z belongs"_tr, excerpt(point)});
        }
        const auto coordinate = [&](std::size_t axis) {
            return axis < parts.size() ? file.numberIn(parts[axis], element, "shape") : 0;
        };
        points.emplace_back(coordinate(0), coordinate(1), coordinate(2));
    }
    if (points.empty()) {
        file.fail(element, "has no points in its shape"_tr);
    }
    return points;
}

std::optional<Colour> colourOf(Element element) {
    constexpr std::array<std::pair<std::string_view, Colour>, 11> kNamed{{
        {"red", {255, 0, 0}},
        {"green", {0, 255, 0}},
        {"blue", {0, 0, 255}},
        {"yellow", {255, 255, 0}},
        {"cyan", {0, 255, 255}},
        {"magenta", {255, 0, 255}},
        {"orange", {255, 128, 0}},
        {"white", {255, 255, 255}},
        {"black", {0, 0, 0}},
        {"grey", {128, 128, 128}},
        {"gray", {128, 128, 128}},
    }};
    const std::string_view text = trimmed(attributeOf(element, "color"));
    for (const auto& [name, colour] : kNamed) {
        if (sameKey(name, text)) {
            return colour;
        }
    }
    if (text.starts_with('#')) {
        return parseColour(text.substr(0, 7));
    }
    const std::vector<std::string_view> parts = wordsOf(text, ",");
    if (parts.size() < 3) {
        return std::nullopt;
    }
    const auto part = [&parts](std::size_t index) {
        return std::clamp(parseNumber(parts[index]).value_or(0), 0.0, 255.0);
    };
    const double scale = std::max({part(0), part(1), part(2)}) <= 1 ? 255 : 1;
    const auto channel = [&](std::size_t index) { return static_cast<std::uint8_t>(std::lround(part(index) * scale)); };
    return Colour{channel(0), channel(1), channel(2)};
}

std::vector<double> argumentsOf(const TrackedFile& file, Element element, const char* attribute) {
    const std::string_view text = attributeOf(element, attribute);
    return mapped(wordsOf(text.substr(std::min(text.find('('), text.size())), "(), "),
                  [&](const std::string_view part) { return file.numberIn(part, element, attribute); });
}

}  // namespace jostle::importing
