#include <algorithm>

#include "core/scene/body_geometry.hpp"
#include "core/scene/checks/checks.hpp"

namespace jostle {
namespace {

void checkBody(const Body& body, std::vector<Problem>& problems) {
    const auto* hull = std::get_if<HullShape>(&body.shape);
    if (const std::optional<Message> fault = hull != nullptr ? hullProblem(*hull) : std::nullopt) {
        problems.push_back({Severity::Error,
                            {body.id},
                            body.position,
                            {"Body \"%1\": %2."_tr, body.name, *fault},
                            "Give it points that enclose a volume."_tr});
    }
    // A thin plate lies on the edge of this inequality, and its stated moments are rounded.
    constexpr double kRounding = 1.01;
    if (body.inertia && !body.is_static && body.inertia->maxCoeff() > kRounding * body.inertia->sum() / 2) {
        problems.push_back({Severity::Warning,
                            {body.id},
                            body.position,
                            {"Body \"%1\" has an inertia that no real solid has."_tr, body.name},
                            "Make each moment at most the sum of the other two."_tr});
    }
    if (std::abs(body.orientation.norm() - 1) > kRounding - 1) {
        problems.push_back(
            {Severity::Warning,
             {body.id},
             body.position,
             {"Body \"%1\" has an orientation that is not of length 1, so it is normalised."_tr, body.name},
             "An orientation is a quaternion [w, x, y, z]."_tr});
    }
}

}  // namespace

void checkSolids(const Scene& scene, std::vector<Problem>& problems) {
    const std::optional<Playground>& playground = scene.world.playground;
    if (playground && (playground->min.array() >= playground->max.array()).any()) {
        problems.push_back({Severity::Error,
                            {},
                            {},
                            "The playground has no area."_tr,
                            "Make its min less than its max in both x and y."_tr});
    }
    for (const Body& body : scene.bodies) {
        checkBody(body, problems);
    }
    for (const Wall& wall : scene.walls) {
        if (std::ranges::adjacent_find(wall.points, std::not_equal_to{}) == wall.points.end()) {
            problems.push_back({Severity::Warning,
                                {wall.id},
                                atHeight(wall.points.front(), 0),
                                {"Wall \"%1\" has no length, so it stops nothing."_tr, wall.name},
                                "Move one of its points."_tr});
        }
    }
}

}  // namespace jostle
