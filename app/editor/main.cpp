#include <QApplication>
#include <QCommandLineParser>
#include <algorithm>
#include <span>
#include <string_view>

#include "app/editor/termination.hpp"
#include "app/editor/workbench.hpp"

namespace {

/// These answers need no display.
bool asksOnlyForText(std::span<char*> arguments) {
    return std::ranges::any_of(arguments, [](std::string_view argument) {
        return argument == "-h" || argument.starts_with("--help") || argument == "-v" || argument == "--version";
    });
}

}  // namespace

int main(int argc, char** argv) {
    if (asksOnlyForText({argv, static_cast<std::size_t>(argc)})) {
        qputenv("QT_QPA_PLATFORM", "minimal");
    }
    const QApplication application{argc, argv};
    QApplication::setOrganizationName("Jostle");
    QApplication::setApplicationName("Jostle");
    QApplication::setApplicationVersion(JOSTLE_VERSION);
    QApplication::setDesktopFileName("jostle");

    QCommandLineParser parser;
    parser.setApplicationDescription("A workbench for things that bump into each other.");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("file", "A scene or a recording to open, or a file to import.", "[file...]");
    parser.process(application);

    jostle::leaveEventLoopOnSignals();
    jostle::Workbench workbench;
    workbench.start(parser.positionalArguments());
    return QApplication::exec();
}
