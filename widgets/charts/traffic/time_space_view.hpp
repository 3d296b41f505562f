#pragma once

#include <QWidget>

#include "core/analysis/time_space.hpp"
#include "widgets/charts/feeds/refresher.hpp"
#include "widgets/document/running/run_scan.hpp"

namespace jostle {

class XyPlot;

/// The vehicles along the selected flow or roads, and the aspects of the lights on the way, up to the time cursor.
class TimeSpaceView : public QWidget {
    Q_OBJECT

public:
    TimeSpaceView(Document& document, Playback& playback);

    /// Along roads, it then shows the other direction.
    void turnRound();

private:
    void refresh();
    void restart();
    void draw();

    Document& document_;
    Playback& playback_;
    XyPlot* plot_;
    std::set<ItemId> chosen_;  ///< It outlasts a selection of other things.
    bool backwards_{false};
    bool is_stale_{true};
    std::optional<TimeSpaceDiagram> diagram_;
    RunScan scan_;
    Refresher refresher_;
};

}  // namespace jostle
