#include <fmt/core.h>

#include "app/cli/common_options.hpp"
#include "app/cli/console.hpp"

namespace jostle::cli {
namespace {

class CheckCommand : public Command {
public:
    void declare(Arguments& arguments) override { scene_.declare(arguments); }

    void execute() override {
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
