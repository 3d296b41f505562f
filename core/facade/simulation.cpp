#include "core/facade/jostle/simulation.hpp"

#include <array>
#include <optional>
#include <utility>

#include "core/analysis/tables/table.hpp"
#include "core/io/scene/scene_file.hpp"
#include "core/scene/validation.hpp"
#include "core/simulation/threads.hpp"
#include "core/simulation/world.hpp"

namespace jostle {
namespace {

/// Our own Error is not exported, so a caller could not catch it by name.
template <class Work>
auto guarded(const Work& work) {
    try {
        return work();
    } catch (const Error& error) {
        throw SimulationError{error.what()};
    }
}

std::shared_ptr<const Scene> withSettings(Scene scene, const std::vector<std::string>& settings) {
    for (const std::string& setting : settings) {
        applySetting(scene, setting);
    }
    if (!settings.empty()) {
        requireRunnable(scene);
    }
    return std::make_shared<const Scene>(std::move(scene));
}

}  // namespace

struct Simulation::State {
    State(LoadedScene loaded, const std::vector<std::string>& settings)
        : world{withSettings(std::move(loaded.scene), settings)} {
        rows.learn(world.frame());
        for (const std::vector<Message>* messages : {&loaded.warnings, &loaded.problems}) {
            std::ranges::transform(*messages, std::back_inserter(warnings), &Message::english);
        }
    }

    World world;
    TableRows rows;
    std::vector<std::string> warnings;
    int threads{1};
    mutable std::optional<Frame> frame;  ///< Of the current step, once a table has needed it.
};

Simulation Simulation::load(const std::filesystem::path& scene_file, const std::vector<std::string>& settings) {
    return Simulation{guarded([&] { return std::make_unique<State>(loadScene(scene_file), settings); })};
}

Simulation Simulation::parse(std::string_view scene_text, const std::vector<std::string>& settings) {
    return Simulation{guarded([&] { return std::make_unique<State>(parseScene(scene_text, "scene"), settings); })};
}

Simulation::Simulation(std::unique_ptr<State> state) : state_{std::move(state)} {}

Simulation::Simulation(const Simulation& other) : state_{std::make_unique<State>(*other.state_)} {}

Simulation::Simulation(Simulation&& other) noexcept = default;

Simulation& Simulation::operator=(const Simulation& other) {
    return *this = Simulation{other};
}

Simulation& Simulation::operator=(Simulation&& other) noexcept = default;

Simulation::~Simulation() = default;

const std::vector<std::string>& Simulation::warnings() const {
    return state_->warnings;
}

void Simulation::setThreads(int count) {
    constexpr int kMostThreads = 1024;
    if (count < 1 || count > kMostThreads) {
        throw SimulationError{"The number of threads must be from 1 to " + std::to_string(kMostThreads) + "."};
    }
    state_->threads = count;
}

void Simulation::step(std::int64_t count) {
    if (count < 0) {
        throw SimulationError{"A simulation cannot step backwards. Keep a copy of it to go back to."};
    }
    state_->frame.reset();
    guarded([&] {
        withThreads(state_->threads, [&] {
            for (std::int64_t done = 0; done < count; ++done) {
                state_->world.step();
                state_->rows.learn(state_->world);
            }
        });
    });
}

std::int64_t Simulation::steps() const {
    return state_->world.steps();
}

double Simulation::time() const {
    return state_->world.time();
}

std::uint64_t Simulation::stateHash() const {
    return state_->world.stateHash();
}

DataTable Simulation::table(TableKind kind) const {
    constexpr std::array kNames{"bodies", "contacts", "energy", "nodes", "vehicles", "solver", "trips"};
    if (static_cast<std::size_t>(kind) >= kNames.size()) {
        throw SimulationError{"This release of Jostle has no such table."};
    }
    return tableNamed(kNames[static_cast<std::size_t>(kind)]);
}

DataTable Simulation::tableNamed(std::string_view name) const {
    const Table& table = *guarded([&] { return &jostle::tableNamed(name); });
    if (!state_->frame) {
        state_->frame = state_->world.frame();
    }
    DataTable data{.columns = table.header};
    state_->rows.visit(table, *state_->frame,
                       [&](std::span<const Cell> cells) { data.rows.emplace_back(cells.begin(), cells.end()); });
    return data;
}

}  // namespace jostle
