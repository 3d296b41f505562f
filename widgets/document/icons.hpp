#pragma once

#include <QIcon>
#include <QString>

namespace jostle {

/// resources/icons/<name>.svg. It is drawn when it is shown, at the screen's resolution and in the theme of that
/// moment: `currentColor` becomes the text colour, or the accent while its button is checked.
QIcon icon(const QString& name);

/// The same, with that colour for `currentColor`.
QIcon icon(const QString& name, const QColor& colour);

}  // namespace jostle
