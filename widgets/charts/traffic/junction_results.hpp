#pragma once

#include <QWidget>

#include "core/traffic/traffic_state.hpp"
#include "widgets/charts/feeds/refresher.hpp"
#include "widgets/document/running/run_scan.hpp"

namespace jostle {

class RowList;

/// The `movements` table of one junction, as of the last recorded step: each way, each approach and the whole.
class JunctionResults : public QWidget {
    Q_OBJECT

public:
    JunctionResults(Document& document, Playback& playback);

private:
    struct Row {
        QString from;
        QString turn;
        MovementState counted;
    };

    void refresh();
    QVariant cell(int row, int column, int role) const;

    Document& document_;
    Playback& playback_;
    RowList* list_;
    std::vector<MovementState> movements_;  ///< By their serial numbers.
    std::vector<Row> rows_;
    RunScan scan_;
    Refresher refresher_;
};

/// The selected junction, or else the scene's only one.
std::optional<Vec2> junctionToStudy(const Document& document);

}  // namespace jostle
