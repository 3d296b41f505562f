#pragma once

#include <QTemporaryDir>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "core/scene/message.hpp"

namespace jostle::test {

/// A folder that goes away with the test.
class Scratch {
public:
    std::filesystem::path path() const { return folder_.path().toStdString(); }
    std::filesystem::path operator/(std::string_view name) const { return path() / name; }
    std::filesystem::path write(std::string_view name, std::string_view bytes) const;
    /// The names of what it holds, hidden files too, sorted.
    std::vector<std::string> names() const;

private:
    QTemporaryDir folder_;
};

std::string contentOf(const std::filesystem::path& file);

/// With double quotes for single ones, so that JSON is easy to write in a test.
std::string doubleQuoted(std::string text);
/// With the first occurrence replaced. There must be one.
std::string replaced(std::string text, std::string_view old_part, std::string_view new_part);

/// The words of the InputError that the action throws, or "accepted".
std::string refusalOf(const std::function<void()>& action);
/// One message a line.
std::string linesOf(const std::vector<Message>& messages);

bool verifyContains(std::string_view text, std::string_view part, const char* file, int line);

}  // namespace jostle::test

/// Fails unless the text holds the part, and shows both.
#define JOSTLE_CONTAINS(text, part)                                              \
    do {                                                                         \
        if (!jostle::test::verifyContains((text), (part), __FILE__, __LINE__)) { \
            return;                                                              \
        }                                                                        \
    } while (false)
