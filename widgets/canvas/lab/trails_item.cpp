#include "widgets/canvas/lab/trails_item.hpp"

#include <QPainter>

#include "widgets/canvas/paint/strokes.hpp"
#include "widgets/canvas/scene/canvas_scene.hpp"
#include "widgets/canvas/view/round_numbers.hpp"
#include "widgets/document/numbers.hpp"
#include "widgets/document/playback.hpp"
#include "widgets/document/selection.hpp"
#include "widgets/document/theme.hpp"

namespace jostle {
namespace {

constexpr std::size_t kMostTrails = 12;
constexpr double kMostTrailMarks = 60;

}  // namespace

TrailsItem::TrailsItem(CanvasScene& canvas, const Selection& selection, const Playback& playback)
    : CanvasItem{canvas, ZOrder::Annotations}, selection_{selection}, playback_{playback} {
    QObject::connect(&scan_, &RunScan::advanced, &canvas, &CanvasScene::requestLayout);
}

void TrailsItem::layOut() {
    CanvasItem::layOut();
    const std::vector<Participant> wanted = canvas().shows(Layer::Trails) ? toFollow() : std::vector<Participant>{};
    const std::shared_ptr<const Recording> recording = wanted.empty() ? nullptr : playback_.recording();
    if (std::exchange(followed_, wanted) != wanted || scan_.recording() != recording) {
        trails_.clear();
        scan_.restart(recording, {}, FrameNeeds::of<BodyState, NodeState, VehicleState, ContactRecord>(),
                      Trails{followed_},
                      [this](const Trails& found) { return [this, all = found.all()] { trails_ = all; }; });
    }
    scan_.catchUp();
}

std::vector<Participant> TrailsItem::toFollow() const {
    if (selection_.part()) {
        return {*selection_.part()};
    }
    std::vector<Participant> moving;
    for (const Body& body : canvas().scene().bodies) {
        if (!body.is_static) {
            moving.push_back(Participant::body(body.id));
        }
    }
    for (const Creature& creature : canvas().scene().creatures) {
        moving.push_back(Participant::node(creature.id, 0));
    }
    std::vector<Participant> selected =
        filtered(moving, [this](const Participant& who) { return selection_.items().contains(who.item); });
    selected.resize(std::min(selected.size(), kMostTrails));
    return selected.empty() && moving.size() <= kMostTrails ? moving : selected;
}

double TrailsItem::now() const {
    return canvas().frame() != nullptr ? canvas().frame()->time : 0;
}

double TrailsItem::interval() const {
    return roundStepAbove(std::max(now() / kMostTrailMarks, 4 * canvas().scene().world.dt));
}

std::vector<Vec3> TrailsItem::marksOf(const Trail& trail) const {
    std::vector<Vec3> marks;
    for (int mark = 0; !trail.path.empty() && mark * interval() <= std::min(now(), trail.path.back().time); ++mark) {
        if (mark * interval() >= trail.path.front().time) {
            marks.push_back(trail.at(mark * interval()));
        }
    }
    return marks;
}

std::vector<Vec3> TrailsItem::landmarks() const {
    std::vector<Vec3> points;
    for (const auto& [who, trail] : trails_) {
        std::ranges::copy(marksOf(trail), std::back_inserter(points));
        for (const Trail::Point& impact : trail.impacts) {
            if (impact.time <= now()) {
                points.push_back(impact.place);
            }
        }
    }
    return points;
}

void TrailsItem::draw(QPainter& painter, const PaintContext& context) const {
    if (!canvas().shows(Layer::Trails)) {
        return;
    }
    const Theme& theme = context.theme;
    std::size_t index = 2;  // The first two are the normal and the friction colour.
    for (const auto& [who, trail] : trails_) {
        const QColor colour = theme.seriesColour(index++);
        QPolygonF line;
        for (const Trail::Point& point : trail.path) {
            if (const QPointF at = camera().toScreen(point.place);
                point.time <= now() && (line.isEmpty() || lengthOf(at - line.back()) > 0.7)) {
                line << at;
            }
        }
        // Qt strokes a long, wide line slowly.
        painter.setPen(roundPen(colour, line.size() > 1000 ? 0 : 1.5));
        painter.drawPolyline(line);
        setInk(painter, QPen{theme.base, 1}, colour);
        for (const Vec3& mark : marksOf(trail)) {
            painter.drawEllipse(camera().toScreen(mark), 3, 3);
        }
        painter.setPen(roundPen(theme.impact, 1.5));
        for (const Trail::Point& impact : trail.impacts) {
            if (const QRectF box = grown({camera().toScreen(impact.place), QSizeF{0, 0}}, 3.5); impact.time <= now()) {
                painter.drawLines({QLineF{box.topLeft(), box.bottomRight()}, QLineF{box.bottomLeft(), box.topRight()}});
            }
        }
    }
    if (followed_.empty() || now() > 0) {
        paintLabel(painter, canvas(), {camera().viewport().width() / 4, camera().viewport().height() - 12},
                   followed_.empty() ? tr("Select what should leave a trail.")
                                     : tr("a mark every %1").arg(quantityText(interval(), "s")));
    }
}

}  // namespace jostle
