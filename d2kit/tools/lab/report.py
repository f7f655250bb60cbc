"""The results of a study's runs, and their statistics."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from d2kit.core import TICK

Z_95 = 1.959964
QUARTILES = (50, 25, 75)

OUTCOMES = "outcome, share of runs"
RUN = "run"
TALLIES = "tally at the end of a run"
KILLS = "seconds to kill"
DEALT = "damage dealt, share"
TAKEN = "damage taken, share"
DROPS = "drops per kill"
RARITIES = "rarity, share of items"


@dataclass
class CombatStats:
    """The damage, kills and drops of one run. It is empty in a game with no combat."""

    kill_seconds: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    """From the first wound to death, by prefab."""
    dealt: dict[str, float] = field(default_factory=lambda: defaultdict(float))
    """To foes, by skill, or by the prefab of an ally."""
    taken: dict[str, float] = field(default_factory=lambda: defaultdict(float))
    """By the hero, by the prefab that is to blame."""
    drops: Counter[str] = field(default_factory=Counter)
    rarities: Counter[str] = field(default_factory=Counter)


@dataclass(frozen=True)
class Trial:
    """The result of one run."""

    seed: int
    outcome: str
    ticks: int
    deaths: int
    digest: str
    combat: CombatStats = field(repr=False)
    tallies: dict[str, float] = field(repr=False)


class Figure(NamedTuple):
    """One statistic: a share with its 95% interval, or a median with its quartiles."""

    measure: str
    name: str
    value: float
    low: float | None
    high: float | None
    total: float
    """How many runs, kills or items, or how much damage, lie behind the value."""


@dataclass(frozen=True)
class Report:
    trials: list[Trial]
    """In the order of their seeds as given."""

    @property
    def win_rate(self) -> Figure:
        return self._outcome("won")

    def figures(self) -> list[Figure]:
        combats = [trial.combat for trial in self.trials]
        kills: dict[str, list[float]] = defaultdict(list)
        for one in combats:
            for prefab, seconds in one.kill_seconds.items():
                kills[prefab] += seconds
        slain = sum(map(len, kills.values()))
        drops = _totals(one.drops for one in combats) if slain else {}
        rarities = _totals(one.rarities for one in combats)
        return [
            *map(self._outcome, ("won", "lost", "running")),
            *self._runs(),
            *(_median(KILLS, prefab, kills[prefab]) for prefab in sorted(kills)),
            *_ratios(DEALT, _totals(one.dealt for one in combats)),
            *_ratios(TAKEN, _totals(one.taken for one in combats)),
            *_ratios(DROPS, drops, slain),
            *(_share(RARITIES, name, rarities[name], sum(rarities.values())) for name in rarities),
        ]

    def as_json(self) -> dict[str, Any]:
        columns = ("seed", "outcome", "ticks", "deaths", "digest")
        return {
            "win_rate": self.win_rate.value,
            "win_rate_interval": [self.win_rate.low, self.win_rate.high],
            "figures": [figure._asdict() for figure in self.figures()],
            "runs": [{name: getattr(trial, name) for name in columns} for trial in self.trials],
        }

    def _outcome(self, outcome: str) -> Figure:
        count = sum(trial.outcome == outcome for trial in self.trials)
        return _share(OUTCOMES, outcome, count, len(self.trials))

    def _runs(self) -> Iterator[Figure]:
        if wins := [trial.ticks * TICK for trial in self.trials if trial.outcome == "won"]:
            yield _median(RUN, "seconds to win", wins)
        yield _median(RUN, "deaths", [trial.deaths for trial in self.trials])
        for name in sorted({name for trial in self.trials for name in trial.tallies} - {"deaths"}):
            yield _median(TALLIES, name, [trial.tallies.get(name, 0) for trial in self.trials])


def wilson_interval(successes: float, count: float) -> tuple[float, float]:
    """Return Wilson's 95% interval, which holds for few runs and for rates near 0 or 1."""
    rate, spread = successes / count, Z_95**2 / count
    middle = (rate + spread / 2) / (1 + spread)
    reach = math.sqrt(spread * rate * (1 - rate) + spread**2 / 4) / (1 + spread)
    return 0.0 if rate == 0 else middle - reach, 1.0 if rate == 1 else middle + reach


def _share(measure: str, name: str, count: float, whole: float) -> Figure:
    return Figure(measure, name, count / whole, *wilson_interval(count, whole), count)


def _median(measure: str, name: str, values: list[Any]) -> Figure:
    median, low, high = np.percentile(values, QUARTILES).tolist()
    return Figure(measure, name, median, low, high, len(values))


def _totals(tallies: Iterable[Mapping[str, float]]) -> dict[str, float]:
    """Sum the amounts by name, the largest first."""
    totals: dict[str, float] = defaultdict(int)
    for tally in tallies:
        for name, amount in tally.items():
            totals[name] += amount
    return dict(sorted(totals.items(), key=lambda item: (-item[1], item[0])))


def _ratios(measure: str, totals: dict[str, float], whole: float = 0) -> list[Figure]:
    """Divide each total by `whole`, or else by the sum of them all."""
    whole = whole or sum(totals.values())
    return [
        Figure(measure, name, part / whole, None, None, part)
        for name, part in totals.items()
        if part
    ]
