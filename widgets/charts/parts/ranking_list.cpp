#include "widgets/charts/parts/ranking_list.hpp"

#include <QHeaderView>
#include <algorithm>
#include <utility>

#include "widgets/charts/parts/row_list.hpp"
#include "widgets/charts/parts/small_parts.hpp"
#include "widgets/charts/parts/subjects.hpp"
#include "widgets/document/actions.hpp"
#include "widgets/document/controls.hpp"
#include "widgets/document/document.hpp"
#include "widgets/document/numbers.hpp"
#include "widgets/document/playback.hpp"
#include "widgets/document/words.hpp"

namespace jostle {
namespace {

constexpr std::size_t kMostRows = 100;
constexpr std::chrono::milliseconds kRankingInterval{200};
/// J. A pair that took less took only rounding errors.
constexpr double kLeastLoss = 1e-9;

}  // namespace

RankingList::RankingList(Document& document, Playback& playback, QWidget* parent)
    : QWidget{parent},
      document_{document},
      playback_{playback},
      caption_{new Caption},
      clear_{makeAction(this, {"clear-range", tr("Rank Over the Whole Run"), tr("Drop the time range"), "close"},
                        [this] { emit rangeCleared(); })},
      list_{new RowList{
          {tr("Where"), tr("Took"), tr("Friction")},
          1,
          [this](int row, int column, int role) { return role == Qt::DisplayRole ? cell(row, column) : QVariant{}; }}},
      refresher_{*this, kRankingInterval, [this] { scan_.catchUp(); }} {
    identify(*list_, "energy-ranking", tr("Contacts and joints by the energy that they took"),
             tr("The joules that each pair or joint took, and the share of a pair's by friction. Drag across the chart "
                "to rank a stretch of time."));
    list_->header()->resizeSection(1, fontMetrics().horizontalAdvance("-0.08888 J") + 4);
    list_->header()->resizeSection(2, list_->header()->sectionSizeHint(2));
    setLayout(columnOf({headerRow({{caption_, 1}, buttonFor(clear_)}), {list_, 1}}, 0));

    onEvent(*this, QEvent::Resize, *this,
            [this](QEvent&) { list_->setColumnHidden(2, width() < 46 * fontMetrics().averageCharWidth()); });
    refresher_.watch(playback);
    connect(&scan_, &RunScan::advanced, &refresher_, &Refresher::request);
    connect(&scan_, &RunScan::failed, list_, &RowList::setHint);
    connect(&playback, &Playback::runChanged, this, &RankingList::restart);
    connect(&document.selection(), &Selection::changed, this, &RankingList::showRows);
    connect(list_, &RowList::rowChosen, this, [this](int row) {
        const EnergyLoss loss = losses_.at(row);
        goTo(document_, playback_, loss.peak, loss.contact, loss.pair, loss.joint);
    });
    restart();
}

void RankingList::setRange(const std::optional<TimeSpan>& range) {
    if (std::exchange(range_, range) != range) {
        restart();
    }
}

void RankingList::restart() {
    const std::shared_ptr<Recording>& recording = playback_.recording();
    StepRange steps;
    if (recording && range_) {
        // A step's contacts tell what happened since the step before.
        steps = {recording->stepAt(range_->from) + 1, recording->stepAt(range_->to)};
    }
    const auto hand_over = [this](const EnergyRanking& ranking) {
        std::vector<EnergyLoss> losses = ranking.top(kMostRows);
        std::erase_if(losses, [](const EnergyLoss& loss) { return std::abs(loss.total()) < kLeastLoss; });
        return [this, losses, total = ranking.total()] {
            losses_ = losses;
            total_ = total;
            showRows();
        };
    };
    scan_.restart(recording, steps, FrameNeeds::of<ContactRecord, JointRecord>(), EnergyRanking{}, hand_over);
    losses_.clear();
    total_ = 0;
    clear_->setEnabled(range_.has_value());
    list_->setHint(recording ? tr("No contact or joint took energy in this time.")
                             : tr("Drag across the chart to see which contacts and joints took the energy."));
    showRows();
    refresher_.request();
}

void RankingList::showRows() {
    const QString total = quantityText(std::abs(total_) < kLeastLoss ? 0 : total_, "J");
    caption_->setText(
        !playback_.recording() ? tr("Energy taken")
        : range_ ? tr("%1 from %2 to %3").arg(total, roundedNumber(range_->from), quantityText(range_->to, "s"))
                 : tr("%1 in the whole run").arg(total));
    caption_->setToolTip(plainToolTip(caption_->text()));
    const auto& picked = document_.selection().contact();
    const auto found = std::ranges::find_if(losses_, [&](const EnergyLoss& loss) {
        if (loss.joint != ItemId::None) {
            return document_.selection().items().contains(loss.joint);
        }
        return picked && loss.pair.sorted() == Pair{picked->a, picked->b}.sorted();
    });
    list_->setRows(static_cast<int>(losses_.size()), placeOf(losses_, found));
}

QVariant RankingList::cell(int row, int column) const {
    const EnergyLoss& loss = losses_.at(row);
    const bool is_pair = loss.joint == ItemId::None;
    if (column == 0) {
        return is_pair ? nameOf(loss.pair, playback_.names())
                       : QString::fromStdString(playback_.names().ofItem(loss.joint));
    }
    if (column == 1) {
        return quantityText(loss.total(), "J", std::abs(loss.total()) < 1e-2 ? 2 : 4);
    }
    return is_pair ? fixedNumber(100 * loss.friction / (std::abs(loss.impact) + loss.friction), 0) + '%' : QString{};
}

}  // namespace jostle
