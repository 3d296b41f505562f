#pragma once

#include <QListWidget>
#include <set>
#include <vector>

#include "widgets/document/forward.hpp"
#include "widgets/panels/palette/kept_creatures.hpp"

namespace jostle {

/// What the user can put into a scene: by dragging it, or by choosing it with a click or Enter and then placing it.
class PalettePanel : public QListWidget {
    Q_OBJECT

public:
    explicit PalettePanel(Document& document, QWidget* parent = nullptr);

    /// Adds the selected creatures to the palette.
    QAction* keepAction() const { return keep_; }
    QAction* focusAction() const { return focus_; }
    QSize sizeHint() const override;

signals:
    void chosen(const jostle::Scene& fragment);
    void failed(const QString& why);
    /// The user is about to type here.
    void attentionWanted();

protected:
    void startDrag(Qt::DropActions supported) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void refill();
    void choose(QListWidgetItem* item);
    std::set<ItemId> selectedCreatures() const;
    void keepSelectedCreatures();
    int tileHeight() const;

    Document* document_;
    KeptCreatures kept_;
    std::vector<PaletteEntry> entries_;  ///< One a row.
    bool is_for_flat_scene_{false};      ///< Then the mechanisms come right after the bodies.
    QAction* keep_;
    QAction* focus_;
};

}  // namespace jostle
