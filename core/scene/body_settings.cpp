#include "core/scene/body_settings.hpp"

#include "core/geometry/solid.hpp"
#include "core/scene/body_geometry.hpp"
#include "core/scene/shapes.hpp"

namespace jostle {
namespace {

const Pairing* pairingOf(const Body& body, const std::optional<std::string>& with) {
    return findBy(body.pairings, with, &Pairing::with);
}

}  // namespace

std::span<const Substance> substances() {
    static constexpr std::array kAll{
        Substance{"Wood"_tr, 530, {0.3, 0.4, 0.5}}, Substance{"Steel"_tr, 7800, {0.3, 0.6, 0.6}},
        Substance{"Rubber"_tr, 1100, {0.7, 0.8, 1.0}}, Substance{"Ice"_tr, 920, {0.03, 0.1, 0.1}}};
    return kAll;
}

std::optional<double> rampAngleOf(const Shape& shape) {
    const auto* hull = std::get_if<HullShape>(&shape);
    if (hull == nullptr || hull->points.size() != 6) {
        return std::nullopt;
    }
    const Box3 bounds = boundsOf(shape, Pose{});
    std::vector<Vec3> ridge;
    for (const Vec3& point : hull->points) {
        if ((point - bounds.min()).cwiseMin(bounds.max() - point).maxCoeff() > 1e-9) {
            return std::nullopt;
        }
        if (point.z() > bounds.center().z()) {
            ridge.push_back(point);
        }
    }
    if (ridge.size() != 2 || (ridge[0].x() != ridge[1].x() && ridge[0].y() != ridge[1].y())) {
        return std::nullopt;
    }
    return std::atan2(bounds.sizes().z(), bounds.sizes()[ridge[0].x() == ridge[1].x() ? 0 : 1]);
}

void setRampAngle(Shape& shape, double angle) {
    const double factor = std::tan(angle) / std::tan(rampAngleOf(shape).value());
    const double base = boundsOf(shape, Pose{}).min().z();
    for (Vec3& point : std::get<HullShape>(shape).points) {
        point.z() = base + factor * (point.z() - base);
    }
}

void followResize(const Body& before, Body& body) {
    if (!body.centre || body.centre != before.centre || body.inertia != before.inertia || faultOfShape(body.shape) ||
        faultOfShape(before.shape)) {
        return;
    }
    const MassProperties old = massProperties(before);
    const Mat3 factors =
        boundsOf(body.shape, Pose{}).sizes().cwiseQuotient(boundsOf(before.shape, Pose{}).sizes()).asDiagonal();
    const double heavier = massProperties(body).mass / old.mass;
    if (factors.isIdentity(0) && heavier == 1) {
        return;
    }
    body.centre = factors * old.centre;
    if (body.inertia) {
        const Mat3 spread = heavier * factors * (old.inertia.trace() / 2 * Mat3::Identity() - old.inertia) * factors;
        body.inertia = Vec3::Constant(spread.trace()) - spread.diagonal();
        body.products_of_inertia = -Vec3{spread(0, 1), spread(0, 2), spread(1, 2)};
    }
}

PairMaterial materialOfPair(const Scene& scene, const Body& body, const std::optional<std::string>& with) {
    const auto other = std::ranges::find(scene.bodies, with.value_or(""), &Item::name);
    const Pairing* stated = pairingOf(body, with);
    if (stated == nullptr && other != scene.bodies.end()) {
        stated = pairingOf(*other, body.name);
    }
    if (stated != nullptr) {
        return {stated->material, true};
    }
    const auto wall = std::ranges::find(scene.walls, with.value_or(""), &Item::name);
    return {combine(body.material, other != scene.bodies.end() ? other->material
                                   : wall != scene.walls.end() ? wall->material
                                                               : scene.world.floor.value_or(Material{}))};
}

void statePair(Scene& scene, ItemId body, const std::optional<std::string>& with,
               const std::optional<Material>& material) {
    Body& own = *scene.find<Body>(body);
    std::erase_if(own.pairings, [&](const Pairing& pairing) { return pairing.with == with; });
    if (const auto other = std::ranges::find(scene.bodies, with.value_or(""), &Item::name);
        other != scene.bodies.end()) {
        std::erase_if(other->pairings, [&](const Pairing& pairing) { return pairing.with == own.name; });
    }
    if (material) {
        own.pairings.push_back({with, *material});
    }
}

}  // namespace jostle
