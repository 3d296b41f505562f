#include "widgets/panels/outline/outline_panel.hpp"

#include <QAction>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMouseEvent>
#include <QScopedValueRollback>
#include <QToolTip>
#include <QTreeView>

#include "widgets/document/actions.hpp"
#include "widgets/document/controls.hpp"
#include "widgets/document/document.hpp"
#include "widgets/document/icons.hpp"
#include "widgets/document/labels.hpp"
#include "widgets/document/words.hpp"
#include "widgets/panels/outline/outline_model.hpp"

namespace jostle {
namespace {

constexpr int kSwitchWidth = 24;

/// A group's title without its count.
QString kindOf(const QModelIndex& group) {
    return group.data().toString().section(' ', 0, -2);
}

}  // namespace

OutlinePanel::OutlinePanel(Document& document, QWidget* parent)
    : QWidget{parent},
      document_{&document},
      model_{new OutlineModel{document, this}},
      search_{new QLineEdit},
      tree_{new QTreeView} {
    search_->setObjectName("outline_search");
    search_->setPlaceholderText(tr("Search"));
    search_->setAccessibleName(tr("Search the items"));
    search_->setClearButtonEnabled(true);
    search_->addAction(icon("search"), QLineEdit::LeadingPosition);
    connect(search_, &QLineEdit::textChanged, this, [this](const QString& words) {
        model_->setFilter(words);
        restoreView();
    });
    buildTree();
    buildActions();

    setLayout(columnOf({rowOf({search_}, -1, {6, 2, 6, 6}), tree_}, 0));
    connect(&document.selection(), &Selection::changed, this, &OutlinePanel::showSelection);
    connect(model_, &OutlineModel::dataChanged, this, &OutlinePanel::updateActions);
    connect(model_, &OutlineModel::modelReset, this, &OutlinePanel::restoreView);
    connect(model_, &OutlineModel::refused, this, [this](const QString& why) {
        const QPoint below = tree_->visualRect(tree_->currentIndex()).bottomLeft();
        QToolTip::showText(tree_->viewport()->mapToGlobal(below), plainToolTip(why));
    });
    restoreView();
}

void OutlinePanel::buildTree() {
    identify(*tree_, "outline", tr("Items of the scene"));
    tree_->setModel(model_);
    tree_->setFrameShape(QFrame::NoFrame);
    tree_->setHeaderHidden(true);
    tree_->setUniformRowHeights(true);
    tree_->setAllColumnsShowFocus(true);
    tree_->setIndentation(14);
    tree_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    tree_->setEditTriggers(QAbstractItemView::DoubleClicked);
    tree_->setContextMenuPolicy(Qt::ActionsContextMenu);
    tree_->header()->setStretchLastSection(false);
    tree_->header()->setMinimumSectionSize(kSwitchWidth);
    tree_->header()->setDefaultSectionSize(kSwitchWidth);
    tree_->header()->setSectionResizeMode(OutlineModel::Name, QHeaderView::Stretch);
    tree_->viewport()->installEventFilter(this);
    empty_hint_ = addEmptyHint(*tree_, {});

    connect(tree_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &OutlinePanel::takeSelection);
    connect(tree_, &QTreeView::collapsed, this, [this](const QModelIndex& at) { folded_groups_.insert(kindOf(at)); });
    connect(tree_, &QTreeView::expanded, this, [this](const QModelIndex& at) { folded_groups_.erase(kindOf(at)); });
}

void OutlinePanel::buildActions() {
    find_ = makeAction(this, {"find", tr("&Find Item"), tr("Search the outline by name"), "search", QKeySequence::Find},
                       [this] {
                           emit attentionWanted();
                           search_->setFocus();
                           search_->selectAll();
                       });
    rename_ =
        makeAction(this, {"rename", tr("Re&name"), tr("Give the selected item another name"), "pencil", Qt::Key_F2},
                   [this] { startRenaming(); });
    hide_ = makeAction(
        this, {"hide", tr("&Hidden"), tr("A hidden item is not drawn, but still simulated"), {}, Qt::CTRL | Qt::Key_H},
        [this] { setSwitch(document_->selection().items(), &Item::hidden, hide_->isChecked()); });
    lock_ = makeAction(
        this,
        {"lock", tr("&Locked"), tr("A locked item cannot be picked or moved on the canvas"), {}, Qt::CTRL | Qt::Key_L},
        [this] { setSwitch(document_->selection().items(), &Item::locked, lock_->isChecked()); });
    hide_->setCheckable(true);
    lock_->setCheckable(true);
    item_actions_ = {rename_, hide_, lock_};
    tree_->addActions(item_actions_);
}

void OutlinePanel::addToContextMenu(const QList<QAction*>& actions) {
    auto* separator = new QAction{this};
    separator->setSeparator(true);
    tree_->addAction(separator);
    tree_->addActions(actions);
}

bool OutlinePanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::MouseButtonPress && event->type() != QEvent::MouseButtonDblClick) {
        return false;
    }
    // The switches take the click, so that it does not change the selection.
    const auto* mouse = static_cast<QMouseEvent*>(event);
    const QModelIndex index = tree_->indexAt(mouse->pos());
    const Item* item = model_->itemAt(index);
    if (item == nullptr || index.column() == OutlineModel::Name || mouse->button() != Qt::LeftButton) {
        return false;
    }
    const std::set<ItemId>& selected = document_->selection().items();
    const auto which = index.column() == OutlineModel::Hidden ? &Item::hidden : &Item::locked;
    setSwitch(selected.contains(item->id) ? selected : std::set{item->id}, which, !(item->*which));
    return true;
}

void OutlinePanel::restoreView() {
    const bool searching = !search_->text().isEmpty();
    empty_hint_->setText(searching ? tr("No name contains that.")
                                   : tr("Drag something from the palette onto the canvas."));
    for (int row = 0; row < model_->rowCount(); ++row) {
        const QModelIndex group = model_->index(row, 0);
        tree_->setExpanded(group, searching || !folded_groups_.contains(kindOf(group)));
    }
    showSelection();
}

void OutlinePanel::showSelection() {
    updateActions();
    if (syncing_) {
        return;
    }
    const QScopedValueRollback guard{syncing_, true};
    const QItemSelection rows = model_->rowsOf(document_->selection().items());
    tree_->selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
    if (!rows.isEmpty() && tree_->isExpanded(rows.front().parent())) {
        tree_->selectionModel()->setCurrentIndex(rows.front().topLeft(), QItemSelectionModel::NoUpdate);
    }
}

void OutlinePanel::takeSelection() {
    if (syncing_) {
        return;
    }
    const QScopedValueRollback guard{syncing_, true};
    std::set<ItemId> items;
    for (const QItemSelectionRange& range : tree_->selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom() && range.parent().isValid(); ++row) {
            items.insert(model_->itemAt(model_->index(row, 0, range.parent()))->id);
        }
    }
    document_->selection().selectItems(std::move(items));
    emit document_->revealRequested();
}

void OutlinePanel::updateActions() {
    const std::set<ItemId>& selected = document_->selection().items();
    bool all_hidden = !selected.empty();
    bool all_locked = !selected.empty();
    forEachItem(document_->scene(), [&](const Item& item) {
        if (selected.contains(item.id)) {
            all_hidden = all_hidden && item.hidden;
            all_locked = all_locked && item.locked;
        }
    });
    rename_->setEnabled(selected.size() == 1);
    hide_->setEnabled(!selected.empty());
    lock_->setEnabled(!selected.empty());
    hide_->setChecked(all_hidden);
    lock_->setChecked(all_locked);
}

void OutlinePanel::startRenaming() {
    emit attentionWanted();
    if (model_->rowsOf(document_->selection().items()).isEmpty()) {
        search_->clear();
    }
    if (const QItemSelection rows = model_->rowsOf(document_->selection().items()); !rows.isEmpty()) {
        tree_->scrollTo(rows.front().topLeft());
        tree_->edit(rows.front().topLeft());
    }
}

void OutlinePanel::setSwitch(const std::set<ItemId>& items, bool Item::* which, bool on) {
    const QString name = which == &Item::hidden ? (on ? tr("Hide") : tr("Show")) : (on ? tr("Lock") : tr("Unlock"));
    document_->edit(name, [&](Scene& scene) {
        forEachItem(scene, [&](Item& item) {
            if (items.contains(item.id)) {
                item.*which = on;
            }
        });
    });
}

}  // namespace jostle
