"""`d2kit bench all`: every feature's time, beside its target."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from functools import partial

import numpy as np

from d2kit.engine.api import Game
from d2kit.tools.bench_all import commands, party, play, window
from d2kit.tools.bench_all.figures import BenchResult, seconds
from d2kit.tools.bench_all.tenfold import TIMES, tenfold_mod
from d2kit.tools.bench_paths.adapters import RADIUS, game_grid

QUERIES = 1000
WALL_SHARE = 0.2


def measure(seed: int) -> Iterator[BenchResult]:
    yield from commands.starting()
    with tenfold_mod(Game.load().content) as mod:
        yield from _at_both_sizes(commands.on_a_game, mod)
        yield from commands.frames()
        yield from paths(seed)
        yield from play.crowds()
        yield from party.fight(seed)
        yield from _at_both_sizes(partial(play.whole_run, seed=seed), mod)
        yield from play.large_save()
        yield from play.reloading()
        # Last, since the commands would inherit the choice to do without a display.
        with closing(window.unseen_window()) as unseen:
            yield from _at_both_sizes(partial(window.travelling, unseen, seed=seed), mod)
            yield from window.editing(unseen, seed)


def _at_both_sizes(
    feature: Callable[[Sequence[str]], Iterator[BenchResult]], mod: str
) -> Iterator[BenchResult]:
    """Measure the demo, and then ten times the demo, whose target is ten times the cost."""
    for usual, large in zip(list(feature([])), list(feature([mod])), strict=True):
        yield usual
        what = "  at ten times the size"
        if usual.at_least is None:
            yield BenchResult(what, large.value, usual.unit, at_most=round(usual.value * TIMES, 2))
        else:
            yield BenchResult(what, large.value, usual.unit, at_least=round(usual.value / TIMES, 2))


def paths(seed: int) -> Iterator[BenchResult]:
    """Time routes on noise, the hardest kind of map. `d2kit bench paths` has the rest."""
    random = np.random.default_rng(seed)
    walkable = random.random((512, 512)) > WALL_SHARE
    ends = random.choice(np.argwhere(walkable)[:, ::-1] + 0.5, (QUERIES, 2)).tolist()
    grid = game_grid(walkable)
    grid.route(ends[0][0], ends[0][1], RADIUS)  # It loads the kernels.
    preparing = seconds(lambda: game_grid(walkable), 3)
    yield BenchResult("Preparing a noisy 512x512 grid", preparing, "s", 0.3)
    routing = seconds(lambda: [grid.route(start, goal, RADIUS) for start, goal in ends])
    yield BenchResult("A route on it", routing / QUERIES * 1e6, "us")
