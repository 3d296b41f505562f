#include "app/cli/console.hpp"

#include <algorithm>
#include <atomic>
#include <csignal>
#include <cstdio>

#include <fmt/core.h>
#include <unistd.h>

namespace jostle::cli {
namespace {

std::atomic<int> interrupts{0};

void onInterrupt(int signal) {
    constexpr int kInsistent = 3;
    if (++interrupts >= kInsistent) {
        std::signal(signal, SIG_DFL);
        std::raise(signal);
    }
}

std::string printable(std::string text) {
    std::ranges::replace_if(text, [](unsigned char byte) { return byte < ' ' || byte == 0x7f; }, '?');
    return text;
}

}  // namespace

void tell(std::string_view kind, const Message& message) {
    std::fputs(fmt::format("jostle-cli: {}: {}\n", kind, printable(message.english())).c_str(), stderr);
}

void tellEach(std::string_view kind, std::span<const Message> messages) {
    for (const Message& message : messages) {
        tell(kind, message);
    }
}

void printLine(std::string_view line) {
    if (std::puts(printable(std::string{line}).c_str()) == EOF || std::fflush(stdout) != 0) {
        throw Error{"Cannot write to standard output."_tr};
    }
}

void catchInterrupts() {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        // Under nohup, a hang-up must go on being ignored.
        if (std::signal(signal, onInterrupt) == SIG_IGN && signal == SIGHUP) {
            std::signal(signal, SIG_IGN);
        }
    }
}

bool interrupted() {
    return interrupts > 0;
}

ProgressLine::ProgressLine(std::string noun, std::int64_t total)
    : noun_{std::move(noun)}, total_{total}, on_terminal_{::isatty(STDERR_FILENO) == 1} {}

ProgressLine::~ProgressLine() {
    if (is_shown_) {
        std::fputs("\r\x1b[K", stderr);
    }
}

void ProgressLine::show(std::int64_t done) {
    constexpr std::chrono::milliseconds kInterval{250};
    if (on_terminal_ && std::chrono::steady_clock::now() - last_ >= kInterval) {
        last_ = std::chrono::steady_clock::now();
        is_shown_ = true;
        std::fputs(fmt::format("\r{} {} of {}", noun_, done, total_).c_str(), stderr);
    }
}

}  // namespace jostle::cli
