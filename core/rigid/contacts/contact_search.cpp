#include "core/rigid/contacts/contact_search.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace jostle::rigid {
namespace {

constexpr int kMostSamples = 64;
/// m. Newton's method ends this near to the touch, which fixes a 1 cm ball's normal to a millionth.
constexpr double kArrived = 1e-8;
/// m/s. A point that parts no faster is at rest, but for what the solver left.
constexpr double kAtRest = 2 * tuning::kConverged;
/// m/s. A point that slips no faster is held by static friction.
constexpr double kLeastSliding = 1e-5;

/// How long until gap + speed t + acceleration t²/2 reaches zero, if it arrives there faster than `least_speed`.
double timeToClose(double gap, double speed, double acceleration, double least_speed) {
    if (gap <= 0) {
        return speed < -least_speed ? 0 : kNever;
    }
    const double arrival_squared = speed * speed - 2 * acceleration * gap;
    if (arrival_squared <= least_speed * least_speed || (speed >= 0 && acceleration >= 0)) {
        return kNever;
    }
    return 2 * gap / (std::sqrt(arrival_squared) - speed);
}

Motion predicted(const RigidBody& body, double time, const Vec3& gravity) {
    Motion motion = body.motion;
    if (body.awake) {
        flyTo(time, body.inertia, motion);
        motion.pose.position += time * time / 2 * body.expectedFall(gravity);
    }
    return motion;
}

}  // namespace

void ContactSearch::refresh() {
    contact_.timed = std::exchange(contact_.timed_next, deservesTiming()) && !contact_.leans;
    if (!contact_.has_static_friction) {
        findPoints();
        return;
    }
    // The points that stuck in the last kick show that best, since a body that rolls has brought down others by now.
    const bool was_touching = !contact_.points.empty();
    const bool was_sliding = slides();
    findPoints();
    const Material& material = contact_.material;
    contact_.frame.friction = (was_touching ? was_sliding : slides()) ? material.friction : material.staticFriction();
}

/// As the step begins: at any point that bears a load, or if none does, at any at all.
bool ContactSearch::slides() const {
    const Twist velocity = contact_.frame.relative(a_.start.velocity, b_.start.velocity);
    return std::ranges::any_of(contact_.points, [&](const ContactPoint& point) {
        return (point.impulse.x() > 0 || !contact_.loaded) &&
               velocity.at(point.arm).cross(contact_.frame.normal).norm() > kLeastSliding + a_.surprise + b_.surprise;
    });
}

void ContactSearch::findPoints() {
    if (staysWithin(contact_.valid_until, a_.odometer, b_.odometer)) {
        if (!contact_.points.empty()) {
            contact_.follow(a_.motion, b_.motion, settings_.dt / 2);
        }
        return;
    }
    measure();
    if (isOutOfReach()) {
        return;
    }
    if (contact_.timed && speed_ * settings_.dt > contact_.scale * tuning::kReuseDistance) {
        followPath(0, true);
    } else {
        lookAtMidpoint();
    }
}

void ContactSearch::resume(double time) {
    measure();
    if (!isOutOfReach()) {
        followPath(time, false);
    }
}

bool ContactSearch::staysStraight(double time) const {
    return time + trustedTime() >= settings_.dt;
}

double ContactSearch::firstHit(double time) const {
    if (!contact_.timed) {
        return kNever;
    }
    const double acceleration = partingAcceleration();
    const double threshold = settings_.solver.restitution_threshold;
    const double most_gain = std::min(acceleration, 0.0) * settings_.dt;
    double wait = kNever;
    for (const ContactPoint& point : contact_.points) {
        if (point.speed + most_gain < -threshold) {
            const double gap = point.gap + time * (point.speed + acceleration * time / 2);
            wait = std::min(wait, timeToClose(gap, point.speed + acceleration * time, acceleration, threshold));
        }
    }
    return time + wait <= settings_.dt ? time + wait : kNever;
}

/// A point with the gap s at the kick may close at s / dt, which brings it to touch at the next kick. One that will be
/// hit at its own time in the next step need only stay clear in this one, and may close twice as fast.
void ContactSearch::aim() {
    const double acceleration = partingAcceleration();
    const double dt = settings_.dt;
    const double threshold = settings_.solver.restitution_threshold;
    const double at_rest = kAtRest + a_.surprise + b_.surprise;
    for (ContactPoint& point : contact_.points) {
        const double gap = point.gap + dt / 2 * point.speed;
        const bool hits_later = contact_.timed_next && point.speed + dt * std::min(0.0, acceleration) < -threshold;
        point.target = gap < contact_.scale * tuning::kSkin ? 0 : (hits_later ? -2 : -1) * gap / dt;
        if (point.speed > at_rest || point.speed - point.last_speed > 2 * at_rest) {
            point.target = std::min(point.target, speedWithoutGain(point));
        }
    }
    allowForTumbling();
}

/// The kick's work on a point is its impulse times the gap that opens over the step. So a point that is parting must be
/// free to come back to where it began, or holding it up there would add energy.
///
/// A corner on which a body pivots parts anew at every step, by the curvature of its path. Letting it fall back by half
/// of that is the steady way, without which the impulses would zigzag.
double ContactSearch::speedWithoutGain(const ContactPoint& point) const {
    // What lands without bounce seems to part only by the fall that the kick is still to give it.
    const bool struck = a_.struck || b_.struck;
    if (a_.role == RigidBody::Role::Proxy || (struck && contact_.restitution == 0)) {
        return 0;
    }
    // After a bounce the line of the gap no longer passes through its start, which lay at zero or above.
    const double below_start = struck ? std::min(point.gap, 0.0) : 0;
    return -std::max(point.speed + 2 * below_start / settings_.dt, (point.speed - point.last_speed) / 2);
}

/// All hits are taken at their own time, but for those without bounce in a large island.
bool ContactSearch::deservesTiming() const {
    if (contact_.restitution > 0 || std::max(a_.tier, b_.tier) != policy::Tier::Large) {
        return true;
    }
    // A shot that would cross a whole body within the step is timed even there.
    const double thickness = std::min(a_.thickness(), b_.thickness());
    return ((a_.motion.velocity.linear - b_.motion.velocity.linear) * settings_.dt).squaredNorm() >
           thickness * thickness;
}

/// A tumbling body spins differently at the kick than when its points were found, and the solver sees only the former.
/// Left as they are, the targets would have it stop a corner that is not there.
void ContactSearch::allowForTumbling() {
    if (!contact_.off_midpoint || !(a_.inertia.tumbles || b_.inertia.tumbles)) {
        return;
    }
    const Twist velocity = contact_.frame.relative(a_.motion.velocity, b_.motion.velocity);
    for (ContactPoint& point : contact_.points) {
        point.target += std::min(contact_.frame.normal.dot(velocity.at(point.arm)) - point.speed, 0.0);
    }
}

void ContactSearch::measure() {
    const Twist& velocity_a = a_.motion.velocity;
    const Twist& velocity_b = b_.motion.velocity;
    const Vec3 velocity = velocity_a.linear - velocity_b.linear;
    speed_ = velocity.norm() + a_.collider.turningRadius() * a_.swingOf(velocity_a.angular) +
             b_.collider.turningRadius() * b_.swingOf(velocity_b.angular);
    // Two that fall together do not near each other, until the one in front is stopped.
    const double shared_travel =
        std::min(a_.odometer.in_step + b_.odometer.in_step, contact_.scale * tuning::kConvoyMargin);
    lookahead_ = {.margin = nearMargin() + std::max(tuning::kHorizon * settings_.dt * speed_, shared_travel),
                  .slop = slopOf(a_, b_, settings_),
                  .travel = 2 * settings_.dt * velocity,
                  .turn = 2 * settings_.dt *
                          (a_.collider.swingOf(velocity_a.angular, a_.motion.pose) -
                           b_.collider.swingOf(velocity_b.angular, b_.motion.pose))};
    std::size_t count = 0;
    for (const ContactPoint& point : contact_.points) {
        loaded_[count] = point.feature;
        count += point.impulse.x() > 0 ? 1 : 0;
    }
    lookahead_.loaded = std::span{loaded_}.first(count);
    if (part_a_.kind() == Collider::Kind::Round || part_b_.kind() == Collider::Kind::Round) {
        pressure_ = centreOfPressure();
    }
    if (contact_.points.empty()) {
        contact_.moment.setZero();
        contact_.loaded = contact_.leans = contact_.was_loaded = contact_.was_leaning = false;
        contact_.timed = contact_.timed_next = deservesTiming();
        contact_.allowed_overlap = lookahead_.slop;
    }
}

/// From a's centre. Before there is a load, it is expected where the plumb line through a cylinder leaves it.
Vec3 ContactSearch::centreOfPressure() const {
    Vec3 sum = Vec3::Zero();
    double load = 0;
    for (const ContactPoint& point : contact_.points) {
        sum += point.impulse.x() * point.arm;
        load += point.impulse.x();
    }
    if (load > 0) {
        return sum / load;
    }
    const RigidBody& round = part_a_.kind() == Collider::Kind::Round ? a_ : b_;
    const Vec3 down = settings_.gravity.normalized();
    return round.motion.pose.position - a_.motion.pose.position + round.collider.radius() * down;
}

/// The cheapest test first: the balls around the two.
bool ContactSearch::isOutOfReach() {
    if (contact_.ignored) {
        contact_.valid_until = kNever;
        return true;
    }
    const auto midpoint = [&](const RigidBody& body, std::uint32_t part) -> Vec3 {
        const Motion& motion = body.motion;
        const auto parts = body.collider.parts();
        const Vec3 centre = parts.empty() ? motion.pose.position : motion.pose.toWorld(parts[part].pose.position);
        return centre + (settings_.dt / 2 - motion.time) * motion.velocity.linear;
    };
    const double gap =
        (midpoint(a_, contact_.part_a) - midpoint(b_, contact_.part_b)).norm() - part_a_.radius() - part_b_.radius();
    if (gap < lookahead_.margin) {
        return false;
    }
    contact_.points.clear();
    setValidity(gap - nearMargin(), 1);
    return true;
}

Manifold ContactSearch::collideAt(const Motion& a, const Motion& b) const {
    Lookahead lookahead = lookahead_;
    if (pressure_) {
        lookahead.pressure = a.pose.position + *pressure_;
    }
    Manifold manifold = collide(part_a_, a_.collider.poseOfPart(contact_.part_a, a.pose), part_b_,
                                b_.collider.poseOfPart(contact_.part_b, b.pose), lookahead, contact_.cache);
    if (glidesOver(a_, b_, manifold.normal)) {
        manifold.count = 0;
        manifold.separation = lookahead_.margin;
    }
    return manifold;
}

void ContactSearch::lookAtMidpoint() {
    const Manifold manifold = collideAt(a_.motion, b_.motion);
    const double reuse = contact_.scale * tuning::kReuseDistance;
    if (manifold.count == 0) {
        contact_.points.clear();
        setValidity(std::max(manifold.separation - nearMargin(), reuse), 0.5);
        return;
    }
    contact_.adopt(manifold, a_, a_.motion, b_, b_.motion, settings_.dt / 2);
    contact_.off_midpoint = false;
    setValidity(contact_.isCurved(a_, b_) ? -kNever : reuse, 0.5);
}

void ContactSearch::followPath(double from, bool is_first_look) {
    const double dt = settings_.dt;
    const double trusted = trustedTime();
    Sample sample = sampleAt(from);
    Forecast next = forecast(sample);
    const bool rests = is_first_look && contact_.loaded && next.touches;
    for (int count = 1; count < kMostSamples && sample.manifold.separation < lookahead_.margin; ++count) {
        const double safe = std::max(trusted, sample.manifold.separation / speed_);
        double time = sample.time + next.wait;
        if (safe < next.wait && sample.time + safe < dt) {
            time = sample.time + safe;
        } else if (next.wait * speed_ < kArrived || time > (rests ? 1 : tuning::kHorizon) * dt) {
            break;
        }
        sample = sampleAt(time);
        next = forecast(sample);
    }
    const bool arrives = sample.time + next.wait <= dt;
    if (rests && !arrives) {
        lookAtMidpoint();
        return;
    }
    if (sample.time > dt && next.wait == kNever && !next.touches) {
        sample.manifold.count = 0;  // It has missed. Traced back from here, its gaps would feign an overlap.
    }
    keep(sample);
}

ContactSearch::Sample ContactSearch::sampleAt(double time) const {
    Sample sample{predicted(a_, time, settings_.gravity), predicted(b_, time, settings_.gravity), time};
    sample.manifold = collideAt(sample.a, sample.b);
    return sample;
}

ContactSearch::Forecast ContactSearch::forecast(const Sample& sample) const {
    const Manifold& manifold = sample.manifold;
    const double acceleration = manifold.normal.dot(relativeFall());
    const double gain = acceleration * sample.time;
    const double touch = contact_.scale * tuning::kTouch;
    const double threshold = settings_.solver.restitution_threshold;
    Forecast next;
    double least_gap = kNever;
    for (const ManifoldPoint& point : manifold.points()) {
        const Vec3 velocity = sample.a.velocity.at(point.on_a - sample.a.pose.position) -
                              sample.b.velocity.at(point.on_a - sample.b.pose.position);
        // A point that merely rests or slides must not end the search for one that hits.
        const bool touches = point.gap < touch;
        const double least_speed = touches || contact_.loaded ? threshold : 0;
        next.wait = std::min(next.wait,
                             timeToClose(point.gap, manifold.normal.dot(velocity) + gain, acceleration, least_speed));
        next.touches |= touches;
        least_gap = std::min(least_gap, point.gap);
    }
    // The nearest corner may be beside the face that it is heading for, and so not among the points. The face's plane
    // then parts the pair only until it is crossed by the slop, when the narrow phase must choose another.
    if (manifold.separation < least_gap - touch) {
        const double speed = manifold.normal.dot(sample.a.velocity.linear - sample.b.velocity.linear) + gain;
        const double way = manifold.separation > touch ? manifold.separation
                                                       : std::max(manifold.separation + lookahead_.slop, 0.0) + touch;
        next.wait = std::min(next.wait, timeToClose(way, speed, acceleration, 0));
    }
    return next;
}

void ContactSearch::keep(const Sample& sample) {
    if (sample.manifold.count == 0) {
        contact_.points.clear();
        setValidity(sample.manifold.separation - nearMargin(), 2 * tuning::kHorizon);
        return;
    }
    contact_.adopt(sample.manifold, a_, sample.a, b_, sample.b, sample.time);
    const double fallen = partingAcceleration() * sample.time * sample.time / 2;
    for (ContactPoint& point : contact_.points) {
        point.gap -= fallen;
    }
    contact_.valid_until = -kNever;
    contact_.off_midpoint = true;
}

/// The odometers tell where the step began, and the poses that were collided lie up to `steps_of_doubt` beyond that.
void ContactSearch::setValidity(double allowance, double steps_of_doubt) {
    contact_.valid_until = a_.odometer.before + b_.odometer.before + allowance -
                           steps_of_doubt * (a_.odometer.in_step + b_.odometer.in_step);
}

double ContactSearch::trustedTime() const {
    const double sliding = (a_.motion.velocity.linear - b_.motion.velocity.linear).norm();
    double curvature = 0;
    for (const RigidBody* body : {&a_, &b_}) {
        if (const double radius = body->collider.turningRadius(); radius > 0) {
            const Vec3& spin = body->motion.velocity.angular;
            curvature += body->swingOf(spin) * (spin.norm() * radius + 2 * sliding);
        }
    }
    return std::sqrt(2 * contact_.scale * tuning::kCurvatureError / curvature);
}

/// The margin of a pair at rest, which allows for what gravity's next kick may move a body.
double ContactSearch::nearMargin() const {
    return contact_.scale * tuning::kMargin + settings_.gravity.norm() * settings_.dt * settings_.dt;
}

}  // namespace jostle::rigid
