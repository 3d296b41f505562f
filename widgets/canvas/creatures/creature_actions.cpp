#include "widgets/canvas/creatures/creature_actions.hpp"

#include <QApplication>
#include <QInputDialog>
#include <QMessageBox>
#include <algorithm>

#include "core/scene/creature_editing.hpp"
#include "widgets/canvas/tools/tool.hpp"
#include "widgets/document/actions.hpp"
#include "widgets/document/controls.hpp"
#include "widgets/document/document.hpp"
#include "widgets/document/words.hpp"

namespace jostle {
namespace {

void askForName(Document& document, const Participant& node) {
    const std::string old_name = document.scene().find<Creature>(node.item)->nodes[node.part].name;
    bool accepted = false;
    const QString name = QInputDialog::getText(QApplication::activeWindow(), Tool::tr("Rename node"), Tool::tr("Name:"),
                                               QLineEdit::Normal, QString::fromStdString(old_name), &accepted);
    if (!accepted) {
        return;
    }
    try {
        document.edit(Tool::tr("Rename node"), [&](Scene& scene) {
            renameNode(*scene.find<Creature>(node.item), node.part, name.toStdString());
        });
    } catch (const InputError& error) {
        ask(QApplication::activeWindow(), QMessageBox::Warning, Tool::tr("Rename node"), translated(error.message()));
    }
}

}  // namespace

QList<QAction*> creatureActions(Document& document, QObject* parent) {
    const Selection& selection = document.selection();
    QList<QAction*> actions;
    if (std::ranges::any_of(document.scene().creatures, [&](const Creature& creature) {
            return creature.preset && selection.items().contains(creature.id);
        })) {
        const ActionSpec spec{"make_editable", Tool::tr("Turn into Editable Nodes"),
                              Tool::tr("Replace the preset by its nodes, links and limbs."), "node"};
        actions << makeAction(parent, spec, [&document] {
            document.edit(Tool::tr("Turn into nodes"), [&](Scene& scene) {
                for (Creature& creature : scene.creatures) {
                    if (document.selection().items().contains(creature.id)) {
                        creature = expanded(creature);
                    }
                }
            });
        });
    }
    if (const std::optional<Participant>& part = selection.part(); part && part->kind == ParticipantKind::Node) {
        const auto* creature = document.scene().find<Creature>(part->item);
        if (creature != nullptr && part->part < creature->nodes.size()) {
            const ActionSpec spec{"rename_node", Tool::tr("Rename Node…"),
                                  Tool::tr("Change what tables and charts call this node."), "pencil"};
            actions << makeAction(parent, spec, [&document, node = *part] { askForName(document, node); });
        }
    }
    return actions;
}

}  // namespace jostle
