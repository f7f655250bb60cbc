"""`d2kit bench all`: every feature's time, beside its target."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from functools import partial

from d2kit.engine.api import Game
from d2kit.tools.bench_all import commands, party, paths, play, window
from d2kit.tools.bench_all.figures import BenchResult
from d2kit.tools.bench_all.tenfold import TIMES, tenfold_mod


def measure(seed: int) -> Iterator[BenchResult]:
    yield from commands.starting()
    with tenfold_mod(Game.load().content) as mod:
        yield from _at_both_sizes(commands.on_a_game, mod)
        yield from commands.frames()
        yield from paths.beside_pyastar2d()
        yield from paths.doors("caves", seed)
        yield from paths.doors("noise", seed)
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
