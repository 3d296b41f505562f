#include "core/creatures/wander.hpp"

#include <algorithm>
#include <array>

namespace jostle {
namespace {

/// s between scans. Much longer, and two animals that meet head-on see each other too late.
constexpr double kScanPeriod = 0.08;
/// In radii of the anchor: how far it wants to stay from things.
constexpr double kMargin = 0.8;
/// 1/s. How hard a blocked near, middle and far scan point turns the anchor toward the freest ray.
constexpr std::array<double, Scan::kLayers.size()> kLayerGains{3, 2, 1.2};
/// rad. How far something at the side counts as being off the course.
constexpr double kFlankAngle = 0.06;
/// What a ray loses for each radian off the course, and wins for lying on the side last turned to, as shares of the
/// reach. Without that memory, an animal dithers in front of a wall.
constexpr double kDetourCost = 0.12;
constexpr double kSideMemory = 0.12;

/// A share of the reach.
constexpr double kBoundaryRange = 0.35;
/// rad/s for one scan point at a side.
constexpr double kBoundaryGain = 0.5;

/// s for which a random turn persists.
constexpr double kWhimMemory = 1.5;
/// s in which the target catches up with the heading.
constexpr double kTargetSmoothing = 0.08;
/// The share of its speed that a blocked anchor keeps, for it can only turn by moving.
constexpr double kSlowestPace = 0.3;
/// s in which it slows down, and picks up again. As quick as the scans, it would stutter along an obstacle's edge.
constexpr double kSlowingTime = 0.15;
constexpr double kRecoveryTime = 0.6;

/// An anchor is stuck after this many seconds in which it has not come as far as it walks in `kHeadwayTime`.
constexpr double kPatience = 2;
constexpr double kHeadwayTime = 0.5;
/// Of the greatest turn rate. An anchor in a corner turns twice as fast.
constexpr double kStuckTurn = 0.5;

/// 1/s. Each layer's urgency grows from 0 to 1 as the obstacle comes from its scan point to the anchor.
double alarmOf(const Scan& scan, std::size_t ray) {
    double alarm = 0;
    for (std::size_t layer = 0; layer < Scan::kLayers.size(); ++layer) {
        alarm += kLayerGains[layer] * std::max(1 - scan.free[ray] / Scan::kLayers[layer], 0.0);
    }
    return alarm;
}

std::size_t freestRay(const Scan& scan, double side) {
    std::size_t best = Scan::kAhead;
    double best_worth = -1;
    for (std::size_t ray = 0; ray < Scan::kRays; ++ray) {
        // A ray with blocked neighbours is a narrow gap.
        const double beside = scan.free[ray > 0 ? ray - 1 : ray] + scan.free[std::min(ray + 1, Scan::kRays - 1)];
        const double angle = Scan::angleOf(ray);
        const double worth =
            0.6 * scan.free[ray] + 0.2 * beside - kDetourCost * std::abs(angle) + (angle * side >= 0 ? kSideMemory : 0);
        if (worth > best_worth) {
            best = ray;
            best_worth = worth;
        }
    }
    return best;
}

/// rad/s toward the freest ray, and away from what is close on either flank.
double avoidance(Mind& mind) {
    const Scan& scan = mind.scan;
    const std::size_t freest = freestRay(scan, mind.side);
    if (freest != Scan::kAhead) {
        mind.side = freest > Scan::kAhead ? 1 : -1;
    }
    double turn = alarmOf(scan, Scan::kAhead) * wrapAngle(scan.heading + Scan::angleOf(freest) - mind.heading);
    for (std::size_t off = 1; off <= Scan::kAhead / 2 + 1; ++off) {
        turn += kFlankAngle * (alarmOf(scan, Scan::kAhead - off) - alarmOf(scan, Scan::kAhead + off));
    }
    return turn;
}

/// How far to either side the branches reach that go before the anchor, such as claws or antlers.
double spanAhead(const Group& group, const Vec2& position, const Vec2& ahead) {
    const Skeleton& skeleton = *group.skeleton;
    double span = 0;
    bool on_a_branch = false;
    for (std::uint32_t member = 1; member < skeleton.body_size; ++member) {
        on_a_branch = on_a_branch || skeleton.bones[member].parent + 1 != member;
        const Vec2 offset = seenAlong(group.particles[member].position - position, ahead);
        if (on_a_branch && offset.x() > 0) {
            span = std::max(span, std::abs(offset.y()) + skeleton.bones[member].radius);
        }
    }
    return span;
}

bool leavesOnBothAxes(const Playground& playground, const Vec2& point) {
    return ((point.array() < playground.min.array()) || (point.array() > playground.max.array())).all();
}

bool isStuck(Mind& mind, const Vec2& position, double speed, double dt) {
    mind.time_at_milestone += dt;
    if ((position - mind.milestone).norm() >= kHeadwayTime * speed) {
        mind.milestone = position;
        mind.time_at_milestone = 0;
    }
    return mind.time_at_milestone > kPatience;
}

/// Sets the mood and the turn rate.
void steer(const Anchor& anchor, Mind& mind, const Vec2& position, const std::optional<Playground>& playground,
           double dt) {
    const WanderSettings& settings = anchor.motion.wander;
    const Vec2 ahead = directionOf(mind.heading);
    if (isStuck(mind, position, anchor.motion.speed, dt)) {
        mind.mood = SteeringMood::Stuck;
        mind.turn_rate = mind.side * kStuckTurn * settings.turn_rate;
        return;
    }
    if (playground && leavesOnBothAxes(*playground, position + Scan::kLayers[1] * mind.scan.reach * ahead)) {
        if (mind.mood != SteeringMood::Cornered) {
            mind.side = std::copysign(1.0, cross(ahead, (playground->min + playground->max) / 2 - position));
        }
        mind.mood = SteeringMood::Cornered;
        mind.turn_rate = mind.side * 2 * kStuckTurn * settings.turn_rate;
        return;
    }
    const double calm = mind.scan.free[Scan::kAhead];
    const double toward_horizontal = -2 * ahead.x() * ahead.y();
    double turn = calm * (mind.whim + settings.horizontal_bias * toward_horizontal) + avoidance(mind);
    if (playground) {
        turn += boundarySteering(*playground, position, mind.heading, mind.scan.reach);
    }
    mind.mood = calm < 1 ? SteeringMood::Avoiding : SteeringMood::Cruising;
    mind.turn_rate = std::clamp(turn, -settings.turn_rate, settings.turn_rate);
}

/// The share of its speed at which it walks on: less where there is no room ahead to turn in.
double paceOf(const Mind& mind, double turning_circle, double dt) {
    const double free = mind.scan.free[Scan::kAhead];
    const double room = free * mind.scan.reach;
    const bool free_to_run = mind.mood == SteeringMood::Stuck || free >= 1 || room >= turning_circle;
    const double wanted = free_to_run ? 1 : std::max(room / turning_circle, kSlowestPace);
    const double pace = mind.lead.norm();
    return pace - std::expm1(-dt / (wanted < pace ? kSlowingTime : kRecoveryTime)) * (wanted - pace);
}

}  // namespace

double boundarySteering(const Playground& playground, const Vec2& position, double heading, double reach) {
    const Vec2 ahead = directionOf(heading);
    double turn = 0;
    for (const double layer : Scan::kLayers) {
        const Vec2 point = position + layer * reach * ahead;
        for (int axis = 0; axis < 2; ++axis) {
            const bool upward = ahead[axis] > 0;
            const double distance = upward ? playground.max[axis] - point[axis] : point[axis] - playground.min[axis];
            const double nearness = std::clamp(1 - distance / (kBoundaryRange * reach), 0.0, 1.0);
            turn += kBoundaryGain * nearness * nearness * cross(ahead, (upward ? -1.0 : 1.0) * Vec2::Unit(axis));
        }
    }
    return turn;
}

Vec2 wander(const Anchor& anchor, Mind& mind, MemberRef self, const Surroundings& surroundings, double dt) {
    const Group& group = surroundings.groups[self.group];
    const Vec2& position = group.particles[self.member].position;
    const double radius = group.skeleton->bones[self.member].radius;
    const Motion& motion = anchor.motion;
    const double turning_circle = 2 * std::max(motion.speed / motion.wander.turn_rate, anchor.bend_radius);

    mind.scan_due -= dt;
    if (mind.scan_due <= 0 || mind.scan.reach == 0) {
        // The first wait is random, so that a herd does not scan all in the same step.
        mind.scan_due = kScanPeriod * (mind.scan.reach == 0 ? mind.random.uniform() : 1);
        const double reach = 1.5 * radius + std::max(motion.speed * motion.wander.look_ahead, 4 * anchor.bend_radius);
        const double weave = anchor.sway.angle * anchor.sway.wavelength / (2 * kPi);
        const double overhang =
            std::max(spanAhead(group, position, group.forwardAt(self.member, mind.lead)) - radius, 0.0);
        mind.scan = surroundings.scan(self, mind.heading, reach, kMargin * radius + weave + overhang);
    }
    // An Ornstein-Uhlenbeck process, stepped exactly, so that its spread is the same at any dt.
    const double kept = std::exp(-dt / kWhimMemory);
    mind.whim = kept * mind.whim + motion.wander.restlessness * std::sqrt(1 - kept * kept) * mind.random.normal();

    steer(anchor, mind, position, surroundings.playground, dt);
    mind.heading = wrapAngle(mind.heading + dt * mind.turn_rate);
    const Vec2 last_way = unitOr(mind.lead, Vec2::Zero());
    const Vec2 way = last_way - std::expm1(-dt / kTargetSmoothing) * (directionOf(mind.heading) - last_way);
    mind.lead = paceOf(mind, turning_circle, dt) * unitOr(way, last_way);
    mind.target = position + Scan::kLayers[1] * mind.scan.reach * mind.lead;
    return motion.speed * mind.lead;
}

}  // namespace jostle
