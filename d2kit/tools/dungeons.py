"""`d2kit dungeon`: export a generated area, and check that many seeds can be finished."""

import os
from collections.abc import Container, Generator, Iterator
from functools import cache, partial
from pathlib import Path
from typing import cast

import numpy as np

from d2kit.data.content import Content
from d2kit.data.dungeons import Dungeon
from d2kit.data.files import GameFile
from d2kit.data.terrain import CELLS_PER_TILE, build_terrain
from d2kit.engine.api import Game
from d2kit.engine.game import GameSource
from d2kit.errors import ContentError, D2KitError, Place, unknown
from d2kit.formats.resource import Resource
from d2kit.formats.tiled import MapObject, TileMap
from d2kit.formats.tiled.writer import tmx_bytes
from d2kit.nav import NavGrid
from d2kit.spatial.api import Area
from d2kit.spatial.maps.areas import area_map
from d2kit.spatial.maps.exits import FIRST_START
from d2kit.tools.workers import process_pool

SEEDS_WORTH_A_PROCESS = 40
SEEDS_A_TASK = 10

_load_once = cache(GameSource.load)
HERO_RADIUS = 0.37
"""In tiles: about the largest body that fits through a doorway."""


def generated_area(content: Content, name: str) -> Area:
    generated = {area.name: area for area in content.tables.get("areas", ()) if area.dungeon}
    if not generated:
        raise D2KitError("this game has no generated area: none has a :dungeon")
    if name.lower() not in generated:
        raise D2KitError(unknown("generated area", name, generated))
    return generated[name.lower()]


def export_level(content: Content, area: Area, seed: int, out: Path) -> None:
    level = area_map(content, area, seed)
    out.write_bytes(tmx_bytes(level, partial(_path_from, out.resolve().parent)))


def mistakes_by_seed(
    game: Game, area: Area, seeds: int
) -> Generator[list[ContentError], None, None]:
    """Yield, for each seed from 0, what keeps its level from being finished. It uses every core."""
    jobs = min(os.cpu_count() or 1, seeds // SEEDS_WORTH_A_PROCESS)
    if jobs <= 1:
        yield from (_mistakes(game.content, area, seed) for seed in range(seeds))
        return
    with process_pool(jobs) as pool:
        work = partial(_mistakes_in_worker, game.source, area.name)
        yield from pool.map(work, range(seeds), chunksize=SEEDS_A_TASK)


def _mistakes_in_worker(source: GameSource, area: str, seed: int) -> list[ContentError]:
    content = _load_once(source).content
    return _mistakes(content, content.table(Area)[area], seed)


def _mistakes(content: Content, area: Area, seed: int) -> list[ContentError]:
    recipe = content.table(Dungeon)[area.dungeon]
    place = Place(f"area '{area.name}'", part=f"seed {seed}")
    level = area_map(content, area, seed)
    obstacles = obstacles_to_finishing(level, recipe.solid_prefabs, recipe.stationed_prefabs)
    return [ContentError(place, obstacle.message) for obstacle in obstacles]


def _path_from(folder: Path, file: Resource) -> str:
    layer, path = cast(GameFile, file).layer, cast(GameFile, file).path
    if layer is None or not layer.root.is_dir():
        raise D2KitError(f"Tiled cannot open '{file.name}', which is not in a folder; unpack it")
    real = layer.root.resolve() / path
    is_on_same_drive = real.anchor == folder.anchor
    return Path(os.path.relpath(real, folder) if is_on_same_drive else real).as_posix()


def obstacles_to_finishing(
    level: TileMap, solid: Container[str] = (), goals: Container[str] = ()
) -> Iterator[ContentError]:
    """Yield the starts, exits, keys and `goals` out of reach, opening locks as keys are found.

    Objects whose class is among `solid` fill their square, and are not walked through.
    """
    objects = sorted(level.objects, key=lambda item: item.id)
    walkable = build_terrain(level).walkable
    locks = [item for item in objects if item.properties.get("usable.key")]
    for item in objects:
        if item.class_name in solid or item in locks:
            walkable[_square(item)] = False
    starts = (item for item in objects if item.class_name == "start")
    start = min(starts, key=lambda item: item.name != FIRST_START)
    while True:
        reached = _reached(walkable, start)
        keys = [each.properties.get("key.name") for each in objects if reached[_square(each)].any()]
        opened = [lock for lock in locks if lock.properties["usable.key"] in keys]
        if not opened:
            break
        for lock in opened:
            walkable[_square(lock)] = True
            locks.remove(lock)
    for item in objects:
        is_goal = item.class_name in ("start", "exit", "key") or item.name in goals
        if is_goal and item.class_name not in solid and not reached[_square(item)].any():
            x, y = map(int, item.centre)
            yield ContentError(item.place, f"the {item.class_name} at {x}, {y} cannot be reached")


def _square(item: MapObject) -> tuple[slice, slice]:
    x, y = (int(each) * CELLS_PER_TILE for each in item.centre)
    return slice(y, y + CELLS_PER_TILE), slice(x, x + CELLS_PER_TILE)


def _reached(walkable: np.ndarray, start: MapObject) -> np.ndarray:
    labels = NavGrid(walkable, radii=(), landmarks=False).components(HERO_RADIUS * CELLS_PER_TILE)
    return (labels == labels[_square(start)].max()) & (labels > 0)
