#include "core/rigid/stages/detection.hpp"

#include <algorithm>

#include "core/rigid/contacts/contact_search.hpp"
#include "core/rigid/parallel.hpp"

namespace jostle::rigid {
namespace {

constexpr std::size_t kBodiesPerTask = 32;

/// Refreshes the pairs that are this body's to look after: of two that are awake, the higher index does. Says whether
/// any has something to tell the rest of the graph.
bool refreshPairsOf(BodyIndex index, ContactGraph& graph, const StepSettings& settings) {
    bool has_news = false;
    for (const auto& [other, slot] : graph.partnersOf(index)) {
        const RigidBody& partner = graph.bodies[other];
        if (other > index && partner.awake) {
            continue;
        }
        Contact& contact = graph.contacts[slot];
        ContactSearch search{contact, graph.bodies[contact.a], graph.bodies[contact.b], settings};
        search.refresh();
        if (contact.points.empty()) {
            continue;
        }
        contact.hit_time = search.firstHit(0);
        contact.closing = search.isClosing();
        has_news |= contact.hit_time != kNever || (!partner.awake && !partner.isFixed()) ||
                    std::ranges::find(contact.points, ContactId::None, &ContactPoint::id) != contact.points.end();
    }
    return has_news;
}

}  // namespace

std::vector<ContactSlot> findContacts(ContactGraph& graph, const StepSettings& settings) {
    const std::size_t count = graph.awake().size();
    std::vector<std::uint8_t> has_news(count);
    parallelFor(count, kBodiesPerTask, [&](std::size_t rank) {
        has_news[rank] = refreshPairsOf(graph.awake()[rank], graph, settings) ? 1 : 0;
    });

    // On one thread, so that ids are handed out in the same order every time.
    std::vector<ContactSlot> due;
    for (std::size_t rank = 0; rank < count; ++rank) {
        if (has_news[rank] == 0) {
            continue;
        }
        for (const BroadPhase::Partner& partner : graph.partnersOf(graph.awake()[rank])) {
            Contact& contact = graph.contacts[partner.slot];
            graph.acknowledge(contact, settings.dt / 2);
            if (!contact.points.empty() && contact.hit_time != kNever) {
                due.push_back(partner.slot);
            }
        }
    }
    return due;
}

}  // namespace jostle::rigid
