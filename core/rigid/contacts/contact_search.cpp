#include "core/rigid/contacts/contact_search.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/rigid/tuning.hpp"

namespace jostle::rigid {
namespace {

constexpr int kMostGlimpses = 64;
/// m. Newton's method ends this near to the touch, which fixes a 1 cm ball's normal to a millionth.
constexpr double kArrived = 1e-8;
/// The sine of the slope below which a proxy, which cannot rise, takes a face for the ground.
constexpr double kLevelFace = 0.05;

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
    const bool is_fast = speed_ > settings_.solver.restitution_threshold &&
                         speed_ * settings_.dt > contact_.scale * tuning::kReuseDistance;
    if (is_fast && contact_.timed) {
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
    contact_.closing = false;
    for (ContactPoint& point : contact_.points) {
        const double gap = point.gap + dt / 2 * point.speed;
        const bool hits_later = contact_.timed_next && point.speed + dt * std::min(0.0, acceleration) < -threshold;
        point.target = gap < contact_.scale * tuning::kSkin ? 0 : (hits_later ? -2 : -1) * gap / dt;
        contact_.closing |= point.speed < -threshold && gap + dt * point.speed < 0;
    }
    allowForTumbling();
}

/// All hits are taken at their own time, but for those without bounce in a crowd.
bool ContactSearch::deservesTiming() const {
    if (contact_.restitution > 0 || !(a_.in_crowd || b_.in_crowd)) {
        return true;
    }
    // A shot that would cross a whole body within the step is timed even there.
    const double thickness = 2 * std::min(a_.collider.innerRadius(), b_.collider.innerRadius());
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
    speed_ = velocity.norm() + a_.collider.turningRadius() * velocity_a.angular.norm() +
             b_.collider.turningRadius() * velocity_b.angular.norm();
    // Two that fall together do not near each other, until the one in front is stopped.
    const double shared_travel =
        std::min(a_.odometer.in_step + b_.odometer.in_step, contact_.scale * tuning::kConvoyMargin);
    lookahead_ = {.margin = nearMargin() + std::max(tuning::kHorizon * settings_.dt * speed_, shared_travel),
                  .slop = contact_.scale * settings_.solver.slop,
                  .travel = 2 * settings_.dt * velocity,
                  .turn = 2 * settings_.dt * (velocity_a.angular - velocity_b.angular)};
    if (contact_.points.empty()) {
        contact_.loaded = contact_.leans = false;
        contact_.timed = contact_.timed_next = deservesTiming();
        contact_.allowed_overlap = settings_.solver.slop;
    }
}

/// The cheapest test first: the balls around the two.
bool ContactSearch::isOutOfReach() {
    if (contact_.ignored) {
        contact_.valid_until = kNever;
        return true;
    }
    const auto midpoint = [&](const Motion& motion) -> Vec3 {
        return motion.pose.position + (settings_.dt / 2 - motion.time) * motion.velocity.linear;
    };
    const double gap = (midpoint(a_.motion) - midpoint(b_.motion)).norm() - a_.collider.radius() - b_.collider.radius();
    if (gap < lookahead_.margin) {
        return false;
    }
    contact_.points.clear();
    setValidity(gap - nearMargin(), 1);
    return true;
}

Manifold ContactSearch::collideAt(const Motion& a, const Motion& b) const {
    Manifold manifold = collide(a_.collider, a.pose, b_.collider, b.pose, lookahead_, contact_.cache);
    const bool neither_rises = a_.role != RigidBody::Role::Free && b_.role != RigidBody::Role::Free;
    if (neither_rises && inPlan(manifold.normal).squaredNorm() < kLevelFace * kLevelFace) {
        manifold.count = 0;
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
    // A ball's point is not fixed in the ball, so it cannot be carried along.
    const bool has_ball = a_.collider.kind() == Collider::Kind::Sphere || b_.collider.kind() == Collider::Kind::Sphere;
    setValidity(has_ball ? -kNever : reuse, 0.5);
}

void ContactSearch::followPath(double from, bool is_first_look) {
    const double dt = settings_.dt;
    const double trusted = trustedTime();
    Glimpse glimpse = glimpseAt(from);
    Forecast next = forecast(glimpse);
    const bool rests = is_first_look && contact_.loaded && next.touches;
    for (int count = 1; count < kMostGlimpses && glimpse.manifold.separation < lookahead_.margin; ++count) {
        const double safe = std::max(trusted, glimpse.manifold.separation / speed_);
        double time = glimpse.time + next.wait;
        if (safe < next.wait && glimpse.time + safe < dt) {
            time = glimpse.time + safe;
        } else if (next.wait * speed_ < kArrived || time > (rests ? 1 : tuning::kHorizon) * dt) {
            break;
        }
        glimpse = glimpseAt(time);
        next = forecast(glimpse);
    }
    const bool arrives = glimpse.time + next.wait <= dt;
    if (rests && !arrives) {
        lookAtMidpoint();
        return;
    }
    if (glimpse.time > dt && next.wait == kNever && !next.touches) {
        glimpse.manifold.count = 0;  // It has missed. Traced back from here, its gaps would feign an overlap.
    }
    keep(glimpse);
}

ContactSearch::Glimpse ContactSearch::glimpseAt(double time) const {
    Glimpse glimpse{predicted(a_, time, settings_.gravity), predicted(b_, time, settings_.gravity), time};
    glimpse.manifold = collideAt(glimpse.a, glimpse.b);
    return glimpse;
}

ContactSearch::Forecast ContactSearch::forecast(const Glimpse& glimpse) const {
    const Manifold& manifold = glimpse.manifold;
    const double acceleration = manifold.normal.dot(relativeFall());
    const double gain = acceleration * glimpse.time;
    const double touch = contact_.scale * tuning::kTouch;
    const double threshold = settings_.solver.restitution_threshold;
    Forecast next;
    double least_gap = kNever;
    for (const ManifoldPoint& point : manifold.points()) {
        const Vec3 velocity = glimpse.a.velocity.at(point.on_a - glimpse.a.pose.position) -
                              glimpse.b.velocity.at(point.on_a - glimpse.b.pose.position);
        // A point that merely rests or slides must not end the search for one that hits.
        const bool touches = point.gap < touch;
        const double least_speed = touches || contact_.loaded ? threshold : 0;
        next.wait = std::min(next.wait,
                             timeToClose(point.gap, manifold.normal.dot(velocity) + gain, acceleration, least_speed));
        next.touches |= touches;
        least_gap = std::min(least_gap, point.gap);
    }
    // The nearest corner may still be beside the face that it is heading for, and so not among the points.
    if (manifold.separation > touch && manifold.separation < least_gap - touch) {
        const double speed = manifold.normal.dot(glimpse.a.velocity.linear - glimpse.b.velocity.linear) + gain;
        next.wait = std::min(next.wait, timeToClose(manifold.separation, speed, acceleration, threshold));
    }
    return next;
}

void ContactSearch::keep(const Glimpse& glimpse) {
    if (glimpse.manifold.count == 0) {
        contact_.points.clear();
        setValidity(glimpse.manifold.separation - nearMargin(), 2 * tuning::kHorizon);
        return;
    }
    contact_.adopt(glimpse.manifold, a_, glimpse.a, b_, glimpse.b, glimpse.time);
    const double fallen = partingAcceleration() * glimpse.time * glimpse.time / 2;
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
            const double spin = body->motion.velocity.angular.norm();
            curvature += spin * (spin * radius + 2 * sliding);
        }
    }
    return std::sqrt(2 * contact_.scale * tuning::kCurvatureError / curvature);
}

/// The margin of a pair at rest, which allows for what gravity's next kick may move a body.
double ContactSearch::nearMargin() const {
    return contact_.scale * tuning::kMargin + settings_.gravity.norm() * settings_.dt * settings_.dt;
}

}  // namespace jostle::rigid
