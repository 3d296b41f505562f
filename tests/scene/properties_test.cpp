#include <set>

#include "core/scene/properties/descriptions.hpp"
#include "core/scene/properties/path.hpp"
#include "core/scene/properties/spelling.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/suite.hpp"

namespace jostle {
namespace {

Scene twoCrates() {
    Scene scene;
    scene.add(Body{}).name = "crate";
    scene.add(Body{}).name = "crate 1.5";
    return scene;
}

/// What is amiss in the descriptions of a value and of all that it could hold.
std::string faultsIn(const Value& value) {
    std::string faults;
    std::set<std::string_view> keys;
    for (const Property& property : value.type().properties) {
        const Value part = *value.find(property.key);
        const bool is_sound =
            keys.insert(property.key).second && propertyLike(value.type(), property.key) == &property &&
            *property.label.english != '\0' && std::string_view{property.help.english}.ends_with('.') &&
            !(part.isLeaf() && faultOf(part, part.leaf()));
        faults += (is_sound ? "" : std::string{property.key} + " ") + faultsIn(part);
    }
    for (const Type* inner : value.type().inner) {
        faults += faultsIn({*inner, inner->prototype});
    }
    return faults;
}

}  // namespace

class PropertiesTest : public QObject {
    Q_OBJECT

private slots:
    void everyPropertyHasItsOwnKeyALabelAHelpAndADefaultInRange() { QCOMPARE(faultsIn(valueOf(Scene{})), ""); }

    void aPathSetsNumbersPartsAndChoices() {
        Scene scene = twoCrates();
        jostle::setProperty(scene, "world.dt", "0.01");
        jostle::setProperty(scene, "bodies.crate.friction", "0.25");
        jostle::setProperty(scene, "bodies.\"crate 1.5\".position.z", "3");
        jostle::setProperty(scene, "bodies.crate.orientation.w", "0.5");
        jostle::setProperty(scene, "bodies.crate.velocity", "[1, 2, 3]");
        jostle::setProperty(scene, "bodies.crate.shape.type", "Sphere");
        jostle::setProperty(scene, "bodies.crate.shape.radius", "2");
        QCOMPARE(scene.world.dt, 0.01);
        QCOMPARE(scene.bodies[0].material.friction, 0.25);
        QCOMPARE(scene.bodies[1].position, Vec3(0, 0, 3));
        QCOMPARE(scene.bodies[0].orientation, Quat(0.5, 0, 0, 0));
        QCOMPARE(scene.bodies[0].velocity, Vec3(1, 2, 3));
        QCOMPARE(scene.bodies[0].shape, Shape{SphereShape{2}});
    }

    void aPathFillsAndEmptiesOptionals() {
        Scene scene;
        jostle::setProperty(scene, "world.floor", "null");
        jostle::setProperty(scene, "world.playground.max.x", "5");
        QVERIFY(!scene.world.floor);
        QCOMPARE(scene.world.playground->max, Vec2(5, 12));
    }

    void aStarSetsEveryEntry() {
        Scene scene = twoCrates();
        jostle::setProperty(scene, "bodies.*.mass", "7");
        QCOMPARE(scene.bodies[0].mass + scene.bodies[1].mass, 14.0);
    }

    void anyNameCanBeAStep() {
        Scene scene;
        const std::string name = test::doubleQuoted("a='b'.*\\");
        scene.add(Body{}).name = name;
        const Assignment assignment = parseAssignment("bodies." + pathStep(name) + ".mass=4");
        jostle::setProperty(scene, assignment.path, assignment.text);
        QCOMPARE(scene.bodies[0].mass, 4.0);
    }

    void aWrongPathOrValueNamesItsCause() {
        Scene scene = twoCrates();
        const auto refusal = [&](const char* path, const char* text) {
            return test::refusalOf([&] { jostle::setProperty(scene, path, text); });
        };
        JOSTLE_CONTAINS(refusal("bodies.crate.mas", "1"), "the nearest is mass");
        JOSTLE_CONTAINS(refusal("bodies.krate.mass", "1"), "the nearest is crate");
        JOSTLE_CONTAINS(refusal("bodies.crate.restitution", "2"), "restitution must be at most 1, but is 2");
        JOSTLE_CONTAINS(refusal("bodies.crate.mass", "1,5"), "comma");
        JOSTLE_CONTAINS(refusal("bodies.crate.mass", "nan"), "finite");
        JOSTLE_CONTAINS(refusal("world.solver.position_iterations", "1.5"), "whole number");
        JOSTLE_CONTAINS(refusal("world.solver", "1"), "several parts");
        QCOMPARE(scene, twoCrates());
    }

    void numbersAreReadAsPeopleTypeThem() {
        QCOMPARE(parseNumber(" +1.5e3 "), 1500.0);
        QCOMPARE(parseNumber("−.5"), -0.5);
        for (const char* text : {"", "--1", "1 000", "1e999", "0x10", "inf", "2 kg"}) {
            QVERIFY2(!parseNumber(text), text);
        }
    }

    void aLargeIntegerIsReadExactlyOrRefused() {
        QCOMPARE(parseLeaf(typeOf<std::uint64_t>(), "9007199254740993.0"), Leaf{std::int64_t{9'007'199'254'740'993}});
        JOSTLE_CONTAINS(test::refusalOf([] { parseLeaf(typeOf<std::uint64_t>(), "9.007199254740993e15"); }), "exactly");
    }

    void aViewKnowsWhatAppliesAndWhatIsDefault() {
        Body body;
        body.is_static = true;
        body.velocity.x() = -0.0;
        const Value view = valueOf(body);
        QVERIFY(!view.applies(static_cast<std::size_t>(view.type().property("mass") - view.type().properties.data())));
        QVERIFY(view.find("mass")->sameAs(view.find("mass")->byDefault()));
        QVERIFY(!view.find("velocity")->sameAs(view.find("velocity")->byDefault()));
        QCOMPARE(view.find("velocity")->property().unit, "m/s");
    }

    void aListCanGrowAndLoseAnEntry() {
        Scene scene;
        const ItemId id = scene.add(Wall{.points = {{1, 1}, {2, 2}}}).id;
        const Slot points = *slotOf(*scene.find<Wall>(id)).find("points");
        points.resize(3);
        points.erase(0);
        QCOMPARE(scene.walls[0].points, (std::vector<Vec2>{{2, 2}, {0, 0}}));
    }
};

}  // namespace jostle

JOSTLE_SUITE(jostle::PropertiesTest)
#include "properties_test.moc"
