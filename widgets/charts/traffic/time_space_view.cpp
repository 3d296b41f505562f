#include "widgets/charts/traffic/time_space_view.hpp"

#include "core/scene/road_network.hpp"
#include "widgets/charts/parts/small_parts.hpp"
#include "widgets/charts/plot/xy_plot.hpp"
#include "widgets/document/controls.hpp"
#include "widgets/document/document.hpp"
#include "widgets/document/playback.hpp"

namespace jostle {
namespace {

/// s before the cursor.
constexpr double kTimeSpaceSpan = 180;

}  // namespace

TimeSpaceView::TimeSpaceView(Document& document, Playback& playback)
    : document_{document},
      playback_{playback},
      plot_{new XyPlot},
      refresher_{*this, std::chrono::milliseconds{400}, [this] { refresh(); }} {
    identify(*plot_, "time-space", tr("Time-space diagram"));
    plot_->setHint(tr("Select a flow, or the roads of a route, and press Play."));
    setLayout(columnOf({plot_}));
    refresher_.watch(playback);
    connect(&scan_, &RunScan::advanced, &refresher_, &Refresher::request);
    connect(&playback, &Playback::runChanged, this, &TimeSpaceView::restart);
    connect(&document.selection(), &Selection::changed, this, [this] {
        const Scene& scene = document_.scene();
        const std::set<ItemId>& items = document_.selection().items();
        if (!items.empty() &&
            (scene.find<Road>(*items.begin()) != nullptr || scene.find<Flow>(*items.begin()) != nullptr)) {
            chosen_ = items;
            restart();
        }
    });
}

void TimeSpaceView::turnRound() {
    backwards_ = !backwards_;
    restart();
}

void TimeSpaceView::restart() {
    scan_.stop();
    diagram_.reset();
    is_stale_ = true;
    refresher_.request();
}

void TimeSpaceView::refresh() {
    if (std::exchange(is_stale_, false) && playback_.recording()) {
        const Network network = networkOf(document_.scene());
        if (const Route route = routeAmong(document_.scene(), network, chosen_, backwards_); !route.empty()) {
            scan_.restart(playback_.recording(), {}, FrameNeeds::of<VehicleState, SignalState>(),
                          TimeSpaceDiagram{network, route},
                          [this](const TimeSpaceDiagram& diagram) { return [this, diagram] { diagram_ = diagram; }; });
        }
    }
    scan_.catchUp();
    draw();
}

void TimeSpaceView::draw() {
    std::vector<XyPlot::Dataset> datasets{{.ink = {&Theme::signal_red}, .width = 4},
                                          {.ink = {&Theme::signal_amber}, .width = 4},
                                          {.ink = {&Theme::signal_green}, .width = 4},
                                          {.ink = {&Theme::text, 0, 0.3}}};
    if (diagram_ && playback_.frame()) {
        const double to = playback_.frame()->time;
        const double from = to - kTimeSpaceSpan;
        for (const TimeSpaceDiagram::Showing& showing : diagram_->showings()) {
            if (showing.to > from && showing.from < to) {
                datasets[static_cast<std::size_t>(std::min(showing.aspect, Aspect::GreenYielding))].lines.emplace_back(
                    QList{QPointF{std::max(showing.from, from), showing.distance},
                          QPointF{std::min(showing.to, to), showing.distance}});
            }
        }
        for (const TimeSpaceDiagram::Line& trajectory : diagram_->trajectories()) {
            QPolygonF line;
            for (const Vec2& point : trajectory) {
                if (point.x() >= from && point.x() <= to) {
                    line.append({point.x(), point.y()});
                }
            }
            if (line.size() > 1) {
                datasets.back().lines.push_back(line);
            }
        }
    }
    plot_->setDatasets(std::move(datasets), {tr("Time"), "s"}, {tr("Distance"), "m"});
}

}  // namespace jostle
