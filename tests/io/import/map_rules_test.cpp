#include "core/io/import/draft.hpp"
#include "core/io/import/osm/conditions.hpp"
#include "core/scene/road_network.hpp"
#include "tests/io/import/imported.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/suite.hpp"

namespace jostle {
namespace {

/// From "key=value&key=value".
std::string tagsOf(std::string_view pairs) {
    std::string text;
    for (const std::string_view pair : importing::wordsOf(pairs, "&")) {
        const std::size_t sign = pair.find('=');
        text.append("<tag k='")
            .append(pair.substr(0, sign))
            .append("' v='")
            .append(pair.substr(sign + 1))
            .append("'/>");
    }
    return text;
}

/// Four ways, each named after its side, that lead to node 0. Node 5 lies on the west one, by default 11 m before that.
struct CrossroadsMap {
    std::string west;
    std::string centre;
    std::string before;
    std::string more;
    double degrees_west{0.0001};  ///< Of node 5.

    ImportedScene imported(const ImportOptions& options = {}) const {
        const auto way = [](const std::string& name, const std::string& nodes, const std::string& tags) {
            return "<way id='" + name + "'>" + nodes + "<nd ref='0'/>" +
                   tagsOf(tags + "&highway=secondary&name=" + name) + "</way>";
        };
        return test::importOf(
            "a.osm",
            "<osm><node id='0' lat='0' lon='0'>" + tagsOf(centre) + "</node><node id='5' lat='0' lon='" +
                std::to_string(-degrees_west) + "'>" + tagsOf(before) +
                "</node><node id='1' lat='0' lon='-0.001'/><node id='2' lat='0' lon='0.001'/>"
                "<node id='3' lat='0.001' lon='0'/><node id='4' lat='-0.001' lon='0'/>" +
                way("west", "<nd ref='1'/><nd ref='5'/>", west) + way("east", "<nd ref='2'/>", "") +
                way("north", "<nd ref='3'/>", "") + way("south", "<nd ref='4'/>", "") + more + "</osm>",
            options);
    }

    Junction junction(const ImportOptions& options = {}) const {
        return test::named(imported(options).scene.junctions, "node 0");
    }
};

/// Along and against, or none if it was left out.
std::pair<int, int> lanesWith(const std::string& tags, const ImportOptions& options = {}) {
    const Road first = CrossroadsMap{tags}.imported(options).scene.roads.at(0);
    return first.name == "west" ? std::pair{first.lanes_along, first.lanes_against} : std::pair{0, 0};
}

std::vector<Movement> bansBy(const std::string& tags, const std::string& more_members = {},
                             const ImportOptions& options = {}) {
    return CrossroadsMap{.more = "<relation id='9'><member type='way' ref='west' role='from'/>" + more_members +
                                 "<member type='node' ref='0' role='via'/><member type='way' ref='south' role='to'/>" +
                                 tagsOf("type=restriction&" + tags) + "</relation>"}
        .junction(options)
        .banned;
}

/// The turns from each lane of the west arm, from the kerb.
std::string turnsWith(const std::string& tags, const ImportOptions& options = {}) {
    const Network network = networkOf(CrossroadsMap{tags}.imported(options).scene);
    std::string text;
    for (const Lane& lane : network.lanesOf(0)) {
        for (const auto& [turn, letter] : {std::pair{Turn::Left, "L"}, {Turn::Straight, "S"}, {Turn::Right, "R"}}) {
            text +=
                std::ranges::count(lane.out, turn, [&](ConnectionId id) { return network.connections[id].turn; }) > 0
                    ? letter
                    : "";
        }
        text += '|';
    }
    return text;
}

}  // namespace

class MapRulesTest : public QObject {
    Q_OBJECT

private slots:
    void aRepeatedNodeKeepsItsTags() {
        const CrossroadsMap map{.centre = "highway=traffic_signals", .more = "<node id='0' lat='0' lon='0'/>"};
        QCOMPARE(map.imported().scene.lights.size(), std::size_t{1});
    }

    void aBarrierStopsCarsUnlessItLetsThemPass() {
        const auto links_from_west = [](const std::string& tags) {
            return networkOf(CrossroadsMap{.before = tags}.imported().scene).links.at(0).out.size();
        };
        for (const char* closed : {"barrier=bollard", "barrier=gate&access=private", "barrier=gate&locked=yes"}) {
            QCOMPARE(links_from_west(closed), std::size_t{0});
        }
        for (const char* open : {"barrier=bollard&motor_vehicle=yes", "barrier=lift_gate", "barrier=kerb"}) {
            QCOMPARE(links_from_west(open), std::size_t{3});
        }
    }

    void aSpeedWordMeansWhatItDoesInItsCountry() {
        for (const auto& [word, limit] : {std::pair{"DE:rural", 100.0},
                                          {"FR:rural", 80},
                                          {"RU:urban", 60},
                                          {"BE-VLG:rural", 70},
                                          {"GB:nsl_single", 96.56},
                                          {"DE:zone:20", 20},
                                          {"GB:zone20", 32.19}}) {
            JOSTLE_NEAR(CrossroadsMap{std::string{"maxspeed="} + word}.imported().scene.roads.at(0).speed_limit * 3.6,
                        limit, 0.01);
        }
        JOSTLE_CONTAINS(test::linesOf(CrossroadsMap{"maxspeed=XX:rural"}.imported().left_out), "(first: XX:rural)");
    }

    void accessAndDirectionFollowTheMostSpecificTag() {
        QCOMPARE(lanesWith("motor_vehicle=agricultural;forestry"), std::pair(0, 0));
        QCOMPARE(lanesWith("access=no&motor_vehicle=delivery;destination"), std::pair(1, 1));
        QCOMPARE(lanesWith("motor_vehicle:backward=no"), std::pair(1, 0));
        QCOMPARE(lanesWith("oneway:motor_vehicle=yes"), std::pair(1, 0));
        QCOMPARE(lanesWith("oneway=yes&lanes=3&lanes:backward=1"), std::pair(2, 0));
        QCOMPARE(lanesWith("oneway=yes&lanes:forward=3"), std::pair(3, 0));
        QCOMPARE(lanesWith("oneway=-1&lanes=2"), std::pair(0, 2));
    }

    void aReversibleWayRunsOneWayAtATime() {
        const std::string tidal = "oneway=reversible&oneway:conditional=yes @ (06:00-11:00); -1 @ (14:00-20:00)";
        QCOMPARE(lanesWith("oneway=reversible&lanes=2"), std::pair(2, 0));
        QCOMPARE(lanesWith(tidal), std::pair(1, 0));
        QCOMPARE(lanesWith(tidal, {.minute_of_week = *minuteOfWeekIn("We 17:00")}), std::pair(0, 1));
    }

    void timesAreReadAsMappersWriteThem() {
        const auto covers = [](const char* times, const char* when) {
            return importing::coversMinute(times, *minuteOfWeekIn(when));
        };
        QCOMPARE(covers("Mo-Fr 07:00-09:00,16:00-18:00", "Fr 16:00"), true);
        QCOMPARE(covers("Mo-Fr 07:00-09:00, Sa 10:00-12:00", "Sa 08:00"), false);
        QCOMPARE(covers("Sa-Mo; PH off", "Su 08:00"), true);
        QCOMPARE(covers("Su 22:00-06:00", "Mo 05:59"), true);
        QCOMPARE(covers("Su 22:00-06:00", "Su 05:59"), false);
        QVERIFY(!covers("wet", "Mo 08:00") && !minuteOfWeekIn("Mo 25:00"));
    }

    void aRestrictionBindsWhomAndWhenItSays() {
        const std::vector<Movement> ban{{"west", "south"}};
        QCOMPARE(bansBy("restriction=no_right_turn&except=psv;bicycle"), ban);
        QCOMPARE(bansBy("restriction:conditional=no_right_turn @ (Mo-Fr 07:00-09:00)"), ban);
        for (const char* idle :
             {"restriction=no_right_turn&except=psv;motorcar", "restriction:hgv=no_right_turn",
              "restriction=no_right_turn_on_red", "restriction=no_right_turn&restriction:conditional=none @ Mo",
              "restriction=no_right_turn&hour_on=16:00&hour_off=18:00"}) {
            QVERIFY2(bansBy(idle).empty(), idle);
        }
        QCOMPARE(bansBy("restriction=no_entry", "<member type='way' ref='east' role='from'/>"),
                 (std::vector<Movement>{{"west", "south"}, {"east", "south"}}));
    }

    void aRoadWithNoEntryGetsNoSourceAtItsMouth() {
        std::string relation =
            "<relation id='9'><member type='node' ref='0' role='via'/><member type='way' ref='south' role='to'/>";
        for (const char* from : {"west", "east", "north"}) {
            relation.append("<member type='way' role='from' ref='").append(from).append("'/>");
        }
        const CrossroadsMap map{.more = relation + tagsOf("type=restriction&restriction=no_entry") + "</relation>"};
        QCOMPARE(map.imported().scene.sources.size(), std::size_t{4});
    }

    void arrowsChooseTheLanes() {
        QCOMPARE(turnsWith("oneway=yes&turn:lanes=left|left|through;right"), "SR|L|L|");
        QCOMPARE(turnsWith("oneway=yes&turn:lanes=left|"), "SR|L|");
        QCOMPARE(turnsWith("lanes=3&turn:lanes:forward=left|right"), "R|L|");
        QCOMPARE(turnsWith("oneway=yes&turn:lanes=left;through|right", {.side = DrivingSide::Left}), "LS|R|");
    }

    void aSignStandsAtTheJunctionThatItFaces() {
        const std::vector<Movement> west{{"west"}};
        QCOMPARE(CrossroadsMap{.before = "highway=stop"}.junction().stop_signs, west);
        QCOMPARE(CrossroadsMap{.before = "highway=give_way&direction=forward"}.junction().give_way_signs, west);
        QVERIFY(CrossroadsMap{.before = "highway=stop&direction=backward"}.junction().stop_signs.empty());
        QCOMPARE(CrossroadsMap{.centre = "highway=stop&stop=all"}.junction().rule, JunctionRule::AllWayStop);
    }

    void aCrossingHasTheControlThatItsTagsName_data() {
        QTest::addColumn<QString>("tags");
        QTest::addColumn<QString>("alone");
        QTest::addColumn<QString>("at_light");
        const auto row = [](const char* tags, const char* alone, const char* at_light) {
            QTest::newRow(tags) << tags << alone << at_light;
        };
        row("highway=crossing&crossing=zebra", "zebra", "zebra");
        row("highway=crossing&crossing=uncontrolled&crossing:island=no", "zebra", "zebra");
        row("highway=crossing&crossing=marked", "zebra", "light");
        row("highway=crossing&crossing:markings=lines&crossing:signals=no", "zebra", "zebra");
        row("highway=crossing", "zebra", "light");
        row("highway=crossing&crossing=traffic_signals&button_operated=yes", "own", "light");
        row("highway=crossing&crossing=marked&crossing:signals=yes", "own", "light");
        row("highway=crossing&crossing_ref=pelican", "own", "light");
        row("highway=traffic_signals&traffic_signals=crossing", "own", "light");
        row("highway=crossing&crossing=unmarked", "", "");
        row("crossing=no", "", "");
    }

    void aCrossingHasTheControlThatItsTagsName() {
        QFETCH(const QString, tags);
        const auto control = [&](const std::string& centre, double degrees_west) {
            const ImportedScene imported =
                CrossroadsMap{.centre = centre, .before = tags.toStdString(), .degrees_west = degrees_west}.imported();
            const Network network = networkOf(imported.scene);
            const std::uint32_t signal = network.crosswalks.empty() ? kNoId : network.crosswalks[0].signal;
            return QString{network.crosswalks.empty()              ? ""
                           : signal == kNoId                       ? "zebra"
                           : signal < imported.scene.lights.size() ? "light"
                                                                   : "own"};
        };
        for (const double degrees_west : {0.00006, 0.0001, 0.0003}) {
            QTEST(control("", degrees_west), "alone");
            QTEST(control("highway=traffic_signals", degrees_west), "at_light");
        }
        QTEST(control("highway=traffic_signals", 0.0006), "alone");
    }

    void aSignalInMidRoadStopsTrafficForPeople() {
        const ImportedScene imported =
            CrossroadsMap{.before = "highway=traffic_signals", .degrees_west = 0.0006}.imported({.walkers = 200});
        QVERIFY(imported.scene.lights.empty());
        const Crossing& crossing = test::named(imported.scene.crossings, "crossing 5");
        QCOMPARE(crossing.control, CrossingControl::Signal);
        QCOMPARE(crossing.rate, 200.0);
        JOSTLE_NEAR(crossing.position.x(), -66.8, 0.1);
        JOSTLE_CONTAINS(test::linesOf(imported.warnings), "became signalled crossings: 1 (first: 5)");
    }

    void stopLinesShareTheCrossingBetweenThem() {
        const auto node = [](const std::string& id, const std::string& tags) {
            return "<node id='" + id + "' lat='0' lon='0.000" + id + "'>" + tagsOf(tags) + "</node>";
        };
        const ImportedScene imported = test::importOf(
            "a.osm", "<osm>" + node("00", "") + node("45", "highway=traffic_signals") + node("50", "highway=crossing") +
                         node("55", "highway=traffic_signals") + node("99", "highway=crossing&crossing=zebra") +
                         "<way id='1'><nd ref='00'/><nd ref='45'/><nd ref='50'/><nd ref='55'/><nd ref='99'/>" +
                         tagsOf("highway=primary") + "</way></osm>");
        QCOMPARE(imported.scene.crossings.size(), std::size_t{1});
        QCOMPARE(test::named(imported.scene.crossings, "crossing 50").control, CrossingControl::Signal);
        JOSTLE_CONTAINS(test::linesOf(imported.left_out), "at the map's edge: 1 (first: 99)");
    }

    void aCrossingOnAJunctionsNodeCrossesEachArm() {
        const Network network =
            networkOf(CrossroadsMap{.centre = "highway=traffic_signals&crossing=traffic_signals"}.imported().scene);
        QCOMPARE(network.signal_plans.size(), std::size_t{1});
        QCOMPARE(network.signal_plans[0].crosswalks.size(), std::size_t{4});
    }

    void theSideComesFromTheUserATagOrARing() {
        const auto side_of = [](const CrossroadsMap& map, const ImportOptions& options = {}) {
            return map.imported(options).scene.world.traffic.side;
        };
        const auto ring = [](const std::string& second, const std::string& third) {
            return CrossroadsMap{.more = "<way id='9'><nd ref='1'/><nd ref='" + second + "'/><nd ref='2'/><nd ref='" +
                                         third + "'/><nd ref='1'/>" + tagsOf("highway=primary&junction=roundabout") +
                                         "</way>"};
        };
        QCOMPARE(side_of({}), DrivingSide::Right);
        QCOMPARE(side_of({"driving_side=left"}), DrivingSide::Left);
        QCOMPARE(side_of(ring("3", "4")), DrivingSide::Left);
        QCOMPARE(side_of(ring("4", "3")), DrivingSide::Right);
        QCOMPARE(side_of({"driving_side=left"}, {.side = DrivingSide::Right}), DrivingSide::Right);
    }

    void tagsThatWereNotReadAreListed() {
        const CrossroadsMap map{.west = "maxweight=7&lit=yes&maxspeed:conditional=30 @ wet",
                                .before = "traffic_calming=bump"};
        QCOMPARE(
            test::linesOf(map.imported().left_out),
            test::doubleQuoted("Tags 'maxweight': 1 (first: west)\n"
                               "Tags 'maxspeed:conditional': 1 (first: west)\nTags 'traffic_calming': 1 (first: 5)\n"));
    }

    void roadsThatRunTooCloselyAreMovedApart() {
        // Its middle is 3.3 m from that of the west arm.
        const CrossroadsMap map{
            .more =
                "<node id='6' lat='0.00003' lon='-0.0009'/><node id='7' lat='0.00003' lon='-0.0003'/>"
                "<way id='9'><nd ref='6'/><nd ref='7'/>" +
                tagsOf("highway=primary&oneway=yes") + "</way>"};
        QCOMPARE(test::linesOf(map.imported().warnings), "");
    }
};

}  // namespace jostle

JOSTLE_SUITE(jostle::MapRulesTest)
#include "map_rules_test.moc"
