"""The host's tick while eight players fight side by side, late in the demo."""

import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from itertools import cycle, islice
from pathlib import Path

import numpy as np

from d2kit.arpg.bot import fighting, gear, points
from d2kit.arpg.bot.builds import Build
from d2kit.arpg.bot.memory import Memory, Turn
from d2kit.arpg.bot.player import Bot
from d2kit.arpg.cheats.cheats import Cheat
from d2kit.core import TICK, Command, ticks
from d2kit.engine.api import Game, Player, heroes
from d2kit.engine.garbage import brief_collections
from d2kit.engine.saves.autosave import AUTOSAVE_SECONDS, Autosave
from d2kit.engine.saves.profiles import Profile
from d2kit.testing.network import LocalNetwork, follow
from d2kit.tools.bench_all.figures import BenchResult
from d2kit.tools.clock import cpu_ns
from d2kit.view.warmup.simulation import warm_up_simulation

PLAYERS = 8
AREA = "foundry"
OUTFITTING = f"(travel {AREA}) (reach-level 32) (set-invulnerable) (repeat 20 (give-item))"
WAVE = """(when (not (enemies-near 12 40))
  (spawn slagling 8 5) (spawn bronze-sentinel 2 5) (spawn sapper 2 5) (spawn thrall 3 5))"""
SETTLING_TICKS, WAVE_TICKS = ticks(30), ticks(2)
TIMED_TICKS = ticks(AUTOSAVE_SECONDS + 1)
A_TICK_MS, HALF_A_TICK_MS = round(1000 * TICK, 1), round(500 * TICK, 1)

Step = Callable[[], None]


class Fighter(Bot):
    """A bot that stands its ground, and never leaves for town."""

    def decide(self, turn: Turn) -> Command | None:
        duties = points.spend_points, gear.dress, fighting.drink, fighting.fight
        return next(filter(None, (duty(turn) for duty in duties)), None)


@contextmanager
def staged(seed: int) -> Iterator[tuple[LocalNetwork, Step, Step]]:
    """Yield the network, the host's tick, and what the players' own machines do between ticks.

    Only one player has a world of its own, since each would cost as much as the host.
    """
    game = Game.load()
    warm_up_simulation(game.content)
    builds = list(islice(cycle(game.content.table(Build)), PLAYERS))
    bots = [Fighter(nth, memory=Memory(build=build.name)) for nth, build in enumerate(builds)]
    world = game.start(seed, AREA, heroes=[build.hero for build in builds[:-1]])
    for entity in heroes(world):
        entity[Player].couch = entity[Player].number  # So each has loot of its own.
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(LocalNetwork(game, world, cheats=True)) as network,
    ):
        guest = network.join(prefab=builds[-1].hero)

        def play() -> None:
            follow(guest)
            for bot in bots:
                bot.play(world)
            if world.tick > SETTLING_TICKS and world.tick % WAVE_TICKS == 0:
                world.send(Cheat(0, WAVE))

        for bot in bots:
            world.send(Cheat(bot.player, OUTFITTING))
        while world.tick < SETTLING_TICKS:
            network.host.step()
            play()
        profile = Profile(Path(folder))
        profile.claim()
        with closing(Autosave(profile, network.host)) as autosave:

            def tick() -> None:
                network.host.step()
                autosave.update()

            yield network, tick, play


def fight(seed: int) -> Iterator[BenchResult]:
    times = np.empty(TIMED_TICKS)
    with staged(seed) as (network, tick, play), brief_collections():
        for number in range(TIMED_TICKS):
            began = cpu_ns()
            tick()
            times[number] = (cpu_ns() - began) / 1e6
            play()
        resyncs = network.guests[0].resyncs
    yield BenchResult("The host of an eight-player fight", float(times.mean()), "ms a tick", 4)
    yield BenchResult("  99th percentile", float(np.percentile(times, 99)), "ms", HALF_A_TICK_MS)
    yield BenchResult("  its worst tick", float(times.max()), "ms", A_TICK_MS)
    yield BenchResult("  times that a guest differed from it", resyncs, "", 0)
