#include "core/analysis/findings.hpp"

#include <algorithm>
#include <cmath>

#include "core/analysis/series/contact_sum.hpp"

namespace jostle {
namespace {

/// A smaller gain is rounding: in joules, and as a share of the energy in the scene.
constexpr double kLeastGain = 1e-6;
constexpr double kLeastDeepOverlap = 0.001;
/// m/s
constexpr double kLeastSlip = 5e-5;

Finding findingAt(const Frame& frame, FindingKind kind, double size) {
    return {kind, frame.step, size, {frame.step, frame.step}};
}

Finding findingAt(const Frame& frame, FindingKind kind, double size, const ContactRecord& contact) {
    return {kind, frame.step, size, {frame.step, frame.step}, contact.id, {contact.a, contact.b}};
}

/// What decides which findings of a kind are kept.
double weightOf(const Finding& finding) {
    return finding.kind < FindingKind::Break ? finding.size : -static_cast<double>(finding.steps.first);
}

/// Below 0.1 mm/s and 1 mrad/s.
bool isStill(const BodyState& body) {
    return body.velocity.squaredNorm() < 1e-8 && body.angular_velocity.squaredNorm() < 1e-6;
}

/// N·s that the pair bore in a step without an impact. An impact nearby passes through whatever rests there, and so
/// marks that too.
double restingLoadOf(const Pair& pair, const Frame& frame) {
    return sumOf(frame.contacts, [&](const ContactRecord& contact) {
        return Pair{contact.a, contact.b} == pair && contact.state != ContactState::Impact ? contact.lambda.x() : 0;
    });
}

bool hasVehicle(const ContactRecord& contact) {
    return contact.a.kind == ParticipantKind::Vehicle || contact.b.kind == ParticipantKind::Vehicle;
}

}  // namespace

void Findings::add(const Frame& frame, const Frame* before) {
    addImpacts(frame, before);
    if (before != nullptr) {
        addOnsets(frame, *before);
    }
    addOverlap(frame);
    addJoints(frame);
    if (!frame.solver.converged) {
        add(findingAt(frame, FindingKind::Unconverged, frame.solver.residual));
    }
    const double gained = frame.ledger.sum() + frame.residual - frame.ledger.drive - frame.ledger.exchange;
    const double held = frame.energy.kinetic + frame.energy.rotational + std::abs(frame.energy.potential);
    if (gained - gained_ > kLeastGain * std::max(1.0, held)) {
        add(findingAt(frame, FindingKind::EnergyGain, gained - gained_));
    }
    gained_ = gained;
}

void Findings::addImpacts(const Frame& frame, const Frame* before) {
    // The points of a pair stand together.
    for (auto first = frame.contacts.begin(), point = first; first != frame.contacts.end(); first = point) {
        double impulse = 0;
        const ContactRecord* strongest = nullptr;
        for (; point != frame.contacts.end() && point->a == first->a && point->b == first->b; ++point) {
            impulse += point->lambda.x();
            if (point->state == ContactState::Impact && (!strongest || point->lambda.x() > strongest->lambda.x())) {
                strongest = &*point;
            }
        }
        if (strongest == nullptr || impulse <= 0) {
            continue;
        }
        const Finding finding =
            findingAt(frame, hasVehicle(*strongest) ? FindingKind::Crash : FindingKind::Impact, impulse, *strongest);
        if (wouldKeep(finding) && (before == nullptr || impulse > 2 * restingLoadOf(finding.pair, *before))) {
            add(finding);
        }
    }
}

void Findings::addOnsets(const Frame& frame, const Frame& before) {
    for (std::size_t index = 0; index < std::min(frame.bodies.size(), before.bodies.size()); ++index) {
        const BodyState& body = frame.bodies[index];
        if (body.id != before.bodies[index].id || isStill(body) || !isStill(before.bodies[index])) {
            continue;
        }
        if (!wouldKeep(findingAt(frame, FindingKind::Slip, 0)) || !wouldKeep(findingAt(frame, FindingKind::Tip, 0))) {
            return;
        }
        // Its support is what bears most of its weight.
        const Participant who = Participant::body(body.id);
        const auto lift = [&](const ContactRecord& contact) {
            const double side = contact.a == who ? -1 : contact.b == who ? 1 : 0;
            return side * contact.lambda.x() * contact.normal.dot(frame.scene->world.gravity);
        };
        const auto support = std::ranges::max_element(frame.contacts, {}, lift);
        if (support == frame.contacts.end() || lift(*support) <= 0) {
            continue;
        }
        const ContactSum sum = sumContacts(frame, {{support->a}, {support->b}}).value();
        const double dt = frame.scene->world.dt;
        // What only rides on something that moves has all its points of contact still under load.
        const auto is_lifted = [&](const ContactRecord& contact) {
            return contact.a == support->a && contact.b == support->b && contact.lambda.x() == 0;
        };
        const bool rides =
            support->b.kind == ParticipantKind::Body && std::ranges::none_of(frame.contacts, is_lifted) &&
            std::ranges::count(frame.bodies, (support->a == who ? support->b : support->a).item, &BodyState::id) > 0;
        if (support->slip_speed > kLeastSlip) {
            add(findingAt(frame, FindingKind::Slip, sum.friction_size / dt, *support));
        } else if (!rides) {
            add(findingAt(frame, FindingKind::Tip, sum.normal / dt, *support));
        }
    }
}

bool Findings::wouldKeep(const Finding& finding) const {
    const std::vector<Finding>& kept = by_kind_.at(static_cast<std::size_t>(finding.kind));
    return kept.size() < kMostOfAKind ||
           std::ranges::any_of(
               kept,
               [&](const Finding& other) { return weightOf(finding) > weightOf(other) || other.pair == finding.pair; });
}

void Findings::addOverlap(const Frame& frame) {
    const auto deepest = std::ranges::max_element(frame.contacts, {}, &ContactRecord::depth);
    if (deepest != frame.contacts.end() &&
        deepest->depth > std::max(2 * frame.scene->world.solver.slop, kLeastDeepOverlap)) {
        add(findingAt(frame, FindingKind::DeepOverlap, deepest->depth, *deepest));
    }
}

void Findings::addJoints(const Frame& frame) {
    for (const JointRecord& record : frame.joints) {
        const auto note = [&](FindingKind kind) {
            Finding finding = findingAt(frame, kind, record.impulse.norm() / frame.scene->world.dt);
            finding.joint = record.joint;
            add(finding);
        };
        if (record.state == JointStatus::Broken) {
            // The step that breaks it is the last in which it carries anything.
            if (!record.impulse.isZero(0)) {
                note(FindingKind::Break);
            }
        } else if (record.trouble != JointTrouble::None) {
            note(record.trouble == JointTrouble::Jammed ? FindingKind::Jammed : FindingKind::OverConstrained);
        }
    }
}

void Findings::add(const Findings& later) {
    for (const std::vector<Finding>& kind : later.by_kind_) {
        for (const Finding& finding : kind) {
            add(finding);
        }
    }
    gained_ = later.gained_;
}

void Findings::add(const Finding& finding) {
    std::vector<Finding>& kept = by_kind_.at(static_cast<std::size_t>(finding.kind));
    const auto going_on = std::ranges::find_if(kept, [&](const Finding& earlier) {
        return earlier.steps.last + 1 == finding.steps.first && earlier.pair == finding.pair &&
               earlier.joint == finding.joint;
    });
    if (going_on != kept.end()) {
        const StepRange steps{going_on->steps.first, finding.steps.last};
        if (finding.size > going_on->size) {
            *going_on = finding;
        }
        going_on->steps = steps;
    } else if (kept.size() < kMostOfAKind) {
        kept.push_back(finding);
    } else if (const auto least = std::ranges::min_element(kept, {}, weightOf); weightOf(finding) > weightOf(*least)) {
        *least = finding;
    }
}

std::vector<Finding> Findings::list() const {
    std::vector<Finding> list;
    for (std::vector<Finding> kind : by_kind_) {
        std::ranges::stable_sort(kind, std::greater{}, weightOf);
        list.insert(list.end(), kind.begin(), kind.end());
    }
    return list;
}

}  // namespace jostle
