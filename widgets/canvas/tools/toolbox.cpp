#include "widgets/canvas/tools/toolbox.hpp"

#include <QActionGroup>
#include <QKeyEvent>

#include "widgets/canvas/tools/place_tool.hpp"
#include "widgets/canvas/tools/select/select_tool.hpp"
#include "widgets/document/actions.hpp"
#include "widgets/document/document.hpp"

namespace jostle {

Toolbox::Toolbox(const ToolContext& context) : context_{context}, select_{new SelectTool{context}}, current_{select_} {
    auto* group = new QActionGroup{this};
    const auto add = [&](Tool* tool, const QString& name, const QString& text, Qt::Key key) {
        tool->setParent(this);
        actions_ << group->addAction(
            makeAction(this, {"tool_" + name, text, tool->hint(), name, key}, [this, tool] { choose(*tool); }));
        actions_.back()->setCheckable(true);
    };
    add(select_, "select", tr("Select"), Qt::Key_V);
    add(makeWallTool(context).release(), "wall", tr("Draw Walls"), Qt::Key_W);
    add(makeRoadTool(context).release(), "road", tr("Draw Roads"), Qt::Key_D);
    add(makeHullTool(context).release(), "hull", tr("Draw Hulls"), Qt::Key_H);
    add(makeNodeTool(context).release(), "node", tr("Draw Creatures"), Qt::Key_N);
    add(makeLinkTool(context).release(), "link", tr("Link Nodes"), Qt::Key_L);
    add(makeLimbTool(context).release(), "limb", tr("Draw Limbs"), Qt::Key_K);
    add(makeRulerTool(context).release(), "ruler", tr("Ruler"), Qt::Key_U);
    add(makeProtractorTool(context).release(), "protractor", tr("Protractor"), Qt::Key_P);
    actions_.front()->setChecked(true);

    connect(&context_.document, &Document::gestureAborted, this, &Toolbox::abort);
    connect(&context_.document, &Document::changed, this, [this](const DocumentChange& change) {
        // A press holds on to items and handles, which an undo or another scene may just have taken away.
        if (change.replaced || (!change.preview && current_ == select_)) {
            abort();
        }
    });
}

void Toolbox::showHandles() {
    select_->showHandles(current_ == select_);
}

bool Toolbox::keyPress(const QKeyEvent& event) {
    if (current_->keyPress(event)) {
        settle();
    } else if (event.key() == Qt::Key_Escape && current_->isBusy()) {
        abort();
    } else if (event.key() == Qt::Key_Escape) {
        chooseSelectTool();
    } else if ((event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter) && current_->isBusy()) {
        send(&Tool::finish);
    } else {
        return false;
    }
    return true;
}

void Toolbox::abort() {
    if (current_->isBusy()) {
        current_->abort();
        context_.document.abortGesture();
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
    }
    std::unique_ptr<Tool> attaching =
        fragment.flows.empty() ? makeAttachTool(context_, fragment, screen) : makeFlowTool(context_, fragment);
    place_ = attaching ? std::move(attaching) : std::make_unique<PlaceTool>(context_, fragment, screen);
    current_ = place_.get();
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
