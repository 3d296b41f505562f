#include "widgets/document/theme.hpp"

#include <QPalette>
#include <QWidget>
#include <utility>

#include "widgets/document/controls.hpp"

namespace jostle {

QColor Theme::contactColour(ContactState state) const {
    switch (state) {
    case ContactState::Impact:
        return impact;
    case ContactState::Stick:
        return stick;
    case ContactState::Slip:
        return slip;
    case ContactState::Asleep:
        break;
    }
    return asleep;
}

QPalette paletteOf(const Theme& theme) {
    const QColor button = theme.dark ? mixed(theme.window, theme.text, 0.06) : theme.base;
    QPalette palette{button, theme.window};
    palette.setColor(QPalette::Base, theme.base);
    palette.setColor(QPalette::AlternateBase, mixed(theme.base, theme.text, 0.03));
    palette.setColor(QPalette::Mid, theme.border);
    palette.setColor(QPalette::Highlight, mixed(theme.base, theme.accent, theme.dark ? 0.32 : 0.2));
    palette.setColor(QPalette::Link, theme.accent);
    palette.setColor(QPalette::LinkVisited, theme.accent);
    palette.setColor(QPalette::PlaceholderText, theme.muted_text);
    palette.setColor(QPalette::ToolTipBase, button);
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText,
                                           QPalette::HighlightedText, QPalette::ToolTipText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, mixed(theme.window, theme.text, 0.38));
    }
    palette.setColor(QPalette::Disabled, QPalette::Base, theme.window);
    return palette;
}

const Theme& themeOf(const QPalette& palette) {
    return palette.color(QPalette::Window).lightness() < 128 ? darkTheme() : lightTheme();
}

const Theme& themeOf(const QWidget& widget) {
    return themeOf(widget.palette());
}

void onThemeChange(QWidget& widget, std::function<void(const Theme&)> react) {
    onEvent(widget, QEvent::PaletteChange, widget,
            [&widget, last = &themeOf(widget), react = std::move(react)](QEvent&) mutable {
                if (std::exchange(last, &themeOf(widget)) != &themeOf(widget)) {
                    react(*last);
                }
            });
}

QColor mixed(const QColor& from, const QColor& to, double share) {
    const auto between = [share](int a, int b) { return qRound(a + (b - a) * share); };
    return {between(from.red(), to.red()), between(from.green(), to.green()), between(from.blue(), to.blue()),
            between(from.alpha(), to.alpha())};
}

QColor withAlpha(QColor colour, double alpha) {
    colour.setAlphaF(static_cast<float>(alpha));
    return colour;
}

QColor toQColor(const Colour& colour) {
    return {colour.red, colour.green, colour.blue};
}

Colour toColour(const QColor& colour) {
    return {static_cast<std::uint8_t>(colour.red()), static_cast<std::uint8_t>(colour.green()),
            static_cast<std::uint8_t>(colour.blue())};
}

}  // namespace jostle
