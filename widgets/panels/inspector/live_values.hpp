#pragma once

#include <QTreeWidget>

#include "widgets/panels/inspector/live_readings.hpp"

namespace jostle {

/// What the selection has at the time cursor. Each line can be dragged to a chart. Hidden while there is nothing.
class LiveValues : public QTreeWidget {
    Q_OBJECT

public:
    LiveValues(Document& document, Playback& playback, QWidget* parent = nullptr);

protected:
    QMimeData* mimeData(const QList<QTreeWidgetItem*>& items) const override;

private:
    void refresh();

    Document* document_;
    Playback* playback_;
    std::vector<Reading> readings_;  ///< One a row.
};

}  // namespace jostle
