#pragma once

#include <vector>

#include "core/contact/proxies.hpp"
#include "core/rigid/contacts/contact_graph.hpp"

namespace jostle::rigid {

/// Gives proxies their bodies in the graph. One that comes back in the very next step gets the same body, and with it
/// the ids and impulses of its contacts and links.
class ProxyPool {
public:
    /// Before the step: the graph holds exactly these proxies and their links.
    void admit(const Proxies& proxies, ContactGraph& graph, const StepSettings& settings);
    /// After it: the same proxies get their new poses and velocities.
    void handBack(Proxies& proxies, const ContactGraph& graph) const;

private:
    struct Stay {
        Proxy proxy;  ///< As it arrived.
        BodyIndex body;
    };

    BodyIndex takeBody(const Proxy& proxy, ContactGraph& graph);
    void link(const Proxies& proxies, ContactGraph& graph) const;

    std::vector<Stay> stays_;  ///< In the order of Proxies::members.
    std::vector<BodyIndex> vacant_;
};

}  // namespace jostle::rigid
