#include "widgets/panels/palette/built_in_entries.hpp"

#include <utility>

namespace jostle {
namespace {

template <class Kind>
PaletteEntry entry(const QString& key, const QString& label, const QString& help, Kind item) {
    PaletteEntry made{.key = key, .label = label, .help = help};
    // German nouns keep their capital.
    item.name = (label.compare(key, Qt::CaseInsensitive) == 0 ? key : label).toStdString();
    made.fragment.add(std::move(item));
    return made;
}

Body solid(Shape shape, double height_of_origin) {
    Body body;
    body.shape = std::move(shape);
    body.position = {0, 0, height_of_origin};
    return body;
}

/// A right triangle that falls towards +x, standing on its origin.
Body slope(double length, double width, double height) {
    HullShape hull;
    for (const double y : {-width / 2, width / 2}) {
        hull.points.insert(hull.points.end(), {{-length / 2, y, 0}, {length / 2, y, 0}, {-length / 2, y, height}});
    }
    return solid(hull, 0);
}

Body ramp() {
    Body body = slope(4, 2, 1.5);
    body.is_static = true;
    return body;
}

Body cylinder() {
    constexpr int kSides = 24;
    HullShape hull;
    for (int side = 0; side < kSides; ++side) {
        // Rounded to a micrometre, so that the file shows 0.25 and not 0.25000000000000006.
        const Vec2 rim = (0.5e6 * directionOf(2 * kPi * side / kSides)).array().round() / 1e6 + 0.0;
        hull.points.insert(hull.points.end(), {atHeight(rim, -0.5), atHeight(rim, 0.5)});
    }
    return solid(hull, 0.5);
}

Creature animal(Preset preset) {
    Creature creature;
    creature.preset = preset;
    return creature;
}

template <class Kind>
Kind straight(double length) {
    Kind item;
    item.points = {{-length / 2, 0}, {length / 2, 0}};
    return item;
}

}  // namespace

std::vector<PaletteEntry> BuiltInEntries::all() {
    return {
        entry("box", tr("Box"), tr("A solid cube of 1 m and 1 kg."), solid(BoxShape{}, 0.5)),
        entry("ball", tr("Ball"), tr("A solid sphere, 1 m across."), solid(SphereShape{}, 0.5)),
        entry("ramp", tr("Ramp"), tr("A fixed slope for things to slide and roll down."), ramp()),
        entry("cylinder", tr("Cylinder"), tr("An upright drum with 24 sides."), cylinder()),
        entry("wedge", tr("Wedge"), tr("A loose wedge."), slope(1.5, 1, 0.75)),
        entry("lizard", tr("Lizard"), tr("Wanders about on four legs."), animal(Preset::Lizard)),
        entry("snake", tr("Snake"), tr("A long, winding wanderer."), animal(Preset::Snake)),
        entry("fish", tr("Fish"), tr("Swims across the floor."), animal(Preset::Fish)),
        entry("wall", tr("Wall"), tr("Stops bodies, creatures and vehicles."), straight<Wall>(6)),
        entry("road", tr("Road"), tr("Roads that cross or meet form a junction."), straight<Road>(80)),
        entry("source", tr("Source"), tr("Sends vehicles in. Drop it on the open end of a road."), Source{}),
        entry("light", tr("Light", "traffic light"), tr("A traffic light. Drop it on a junction."), Light{}),
    };
}

}  // namespace jostle
