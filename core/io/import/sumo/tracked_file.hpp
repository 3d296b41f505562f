#pragma once

#include <vector>

#include "core/io/import/draft.hpp"
#include "core/io/import/xml_file.hpp"

namespace jostle::importing {

/// One of SUMO's files, which remembers what was read from it, so that nothing is passed over in silence.
/// attributeOf() and pugixml's own functions only peek.
class TrackedFile {
public:
    explicit TrackedFile(const std::filesystem::path& file) : xml_{file} {}

    Element root() const { return xml_.root(); }
    void requireRoot(std::string_view name, Text what) const { xml_.requireRoot(name, what); }
    [[noreturn]] void fail(Element element, const Message& fault) const { xml_.fail(element, fault); }

    /// Empty if it is absent.
    std::string_view optionalText(Element element, const char* attribute) const;
    std::string_view text(Element element, const char* attribute) const;
    double number(Element element, const char* attribute) const;
    std::optional<double> optionalNumber(Element element, const char* attribute) const;
    int integer(Element element, const char* attribute) const;
    double numberIn(std::string_view part, Element element, const char* attribute) const;

    /// For an element that only holds others. Any other is used by reading one of its attributes.
    void use(Element element) const;
    /// For an element that, with all inside it, has no bearing on driving or is listed for a reason of its own.
    void dismiss(Element element) const;
    /// Lists the elements and attributes that bear on driving and were not read.
    void listUnused(Tally& left_out) const;

private:
    void use(Element element, const char* attribute) const;
    void listUnusedIn(Element element, std::string_view owner, Tally& left_out) const;

    XmlFile xml_;
    // Addresses of elements and attributes, which are sorted only for the listing.
    mutable std::vector<const void*> used_;
    mutable std::vector<const void*> dismissed_;
};

}  // namespace jostle::importing
