#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "core/io/import/import.hpp"
#include "core/scene/item_names.hpp"

namespace jostle::importing {

/// Counts things by kind, so that a thousand footpaths make one line.
class Tally {
public:
    /// The kind is a plural that starts a sentence. The example is an id or a name from the file.
    void add(const Message& kind, std::string_view example = {});
    std::vector<Message> lines() const;

private:
    struct Entry {
        Message kind;
        std::string example;
        std::size_t count{0};
    };

    std::vector<Entry> entries_;
    std::map<std::string, std::size_t> places_;
};

/// A scene while an importer fills it.
struct Draft {
    Scene scene;
    Tally left_out;
    Tally changed;
    std::vector<Message> warnings;
    UniqueNames names;

    /// The file's own id if no item has it, and else the kind and the id, as in "junction 12".
    std::string nameFor(std::string_view id, std::string_view kind);
};

/// Brings every number into its property's range, and checks that the scene can run.
ImportedScene finished(Draft draft, const std::filesystem::path& file);

/// "town" for "maps/town.net.xml.gz".
std::string stemOf(const std::filesystem::path& file);

/// To the millimetre, or the millisecond, which keeps a scene file short.
double tidied(double number);
Vec2 tidied(const Vec2& point);

/// The parts of a text between any of the separators, but for empty ones.
std::vector<std::string_view> wordsOf(std::string_view text, std::string_view separators = " \t\r\n");

}  // namespace jostle::importing
