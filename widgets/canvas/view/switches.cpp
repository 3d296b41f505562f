#include "widgets/canvas/view/switches.hpp"

#include <QAction>

#include "widgets/canvas/tools/snapping.hpp"
#include "widgets/document/actions.hpp"

namespace jostle {

Switches::Switches(Layers& layers, Snapping& snapping) {
    const auto add_layer = [&](Layer layer, const ActionSpec& spec) {
        layer_actions_ << addSwitch(spec, layers.shows(layer), [&layers, layer](bool on) { layers.set(layer, on); });
    };
    add_layer(Layer::Grid, {"layer_grid", tr("Grid"), tr("Shows the grid, which adapts to the zoom.")});
    add_layer(Layer::Shadows, {"layer_shadows", tr("Shadows"), tr("Shows the shadows of solids on the floor.")});
    add_layer(Layer::Bodies, {"layer_bodies", tr("Bodies"), tr("Shows the rigid bodies.")});
    add_layer(Layer::Walls, {"layer_walls", tr("Walls"), tr("Shows the walls.")});
    add_layer(Layer::Creatures, {"layer_creatures", tr("Creatures"), tr("Shows the creatures.")});
    add_layer(Layer::Skeletons,
              {"layer_skeletons", tr("Skeletons"), tr("Shows the nodes and links of every creature.")});
    add_layer(Layer::Roads, {"layer_roads", tr("Roads"), tr("Shows the roads, sources and lights.")});
    add_layer(Layer::Vehicles, {"layer_vehicles", tr("Vehicles"), tr("Shows the vehicles.")});
    add_layer(Layer::Names, {"layer_names", tr("Names"), tr("Labels each item with its name.")});
    add_layer(Layer::Contacts,
              {"layer_contacts", tr("Contacts"), tr("Shows each contact's normal and friction impulse.")});
    add_layer(Layer::Ghosts, {"layer_ghosts", tr("Reference Run"), tr("Shows the reference run as ghosts.")});
    add_layer(Layer::Problems, {"layer_problems", tr("Problems"), tr("Marks where the scene has a problem.")});
    add_layer(Layer::Note, {"layer_note", tr("Note"), tr("Shows the scene's note.")});

    const auto add_snap = [&](bool& flag, const ActionSpec& spec) {
        snapping_actions_ << addSwitch(spec, flag, [&flag](bool on) { flag = on; });
    };
    add_snap(snapping.to_grid, {"snap_grid", tr("Snap to Grid"), tr("Hold Ctrl to drag freely."), "grid"});
    add_snap(snapping.to_objects,
             {"snap_objects", tr("Snap to Objects"),
              tr("Lines things up with their neighbours, and keeps them resting on what is below."), "snap"});
    add_snap(snapping.to_angles, {"snap_angles", tr("Snap to Angles"), tr("Prefers round angles."), "angle"});
}

QAction* Switches::addSwitch(const ActionSpec& spec, bool on, const std::function<void(bool)>& set) {
    QAction* action = makeAction(this, spec, [] {});
    action->setCheckable(true);
    action->setChecked(on);
    connect(action, &QAction::toggled, this, [this, set](bool checked) {
        set(checked);
        emit changed();
    });
    return action;
}

}  // namespace jostle
