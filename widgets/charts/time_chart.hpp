#pragma once

#include <QWidget>
#include <optional>
#include <vector>

#include "core/io/recording/recording_export.hpp"
#include "widgets/charts/feeds/refresher.hpp"
#include "widgets/charts/feeds/series_feed.hpp"
#include "widgets/charts/plot/curve.hpp"

namespace jostle {

class Caption;
class TimePlot;
class XyPlot;

/// Some curves of the playback's run and of its reference, under a row of controls. It reads in the background, and
/// shares the playback's cursor. Quantities and measurements that are dropped on it go into one of the scene's own
/// charts.
class TimeChart : public QWidget {
    Q_OBJECT

public:
    TimeChart(Document& document, Playback& playback, QWidget* parent = nullptr);

    void setTitle(const QString& title);
    QString title() const;
    /// With `against`, that takes the place of the time.
    void setCurves(std::vector<Curve> curves, const std::optional<Curve>& against = {});
    /// What to say while there is no run or no curve, and when the run has no value for any curve.
    void setHints(const QString& without_run, const QString& without_values = {});
    /// Makes it stand for that one of the scene's charts, so that drops add to it and not to a new one.
    void setSceneChart(std::size_t index) { scene_chart_ = index; }

    /// Between the title and the chart's own buttons.
    void addControl(QWidget* control);
    QMenu& menu() { return *menu_; }
    TimePlot& plot() { return *plot_; }

    /// Whether it shows all that is recorded.
    bool isUpToDate() const;
    /// The value that the legend gives for the curve with that label, in the run or in the reference.
    double valueShown(const QString& label, bool of_reference = false) const;

    /// With its title and the time cursor, as for a frame of a video.
    void paintInto(QPainter& painter, const QRectF& area);
    /// Shows its progress, and any failure.
    void exportValues(const SeriesFile& file);

signals:
    /// The plot has new rows, or a new cursor.
    void refreshed();

private:
    void makeActions();
    void refresh();
    QString hint() const;
    void askAndExportPicture(const QString& suffix);
    void askAndExportValues(SeriesLayout layout);
    std::vector<NamedProbe> namedProbes() const;

    Document& document_;
    Playback& playback_;
    Caption* title_;
    QHBoxLayout* controls_;
    TimePlot* plot_;
    XyPlot* phase_plot_{nullptr};  ///< Made when it is first needed.
    QMenu* menu_;
    QMenu* export_menu_{nullptr};
    QAction* follow_{nullptr};
    QAction* fit_{nullptr};

    std::vector<Curve> curves_;
    bool last_is_horizontal_{false};
    std::vector<Probe> probes_;
    SeriesFeed run_;
    SeriesFeed reference_;
    Refresher refresher_;
    QString hint_without_run_;
    QString hint_without_values_;
    QString failure_;
    std::optional<std::size_t> scene_chart_;
};

}  // namespace jostle
