#include "tests/rigid/lambda/collision_scenario.hpp"

#include <utility>

namespace jostle::test {
namespace {

Scene wakeful(Scene scene) {
    scene.world.sleep = false;
    return scene;
}

}  // namespace

std::vector<double> SolveResult::lambdas() const {
    std::vector<double> all;
    for (const ContactRecord& contact : contacts) {
        all.insert(all.end(), contact.lambda.begin(), contact.lambda.end());
    }
    return all;
}

double SolveResult::normalImpulse() const {
    double sum = 0;
    for (const ContactRecord& contact : contacts) {
        sum += contact.lambda.x();
    }
    return sum;
}

Vec3 SolveResult::frictionImpulse() const {
    Vec3 sum = Vec3::Zero();
    for (const ContactRecord& contact : contacts) {
        sum += contact.friction();
    }
    return sum;
}

Vec3 SolveResult::impulseOn(ItemId body) const {
    Vec3 sum = Vec3::Zero();
    for (const ContactRecord& contact : contacts) {
        if (contact.a.item == body || contact.b.item == body) {
            sum += (contact.a.item == body ? 1 : -1) * ContactAxes{contact.normal}.toWorld(contact.lambda);
        }
    }
    return sum;
}

double SolveResult::work() const {
    double sum = 0;
    for (const ContactRecord& contact : contacts) {
        sum += contact.work_normal + contact.work_friction;
    }
    return sum;
}

CollisionScenario::CollisionScenario(Scene scene)
    : scene_{wakeful(std::move(scene))}, system_{scene_}, states_{system_.bodyStates()}, states_before_{states_} {}

SolveResult CollisionScenario::stepOnce(bool apply_forces, bool correct_positions) {
    Proxies no_proxies;
    system_.step(no_proxies, ledger_, {apply_forces, correct_positions});
    states_before_ = std::exchange(states_, system_.bodyStates());
    SolveResult result{{}, system_.report()};
    system_.appendContacts(result.contacts);
    return result;
}

}  // namespace jostle::test
