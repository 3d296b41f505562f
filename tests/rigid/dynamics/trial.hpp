#pragma once

#include <vector>

#include "core/rigid/rigid_system.hpp"

namespace jostle::test {

constexpr double kGravity = 9.81;
constexpr double kStep = 0.016;

/// The default floor and gravity, with sleeping off.
Scene onFloor(double friction = 0.5);
/// No floor and no gravity, with sleeping off.
Scene inSpace();

/// The reference lasts until the scene's next body is added.
Body& addBox(Scene& scene, const Vec3& position, const Vec3& size = Vec3::Ones(), double mass = 1);
Body& addBall(Scene& scene, const Vec3& position, double radius = 0.5, double mass = 1);
/// A wall of unit cubes, with that gap under each row.
void addPyramid(Scene& scene, int base, double gap = 0, double y = 0);
/// Boxes, balls and hulls of random size, mass and turn, one above the other in a playground that they cannot leave.
Scene jumble(std::uint64_t seed, int count, const Material& material, double spin);

/// Runs a scene's rigid bodies, and any proxies that a test gives them, and keeps the books.
class Trial {
public:
    explicit Trial(Scene start);

    void step(int count = 1);
    void runFor(double seconds);
    /// Books the change of energy, as the world does.
    void revise(const Scene& after);

    /// The moving bodies are numbered in the scene's order.
    BodyState body(std::size_t index = 0) const { return system.bodyStates().at(index); }
    std::vector<ContactRecord> contacts() const;
    /// N·s that the last step's contacts gave the floor.
    double floorLoad() const;
    /// With the proxies'.
    double energy() const;
    /// J that the ledger leaves unexplained.
    double residual() const { return energy() - first_energy_ - ledger.sum(); }
    std::uint64_t hash() const;
    /// m, between any two bodies or a body and the floor, from their shapes and not from the solver's gaps.
    double deepestOverlap() const;

    /// Adds a proxy, and books its energy as having entered.
    Proxy& addProxy(const Proxy& proxy);

    Scene scene;
    RigidSystem system;
    Proxies proxies;
    Ledger ledger;

private:
    double first_energy_;
};

/// Passes if the error is within the limit, and prints both if JOSTLE_SHOW_ACCURACY is set.
bool isWithin(const char* what, double error, double limit);

}  // namespace jostle::test
