#include "core/rigid/stages/impacts.hpp"

#include <algorithm>
#include <optional>
#include <queue>
#include <utility>

#include "core/rigid/contacts/contact_search.hpp"
#include "core/rigid/pgs/contact_solver.hpp"
#include "core/rigid/tuning.hpp"

namespace jostle::rigid {
namespace {

/// Each contact has its own limit, but at absurd speeds new contacts could arise without end.
constexpr std::size_t kMostStrikes = 2'000;
constexpr std::size_t kMostStrikesPerBody = 50;

/// Steps. A turning pair's forecast can announce a hit where none is, and would announce the same one again at once.
constexpr double kPauseAfterFalseAlarm = 0.02;

/// A hit that is expected. It is stale once its contact has another hit_time.
struct Appointment {
    double time;
    BodyIndex a;
    BodyIndex b;
    ContactSlot slot;

    auto operator<=>(const Appointment&) const = default;
};

class Agenda {
public:
    Agenda(ContactGraph& graph, const StepSettings& settings)
        : graph_{graph}, settings_{settings}, impact_{graph, settings} {}

    void add(ContactSlot slot) {
        const Contact& contact = graph_.contacts[slot];
        queue_.push({contact.hit_time, contact.a, contact.b, slot});
    }

    SolverReport workThrough(std::vector<Blow>& blows) {
        SolverReport report;
        std::size_t strikes_left = kMostStrikes + kMostStrikesPerBody * graph_.awake().size();
        while (!queue_.empty()) {
            const Appointment next = queue_.top();
            queue_.pop();
            Contact& contact = graph_.contacts[next.slot];
            if (contact.hit_time != next.time || contact.points.empty()) {
                continue;
            }
            if (strikes_left == 0) {
                contact.hit_time = kNever;
                report.converged = false;
                continue;
            }
            --strikes_left;
            const std::size_t earlier_blows = blows.size();
            include(impact_.strike(contact, blows), report);
            followUp(next.time, blows.size() == earlier_blows ? std::optional{next.slot} : std::nullopt);
        }
        returnToMidpoint();
        return report;
    }

private:
    void followUp(double time, std::optional<ContactSlot> false_alarm);
    void returnToMidpoint();

    bool hasLeftItsPath(const RigidBody& body, double time) const {
        return body.unseen_speed * (settings_.dt - time) > body.scale * tuning::kPathShift;
    }

    ContactGraph& graph_;
    const StepSettings& settings_;
    Impact impact_;
    std::priority_queue<Appointment, std::vector<Appointment>, std::greater<>> queue_;
    std::vector<BodyIndex> struck_;
    std::vector<ContactSlot> neighbours_;
};

/// Finds out anew what the bodies of the last impact will hit next.
void Agenda::followUp(double time, std::optional<ContactSlot> false_alarm) {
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

    neighbours_.clear();
    for (const BodyIndex index : impact_.bodies()) {
        for (const BroadPhase::Partner& partner : graph_.partnersOf(index)) {
            if (partner.key < index || std::ranges::find(impact_.bodies(), partner.key) == impact_.bodies().end()) {
                neighbours_.push_back(partner.slot);
            }
        }
    }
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

void Agenda::returnToMidpoint() {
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

SolverReport resolveImpacts(ContactGraph& graph, std::span<const ContactSlot> due, const StepSettings& settings,
                            std::vector<Blow>& blows) {
    blows.clear();
    Agenda agenda{graph, settings};
    for (const ContactSlot slot : due) {
        agenda.add(slot);
    }
    return agenda.workThrough(blows);
}

void bookImpacts(const ContactGraph& graph, const StepSettings& settings, std::vector<Blow>& blows, Ledger& ledger) {
    for (Blow& blow : blows) {
        const Twist kick = blow.frame.relative(graph.bodies[blow.a].kick.change, graph.bodies[blow.b].kick.change);
        const Vec3 gain = blow.frame.toLocal(kick.at(blow.arm));
        const Vec3 work = blow.time / settings.dt * blow.impulse.cwiseProduct(gain);
        const ContactWork booked =
            ContactWork::of(blow.work_normal + work.x(), blow.work_friction + work.y() + work.z());
        blow.work_normal = booked.normal;
        blow.work_friction = booked.friction;
        blow.end_gap += settings.dt / 2 * gain.x();
        booked.enterIn(ledger, blow.frame.pulls);
    }
    std::erase_if(blows, [](const Blow& blow) { return blow.frame.pulls; });
    std::ranges::stable_sort(blows, {}, &Blow::a);
}

}  // namespace jostle::rigid
