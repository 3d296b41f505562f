#include "tests/rigid/dynamics/trial.hpp"

#include <QtGlobal>
#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/core.h>

#include "core/scene/body_geometry.hpp"
#include "tests/support/random_shapes.hpp"

namespace jostle::test {
namespace {

double energyOf(const Proxy& proxy) {
    return (proxy.mass * proxy.velocity.squaredNorm() + proxy.yaw_inertia * proxy.yaw_rate * proxy.yaw_rate) / 2;
}

Body& addBody(Scene& scene, const Shape& shape, const Vec3& position, double mass) {
    Body& body = scene.add(Body{});
    body.shape = shape;
    body.position = position;
    body.mass = mass;
    return body;
}

}  // namespace

Scene onFloor(double friction) {
    Scene scene;
    scene.world.sleep = false;
    scene.world.floor = Material{.friction = friction};
    return scene;
}

Scene inSpace() {
    Scene scene = onFloor();
    scene.world.floor.reset();
    scene.world.gravity.setZero();
    return scene;
}

Body& addBox(Scene& scene, const Vec3& position, const Vec3& size, double mass) {
    return addBody(scene, BoxShape{size}, position, mass);
}

Body& addBall(Scene& scene, const Vec3& position, double radius, double mass) {
    return addBody(scene, SphereShape{radius}, position, mass);
}

void addPyramid(Scene& scene, int base, double gap, double y) {
    for (int row = 0; row < base; ++row) {
        for (int column = 0; column < base - row; ++column) {
            addBox(scene, {column - (base - row - 1) / 2.0, y, row + 0.5 + (row + 1) * gap});
        }
    }
}

Scene jumble(std::uint64_t seed, int count, const Material& material, double spin) {
    Scene scene = onFloor(material.friction);
    scene.world.playground = Playground{{-1.6, -1.6}, {1.6, 1.6}};
    Random random{seed};
    for (int index = 0; index < count; ++index) {
        const Vec3 position = randomVector(random, 0.2) + Vec3{0, 0, 1.2 + 2.0 * index};
        const Shape shape = randomShape(random, 0.9);
        Body& body = addBody(scene, shape, position, random.uniform(0.5, 5));
        body.orientation = randomTurn(random);
        body.angular_velocity = spin * randomDirection(random);
        body.material = material;
    }
    return scene;
}

Trial::Trial(Scene start) : scene{std::move(start)}, system{scene}, first_energy_{energy()} {}

void Trial::step(int count) {
    for (int done = 0; done < count; ++done) {
        system.step(proxies, ledger);
    }
}

void Trial::runFor(double seconds) {
    step(static_cast<int>(std::lround(seconds / scene.world.dt)));
}

void Trial::revise(const Scene& after) {
    const double before = energy();
    system.revise(scene, after);
    scene = after;
    ledger.exchange += energy() - before;
}

std::vector<ContactRecord> Trial::contacts() const {
    std::vector<ContactRecord> records;
    system.appendContacts(records);
    return records;
}

double Trial::floorLoad() const {
    double load = 0;
    for (const ContactRecord& contact : contacts()) {
        load += contact.b == Participant::floor() ? contact.lambda.x() : 0;
    }
    return load;
}

double Trial::energy() const {
    double total = system.energy().total();
    for (const Proxy& proxy : proxies.members) {
        total += energyOf(proxy);
    }
    return total;
}

std::uint64_t Trial::hash() const {
    StateHash hash;
    system.addTo(hash);
    hash.add(ledger.sum());
    return hash.value();
}

double Trial::deepestOverlap() const {
    const std::vector<BodyState> states = system.bodyStates();
    auto state = states.begin();
    std::vector<std::pair<Body, Box3>> placed;
    double deepest = 0;
    for (Body body : scene.bodies) {
        if (!body.is_static) {
            body.orientation = state->orientation;
            body.position += (state++)->centre - centreOfMass(body);
        }
        const Box3 bounds = boundsOf(body);
        deepest = std::max(deepest, scene.world.floor && !body.is_static ? -bounds.min().z() : 0);
        for (const auto& [other, other_bounds] : placed) {
            if (bounds.intersects(other_bounds)) {
                deepest = std::max(deepest, -gapBetween(solidOf(body), solidOf(other)).distance);
            }
        }
        placed.emplace_back(body, bounds);
    }
    return deepest;
}

Proxy& Trial::addProxy(const Proxy& proxy) {
    ledger.exchange += energyOf(proxy);
    return proxies.members.emplace_back(proxy);
}

bool isWithin(const char* what, double error, double limit) {
    const bool holds = std::abs(error) <= limit;
    if (!holds || qEnvironmentVariableIsSet("JOSTLE_SHOW_ACCURACY")) {
        fmt::print("{}: {:.2g} (limit {:.2g})\n", what, std::abs(error), limit);
    }
    return holds;
}

}  // namespace jostle::test
