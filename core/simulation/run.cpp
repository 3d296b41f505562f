#include "core/simulation/run.hpp"

#include <algorithm>
#include <set>

namespace jostle {
namespace {

/// As many checkpoints as fit in about 96 MB, going by what an item and its contacts take in a world.
std::size_t checkpointLimit(const Scene& scene) {
    constexpr std::size_t kBudget = std::size_t{64} << 20U;
    constexpr std::size_t kBytesPerItem = 8192;
    std::size_t items = 1;
    forEachItem(scene, [&](const Item& /*item*/) { ++items; });
    return std::clamp<std::size_t>(kBudget / (items * kBytesPerItem), 2, 256);
}

std::set<Participant> stillHeld(const std::vector<LoggedIntervention>& log) {
    std::set<Participant> held;
    for (const LoggedIntervention& entry : log) {
        if (const auto* hold = std::get_if<Hold>(&entry.intervention)) {
            held.insert(hold->who);
        } else if (const auto* release = std::get_if<Release>(&entry.intervention)) {
            held.erase(release->who);
        }
    }
    return held;
}

}  // namespace

Run::Run(std::shared_ptr<const Scene> start, std::vector<LoggedIntervention> log)
    : start_{std::move(start)}, log_{std::move(log)} {}

std::vector<LoggedIntervention> Run::log() const {
    const std::scoped_lock lock{mutex_};
    return log_;
}

std::vector<std::shared_ptr<const Scene>> Run::revisions() const {
    const std::scoped_lock lock{mutex_};
    std::vector scenes{start_};
    for (const LoggedIntervention& entry : log_) {
        if (const auto* revise = std::get_if<Revise>(&entry.intervention)) {
            scenes.push_back(revise->scene);
        }
    }
    return scenes;
}

void Run::add(const LoggedIntervention& entry) {
    const std::scoped_lock lock{mutex_};
    log_.push_back(entry);
}

void Run::offerCheckpoint(const World& world) {
    // Only the one writer changes the interval, so it may read it without the lock.
    if (world.steps() == 0 || world.steps() % checkpoint_interval_ != 0) {
        return;
    }
    auto copy = std::make_shared<const World>(world);
    const std::size_t limit = checkpointLimit(*world.scene());

    const std::scoped_lock lock{mutex_};
    checkpoints_.emplace(world.steps(), std::move(copy));
    while (checkpoints_.size() > limit) {
        checkpoint_interval_ *= 2;
        std::erase_if(checkpoints_, [this](const auto& kept) { return kept.first % checkpoint_interval_ != 0; });
    }
}

std::shared_ptr<Run> Run::forkAt(Step step) const {
    const std::scoped_lock lock{mutex_};
    const auto end = std::ranges::lower_bound(log_, step, {}, &LoggedIntervention::after);
    auto fork = std::make_shared<Run>(start_, std::vector<LoggedIntervention>{log_.begin(), end});
    for (const Participant& who : stillHeld(fork->log_)) {
        fork->log_.push_back({step, Release{who, std::nullopt}});
    }
    fork->checkpoints_ = {checkpoints_.begin(), checkpoints_.upper_bound(step)};
    fork->checkpoint_interval_ = checkpoint_interval_;
    return fork;
}

World Run::checkpointBefore(Step step) const {
    std::shared_ptr<const World> checkpoint;
    {
        const std::scoped_lock lock{mutex_};
        if (const auto later = checkpoints_.upper_bound(step); later != checkpoints_.begin()) {
            checkpoint = std::prev(later)->second;
        }
    }
    return checkpoint ? *checkpoint : World{start_};
}

World Run::worldAt(Step step, const std::stop_token& stop) const {
    World world = checkpointBefore(step);
    while (world.steps() < step && !stop.stop_requested()) {
        applyLogged(world);
        world.step();
    }
    return world;
}

void Run::applyLogged(World& world) const {
    std::vector<LoggedIntervention> due;
    {
        const std::scoped_lock lock{mutex_};
        const auto range = std::ranges::equal_range(log_, world.steps(), {}, &LoggedIntervention::after);
        due.assign(range.begin(), range.end());
    }
    for (const LoggedIntervention& entry : due) {
        world.apply(entry.intervention);
    }
}

void Run::replay(Step first, Step last, const FrameVisitor& visit) const {
    if (first > last) {
        return;
    }
    World world = worldAt(first);
    while (visit(world.frame()) && world.steps() < last) {
        applyLogged(world);
        world.step();
    }
}

}  // namespace jostle
