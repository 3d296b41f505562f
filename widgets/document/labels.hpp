#pragma once

#include <QString>

#include "widgets/document/forward.hpp"

class QAbstractItemView;

namespace jostle {

// All of these show their words as plain text.

QLabel* plainLabel(const QString& words = {});
/// For hints and units.
QLabel* mutedLabel(const QString& words = {});
/// `scale` multiplies the size of the application's font.
QLabel* headingLabel(const QString& words, double scale = 1);

QLabel* wrapped(QLabel* label);
/// Its mnemonic leads to the field.
QLabel* labelFor(QWidget* field, const QString& words);

/// Says why an entry was refused. It takes no room until showRefusal() gives it a reason.
QLabel* refusalLabel();
void showRefusal(QLabel& label, const QString& why);

/// Says in the middle of the view, while its model has no rows, what to do next. The model must be set.
QLabel* addEmptyHint(QAbstractItemView& view, const QString& words);

}  // namespace jostle
