#pragma once

#include <QCoreApplication>
#include <QFont>
#include <QMargins>
#include <QRectF>
#include <optional>
#include <span>
#include <vector>

#include "core/analysis/series/series_table.hpp"
#include "widgets/charts/plot/curve.hpp"
#include "widgets/document/forward.hpp"

namespace jostle {

/// One line of a legend.
struct LegendLine {
    std::size_t curve{0};
    double value{kGap};
    std::optional<double> reference;  ///< If there is a reference run.
};

/// The values of the curves at that time. Lanes are left out, and so are stacked curves that are zero throughout.
std::vector<LegendLine> legendLinesAt(std::span<const Curve> curves, const SeriesTable* run,
                                      const SeriesTable* reference, double time);

/// Names each curve of a chart and gives its value: in a column beside a wide chart, and in rows above a narrow one.
class Legend {
    Q_DECLARE_TR_FUNCTIONS(jostle::Legend)

public:
    void setFont(const QFont& font) { font_ = font; }
    /// Places the lines within a chart of that size, and returns the room that they take. It does not depend on their
    /// values, so that the plot stands still.
    QMargins arrange(std::span<const Curve> curves, std::span<const LegendLine> lines, QSize chart);
    const QRectF& bounds() const { return bounds_; }

    /// For a column that cannot show all lines. It holds from the next arrange() on.
    void scrollBy(int lines) { scrolled_ += lines; }
    std::optional<std::size_t> curveAt(const QPointF& place) const;
    void paint(QPainter& painter, std::span<const Curve> curves, std::span<const LegendLine> lines, double time,
               const Theme& theme) const;

private:
    struct Cell {
        std::size_t curve;
        QRectF bounds;
    };

    /// Each takes cells that have their widths, and places them.
    void flowInRows(double width);
    void stackInColumn(const QRectF& column);
    int numberWidth() const;
    static QString heading(double time, bool with_reference);
    void paintLine(QPainter& painter, const Curve& curve, const LegendLine& line, QRectF cell,
                   const Theme& theme) const;

    QFont font_;
    QRectF bounds_;
    QRectF heading_;
    std::vector<Cell> cells_;
    bool in_column_{true};
    int scrolled_{0};
};

}  // namespace jostle
