#include "widgets/charts/traffic_view.hpp"

#include <QComboBox>
#include <QStackedWidget>
#include <QToolButton>
#include <algorithm>
#include <utility>

#include "widgets/charts/parts/small_parts.hpp"
#include "widgets/charts/time_chart.hpp"
#include "widgets/charts/traffic/compare_dialog.hpp"
#include "widgets/charts/traffic/junction_results.hpp"
#include "widgets/charts/traffic/time_space_view.hpp"
#include "widgets/document/actions.hpp"
#include "widgets/document/controls.hpp"
#include "widgets/document/document.hpp"
#include "widgets/document/playback.hpp"
#include "widgets/document/words.hpp"

namespace jostle {
namespace {

constexpr std::chrono::milliseconds kTrafficInterval{200};

void addApproaches(std::vector<Curve>& curves, const LightApproaches& light) {
    const ContactFilter about{{.items = {light.light}}};
    std::vector<Curve> lanes;
    for (const Approach& approach : light.approaches) {
        const QString name = translated(approach.name);
        Curve queue =
            curveOf(Quantity::Queue, Ink::ofSeries(curves.size()), about, light.name, approach.name.english());
        queue.label = TrafficView::tr("Queue %1").arg(name);
        for (const std::vector<SignalledWay>& ways : approach.heads) {
            queue.probe.ways.insert(queue.probe.ways.end(), ways.begin(), ways.end());
            Curve lane = curveOf(Quantity::Aspect, {}, about, light.name, std::to_string(lanes.size()));
            lane.label = name;
            lane.probe.ways = {ways.front()};
            lane.style = CurveStyle::Lane;
            lanes.push_back(std::move(lane));
        }
        curves.push_back(queue);
    }
    curves.insert(curves.end(), lanes.begin(), lanes.end());
}

}  // namespace

TrafficView::TrafficView(Document& document, Playback& playback, QWidget* parent)
    : QWidget{parent},
      document_{document},
      playback_{playback},
      chart_{new TimeChart{document, playback}},
      light_{choiceBox("traffic-light", tr("The light whose queues and phases are shown"), {})},
      compare_{makeAction(this,
                          {"compare-controls", tr("Co&mpare Controls…"),
                           tr("Run the selected junction under each control, and compare the delays"), "junction"},
                          [this] { compareControls(); })},
      refresher_{*this, kTrafficInterval, [this] { followScene(); }} {
    setAccessibleName(tr("Traffic"));
    light_->setMaximumWidth(200);
    chart_->setObjectName("traffic-chart");
    chart_->setTitle(tr("Queues, delay and throughput"));
    chart_->addControl(light_);
    addPages();

    refresher_.watch(playback);
    connect(light_, &QComboBox::currentIndexChanged, this, &TrafficView::rebuild);
    connect(&document.selection(), &Selection::changed, this, &TrafficView::followSelection);
    rebuild();
}

void TrafficView::addPages() {
    auto* time_space = new TimeSpaceView{document_, playback_};
    auto* pages = new QStackedWidget;
    pages->addWidget(chart_);
    pages->addWidget(new JunctionResults{document_, playback_});
    pages->addWidget(time_space);
    QComboBox* page =
        choiceBox("traffic-page", tr("What to show"), {tr("Queues"), tr("Junction results"), tr("Time-space diagram")});
    QToolButton* turn =
        buttonFor(makeAction(this, {"turn-route", tr("Other Direction"), tr("Show the roads' other direction"), "loop"},
                             [time_space] { time_space->turnRound(); }));
    turn->hide();
    setLayout(columnOf({headerRow({page, turn, {}, buttonFor(compare_)}), {pages, 1}}, 0));
    connect(page, &QComboBox::currentIndexChanged, this, [=](int index) {
        pages->setCurrentIndex(index);
        turn->setVisible(pages->currentWidget() == time_space);
    });
    connect(&document_.selection(), &Selection::changed, this, [=, this] {
        const std::set<ItemId>& items = document_.selection().items();
        if (document_.selection().junction()) {
            page->setCurrentIndex(1);
        } else if (items.size() == 1 && document_.scene().find<Flow>(*items.begin()) != nullptr) {
            page->setCurrentIndex(2);
        }
    });
}

void TrafficView::compareControls() {
    if (const std::optional<Vec2> junction = junctionToStudy(document_)) {
        transient(new CompareDialog{document_, *junction, window()})->open();
    } else {
        emit document_.refused(tr("Click the junction whose controls you want to compare."));
    }
}

void TrafficView::followScene() {
    const std::shared_ptr<const Scene> scene = playback_.frame() ? playback_.frame()->scene : nullptr;
    if (std::exchange(scene_, scene) == scene) {
        return;
    }
    // Compiling a city's network takes too long for the window's thread.
    task_.start([this, scene](BackgroundTask::Promise& promise) {
        promise.addResult(
            [this, lights = scene ? approachesOf(*scene) : std::vector<LightApproaches>{}] { listLights(lights); });
    });
}

void TrafficView::listLights(std::vector<LightApproaches> lights) {
    {
        const QSignalBlocker blocker{light_};
        const QString chosen = light_->currentText();
        lights_ = std::move(lights);
        light_->clear();
        for (const LightApproaches& light : lights_) {
            light_->addItem(QString::fromStdString(light.name));
        }
        light_->setCurrentIndex(std::max(light_->findText(chosen), 0));
        followSelection();
    }
    rebuild();
}

void TrafficView::followSelection() {
    const auto selected = std::ranges::find_if(
        lights_, [&](const LightApproaches& light) { return document_.selection().items().contains(light.light); });
    if (selected != lights_.end()) {
        light_->setCurrentIndex(static_cast<int>(selected - lights_.begin()));
    }
}

void TrafficView::rebuild() {
    using enum Quantity;
    const bool has_roads = scene_ && !scene_->roads.empty();
    std::vector<Curve> curves;
    if (has_roads) {
        if (light_->currentIndex() >= 0) {
            addApproaches(curves, lights_.at(light_->currentIndex()));
        } else {
            curves = {curveOf(OnRoad, Ink::ofSeries(0)), curveOf(Standing, Ink::ofSeries(1)),
                      curveOf(WaitingToEnter, Ink::ofSeries(2))};
        }
        curves.push_back(curveOf(MeanDelay, {&Theme::text}));
        curves.push_back(curveOf(Throughput, {&Theme::muted_text, 0, 0.4}));
    }
    light_->setVisible(lights_.size() > 1);
    chart_->setHints(scene_ ? tr("This scene has no traffic. Add a road, a source and a light.")
                            : tr("Press Play on a scene with roads to see its queues, delay and throughput."));
    chart_->setCurves(std::move(curves));
}

}  // namespace jostle
