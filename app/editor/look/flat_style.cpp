#include "app/editor/look/flat_style.hpp"

#include <QPainter>
#include <QStyleOption>
#include <QTreeView>
#include <QWidget>

#include <qdrawutil.h>

#include "widgets/document/icons.hpp"
#include "widgets/document/theme.hpp"

namespace jostle {
namespace {

constexpr double kCornerRadius = 4;
constexpr int kControlHeight = 24;

bool has(const QStyleOption& option, QStyle::State state) {
    return (option.state & state) == state;
}

bool isHovered(const QStyleOption& option) {
    return has(option, QStyle::State_MouseOver | QStyle::State_Enabled);
}

void drawRounded(QPainter& painter, const QRectF& rect, const QBrush& fill, const QColor& edge = Qt::transparent) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(edge);
    painter.setBrush(fill);
    painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), kCornerRadius, kCornerRadius);
    painter.restore();
}

void drawBottomLine(QPainter& painter, const QRect& rect, const QColor& colour, int thickness = 1) {
    painter.fillRect(rect.left(), rect.bottom() + 1 - thickness, rect.width(), thickness, colour);
}

QColor edgeOf(const QStyleOption& option, const Theme& theme) {
    if (has(option, QStyle::State_HasFocus)) {
        return theme.accent;
    }
    return isHovered(option) ? mixed(theme.border, theme.text, 0.25) : theme.border;
}

void drawToolButton(const QStyleOption& option, QPainter& painter, const Theme& theme) {
    if (has(option, QStyle::State_On)) {
        drawRounded(painter, option.rect, withAlpha(theme.accent, isHovered(option) ? 0.24 : 0.16));
    } else if (has(option, QStyle::State_Sunken) || isHovered(option)) {
        drawRounded(painter, option.rect, withAlpha(theme.text, has(option, QStyle::State_Sunken) ? 0.16 : 0.08));
    }
}

void drawButton(const QStyleOption& option, QPainter& painter, const Theme& theme) {
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(&option);
    const bool leads = has(option, QStyle::State_On) ||
                       (button != nullptr && button->features.testFlag(QStyleOptionButton::DefaultButton));
    const QColor rest = mixed(option.palette.color(QPalette::Button), theme.accent, leads ? 0.16 : 0);
    const double pressure = has(option, QStyle::State_Sunken) ? 0.12 : (isHovered(option) ? 0.04 : 0);
    drawRounded(painter, option.rect, mixed(rest, theme.text, pressure), edgeOf(option, theme));
}

void drawCheckBox(const QStyleOption& option, QPainter& painter, const Theme& theme) {
    if (!has(option, QStyle::State_On) && !has(option, QStyle::State_NoChange)) {
        drawRounded(painter, option.rect, theme.base, mixed(edgeOf(option, theme), theme.text, 0.15));
        return;
    }
    const QColor fill = has(option, QStyle::State_Enabled) ? theme.accent : theme.muted_text;
    drawRounded(painter, option.rect, fill, fill);
    icon(has(option, QStyle::State_On) ? "check" : "remove", theme.base).paint(&painter, option.rect);
}

void drawTab(const QStyleOptionTab& tab, QPainter& painter, const Theme& theme) {
    if (has(tab, QStyle::State_Selected)) {
        drawBottomLine(painter, tab.rect.adjusted(6, 0, -6, 0), theme.accent, 2);
    } else if (isHovered(tab)) {
        drawBottomLine(painter, tab.rect.adjusted(6, 0, -6, 0), theme.border, 2);
    }
}

void drawDockTitle(const QStyleOptionDockWidget& dock, QPainter& painter, const Theme& theme) {
    painter.save();
    QFont font = painter.font();
    font.setWeight(QFont::DemiBold);
    painter.setFont(font);
    painter.setPen(theme.muted_text);
    const QRect title_area = dock.rect.adjusted(8, 0, -24, 0);
    painter.drawText(title_area, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(dock.title, Qt::ElideRight, title_area.width()));
    painter.restore();
}

}  // namespace

FlatStyle::FlatStyle() : QProxyStyle{"fusion"} {}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const {
    const Theme& theme = themeOf(option->palette);
    const QRect& rect = option->rect;
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    switch (element) {
    case PE_PanelButtonTool:
        drawToolButton(*option, *painter, theme);
        break;
    case PE_PanelButtonCommand:
        drawButton(*option, *painter, theme);
        break;
    case PE_PanelLineEdit:
        if (frame != nullptr && frame->lineWidth > 0) {
            drawRounded(*painter, rect, option->palette.base(), edgeOf(*option, theme));
        } else {
            QProxyStyle::drawPrimitive(element, option, painter, widget);
        }
        break;
    case PE_IndicatorCheckBox:
        drawCheckBox(*option, *painter, theme);
        break;
    case PE_FrameFocusRect:
        if (has(*option, State_KeyboardFocusChange)) {
            drawRounded(*painter, rect, Qt::NoBrush, theme.accent);
        }
        break;
    case PE_Frame:
    case PE_FrameTabWidget:
        qDrawPlainRect(painter, rect, theme.border);
        break;
    case PE_IndicatorDockWidgetResizeHandle:
        painter->fillRect(rect, theme.border);
        break;
    case PE_IndicatorToolBarSeparator:
        painter->fillRect(rect.center().x(), rect.top() + 5, 1, rect.height() - 10, theme.border);
        break;
    case PE_FrameStatusBarItem:
    case PE_FrameTabBarBase:
    case PE_IndicatorToolBarHandle:
        break;
    case PE_PanelStatusBar:
        painter->fillRect(rect.left(), rect.top(), rect.width(), 1, theme.border);
        break;
    default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const {
    const Theme& theme = themeOf(option->palette);
    if (element == CE_ToolBar || element == CE_HeaderSection || element == CE_HeaderEmptyArea) {
        painter->fillRect(option->rect, theme.window);
        // A panel's own tool bar is part of the panel; only the window's is set off by a line.
        if (element != CE_ToolBar || (widget != nullptr && widget->parent()->inherits("QMainWindow"))) {
            drawBottomLine(*painter, option->rect, theme.border);
        }
    } else if (element == CE_MenuBarEmptyArea) {
        painter->fillRect(option->rect, theme.window);
    } else if (element == CE_MenuBarItem) {
        painter->fillRect(option->rect, theme.window);
        if (has(*option, State_Selected)) {
            drawRounded(*painter, option->rect.adjusted(0, 1, 0, -1), withAlpha(theme.text, 0.1));
        }
        // NOLINTNEXTLINE(bugprone-parent-virtual-call): the label alone, without Fusion's frame around it.
        QCommonStyle::drawControl(element, option, painter, widget);
    } else if (element == CE_TabBarTabShape) {
        drawTab(*qstyleoption_cast<const QStyleOptionTab*>(option), *painter, theme);
    } else if (element == CE_DockWidgetTitle) {
        drawDockTitle(*qstyleoption_cast<const QStyleOptionDockWidget*>(option), *painter, theme);
    } else if (element == CE_Splitter) {
        painter->fillRect(option->rect, theme.border);
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                   const QWidget* widget) const {
    const Theme& theme = themeOf(option->palette);
    if (control == CC_ScrollBar) {
        painter->fillRect(option->rect, theme.window);
        const QRect slider = subControlRect(control, option, SC_ScrollBarSlider, widget);
        drawRounded(*painter, slider.adjusted(2, 2, -2, -2), withAlpha(theme.text, isHovered(*option) ? 0.4 : 0.22));
    } else if (control == CC_ComboBox) {
        drawButton(*option, *painter, theme);
        const QRect arrow = subControlRect(control, option, SC_ComboBoxArrow, widget);
        icon("chevron-down").paint(painter, alignedRect(option->direction, Qt::AlignCenter, {14, 14}, arrow));
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                                  const QWidget* widget) const {
    const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
    switch (type) {
    case CT_LineEdit:
    case CT_ComboBox:
    case CT_SpinBox:
        return size.expandedTo({0, kControlHeight});
    case CT_PushButton:
        return size.expandedTo({0, kControlHeight + 2}) + QSize{12, 0};
    case CT_ItemViewItem:
        return size.expandedTo({0, kControlHeight - 2});
    case CT_MenuItem:
        return size + QSize{8, 2};
    default:
        return size;
    }
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const {
    switch (metric) {
    case PM_DockWidgetSeparatorExtent:
    case PM_SplitterWidth:
        return 1;
    case PM_ScrollBarExtent:
        return 10;
    case PM_ToolBarIconSize:
        return 20;
    case PM_ToolBarSeparatorExtent:
        return 11;
    case PM_MessageBoxIconSize:
        return 36;
    case PM_DockWidgetTitleMargin:
        return 4;
    case PM_HeaderMargin:
        return qobject_cast<const QTreeView*>(widget != nullptr ? widget->parent() : nullptr) != nullptr ? 5 : 2;
    case PM_FocusFrameHMargin:  // Item views take their cells' padding from this.
        return qobject_cast<const QTreeView*>(widget) != nullptr ? 4 : 2;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* result) const {
    switch (hint) {
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_DockWidget_ButtonsHaveFrame:
    case SH_EtchDisabledText:
    case SH_ComboBox_Popup:
    case SH_UnderlineShortcut:
        return 0;
    default:
        return QProxyStyle::styleHint(hint, option, widget, result);
    }
}

QIcon FlatStyle::standardIcon(StandardPixmap which, const QStyleOption* option, const QWidget* widget) const {
    const Theme& theme = themeOf(widget != nullptr ? widget->palette() : QPalette{});
    switch (which) {
    case SP_TitleBarCloseButton:
    case SP_DockWidgetCloseButton:
    case SP_LineEditClearButton:
        return icon("close");
    case SP_ToolBarHorizontalExtensionButton:
        return icon("more");
    case SP_MessageBoxWarning:
    case SP_MessageBoxQuestion:
        return icon("warning", theme.warning);
    case SP_MessageBoxCritical:
        return icon("error", theme.error);
    case SP_MessageBoxInformation:
        return icon("info", theme.accent);
    default:
        return QProxyStyle::standardIcon(which, option, widget);
    }
}

}  // namespace jostle
