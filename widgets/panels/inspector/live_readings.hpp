#pragma once

#include <QString>
#include <vector>

#include "core/scene/quantity.hpp"
#include "widgets/document/forward.hpp"

namespace jostle {

class Names;
struct Frame;

/// One line of what a run has at the time cursor: a number, or a vector's numbers.
struct Reading {
    QString label;
    std::vector<SeriesSetup> series;
    std::vector<double> values;  ///< One for each series.
};

/// Those of the one selected thing, or of the whole scene if nothing is selected.
std::vector<Reading> readingsOf(const Selection& selection, const Frame& frame, const Names& names);

}  // namespace jostle
