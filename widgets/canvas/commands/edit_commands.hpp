#pragma once

#include <QList>
#include <QObject>
#include <optional>
#include <set>

#include "core/scene/scene.hpp"
#include "widgets/canvas/tools/tool.hpp"

namespace jostle {

class Toolbox;

/// The edits that a key or a menu asks for.
class EditCommands : public QObject {
    Q_OBJECT

public:
    /// Dialogs open over `window`.
    EditCommands(const ToolContext& context, Toolbox& toolbox, QWidget& window);

    const QList<QAction*>& clipboardActions() const { return clipboard_; }
    const QList<QAction*>& arrangeActions() const { return arrange_; }

    /// Where a paste goes. Without a pointer, that is the middle of the view.
    void setPointer(std::optional<QPointF> screen) { pointer_ = screen; }
    void nudge(const Vec3& offset);
    /// Adds what applies to the selection, or to the scene if there is none.
    void fillMenu(QMenu& menu);

private:
    void addClipboardActions();
    void addArrangeActions();
    void enableActions();
    const std::set<ItemId>& selected() const;
    /// One undo step that changes the selected items that are not locked, from where they are shown.
    void editSelection(const QString& name, const std::function<void(Scene&, const std::set<ItemId>&)>& change);
    /// The same for a change that returns what to select, and may refuse with an Error.
    void editAndSelect(const QString& name,
                       const std::function<std::set<ItemId>(Scene&, const std::set<ItemId>&)>& change);
    /// The selected items as they are shown.
    Scene shownSelection() const;
    Vec3 sizeOfSelection() const;

    void copy();
    void paste(std::optional<QPointF> screen);
    void duplicate();
    void remove(const QString& name);
    void removeNearest();
    void selectAll();
    void repeat();
    void setDown();
    void turn(double angle);
    void setFlag(const QString& name, bool Item::* flag);
    void togglePlayground();

    ToolContext context_;
    Toolbox& toolbox_;
    QWidget& window_;
    std::optional<QPointF> pointer_;
    QList<QAction*> clipboard_;
    QList<QAction*> arrange_;
    QAction* paste_{nullptr};
    QAction* select_all_{nullptr};
    QAction* combine_{nullptr};
    QAction* split_{nullptr};
};

}  // namespace jostle
