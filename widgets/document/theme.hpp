#pragma once

#include <QColor>
#include <array>
#include <cstddef>
#include <functional>

#include "core/contact/contact_record.hpp"
#include "core/scene/item.hpp"
#include "widgets/document/forward.hpp"

class QPalette;

namespace jostle {

/// Every colour of the editor. The impulse, state and series colours build on Okabe and Ito's set, which people with
/// any common colour blindness can tell apart.
struct Theme {
    bool dark{false};

    QColor window;  ///< Behind bars and panels.
    QColor base;    ///< Behind lists, fields and charts.
    QColor border;
    QColor text;
    QColor muted_text;  ///< Units, hints and axis labels.
    QColor accent;      ///< The selection, handles and focus.
    QColor hover;       ///< What a click would pick.
    QColor warning;
    QColor error;
    QColor success;

    QColor canvas;  ///< Where there is no floor.
    QColor floor;
    QColor grid_minor;
    QColor grid_major;
    QColor axis_x;
    QColor axis_y;
    QColor axis_z;
    QColor shadow;  ///< Translucent.
    QColor ghost;   ///< The reference run. Translucent.
    QColor static_body;
    QColor wall;
    QColor playground;
    QColor road;
    QColor road_marking;
    QColor kerb;
    QColor signal_red;
    QColor signal_amber;
    QColor signal_green;
    QColor velocity;

    QColor normal_impulse;
    QColor friction_impulse;
    QColor impact;
    QColor stick;
    QColor slip;
    QColor asleep;

    std::array<QColor, 8> bodies;  ///< For bodies and vehicles with no colour of their own.
    std::array<QColor, 10> series;

    QColor contactColour(ContactState state) const;
    QColor bodyColour(std::size_t index) const { return bodies[index % bodies.size()]; }
    QColor seriesColour(std::size_t index) const { return series[index % series.size()]; }
};

const Theme& lightTheme();
const Theme& darkTheme();

/// The theme goes with the palette, so setting the application's palette is all that switching takes.
QPalette paletteOf(const Theme& theme);
const Theme& themeOf(const QPalette& palette);
const Theme& themeOf(const QWidget& widget);

/// Calls `react` after each switch of the widget's theme, for as long as the widget lives. A widget that reads
/// themeOf(*this) as it paints needs none of this.
void onThemeChange(QWidget& widget, std::function<void(const Theme&)> react);

/// `from` moved by that share, 0 to 1, towards `to`.
QColor mixed(const QColor& from, const QColor& to, double share);
QColor withAlpha(QColor colour, double alpha);
QColor toQColor(const Colour& colour);
Colour toColour(const QColor& colour);

}  // namespace jostle
