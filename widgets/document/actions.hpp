#pragma once

#include <QKeySequence>
#include <QString>
#include <functional>

#include "widgets/document/forward.hpp"

class QObject;

namespace jostle {

struct ActionSpec {
    QString name;  ///< The object name, by which tests and saved layouts find it.
    QString text;
    QString help;  ///< For the status bar.
    QString icon;
    QKeySequence shortcut;
};

/// An action of that owner, which calls `run` when it is triggered. Its tool tip shows its shortcut.
QAction* makeAction(QObject* owner, const ActionSpec& spec, const std::function<void()>& run);

/// Enters what the user has typed into a field of the window, as leaving the field would.
void finishTyping(const QWidget& window);

}  // namespace jostle
