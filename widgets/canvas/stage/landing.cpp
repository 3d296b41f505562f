#include "widgets/canvas/stage/landing.hpp"

#include <algorithm>
#include <limits>

#include "widgets/canvas/stage/extents.hpp"

namespace jostle {
namespace {

constexpr double kNever = -std::numeric_limits<double>::infinity();
/// m. Boxes that only stand side by side do not carry each other.
constexpr double kLeastOverlap = 1e-6;

bool canSupport(const Figure& figure) {
    return figure.who.kind == ParticipantKind::Body || figure.who.kind == ParticipantKind::Wall;
}

bool overlapInPlan(const Box3& a, const Box3& b) {
    return inPlan(a.intersection(b).sizes()).minCoeff() > kLeastOverlap;
}

}  // namespace

Load::Load(const Stage& stage, const std::set<ItemId>& items) {
    for (const ItemId item : items) {
        if (const Figure* figure = stage.figureOfBody(item)) {
            add(*figure);
        }
    }
}

Load::Load(const Body& body) {
    if (const std::optional<Figure> figure = figureOf(body)) {
        add(*figure);
    }
}

void Load::add(const Figure& figure) {
    bounds_.extend(figures_.emplace_back(figure, figure.bounds()).second);
}

double Load::riseToRest(const Vec3& offset, const Stage& stage, const std::set<ItemId>& ignored) const {
    if (isEmpty()) {
        return 0;
    }
    const Box3 moved = bounds_.translated(offset);
    std::vector<std::pair<const Figure*, Box3>> column;
    for (const Figure& figure : stage.figures()) {
        if (const Box3 box = figure.bounds();
            overlapInPlan(box, moved) && canSupport(figure) && !belongsTo(figure, ignored)) {
            column.emplace_back(&figure, box);
        }
    }
    std::ranges::sort(column, {}, [](const auto& support) { return support.second.min().z(); });

    const double sunk = stage.scene().world.solver.slop;
    double rise = -moved.min().z();
    for (const auto& [support, box] : column) {
        if (box.min().z() >= moved.max().z() + std::max(rise, 0.0) - std::min(sunk, moved.sizes().z() / 2)) {
            break;
        }
        rise = std::max(rise, riseOnto(*support, box, offset));
    }
    return rise;
}

double Load::riseOnto(const Figure& support, const Box3& support_bounds, const Vec3& offset) const {
    double rise = kNever;
    for (const auto& [figure, box] : figures_) {
        if (!overlapInPlan(box.translated(offset), support_bounds)) {
            continue;
        }
        const double clear = support_bounds.max().z() - box.min().z() - offset.z() + box.sizes().z();
        Solid falling = figure.solid;
        falling.pose.position += offset + clear * Vec3::UnitZ();
        if (const std::optional<double> fall = travelUntilTouch(falling, -Vec3::UnitZ(), support.solid)) {
            rise = std::max(rise, clear - *fall);
        }
    }
    return rise;
}

bool Load::isResting(const Stage& stage, const std::set<ItemId>& ignored) const {
    const double tolerance = std::min(2 * stage.scene().world.solver.slop + 1e-6, bounds_.sizes().z() / 4);
    return !isEmpty() && std::abs(riseToRest(Vec3::Zero(), stage, ignored)) <= tolerance;
}

std::optional<RayHit> firstSupport(const Stage& stage, const Vec3& on_line, const Vec3& towards_eye) {
    std::optional<RayHit> first;
    for (const Figure& figure : stage.figures()) {
        const std::optional<RayHit> hit =
            canSupport(figure) ? firstHit(figure.solid, on_line, towards_eye) : std::nullopt;
        if (hit && (!first || (hit->point - first->point).dot(towards_eye) > 0)) {
            first = hit;
        }
    }
    return first;
}

}  // namespace jostle
