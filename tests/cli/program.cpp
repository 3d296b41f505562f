#include "tests/cli/program.hpp"

#include <csignal>

#include <sys/resource.h>

#include "tests/support/paths.hpp"

namespace jostle::test {

Program::Program(const Scratch& folder, const std::vector<std::string>& arguments, std::uint64_t largest_file) {
    QStringList words;
    for (const std::string& argument : arguments) {
        words << QString::fromStdString(argument);
    }
    process_.setWorkingDirectory(QString::fromStdString(folder.path().string()));
    if (largest_file > 0) {
        process_.setChildProcessModifier(
            [limit = rlimit{largest_file, largest_file}] { ::setrlimit(RLIMIT_FSIZE, &limit); });
    }
    process_.start(QString::fromStdString((programFolder() / "jostle-cli").string()), words);
    process_.waitForStarted();
}

void Program::send(int signal) const {
    if (process_.processId() > 0) {
        ::kill(static_cast<pid_t>(process_.processId()), signal);
    }
}

Outcome Program::finish() {
    constexpr int kPatience = 200'000;
    const bool has_ended = process_.state() == QProcess::NotRunning || process_.waitForFinished(kPatience);
    const bool has_exited = has_ended && process_.error() == QProcess::UnknownError;
    return {has_exited ? process_.exitCode() : -1, process_.readAllStandardOutput().toStdString(),
            process_.readAllStandardError().toStdString()};
}

}  // namespace jostle::test
