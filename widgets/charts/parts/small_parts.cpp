#include "widgets/charts/parts/small_parts.hpp"

#include <QBoxLayout>
#include <QChartView>
#include <QComboBox>
#include <QGraphicsLayout>
#include <QMenu>
#include <QPainter>
#include <QSplitter>
#include <QToolButton>

#include "widgets/document/theme.hpp"

namespace jostle {
namespace {

QToolButton* flatButton() {
    auto* button = new QToolButton;
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::TabFocus);
    button->setIconSize({18, 18});
    return button;
}

}  // namespace

QFont smallFont(QFont font) {
    constexpr double kShare = 0.88;
    if (font.pointSizeF() > 0) {
        font.setPointSizeF(font.pointSizeF() * kShare);
    }
    return font;
}

void makeBare(QChartView& view) {
    view.chart()->legend()->hide();
    view.chart()->setBackgroundVisible(false);
    view.chart()->layout()->setContentsMargins(0, 0, 0, 0);
    view.chart()->setMinimumSize(1, 1);
    view.chart()->setLocalizeNumbers(true);
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    view.chart()->setLocale(locale);
    view.scene()->setItemIndexMethod(QGraphicsScene::NoIndex);
    view.setViewportUpdateMode(QGraphicsView::FullViewportUpdate);
    view.setRenderHint(QPainter::Antialiasing);
    view.setAlignment(Qt::AlignLeft | Qt::AlignTop);
    view.setInteractive(false);
    view.setAcceptDrops(false);
}

void paintHint(QPainter& painter, const QWidget& widget, const QRectF& area, const QString& hint) {
    painter.setFont(widget.font());
    painter.setPen(themeOf(widget).muted_text);
    painter.drawText(area.adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap, hint);
}

QToolButton* buttonFor(QAction* action) {
    QToolButton* button = flatButton();
    button->setDefaultAction(action);
    button->setAccessibleName(action->iconText());
    return button;
}

QToolButton* buttonFor(QMenu* menu) {
    QToolButton* button = flatButton();
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setIcon(menu->icon());
    button->setToolTip(menu->menuAction()->iconText());
    button->setAccessibleName(menu->menuAction()->iconText());
    return button;
}

QComboBox* choiceBox(const QString& name, const QString& accessible_name, const QStringList& choices) {
    auto* box = new QComboBox;
    identify(*box, name, accessible_name);
    box->setToolTip(accessible_name);
    box->setFocusPolicy(Qt::TabFocus);
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    box->addItems(choices);
    return box;
}

QBoxLayout* headerRow(std::initializer_list<BoxPart> parts) {
    return rowOf(parts, 3, {8, 2, 4, 2});
}

void placeSideBySide(QWidget& parent, QWidget* left, int left_width, QWidget* right, int right_width) {
    auto* splitter = new QSplitter;
    splitter->addWidget(left);
    splitter->addWidget(right);
    splitter->setCollapsible(0, false);
    splitter->setHandleWidth(1);
    splitter->setSizes({left_width, right_width});
    parent.setLayout(columnOf({splitter}));
}

Caption::Caption(QWidget* parent) : QLabel{parent} {
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

void Caption::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter{this};
    painter.drawText(rect(), Qt::AlignVCenter | Qt::TextSingleLine,
                     fontMetrics().elidedText(text(), Qt::ElideRight, width()));
}

}  // namespace jostle
