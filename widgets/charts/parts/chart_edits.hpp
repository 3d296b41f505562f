#pragma once

#include <QCoreApplication>
#include <cstddef>
#include <optional>
#include <vector>

#include "core/scene/chart_setup.hpp"

namespace jostle {

class Document;

/// The edits of a scene's own charts. Each is one undo step.
class ChartEdits {
    Q_DECLARE_TR_FUNCTIONS(jostle::ChartEdits)

public:
    /// To that chart, or to a new one. Series that the chart has already, or that are no numbers, are left out.
    static void add(Document& document, std::optional<std::size_t> chart, const std::vector<SeriesSetup>& dragged);
    static void removeSeries(Document& document, std::size_t chart, std::size_t series);
    static void rename(Document& document, std::size_t chart, const QString& title);
    static void remove(Document& document, std::size_t chart);
};

}  // namespace jostle
