"""`d2kit bench coop`: a host and eight guests in one process, over loopback."""

import tempfile
import time
from contextlib import closing
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import numpy as np

from d2kit.arpg.cheats.cheats import Cheat
from d2kit.core import TICK, Point
from d2kit.engine.api import Game, World
from d2kit.engine.garbage import brief_collections
from d2kit.engine.joining import dismiss
from d2kit.net.digests import FEWEST_SHARES, RollingDigest
from d2kit.spatial.api import Area, MoveTo
from d2kit.testing.network import LocalNetwork, follow
from d2kit.tools.bench_horde import CENTRE, build_field
from d2kit.tools.clock import cpu_ns
from d2kit.view.warmup.simulation import warm_up_simulation

PLAYERS = 8
FEW_MONSTERS = 10
TRAFFIC_TICKS, REPEAT_TICKS, REACH = 420, 4, 6
SETTLING_TICKS, TIMED_TICKS = 240, 900


@dataclass(frozen=True)
class CoopReport:
    monsters: int
    bytes_a_second: int
    """For one guest, both ways, while all eight hold the mouse down and move it."""
    bytes_a_second_with_10_monsters: int
    join_ms: float
    """From dialling to holding the world, for the slowest of the eight."""
    worst_digest_ms: float
    live_areas: int
    tick_ms: float
    """The host's, with its networking and digests, while a bot plays each of the demo's areas."""
    tick_p99_ms: float
    resyncs: int


def run(monsters: int = 1000, seed: int = 1) -> CoopReport:
    demo = Game.load()
    warm_up_simulation(demo.content)
    traffic, join_ms, digest_ms, resyncs = _horde(monsters, seed)
    least_traffic = _horde(FEW_MONSTERS, seed)[0]
    with closing(_server(demo, demo.start(seed))) as network:
        ticks_ms, areas = _spread_out(network), len(network.host.world.areas.names)
        digest_ms = max(digest_ms, _worst_digest_ms(network.host.world))
        resyncs += sum(guest.resyncs for guest in network.guests)
    mean, p99 = round(float(ticks_ms.mean()), 2), round(float(np.percentile(ticks_ms, 99)), 2)
    return CoopReport(
        monsters, traffic, least_traffic, join_ms, digest_ms, areas, mean, p99, resyncs
    )


def _server(game: Game, world: World) -> LocalNetwork:
    dismiss(world, everyone=True)
    return LocalNetwork(game, world, cheats=True)


def _horde(monsters: int, seed: int) -> tuple[int, float, float, int]:
    with tempfile.TemporaryDirectory() as folder:
        game, world, spots = build_field(Path(folder), seed, "hero")
        for spot in spots[:monsters]:
            world.spawn("chaser", spot)
        with closing(_server(game, world)) as network:
            join_ms = max(_timed_join(network) for _ in range(PLAYERS))
            traffic = _traffic(network, np.random.default_rng(seed))
            digest_ms = _worst_digest_ms(world)
            return traffic, join_ms, digest_ms, sum(guest.resyncs for guest in network.guests)


def _timed_join(network: LocalNetwork) -> float:
    others, network.guests = network.guests, []  # They would have machines of their own.
    began = time.perf_counter()
    network.join()
    spent = time.perf_counter() - began
    network.guests += others
    network.settle()
    return round(spent * 1000, 1)


def _traffic(network: LocalNetwork, random: np.random.Generator) -> int:
    wire = network.guests[0].wire
    before = wire.bytes_sent + wire.bytes_received
    for tick in range(TRAFFIC_TICKS):
        for guest in network.guests:
            if (tick + guest.player) % REPEAT_TICKS == 0:
                goal = Point(*(random.uniform(-REACH, REACH, 2) + CENTRE).tolist())
                guest.world.send(MoveTo(guest.player, goal))
        network.step()
    return round((wire.bytes_sent + wire.bytes_received - before) / (TRAFFIC_TICKS * TICK))


def _worst_digest_ms(world: World) -> float:
    """The slowest of enough checks to cover all the world."""
    digest, worst = RollingDigest(world), 0
    for turn in range(3 * FEWEST_SHARES * len(world.states)):
        began = cpu_ns()
        digest.parts(turn)
        worst = max(worst, cpu_ns() - began)
    return round(worst / 1e6, 2)


def _spread_out(network: LocalNetwork) -> np.ndarray:
    for area in islice(network.game.content.table(Area), PLAYERS):
        guest = network.join()
        guest.world.send(Cheat(guest.player, f"(set-invulnerable) (travel {area.name})"))
        network.settle()
    for guest in network.guests:
        guest.bot = network.game.new_bot(guest.player)
    network.step(SETTLING_TICKS)
    times = np.empty(TIMED_TICKS)
    with brief_collections():
        for number in range(TIMED_TICKS):
            began = cpu_ns()
            network.host.step()
            times[number] = (cpu_ns() - began) / 1e6
            for guest in network.guests:
                follow(guest)
    return times
