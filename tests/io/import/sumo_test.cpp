#include <QByteArray>

#include "core/io/scene/scene_file.hpp"
#include "tests/io/import/imported.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/suite.hpp"

namespace jostle {
namespace {

using test::named;
using NameList = std::vector<std::string>;

std::string network() {
    return test::contentOf(test::fixture("village.net.xml"));
}

std::string networkWith(const char* old_part, const char* new_part) {
    return test::replaced(network(), test::doubleQuoted(old_part), test::doubleQuoted(new_part));
}

ImportOptions onTheVillage() {
    return {.network = test::fixture("village.net.xml")};
}

ImportedScene withRoutes(const std::string& elements) {
    return test::importOf("a.rou.xml", "<routes>\n" + elements + "</routes>", onTheVillage());
}

/// Whether a vehicle of that class drives from "in" to "out".
bool getsThrough(const std::string& net, const std::string& kind) {
    const test::Scratch scratch;
    const std::string routes =
        "<routes><vType id='t' vClass='" + kind + "'/><trip id='a' type='t' depart='0' from='in' to='out'/></routes>";
    const Scene scene = test::importOf("a.rou.xml", routes, {.network = scratch.write("a.net.xml", net)}).scene;
    return test::tripsAfter(scene, 120).at(0).arrive.has_value();
}

/// One gzip stream, around the deflated bytes that lie inside qCompress()'s length, header and checksum.
std::string gzipped(const std::string& text) {
    std::uint32_t checksum = ~0U;
    for (const unsigned char byte : text) {
        checksum ^= byte;
        for (int bit = 0; bit < 8; ++bit) {
            checksum = (checksum >> 1U) ^ ((checksum & 1U) * 0xedb88320U);
        }
    }
    std::string bytes = std::string{"\x1f\x8b\x08\0\0\0\0\0\0\xff", 10} +
                        qCompress(QByteArray::fromStdString(text)).mid(6).chopped(4).toStdString();
    for (const std::uint32_t word : {~checksum, static_cast<std::uint32_t>(text.size())}) {
        for (const unsigned shift : {0U, 8U, 16U, 24U}) {
            bytes += static_cast<char>(word >> shift);
        }
    }
    return bytes;
}

}  // namespace

class SumoTest : public QObject {
    Q_OBJECT

private slots:
    void edgesBecomeOneWayRoadsAroundTheOrigin() {
        const Road& road = named(village_.scene.roads, "in");
        QCOMPARE(road.points, (std::vector<Vec2>{{-150, -4.2}, {-54.7, -4.2}}));
        QCOMPARE(std::pair(road.lanes_along, road.lanes_against), std::pair(3, 0));
        QCOMPARE(road.to, "junction lit");
        QCOMPARE(road.priority, 5);
        QCOMPARE(road.lane_details,
                 (std::vector<LaneDescription>{{.index = 0, .width = 2, .allow = {{VehicleClass::Pedestrian}}},
                                               {.index = 1, .speed_limit = 8.33, .allow = {{VehicleClass::Bus}}}}));
    }

    void aBridgeIsLifted() {
        QCOMPARE(named(village_.scene.roads, "bridge").level, 1);
        QCOMPARE(named(village_.scene.roads, "out").level, 0);
    }

    void responsesAreReadFromTheRightInTheOrderOfIncomingLanes() {
        const std::vector<ConnectionDescription>& ways = *named(village_.scene.junctions, "tee").connections;
        QCOMPARE((NameList{ways.at(0).from, ways.at(1).from, ways.at(2).from}), (NameList{"-out", "side", "lit"}));
        QCOMPARE(*ways[0].gives_way_to, (std::vector{1, 2}));
        QCOMPARE(*ways[1].gives_way_to, std::vector{2});
        QVERIFY(ways[2].gives_way_to->empty());
    }

    void aProgramKeepsItsPhasesAndItsPlaceInTheCycle() {
        const Light& light = village_.scene.lights.at(0);
        QCOMPARE(light.control, LightControl::Fixed);
        QCOMPARE(light.phases.at(0), (Phase{42, {{"down", "lit"}, {"down", "up"}}}));
        QCOMPARE(light.phases.at(3), (Phase{.duration = 3, .amber = {{"in", "lit"}, {"in", "up"}}}));
        // SUMO 1.15 next starts this program's first phase at 3700 s, and the scenario begins at 3625 s.
        QCOMPARE(light.offset, 75.0);
    }

    void anActuatedProgramBecomesAdaptive() {
        const std::string actuated =
            test::replaced(networkWith("'static'", "'actuated'"), "state=", "minDur='7' maxDur='33' state=");
        const Light light = test::importOf("a.net.xml", actuated).scene.lights.at(0);
        QCOMPARE(light.control, LightControl::Adaptive);
        QCOMPARE(std::tuple(light.min_green, light.max_green, light.amber), std::tuple(7.0, 33.0, 3.0));
    }

    void typesStartFromTheDefaultsOfTheirClass() {
        const VehicleType& van = named(village_.scene.vehicle_types, "van");
        QCOMPARE(std::tuple(van.length, van.width, van.headway, van.speed_factor, van.speed_spread),
                 std::tuple(6.0, 2.16, 1.5, 0.9, 0.2));
        QCOMPARE(van.colour, (Colour{255, 128, 0}));
        QCOMPARE(named(village_.scene.vehicle_types, "coach").vehicle_class, VehicleClass::Coach);
        QCOMPARE(village_.scene.world.vehicle.length, 5.0);
    }

    void theClockStartsAtTheBeginTime() {
        const Flow& steady = named(village_.scene.flows, "steady");
        QCOMPARE(std::tuple(steady.begin, *steady.end, steady.rate), std::tuple(15.0, 75.0, 180.0));
        QCOMPARE(steady.vehicle_types, (std::vector<TypeShare>{{"small", 3}, {"coach", 1}}));
        QVERIFY(!steady.depart_speed);
        const std::vector<Departure>& trips = *named(village_.scene.flows, "trips").departures;
        std::vector<double> times(trips.size());
        std::ranges::transform(trips, times.begin(), &Departure::time);
        QCOMPARE(times, (std::vector<double>{0, 1, 5, 15, 20, 40}));
        QCOMPARE(trips[1],
                 (Departure{{.route = {"in", "lit", "out"}, .depart_position = 20, .depart_lane = 2}, 1, "van"}));
        QCOMPARE(trips[2].route, (NameList{"down", "out", "-out"}));
    }

    void whatIsLeftOutIsListed() {
        for (const char* line : {"after the end time: 2 (first: early)", "<person>: 1 (first: walker)", "<poi>: 1",
                                 "<stop>: 1 (first: back)"}) {
            JOSTLE_CONTAINS(test::linesOf(village_.left_out), line);
        }
        QCOMPARE(test::linesOf(village_.warnings), "");
    }

    void everyTripArrivesInTheSavedScene() {
        const std::vector<Trip> trips = test::tripsAfter(parseScene(sceneText(village_.scene), "saved").scene, 300);
        QVERIFY(trips.size() >= 9);
        QVERIFY(std::ranges::all_of(trips, [](const Trip& trip) { return trip.arrive.has_value(); }));
        QCOMPARE(std::ranges::count_if(trips, [](const Trip& trip) { return std::abs(trip.distance - 50) < 2; }), 1);
    }

    void aFlowSendsItsStatedNumber() {
        for (const char* timing : {"end='49' period='7'", "end='50' number='7'", "vehsPerHour='1100' number='7'",
                                   "probability='0.5' number='7'"}) {
            const Scene scene =
                withRoutes(std::string{"<flow id='f' from='bridge' to='bridge' begin='0' "} + timing + "/>").scene;
            QCOMPARE(test::tripsAfter(scene, 100).size(), std::size_t{7});
        }
    }

    void aRouteFileFindsItsNetworkAndItsFirstMinute() {
        const ImportedScene alone = importScene(test::fixture("village.rou.xml"));
        JOSTLE_CONTAINS(test::linesOf(alone.warnings), "3000 s");
        QCOMPARE(named(alone.scene.flows, "steady").begin, 600.0);
        JOSTLE_CONTAINS(test::refusalToImport("a.rou.xml", "<routes/>"), "a.rou.xml needs its network");
    }

    void gzipAndWindowsPathsGiveTheSameScene() {
        const test::Scratch scratch;
        scratch.write("village.net.xml.gz",
                      gzipped(network().substr(0, 500)) + gzipped(network().substr(500)) + std::string(99, '\0'));
        const auto configuration =
            scratch.write("village.SUMOCFG", "<configuration><n v='.\\village.net.xml.gz'/></configuration>");
        QCOMPARE(importScene(configuration).scene, importScene(test::fixture("village.net.xml")).scene);
        const auto astray =
            scratch.write("astray.sumocfg", "<configuration><n v='old/village.net.xml.gz'/></configuration>");
        JOSTLE_CONTAINS(test::refusalOf([&] { importScene(astray); }), "there is no such file");
        JOSTLE_CONTAINS(test::refusalToImport("a.net.xml.gz", gzipped(network()).substr(0, 300)),
                        "damaged or cut short");
    }

    void anEdgeDrawnAsAPointIsStillARoad() {
        const ImportedScene tiny =
            test::importOf("a.net.xml", networkWith("5004.70,6998.40 5096.00,6998.40", "5050,6998.40 5050,6998.40"));
        QCOMPARE(named(tiny.scene.roads, "lit").points, (std::vector<Vec2>{{0, -1.6}, {0.1, -1.6}}));
    }

    void anEdgeEndsBeforeTheNextStarts() {
        const Scene scene =
            test::importOf("a.net.xml", networkWith("5107.20,6998.40 5200.00", "5094.00,6998.40 5200.00")).scene;
        JOSTLE_NEAR(named(scene.roads, "out").points.front().x() - named(scene.roads, "lit").points.back().x(), 0.1,
                    1e-3);
    }

    void onlyThoseWithoutARouteAvoidQueues() {
        const Scene scene = withRoutes(
                                "<flow id='a' number='2' end='9' from='in' to='out'/>"
                                "<flow id='b' number='2' end='9'><route edges='in lit out'/></flow>")
                                .scene;
        QVERIFY(named(scene.flows, "a").avoids_queues && !named(scene.flows, "b").avoids_queues);
    }

    void aNetworkThatKeepsLeftStaysWhereItIs() {
        const Scene left = test::importOf("a.net.xml", networkWith("<net ", "<net lefthand='true' ")).scene;
        QCOMPARE(named(left.junctions, "north").position, Vec2(-50, 100));
        QCOMPARE(left.world.traffic.side, DrivingSide::Left);
    }

    void aClassIsBarredOnItsOwn() {
        const std::string barred = networkWith("id='lit_0'", "id='lit_0' disallow='truck coach'");
        QVERIFY(!getsThrough(barred, "truck") && !getsThrough(barred, "coach"));
        QVERIFY(getsThrough(barred, "trailer") && getsThrough(barred, "bus") && getsThrough(barred, "hov"));
        const std::string pool = networkWith("id='lit_0'", "id='lit_0' allow='hov vip'");
        QVERIFY(getsThrough(pool, "hov") && getsThrough(pool, "vip"));
        QVERIFY(!getsThrough(pool, "passenger") && !getsThrough(pool, "army"));
    }

    void aConnectionIsKeptForItsClasses() {
        const std::string kept = networkWith("from='lit' to='out'", "from='lit' to='out' allow='bus'");
        QVERIFY(getsThrough(kept, "bus") && !getsThrough(kept, "passenger"));
    }

    void aTripMayNameJunctions() {
        const Scene scene = withRoutes(
                                "<trip id='a' depart='0' from='in' toJunction='east'/>"
                                "<trip id='b' depart='1' fromJunction='south' to='-out'/>")
                                .scene;
        QCOMPARE(scene.flows.at(0).departures->at(0).route, (NameList{"in", "lit", "out"}));
        QCOMPARE(scene.flows.at(0).departures->at(1).route, (NameList{"side", "out", "-out"}));
    }

    void distributionsNest() {
        const Scene scene =
            withRoutes(
                "<vType id='x'/><vType id='y' probability='3'/><vType id='z'/>"
                "<vTypeDistribution id='cars' vTypes='x y'/><vTypeDistribution id='all' vTypes='cars z'/>"
                "<flow id='f' type='all' period='20' from='in' to='out'/>")
                .scene;
        QCOMPARE(scene.flows.at(0).vehicle_types, (std::vector<TypeShare>{{"x", 0.25}, {"y", 0.75}, {"z", 1}}));
    }

    void aProgramKeepsItsAllRedsItsStopsAndItsOwnOffset() {
        const auto light_of = [](const std::string& type, const std::string& after) {
            return withRoutes("<tlLogic id='lit' programID='p' offset='20' type='" + type +
                              "'>"
                              "<phase duration='20' state='GGrs'/><phase duration='3' state='yyrs'/><phase "
                              "duration='12' state='rrrs'/>"
                              "<phase duration='20' state='rrGG'/><phase duration='3' state='rryy'/><phase "
                              "duration='4' state='rrrr'/>"
                              "</tlLogic>" +
                              after)
                .scene.lights.at(0);
        };
        QCOMPARE(light_of("actuated", "").all_red, 8.0);
        QCOMPARE(light_of("static", "").phases.at(0).stop_first, (std::vector<Movement>{{"in", "up", {}, {}, 2, 0}}));
        QCOMPARE(light_of("static", "<tlLogic id='lit' programID='0' offset='55'/>").offset, 20.0);
        QCOMPARE(light_of("static", "<tlLogic id='lit' programID='p' offset='55'/>").offset, 55.0);
    }

    void aStopSignIsKept() {
        const Scene scene = test::importOf("a.net.xml", networkWith("dir='r' state='m'", "dir='r' state='s'")).scene;
        QCOMPARE(named(scene.junctions, "tee").stop_signs, (std::vector<Movement>{{"side", "out", {}, {}, 0, 0}}));
    }

    void whateverWasNotReadIsListed() {
        QCOMPARE(test::linesOf(importScene(test::fixture("village.net.xml")).left_out), "");
        const ImportedScene odd = withRoutes(
            "<vType id='t' sigma='0.9' guiShape='bus'><param key='k' value='v'/></vType><vType id='u' sigma='0'/>"
            "<trip id='a' depart='0' from='in' to='out' speedFactor='0.5' color='red' departLane='random'/>"
            "<trip id='b' depart='0' from='in' to='out' speedFactor='2' invented='1'/>");
        QCOMPARE(test::linesOf(odd.left_out),
                 test::doubleQuoted("Attributes 'sigma' of <vType>: 1 (first: t)\n"
                                    "Elements <param>: 1 (first: t)\nAttributes 'speedFactor' of <trip>: 2 (first: a)\n"
                                    "Attributes 'invented' of <trip>: 1 (first: b)\n"));
        JOSTLE_CONTAINS(test::linesOf(odd.warnings), "\"random\" of \"departLane\"");
    }

    void oddValuesAreReportedAndDoNotStopTheImport() {
        const ImportedScene odd = withRoutes(
            "<vType id='t' maxSpeed='999'/><trip id='a' depart='0' from='in' to='nowhere'/>"
            "<trip id='b' depart='0' fromTaz='x' toTaz='y'/><trip id='c' depart='1' type='u' from='in'/>");
        JOSTLE_CONTAINS(test::linesOf(odd.warnings), "\"max_speed\" that were brought into the range");
        JOSTLE_CONTAINS(test::linesOf(odd.warnings), "no file defines");
        JOSTLE_CONTAINS(test::linesOf(odd.left_out), "(first: nowhere)");
        JOSTLE_CONTAINS(test::linesOf(odd.left_out), "between districts");
        QCOMPARE(odd.scene.flows.at(0).departures->size(), std::size_t{1});
    }

    void faultsNameTheFileTheLineAndTheCause() {
        const auto refusal = [](const char* old_part, const char* new_part) {
            return test::refusalToImport("a.net.xml", networkWith(old_part, new_part));
        };
        JOSTLE_CONTAINS(refusal("13.89", "13,89"),
                        test::doubleQuoted("a.net.xml:6: <lane id='-out_0'> needs a number"));
        JOSTLE_CONTAINS(refusal("to='tee'", "to='tea'"),
                        test::doubleQuoted("a.net.xml:5: <edge id='-out'> ends at the junction 'tea'"));
        JOSTLE_CONTAINS(refusal("GGrr", "GG"), "has 2 signals in its state");
        JOSTLE_CONTAINS(refusal("</edge>", ""), "not valid XML");
        JOSTLE_CONTAINS(test::refusalToImport("a.net.xml", "<osm/>"), "does not start a SUMO network");
        JOSTLE_CONTAINS(test::refusalToImport("a.sumocfg", "<c><net-file value='gone.net.xml'/></c>"),
                        "gone.net.xml, but there is no such file");
        JOSTLE_CONTAINS(test::refusalOf([] { withRoutes("<vehicle id='v' depart='0' route='r'/>"); }), "a.rou.xml:2: ");
        JOSTLE_CONTAINS(test::refusalOf([] { withRoutes("<route id='r' edges='in out' repeat='99999999'/>"); }),
                        "past the limit");
        JOSTLE_CONTAINS(test::refusalToImport("a.txt", "?"), "of no known kind");
    }

private:
    ImportedScene village_{importScene(test::fixture("village.sumocfg"))};
};

}  // namespace jostle

JOSTLE_SUITE(jostle::SumoTest)
#include "sumo_test.moc"
