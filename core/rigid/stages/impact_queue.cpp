#include "core/rigid/stages/impact_queue.hpp"

#include <algorithm>
#include <optional>
#include <queue>
#include <utility>

#include "core/rigid/contacts/contact_search.hpp"
#include "core/rigid/tuning.hpp"

namespace jostle::rigid {
namespace {

/// Each contact has its own limit, but at absurd speeds new contacts could arise without end.
constexpr std::size_t kMostStrikes = 2'000;
constexpr std::size_t kMostStrikesPerBody = 50;

/// Steps. A turning pair's forecast can announce a hit where none is, and would announce the same one again at once.
constexpr double kPauseAfterFalseAlarm = 0.02;

/// A hit that is expected. It is stale once its contact has another hit_time.
struct ExpectedHit {
    double time;
    BodyIndex a;
    BodyIndex b;
    ContactSlot slot;

    auto operator<=>(const ExpectedHit&) const = default;
};

class TimeOfImpactQueue {
public:
    TimeOfImpactQueue(ContactGraph& graph, const StepSettings& settings)
        : graph_{graph}, settings_{settings}, impact_{graph, settings} {}

    void add(ContactSlot slot) {
        const Contact& contact = graph_.contacts[slot];
        queue_.push({contact.hit_time, contact.a, contact.b, slot});
    }

    ImpactLog workThrough() {
        ImpactLog log;
        std::size_t strikes_left = kMostStrikes + kMostStrikesPerBody * graph_.awake().size();
        while (!queue_.empty()) {
            const ExpectedHit next = queue_.top();
            queue_.pop();
            Contact& contact = graph_.contacts[next.slot];
            if (contact.hit_time != next.time || contact.points.empty()) {
                continue;
            }
            if (strikes_left == 0) {
                contact.hit_time = kNever;
                log.solves.emplace_back(contact.a, SolverReport{.converged = false});
                continue;
            }
            --strikes_left;
            const std::size_t earlier = log.points.size();
            impact_.strike(contact, log);
            followUp(next.time, log.points.size() == earlier ? std::optional{next.slot} : std::nullopt);
        }
        returnToMidpoint();
        return log;
    }

private:
    void gatherNeighbours();
    void followUp(double time, std::optional<ContactSlot> false_alarm);
    void returnToMidpoint();

    bool hasLeftItsPath(const RigidBody& body, double time) const {
        return body.unseen_speed * (settings_.dt - time) > body.scale * tuning::kPathShift;
    }

    ContactGraph& graph_;
    const StepSettings& settings_;
    Impact impact_;
    std::priority_queue<ExpectedHit, std::vector<ExpectedHit>, std::greater<>> queue_;
    std::vector<BodyIndex> struck_;
    std::vector<ContactSlot> neighbours_;
};

/// Lists each contact of the last impact's bodies once.
void TimeOfImpactQueue::gatherNeighbours() {
    neighbours_.clear();
    for (const BodyIndex index : impact_.bodies()) {
        for (const BroadPhase::Partner& partner : graph_.partnersOf(index)) {
            if (graph_.isAbsent(graph_.bodies[partner.key])) {
                continue;
            }
            if (partner.key < index || std::ranges::find(impact_.bodies(), partner.key) == impact_.bodies().end()) {
                neighbours_.push_back(partner.slot);
            }
        }
    }
}

/// Finds out anew what the bodies of the last impact will hit next.
void TimeOfImpactQueue::followUp(double time, std::optional<ContactSlot> false_alarm) {
    for (const BodyIndex index : impact_.bodies()) {
        RigidBody& body = graph_.bodies[index];
        if (!std::exchange(body.struck, true)) {
            struck_.push_back(index);
        }
        if (hasLeftItsPath(body, time)) {
            graph_.place(index, body.sweptBounds(time, settings_), settings_.dt);
        }
    }
    graph_.updatePairs();

    gatherNeighbours();
    for (const ContactSlot slot : neighbours_) {
        Contact& contact = graph_.contacts[slot];
        const RigidBody& a = graph_.bodies[contact.a];
        const RigidBody& b = graph_.bodies[contact.b];
        ContactSearch search{contact, a, b, settings_};
        // A pair that was hit keeps its points while they serve, so that its impulses share their normal and place.
        const bool was_hit = contact.hits > 0;
        const bool is_curving = (was_hit || contact.hit_time != kNever) && !search.staysStraight(time);
        if (is_curving || (!was_hit && (hasLeftItsPath(a, time) || hasLeftItsPath(b, time)))) {
            search.resume(time);
            graph_.summarise(slot);
            graph_.acknowledge(contact, settings_.dt / 2);
        }
        const double earliest = slot == false_alarm ? time + kPauseAfterFalseAlarm * settings_.dt : time;
        contact.hit_time = hasHitsLeft(contact, graph_) ? search.firstHit(earliest) : kNever;
        if (contact.hit_time != kNever) {
            add(slot);
        }
    }
    for (const BodyIndex index : impact_.bodies()) {
        if (RigidBody& body = graph_.bodies[index]; hasLeftItsPath(body, time)) {
            body.unseen_speed = 0;
        }
    }
}

void TimeOfImpactQueue::returnToMidpoint() {
    for (const BodyIndex index : struck_) {
        graph_.bodies[index].driftTo(settings_.dt / 2);
    }
    for (const BodyIndex index : struck_) {
        for (const BroadPhase::Partner& partner : graph_.partnersOf(index)) {
            Contact& contact = graph_.contacts[partner.slot];
            contact.hits = 0;
            ContactSearch{contact, graph_.bodies[contact.a], graph_.bodies[contact.b], settings_}.aim();
        }
    }
}

}  // namespace

ImpactLog resolveImpacts(ContactGraph& graph, std::span<const ContactSlot> due, const StepSettings& settings) {
    TimeOfImpactQueue queue{graph, settings};
    for (const ContactSlot slot : due) {
        queue.add(slot);
    }
    return queue.workThrough();
}

}  // namespace jostle::rigid
