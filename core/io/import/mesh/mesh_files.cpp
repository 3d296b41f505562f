#include <algorithm>
#include <bit>
#include <cstring>
#include <span>

#include "core/io/files/read_file.hpp"
#include "core/io/files/source_text.hpp"
#include "core/io/import/mesh/mesh.hpp"
#include "core/scene/properties/spelling.hpp"

namespace jostle::importing {
namespace {

constexpr std::size_t kMostElements = 16'000'000;
constexpr std::size_t kLongestLine = std::size_t{16} << 20U;

using Words = std::span<const std::string_view>;

[[noreturn]] void failAt(const SourceText& source, std::string_view word, const Message& fault) {
    source.fail(static_cast<std::size_t>(word.data() - source.text().data()), fault);
}

/// Calls visit(words) for each line that has any before its comment.
template <class Visit>
void forEachLine(const SourceText& source, const Mesh& mesh, const Visit& visit) {
    std::string_view rest = source.text();
    while (!rest.empty()) {
        const std::string_view line = rest.substr(0, rest.find_first_of("\r\n"));
        rest.remove_prefix(std::min(line.size() + 1, rest.size()));
        if (line.size() > kLongestLine || std::max(mesh.vertices.size(), mesh.triangles.size()) > kMostElements) {
            failAt(source, line,
                   {"The mesh is past the limit of %1 vertices or triangles, or of %2 MiB in one line."_tr,
                    kMostElements, kLongestLine >> 20U});
        }
        if (const std::vector<std::string_view> words = wordsOf(line.substr(0, line.find('#'))); !words.empty()) {
            visit(Words{words});
        }
    }
}

/// The three numbers after the first word.
Vec3 vertexIn(const SourceText& source, Words words) {
    if (words.size() < 4) {
        failAt(source, words[0], "A vertex needs three coordinates."_tr);
    }
    try {
        return {requireNumber(words[1]), requireNumber(words[2]), requireNumber(words[3])};
    } catch (const InputError& error) {
        failAt(source, words[0], {"A coordinate %1."_tr, error.message()});
    }
}

/// A corner is "7", "7/1/3" or "-1": counted from one, or back from the last vertex so far.
std::uint32_t cornerIn(const SourceText& source, std::string_view word, std::size_t vertices) {
    const auto count = static_cast<double>(vertices);
    const double number = parseNumber(word.substr(0, word.find('/'))).value_or(0);
    if (number == 0 || std::abs(number) > count || number != std::floor(number)) {
        failAt(source, word,
               {"A face has the corner \"%1\", but %2 vertices come before it."_tr, excerpt(word), vertices});
    }
    return static_cast<std::uint32_t>(number > 0 ? number - 1 : count + number);
}

void addFace(const SourceText& source, Words words, Mesh& mesh) {
    if (words.size() < 4) {
        failAt(source, words[0], "A face needs three corners."_tr);
    }
    const auto corner = [&](std::size_t index) { return cornerIn(source, words[index], mesh.vertices.size()); };
    for (std::size_t last = 3; last < words.size(); ++last) {
        mesh.triangles.push_back({corner(1), corner(last - 1), corner(last)});
    }
}

/// A backslash at a line's end carries the statement on. One in a comment, as in a Windows path, does not.
void joinContinuedLines(std::string& text) {
    bool in_comment = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        in_comment = text[at] == '#' || (in_comment && text[at] != '\n' && text[at] != '\r');
        if (text[at] == '\\' && !in_comment && (text[at + 1] == '\n' || text[at + 1] == '\r')) {
            const std::size_t length = text.compare(at + 1, 2, "\r\n") == 0 ? 3 : 2;
            text.replace(at, length, length, ' ');
        }
    }
}

void addStlVertex(Mesh& mesh, const Vec3& vertex) {
    mesh.vertices.push_back(vertex);
    if (const auto count = static_cast<std::uint32_t>(mesh.vertices.size()); count % 3 == 0) {
        mesh.triangles.push_back({count - 3, count - 2, count - 1});
    }
}

template <class Number>
Number littleEndian(std::string_view bytes, std::size_t offset) {
    std::uint32_t bits = 0;
    for (std::size_t byte = 0; byte < sizeof bits; ++byte) {
        bits |= static_cast<std::uint32_t>(static_cast<unsigned char>(bytes[offset + byte])) << (8 * byte);
    }
    return std::bit_cast<Number>(bits);
}

constexpr std::size_t kStlHeader = 84;
constexpr std::size_t kStlTriangle = 50;

/// Binary files also start with "solid" at times, so that word decides nothing. But the top byte of a plausible
/// count of triangles is zero, which it is in no 8-bit text.
bool isBinaryStl(std::string_view bytes) {
    using namespace std::string_view_literals;
    const bool is_wide_text =
        bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff") || bytes.starts_with("s\0o\0"sv);
    return bytes.size() >= kStlHeader && bytes[kStlHeader - 1] == '\0' && !is_wide_text;
}

Mesh binaryStl(std::string_view bytes, const std::string& origin) {
    const std::size_t stated = littleEndian<std::uint32_t>(bytes, kStlHeader - 4);
    const std::size_t present = (bytes.size() - kStlHeader) / kStlTriangle;
    if (stated > present) {
        throw InputError{{"%1 is cut short: it holds %2 of its %3 triangles."_tr, origin, present, stated}};
    }
    Mesh mesh;
    // Writers that stream their triangles leave the count at zero.
    for (std::size_t triangle = 0; triangle < (stated == 0 ? present : stated); ++triangle) {
        const auto number = [&](std::size_t index) -> double {
            return littleEndian<float>(bytes, kStlHeader + triangle * kStlTriangle + index * sizeof(float));
        };
        for (const std::size_t first : {3, 6, 9}) {
            addStlVertex(mesh, {number(first), number(first + 1), number(first + 2)});
            if (!mesh.vertices.back().allFinite()) {
                throw InputError{
                    {"%1: triangle %2 has a coordinate that is not a finite number."_tr, origin, triangle + 1}};
            }
        }
    }
    return mesh;
}

Mesh textStl(const SourceText& source) {
    Mesh mesh;
    bool is_closed = false;
    forEachLine(source, mesh, [&](Words words) {
        if (sameKey(words[0], "vertex")) {
            addStlVertex(mesh, vertexIn(source, words));
        }
        is_closed = sameKey(words[0], "endsolid") || sameKey(words[0], "end") || sameKey(words[0], "endfacet");
    });
    if (!mesh.vertices.empty() && (!is_closed || mesh.vertices.size() % 3 != 0)) {
        source.fail(source.text().size() - 1, "The file ends inside a facet. It may have been cut short."_tr);
    }
    return mesh;
}

}  // namespace

Mesh readObj(const std::filesystem::path& file, Tally& left_out) {
    SourceText source{unpacked(readFile(file), file.string()), file.string()};
    joinContinuedLines(source.text());
    Mesh mesh;
    std::size_t objects = 0;
    forEachLine(source, mesh, [&](Words words) {
        const std::string_view name = words.size() > 1 ? words[1] : "";
        if (sameKey(words[0], "v")) {
            mesh.vertices.push_back(vertexIn(source, words));
        } else if (sameKey(words[0], "f")) {
            addFace(source, words, mesh);
        } else if (words[0] == "o" && ++objects > 1) {
            left_out.add("Further objects as bodies of their own; all share one hull"_tr, name);
        } else if (words[0] == "usemtl") {
            left_out.add("Materials"_tr, name);
        } else if (words[0] == "l" || words[0] == "curv" || words[0] == "surf") {
            left_out.add("Lines, curves and free-form surfaces"_tr);
        }
    });
    return mesh;
}

Mesh readStl(const std::filesystem::path& file) {
    std::string bytes = unpacked(readFile(file), file.string());
    return isBinaryStl(bytes) ? binaryStl(bytes, file.string()) : textStl({std::move(bytes), file.string()});
}

}  // namespace jostle::importing
