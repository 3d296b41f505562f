#include "widgets/panels/inspector/sliders.hpp"

#include <QEvent>
#include <QGridLayout>
#include <QInputDialog>
#include <QLabel>
#include <QMenu>
#include <QSlider>

#include "core/analysis/series/property_series.hpp"
#include "core/scene/body_settings.hpp"
#include "core/scene/properties/path.hpp"
#include "core/scene/properties/spelling.hpp"
#include "widgets/document/controls.hpp"
#include "widgets/document/document.hpp"
#include "widgets/document/expressions.hpp"
#include "widgets/document/icons.hpp"
#include "widgets/document/labels.hpp"
#include "widgets/document/numbers.hpp"
#include "widgets/document/words.hpp"
#include "widgets/panels/inspector/address.hpp"
#include "widgets/panels/inspector/conversions.hpp"

namespace jostle {
namespace {

constexpr int kSliderSteps = 100;

/// Which of a body's three angles it is.
std::optional<int> turnAxisOf(const SliderSetup& slider) {
    return slider.property.starts_with("orientation.") && slider.property.back() >= 'x' && slider.property.back() <= 'z'
               ? std::optional{slider.property.back() - 'x'}
               : std::nullopt;
}

std::optional<PropertyNumber> numberOf(const SliderSetup& slider, const Scene& scene) {
    const auto body = std::ranges::find(scene.bodies, slider.of, &Item::name);
    if (body != scene.bodies.end() && turnAxisOf(slider)) {
        return PropertyNumber{ShownUnit{"rad"}.stored(degreesOf(body->orientation)[*turnAxisOf(slider)]),
                              "Orientation"_tr, "rad"};
    }
    if (body != scene.bodies.end() && slider.property == kRampAngle) {
        const std::optional<double> angle = rampAngleOf(body->shape);
        return angle ? std::optional{PropertyNumber{*angle, "Angle"_tr, "rad"}} : std::nullopt;
    }
    const std::optional<SeriesSubject> subject = subjectNamed(slider.of, scene);
    return subject ? numberAt(scene, *subject, slider.property) : std::nullopt;
}

std::string pathOf(const SliderSetup& slider, const Scene& scene) {
    const std::size_t slash = slider.of.find('/');
    std::string path = "world";
    forEachItem(scene, [&]<class Kind>(const Kind& item) {
        if (item.name == slider.of.substr(0, slash)) {
            path = std::string{Kind::kKind.list.key} + '.' + pathStep(item.name);
        }
    });
    return path + (slash == std::string::npos ? "" : ".nodes." + pathStep(slider.of.substr(slash + 1))) + '.' +
           slider.property;
}

/// Throws an InputError for a value out of range.
void setNumber(const SliderSetup& slider, Scene& scene, double value) {
    const auto body = std::ranges::find(scene.bodies, slider.of, &Item::name);
    if (body != scene.bodies.end() && turnAxisOf(slider)) {
        Vec3 degrees = degreesOf(body->orientation);
        degrees[*turnAxisOf(slider)] = ShownUnit{"rad"}.shown(value);
        body->orientation = orientationOf(degrees);
    } else if (body != scene.bodies.end() && slider.property == kRampAngle) {
        setRampAngle(body->shape, std::clamp(value, 1e-3, 1.55));
    } else {
        const std::string path = pathOf(slider, scene);
        const bool is_whole = withoutOptional(slotsAt(scene, path).front().type()).kind == ValueKind::Integer;
        setProperty(scene, path, numberText(is_whole ? std::round(value) : value));
    }
}

/// From zero to a round number beyond the value, within what the property allows.
SliderSetup withUsualRange(SliderSetup slider, Scene scene) {
    const PropertyNumber number = numberOf(slider, scene).value_or(PropertyNumber{});
    if (slider.property == kRampAngle || turnAxisOf(slider)) {
        slider.high = ShownUnit{"rad"}.stored(50);
        slider.low = turnAxisOf(slider) ? -slider.high : 0;
        return slider;
    }
    const Range allowed = slotsAt(scene, pathOf(slider, scene)).front().property().range;
    const double decade = number.value == 0 ? 1 : std::pow(10.0, std::floor(std::log10(std::abs(number.value))));
    const double reach = std::abs(number.value) <= 2.5 * decade ? 5 * decade
                         : std::abs(number.value) <= 5 * decade ? 10 * decade
                                                                : 20 * decade;
    slider.low = allowed.least < 0 ? -reach : 0;
    slider.high = std::min(reach, allowed.most);
    return slider;
}

QString labelOf(const SliderSetup& slider, const std::optional<PropertyNumber>& number) {
    const QString path = QString::fromStdString(slider.property);
    const QString axis = path.size() > 2 && path[path.size() - 2] == '.' ? ' ' + path.last(1) : QString{};
    const QString label = number ? translated(number->label) + axis : path;
    return slider.of.empty() ? label : QString::fromStdString(slider.of) + ": " + label;
}

}  // namespace

void offerPinning(QWidget& label, Document& document, const std::function<std::vector<SliderSetup>()>& numbers) {
    label.setContextMenuPolicy(Qt::CustomContextMenu);
    QObject::connect(&label, &QWidget::customContextMenuRequested, &label, [=, &label, &document](QPoint at) {
        auto* menu = transient(new QMenu{&label});
        for (const SliderSetup& slider : numbers()) {
            const std::optional<PropertyNumber> number = numberOf(slider, document.scene());
            QAction* pin = menu->addAction(
                icon("pin"), SliderPanel::tr("Pin “%1” to the Canvas").arg(withoutMnemonics(labelOf(slider, number))),
                &document, [slider, &document] {
                    document.edit(SliderPanel::tr("Pin a slider"),
                                  [&](Scene& scene) { scene.sliders.push_back(withUsualRange(slider, scene)); });
                });
            pin->setEnabled(number && document.scene().sliders.size() < kMostSliders);
        }
        menu->popup(label.mapToGlobal(at));
    });
}

SliderPanel::SliderPanel(Document& document, QWidget* parent)
    : QFrame{parent}, document_{&document}, grid_{new QGridLayout{this}} {
    setObjectName("sliders");
    setFrameShape(StyledPanel);
    setAutoFillBackground(true);
    setAttribute(Qt::WA_NoMousePropagation);
    setStatusTip(tr("Right-click a slider to change its range or to remove it."));
    grid_->setContentsMargins(8, 4, 8, 4);
    grid_->setVerticalSpacing(2);
    onEvent(*parent, QEvent::Resize, *this, [this](QEvent&) { place(); });
    connect(&document, &Document::changed, this, &SliderPanel::refresh);
    refresh();
}

void SliderPanel::addRow() {
    const std::size_t index = rows_.size();
    const Row row = rows_.emplace_back(Row{plainLabel(), new QSlider{Qt::Horizontal}, plainLabel()});
    row.slider->setObjectName(QString{"slider %1"}.arg(index));
    row.slider->setRange(0, kSliderSteps);
    row.slider->setFixedWidth(140);
    row.slider->setFocusPolicy(Qt::TabFocus);
    row.value->setMinimumWidth(fontMetrics().horizontalAdvance("-88.88 m/s"));
    connect(row.slider, &QSlider::valueChanged, this, [=, this](int position) { slide(index, position); });
    connect(row.slider, &QSlider::sliderReleased, this,
            [=, this] { document_->commitGesture(tr("Change %1").arg(row.name->text())); });
    int column = 0;
    for (QWidget* part : std::array<QWidget*, 3>{row.name, row.slider, row.value}) {
        grid_->addWidget(part, static_cast<int>(index), column++);
        part->setContextMenuPolicy(Qt::ActionsContextMenu);
        connect(part->addAction(tr("Range…")), &QAction::triggered, this, [=, this] { askForRange(index); });
        connect(part->addAction(icon("delete"), tr("Remove")), &QAction::triggered, this, [=, this] {
            document_->edit(tr("Remove a slider"), [&](Scene& scene) {
                scene.sliders.erase(scene.sliders.begin() + static_cast<std::ptrdiff_t>(index));
            });
        });
    }
}

void SliderPanel::refresh() {
    const std::vector<SliderSetup>& sliders = document_->scene().sliders;
    while (rows_.size() < sliders.size()) {
        addRow();
    }
    for (std::size_t index = 0; index < rows_.size(); ++index) {
        const Row& row = rows_[index];
        for (QWidget* part : std::array<QWidget*, 3>{row.name, row.slider, row.value}) {
            part->setVisible(index < sliders.size());
        }
        if (index >= sliders.size()) {
            continue;
        }
        const SliderSetup& slider = sliders[index];
        const std::optional<PropertyNumber> number = numberOf(slider, document_->scene());
        const ShownUnit unit{number ? number->unit : ""};
        row.name->setText(labelOf(slider, number));
        row.slider->setAccessibleName(row.name->text());
        row.slider->setEnabled(number && slider.low != slider.high);
        row.value->setText(number ? quantityText(unit.shown(number->value), unit.symbol()) : tr("gone"));
        if (const QSignalBlocker quiet{row.slider}; row.slider->isEnabled() && !row.slider->isSliderDown()) {
            row.slider->setValue(
                qRound(kSliderSteps * std::clamp((number->value - slider.low) / (slider.high - slider.low), 0.0, 1.0)));
        }
    }
    setVisible(!sliders.empty());
    place();
}

void SliderPanel::slide(std::size_t index, int position) {
    const SliderSetup slider = document_->scene().sliders.at(index);
    const double value =
        QString::number(std::lerp(slider.low, slider.high, 1.0 * position / kSliderSteps), 'g', 15).toDouble();
    try {
        document_->previewGesture([&](Scene& scene) {
            setNumber(slider, scene, value);
            completeConversions(*document_->committed(), scene);
        });
    } catch (const InputError&) {
        return;  // It stays at the last value that the property allows.
    }
    if (!rows_[index].slider->isSliderDown()) {
        document_->commitGesture(tr("Change %1").arg(rows_[index].name->text()));
    }
}

void SliderPanel::askForRange(std::size_t index) {
    SliderSetup slider = document_->scene().sliders.at(index);
    const ShownUnit unit{numberOf(slider, document_->scene()).value_or(PropertyNumber{}).unit};
    for (const auto& [end, question] : {std::pair{&slider.low, tr("From")}, {&slider.high, tr("To")}}) {
        const QString text = QInputDialog::getText(window(), tr("Range of the Slider"), question, QLineEdit::Normal,
                                                   quantityText(unit.shown(*end), unit.symbol(), 6));
        try {
            *end = text.isEmpty() ? *end : unit.stored(evaluate(text, unit.symbol().toStdString()));
        } catch (const InputError& error) {
            emit document_->refused(translated(error.message()));
            return;
        }
    }
    document_->edit(tr("Change a slider's range"), [&](Scene& scene) { scene.sliders.at(index) = slider; });
}

void SliderPanel::place() {
    constexpr QPoint kAboveScaleBar{10, -44};
    grid_->activate();
    adjustSize();
    move(QPoint{0, parentWidget()->height() - height()} + kAboveScaleBar);
}

}  // namespace jostle
