#pragma once

#include <QChartView>
#include <array>
#include <vector>

#include "widgets/charts/plot/curve.hpp"
#include "widgets/charts/plot/scale.hpp"
#include "widgets/charts/plot/series_pool.hpp"

namespace jostle {

/// One quantity against another.
class XyPlot : public QChartView {
    Q_OBJECT

public:
    struct Axis {
        QString label;
        QString unit;
    };

    /// Lines and dots of one colour. Points that are not finite are left out.
    struct Dataset {
        Ink ink;
        std::vector<QPolygonF> lines;
        QPolygonF dots;
        double width{1};  ///< Of its lines, in pixels.
    };

    explicit XyPlot(QWidget* parent = nullptr);

    void setDatasets(std::vector<Dataset> datasets, const Axis& x, const Axis& y);
    const std::vector<Dataset>& datasets() const { return datasets_; }
    /// What to say while there is no point.
    void setHint(const QString& hint);
    /// In the viewport.
    QPointF placeOf(const QPointF& point) const;

signals:
    /// By its place among the first dataset's dots.
    void dotClicked(int index);

protected:
    void drawBackground(QPainter* painter, const QRectF& exposed) override;
    void mousePressEvent(QMouseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    bool chooseScales();
    QPolygonF onAxes(const QPolygonF& points) const;
    void redraw();

    std::array<QValueAxis*, 2> axes_;
    SeriesPool series_;
    std::vector<Dataset> datasets_;
    std::array<Axis, 2> names_;
    std::array<Scale, 2> scales_;
    QString hint_;
};

}  // namespace jostle
