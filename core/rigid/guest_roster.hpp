#pragma once

#include <vector>

#include "core/contact/guests.hpp"
#include "core/rigid/contacts/contact_graph.hpp"

namespace jostle::rigid {

/// Gives guests their bodies in the graph. One that comes back in the very next step gets the same body, and with it
/// the ids and impulses of its contacts and links.
class GuestRoster {
public:
    /// Before the step: the graph holds exactly these guests and their links.
    void admit(const Guests& guests, ContactGraph& graph, const StepSettings& settings);
    /// After it: the same guests get their new poses and velocities.
    void handBack(Guests& guests, const ContactGraph& graph) const;

private:
    struct Stay {
        Guest guest;  ///< As it arrived.
        BodyIndex body;
    };

    BodyIndex takeBody(const Guest& guest, ContactGraph& graph);
    void link(const Guests& guests, ContactGraph& graph) const;

    std::vector<Stay> stays_;  ///< In the order of Guests::members.
    std::vector<BodyIndex> vacant_;
};

}  // namespace jostle::rigid
