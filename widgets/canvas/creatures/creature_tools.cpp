#include "widgets/canvas/creatures/creature_tools.hpp"

#include <QApplication>
#include <QInputDialog>
#include <QMessageBox>
#include <algorithm>

#include "core/scene/creature_editing.hpp"
#include "widgets/canvas/creatures/limb_tool.hpp"
#include "widgets/canvas/creatures/link_tool.hpp"
#include "widgets/canvas/creatures/node_tool.hpp"
#include "widgets/document/actions.hpp"
#include "widgets/document/document.hpp"
#include "widgets/document/words.hpp"

namespace jostle {
namespace {

class CreatureActions {
    Q_DECLARE_TR_FUNCTIONS(CreatureActions)

public:
    static QAction* makeEditable(Document& document, QObject* parent) {
        const ActionSpec spec{"make_editable", tr("Turn into Editable Nodes"),
                              tr("Replace the preset by its nodes, links and limbs."), "node"};
        return makeAction(parent, spec, [&document] {
            document.edit(tr("Turn into nodes"), [&](Scene& scene) {
                for (Creature& creature : scene.creatures) {
                    if (document.selection().items().contains(creature.id)) {
                        creature = expanded(creature);
                    }
                }
            });
        });
    }

    static QAction* rename(Document& document, const Participant& node, QObject* parent) {
        const ActionSpec spec{"rename_node", tr("Rename Node…"), tr("Change what tables and charts call this node."),
                              "pencil"};
        return makeAction(parent, spec, [&document, node] { askForName(document, node); });
    }

private:
    static void askForName(Document& document, const Participant& node) {
        const std::string old_name = document.scene().find<Creature>(node.item)->nodes[node.part].name;
        bool accepted = false;
        const QString name = QInputDialog::getText(QApplication::activeWindow(), tr("Rename node"), tr("Name:"),
                                                   QLineEdit::Normal, QString::fromStdString(old_name), &accepted);
        if (!accepted) {
            return;
        }
        try {
            document.edit(tr("Rename node"), [&](Scene& scene) {
                renameNode(*scene.find<Creature>(node.item), node.part, name.toStdString());
            });
        } catch (const InputError& error) {
            QMessageBox box{QMessageBox::Warning, tr("Rename node"), translated(error.message()), QMessageBox::Ok,
                            QApplication::activeWindow()};
            box.setTextFormat(Qt::PlainText);
            box.exec();
        }
    }
};

}  // namespace

std::vector<std::unique_ptr<Tool>> makeCreatureTools(const ToolContext& context) {
    std::vector<std::unique_ptr<Tool>> tools;
    tools.push_back(std::make_unique<NodeTool>(context));
    tools.push_back(std::make_unique<LinkTool>(context));
    tools.push_back(std::make_unique<LimbTool>(context));
    return tools;
}

QList<QAction*> creatureActions(Document& document, QObject* parent) {
    const Selection& selection = document.selection();
    QList<QAction*> actions;
    if (std::ranges::any_of(document.scene().creatures, [&](const Creature& creature) {
            return creature.preset && selection.items().contains(creature.id);
        })) {
        actions << CreatureActions::makeEditable(document, parent);
    }
    if (const std::optional<Participant>& part = selection.part(); part && part->kind == ParticipantKind::Node) {
        const auto* creature = document.scene().find<Creature>(part->item);
        if (creature != nullptr && part->part < creature->nodes.size()) {
            actions << CreatureActions::rename(document, *part, parent);
        }
    }
    return actions;
}

}  // namespace jostle
