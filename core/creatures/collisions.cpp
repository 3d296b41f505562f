#include "core/creatures/collisions.hpp"

#include <algorithm>
#include <map>

namespace jostle {
namespace {

constexpr int kPasses = 4;
/// A link that a wall has stretched to this many times its length is caught around the wall's end.
constexpr double kSnaggedStretch = 1.5;
/// m/s. Nodes have no friction, so a lasting contact slips unless it is as still as this.
constexpr double kRestingSpeed = 1e-6;

/// What one contact has done in this step.
struct Touch {
    Vec2 normal{Vec2::Zero()};  ///< Fixed at first touch, so that the impulses add up to one row.
    Vec2 point{Vec2::Zero()};
    double impulse{0};
    double work{0};

    bool hasBegun() const { return !normal.isZero(0); }
};

struct NodePair {
    MemberRef a;
    MemberRef b;
    Touch touch;
};

/// The normal at which two discs met, given their offset before and after a straight move. Nothing if they did not.
std::optional<Vec2> normalOfMeeting(const Vec2& before, const Vec2& after, double reach) {
    const bool ends_touching = after.squaredNorm() <= (reach + kTouchTolerance) * (reach + kTouchTolerance);
    const Vec2 move = after - before;
    const double outside = before.squaredNorm() - reach * reach;
    const double approach = -before.dot(move);
    const double discriminant = approach * approach - move.squaredNorm() * outside;
    if (outside > 0 && approach > 0 && discriminant > 0) {
        if (const double share = outside / (approach + std::sqrt(discriminant)); share <= 1) {
            return (before + share * move).normalized();
        }
    }
    // Of two that began in touch, one may have passed right through the other.
    if (ends_touching || (outside <= 0 && before.dot(after) < 0)) {
        return unitOr(before, unitOr(after, -Vec2::UnitX()));
    }
    return std::nullopt;
}

class Collider {
public:
    Collider(std::span<Group> groups, const Crowd& crowd, const Barriers& barriers)
        : groups_{groups}, barriers_{barriers}, pushed_(groups.size()) {
        for (std::uint32_t group = 0; group < groups.size(); ++group) {
            if (const Box2& bounds = crowd.boundsOfGroup(group); !bounds.isEmpty()) {
                barriers.findNear(bounds, near_);
                pushed_[group] = !near_.empty();
            }
        }
        for (const auto& [a, b] : crowd.pairs(groups)) {
            pairs_.push_back({a, b, {}});
        }
    }

    /// Returns whether it moved anything.
    bool pass() {
        bool moved = false;
        for (NodePair& pair : pairs_) {
            moved = separate(pair) || moved;
        }
        for (std::uint32_t group = 0; group < groups_.size(); ++group) {
            if (pushed_[group]) {
                moved = confine(group) || moved;
                pushed_[group] = false;
            }
        }
        return moved;
    }

    std::vector<ContactRecord> records() const {
        std::vector<ContactRecord> records;
        for (const auto& [a, b, touch] : pairs_) {
            if (touch.hasBegun()) {
                const double depth =
                    bone(a).radius + bone(b).radius - (particle(a).position - particle(b).position).norm();
                records.push_back(recordOf(a, groups_[b.group].participant(b.member), touch, depth,
                                           particle(a).velocity - particle(b).velocity));
            }
        }
        for (const auto& [key, met] : barrier_touches_) {
            const MemberRef node = key.first;
            const auto& [barrier, touch] = met;
            // The rigid stage has already reported where its proxies touch.
            if (touch.impulse > 0 || !groups_[node.group].first_proxy) {
                const double depth = bone(node).radius - barrier->clearanceOf(particle(node).position).distance;
                records.push_back(recordOf(node, barrier->who, touch, depth, particle(node).velocity));
            }
        }
        return records;
    }

private:
    Particle& particle(MemberRef node) const { return groups_[node.group].particles[node.member]; }
    const Bone& bone(MemberRef node) const { return groups_[node.group].skeleton->bones[node.member]; }

    bool separate(NodePair& pair) {
        Particle& a = particle(pair.a);
        Particle& b = particle(pair.b);
        const Bone& bone_a = bone(pair.a);
        const Bone& bone_b = bone(pair.b);
        const double reach = bone_a.radius + bone_b.radius;
        const Vec2 offset = a.position - b.position;
        Touch& touch = pair.touch;
        if (!touch.hasBegun()) {
            const std::optional<Vec2> normal = normalOfMeeting(a.start - b.start, offset, reach);
            if (!normal) {
                return false;
            }
            touch.normal = *normal;
            touch.point = (bone_b.radius * a.position + bone_a.radius * b.position) / reach;
        }
        // The push along the normal after which the two just touch.
        const Vec2 local = seenAlong(offset, touch.normal);
        const double overlap = std::sqrt(std::max(reach * reach - local.y() * local.y(), 0.0)) - local.x();
        if (overlap < -kTouchTolerance && touch.impulse > 0) {
            return false;
        }

        const double reduced_mass = 1 / (1 / bone_a.mass + 1 / bone_b.mass);
        if (const double closing = touch.normal.dot(b.velocity - a.velocity); closing > 0) {
            const double impulse =
                (1 + (bone_a.collision_damping + bone_b.collision_damping) / 2) * reduced_mass * closing;
            touch.impulse += impulse;
            touch.work += a.accelerate(impulse / bone_a.mass * touch.normal, bone_a.mass);
            touch.work += b.accelerate(-impulse / bone_b.mass * touch.normal, bone_b.mass);
        }
        if (overlap <= kTouchTolerance / 2) {
            return false;
        }
        a.position += overlap * reduced_mass / bone_a.mass * touch.normal;
        b.position -= overlap * reduced_mass / bone_b.mass * touch.normal;
        pushed_[pair.a.group] = pushed_[pair.b.group] = true;
        return true;
    }

    bool confine(std::uint32_t index) {
        Group& group = groups_[index];
        const Skeleton& skeleton = *group.skeleton;
        Box2 region;
        double reach = 0;  // A slide can carry a node out of the region, by no more than the length of its move.
        for (std::uint32_t member = 0; member < skeleton.body_size; ++member) {
            const Particle& node = group.particles[member];
            region.extend(node.start).extend(node.position);
            reach = std::max(reach, skeleton.bones[member].radius + (node.position - node.start).lpNorm<1>());
        }

        const Vec2 margin = Vec2::Constant(reach + kTouchTolerance);
        barriers_.findNear({region.min() - margin, region.max() + margin}, near_);

        bool moved = false;
        for (std::uint32_t member = 0; !near_.empty() && member < skeleton.body_size; ++member) {
            Particle& node = group.particles[member];
            const Bone& link = skeleton.bones[member];
            const Vec2& parent = group.particles[link.parent].start;
            if ((node.start - parent).squaredNorm() > std::pow(kSnaggedStretch * link.length, 2) &&
                isWallBetween(near_, parent, node.start)) {
                node.start = parent;  // A snagged tail is pulled free, to its parent's side.
            }
            hits_.clear();
            const Vec2 end = barriers_.slide(near_, node.start, node.position, link.radius, hits_);
            moved = moved || end != node.position;
            node.position = end;
            for (const BarrierHit& hit : hits_) {
                bounce({index, member}, hit);
            }
        }
        return moved;
    }

    void bounce(MemberRef node, const BarrierHit& hit) {
        Particle& moving = particle(node);
        auto& [barrier, touch] = barrier_touches_[{node, hit.barrier->rank}];
        if (!touch.hasBegun()) {
            barrier = hit.barrier;
            touch.normal = hit.normal;
            touch.point = moving.position - bone(node).radius * hit.normal;
        }
        if (const double closing = -touch.normal.dot(moving.velocity); closing > 0) {
            const double change = (1 + barrier->restitution) * closing;
            touch.impulse += bone(node).mass * change;
            touch.work += moving.accelerate(change * touch.normal, bone(node).mass);
        }
    }

    ContactRecord recordOf(MemberRef node, const Participant& other, const Touch& touch, double depth,
                           const Vec2& relative_velocity) const {
        const double slip_speed = std::abs(cross(touch.normal, relative_velocity));
        return {.a = groups_[node.group].participant(node.member),
                .b = other,
                .point = atHeight(touch.point, bone(node).radius),
                .normal = atHeight(touch.normal, 0),
                .lambda = {touch.impulse, 0, 0},
                .depth = depth,
                .slip_speed = slip_speed,
                .work_normal = touch.work,
                .state = slip_speed > kRestingSpeed ? ContactState::Slip : ContactState::Stick};
    }

    std::span<Group> groups_;
    const Barriers& barriers_;
    std::vector<NodePair> pairs_;
    std::map<std::pair<MemberRef, std::size_t>, std::pair<const Barrier*, Touch>> barrier_touches_;
    std::vector<bool> pushed_;  ///< For each group, whether the barriers have yet to see its latest move.
    std::vector<const Barrier*> near_;
    std::vector<BarrierHit> hits_;
};

}  // namespace

std::vector<ContactRecord> collide(std::span<Group> groups, const Crowd& crowd, const Barriers& barriers) {
    Collider collider{groups, crowd, barriers};
    int passes = 1;
    while (collider.pass() && passes < kPasses) {
        ++passes;
    }
    return collider.records();
}

void ContactBook::turnPage(std::vector<ContactRecord> contacts) {
    std::vector<Entry> entries;
    entries.reserve(contacts.size());
    for (ContactRecord& contact : contacts) {
        const std::pair pair{contact.a, contact.b};
        const auto known = std::ranges::lower_bound(entries_, pair, {}, &Entry::pair);
        const bool lasts = known != entries_.end() && known->pair == pair;
        contact.id = lasts ? known->id : ids_.next();
        if (!lasts && contact.lambda.x() > 0) {
            contact.state = ContactState::Impact;
        }
        if (contact.b.kind != ParticipantKind::Node) {
            contact.b.part = 0;
        }
        entries.push_back({pair, contact.id});
    }
    std::ranges::sort(entries, {}, &Entry::pair);
    entries_ = std::move(entries);
    contacts_ = std::move(contacts);
}

}  // namespace jostle
