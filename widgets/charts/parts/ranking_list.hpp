#pragma once

#include <QWidget>
#include <optional>
#include <vector>

#include "core/analysis/ranking.hpp"
#include "widgets/charts/feeds/refresher.hpp"
#include "widgets/charts/plot/time_window.hpp"
#include "widgets/document/running/run_scan.hpp"

namespace jostle {

class Caption;
class RowList;

/// The pairs and joints that took the energy in a stretch of time, the largest loss first. A click goes to one.
class RankingList : public QWidget {
    Q_OBJECT

public:
    RankingList(Document& document, Playback& playback, QWidget* parent = nullptr);

    /// Without one, it ranks over the whole run.
    void setRange(const std::optional<TimeSpan>& range);
    const std::vector<EnergyLoss>& losses() const { return losses_; }
    bool isUpToDate() const { return !refresher_.isPending() && scan_.isUpToDate(); }

signals:
    void rangeCleared();

private:
    void restart();
    void showRows();
    QVariant cell(int row, int column) const;

    Document& document_;
    Playback& playback_;
    Caption* caption_;
    QAction* clear_;
    RowList* list_;
    std::optional<TimeSpan> range_;
    RunScan scan_;
    Refresher refresher_;
    std::vector<EnergyLoss> losses_;
    double total_{0};
};

}  // namespace jostle
