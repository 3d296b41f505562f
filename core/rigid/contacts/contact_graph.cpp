#include "core/rigid/contacts/contact_graph.hpp"

#include <algorithm>
#include <utility>

namespace jostle::rigid {
namespace {

/// Steps of travel that a body's padded bounds allow for. More makes idle pairs; fewer, more searches of the tree.
constexpr double kPaddedSteps = 2;

}  // namespace

ContactGraph::ContactGraph(std::vector<RigidBody> all, const StepSettings& settings) : bodies{std::move(all)} {
    for (BodyIndex index = 0; index < bodies.size(); ++index) {
        for (std::uint32_t part = 0; part < bodies[index].collider.parts().size(); ++part) {
            parts_.push_back({index, part});
        }
    }
    for (BodyIndex index = 0; index < bodies.size(); ++index) {
        RigidBody& body = bodies[index];
        place(index, body.sweptBounds(0, settings), settings.dt);
        body.awake = !body.isFixed();
        if (body.awake) {
            awake_.push_back(index);
        }
    }
    updatePairs();
}

void ContactGraph::wake(BodyIndex body, double time) {
    const auto rouse = [&](BodyIndex index) {
        RigidBody& sleeper = bodies[index];
        if (!sleeper.awake && !sleeper.isFixed()) {
            sleeper.awake = true;
            sleeper.nesting = nesting_;
            sleeper.calm_time = 0;
            sleeper.motion.time = time;
            awake_.push_back(index);
        }
    };
    std::size_t next = awake_.size();
    rouse(body);
    for (; next < awake_.size(); ++next) {
        forEachTouching(awake_[next], [&](const Contact&, BodyIndex other, const ContactSummary&) { rouse(other); });
        if (const RigidBody& woken = bodies[awake_[next]]; woken.isJointed()) {
            rouse(woken.fellow);
        }
    }
}

void ContactGraph::tidyAwake() {
    std::erase_if(awake_, [&](BodyIndex index) { return !bodies[index].awake; });
    if (!std::ranges::is_sorted(awake_)) {
        std::ranges::sort(awake_);
    }
}

std::vector<BodyIndex> ContactGraph::narrowTo(std::vector<BodyIndex> group) {
    ++nesting_;
    for (const BodyIndex index : group) {
        bodies[index].nesting = nesting_;
    }
    return std::exchange(awake_, std::move(group));
}

void ContactGraph::widenTo(std::vector<BodyIndex> outer) {
    --nesting_;
    for (const BodyIndex index : awake_) {
        bodies[index].nesting = nesting_;
        if (std::ranges::find(outer, index) == outer.end()) {
            outer.push_back(index);
        }
    }
    awake_ = std::move(outer);
}

void ContactGraph::place(BodyIndex body, const Box3& swept_bounds, double dt) {
    RigidBody& placed = bodies[body];
    double slack = kNever;
    const auto place_key = [&](BroadPhase::Key key, const Box3& bounds) {
        broad_phase_.place(key, bounds, placed.isFixed() ? BroadPhase::Mobility::Fixed : BroadPhase::Mobility::Moving,
                           kPaddedSteps * dt * placed.motion.velocity.linear);
        slack = std::min(slack, broad_phase_.slackOf(key, bounds));
    };
    if (!parts_.empty()) {
        partners_.resize(bodies.size());
    }
    if (placed.collider.parts().empty()) {
        place_key(parts_.size() + body, swept_bounds);
    } else {
        // Each part sweeps as far as the whole does.
        const Box3 whole = placed.collider.bounds(placed.motion.pose);
        BroadPhase::Key key = std::ranges::lower_bound(parts_, body, {}, &BodyPart::body) - parts_.begin();
        for (const auto& [collider, pose] : placed.collider.parts()) {
            const Box3 own = collider.bounds(placed.motion.pose.carry(pose));
            place_key(key++,
                      {own.min() + (swept_bounds.min() - whole.min()), own.max() + (swept_bounds.max() - whole.max())});
        }
    }
    // Bounds for a part of a step leave out some of what a body may fall in a whole one.
    const bool lasts = placed.role == RigidBody::Role::Free && nesting_ == 0 && !placed.struck;
    placed.odometer.placed_until = lasts ? placed.odometer.before + slack : 0;
}

void ContactGraph::remove(BodyIndex body) {
    bodies[body].awake = false;
    broad_phase_.remove(parts_.size() + body);
    while (!parts_.empty() && !partners_[body].empty()) {
        unlist(partners_[body].back().slot);
    }
}

const Contact* ContactGraph::contactOf(BodyPart a, BodyPart b) const {
    for (const auto& partner : std::ranges::equal_range(partnersOf(a.body), b.body, {}, &BroadPhase::Partner::key)) {
        if (const Contact& contact = contacts[partner.slot];
            contact.a == a.body && contact.part_a == a.part && contact.part_b == b.part) {
            return &contact;
        }
    }
    return nullptr;
}

std::vector<BodyPart> ContactGraph::partsIn(const Box3& region) const {
    return mapped(broad_phase_.keysIn(region), [&](const BroadPhase::Key key) { return partOf(key); });
}

void ContactGraph::list(ContactSlot slot) {
    const Contact& contact = contacts[slot];
    for (const auto& [own, other] : {std::pair{contact.a, contact.b}, {contact.b, contact.a}}) {
        partners_[own].insert(std::ranges::upper_bound(partners_[own], other, {}, &BroadPhase::Partner::key),
                              {other, slot});
    }
}

void ContactGraph::unlist(ContactSlot slot) {
    for (const BodyIndex body : {contacts[slot].a, contacts[slot].b}) {
        std::erase_if(partners_[body], [&](const BroadPhase::Partner& partner) { return partner.slot == slot; });
    }
}

void ContactGraph::updatePairs() {
    const BroadPhase::Changes& changes = broad_phase_.update();
    for (const BroadPhase::Pair& pair : changes.ended) {
        if (!parts_.empty()) {
            unlist(pair.slot);
        }
        contacts[pair.slot].points.clear();
        contacts[pair.slot].hit_time = kNever;
        summarise(pair.slot);
    }
    contacts.resize(broad_phase_.slotCount());
    summaries_.resize(broad_phase_.slotCount());
    for (const BroadPhase::Pair& pair : changes.begun) {
        BodyPart a = partOf(pair.a);
        BodyPart b = partOf(pair.b);
        if (a.body < b.body && !bodies[b.body].isFixed()) {
            std::swap(a, b);
        }
        contacts[pair.slot] = Contact{a, bodies[a.body], b, bodies[b.body]};
        summarise(pair.slot);
        if (!parts_.empty() && a.body != b.body) {
            list(pair.slot);
        }
    }
}

void ContactGraph::acknowledge(Contact& contact, double time) {
    if (contact.points.empty()) {
        return;
    }
    for (ContactPoint& point : contact.points) {
        if (point.id == ContactId::None) {
            point.id = ids.next();
        }
    }
    wake(contact.a, time);
    wake(contact.b, time);
}

}  // namespace jostle::rigid
