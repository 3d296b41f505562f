#include "core/rigid/stages/detection.hpp"

#include <algorithm>

#include "core/rigid/contacts/contact_search.hpp"
#include "core/rigid/parallel.hpp"

namespace jostle::rigid {
namespace {

constexpr std::size_t kBodiesPerTask = 64;

/// Appends the pairs that are this body's to look after: of two that are awake, the higher index does. Pairs that are
/// known to stay apart are left out.
void appendLivePairs(BodyIndex index, const ContactGraph& graph, std::vector<ContactSlot>& live) {
    const Odometer& odometer = graph.bodies[index].odometer;
    for (const auto& [other, slot] : graph.partnersOf(index)) {
        const RigidBody& partner = graph.bodies[other];
        if ((other > index && partner.awake) || graph.isAbsent(partner)) {
            continue;
        }
        const ContactSummary& summary = graph.summaryOf(slot);
        if (summary.point_count > 0 || !staysWithin(summary.valid_until, odometer, partner.odometer)) {
            live.push_back(slot);
        }
    }
}

/// Says whether the pair has something to tell the rest of the graph: a hit, a new point, or a sleeper to wake.
bool refresh(ContactSlot slot, ContactGraph& graph, const StepSettings& settings) {
    Contact& contact = graph.contacts[slot];
    const RigidBody& a = graph.bodies[contact.a];
    const RigidBody& b = graph.bodies[contact.b];
    ContactSearch search{contact, a, b, settings};
    search.refresh();
    if (contact.points.empty()) {
        graph.summarise(slot);
        return false;
    }
    contact.hit_time = search.firstHit(0);
    search.aim();
    graph.summarise(slot);
    return contact.hit_time != kNever || !a.awake || (!b.awake && !b.isFixed()) ||
           std::ranges::find(contact.points, ContactId::None, &ContactPoint::id) != contact.points.end();
}

/// Refreshes the pairs of some waking bodies, and lists those that have news.
void refreshPairsOf(std::span<const BodyIndex> bodies, ContactGraph& graph, const StepSettings& settings,
                    std::vector<ContactSlot>& news) {
    constexpr std::size_t kAhead = 4;
    thread_local std::vector<ContactSlot> live;
    live.clear();
    for (const BodyIndex index : bodies) {
        appendLivePairs(index, graph, live);
    }
    for (std::size_t rank = 0; rank < live.size(); ++rank) {
        if (rank + kAhead < live.size()) {
            const Contact& coming = graph.contacts[live[rank + kAhead]];
            prefetch(&coming, coming.points.begin() + graph.summaryOf(live[rank + kAhead]).point_count);
        }
        if (refresh(live[rank], graph, settings)) {
            news.push_back(live[rank]);
        }
    }
}

}  // namespace

std::vector<ContactSlot> findContacts(ContactGraph& graph, const StepSettings& settings) {
    const std::span<const BodyIndex> awake = graph.awake();
    std::vector<std::vector<ContactSlot>> news((awake.size() + kBodiesPerTask - 1) / kBodiesPerTask);
    parallelFor(news.size(), 1, [&](std::size_t task) {
        const std::size_t first = task * kBodiesPerTask;
        refreshPairsOf(awake.subspan(first, std::min(kBodiesPerTask, awake.size() - first)), graph, settings,
                       news[task]);
    });

    // On one thread, so that ids are handed out in the same order every time.
    std::vector<ContactSlot> due;
    for (const std::vector<ContactSlot>& some : news) {
        for (const ContactSlot slot : some) {
            graph.acknowledge(graph.contacts[slot], settings.dt / 2);
            if (graph.contacts[slot].hit_time != kNever) {
                due.push_back(slot);
            }
        }
    }
    return due;
}

}  // namespace jostle::rigid
