#include "widgets/canvas/tools/toolbox.hpp"

#include <QAction>
#include <QActionGroup>
#include <QKeyEvent>

#include "widgets/canvas/creatures/creature_tools.hpp"
#include "widgets/canvas/tools/outline_tools.hpp"
#include "widgets/canvas/tools/place_tool.hpp"
#include "widgets/canvas/tools/select/select_tool.hpp"
#include "widgets/document/actions.hpp"
#include "widgets/document/document.hpp"

namespace jostle {

Toolbox::Toolbox(const ToolContext& context, const Layers& layers)
    : document_{context.document},
      select_{new SelectTool{context, layers}},
      place_{new PlaceTool{context}},
      current_{select_} {
    place_->setParent(this);
    std::vector<Tool*> tools{select_, new WallTool{context}, new RoadTool{context}, new HullTool{context}};
    for (std::unique_ptr<Tool>& tool : makeCreatureTools(context)) {
        tools.push_back(tool.release());
    }
    auto* group = new QActionGroup{this};
    for (Tool* tool : tools) {
        tool->setParent(this);
        const ToolLabel label = tool->label();
        QAction* action = makeAction(this, {label.object_name, label.text, tool->hint(), label.icon, label.shortcut},
                                     [this, tool] { choose(*tool); });
        action->setCheckable(true);
        actions_ << group->addAction(action);
    }
    actions_.front()->setChecked(true);

    connect(&document_, &Document::gestureAborted, this, &Toolbox::abort);
    connect(&document_, &Document::changed, this, [this](const DocumentChange& change) {
        // A press holds on to items and handles, which an undo or another scene may just have taken away.
        if (change.replaced || (!change.preview && current_ == select_)) {
            abort();
        }
    });
}

bool Toolbox::isPlacing() const {
    return current_ == place_;
}

void Toolbox::send(void (Tool::*handler)(const Pointer&), const Pointer& pointer) {
    (current_->*handler)(pointer);
    settle();
}

bool Toolbox::keyPress(const QKeyEvent& event) {
    if (current_->keyPress(event)) {
        settle();
    } else if (event.key() == Qt::Key_Escape && current_->isBusy()) {
        abort();
    } else if (event.key() == Qt::Key_Escape) {
        chooseSelectTool();
    } else if ((event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter) && current_->isBusy()) {
        finish();
    } else {
        return false;
    }
    return true;
}

void Toolbox::leave() {
    current_->leave();
    settle();
}

void Toolbox::finish() {
    current_->finish();
    settle();
}

void Toolbox::abort() {
    if (current_->isBusy()) {
        current_->abort();
        document_.abortGesture();
        settle();
    }
}

void Toolbox::chooseSelectTool() {
    actions_.front()->trigger();
}

void Toolbox::carry(const Scene& fragment, QPointF screen) {
    if (!isPlacing()) {
        chooseSelectTool();
        current_->leave();
        current_ = place_;
    }
    place_->carry(fragment, screen);
    settle();
}

void Toolbox::choose(Tool& tool) {
    abort();
    current_->leave();
    current_ = &tool;
    emit chosen(tool);
    settle();
}

void Toolbox::settle() {
    if (isPlacing() && !place_->isBusy()) {
        current_ = select_;
        emit placingEnded();
    }
    emit changed();
}

}  // namespace jostle
