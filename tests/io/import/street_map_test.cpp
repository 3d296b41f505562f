#include <QStringEncoder>

#include "core/scene/road_network.hpp"
#include "tests/io/import/imported.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/suite.hpp"

namespace jostle {
namespace {

using test::named;

std::pair<int, int> lanesOf(const Road& road) {
    return {road.lanes_along, road.lanes_against};
}

/// A map of one street between two longitudes on the equator.
std::string mapOf(const std::string& tags, const std::string& west = "0", const std::string& east = "0.001") {
    return "<osm><node id='1' lat='0' lon='" + west + "'/><node id='2' lat='0' lon='" + east +
           "'/>\n<way id='3'><nd ref='1'/><nd ref='2'/><tag k='highway' v='primary'/>" + tags + "</way></osm>";
}

Road streetWith(const std::string& key, const std::string& value) {
    return test::importOf("a.osm", mapOf("<tag k='" + key + "' v='" + value + "'/>")).scene.roads.at(0);
}

}  // namespace

class StreetMapTest : public QObject {
    Q_OBJECT

private slots:
    void distancesAreTrueOnTheEllipsoid() {
        const auto at = [this](const char* node) { return named(hamlet_.scene.junctions, node).position; };
        // At 60° a degree is 55,800 m to the east and 111,412 m to the north.
        JOSTLE_NEAR((at("node 10") - at("node 1") - Vec2(0.006 * 55'800, 0)).norm(), 0, 0.01);
        JOSTLE_NEAR((at("node 4") - at("node 5") - Vec2(0, 0.002 * 111'412)).norm(), 0, 0.01);
        JOSTLE_NEAR((at("node 10") + at("node 1")).norm(), 0, 0.1);
    }

    void aMapMayCrossTheDateLine() {
        const Road road = test::importOf("a.osm", mapOf("", "179.9995", "-179.9995")).scene.roads.at(0);
        JOSTLE_NEAR(road.points[1].x() - road.points[0].x(), 111.319, 0.01);
    }

    void waysAreSplitAtJunctionsAndKeepTheirTags() {
        const std::vector<Road>& roads = hamlet_.scene.roads;
        QCOMPARE(roads.size(), std::size_t{8});
        const Road& main = named(roads, "Storgata _ E6 2");
        QCOMPARE(std::pair(main.from, main.to), (std::pair<std::string, std::string>("node 3", "node 6")));
        QCOMPARE(lanesOf(main), std::pair(1, 2));
        QCOMPARE(main.speed_limit, 13.411);
        QCOMPARE(lanesOf(named(roads, "way 21")), std::pair(0, 1));
        QVERIFY(main.priority > named(roads, "way 21").priority);
        QVERIFY(named(roads, "Ring").roundabout && named(roads, "Ring 2").lanes_against == 0);
        QCOMPARE(std::pair(named(roads, "way 25").level, lanesOf(named(roads, "way 25"))),
                 std::pair(1, std::pair(2, 0)));
    }

    void tagsAreReadAsMappersWriteThem() {
        QCOMPARE(streetWith("maxspeed", "36;50").speed_limit, 10.0);
        QCOMPARE(streetWith("maxspeed", "RO:rural").speed_limit, 25.0);
        QCOMPARE(streetWith("maxspeed:backward", "18 km/h").lane_details.at(0).speed_limit, 5.0);
        QCOMPARE(lanesOf(streetWith("lanes", "1")), std::pair(1, 1));
        QCOMPARE(lanesOf(streetWith("lanes", "5")), std::pair(3, 2));
        QCOMPARE(lanesOf(streetWith("oneway", "true")), std::pair(2, 0));
        JOSTLE_CONTAINS(test::linesOf(test::importOf("a.osm", mapOf("<tag k='lanes' v='two'/>")).left_out),
                        "not understood: 1 (first: two)");
    }

    void carriagewaysLieSideBySideAndEndOpen() {
        // A road divides at node 2 around a narrow island, and the map ends at node 5, where the two meet again.
        const auto way = [](const std::string& id, const std::string& nodes, const std::string& one_way) {
            std::string text = "<way id='" + id + "'>";
            for (const char node : nodes) {
                text += std::string{"<nd ref='"} + node + "'/>";
            }
            return text + "<tag k='highway' v='primary'/><tag k='lanes' v='2'/><tag k='oneway' v='" + one_way +
                   "'/></way>";
        };
        const std::string map =
            "<osm><node id='1' lat='0' lon='0'/><node id='2' lat='0' lon='0.001'/>"
            "<node id='3' lat='-0.00002' lon='0.002'/><node id='4' lat='0.00002' lon='0.002'/>"
            "<node id='5' lat='0' lon='0.003'/>" +
            way("6", "12", "no") + way("7", "235", "yes") + way("8", "245", "-1") + "</osm>";
        const Scene scene = test::importOf("a.osm", map).scene;
        const Road& east = named(scene.roads, "way 7");
        const Polyline west{named(scene.roads, "way 8").points};
        for (const Vec2& point : east.points) {
            QVERIFY(point.y() < 0);
            JOSTLE_NEAR(west.nearest(point).distance, widthOf(east) + 0.3, 0.05);
        }
        const Network network = networkOf(scene);
        for (const Connection& connection : network.connections) {
            QVERIFY(connection.line.length() < 15);
        }
        QCOMPARE(scene.sources.size(), std::size_t{2});
    }

    void aSignalAtAStopLineRulesItsJunction() {
        QCOMPARE(hamlet_.scene.lights.size(), std::size_t{1});
        QCOMPARE(hamlet_.scene.lights[0].junctions, std::vector<std::string>{"node 3"});
    }

    void aRestrictionBansTheOtherWays() {
        QCOMPARE(named(hamlet_.scene.junctions, "node 3").banned,
                 (std::vector<Movement>{{"way 21", "Storgata _ E6"}, {"way 21", "Storgata _ E6 2"}}));
    }

    void whatIsLeftOutIsListed() {
        for (const char* line : {"\"footway\": 1", "closed to cars: 1 (first: 27)", "does not hold: 1 (first: 999)"}) {
            JOSTLE_CONTAINS(test::linesOf(hamlet_.left_out), line);
        }
        QCOMPARE(test::linesOf(hamlet_.warnings), "");
        JOSTLE_CONTAINS(hamlet_.scene.note, "OpenStreetMap contributors");
    }

    void eachWayInGetsTrafficThatArrives() {
        QCOMPARE(hamlet_.scene.sources.size(), std::size_t{5});
        QCOMPARE(named(hamlet_.scene.sources, "from way 25").rate, 120.0);
        const std::vector<Trip> trips = test::tripsAfter(hamlet_.scene, 900);
        QVERIFY(trips.size() > 50);
        QVERIFY(std::ranges::all_of(trips, [](const Trip& trip) { return trip.arrive || trip.due > 700; }));
    }

    void textIsUnicodeOrLatin1AndAnyOtherIsRefused() {
        const auto map = [](const std::string& encoding, const std::string& name) {
            return "<?xml version='1.0' encoding='" + encoding + "'?><!-- " + std::string(99, '\xe4') + " -->\n" +
                   mapOf("<tag k='name' v='" + name + "'/>");
        };
        QCOMPARE(test::importOf("a.osm", map("ISO-8859-1", "K\xf6ln")).scene.roads.at(0).name, "Köln");
        QCOMPARE(test::importOf("a.osm", map("UTF-8", "Köln")).scene.roads.at(0).name, "Köln");
        JOSTLE_CONTAINS(test::refusalToImport("a.osm", map("ISO-8859-2", "\xa3\xf3")),
                        "a.osm:3: The text here is not valid Unicode");
        const std::string faulty = map("ISO-8859-1", "") + "\n<osm/>" + std::string(200, '\n');
        JOSTLE_CONTAINS(test::refusalToImport("a.osm", faulty), "a.osm:4: <osm> stands after");
        const QByteArray wide = QStringEncoder{QStringEncoder::Utf16BE,
                                               QStringEncoder::Flag::WriteBom}(QString::fromLatin1(faulty.c_str()));
        JOSTLE_CONTAINS(test::refusalToImport("a.osm", wide.toStdString()), "a.osm:4: <osm> stands after");
    }

    void faultsNameTheirCause() {
        JOSTLE_CONTAINS(test::refusalToImport("a.osm", mapOf("<tag k='access' v='no'/>")),
                        "no road that cars can drive");
        JOSTLE_CONTAINS(test::refusalToImport("a.osm", mapOf("", "east")),
                        test::doubleQuoted("a.osm:1: <node id='1'> needs a number"));
        JOSTLE_CONTAINS(test::refusalToImport("a.osm", mapOf("", "90")), "from the middle of the map");
        JOSTLE_CONTAINS(test::refusalToImport("a.osm.pbf", "?"), "Convert it to XML");
    }

private:
    ImportedScene hamlet_{importScene(test::fixture("hamlet.osm"))};
};

}  // namespace jostle

JOSTLE_SUITE(jostle::StreetMapTest)
#include "street_map_test.moc"
