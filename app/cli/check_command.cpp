#include <fmt/core.h>

#include "app/cli/common_options.hpp"
#include "app/cli/console.hpp"
#include "core/analysis/comparison.hpp"
#include "core/io/recording/recording_file.hpp"

namespace jostle::cli {
namespace {

void checkRecording(const std::filesystem::path& file) {
    const auto [recording, version, warnings] = readRecording(file);
    tellEach("warning", warnings);
    recording->read({}, FrameNeeds::everything(), [](const Frame& /*frame*/) { return true; });
    const std::optional<Message> differs = replayWarning(*recording, [] { return true; });
    if (differs) {
        tell("warning", *differs);
    }
    printLine(fmt::format("{} can be read: version {}, steps 0 to {}; running on from it {} bit for bit", file.string(),
                          version, recording->lastStep(), differs ? "will not continue" : "continues"));
}

class CheckCommand : public Command {
public:
    void declare(Arguments& arguments) override { scene_.declare(arguments, "A scene file (*.jostle) or a recording"); }

    void execute() override {
        if (looksLikeRecording(scene_.file()) || scene_.file().extension() == ".jostlerec") {
            checkRecording(scene_.file());
            return;
        }
        const Scene scene = scene_.load();
        printLine(fmt::format("{} can run: {}", scene_.file().string(), contentsOf(scene)));
    }

private:
    SceneOptions scene_;
};

}  // namespace

std::unique_ptr<Command> makeCheckCommand() {
    return std::make_unique<CheckCommand>();
}

}  // namespace jostle::cli
