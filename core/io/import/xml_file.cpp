#include "core/io/import/xml_file.hpp"

#include <algorithm>

#include "core/io/files/read_file.hpp"
#include "core/scene/properties/spelling.hpp"

namespace jostle::importing {
namespace {

constexpr std::ptrdiff_t kMostTagsAndAttributes = 30'000'000;

bool hasInvalidText(Element element) {
    return std::ranges::any_of(element.attributes(), [](pugi::xml_attribute attribute) {
        const std::string_view value = attribute.value();
        return validUtf8Length(value) < value.size();
    });
}

}  // namespace

XmlFile::XmlFile(const std::filesystem::path& file) : source_{readFile(file), file.string()} {
    std::string& text = source_.text();
    if (std::ranges::count_if(text, [](char letter) { return letter == '<' || letter == '='; }) >
        kMostTagsAndAttributes) {
        source_.fail(0, {"The file holds more than the limit of %1 tags and attributes."_tr, kMostTagsAndAttributes});
    }
    const pugi::xml_parse_result result = document_.load_buffer_inplace(text.data(), text.size());
    encoding_ = result.encoding;
    if (!result) {
        failAt(result.offset, {"This is not valid XML: %1."_tr, result.description()});
    }
    if (const Element element = document_.find_node(hasInvalidText)) {
        failAt(element.offset_debug(), "The text here is not valid Unicode. Save the file as UTF-8."_tr);
    }
    Element second = root().next_sibling();
    while (second && second.type() != pugi::node_element) {
        second = second.next_sibling();
    }
    if (second) {
        fail(second, {"stands after the end of <%1>"_tr, excerpt(root().name())});
    }
}

void XmlFile::requireRoot(std::string_view name, Text what) const {
    if (root().name() != name) {
        fail(root(), {"does not start %1, as <%2> would"_tr, what, name});
    }
}

std::string_view XmlFile::text(Element element, const char* attribute) const {
    const std::string_view value = attributeOf(element, attribute);
    if (value.empty()) {
        fail(element, {"needs the attribute \"%1\""_tr, attribute});
    }
    return value;
}

double XmlFile::number(Element element, const char* attribute) const {
    return numberIn(text(element, attribute), element, attribute);
}

std::optional<double> XmlFile::optionalNumber(Element element, const char* attribute) const {
    return attributeOf(element, attribute).empty() ? std::nullopt : std::optional{number(element, attribute)};
}

int XmlFile::integer(Element element, const char* attribute) const {
    const double value = number(element, attribute);
    if (value != std::floor(value)) {
        fail(element, {"needs a whole number for \"%1\", but has %2"_tr, attribute, value});
    }
    return static_cast<int>(value);
}

double XmlFile::numberIn(std::string_view part, Element element, const char* attribute) const {
    const std::optional<double> value = parseNumber(part);
    if (!value || std::abs(*value) > kLargestMagnitude) {
        fail(element,
             {"needs a number within ±%1 as its %2, but has \"%3\""_tr, kLargestMagnitude, attribute, excerpt(part)});
    }
    return *value;
}

void XmlFile::fail(Element element, const Message& fault) const {
    const std::string_view id = attributeOf(element, "id");
    const std::string tag = excerpt(element.name()) + (id.empty() ? "" : " id=\"" + excerpt(id) + '"');
    failAt(std::max<std::ptrdiff_t>(element.offset_debug(), 0), {{"<%1> %2."}, tag, fault});
}

void XmlFile::failAt(std::size_t offset, const Message& words) const {
    if (encoding_ == pugi::encoding_latin1) {
        for (std::size_t at = 0; at < std::min(offset, source_.text().size()); ++at) {
            offset -= static_cast<unsigned char>(source_.text()[at]) >> 7;
        }
    } else if (encoding_ != pugi::encoding_utf8) {
        SourceText::decoded(source_.text(), source_.origin()).fail(offset, words);
    }
    source_.fail(offset, words);
}

}  // namespace jostle::importing
