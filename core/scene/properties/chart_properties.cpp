#include "core/scene/properties/descriptions.hpp"
#include "core/scene/quantity.hpp"

namespace jostle {

static std::vector<Choice> choicesOf(Quantity /*tag*/) {
    return mapped(allQuantities(), [&](const QuantityInfo& info) {
        return Choice{.key = info.key, .label = info.label, .since = info.quantity > Quantity::Property ? 2 : 1};
    });
}

static void describe(Fields& fields, SeriesSetup& series) {
    fields.add(series.quantity, "quantity", "Quantity"_tr, "What the curve shows."_tr).required();
    fields.add(series.of, "of", "Of"_tr, "An item, a node or a vehicle, as the tables name it; else the scene."_tr);
    fields.add(series.with, "with", "With"_tr, "The other side of a contact; else the sum over all."_tr);
    fields.add(series.property, "property", "Property"_tr, "The path from the item or the world to a number."_tr);
}

static void describe(Fields& fields, Measurement& measurement) {
    fields.add(measurement.series, "series", "Series"_tr, "What was measured."_tr).required();
    fields.add(measurement.points, "points", "Points"_tr, "Pairs of a time and a value, in SI units."_tr).required();
}

void describe(Fields& fields, ChartSetup& chart) {
    fields.add(chart.title, "title", "Title"_tr, "What the chart is called."_tr);
    fields.add(chart.series, "series", "Series"_tr, "The chart's curves."_tr).count(0, kMostSeriesInAChart);
    fields.add(chart.against, "against", "Against"_tr, "What the horizontal axis shows; else the time."_tr).since(2);
    fields
        .add(chart.measurements, "measurements", "Measurements"_tr, "They are laid over the run, and can be fitted."_tr)
        .count(0, kMostSeriesInAChart)
        .since(2);
}

}  // namespace jostle
