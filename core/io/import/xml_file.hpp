#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

#include <pugixml.hpp>

#include "core/io/files/source_text.hpp"

namespace jostle::importing {

using Element = pugi::xml_node;

/// An XML file, gzipped or not. Entities of its own and external references are never expanded. Every fault throws
/// an InputError with the file and the line.
class XmlFile {
public:
    explicit XmlFile(const std::filesystem::path& file);

    Element root() const { return document_.document_element(); }
    /// `what` is a noun, such as "a SUMO network".
    void requireRoot(std::string_view name, Text what) const;

    std::string_view text(Element element, const char* attribute) const;
    double number(Element element, const char* attribute) const;
    std::optional<double> optionalNumber(Element element, const char* attribute) const;
    /// Of any size up to kLargestMagnitude.
    int integer(Element element, const char* attribute) const;
    /// Reads a part of an attribute, such as one coordinate.
    double numberIn(std::string_view part, Element element, const char* attribute) const;

    [[noreturn]] void fail(Element element, const Message& fault) const;

private:
    /// pugixml's offsets count the bytes of UTF-8, whatever the file's encoding.
    [[noreturn]] void failAt(std::size_t offset, const Message& words) const;

    SourceText source_;
    pugi::xml_encoding encoding_{pugi::encoding_utf8};
    pugi::xml_document document_;
};

/// Empty if it is absent.
inline std::string_view attributeOf(Element element, const char* name) {
    return element.attribute(name).value();
}

}  // namespace jostle::importing
