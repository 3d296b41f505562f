#include "core/rigid/stages/turning_friction.hpp"

#include <utility>

#include "core/geometry/lists.hpp"
#include "core/rigid/tuning.hpp"

namespace jostle::rigid {
namespace {

/// The guess gives the direction of the rolling moment. If it lies outside the disc, the pair rolls on, and the row
/// across must not steer it.
Constraint momentWithin(const Contact& contact, const Vec3& guess) {
    const double load = sumOf(contact.points, [&](const ContactPoint& point) { return point.impulse.x(); });
    const Vec3& normal = contact.frame.normal;
    const Vec3 rolling = normal.cross(guess).cross(normal);
    const Vec3 along = rolling.isZero(0) ? contact.frame.tangent : rolling.normalized();
    const auto about = [](const Vec3& axis) { return Jacobian{{.angular = axis}, {.angular = -axis}}; };
    const Material& material = contact.material;
    const double disc = load * material.rolling_friction;
    const Vec3 most{load * material.spinning_friction, disc, rolling.norm() > disc ? 0 : disc};
    const Bounds bounds{-most, most};
    return {.rows = {about(normal), about(along), about(normal.cross(along))},
            .law = bounds,
            .impulse = bounds.project({normal.dot(guess), along.dot(guess), 0})};
}

/// The moment, stepped toward the one that would stop the pair's turning.
Vec3 toStop(const ContactProblem& problem, std::size_t a, std::size_t b, const Vec3& moment) {
    const double yielding = problem.inverse_masses[a].turningTrace() + problem.inverse_masses[b].turningTrace();
    const Vec3 turning = problem.velocities[a].angular - problem.velocities[b].angular;
    return yielding > 0 ? Vec3{moment - turning / yielding} : moment;
}

}  // namespace

void TurningFriction::pose(ContactProblem& problem, std::span<Contact* const> contacts) {
    contacts_.clear();
    first_constraint_ = problem.constraints.size();
    for (std::size_t index = 0; index < contacts.size(); ++index) {
        if (Contact& contact = *contacts[index]; contact.resists_turning) {
            contacts_.push_back(&contact);
            const auto a = problem.blocks[index].a;
            const auto b = problem.blocks[index].b;
            problem.constraints.push_back({a, b, momentWithin(contact, toStop(problem, a, b, contact.moment))});
        }
    }
}

bool TurningFriction::refine(ContactSolver& solver) {
    if (contacts_.empty()) {
        return false;
    }
    solver.writeImpulses();
    ContactProblem& problem = solver.problem;
    std::vector<Constraint> restated;
    double residual = 0;
    for (const Contact* contact : contacts_) {
        const auto& [a, b, old] = problem.constraints[first_constraint_ + restated.size()];
        const Vec3 moment = old.impulseOnBodies().on_a.angular;
        const double yielding = problem.inverse_masses[a].turningTrace() + problem.inverse_masses[b].turningTrace();
        const Constraint& fresh = restated.emplace_back(momentWithin(*contact, toStop(problem, a, b, moment)));
        // What the moment lacks, as a speed of the smaller body's surface.
        const double radius = std::min(problem.bodies[a]->collider.radius(), problem.bodies[b]->collider.radius());
        residual = std::max(residual, radius * yielding * (fresh.impulseOnBodies().on_a.angular - moment).norm());
    }
    if (!(residual > tuning::kConverged / 10)) {
        return false;
    }
    for (std::size_t index = 0; index < restated.size(); ++index) {
        problem.constraints[first_constraint_ + index].constraint = restated[index];
    }
    solver.reopen();
    return true;
}

void TurningFriction::takeMoments(ContactProblem& problem) {
    std::size_t index = first_constraint_;
    for (Contact* contact : contacts_) {
        contact->moment = std::exchange(problem.constraints[index++].constraint, {}).impulseOnBodies().on_a.angular;
    }
}

}  // namespace jostle::rigid
