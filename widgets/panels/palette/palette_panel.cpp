#include "widgets/panels/palette/palette_panel.hpp"

#include <QContextMenuEvent>
#include <QCoreApplication>
#include <QDrag>
#include <QHoverEvent>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QScrollBar>

#include "widgets/document/actions.hpp"
#include "widgets/document/controls.hpp"
#include "widgets/document/document.hpp"
#include "widgets/document/fragment.hpp"
#include "widgets/document/icons.hpp"
#include "widgets/document/theme.hpp"
#include "widgets/document/words.hpp"
#include "widgets/panels/tile_delegate.hpp"

namespace jostle {
namespace {

constexpr int kIconSize = 28;
constexpr int kNarrowestTile = 56;

QColor tintOf(PaletteGroup group, const Theme& theme) {
    switch (group) {
    case PaletteGroup::Bodies:
        return mixed(theme.bodyColour(0), theme.text, theme.dark ? 0.1 : 0.3);
    case PaletteGroup::Creatures:
        return theme.success;
    case PaletteGroup::Mechanisms:
        return theme.velocity;
    case PaletteGroup::Ground:
        break;
    }
    return theme.accent;
}

}  // namespace

PalettePanel::PalettePanel(Document& document, QWidget* parent)
    : QListWidget{parent},
      document_{&document},
      keep_{makeAction(this,
                       {"keep_creature", tr("&Keep Creature in Palette"),
                        tr("Add the selected creature to the palette, for use in any scene"), "creature"},
                       [this] { keepSelectedCreatures(); })},
      focus_{makeAction(
          this,
          {"add_item", tr("&Add from Palette"), tr("Choose with the arrow keys, then press Enter"), "add", Qt::Key_A},
          [this] {
              emit attentionWanted();
              setCurrentRow(std::max(currentRow(), 0), QItemSelectionModel::ClearAndSelect);
              setFocus(Qt::ShortcutFocusReason);
          })} {
    identify(*this, "palette", tr("Palette"));
    showAsTiles(*this, {kIconSize, kIconSize});
    setMinimumHeight(3 * tileHeight());
    setDragDropMode(DragOnly);
    viewport()->setBackgroundRole(QPalette::Window);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    connect(this, &QListWidget::itemClicked, this, &PalettePanel::choose);
    connect(&kept_, &KeptCreatures::changed, this, &PalettePanel::refill);
    connect(&document.selection(), &Selection::changed, this,
            [this] { keep_->setEnabled(!selectedCreatures().empty()); });
    connect(&document, &Document::changed, this, [this] {
        if (is_for_flat_scene_ != document_->scene().world.plane.has_value()) {
            refill();
        }
    });
    onThemeChange(*this, [this](const Theme&) { refill(); });
    keep_->setEnabled(!selectedCreatures().empty());
    refill();
}

int PalettePanel::tileHeight() const {
    return kIconSize + fontMetrics().height() + 14;
}

QSize PalettePanel::sizeHint() const {
    return {4 * kNarrowestTile + 16, 7 * tileHeight() + 6};
}

void PalettePanel::refill() {
    entries_ = builtInEntries();
    is_for_flat_scene_ = document_->scene().world.plane.has_value();
    if (is_for_flat_scene_) {
        std::ranges::stable_partition(entries_, [](const PaletteEntry& entry) {
            return entry.group == PaletteGroup::Bodies || entry.group == PaletteGroup::Mechanisms;
        });
    }
    std::ranges::move(kept_.entries(), std::back_inserter(entries_));
    clear();
    for (const PaletteEntry& entry : entries_) {
        auto* item = new QListWidgetItem{icon(entry.icon, tintOf(entry.group, themeOf(*this))), entry.label, this};
        item->setToolTip(plainToolTip(entry.label + '\n' + entry.help));
        item->setStatusTip(tr("%1 Drag it onto the canvas, or click here and then there.").arg(entry.help));
    }
}

void PalettePanel::choose(QListWidgetItem* item) {
    emit chosen(entries_[row(item)].fragment);
    // Choosing gives up what was chosen before, and that clears the mark.
    item->setSelected(true);
}

void PalettePanel::startDrag(Qt::DropActions /*supported*/) {
    auto* drag = new QDrag{this};
    drag->setMimeData(toMimeData(entries_[currentRow()].fragment).release());
    // The canvas shows the item itself under the pointer, so the picture keeps out of its way.
    drag->setPixmap(currentItem()->icon().pixmap(QSize{20, 20}, devicePixelRatioF()));
    drag->setHotSpot({-16, -16});
    drag->exec(Qt::CopyAction);
    clearSelection();
    // The drag took the pointer away unannounced, which would leave a tile lit.
    QHoverEvent left{QEvent::HoverLeave, QPointF{}, QPointF{}, QPointF{}};
    QCoreApplication::sendEvent(viewport(), &left);
}

void PalettePanel::keyPressEvent(QKeyEvent* event) {
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && currentItem() != nullptr) {
        choose(currentItem());
    } else {
        QListWidget::keyPressEvent(event);
    }
}

void PalettePanel::resizeEvent(QResizeEvent* event) {
    // A list view always keeps room for its scroll bar.
    const int available = width() - verticalScrollBar()->sizeHint().width() - 2;
    setGridSize({available / std::max(available / kNarrowestTile, 1), tileHeight()});
    QListWidget::resizeEvent(event);
}

void PalettePanel::contextMenuEvent(QContextMenuEvent* event) {
    const QListWidgetItem* item = itemAt(event->pos());
    const PaletteEntry entry = item != nullptr ? entries_[row(item)] : PaletteEntry{};
    QMenu menu{this};
    menu.addAction(keep_);
    QAction* remove = menu.addAction(icon("delete"), tr("&Remove from Palette…"));
    remove->setEnabled(!entry.file.isEmpty());
    if (menu.exec(event->globalPos()) == remove &&
        ask(this, QMessageBox::Question, tr("Remove Creature"),
            tr("Remove “%1” from the palette? Scenes that use it keep their copies.").arg(entry.label),
            QMessageBox::Yes | QMessageBox::Cancel) == QMessageBox::Yes) {
        kept_.remove(entry);
    }
}

std::set<ItemId> PalettePanel::selectedCreatures() const {
    std::set<ItemId> creatures;
    for (const Creature& creature : document_->scene().creatures) {
        if (document_->selection().items().contains(creature.id)) {
            creatures.insert(creature.id);
        }
    }
    return creatures;
}

void PalettePanel::keepSelectedCreatures() {
    try {
        for (const ItemId creature : selectedCreatures()) {
            kept_.keep(copyFragment(document_->scene(), {creature}));
        }
        scrollToBottom();
    } catch (const Error& error) {
        emit failed(translated(error.message()));
    }
}

}  // namespace jostle
