#include "widgets/charts/time_chart.hpp"

#include <QBoxLayout>
#include <QDropEvent>
#include <QMenu>
#include <QToolButton>
#include <algorithm>
#include <cmath>

#include "widgets/charts/parts/chart_edits.hpp"
#include "widgets/charts/parts/exporting.hpp"
#include "widgets/charts/parts/small_parts.hpp"
#include "widgets/charts/plot/phase_portrait.hpp"
#include "widgets/charts/plot/time_plot.hpp"
#include "widgets/document/actions.hpp"
#include "widgets/document/document.hpp"
#include "widgets/document/icons.hpp"
#include "widgets/document/playback.hpp"
#include "widgets/document/words.hpp"

namespace jostle {
namespace {

constexpr std::chrono::milliseconds kRedrawInterval{50};
/// s of a long run that a phase plot reads step by step.
constexpr double kPhaseLookBack = 60;

double endOf(const std::shared_ptr<Recording>& recording) {
    return recording ? recording->timeAt(recording->lastStep()) : 0;
}

bool hasValues(const SeriesTable* table) {
    for (std::size_t index = 0; table != nullptr && index < table->columns(); ++index) {
        if (std::ranges::any_of(table->column(index), [](double value) { return !std::isnan(value); })) {
            return true;
        }
    }
    return false;
}

}  // namespace

TimeChart::TimeChart(Document& document, Playback& playback, QWidget* parent)
    : QWidget{parent},
      document_{document},
      playback_{playback},
      title_{new Caption},
      controls_{new QHBoxLayout},
      plot_{new TimePlot},
      menu_{new QMenu{tr("Chart"), this}},
      refresher_{*this, kRedrawInterval, [this] { refresh(); }} {
    makeActions();
    setLayout(columnOf({headerRow({{title_, 1}, controls_, buttonFor(fit_), buttonFor(menu_)}), {plot_, 1}}, 0));
    ChartEdits::takeDrops(*this, document, playback, [this] { return scene_chart_; });
    setContextMenuPolicy(Qt::CustomContextMenu);
    connect(this, &QWidget::customContextMenuRequested, this, [this](QPoint at) { menu_->popup(mapToGlobal(at)); });
    plot_->setStatusTip(
        tr("Click to go to that time. Wheel zooms, Shift-drag pans, a double click shows all. "
           "Click a name to hide its curve."));

    refresher_.watch(playback);
    for (const SeriesFeed* feed : {&run_, &reference_}) {
        connect(feed, &SeriesFeed::grew, &refresher_, &Refresher::request);
        connect(feed, &SeriesFeed::failed, this, [this](const QString& why) {
            failure_ = tr("The steps from here on cannot be read: %1").arg(why);
            refresher_.request();
        });
    }
    connect(&playback, &Playback::runChanged, this, [this] {
        failure_.clear();
        run_.follow(nullptr, probes_);  // Even out of sight, it must let go of the old recording.
    });
    connect(&playback, &Playback::referenceChanged, this, [this] { reference_.follow(nullptr, probes_); });
    connect(&document, &Document::changed, this, [this](const DocumentChange& change) {
        if (change.replaced) {
            plot_->timeWindow().fit();
        }
    });
    connect(plot_, &TimePlot::windowChanged, this, &TimeChart::refresh);
    connect(plot_, &TimePlot::timePicked, this, [this](double time) {
        if (playback_.recording()) {
            playback_.pause();
            playback_.seek(playback_.recording()->stepAt(time));
        }
    });
}

void TimeChart::makeActions() {
    menu_->setIcon(icon("more"));
    fit_ = makeAction(this, {"chart-fit", tr("Show the &Whole Run"), tr("Undo zooming and panning"), "fit"}, [this] {
        plot_->timeWindow().fit();
        refresh();
    });
    follow_ = makeAction(
        this,
        {"chart-follow", tr("&Follow the Cursor"), tr("Move a zoomed chart along with the time cursor"), "follow"},
        [this] {
            plot_->timeWindow().setFollows(follow_->isChecked());
            refresh();
        });
    follow_->setCheckable(true);
    menu_->addActions({fit_, follow_});

    export_menu_ = menu_->addMenu(icon("export"), tr("&Export"));
    for (const QString suffix : {"png", "svg"}) {
        export_menu_->addAction(makeAction(this, {"chart-" + suffix, tr("Picture as %1…").arg(suffix.toUpper())},
                                           [=, this] { askAndExportPicture(suffix); }));
    }
    export_menu_->addAction(makeAction(
        this, {"chart-wide", tr("&Wide CSV…"), tr("A column for each curve, for spreadsheets and PlotJuggler")},
        [this] { askAndExportValues(SeriesLayout::Wide); }));
    export_menu_->addAction(makeAction(this, {"chart-long", tr("&Long CSV…"), tr("A row for each value, for pandas")},
                                       [this] { askAndExportValues(SeriesLayout::Long); }));
}

void TimeChart::setTitle(const QString& title) {
    title_->setText(title);
    title_->setToolTip(plainToolTip(title));
    plot_->setAccessibleName(tr("Chart: %1").arg(title));
}

QString TimeChart::title() const {
    return title_->text();
}

void TimeChart::setCurves(std::vector<Curve> curves, const std::optional<Curve>& against) {
    if (against) {
        curves.push_back(*against);
    }
    if (std::exchange(last_is_horizontal_, against.has_value()) == against.has_value() && curves == curves_) {
        return;
    }
    if (against && phase_plot_ == nullptr) {
        phase_plot_ = new XyPlot;
        static_cast<QBoxLayout*>(layout())->addWidget(phase_plot_, 1);
    }
    if (phase_plot_ != nullptr) {
        phase_plot_->setVisible(last_is_horizontal_);
        plot_->setVisible(!last_is_horizontal_);
    }
    curves_ = std::move(curves);
    probes_.clear();
    std::ranges::transform(curves_, std::back_inserter(probes_), &Curve::probe);
    plot_->setCurves(curves_);
    refresher_.request();
}

void TimeChart::setHints(const QString& without_run, const QString& without_values) {
    hint_without_run_ = without_run;
    hint_without_values_ = without_values;
    refresher_.request();
}

void TimeChart::addControl(QWidget* control) {
    controls_->addWidget(control);
}

bool TimeChart::isUpToDate() const {
    return !refresher_.isPending() && run_.isUpToDate() && reference_.isUpToDate();
}

double TimeChart::valueShown(const QString& label, bool of_reference) const {
    for (const LegendLine& line : plot_->legendLines()) {
        if (plot_->curves()[line.curve].label == label) {
            return of_reference ? line.reference.value_or(kGap) : line.value;
        }
    }
    return kGap;
}

void TimeChart::refresh() {
    run_.follow(playback_.recording(), probes_);
    reference_.follow(playback_.reference(), probes_);
    TimeWindow& window = plot_->timeWindow();
    if (const SharedFrame& frame = playback_.frame()) {
        window.setRun(std::max(endOf(playback_.recording()), endOf(playback_.reference())), frame->scene->world.dt);
        plot_->setCursorTime(frame->time);
    }
    const double time = playback_.frame() ? playback_.frame()->time : 0;
    const TimeSpan span = last_is_horizontal_ ? TimeSpan{std::max(time - kPhaseLookBack, 0.0), time} : window.span();
    plot_->setTables(run_.tableFor(span.from, span.to),
                     playback_.reference() ? reference_.tableFor(span.from, span.to) : nullptr);
    plot_->setHint(hint());
    if (last_is_horizontal_) {
        showAgainstLast(*phase_plot_, curves_, *plot_->table(), time);
        phase_plot_->setHint(hint());
    }
    fit_->setEnabled(window.isZoomed());
    follow_->setChecked(window.follows());
    export_menu_->setEnabled(plot_->table()->rows() > 0);
    emit refreshed();
}

QString TimeChart::hint() const {
    if (!playback_.recording() || curves_.empty()) {
        return hint_without_run_;
    }
    if (!failure_.isEmpty()) {
        return failure_;
    }
    const SeriesTable& table = *plot_->table();
    return table.rows() > 1 && (run_.isUpToDate() || playback_.isPlaying()) && !hasValues(&table) ? hint_without_values_
                                                                                                  : QString{};
}

void TimeChart::exportValues(const SeriesFile& file) {
    if (const std::shared_ptr<const Recording> recording = playback_.recording()) {
        Exporting::run(*this, tr("Writing the values…"), [&, series = namedProbes()](const ProgressReport& report) {
            exportSeries(*recording, series, file, report);
        });
    }
}

void TimeChart::askAndExportPicture(const QString& suffix) {
    plot_->setPrinting(true);
    Exporting::askAndWritePicture(last_is_horizontal_ ? static_cast<QGraphicsView&>(*phase_plot_) : *plot_, suffix,
                                  title());
    plot_->setPrinting(false);
}

void TimeChart::paintInto(QPainter& painter, const QRectF& area) {
    plot_->setPrinting(true);
    refresh();
    const double heading = 1.6 * painter.fontMetrics().height();
    painter.setPen(themeOf(*this).text);
    painter.drawText(QRectF{area.left() + 8, area.top(), area.width() - 8, heading},
                     Qt::AlignVCenter | Qt::TextSingleLine, title());
    QGraphicsView& view = last_is_horizontal_ ? static_cast<QGraphicsView&>(*phase_plot_) : *plot_;
    const QRectF room = area.adjusted(0, heading, 0, 0);
    const double scale = std::min(room.width() / view.width(), room.height() / view.height());
    painter.save();
    painter.translate(room.topLeft());
    painter.scale(scale, scale);
    painter.setClipRect(view.rect());
    view.render(&painter, view.rect(), view.rect());
    if (!last_is_horizontal_ && playback_.frame()) {
        const double x = plot_->xOf(playback_.frame()->time);
        painter.setPen(QPen{themeOf(*this).accent, 1.5});
        painter.drawLine(QLineF{x, plot_->plotArea().top(), x, plot_->plotArea().bottom()});
    }
    painter.restore();
    plot_->setPrinting(false);
}

void TimeChart::askAndExportValues(SeriesLayout layout) {
    const QString path = Exporting::askForFile(*this, tr("Export values"), tr("CSV table"), tr("chart") + ".csv");
    if (!path.isEmpty()) {
        exportValues({toPath(path), layout});
    }
}

std::vector<NamedProbe> TimeChart::namedProbes() const {
    return mapped(curves_,
                  [&](const Curve& curve) { return NamedProbe{curve.name, curve.unit.toStdString(), curve.probe}; });
}

}  // namespace jostle
