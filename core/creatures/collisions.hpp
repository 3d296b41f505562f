#pragma once

#include <span>
#include <vector>

#include "core/contact/contact_record.hpp"
#include "core/creatures/barriers.hpp"
#include "core/creatures/crowd.hpp"

namespace jostle {

/// The collision stage: bounces nodes off each other and off barriers, and pushes them apart in up to four passes.
/// Barriers come last in each pass. An impulse changes only velocities, and a push only positions.
///
/// Returns a record, still without an id, for each touch. A barrier's `part` says which of its slabs or sides it was.
std::vector<ContactRecord> collide(std::span<Group> groups, const Crowd& crowd, const Barriers& barriers);

/// Gives a contact the same id for as long as it lasts.
class ContactBook {
public:
    /// Takes what collide() returned as the contacts of a new step.
    void turnPage(std::vector<ContactRecord> contacts);

    const std::vector<ContactRecord>& contacts() const { return contacts_; }

private:
    struct Entry {
        std::pair<Participant, Participant> pair;
        ContactId id;
    };

    ContactIds ids_{ContactIds::forCreatures()};
    std::vector<Entry> entries_;  ///< Sorted by pair.
    std::vector<ContactRecord> contacts_;
};

}  // namespace jostle
