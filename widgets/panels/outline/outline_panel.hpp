#pragma once

#include <QWidget>
#include <set>

#include "core/scene/item.hpp"
#include "widgets/document/forward.hpp"

class QTreeView;

namespace jostle {

class OutlineModel;

/// Lists the scene's items, to search, select, rename, hide and lock them.
class OutlinePanel : public QWidget {
    Q_OBJECT

public:
    explicit OutlinePanel(Document& document, QWidget* parent = nullptr);

    /// Rename, hide and lock, for the selection.
    const QList<QAction*>& itemActions() const { return item_actions_; }
    QAction* findAction() const { return find_; }
    /// Others' actions on the selection, such as Delete.
    void addToContextMenu(const QList<QAction*>& actions);

signals:
    /// The user is about to type here.
    void attentionWanted();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void buildTree();
    void buildActions();
    void restoreView();
    void showSelection();
    void takeSelection();
    void updateActions();
    void startRenaming();
    void setSwitch(const std::set<ItemId>& items, bool Item::* which, bool on);

    Document* document_;
    OutlineModel* model_;
    QLineEdit* search_;
    QTreeView* tree_;
    QLabel* empty_hint_{nullptr};
    QAction* find_{nullptr};
    QAction* rename_{nullptr};
    QAction* hide_{nullptr};
    QAction* lock_{nullptr};
    QList<QAction*> item_actions_;
    std::set<QString> folded_groups_;
    bool syncing_{false};
};

}  // namespace jostle
