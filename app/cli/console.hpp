#pragma once

#include <chrono>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "core/scene/message.hpp"

namespace jostle::cli {

/// "jostle-cli: warning: …" on standard error. Control characters from a user's file never reach the terminal.
void tell(std::string_view kind, const Message& message);
void tellEach(std::string_view kind, std::span<const Message> messages);

/// One line of results on standard output. Throws an Error if it cannot be written.
void printLine(std::string_view line);

/// From now on, Ctrl-C and a request to terminate only make interrupted() true, so that the work can end cleanly.
/// The third ends the process.
void catchInterrupts();
bool interrupted();

/// A line such as "step 120 of 600" that rewrites itself, if standard error is a terminal.
class ProgressLine {
public:
    ProgressLine(std::string noun, std::int64_t total);
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine();

    void show(std::int64_t done);

private:
    std::string noun_;
    std::int64_t total_;
    bool on_terminal_;
    bool is_shown_{false};
    std::chrono::steady_clock::time_point last_{std::chrono::steady_clock::now()};
};

}  // namespace jostle::cli
