"""The generator's pipeline, from a recipe to a floorplan and a map."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TypeVar

import numpy as np

from d2kit.core.random import Stream
from d2kit.data.dungeons import placement
from d2kit.data.dungeons.carving import carve
from d2kit.data.dungeons.decoration import decorate
from d2kit.data.dungeons.floorplan import STAIRS_TILES, Floorplan, Stairs, TilesetUse
from d2kit.data.dungeons.floors import FloorPainter
from d2kit.data.dungeons.grids import corners_of, dilate
from d2kit.data.dungeons.layout import Layout
from d2kit.data.dungeons.level_builder import LevelBuilder
from d2kit.data.dungeons.map_builder import Load, build_map
from d2kit.data.dungeons.outdoors.ground import LandPainter
from d2kit.data.dungeons.outdoors.land import Land
from d2kit.data.dungeons.outdoors.roads import EXIT_WIDTH, plan_roads
from d2kit.data.dungeons.outdoors.scenery import Landscaper
from d2kit.data.dungeons.palette import Palette
from d2kit.data.dungeons.recipe import Dungeon, Visit
from d2kit.data.dungeons.set_pieces import SetPiece
from d2kit.errors import ContentError, Place
from d2kit.formats.tiled import TileMap
from d2kit.formats.tiled.model import NOWHERE, Gids
from d2kit.nav.geometry import Mask

Plan = TypeVar("Plan")

ATTEMPTS_AT_SIZE, ATTEMPTS_WHILE_GROWING = 8, 32


def generate_dungeon(dungeon: Dungeon, visit: Visit, load: Load, place: Place = NOWHERE) -> TileMap:
    """Generate a map. `load` reads the maps that the recipe names, and errors point to `place`."""
    return build_map(generate_floorplan(dungeon, visit, load, place), dungeon, visit, load)


def generate_floorplan(dungeon: Dungeon, visit: Visit, load: Load, place: Place) -> Floorplan:
    """Generate a floorplan. Format 1 saves hold only seeds, so the results must never change."""
    palette = Palette(load(dungeon.palette), dungeon, place)
    solid = dungeon.solid_prefabs
    pieces = [SetPiece(path, load(path), palette, solid) for path in dungeon.set_pieces]
    generate = _outdoors if dungeon.style == "outdoors" else _indoors
    return generate(dungeon, visit, palette, pieces)


def _indoors(
    dungeon: Dungeon, visit: Visit, palette: Palette, pieces: Sequence[SetPiece]
) -> Floorplan:
    from d2kit.data.dungeons.room_graph import (
        plan_rooms,  # Games should not wait for networkx to start.
    )

    stream = Stream(visit.seed, "layout")
    plan = _fitted(dungeon, lambda sized: plan_rooms(Layout(sized, pieces, stream)), palette.place)
    dungeon = replace(dungeon, size=plan.size)
    level = LevelBuilder(dungeon, visit, palette, plan, carve(dungeon, plan, stream))
    placement.place_doors(level)
    up = placement.place_stairs(level, plan.entrance, STAIRS_TILES[0], visit.above)
    down = placement.place_stairs(level, plan.exit, STAIRS_TILES[1], visit.below)
    placement.place_keys(level)
    placement.station(level, dungeon.at_entrance, up.landing, plan.entrance.box)
    placement.station(level, dungeon.at_exit, down.landing, plan.exit.box)
    ground = FloorPainter(level, up.landing).paint()
    level.avoid_hidden_cells()
    placement.place_treasures(level)
    decorate(level)
    placement.place_traps(level)
    placement.PackPlacer(level, up.landing).place()
    return _floorplan(level, (up, down), _layers(level, ground, level.floor))


def _outdoors(
    dungeon: Dungeon, visit: Visit, palette: Palette, pieces: Sequence[SetPiece]
) -> Floorplan:
    stream = Stream(visit.seed, "layout")
    roads = _fitted(dungeon, lambda sized: plan_roads(sized, pieces, stream), palette.place)
    land = Land(roads, dungeon, (bool(visit.above), bool(visit.below)), stream)
    level = LevelBuilder(dungeon, visit, palette, land.plan, land.floor)
    landscaper = Landscaper(level, land)
    up, down = landscaper.open_road()
    landscaper.furnish()
    ground = LandPainter(level, land, up.landing).paint()
    placement.place_traps(level)
    placement.PackPlacer(level, up.landing).place()
    plan = _floorplan(level, (up, down), _layers(level, ground, ~land.rock))
    return replace(plan, exit_width=EXIT_WIDTH)


def _fitted(dungeon: Dungeon, lay_out: Callable[[Dungeon], Plan | None], place: Place) -> Plan:
    # A recipe that only just fits must not fail on a player's seed, so its map may grow to double.
    for attempt in range(1 - ATTEMPTS_AT_SIZE, ATTEMPTS_WHILE_GROWING + 1):
        width, height = (
            side + side * max(attempt, 0) // ATTEMPTS_WHILE_GROWING for side in dungeon.size
        )
        if plan := lay_out(replace(dungeon, size=(width, height))):
            return plan
    others = ":rivers" if dungeon.style == "outdoors" else ":keys"
    advice = f"give it a larger :size, a smaller :room-size, or fewer :set-pieces and {others}"
    raise ContentError(place, f"dungeon '{dungeon.name}' has too little space; {advice}")


def _floorplan(
    level: LevelBuilder, stairs: tuple[Stairs, Stairs], layers: dict[str, Gids]
) -> Floorplan:
    return Floorplan(
        level.name,
        level.dungeon.palette,
        tuple(map(TilesetUse.of, level.palette.source.tilesets)),
        layers,
        tuple(level.markers[level.first_own_marker :]),
        stairs,
        tuple(level.pieces),
    )


def _layers(level: LevelBuilder, ground_corners: np.ndarray, enclosed: Mask) -> dict[str, Gids]:
    """Paint walls round what is `enclosed`. Outdoors, the ground goes on behind them."""
    is_outdoors, built, walls = level.dungeon.style == "outdoors", dilate(enclosed), []
    if brush := level.palette.walls:
        floor, wall = brush.color("floor"), brush.color("wall")
        corners = np.where(corners_of(enclosed), floor, wall).astype(np.uint8)
        has_solid_rock = (wall,) * 4 in brush.tiles and not is_outdoors
        walls = [brush.paint(level.stream, corners, ~enclosed & (built | has_solid_rock))]
    ground = level.palette.ground.paint(level.stream, ground_corners, built | is_outdoors)
    ground = np.where(level.ground[0], level.ground[0], ground)
    kinds = {
        "ground": [ground],
        "decals": level.ground[1:],
        "bridges": level.layers["bridges"],
        "walls": walls,
        "props": level.standing,
        "roofs": level.layers["roofs"],
    }
    return {
        name if number == 1 else f"{name} {number}": gids
        for name, layers in kinds.items()
        for number, gids in enumerate(layers, 1)
    }
