"""What `d2kit bench frames` times."""

import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from functools import partial
from itertools import cycle
from typing import Any

import numpy as np

from d2kit.arpg.ai.senses import Senses
from d2kit.arpg.combat.factions import are_foes
from d2kit.arpg.combat.health import Health
from d2kit.arpg.hero.controls import Attack
from d2kit.core import TICK, Origin, Point, Position
from d2kit.data.terrain import CELLS_PER_TILE
from d2kit.engine.api import Game, Session, World, hero
from d2kit.errors import BrokenContentError
from d2kit.formats.tiled import TileMap
from d2kit.spatial.api import Area, Light, Sprite, current_level
from d2kit.spatial.areas.exploration import explored, look_about
from d2kit.spatial.bodies import radius_of
from d2kit.spatial.particles import Mood
from d2kit.view.debug.sprite_list import FRAMES, SpriteListCrowd
from d2kit.view.main_loop import MainLoop
from d2kit.view.stage import Stage

CROWD = 5000
MOST_TICKS_A_FRAME = 2
HORDE_MEMBER = "(body :radius 0.15) (senses :sight 30)"
"""Slim enough that two thousand fit in the view, and aware of the hero from anywhere in it."""
FIGHT_REACH = 8
"""The fight is where most monsters and lights are within this many tiles."""

Step = Callable[[], None]


def fight(window: Any, game: Game) -> AbstractContextManager[Step]:
    """Gives a function that plays and draws a frame, interface and all. Nobody can die."""
    return _playing(window, game, _at_the_busiest_place(game))


def horde(window: Any, game: Game, size: int) -> AbstractContextManager[Step]:
    """As `fight`, in the open, among this many of the commonest monster of that fight."""
    kinds = Counter(one[Origin].prefab for one in _at_the_busiest_place(game).having(Senses))
    world = max(_drawn_places(game), key=lambda world: len(_open_ground_in_view(window, world)))
    spots = _open_ground_in_view(window, world)
    [(commonest, _)] = kinds.most_common(1)
    for x, y in np.random.default_rng(0).choice(spots, size).tolist():
        world.spawn(commonest, (x, y), overrides=HORDE_MEMBER)
    explored(world)[:] = True
    return _playing(window, game, world)


@contextmanager
def _playing(window: Any, game: Game, world: World) -> Iterator[Step]:
    champion = hero(world)
    for entity in world.having(Health):
        entity[Health].invulnerable = True
    with closing(MainLoop(window, game)) as loop:
        play = loop.app.play(Session(world))
        _require_every_picture(play.stage)
        last_began = time.perf_counter()

        def frame() -> None:
            nonlocal last_began
            foe = world.nearest(champion.position, Senses, where=partial(are_foes, champion))
            if foe is not None:
                pointer = play.stage.to_screen(foe.position, 0.5)
                window.dispatch_event("on_mouse_motion", *pointer, 0, 0)
                world.send(Attack(0, foe))
            elapsed, last_began = time.perf_counter() - last_began, time.perf_counter()
            loop.frame(min(elapsed, MOST_TICKS_A_FRAME * TICK))
            window.ctx.finish()

        yield frame


@contextmanager
def crowd(window: Any, game: Game, size: int = CROWD) -> Iterator[tuple[Step, Step]]:
    """Two functions that move, animate, sort and upload a crowd: the kit's, and SpriteList's."""
    world = _at_the_busiest_place(game)
    centre = hero(world).position
    look = f'(sprite :sheet "{hero(world)[Sprite].sheet}" :idle walk)'  # unequipped: one layer
    slots = np.array([world.spawn(at=centre, overrides=look).slot for _ in range(size)])
    random = np.random.default_rng(0)
    homes, phases = centre + random.uniform(-3, 3, (size, 2)), random.random(size)
    laps = [_walking_round(homes, phases + step / 30) for step in range(30)]
    ours, theirs, baseline = cycle(laps), cycle(laps), SpriteListCrowd(size)

    with closing(Stage(window, world)) as stage:
        _require_every_picture(stage)
        stage.renderer.show(TileMap(stage.projection), ())  # SpriteList has no walls to sort either

        def prepare() -> None:
            points, facings, phase = next(ours)
            positions = world.columns(Position)
            positions["x"][slots], positions["y"][slots] = points.T
            positions["facing_x"][slots], positions["facing_y"][slots] = facings.T
            world.columns(Sprite)["phase"][slots] = phase
            stage.renderer.batch.instances.load(stage.prepare().visible.quads)

        def prepare_sprite_list() -> None:
            points, _, phase = next(theirs)
            baseline.prepare(points, (phase * FRAMES).astype(int))

        yield prepare, prepare_sprite_list


def _require_every_picture(stage: Stage) -> None:
    """Without some, a frame would be quicker than it should."""
    if stage.errors:
        raise BrokenContentError(stage.errors)


def _walking_round(homes: np.ndarray, laps: np.ndarray) -> tuple[np.ndarray, ...]:
    """Points, facings and phases."""
    sine, cosine = np.sin(laps * 2 * np.pi), np.cos(laps * 2 * np.pi)
    return homes + np.column_stack([cosine, sine]) / 2, np.column_stack([-sine, cosine]), laps % 1


def _company(world: World, spot: Point) -> int:
    return sum(len(world.within(spot, FIGHT_REACH, each)) for each in (Senses, Light))


def _drawn_places(game: Game) -> list[World]:
    return [game.start(map=area.name) for area in game.content.table(Area) if area.map]


def _open_ground_in_view(window: Any, world: World) -> np.ndarray:
    """(n, 2): the middles of the walkable cells that a window centred on the hero shows."""
    level = current_level(world)
    points = (np.argwhere(level.walkable)[:, ::-1] + 0.5) / CELLS_PER_TILE
    to_pixels = level.map.projection.to_pixels
    offsets = np.column_stack(to_pixels(*points.T)) - to_pixels(*hero(world).position)
    return points[(2 * abs(offsets) < window.size).all(axis=1)]


def _at_the_busiest_place(game: Game) -> World:
    """Of all the drawn maps that are dark until they are explored."""
    moods = game.content.table(Mood)
    dark = {mood.name for mood in moods if mood.unexplored < 1}
    worlds = [world for world in _drawn_places(game) if current_level(world).area.mood in dark]
    places = [(world, monster.position) for world in worlds for monster in world.having(Senses)]
    world, spot = max(places, key=lambda place: _company(*place))
    champion = hero(world)
    champion[Position].place(current_level(world).standing_room(spot, radius_of(champion)))
    look_about(world)
    return world
