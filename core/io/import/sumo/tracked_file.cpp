#include "core/io/import/sumo/tracked_file.hpp"

#include <algorithm>
#include <map>

#include "core/scene/properties/spelling.hpp"

namespace jostle::importing {
namespace {

/// False for what only names or draws a thing, or repeats what another attribute says.
bool bearsOnDriving(std::string_view element, std::string_view attribute) {
    static const std::map<std::string_view, std::vector<std::string_view>> harmless{
        {"", wordsOf("id name color line version")},
        {"net", wordsOf("junctionCornerDetail junctionLinkDetail rectangularLaneCut walkingareas spreadType "
                        "avoidOverlap limitTurnSpeed checkLaneFoesAll checkLaneFoesRoundabout")},
        {"type", wordsOf("priority numLanes speed allow disallow oneway discard width sidewalkWidth bikeLaneWidth")},
        {"edge", wordsOf("type shape spreadType length distance")},
        {"lane", wordsOf("index length type customShape outlineShape")},
        {"junction", wordsOf("z shape customShape radius intLanes fringe rightOfWay")},
        {"request", wordsOf("foes cont")},
        {"connection", wordsOf("via dir shape length uncontrolled linkIndex2")},
        {"roundabout", wordsOf("nodes")},
        {"vType", wordsOf("guiShape imgFile osgFile emissionClass personCapacity containerCapacity")},
        {"route", wordsOf("cost exitTimes probability")},
        {"routeDistribution", wordsOf("last")},
    };
    const auto is_listed_for = [attribute](std::string_view name) {
        const auto found = harmless.find(name);
        return found != harmless.end() && std::ranges::count(found->second, attribute) > 0;
    };
    return !attribute.starts_with("xmlns") && !attribute.starts_with("xsi:") && !is_listed_for("") &&
           !is_listed_for(element);
}

}  // namespace

std::string_view TrackedFile::optionalText(Element element, const char* attribute) const {
    use(element, attribute);
    return attributeOf(element, attribute);
}

std::string_view TrackedFile::text(Element element, const char* attribute) const {
    use(element, attribute);
    return xml_.text(element, attribute);
}

double TrackedFile::number(Element element, const char* attribute) const {
    use(element, attribute);
    return xml_.number(element, attribute);
}

std::optional<double> TrackedFile::optionalNumber(Element element, const char* attribute) const {
    use(element, attribute);
    return xml_.optionalNumber(element, attribute);
}

int TrackedFile::integer(Element element, const char* attribute) const {
    use(element, attribute);
    return xml_.integer(element, attribute);
}

double TrackedFile::numberIn(std::string_view part, Element element, const char* attribute) const {
    use(element, attribute);
    return xml_.numberIn(part, element, attribute);
}

void TrackedFile::use(Element element) const {
    used_.push_back(element.internal_object());
}

void TrackedFile::use(Element element, const char* attribute) const {
    // A shape is read number by number, and need be noted only once.
    if (const void* address = element.attribute(attribute).internal_object();
        address != nullptr && (used_.empty() || used_.back() != address)) {
        use(element);
        used_.push_back(address);
    }
}

void TrackedFile::dismiss(Element element) const {
    dismissed_.push_back(element.internal_object());
}

void TrackedFile::listUnused(Tally& left_out) const {
    std::ranges::sort(used_);
    std::ranges::sort(dismissed_);
    listUnusedIn(root(), {}, left_out);
}

void TrackedFile::listUnusedIn(Element element, std::string_view owner, Tally& left_out) const {
    const auto is_among = [](const std::vector<const void*>& addresses, const void* address) {
        return std::ranges::binary_search(addresses, address);
    };
    if (element.type() != pugi::node_element || is_among(dismissed_, element.internal_object())) {
        return;
    }
    // A connection has no id.
    const std::string_view id = attributeOf(element, element.attribute("id") ? "id" : "from");
    owner = id.empty() ? owner : id;
    if (element != root() && !is_among(used_, element.internal_object())) {
        left_out.add({"Elements <%1>"_tr, excerpt(element.name())}, owner);
        return;
    }
    for (const pugi::xml_attribute attribute : element.attributes()) {
        if (!is_among(used_, attribute.internal_object()) && bearsOnDriving(element.name(), attribute.name())) {
            left_out.add({"Attributes \"%1\" of <%2>"_tr, excerpt(attribute.name()), excerpt(element.name())}, owner);
        }
    }
    for (const Element child : element.children()) {
        listUnusedIn(child, owner, left_out);
    }
}

}  // namespace jostle::importing
