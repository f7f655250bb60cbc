"""`d2kit bench all`: every feature's time, beside its target."""

from collections.abc import Iterator

import numpy as np

from d2kit.nav import NavGrid
from d2kit.rules.game import Game
from d2kit.tools.bench_all import commands, play
from d2kit.tools.bench_all.figures import Figure, seconds

QUERIES = 1000
WALL_SHARE = 0.2


def measure(seed: int) -> Iterator[Figure]:
    yield from commands.starting()
    yield from commands.frames()
    yield from paths(seed)
    yield from play.crowds()
    yield from play.whole_run(Game.load(), seed)
    yield from play.large_save()
    yield from play.area_changes(Game.load(), seed)
    yield from play.reloading()


def paths(seed: int) -> Iterator[Figure]:
    """On noise, the hardest kind of map. `d2kit bench paths` has the rest, and the peers."""
    random = np.random.default_rng(seed)
    walkable = random.random((512, 512)) > WALL_SHARE
    starts, goals = random.choice(np.argwhere(walkable)[:, ::-1], (2, QUERIES))
    grid = NavGrid(walkable)
    grid.find_paths(starts[:1], goals[:1])
    yield Figure("Preparing a noisy 512x512 grid", seconds(lambda: NavGrid(walkable), 3), "s", 0.3)
    yield Figure(
        "  a path on it", seconds(lambda: grid.find_paths(starts, goals)) / QUERIES * 1e6, "us"
    )
