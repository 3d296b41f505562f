#include "widgets/charts/traffic/junction_results.hpp"

#include <QHeaderView>

#include "core/analysis/approaches.hpp"
#include "core/analysis/control_study.hpp"
#include "core/scene/properties/descriptions.hpp"
#include "core/scene/road_network.hpp"
#include "widgets/charts/parts/row_list.hpp"
#include "widgets/document/controls.hpp"
#include "widgets/document/document.hpp"
#include "widgets/document/numbers.hpp"
#include "widgets/document/playback.hpp"
#include "widgets/document/words.hpp"

namespace jostle {

std::optional<Vec2> junctionToStudy(const Document& document) {
    const Network network = networkOf(document.scene());
    if (const std::optional<Vec2> place = document.selectedJunction()) {
        const std::optional<Intersection> selected = intersectionAt(network, *place);
        return selected ? std::optional{centreOf(network, *selected)} : std::nullopt;
    }
    const std::vector<Intersection> all = intersectionsOf(network);
    return all.size() == 1 ? std::optional{centreOf(network, all.front())} : std::nullopt;
}

namespace {

struct LatestMovements {
    void add(const Frame& frame) {
        for (const MovementState& movement : frame.changed_movements) {
            by_serial[movement.serial] = movement;
        }
    }

    std::map<std::uint32_t, MovementState> by_serial;
};

}  // namespace

JunctionResults::JunctionResults(Document& document, Playback& playback)
    : document_{document},
      playback_{playback},
      list_{new RowList{{tr("From"), tr("Turn"), tr("Vehicles"), tr("Delay (s)"), tr("Stops"), tr("Longest queue (m)"),
                         tr("95% queue (m)"), tr("Level")},
                        2,
                        [this](int row, int column, int role) { return cell(row, column, role); }}},
      refresher_{*this, std::chrono::milliseconds{500}, [this] { refresh(); }} {
    identify(*list_, "junction-results", tr("Results of the junction"),
             tr("Delay and stops are means for each vehicle. The level of service is by the Highway Capacity Manual's "
                "bands."));
    list_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    setLayout(columnOf({list_}));
    refresher_.watch(playback);
    connect(&scan_, &RunScan::advanced, &refresher_, &Refresher::request);
    connect(&document.selection(), &Selection::changed, &refresher_, &Refresher::request);
    connect(&playback, &Playback::runChanged, this, [this] {
        scan_.stop();
        movements_.clear();
    });
    refresher_.request();
}

void JunctionResults::refresh() {
    if (scan_.recording() != playback_.recording()) {
        scan_.restart(playback_.recording(), {}, FrameNeeds::of<MovementState>(), LatestMovements{},
                      [this](const LatestMovements& latest) {
                          return [this, all = mapped(latest.by_serial | std::views::values, std::identity{})] {
                              movements_ = all;
                          };
                      });
    }
    scan_.catchUp();
    const std::optional<Vec2> centre = junctionToStudy(document_);
    // After an edit of the junction, its ways have further rows.
    std::map<CompassPoint, std::map<Turn, std::vector<MovementState>>> sorted;
    std::vector<MovementState> all;
    for (const MovementState& movement : movements_) {
        if (centre && isAt(movement, *centre)) {
            sorted[movement.approach][movement.turn].push_back(all.emplace_back(movement));
        }
    }
    rows_.clear();
    if (!all.empty()) {
        rows_.push_back({tr("all"), tr("all"), totalOf(all)});
    }
    for (const auto& [side, turns] : sorted) {
        const auto ways = turns | std::views::values | std::views::join;
        rows_.push_back(
            {translated(nameOf(side)), tr("all"), totalOf(std::vector<MovementState>{ways.begin(), ways.end()})});
        for (const auto& [turn, movements] : turns) {
            rows_.push_back(
                {{}, translated(choicesOf(turn).at(static_cast<std::size_t>(turn)).label), totalOf(movements)});
        }
    }
    list_->setRows(static_cast<int>(rows_.size()), std::nullopt);
    list_->setHint(centre ? tr("Press Play to count what passes this junction.")
                          : tr("Click a junction to see its delays and queues."));
}

QVariant JunctionResults::cell(int row, int column, int role) const {
    const auto& [from, turn, counted] = rows_.at(row);
    const auto mean = [vehicles = static_cast<double>(counted.vehicles)](double sum, int decimals) {
        return vehicles > 0 ? fixedNumber(sum / vehicles, decimals) : QString{};
    };
    const std::array cells{from,
                           turn,
                           QString::number(counted.vehicles),
                           mean(counted.delay, 1),
                           mean(static_cast<double>(counted.stops), 2),
                           fixedNumber(counted.max_queue, 0),
                           fixedNumber(counted.queue_95, 0),
                           QUtf8StringView{levelOfService(counted)}.toString()};
    return role == Qt::DisplayRole ? cells.at(column) : QVariant{};
}

}  // namespace jostle
