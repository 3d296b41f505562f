#include "core/traffic/signals/lights.hpp"

#include "core/network/phases.hpp"
#include "core/traffic/driving/surroundings.hpp"

namespace jostle::traffic {
namespace {

/// s between two decisions of a light that responds to traffic.
constexpr double kDecisionInterval = 0.5;
/// s. Times on the run's clock are sums of steps, and miss round numbers by less than this.
constexpr double kClockRounding = 1e-9;

/// The signal that a crossing has of its own. Between two walks, the traffic gets at least the shortest green.
const LightDescription kCrossingSignal{.control = LightControl::Density, .min_green = 15, .max_green = 25};

bool closesAnyWay(const LightPlan& plan, std::size_t from, std::size_t to) {
    return jostle::closesAnyWay(std::span{plan.stages[from].aspects}.first(plan.connections),
                                std::span{plan.stages[to].aspects}.first(plan.connections));
}

/// A light that responds to traffic puts in its own ambers. Of the stages that have any, or no green, it needs only
/// those in which a way has its only green.
void dropTransitions(LightPlan& plan) {
    std::vector<SignalStage> kept;
    std::vector<bool> served(plan.ways.size());
    for (const bool with_amber : {false, true}) {
        for (SignalStage stage : plan.stages) {
            if ((std::ranges::count(stage.aspects, Aspect::Amber) > 0) != with_amber) {
                continue;
            }
            bool needed = false;
            for (std::size_t way = 0; way < served.size(); ++way) {
                if (stage.aspects[way] >= Aspect::GreenYielding) {
                    needed |= !with_amber || !served[way];
                    served[way] = true;
                }
            }
            if (needed) {
                std::ranges::replace(stage.aspects, Aspect::Amber, Aspect::Red);
                kept.push_back(std::move(stage));
            }
        }
    }
    if (!kept.empty()) {
        plan.stages = std::move(kept);
    }
}

LightPlan planOf(ItemId id, const LightDescription& light, const Signal& signal, const Roadmap& map) {
    LightPlan plan{id, light, {}, static_cast<std::uint32_t>(signal.connections.size()), signal.stages};
    for (const ConnectionId way : signal.connections) {
        plan.ways.push_back(map.trackOf(way));
    }
    for (const std::uint32_t crosswalk : signal.crosswalks) {
        plan.ways.push_back(map.trackOfCrosswalk(crosswalk));
    }
    if (light.control != LightControl::Fixed) {
        dropTransitions(plan);
    }
    plan.conflicts.resize(plan.ways.size() * plan.ways.size());
    for (std::size_t way = 0; way < plan.connections; ++way) {
        for (const Conflict& conflict : map.tracks[plan.ways[way]].conflicts) {
            const auto other = std::ranges::find(plan.ways, map.trackOf(conflict.other));
            if (other != plan.ways.end() && conflict.kind != Conflict::Kind::Fork) {
                plan.conflicts[way * plan.ways.size() + (other - plan.ways.begin())] = true;
            }
        }
    }
    double end = 0;
    for (std::size_t stage = 0; stage < plan.stages.size(); ++stage) {
        const std::size_t before = (stage + plan.stages.size() - 1) % plan.stages.size();
        end += plan.stages[stage].duration + (closesAnyWay(plan, before, stage) ? plan.clearance() : 0);
        plan.stage_ends.push_back(end);
    }
    return plan;
}

/// The way of the light before an edit that one of its ways now is, or kNoId.
TrackId formerWay(const LightPlan& old, const Roadmap& old_map, const LightPlan& plan, const Roadmap& map,
                  std::size_t way) {
    for (const TrackId track : std::span{old.ways}.first(old.connections)) {
        if (way < plan.connections && old_map.lineOf(track).points() == map.lineOf(plan.ways[way]).points()) {
            return track;
        }
    }
    // Its junction may have been moved, or given a crossing.
    return old.connections == plan.connections && way < old.ways.size() ? old.ways[way] : kNoId;
}

/// The stage at that time, and the time at which it ends.
std::pair<std::size_t, double> fixedStageAt(const LightPlan& plan, double time) {
    // The amber before a stage counts to that stage, and the offset is of the first stage's green.
    const double lead_in = plan.stage_ends.front() - plan.stages.front().duration;
    const double cycle = plan.stage_ends.back();
    const double since = time + kClockRounding - plan.settings.offset + lead_in;
    const double into = since - cycle * std::floor(since / cycle);
    const auto end = std::upper_bound(plan.stage_ends.begin(), plan.stage_ends.end() - 1, into);
    return {static_cast<std::size_t>(end - plan.stage_ends.begin()), time + *end - into};
}

double waitAtRed(const Streets& streets, const LightPlan& plan, const Detection& seen) {
    const TrackState& way = streets.tracks[plan.ways[seen.way]];
    return way.isOpen() ? 0 : std::min(seen.stood, streets.time - way.last_open);
}

/// A stage for the vehicle that has stood longest at a red, if that is longer than any fair turn takes.
std::optional<std::size_t> overdueStage(const ControllerInput& input, const Streets& streets) {
    const LightPlan& plan = input.plan;
    std::optional<std::size_t> overdue;
    double longest = 1.5 * plan.settings.max_green + plan.clearance();
    for (const Detection& seen : input.detections) {
        const double wait = waitAtRed(streets, plan, seen);
        for (std::size_t stage = 0; wait > longest && stage < plan.stages.size(); ++stage) {
            if (plan.opens(stage, seen.way)) {
                longest = wait;
                overdue = stage;
            }
        }
    }
    return overdue;
}

/// Green is wasted on a queue whose first vehicle cannot go. In the end it gets its turn all the same, lest others
/// take each space that comes free.
void forgetBlockedQueues(const Streets& streets, const LightPlan& plan, double green_for,
                         std::vector<Detection>& detections) {
    constexpr double kCarLength = 5;
    constexpr double kTimeToStart = 4;
    const Roadmap& map = *streets.map;
    const auto is_blocked = [&](const Detection& first) {
        const TrackId way = plan.ways[first.way];
        if (first.stood == 0 || waitAtRed(streets, plan, first) > 2 * plan.settings.max_green) {
            return false;
        }
        const LaneId beyond = map.network.connections[map.connectionOf(way)].to;
        return (streets.tracks[way].isOpen() && !first.gives_way && std::min(first.stood, green_for) > kTimeToStart) ||
               roomIn(streets, beyond) < std::min(kCarLength, map.tracks[beyond].length);
    };
    LaneId lane = kNoId;
    bool blocked = false;
    std::erase_if(detections, [&](const Detection& seen) {
        blocked = std::exchange(lane, seen.lane) == seen.lane ? blocked : is_blocked(seen);
        return blocked;
    });
}

}  // namespace

Lights::Lights(const Scene& scene, Streets& streets) : states_(streets.map->network.signal_plans.size()) {
    const Roadmap& map = *streets.map;
    auto plans = std::make_shared<std::vector<LightPlan>>();
    for (const Signal& signal : map.network.signal_plans) {
        if (const std::size_t light = plans->size(); light < scene.lights.size()) {
            plans->push_back(planOf(scene.lights[light].id, scene.lights[light], signal, map));
        } else {
            const Crossing& owner = scene.crossings[map.network.crosswalks[signal.crosswalks.front()].crossing];
            plans->push_back(planOf(owner.id, kCrossingSignal, signal, map));
        }
    }
    plans_ = std::move(plans);
    for (std::size_t light = 0; light < states_.size(); ++light) {
        const LightPlan& plan = (*plans_)[light];
        if (plan.ways.empty()) {
            continue;
        }
        for (const TrackId way : plan.ways) {
            streets.tracks[way].aspect = streets.count() == 0 ? Aspect::Red : streets.tracks[way].aspect;
        }
        states_[light].stage_until = plan.settings.control == LightControl::Fixed ? -kForever : kForever;
        changeTo(light, plan.settings.control == LightControl::Fixed ? fixedStageAt(plan, streets.time).first : 0,
                 streets);
    }
}

void Lights::resume(const Lights& before, const Streets& streets_before, Streets& streets) {
    for (std::size_t light = 0; light < states_.size(); ++light) {
        const LightPlan& plan = (*plans_)[light];
        const auto old = std::ranges::find(*before.plans_, plan.id, &LightPlan::id);
        if (plan.ways.empty() || old == before.plans_->end() || old->ways.empty()) {
            continue;
        }
        for (std::size_t way = 0; way < plan.ways.size(); ++way) {
            // A way that had no signal was open.
            const TrackId was = formerWay(*old, *streets_before.map, plan, *streets.map, way);
            streets.tracks[plan.ways[way]].aspect =
                was == kNoId ? Aspect::GreenYielding : streets_before.tracks[was].aspect;
        }
        State& state = states_[light];
        const State fresh = std::exchange(state, before.states_[old - before.plans_->begin()]);
        state.stage_until = fresh.stage_until;
        if (std::ranges::equal(old->stages, plan.stages, {}, &SignalStage::aspects, &SignalStage::aspects)) {
            setLamps(light, streets);
        } else {
            const bool stays = plan.settings.control != LightControl::Fixed && state.stage < plan.stages.size();
            changeTo(light, stays ? state.stage : fresh.stage, streets);
        }
    }
}

void Lights::changeTo(std::size_t light, std::size_t stage, Streets& streets) {
    const LightPlan& plan = (*plans_)[light];
    State& state = states_[light];
    bool closes = false;
    for (std::size_t way = 0; way < plan.ways.size(); ++way) {
        if (TrackState& track = streets.tracks[plan.ways[way]]; track.isOpen()) {
            track.last_open = streets.time;
            closes |= way < plan.connections && plan.stages[stage].aspects[way] == Aspect::Red;
        }
        if (way >= plan.connections && plan.stages[stage].aspects[way] == Aspect::Red) {
            state.green_from = std::max(state.green_from, streets.tracks[plan.ways[way]].walked_until);
        }
    }
    state.stage = stage;
    state.amber_until = closes ? streets.time + plan.settings.amber : state.amber_until;
    state.green_from = std::max(state.green_from, streets.time + (closes ? plan.clearance() : 0));
    setLamps(light, streets);
}

void Lights::setLamps(std::size_t light, Streets& streets) {
    const LightPlan& plan = (*plans_)[light];
    State& state = states_[light];
    state.settled = streets.time + kClockRounding >= state.green_from;
    const bool amber = streets.time + kClockRounding < state.amber_until;
    for (std::size_t way = 0; way < plan.ways.size(); ++way) {
        Aspect& shown = streets.tracks[plan.ways[way]].aspect;
        const Aspect wanted = plan.stages[state.stage].aspects[way];
        streets.tracks[plan.ways[way]].stop_first = plan.stages[state.stage].stop_first[way];
        if (state.settled) {
            shown = wanted;
        } else if (wanted == Aspect::Red && shown != Aspect::Red) {
            shown = amber && way < plan.connections ? Aspect::Amber : Aspect::Red;
        } else {
            shown = std::min(shown, wanted);
        }
    }
}

/// A fixed light stops people in time for them to be across when their stage ends.
void Lights::endWalks(std::size_t light, Streets& streets) const {
    const LightPlan& plan = (*plans_)[light];
    const State& state = states_[light];
    const Roadmap& map = *streets.map;
    for (std::uint32_t way = plan.connections; way < plan.ways.size(); ++way) {
        const double walk = map.network.crosswalks[plan.ways[way] - map.trackOfCrosswalk(0)].length() / kSlowWalk;
        if (streets.time > std::max(state.green_from + kWalkInterval, state.stage_until - walk) &&
            !plan.opens((state.stage + 1) % plan.stages.size(), way)) {
            streets.tracks[plan.ways[way]].aspect = Aspect::Red;
        }
    }
}

void Lights::step(Streets& streets) {
    if (streets.time + kClockRounding >= next_decision_) {
        next_decision_ = streets.time + kDecisionInterval;
        respond(streets);
    }
    for (std::size_t light = 0; light < states_.size(); ++light) {
        State& state = states_[light];
        if (!state.settled) {
            setLamps(light, streets);
        }
        if (streets.time + kClockRounding >= state.stage_until) {
            const auto [stage, end] = fixedStageAt((*plans_)[light], streets.time);
            state.stage_until = end;
            if (stage != state.stage) {
                changeTo(light, stage, streets);
            }
        }
        endWalks(light, streets);
    }
}

void Lights::respond(Streets& streets) {
    std::vector<std::vector<Detection>> detections;
    for (std::size_t light = 0; light < states_.size(); ++light) {
        const LightPlan& plan = (*plans_)[light];
        const State& state = states_[light];
        const double green_for = streets.time + kClockRounding - state.green_from;
        if (plan.ways.empty() || plan.settings.control == LightControl::Fixed) {
            continue;
        }
        // A light does not rest in a stage that stops all vehicles.
        const bool is_walk = plan.isForWalkersOnly(state.stage);
        // A vehicle that was caught on a crosswalk must not cost the people there their turn.
        const bool is_owed = std::ranges::any_of(plan.ways, [&](TrackId way) {
            return streets.tracks[way].isOpen() && streets.tracks[way].awaited_since < state.green_from;
        });
        const double walk = is_owed ? std::max(plan.settings.max_green, kWalkInterval) : kWalkInterval;
        if (green_for < (is_walk ? walk : std::max(plan.settings.min_green, kDecisionInterval))) {
            continue;
        }
        if (detections.empty()) {
            detections = detectVehicles(streets, false);
        }
        forgetBlockedQueues(streets, plan, green_for, detections[light]);
        detectWalkers(streets, plan, detections[light]);
        const bool anyone_waits = std::ranges::any_of(detections[light], [&](const Detection& seen) {
            return seen.stood > 0 && !plan.opens(state.stage, seen.way);
        });
        const bool box_empty = std::ranges::all_of(plan.ways, [&](TrackId way) {
            return std::ranges::none_of(streets.tracks[way].claims,
                                        [&](const Claim& claim) { return streets.progress(claim) > 0; });
        });
        const ControllerInput input{plan,      state.stage,
                                    green_for, is_walk || (anyone_waits && green_for >= plan.settings.max_green),
                                    box_empty, detections[light]};
        const auto choose = plan.settings.control == LightControl::Density ? chooseByDensity : chooseByLookingAhead;
        if (const std::size_t stage = choose(input); stage != state.stage) {
            changeTo(light, overdueStage(input, streets).value_or(stage), streets);
        } else if (is_walk) {
            changeTo(light, (stage + 1) % plan.stages.size(), streets);
        }
    }
}

std::vector<SignalState> Lights::states(const Streets& streets) const {
    const Network& network = streets.map->network;
    std::vector<SignalState> states;
    const auto standing = states_.empty() ? std::vector<std::vector<Detection>>{} : detectVehicles(streets, true);
    for (std::size_t light = 0; light < states_.size(); ++light) {
        const Signal& signal = network.signal_plans[light];
        const std::size_t first = states.size();
        for (std::uint32_t head = 0; head < signal.heads.size(); ++head) {
            Aspect aspect = Aspect::Red;
            for (const ConnectionId way : signal.heads[head].connections) {
                aspect = std::max(aspect, streets.stateOf(way).aspect);
            }
            states.push_back({(*plans_)[light].id, head, aspect});
        }
        for (const Detection& seen : standing[light]) {
            ++states[first + network.connections[signal.connections[seen.way]].head].queue;
        }
    }
    return states;
}

}  // namespace jostle::traffic
