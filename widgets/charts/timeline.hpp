#pragma once

#include <QWidget>

#include "core/scene/scene.hpp"
#include "widgets/charts/feeds/refresher.hpp"
#include "widgets/charts/transport/run_overview.hpp"
#include "widgets/charts/transport/transport_actions.hpp"

namespace jostle {

/// The bar that plays, steps and scrubs a run, and compares it with its reference.
class Timeline : public QWidget {
    Q_OBJECT

public:
    Timeline(Document& document, Playback& playback, QWidget* parent = nullptr);

    /// For a Run menu, in groups.
    QList<QList<QAction*>> runActions() const;
    /// Saving the recording, and exporting its tables.
    QList<QAction*> fileActions() const { return {save_recording_, export_tables_}; }
    const RunOverview& overview() const { return overview_; }

signals:
    /// The user asked for a new scene from the moment at the cursor.
    void sceneCaptured(const jostle::Scene& scene);

private:
    void makeActions();
    void layOut();
    void showCursor();
    void showDifference();
    void saveRecording();
    void exportTables();

    Document& document_;
    Playback& playback_;
    TransportActions transport_;
    RunOverview overview_;
    Refresher refresher_;

    QAction* to_difference_{nullptr};
    QAction* capture_{nullptr};
    QAction* save_recording_{nullptr};
    QAction* export_tables_{nullptr};
    QMenu* disk_budget_;
    QLabel* clock_;
    QComboBox* speed_;
    QToolButton* difference_{nullptr};
};

}  // namespace jostle
