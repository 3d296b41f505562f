#pragma once

#include <QWidget>
#include <cstddef>
#include <optional>
#include <vector>

#include "widgets/document/forward.hpp"

namespace jostle {

class TimeChart;

/// The charts that are saved with the scene, side by side. A quantity that is dropped on one is added to it, and one
/// that is dropped beside them starts a new chart.
class CustomCharts : public QWidget {
    Q_OBJECT

public:
    CustomCharts(Document& document, Playback& playback, QWidget* parent = nullptr);

    /// One for each of the scene's charts.
    const std::vector<TimeChart*>& charts() const { return charts_; }
    /// To add a chart or measurements, to fit and to sweep.
    const QList<QAction*>& labActions() const { return lab_actions_; }

private:
    void follow(const DocumentChange& change);
    void rebuild();
    TimeChart* makeChart(std::size_t index);
    void makeLabActions();
    void addSeriesMenus(QMenu& menu, std::size_t index);
    void askForSeries(std::optional<std::size_t> chart);
    void askForTitle(std::size_t index);
    void bringToFront();

    Document& document_;
    Playback& playback_;
    QLabel* drop_zone_;
    QBoxLayout* row_;
    std::vector<TimeChart*> charts_;
    QList<QAction*> lab_actions_;
    QAction* fit_{nullptr};
};

}  // namespace jostle
