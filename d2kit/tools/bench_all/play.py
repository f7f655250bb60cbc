"""Benchmarks of the simulation: crowds, saves, reloads and a whole run."""

import gc
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from d2kit.arpg.bot.player import Bot
from d2kit.core import TICK, ticks
from d2kit.engine.api import Game, Session, read_save, write_save
from d2kit.engine.garbage import brief_collections
from d2kit.engine.reload import reload_game
from d2kit.spatial.api import current_level
from d2kit.tools import bench_horde
from d2kit.tools.bench_all.figures import BenchResult, seconds
from d2kit.tools.bench_all.tenfold import edit_a_row, many_rows_mod
from d2kit.tools.clock import cpu_ns
from d2kit.view.warmup.simulation import warm_up_simulation

LONGEST_RUN = ticks(30 * 60)
CROWDS = (
    ("1,000 chasers of a running hero", "moving", 1000, 0.64, 1.0),
    ("10,000 chasers of a running hero", "moving", 10_000, 6.4, 10.0),
    ("1,000 chasers of a standing hero", "chase", 1000, 0.64, 1.0),
    ("Two armies of 1,000", "armies", 2000, 1.1, 1000 * TICK),
    ("2,000 projectiles", "projectiles", 2000, 1.0, 2.0),
)
"""Each with its targets in milliseconds: for the mean, and for the 99th percentile."""


def crowds() -> Iterator[BenchResult]:
    for what, scenario, count, mean, p99 in CROWDS:
        report = bench_horde.run(scenario, count)
        yield BenchResult(what, report.mean_ms, "ms a tick", mean)
        yield BenchResult("  99th percentile", report.p99_ms, "ms", p99)


def whole_run(mods: Sequence[str], seed: int) -> Iterator[BenchResult]:
    """Time a whole run by the bot, with kernels, sprites and maps loaded first, as in a window."""
    game = Game.load(mods=mods)
    session, worst, slowest_change, total = Session(game.start(seed), Bot()), 0.0, 0.0, 0.0
    world = session.world
    warm_up_simulation(game.content)
    with brief_collections():
        while not session.is_over and world.tick < LONGEST_RUN:
            level, began = current_level(world), cpu_ns()
            session.step()
            taken = (cpu_ns() - began) / 1e9
            total += taken
            if current_level(world) is level:
                worst = max(worst, taken)
            else:
                slowest_change = max(slowest_change, taken)
                gc.collect()  # as the window does behind its fade
    speed = world.time / total
    yield BenchResult(
        "A run by the bot, of at most half an hour", speed, "times real time", at_least=50
    )
    yield BenchResult("Its worst tick, area changes aside", worst * 1000, "ms", 8)
    yield BenchResult("Its slowest change of area, with nothing drawn", slowest_change, "s", 0.15)


def large_save() -> Iterator[BenchResult]:
    with (
        bench_horde.staged("chase", 10_000) as (game, world, tick),
        tempfile.TemporaryDirectory() as folder,
    ):
        tick()
        file, session = Path(folder, "save.json"), Session(world)
        saving = seconds(lambda: write_save(file, session), 3)
        yield BenchResult("Save, with 10,000 monsters", saving, "s")
        loading = seconds(lambda: read_save(file, game), 3)
        yield BenchResult("Load, with 10,000 monsters", loading, "s", 0.25)


def reloading() -> Iterator[BenchResult]:
    for count, target in ((10_000, 0.25), (100_000, None)):
        yield BenchResult(
            f"Reloading an edit among {count:,} rows", _reload_seconds(count), "s", target
        )


def _reload_seconds(count: int) -> float:
    with many_rows_mod(count) as file:
        game = Game.load(mods=[file.parents[1]])
        world = game.start()
        edit_a_row(file)
        return seconds(lambda: reload_game(game, [str(file)], world))
