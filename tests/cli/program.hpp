#pragma once

#include <QProcess>
#include <string>
#include <vector>

#include "tests/support/scratch.hpp"

namespace jostle::test {

struct Outcome {
    int status{0};  ///< -1 if a signal ended the program.
    std::string output;
    std::string errors;
};

/// jostle-cli, at work in a scratch folder.
class Program {
public:
    /// `largest_file` stands in for a full disk: writing past that many bytes fails.
    Program(const Scratch& folder, const std::vector<std::string>& arguments, std::uint64_t largest_file = 0);

    void send(int signal) const;
    Outcome finish();

private:
    QProcess process_;
};

inline Outcome outcomeOf(const Scratch& folder, const std::vector<std::string>& arguments) {
    return Program{folder, arguments}.finish();
}

}  // namespace jostle::test
