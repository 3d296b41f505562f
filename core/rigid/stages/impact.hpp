#pragma once

#include <span>
#include <vector>

#include "core/rigid/body_state.hpp"
#include "core/rigid/contacts/contact_graph.hpp"

namespace jostle::rigid {

/// What one point did in one impact.
struct PointImpulse {
    BodyIndex a;
    BodyIndex b;
    ContactId id;
    ContactFrame frame;
    double time;  ///< s into the step.
    Vec3 place;
    Vec3 arm;      ///< From a's centre.
    Vec3 impulse;  ///< [n, t1, t2] in the frame.
    double end_gap;
    double work_normal;
    double work_friction;
};

/// What one constraint gave one of its bodies in one impact.
struct ConstraintImpulse {
    BodyIndex body;
    double time;
    Wrench impulse;
    double work;
    double Ledger::* account;
};

/// All that the impacts of a step did. Each entry names a body, by which it belongs to an island.
struct ImpactLog {
    std::vector<PointImpulse> points;
    std::vector<ConstraintImpulse> constraints;
    std::vector<std::pair<BodyIndex, SolverReport>> solves;
};

/// One instant at which some contacts are hit, solved as a problem of its own with Newton's law,
///
///     un⁺ ≥ −e un⁻        at each point that closes faster than the restitution threshold,
///
/// and un⁺ ≥ 0 at the others that touch. With friction or several points that law can create energy. The impulses P
/// add s ΣP·u⁻ + s²/2 ΣP·Δu if scaled by s, so where that is positive for s = 1 they are scaled to make it zero.
class Impact {
public:
    Impact(ContactGraph& graph, const StepSettings& settings) : graph_{graph}, settings_{settings} {}

    /// Solves the hit of that contact, at its hit_time, with all that it involves. The bodies stay at that time.
    void strike(Contact& first, ImpactLog& log);

    /// Of the last strike.
    std::span<const BodyIndex> bodies() const { return bodies_; }

private:
    void gather(Contact& first);
    bool takesPart(const Contact& contact, bool with_supports) const;
    void pose();
    void addTouchingPoints(const Contact& contact);
    double energyNeutralShare() const;
    void recordPoints(double share, ImpactLog& log);
    void recordConstraints(double share, ImpactLog& log);
    void deflectBodies();

    ContactGraph& graph_;
    const StepSettings& settings_;
    double time_{0};
    std::vector<BodyIndex> bodies_;
    std::vector<Contact*> contacts_;
    std::vector<const Link*> links_;
    std::vector<Contact*> blocks_contacts_;  ///< By block: those of contacts_ that touch.
    std::vector<ContactPoint> points_;       ///< Copies, so that the sustained impulses stay as they are.
    std::vector<Twist> arriving_;            ///< By slot, with what gravity has added by now.
    std::vector<Twist> changes_;             ///< By slot.
};

/// Whether the contact may be hit once more in this step.
bool hasHitsLeft(const Contact& contact, const ContactGraph& graph);

}  // namespace jostle::rigid
