#include "tests/support/scratch.hpp"

#include <QTest>
#include <algorithm>
#include <fstream>
#include <sstream>

namespace jostle::test {

std::filesystem::path Scratch::write(std::string_view name, std::string_view bytes) const {
    std::ofstream{path() / name, std::ios::binary} << bytes;
    return path() / name;
}

std::vector<std::string> Scratch::names() const {
    std::vector<std::string> found;
    for (const auto& entry : std::filesystem::directory_iterator{path()}) {
        found.push_back(entry.path().filename().string());
    }
    std::ranges::sort(found);
    return found;
}

std::string contentOf(const std::filesystem::path& file) {
    std::ostringstream bytes;
    bytes << std::ifstream{file, std::ios::binary}.rdbuf();
    return bytes.str();
}

std::string doubleQuoted(std::string text) {
    std::ranges::replace(text, '\'', '"');
    return text;
}

std::string replaced(std::string text, std::string_view old_part, std::string_view new_part) {
    return text.replace(text.find(old_part), old_part.size(), new_part);
}

std::string refusalOf(const std::function<void()>& action) {
    try {
        action();
    } catch (const InputError& error) {
        return error.what();
    }
    return "accepted";
}

std::string linesOf(const std::vector<Message>& messages) {
    std::string lines;
    for (const Message& message : messages) {
        lines += message.english() + '\n';
    }
    return lines;
}

bool verifyContains(std::string_view text, std::string_view part, const char* file, int line) {
    constexpr std::size_t kLongestShown = 2000;
    return QTest::qVerify(text.find(part) != std::string_view::npos, ("contains " + std::string{part}).c_str(),
                          std::string{text.substr(0, kLongestShown)}.c_str(), file, line);
}

}  // namespace jostle::test
