#!/usr/bin/env python3
"""Runs the same roads and the same vehicles through jostle-cli and SUMO.

speed: vehicle updates a CPU-second on a signalled 10 x 10 grid, and Jostle's time and memory on one ten times as large.
delay: the adaptive light's mean delay at a crossroads, beside that of each of SUMO's controllers.
crowded: the trips that each completes when the demand of a SUMO scenario is raised.
"""

import argparse
import copy
import csv
import json
import os
import random
import statistics
import subprocess
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

STEP = 0.1
LIMIT = 13.89
SUMO = ["sumo", "--xml-validation", "never", "--no-step-log", "--no-warnings"]

GRID_SECONDS = 100
CARS_A_JUNCTION = 30
ROUTE_EDGES = 9
CROWDED_SEEDS = range(1, 5)

ARMS = {"N": (0, 200), "E": (200, 0), "S": (0, -200), "W": (-200, 0)}
TURNS = {"left": 1, "straight": 2, "right": 3}
DEMANDS = {"light": (150, 150, 150, 150), "balanced": (350, 350, 350, 350), "uneven": (550, 120, 550, 120)}
CONTROLLERS = ("static", "actuated", "delay_based")

Node = tuple[int, int]


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float


@dataclass(frozen=True, order=True)
class Car:
    time: float
    arm: str
    turn: str


def run(*command: object) -> Cost:
    """The CPU time and the peak memory of a command that must succeed."""
    words = [str(word) for word in command]
    with tempfile.TemporaryFile() as log:
        _, status, usage = os.wait4(subprocess.Popen(words, stdout=log, stderr=log).pid, 0)
        if status != 0:
            log.seek(0)
            raise SystemExit(f"{words[0]} failed: {log.read().decode()}")
    return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def write_xml(path: Path, root: str, lines: list[str]) -> Path:
    path.write_text("\n".join([f"<{root}>", *lines, f"</{root}>"]))
    return path


def build_network(folder: Path, nodes: list[str], edges: list[str], controller: str) -> Path:
    network = folder / "roads.net.xml"
    run("netconvert", "--xml-validation", "never", "--no-turnarounds", "--tls.default-type", controller,
        "--default.speed", LIMIT, "-n", write_xml(folder / "roads.nod.xml", "nodes", nodes),
        "-e", write_xml(folder / "roads.edg.xml", "edges", edges), "-o", network)
    return network


def trips_of(folder: Path) -> list[dict[str, str]]:
    with open(folder / "trips.csv", newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


def neighbours(node: Node, size: int) -> list[Node]:
    x, y = node
    return [(i, j) for i, j in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)) if 0 <= i < size and 0 <= j < size]


def edge_name(start: Node, end: Node) -> str:
    return "{}.{}-{}.{}".format(*start, *end)


def random_route(start: Node, second: Node, size: int, rng: random.Random) -> str:
    """Goes straight on more often than it turns, and never turns back."""
    nodes = [start, second]
    while len(nodes) <= ROUTE_EDGES:
        before, here = nodes[-2:]
        ahead = (2 * here[0] - before[0], 2 * here[1] - before[1])
        options = [node for node in neighbours(here, size) if node != before]
        nodes += rng.choices(options, [70 if node == ahead else 15 for node in options])
    return " ".join(map(edge_name, nodes, nodes[1:]))


def write_grid(folder: Path, size: int) -> Path:
    """A grid that is full from the first step, and whose trips outlast the run."""
    rng = random.Random(size)
    nodes = [(x, y) for x in range(size) for y in range(size)]
    edges = [(start, end) for start in nodes for end in neighbours(start, size)]
    network = build_network(
        folder, [f'<node id="{x}/{y}" x="{200 * x}" y="{200 * y}" type="traffic_light"/>' for x, y in nodes],
        ['<edge id="{}" from="{}/{}" to="{}/{}"/>'.format(edge_name(a, b), *a, *b) for a, b in edges], "static")
    cars = []
    for number in range(CARS_A_JUNCTION * len(nodes)):
        place, edge = divmod(number, len(edges))
        cars.append(f'<vehicle id="{number}" depart="0" departPos="{170 - 18 * place}">'
                    f'<route edges="{random_route(*edges[edge], size, rng)}"/></vehicle>')
    routes = write_xml(folder / "cars.rou.xml", "routes", cars)
    return write_xml(folder / "grid.sumocfg", "configuration",
                     [f'<input><net-file value="{network.name}"/><route-files value="{routes.name}"/></input>'])


def jostle_on_grid(cli: Path, folder: Path, config: Path) -> tuple[float, Cost]:
    """Vehicle updates, and the cost of the steps alone: the least of three runs, less that of loading."""
    scene = folder / "grid.jostle"
    run(cli, "import", config, "-o", scene)
    command = [cli, "run", scene, "--set", f"world.dt={STEP}", "--threads", 1, "--duration"]
    run(*command, GRID_SECONDS, "--csv", folder, "--tables", "trips")
    updates = sum(float(trip["arrive"] or GRID_SECONDS) - float(trip["depart"])
                  for trip in trips_of(folder) if trip["depart"]) / STEP
    whole, loading = (min((run(*command, seconds) for _ in range(3)), key=lambda cost: cost.seconds)
                      for seconds in (GRID_SECONDS, 0))
    return updates, Cost(whole.seconds - loading.seconds, whole.megabytes)


def sumo_on_grid(folder: Path, config: Path) -> tuple[float, Cost]:
    summary = folder / "summary.xml"
    command = [*SUMO, "--step-length", STEP, "-c", config, "--end"]
    whole = run(*command, GRID_SECONDS, "--summary-output", summary, "--summary-output.period", 1)
    running = statistics.mean(int(step.attrib["running"]) for step in ElementTree.parse(summary).iter("step"))
    loading = run(*command, STEP)
    return running * GRID_SECONDS / STEP, Cost(whole.seconds - loading.seconds, whole.megabytes)


def compare_speed(cli: Path, folder: Path) -> None:
    config = write_grid(folder, 10)
    results = {"SUMO, 10 x 10": sumo_on_grid(folder, config), "Jostle, 10 x 10": jostle_on_grid(cli, folder, config),
               "Jostle, 32 x 32": jostle_on_grid(cli, folder, write_grid(folder, 32))}
    for name, (updates, cost) in results.items():
        print(f"{name:16} {updates * STEP / GRID_SECONDS:6.0f} cars {updates / cost.seconds:12,.0f} updates/s "
              f"{cost.megabytes:6.0f} MB")
    (sumo_updates, sumo), (updates, small), (more_updates, large) = results.values()
    print(f"Jostle over SUMO: {updates / small.seconds / (sumo_updates / sumo.seconds):.1f}")
    print(f"{more_updates / updates:.1f} times the cars: {large.seconds / small.seconds:.1f} times the time, "
          f"{large.megabytes / small.megabytes:.1f} times the memory")


def arrivals(rates: tuple[int, ...], seconds: float, rng: random.Random) -> Iterator[Car]:
    for arm, rate in zip(ARMS, rates):
        time = 0.0
        while (time := time + rng.expovariate(rate / 3600)) < seconds:
            yield Car(round(time, 1), arm, rng.choices(list(TURNS), (15, 70, 15))[0])


def sumo_delay(folder: Path, cars: list[Car], controller: str, step: float) -> float:
    arms = list(ARMS)
    nodes = [f'<node id="{arm}" x="{x}" y="{y}"/>' for arm, (x, y) in ARMS.items()]
    edges = [f'<edge id="{a}{b}" from="{a}" to="{b}"/>' for arm in arms for a, b in ((arm, "C"), ("C", arm))]
    network = build_network(folder, [*nodes, '<node id="C" x="0" y="0" type="traffic_light"/>'], edges, controller)
    lines = ['<vType id="DEFAULT_VEHTYPE" speedDev="0"/>']
    lines += [f'<trip id="{number}" depart="{car.time}" departSpeed="max" from="{car.arm}C" '
              f'to="C{arms[(arms.index(car.arm) + TURNS[car.turn]) % 4]}"/>' for number, car in enumerate(cars)]
    output = folder / "tripinfo.xml"
    run(*SUMO, "--step-length", step, "-n", network, "-r", write_xml(folder / "cars.rou.xml", "routes", lines),
        "--tripinfo-output", output)
    return statistics.mean(float(trip.attrib["departDelay"]) + float(trip.attrib["duration"])
                           - float(trip.attrib["routeLength"]) / LIMIT
                           for trip in ElementTree.parse(output).iter("tripinfo"))


def jostle_delay(cli: Path, folder: Path, cars: list[Car]) -> float:
    scene = folder / "crossroads.jostle"
    scene.write_text(json.dumps({
        "format": "jostle-scene", "version": 1, "world": {"dt": STEP},
        "roads": [{"name": a + b, "points": [ARMS[a], ARMS[b]]} for a, b in ("NS", "EW")],
        "sources": [{"name": arm, "position": end,
                     "arrivals": [{"time": car.time, "turn": car.turn} for car in cars if car.arm == arm]}
                    for arm, end in ARMS.items()],
        "lights": [{"name": "light", "position": [0, 0], "control": "adaptive"}]}))
    run(cli, "run", scene, "--duration", round(cars[-1].time + 600), "--csv", folder, "--tables", "trips")
    return statistics.mean(float(trip["delay"]) for trip in trips_of(folder))


def compare_delay(cli: Path, folder: Path, seconds: float, seed: int, sumo_step: float) -> None:
    print(f"{'demand':10}", *(f"{name:>12}" for name in (*CONTROLLERS, "Jostle", "over best")))
    for demand, rates in DEMANDS.items():
        cars = sorted(arrivals(rates, seconds, random.Random(seed)))
        theirs = [sumo_delay(folder, cars, controller, sumo_step) for controller in CONTROLLERS]
        ours = jostle_delay(cli, folder, cars)
        print(f"{demand:10}", *(f"{figure:12.2f}" for figure in (*theirs, ours, ours / min(theirs))), flush=True)


def compare_crowded(cli: Path, folder: Path, config: Path) -> None:
    """The scenario must have one route file of single trips, a begin and an end."""
    options = {node.tag: node.attrib["value"] for node in ElementTree.parse(config).iter() if "value" in node.attrib}
    for scale in (1, 1.25, 1.5, 1.75, 2):
        routes = ElementTree.Element("routes")
        owed = 0.0
        for node in ElementTree.parse(config.parent / options["route-files"]).getroot():
            routes.append(node)
            if node.tag in ("trip", "vehicle") and (owed := owed + scale - 1) >= 1:
                owed -= 1
                routes.append(twin := copy.deepcopy(node))
                twin.attrib["id"] += "+"
        ElementTree.ElementTree(routes).write(folder / "more.rou.xml")
        scaled = options | {"net-file": str((config.parent / options["net-file"]).resolve()),
                            "route-files": "more.rou.xml"}
        crowded = write_xml(folder / "more.sumocfg", "configuration",
                            [f'<{key} value="{value}"/>' for key, value in scaled.items()])
        run(cli, "import", crowded, "-o", folder / "more.jostle")
        ours, theirs, teleports = [], [], []
        for seed in CROWDED_SEEDS:
            run(*SUMO, "-c", crowded, "--seed", seed, "--summary-output", folder / "summary.xml")
            summary = ElementTree.parse(folder / "summary.xml").getroot()[-1].attrib
            theirs.append(int(summary["arrived"]))
            teleports.append(int(summary["teleports"]))
            run(cli, "run", folder / "more.jostle", "--set", f"world.dt={STEP}", "--set", f"world.seed={seed}",
                "--csv", folder, "--tables", "trips", "--duration", float(options["end"]) - float(options["begin"]))
            ours.append(sum(1 for trip in trips_of(folder) if trip["arrive"]))
        print(f"{scale:4} times the demand: {min(ours)} to {max(ours)} trips, {sum(ours) / sum(theirs):.2f} of SUMO's "
              f"{min(theirs)} to {max(theirs)}, which teleports {statistics.mean(teleports):.0f}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("what", choices=("speed", "delay", "crowded"))
    parser.add_argument("--scenario", type=Path, help="the .sumocfg file for crowded")
    parser.add_argument("--cli", type=Path, default=Path("build/bin/jostle-cli"))
    parser.add_argument("--seconds", type=float, default=3600, help="of arrivals, for delay")
    parser.add_argument("--seed", type=int, default=1, help="of the arrivals, for delay")
    parser.add_argument("--sumo-step", type=float, default=1, help="for delay; its cars do better with a shorter one")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        if options.what == "speed":
            compare_speed(options.cli, Path(folder))
        elif options.what == "crowded":
            compare_crowded(options.cli, Path(folder), options.scenario)
        else:
            compare_delay(options.cli, Path(folder), options.seconds, options.seed, options.sumo_step)


if __name__ == "__main__":
    main()
