#include <algorithm>

#include <box3d/box3d.h>

#include "tests/benchmarks/rigid/engine.hpp"

namespace jostle::bench {
namespace {

/// What its manual suggests.
constexpr int kSubSteps = 4;

void addShape(b3BodyId body, const b3ShapeDef& definition, const PeerBody& source) {
    if (source.radius > 0) {
        const b3Sphere sphere{{0, 0, 0}, static_cast<float>(source.radius)};
        b3CreateSphereShape(body, &definition, &sphere);
    } else if (source.points.empty()) {
        const auto half = narrowed<b3Vec3>(source.half_size);
        const b3BoxHull box = b3MakeBoxHull(half.x, half.y, half.z);
        b3CreateHullShape(body, &definition, &box.base);
    } else {
        std::vector<b3Vec3> points(source.points.size());
        std::ranges::transform(source.points, points.begin(), [](const Triple& at) { return narrowed<b3Vec3>(at); });
        const int count = static_cast<int>(points.size());
        b3HullData* hull = b3CreateHull(points.data(), count, count);
        b3CreateHullShape(body, &definition, hull);
        b3DestroyHull(hull);
    }
}

void giveUnitMass(b3BodyId body) {
    b3MassData data = b3Body_GetMassData(body);
    data.inertia = b3MulSM(1 / data.mass, data.inertia);
    data.mass = 1;
    b3Body_SetMassData(body, data);
}

class Box3dEngine final : public Engine {
public:
    explicit Box3dEngine(const PeerScene& scene) : dt_{static_cast<float>(scene.dt)} {
        b3WorldDef world = b3DefaultWorldDef();
        world.gravity = narrowed<b3Vec3>(Triple{0, 0, scene.gravity});
        world.enableSleep = scene.sleep;
        *world_ = b3CreateWorld(&world);

        b3ShapeDef shape = b3DefaultShapeDef();
        shape.baseMaterial.friction = static_cast<float>(scene.friction);
        for (const PeerBody& source : scene.bodies) {
            const auto& [x, y, z, w] = source.placement.orientation;
            b3BodyDef definition = b3DefaultBodyDef();
            definition.type = source.is_static ? b3_staticBody : b3_dynamicBody;
            definition.position = narrowed<b3Pos>(source.placement.position);
            definition.rotation = {narrowed<b3Vec3>(Triple{x, y, z}), static_cast<float>(w)};
            const b3BodyId body = b3CreateBody(*world_, &definition);
            addShape(body, shape, source);
            if (!source.is_static) {
                giveUnitMass(body);
                moving_.push_back(body);
            }
        }
    }

    void step() override { b3World_Step(*world_, dt_, kSubSteps); }

    std::vector<Placement> placements() const override {
        std::vector<Placement> all;
        for (const b3BodyId body : moving_) {
            const auto [at, turn] = b3Body_GetTransform(body);
            all.push_back({{at.x, at.y, at.z}, {turn.v.x, turn.v.y, turn.v.z, turn.s}});
        }
        return all;
    }

private:
    struct Destroy {
        void operator()(const b3WorldId* world) const { b3DestroyWorld(*world); }
    };

    float dt_;
    b3WorldId id_{};
    std::unique_ptr<b3WorldId, Destroy> world_{&id_};
    std::vector<b3BodyId> moving_;
};

}  // namespace

std::unique_ptr<Engine> makeBox3d(const PeerScene& scene) {
    return std::make_unique<Box3dEngine>(scene);
}

}  // namespace jostle::bench
