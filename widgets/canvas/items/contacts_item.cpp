#include <QPainter>
#include <algorithm>
#include <array>

#include "core/analysis/free_body.hpp"
#include "core/scene/body_geometry.hpp"
#include "widgets/canvas/canvas_view.hpp"
#include "widgets/canvas/items/body_item.hpp"
#include "widgets/canvas/paint/strokes.hpp"
#include "widgets/canvas/scene/editor_scene.hpp"
#include "widgets/document/numbers.hpp"
#include "widgets/document/theme.hpp"

namespace jostle {
namespace {

constexpr std::size_t kMostMarks = 120;
constexpr double kLongestArrow = 150;
constexpr double kShortestArrow = 2;

/// A contact as it appears on the screen.
struct ContactMark {
    const ContactRecord* record;
    QPointF at;
    QPointF normal;    ///< The arrow of the normal impulse on a, in pixels.
    QPointF friction;  ///< To the same scale, so that the two add up to the direction of the whole impulse.
    double radius;     ///< Of the dot.
};

/// A typical moving body. It is taken from the scene and not from the frame, so that arrows compare across time.
struct TypicalBody {
    double impulse;  ///< N·s that carry its weight through one step.
    double size;     ///< m
};

TypicalBody typicalBodyOf(const CanvasScene& canvas) {
    constexpr std::size_t kSamples = 32;
    const std::vector<Body>& bodies = canvas.scene().bodies;
    std::vector<std::pair<double, double>> masses_and_sizes;
    for (std::size_t index = 0; index < bodies.size(); index += 1 + bodies.size() / kSamples) {
        const auto* item = canvas.find<BodyItem>(bodies[index].id);
        if (item != nullptr && item->isDynamic()) {
            masses_and_sizes.emplace_back(
                bodies[index].density ? massProperties(bodies[index]).mass : bodies[index].mass,
                item->localBounds().sizes().mean());
        }
    }
    std::ranges::sort(masses_and_sizes);
    const auto [mass, size] =
        masses_and_sizes.empty() ? std::pair{1.0, 1.0} : masses_and_sizes[masses_and_sizes.size() / 2];
    constexpr double kEarthGravity = 9.81;
    return {mass * kEarthGravity * canvas.scene().world.dt, size};
}

/// The contacts in sight that are worth a mark, the strongest last. An arrow grows with the square root of its
/// impulse, so that both a resting weight and an impact a hundred times as strong can be read. Where there are
/// hundreds, or the things that touch are specks, only the strongest and the selected one are kept.
std::vector<ContactMark> contactMarks(const CanvasScene& canvas, const Camera& camera, ContactId selected) {
    // A free-body diagram has arrows of its own, to another scale.
    if (canvas.frame() == nullptr || !canvas.shows(Layer::Contacts) || canvas.shows(Layer::Forces)) {
        return {};
    }
    const TypicalBody typical = typicalBodyOf(canvas);
    const double unit_length = std::min(0.8 * typical.size * camera.scale(), 64.0);
    const double dot_radius = std::clamp(unit_length / 12, 2.0, 3.6);
    // Among specks only what stands out is marked.
    const double least_impulse = unit_length < 10 ? typical.impulse * std::pow(20 / unit_length, 2) : 0;

    std::vector<std::pair<double, const ContactRecord*>> strongest;
    for (const ContactRecord& record : canvas.frame()->contacts) {
        const double strength = record.id == selected ? HUGE_VAL : record.lambda.x();
        const bool is_clutter = record.state == ContactState::Asleep && unit_length < 20 && record.id != selected;
        if (strength >= least_impulse && !is_clutter && camera.viewport().contains(camera.toScreen(record.point))) {
            strongest.emplace_back(strength, &record);
        }
    }
    const auto first = strongest.end() - static_cast<std::ptrdiff_t>(std::min(strongest.size(), kMostMarks));
    std::nth_element(strongest.begin(), first, strongest.end());
    std::sort(first, strongest.end());

    std::vector<ContactMark> marks;
    for (const auto& [strength, record] : std::span{first, strongest.end()}) {
        const double impulse = record->lambda.norm();
        const double length = std::min(unit_length * std::sqrt(impulse / typical.impulse), kLongestArrow);
        const double metres_an_impulse = length < kShortestArrow ? 0 : length / impulse / camera.scale();
        marks.push_back({record, camera.toScreen(pointAtStepEnd(*record, *canvas.frame())),
                         camera.toScreenOffset(metres_an_impulse * record->lambda.x() * record->normal),
                         camera.toScreenOffset(metres_an_impulse * record->friction()), dot_radius});
    }
    return marks;
}

void paintDot(QPainter& painter, QPointF at, double radius, const QColor& colour, const QPen& rim) {
    setInk(painter, rim, colour);
    painter.drawEllipse(at, radius, radius);
}

void paintKey(QPainter& painter, const PaintContext& context) {
    struct Entry {
        QString words;
        QColor colour;
        bool is_arrow;
    };
    const Theme& theme = context.theme;
    const std::array entries{Entry{CanvasView::tr("normal"), theme.normal_impulse, true},
                             Entry{CanvasView::tr("friction"), theme.friction_impulse, true},
                             Entry{CanvasView::tr("impact"), theme.impact, false},
                             Entry{CanvasView::tr("stick"), theme.stick, false},
                             Entry{CanvasView::tr("slip"), theme.slip, false},
                             Entry{CanvasView::tr("asleep"), theme.asleep, false}};
    const QFontMetricsF metrics{painter.font()};
    const auto symbol_width = [](const Entry& entry) { return entry.is_arrow ? 20.0 : 12.0; };
    constexpr double kGap = 10;
    QRectF panel{0, 0, kGap, metrics.height() + 8};
    for (const Entry& entry : entries) {
        panel.adjust(0, 0, symbol_width(entry) + metrics.horizontalAdvance(entry.words) + kGap, 0);
    }
    panel.moveBottomRight(context.camera.viewport().bottomRight() - QPointF{kGap, kGap});
    paintPanel(painter, theme, panel);

    QPointF at{panel.left() + kGap, panel.center().y()};
    for (const Entry& entry : entries) {
        if (entry.is_arrow) {
            paintArrow(painter, at, at + QPointF{16, 0}, entry.colour, entry.colour, 2);
        } else {
            paintDot(painter, at + QPointF{4, 0}, 3.6, entry.colour, Qt::NoPen);
        }
        at.rx() += symbol_width(entry);
        painter.setPen(theme.muted_text);
        painter.drawText(QRectF{QPointF{at.x(), panel.top()}, panel.bottomRight()}, Qt::AlignVCenter, entry.words);
        at.rx() += metrics.horizontalAdvance(entry.words) + kGap;
    }
}

void paintSelected(QPainter& painter, const CanvasScene& canvas, const ContactMark& mark) {
    const Theme& theme = canvas.theme();
    paintDot(painter, mark.at, mark.radius + 4.5, Qt::transparent, QPen{theme.accent, 2});
    const QString unit = "N·s";
    paintLabel(painter, canvas, mark.at + QPointF{12, 32},
               CanvasView::tr("normal %1, friction %2")
                   .arg(quantityText(mark.record->lambda.x(), unit),
                        quantityText(mark.record->lambda.tail<2>().norm(), unit)));
}

/// Each contact as a dot with two arrows, and a key to them in the corner. An arrow's shaft says whether it is the
/// normal or the friction impulse; its head and the dot have the colour of the contact's state.
class ContactsItem final : public CanvasItem {
public:
    ContactsItem(CanvasScene& canvas, const Selection& selection)
        : CanvasItem{canvas, ZOrder::Contacts}, selection_{selection} {
        setAcceptHoverEvents(true);
    }

    void layOut() override {
        CanvasItem::layOut();
        marks_ = contactMarks(canvas(), camera(), selected());
    }

    void addHits(Hits& hits, QPointF screen) const override {
        double least_gap = kPickTolerance;
        for (const ContactMark& mark : marks_) {
            if (const double gap = lengthOf(mark.at - screen) - mark.radius; gap <= least_gap) {
                least_gap = gap;
                hits.contact = {mark.record->id, mark.record->a, mark.record->b};
            }
        }
    }

private:
    void draw(QPainter& painter, const PaintContext& context) const override {
        const Theme& theme = context.theme;
        if (marks_.empty()) {
            return;
        }
        for (const ContactMark& mark : marks_) {
            const QColor state = theme.contactColour(mark.record->state);
            const double fade = mark.record->state == ContactState::Asleep ? 0.6 : 0;
            const double width = 0.62 * mark.radius;
            paintArrow(painter, mark.at, mark.at + mark.normal, mixed(theme.normal_impulse, state, fade), state, width);
            paintArrow(painter, mark.at, mark.at + mark.friction, mixed(theme.friction_impulse, state, fade), state,
                       width);
        }
        const QPen rim = marks_.size() < 100 ? QPen{theme.base, 1} : QPen{Qt::NoPen};
        for (const ContactMark& mark : marks_) {
            paintDot(painter, mark.at, mark.radius, theme.contactColour(mark.record->state), rim);
        }
        if (marks_.back().record->id == selected()) {
            paintSelected(painter, context.canvas, marks_.back());
        }
        paintKey(painter, context);
    }

    QPainterPath screenShape() const override {
        QPainterPath dots;
        dots.setFillRule(Qt::WindingFill);
        for (const ContactMark& mark : marks_) {
            dots.addRect(grown({mark.at, mark.at}, mark.radius + kPickTolerance));
        }
        return dots;
    }

    ContactId selected() const { return selection_.contact().value_or(PickedContact{}).id; }

    const Selection& selection_;
    std::vector<ContactMark> marks_;
};

}  // namespace

std::unique_ptr<CanvasItem> makeContactsItem(CanvasScene& canvas, const Selection& selection) {
    return std::make_unique<ContactsItem>(canvas, selection);
}

}  // namespace jostle
