#pragma once

#include "widgets/charts/plot/scale.hpp"
#include "widgets/document/forward.hpp"

class QFont;
class QValueAxis;

namespace jostle {

void styleAxis(QValueAxis& axis, const QFont& font, const Theme& theme, bool with_grid);
/// With as many decimals as ticks that far apart need.
void setAxisFormat(QValueAxis& axis, double step, const QString& suffix = {});
/// The axis then counts in multiples of the scale's factor().
void setAxisScale(QValueAxis& axis, const Scale& scale, const QString& label = {});

}  // namespace jostle
