#include "widgets/canvas/stage/picking.hpp"

#include <algorithm>

#include "core/network/network.hpp"
#include "widgets/canvas/stage/contact_marks.hpp"
#include "widgets/canvas/stage/extents.hpp"
#include "widgets/canvas/view/camera.hpp"

namespace jostle {
namespace {

constexpr double kTolerance = 4;  ///< Pixels.

bool covers(const Road& road, const Vec2& point, double tolerance) {
    if (road.points.empty() || boundsOf(road).exteriorDistance(point) > tolerance) {
        return false;
    }
    const Polyline middle = middleOf(road);
    return middle.length() == 0 || middle.nearest(point).distance <= widthOf(road) / 2 + tolerance;
}

bool crosses(const QPolygonF& line, const QRectF& band) {
    const QLineF falling{band.topLeft(), band.bottomRight()};
    const QLineF rising{band.bottomLeft(), band.topRight()};
    for (qsizetype end = 0; end < line.size(); ++end) {
        const QLineF segment{line[std::max<qsizetype>(end - 1, 0)], line[end]};
        if (band.contains(line[end]) || segment.intersects(falling) == QLineF::BoundedIntersection ||
            segment.intersects(rising) == QLineF::BoundedIntersection) {
            return true;
        }
    }
    return false;
}

}  // namespace

std::vector<Pick> Picker::at(QPointF screen) const {
    std::vector<Pick> picks;
    forEachMarker(stage_.scene(), [&](const auto& marker) {
        if (isPickableOnFloor(marker) && lengthOf(camera_.floorToScreen(marker.position) - screen) <= kBadgeRadius) {
            picks.push_back({marker.id, std::nullopt, atHeight(marker.position, 0)});
        }
    });
    for (const Pick& pick : figuresAt(screen)) {
        if (pick.item == ItemId::None || std::ranges::find(picks, pick.item, &Pick::item) == picks.end()) {
            picks.push_back(pick);
        }
    }
    const Vec2 on_floor = camera_.inPlanAt(screen).value_or(Vec2::Zero());
    for (const Road& road : stage_.scene().roads | std::views::reverse) {
        if (isPickableOnFloor(road) && covers(road, on_floor, kTolerance / camera_.scale())) {
            picks.push_back({road.id, std::nullopt, atHeight(on_floor, 0)});
        }
    }
    return picks;
}

std::vector<Pick> Picker::figuresAt(QPointF screen) const {
    struct Candidate {
        bool direct;  ///< A near miss never goes before what is right under the pointer.
        double depth;
        Pick pick;
    };
    std::vector<Candidate> candidates;
    const Vec3 on_line = camera_.inViewPlane(screen, camera_.centre());
    const Vec3& eye = camera_.towardsViewer();
    const QMarginsF margins{kTolerance, kTolerance, kTolerance, kTolerance};
    for (const Figure& figure : stage_.figures()) {
        if (!isPickable(figure) || !(figure.screenBounds(camera_) + margins).contains(screen)) {
            continue;
        }
        const std::optional<RayHit> direct = firstHit(figure.solid, on_line, eye);
        const std::optional<RayHit> hit =
            direct ? direct : firstHit(figure.solid, on_line, eye, kTolerance / camera_.scale());
        if (hit) {
            const bool is_vehicle = figure.who.kind == ParticipantKind::Vehicle;
            const bool is_part = is_vehicle || figure.who.kind == ParticipantKind::Node;
            candidates.push_back({direct.has_value(),
                                  hit->point.dot(eye),
                                  {is_vehicle ? ItemId::None : figure.who.item,
                                   is_part ? std::optional{figure.who} : std::nullopt, hit->point}});
        }
    }
    std::ranges::stable_sort(candidates, {}, [](const Candidate& one) { return std::pair{one.direct, one.depth}; });
    std::vector<Pick> picks;
    std::ranges::transform(candidates | std::views::reverse, std::back_inserter(picks), &Candidate::pick);
    return picks;
}

const ContactRecord* Picker::contactAt(QPointF screen) const {
    if (!layers_.shows(Layer::Contacts)) {
        return nullptr;
    }
    const ContactRecord* nearest = nullptr;
    double least_gap = kTolerance;
    for (const ContactMark& mark : contactMarks(stage_, camera_, ContactId::None)) {
        if (const double gap = lengthOf(mark.at - screen) - mark.radius; gap <= least_gap) {
            least_gap = gap;
            nearest = mark.record;
        }
    }
    return nearest;
}

std::set<ItemId> Picker::within(const QRectF& band) const {
    std::set<ItemId> items;
    for (const Figure& figure : stage_.figures()) {
        const QRectF box = figure.screenBounds(camera_);
        if (figure.who.kind == ParticipantKind::Vehicle || !isPickable(figure) || !band.intersects(box)) {
            continue;
        }
        if (band.contains(box) || figure.silhouette(camera_).intersects(QPolygonF{band})) {
            items.insert(figure.who.item);
        }
    }
    for (const Road& road : stage_.scene().roads) {
        if (isPickableOnFloor(road) && crosses(onScreen(road.points, camera_), band)) {
            items.insert(road.id);
        }
    }
    forEachMarker(stage_.scene(), [&](const auto& marker) {
        if (isPickableOnFloor(marker) && band.contains(camera_.floorToScreen(marker.position))) {
            items.insert(marker.id);
        }
    });
    return items;
}

bool Picker::isPickableOnFloor(const Item& item) const {
    return !item.hidden && !item.locked && !camera_.isLevel() && layers_.shows(Layer::Roads);
}

}  // namespace jostle
