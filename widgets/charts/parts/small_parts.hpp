#pragma once

#include <QFont>
#include <QLabel>
#include <QString>

#include "widgets/document/controls.hpp"
#include "widgets/document/forward.hpp"

class QChartView;

namespace jostle {

/// For axes and legends.
QFont smallFont(QFont font);
/// Leaves only the axes and the series of its chart, and takes no input by itself.
void makeBare(QChartView& view);
/// Says in the middle of the area what to do next.
void paintHint(QPainter& painter, const QWidget& widget, const QRectF& area, const QString& hint);

/// A flat button that leaves the keyboard where it is, so that Space still plays.
QToolButton* buttonFor(QAction* action);
/// The same, for a button that opens a menu.
QToolButton* buttonFor(QMenu* menu);
QComboBox* choiceBox(const QString& name, const QString& accessible_name, const QStringList& choices);
/// The row of controls above a chart or a list.
QBoxLayout* headerRow(std::initializer_list<BoxPart> parts);
/// Puts the two side by side in `parent`, with a handle between them. They start out in that ratio.
void placeSideBySide(QWidget& parent, QWidget* left, int left_width, QWidget* right, int right_width);

/// One line of plain text, which is cut short where it does not fit.
class Caption : public QLabel {
    Q_OBJECT

public:
    explicit Caption(QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;
};

}  // namespace jostle
