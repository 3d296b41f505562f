#include "tests/io/scene/reference_tables.hpp"

#include <deque>

#include <fmt/core.h>

#include "core/scene/properties/descriptions.hpp"
#include "core/scene/properties/spelling.hpp"

namespace jostle::test {
namespace {

std::string rangeOf(const Property& property) {
    const auto [least, most] = property.range;
    if (most == kLargestMagnitude) {
        return least == -kLargestMagnitude ? "" : fmt::format("from {:g}", least);
    }
    return least == -most ? fmt::format("±{:g}", most) : fmt::format("{:g} to {:g}", least, most);
}

std::string sinceOf(int version) {
    return version == 1 ? "" : fmt::format(" (v{})", version);
}

std::string defaultOf(const Value& value) {
    if (value.property().required) {
        return "required";
    }
    if (value.isLeaf()) {
        return leafText(value).empty() ? "empty" : '`' + leafText(value) + '`';
    }
    if (value.type().written_as_array) {
        std::string parts;
        for (std::size_t index = 0; index < value.size(); ++index) {
            parts += (index == 0 ? "" : ", ") + leafText(value[index]);
        }
        return "`[" + parts + "]`";
    }
    if (value.size() == 0) {
        return value.kind() == ValueKind::List ? "`[]`" : "`null`";
    }
    return value.kind() == ValueKind::Optional ? defaultOf(value[0]) : "`{}`";
}

class Page {
public:
    std::string write() {
        sections_.push_back({&typeOf<Scene>(), ""});
        std::string text;
        // Writing a section finds those that it refers to.
        for (std::size_t written = 0; written < sections_.size();) {
            text += table(sections_[written++]);
        }
        return text;
    }

private:
    struct Section {
        const Type* type;
        std::string path;  ///< Where the type was first met.
    };

    std::string table(const Section& section) {
        std::string text =
            fmt::format("\n### {}\n\n| Key | Value | Default | Range | Unit | Meaning |\n|---|---|---|---|---|---|\n",
                        section.path.empty() ? "Top level" : section.path);
        const Value record{*section.type, section.type->prototype};
        for (std::size_t index = 0; index < record.size(); ++index) {
            const Value part = record[index];
            const Property& property = part.property();
            const std::string path = section.path + (section.path.empty() ? "" : ".") + std::string{property.key};
            text +=
                fmt::format("| `{}` | {} | {} | {} | {} | {} |\n", property.key, kindOf(part.type(), property, path),
                            defaultOf(part), rangeOf(part.type().written_as_array ? part[0].property() : property),
                            property.unit, property.help.english + sinceOf(property.since));
        }
        return text;
    }

    std::string linkTo(const Type& record, const std::string& path) {
        const auto known = std::ranges::find(sections_, &record, &Section::type);
        const std::string title =
            (known != sections_.end() ? *known : sections_.emplace_back(Section{&record, path})).path;
        std::string anchor = title;
        std::erase_if(anchor, [](char letter) { return letter == '.' || letter == '(' || letter == ')'; });
        std::ranges::replace(anchor, ' ', '-');
        return fmt::format("[{}](#{})", title, anchor);
    }

    std::string alternativesOf(const Type& type, const std::string& path) {
        std::string text;
        for (std::size_t index = 0; index < type.choices.size(); ++index) {
            const std::string_view key = type.choices[index].key;
            text += index == 0 ? "" : ", ";
            text += type.inner.empty() ? fmt::format("`{}`", key)
                                       : linkTo(*type.inner[index], fmt::format("{} ({})", path, key));
            text += sinceOf(type.choices[index].since);
        }
        return text;
    }

    static std::string countOf(const Property& list) {
        if (list.most == kLongestList) {
            return list.fewest == 0 ? "" : fmt::format("at least {} ", list.fewest);
        }
        return list.fewest == 0 ? fmt::format("up to {} ", list.most)
                                : fmt::format("{} to {} ", list.fewest, list.most);
    }

    std::string kindOf(const Type& type, const Property& property, const std::string& path) {
        switch (type.kind) {
        case ValueKind::Flag:
            return "flag";
        case ValueKind::Integer:
            return "integer";
        case ValueKind::Number:
            return "number";
        case ValueKind::Text:
            return property.names_item ? "name" : "text";
        case ValueKind::Vector2:
            return "`[x, y]`";
        case ValueKind::Vector3:
            return "`[x, y, z]`";
        case ValueKind::Orientation:
            return "`[w, x, y, z]`";
        case ValueKind::Colour:
            return "`#rrggbb`";
        case ValueKind::Choice:
        case ValueKind::Variant:
            return alternativesOf(type, path);
        case ValueKind::Optional:
            return kindOf(*type.inner[0], property, path) + ", or `null`";
        case ValueKind::List:
            return "list of " + countOf(property) + kindOf(*type.inner[0], property, path);
        case ValueKind::Record:
            break;
        }
        std::string keys;
        for (const Property& part : type.properties) {
            keys += (keys.empty() ? "" : ", ") + std::string{part.key};
        }
        return type.written_as_array ? "`[" + keys + "]`" : linkTo(type, path);
    }

    std::deque<Section> sections_;  ///< It grows while one of them is written.
};

}  // namespace

std::string referenceTables() {
    return Page{}.write();
}

}  // namespace jostle::test
