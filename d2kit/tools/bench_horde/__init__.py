"""`d2kit bench horde`: time the whole tick with a crowd of monsters."""

import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import cycle, islice
from pathlib import Path

import numpy as np
from PIL import Image

from d2kit.arpg.ai.senses import Senses
from d2kit.arpg.combat.health import Health
from d2kit.arpg.projectiles.projectiles import Projectile
from d2kit.core import Point, Position, heading
from d2kit.engine.api import Game, World, hero
from d2kit.engine.garbage import brief_collections
from d2kit.spatial.api import MoveTo
from d2kit.spatial.movement.orders import put
from d2kit.testing import start_on_plan
from d2kit.tools.clock import cpu_ns
from d2kit.view.warmup.simulation import warm_up_simulation

SIDE = 128
CENTRE = Point(SIDE / 2 + 0.5, SIDE / 2 + 0.5)
CLEARING = 2
PILLAR_SHARE = 0.1
WARM_UP_TICKS = 60
TIMED_TICKS = 1200
LAP_RADIUS, LAP_DEGREES_A_TICK = 20, 0.15
DUMMIES = 500

Tick = Callable[[], None]


def build_field(folder: Path, seed: int, prefab: str) -> tuple[Game, World, list[Point]]:
    """Build a walled square with pillars. Return its game, its world and shuffled free spots."""
    random = np.random.default_rng(seed)
    rows, columns = np.indices((SIDE, SIDE))
    is_far = np.maximum(abs(rows - SIDE // 2), abs(columns - SIDE // 2)) > CLEARING
    is_edge = (np.minimum(rows, columns) == 0) | (np.maximum(rows, columns) == SIDE - 1)
    is_solid = is_far & (is_edge | (random.random((SIDE, SIDE)) < PILLAR_SHARE))

    (folder / "tables").mkdir()
    shutil.copy(Path(__file__).with_name("horde.sexp"), folder / "tables")
    (folder / "assets").mkdir()
    Image.new("RGBA", (64, 8)).save(folder / "assets/figure.png")
    game = Game.load(folder)
    plan = "\n".join(map("".join, np.where(is_solid, "#", ".")))
    world = start_on_plan(game, plan, seed=seed, heroes=[prefab])
    put(world, hero(world), CENTRE)
    free = random.permutation(np.argwhere(is_far & ~is_solid)[:, ::-1]) + 0.5
    return game, world, [Point(x, y) for x, y in free.tolist()]


def _spawn(world: World, prefab: str, spots: list[Point], count: int) -> None:
    for spot in islice(cycle(spots), count):
        world.spawn(prefab, spot)


def _chase(world: World, spots: list[Point], count: int) -> Tick:
    _spawn(world, "chaser", spots, count)
    return world.step


def _moving(world: World, spots: list[Point], count: int) -> Tick:
    _spawn(world, "chaser", spots, count)

    def tick() -> None:
        if world.tick % 6 == 0:  # as a held button does
            direction = heading(world.tick * LAP_DEGREES_A_TICK)
            world.send(MoveTo(0, CENTRE.moved(direction, LAP_RADIUS)))
        world.step()

    return tick


def _armies(world: World, spots: list[Point], count: int) -> Tick:
    for prefab, side in (("raider", 1), ("defender", -1)):
        ranks = [spot for spot in spots if (spot.x - CENTRE.x) * side > 2]
        _spawn(world, prefab, sorted(ranks, key=lambda spot: abs(spot.x - CENTRE.x)), count // 2)
    return world.step


def _projectiles(world: World, spots: list[Point], count: int) -> Tick:
    _spawn(world, "dummy", spots, DUMMIES)
    origins = cycle(spots)

    def tick() -> None:
        for _ in range(count - world.stores[Projectile.key].count):
            world.spawn("bolt", next(origins))[Position].face(world.random("bench").direction())
        world.step()

    return tick


SCENARIOS = {"chase": _chase, "moving": _moving, "armies": _armies, "projectiles": _projectiles}


@dataclass(frozen=True)
class HordeReport:
    scenario: str
    monsters: int
    mean_ms: float
    p99_ms: float
    worst_ms: float
    awake: int
    """Those who were alive and had a foe at the end."""
    mean_distance_start: float
    mean_distance_end: float


@contextmanager
def staged(scenario: str, count: int, seed: int = 1) -> Iterator[tuple[Game, World, Tick]]:
    """Set a scenario up. Yield its game, its world, and a function that runs one tick."""
    with tempfile.TemporaryDirectory() as folder:
        prefab = "runner" if scenario == "moving" else "hero"
        game, world, spots = build_field(Path(folder), seed, prefab)
        yield game, world, SCENARIOS[scenario](world, spots, count)


def run(
    scenario: str = "moving", count: int = 1000, seed: int = 1, ticks: int = TIMED_TICKS
) -> HordeReport:
    with staged(scenario, count, seed) as (game, world, tick):
        warm_up_simulation(game.content)
        distance_start = _mean_distance(world)
        for _ in range(WARM_UP_TICKS):
            tick()
        times = np.empty(ticks)
        with brief_collections():
            for number in range(ticks):
                began = cpu_ns()
                tick()
                times[number] = (cpu_ns() - began) / 1e6
        awake = sum(bool(one[Senses].foe) and not one[Health].dead for one in world.having(Senses))
        figures = (times.mean(), np.percentile(times, 99), times.max())
        mean, p99, worst = (round(float(figure), 3) for figure in figures)
        return HordeReport(
            scenario, count, mean, p99, worst, awake, distance_start, _mean_distance(world)
        )


def _mean_distance(world: World) -> float:
    distances = [one.position.distance_to(hero(world).position) for one in world.having(Senses)]
    return round(sum(distances) / max(len(distances), 1), 2)
