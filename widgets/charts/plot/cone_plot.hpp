#pragma once

#include <QChartView>
#include <array>
#include <optional>
#include <vector>

#include "core/analysis/series/contact_sum.hpp"
#include "widgets/charts/plot/series_pool.hpp"

namespace jostle {

/// A cut through the friction cone, seen along the normal. The circle is the limit μλn, the arrow is the friction at
/// the cursor, and the dots are the friction of the steps before, each as a share of its own limit.
class ConePlot : public QChartView {
    Q_OBJECT

public:
    explicit ConePlot(QWidget* parent = nullptr);

    /// The trail's oldest point comes first.
    void setContact(const std::optional<ContactSum>& contact, std::vector<QPointF> trail);
    /// |λt| / μλn at the cursor, if the contact exists and carries a load.
    std::optional<double> shareUsed() const;

    QSize sizeHint() const override { return {170, 190}; }

protected:
    void drawBackground(QPainter* painter, const QRectF& exposed) override;
    void resizeEvent(QResizeEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    QRectF circle() const;
    void redraw();
    QString caption() const;

    std::array<QValueAxis*, 2> axes_;
    SeriesPool series_;
    std::optional<ContactSum> contact_;
    std::vector<QPointF> trail_;
};

}  // namespace jostle
