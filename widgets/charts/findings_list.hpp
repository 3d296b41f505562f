#pragma once

#include <QWidget>
#include <optional>
#include <vector>

#include "core/analysis/findings.hpp"
#include "widgets/charts/feeds/refresher.hpp"
#include "widgets/document/background_task.hpp"

namespace jostle {

class RowList;

/// The moments of a run that are worth a look. A click goes to one, and selects its contact or joint.
class FindingsList : public QWidget {
    Q_OBJECT

public:
    FindingsList(Document& document, Playback& playback, QWidget* parent = nullptr);

    const std::vector<Finding>& rows() const { return rows_; }

private:
    void catchUp();
    void showRows();
    QVariant cell(int row, int column, int role) const;

    Document& document_;
    Playback& playback_;
    QComboBox* kind_;
    RowList* list_;
    BackgroundTask task_;
    Refresher refresher_;
    Step read_until_{-1};
    std::vector<Finding> findings_;
    std::vector<Finding> rows_;  ///< Those of the chosen kind.
    std::optional<Finding> chosen_;
};

}  // namespace jostle
