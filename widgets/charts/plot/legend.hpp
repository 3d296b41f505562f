#pragma once

#include <QCoreApplication>
#include <QFont>
#include <QRectF>
#include <optional>
#include <span>
#include <vector>

#include "core/analysis/series/series_table.hpp"
#include "widgets/charts/plot/curve.hpp"

class QPainter;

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

/// A column beside a chart that names each curve and gives its value.
class Legend {
    Q_DECLARE_TR_FUNCTIONS(jostle::Legend)

public:
    void setFont(const QFont& font) { font_ = font; }
    /// It does not depend on the values, so that the chart keeps its width.
    int widthFor(std::span<const Curve> curves, bool with_reference) const;
    void setBounds(const QRectF& bounds) { bounds_ = bounds; }
    const QRectF& bounds() const { return bounds_; }

    void scrollBy(int lines, std::size_t readings);
    std::optional<std::size_t> curveAt(const QPointF& place, std::span<const LegendLine> readings) const;
    void paint(QPainter& painter, std::span<const Curve> curves, std::span<const LegendLine> readings, double time,
               const Theme& theme) const;

    /// "4.43 N·s", or a dash in a gap.
    static QString valueText(double value, const QString& unit);

private:
    double lineHeight(std::size_t readings) const;
    /// The first reading that is shown, and how many are.
    std::pair<std::size_t, std::size_t> shown(std::size_t readings) const;
    int numberWidth() const;
    void paintLine(QPainter& painter, const Curve& curve, const LegendLine& reading, QRectF line,
                   const Theme& theme) const;

    QFont font_;
    QRectF bounds_;
    std::size_t scrolled_{0};
};

}  // namespace jostle
