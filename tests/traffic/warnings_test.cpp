#include "core/scene/validation.hpp"
#include "tests/support/roads.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/suite.hpp"

using namespace jostle;
using namespace jostle::test;

namespace {

std::string warningsOf(const Scene& scene) {
    std::string causes;
    for (const Problem& problem : problemsOf(scene)) {
        causes += problem.cause.english() + '\n';
    }
    return causes;
}

}  // namespace

class WarningsTest : public QObject {
    Q_OBJECT

private slots:
    void aPhaseTableIsChecked() {
        Scene scene = crossroads();
        std::vector<Phase>& phases = addLight(scene, {0, 0}, LightControl::Fixed).phases;
        phases = {{20, {{"ns", "ns"}}, {{"ns", "ew"}}}, {20, {{"ew", "ew"}}, {{"ew", "ns"}}}};
        QCOMPARE(warningsOf(scene), "");
        phases[1].yielding.clear();
        JOSTLE_CONTAINS(warningsOf(scene), "from 'ew' to 'ns' is red in every phase");
        phases[1].green = {{"ew"}};
        JOSTLE_CONTAINS(warningsOf(scene), "In phase 2");
    }

    void aRoundaboutRunsOneWayAndTheRightWay() {
        Scene scene = roundabout(18, 4);
        QCOMPARE(warningsOf(scene), "");
        scene.world.traffic.side = DrivingSide::Left;
        JOSTLE_CONTAINS(warningsOf(scene), "the wrong way round");
        scene.roads.back().lanes_against = 1;
        JOSTLE_CONTAINS(warningsOf(scene), "in both directions");
        scene.roads.back().lanes_along = 0;
        QCOMPARE(warningsOf(scene), "");
    }

    void roadsOnEachOtherAreFlagged() {
        Scene scene = street();
        addRoad(scene, "frontage", {{-50, 4}, {50, 4}});
        JOSTLE_CONTAINS(warningsOf(scene), "'street' and 'frontage' lie on each other");
        scene.roads[1].level = 1;
        QCOMPARE(warningsOf(scene), "");
    }
};

JOSTLE_SUITE(WarningsTest)
#include "warnings_test.moc"
