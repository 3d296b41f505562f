#include "widgets/panels/shortcuts_dialog.hpp"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QTreeWidget>

#include "widgets/document/controls.hpp"

namespace jostle {

ShortcutsDialog::ShortcutsDialog(const QMenuBar& menus, QWidget* parent) : QDialog{parent}, list_{new QTreeWidget} {
    setWindowTitle(tr("Keyboard Shortcuts"));
    auto* search = new QLineEdit;
    search->setPlaceholderText(tr("Search"));
    search->setAccessibleName(tr("Search the shortcuts"));
    search->setClearButtonEnabled(true);
    connect(search, &QLineEdit::textChanged, this, &ShortcutsDialog::filter);

    list_->setAccessibleName(windowTitle());
    list_->setColumnCount(2);
    list_->setHeaderHidden(true);
    list_->setRootIsDecorated(false);
    list_->setSelectionMode(QAbstractItemView::NoSelection);
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    list_->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    for (const QAction* title : menus.actions()) {
        addShortcuts(*title->menu(), *addGroup(title->iconText()));
    }
    addKeysOutsideMenus();
    list_->expandAll();
    filter({});

    auto* buttons = new QDialogButtonBox{QDialogButtonBox::Close};
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    setLayout(columnOf({search, list_, buttons}, -1, {11, 11, 11, 11}));
    resize(560, 620);
}

QTreeWidgetItem* ShortcutsDialog::addGroup(const QString& title) {
    auto* group = new QTreeWidgetItem{list_, {title}};
    QFont bold = font();
    bold.setWeight(QFont::DemiBold);
    group->setFont(0, bold);
    return group;
}

void ShortcutsDialog::addShortcuts(const QMenu& menu, QTreeWidgetItem& group) {
    for (const QAction* action : menu.actions()) {
        if (action->menu() != nullptr) {
            addShortcuts(*action->menu(), group);
        } else if (!action->shortcut().isEmpty()) {
            const QString name = action->iconText().remove(u'…');
            new QTreeWidgetItem{&group, {name, action->shortcut().toString(QKeySequence::NativeText)}};
        }
    }
}

void ShortcutsDialog::addKeysOutsideMenus() {
    QTreeWidgetItem* canvas = addGroup(tr("On the canvas"));
    new QTreeWidgetItem{canvas, {tr("Zoom at the pointer"), tr("Wheel")}};
    new QTreeWidgetItem{canvas, {tr("Pan"), tr("Middle button")}};
    new QTreeWidgetItem{canvas, {tr("Nudge the selection"), tr("Arrow keys")}};
    new QTreeWidgetItem{canvas, {tr("Place the item, or finish the line"), tr("Enter")}};
    new QTreeWidgetItem{canvas, {tr("Give up a drag or a line"), tr("Esc")}};
    QTreeWidgetItem* field = addGroup(tr("In a number field"));
    new QTreeWidgetItem{field, {tr("Step the value; ten times as far with Shift"), tr("Up, Down")}};
    new QTreeWidgetItem{field, {tr("Take back what was typed"), tr("Esc")}};
}

void ShortcutsDialog::filter(const QString& words) {
    for (int index = 0; index < list_->topLevelItemCount(); ++index) {
        QTreeWidgetItem* group = list_->topLevelItem(index);
        bool any = false;
        for (int row = 0; row < group->childCount(); ++row) {
            QTreeWidgetItem* line = group->child(row);
            line->setHidden(!(line->text(0) + ' ' + line->text(1)).contains(words, Qt::CaseInsensitive));
            any = any || !line->isHidden();
        }
        group->setHidden(!any);
    }
}

}  // namespace jostle
