#pragma once

#include <map>
#include <span>
#include <vector>

#include "core/rigid/stages/impact.hpp"

namespace jostle::rigid {

/// What the contacts did in one step, as far as the graph no longer shows it. With the graph it gives the step's rows
/// of the contact table: one for each point and normal, with all that it did in impacts, the kick and substeps.
class ContactHistory {
public:
    /// Of the whole step, sorted by body a. Those of a body that went on in substeps do not count.
    std::vector<PointImpulse> impacts;

    /// After an accepted substep of these bodies. Points that only touch are kept from the last one alone.
    void addSubstep(std::span<const BodyIndex> bodies, std::span<const PointImpulse> hits, const ContactGraph& graph,
                    const StepSettings& settings, bool is_last);
    /// For bodies that a substep woke: the load that they bore through that share of the step before it.
    void addSlept(std::span<const BodyIndex> bodies, const ContactGraph& graph, const StepSettings& settings,
                  double share);

    /// In the order of body a, then b.
    void appendRecords(const ContactGraph& graph, const StepSettings& settings,
                       std::vector<ContactRecord>& records) const;

    struct Row {
        BodyIndex b;
        ContactRecord record;
    };

private:
    std::map<BodyIndex, std::vector<Row>> substeps_;  ///< By body a.
};

}  // namespace jostle::rigid
