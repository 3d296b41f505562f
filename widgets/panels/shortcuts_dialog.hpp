#pragma once

#include <QDialog>

#include "widgets/document/forward.hpp"

class QMenuBar;
class QTreeWidget;
class QTreeWidgetItem;

namespace jostle {

/// Lists every shortcut of the menus, so it cannot go out of date, and the keys that no menu shows.
class ShortcutsDialog : public QDialog {
    Q_OBJECT

public:
    explicit ShortcutsDialog(const QMenuBar& menus, QWidget* parent = nullptr);

private:
    QTreeWidgetItem* addGroup(const QString& title);
    static void addShortcuts(const QMenu& menu, QTreeWidgetItem& group);
    void addKeysOutsideMenus();
    void filter(const QString& words);

    QTreeWidget* list_;
};

}  // namespace jostle
