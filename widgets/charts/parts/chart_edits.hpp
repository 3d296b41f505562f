#pragma once

#include <QCoreApplication>
#include <cstddef>
#include <optional>
#include <vector>

#include "core/scene/chart_setup.hpp"
#include "widgets/document/forward.hpp"

namespace jostle {

/// The edits of a scene's own charts. Each is one undo step.
class ChartEdits {
    Q_DECLARE_TR_FUNCTIONS(jostle::ChartEdits)

public:
    /// To that chart, or to a new one. Series that the chart has already, or that are no numbers, are left out.
    static void add(Document& document, std::optional<std::size_t> chart, const std::vector<SeriesSetup>& dragged);
    /// With their series. They replace what the chart had measured of the same ones.
    static void addMeasurements(Document& document, std::optional<std::size_t> chart,
                                const std::vector<Measurement>& measurements);
    /// Lets quantities and files of measurements be dropped on the widget, for the chart that it stands for by then.
    static void takeDrops(QWidget& target, Document& document, Playback& playback,
                          const std::function<std::optional<std::size_t>()>& chart);
    /// Makes that curve the horizontal axis, or without one the time. What was the axis becomes a curve again.
    static void plotAgainst(Document& document, std::size_t chart, std::optional<std::size_t> series);
    /// With its measurements.
    static void removeSeries(Document& document, std::size_t chart, std::size_t series);
    static void rename(Document& document, std::size_t chart, const QString& title);
    static void remove(Document& document, std::size_t chart);
};

}  // namespace jostle
