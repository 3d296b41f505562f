#include <QPainter>

#include "widgets/canvas/items/marker_items.hpp"
#include "widgets/canvas/paint/strokes.hpp"
#include "widgets/canvas/scene/editor_scene.hpp"
#include "widgets/document/document.hpp"
#include "widgets/document/theme.hpp"
#include "widgets/document/words.hpp"

namespace jostle {
namespace {

constexpr double kProblemRadius = 11;  ///< Pixels.

/// A warning triangle for each problem that has a place in sight. They are those of the committed scene, so there are
/// none during a gesture, nor for bodies that the run has moved on.
class ProblemsItem final : public CanvasItem {
public:
    ProblemsItem(CanvasScene& canvas, const Document& document)
        : CanvasItem{canvas, ZOrder::Problems}, document_{document} {}

    void layOut() override {
        CanvasItem::layOut();
        marks_.clear();
        if (document_.hasGesture() || !canvas().shows(Layer::Problems) || canvas().quality() == Quality::Export) {
            return;
        }
        const auto has_moved = [this](ItemId id) {
            const SceneItem* item = canvas().find(id);
            return canvas().isPastStart() && item != nullptr && item->isDynamic();
        };
        for (const Problem& problem : document_.problems() | std::views::take(kManyMarks)) {
            const Box3 place =
                problem.place ? Box3{*problem.place} : canvas().boundsOf({problem.items.begin(), problem.items.end()});
            if (place.isEmpty() || std::ranges::any_of(problem.items, has_moved)) {
                continue;
            }
            // Beside the place, so that it hides no badge.
            const QPointF at = camera().toScreen(place.center()) + QPointF{kMarkerRadius, -kMarkerRadius};
            if (camera().viewport().contains(at)) {
                marks_.emplace_back(problem, at);
            }
        }
    }

    void addHits(Hits& hits, QPointF screen) const override {
        const Problem& nearest = std::ranges::min_element(marks_, {}, [&](const auto& mark) {
                                     return lengthOf(mark.second - screen);
                                 })->first;
        hits.problem = translated(nearest.cause) + '\n' + translated(nearest.remedy);
    }

private:
    void draw(QPainter& painter, const PaintContext& context) const override {
        const Theme& theme = context.theme;
        for (const auto& [problem, at] : marks_) {
            const QColor colour = problem.severity == Severity::Error ? theme.error : theme.warning;
            const QPolygonF triangle{at + QPointF{0, -7}, at + QPointF{8, 7}, at + QPointF{-8, 7}};
            setInk(painter, roundPen(theme.base, 5), colour);
            painter.drawPolygon(triangle);
            painter.setPen(roundPen(colour, 2.5));
            painter.drawPolygon(triangle);
            painter.setPen(roundPen(theme.base, 1.9));
            painter.drawLine(QLineF{at + QPointF{0, -2.5}, at + QPointF{0, 1.8}});
            painter.drawPoint(at + QPointF{0, 5.2});
        }
    }

    QPainterPath screenShape() const override {
        QPainterPath discs;
        discs.setFillRule(Qt::WindingFill);
        for (const auto& [problem, at] : marks_) {
            discs.addEllipse(at, kProblemRadius, kProblemRadius);
        }
        return discs;
    }

    const Document& document_;
    std::vector<std::pair<Problem, QPointF>> marks_;
};

}  // namespace

std::unique_ptr<CanvasItem> makeProblemsItem(CanvasScene& canvas, const Document& document) {
    return std::make_unique<ProblemsItem>(canvas, document);
}

}  // namespace jostle
