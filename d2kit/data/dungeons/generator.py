"""The generator's pipeline, from a recipe to a floorplan and a map."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from d2kit.core.random import Stream
from d2kit.data.dungeons import placement
from d2kit.data.dungeons.carving import carve
from d2kit.data.dungeons.decoration import decorate
from d2kit.data.dungeons.floorplan import STAIRS_TILES, Floorplan, TilesetUse
from d2kit.data.dungeons.floors import FloorPainter
from d2kit.data.dungeons.grids import corners_of, dilate
from d2kit.data.dungeons.layout import Layout, RoomPlan
from d2kit.data.dungeons.level_builder import LevelBuilder
from d2kit.data.dungeons.map_builder import Load, build_map
from d2kit.data.dungeons.palette import Palette
from d2kit.data.dungeons.recipe import Dungeon, Visit
from d2kit.data.dungeons.set_pieces import SetPiece
from d2kit.errors import ContentError, Place
from d2kit.formats.tiled import TileMap
from d2kit.formats.tiled.model import NOWHERE, Gids

ATTEMPTS_AT_SIZE, ATTEMPTS_WHILE_GROWING = 8, 32


def generate_dungeon(dungeon: Dungeon, visit: Visit, load: Load, place: Place = NOWHERE) -> TileMap:
    """Generate a map. `load` reads the maps that the recipe names, and errors point to `place`."""
    return build_map(generate_floorplan(dungeon, visit, load, place), dungeon, visit, load)


def generate_floorplan(dungeon: Dungeon, visit: Visit, load: Load, place: Place) -> Floorplan:
    """Generate a floorplan. Format 1 saves hold only seeds, so the results must never change."""
    palette = Palette(load(dungeon.palette))
    solid = dungeon.solid_prefabs
    pieces = [SetPiece(path, load(path), palette, solid) for path in dungeon.set_pieces]
    stream = Stream(visit.seed, "layout")
    plan = _plan(dungeon, pieces, stream, place)
    dungeon = replace(dungeon, size=plan.size)
    level = LevelBuilder(dungeon, visit, palette, plan, carve(dungeon, plan, stream))
    placement.place_doors(level)
    up = placement.place_stairs(level, plan.entrance, STAIRS_TILES[0], visit.above)
    down = placement.place_stairs(level, plan.exit, STAIRS_TILES[1], visit.below)
    placement.place_keys(level)
    ground = FloorPainter(level, up.landing).paint()
    level.avoid_hidden_cells()
    placement.place_treasures(level)
    decorate(level)
    placement.place_traps(level)
    placement.PackPlacer(level, up.landing).place()
    return Floorplan(
        level.name,
        dungeon.palette,
        tuple(map(TilesetUse.of, palette.source.tilesets)),
        _layers(level, ground),
        tuple(level.markers[level.first_own_marker :]),
        (up, down),
        tuple(level.pieces),
    )


def _plan(dungeon: Dungeon, pieces: Sequence[SetPiece], stream: Stream, place: Place) -> RoomPlan:
    from d2kit.data.dungeons.room_graph import (
        plan_rooms,  # Games should not wait for networkx to start.
    )

    # A recipe that only just fits must not fail on a player's seed, so its map may grow to double.
    for attempt in range(1 - ATTEMPTS_AT_SIZE, ATTEMPTS_WHILE_GROWING + 1):
        width, height = (
            side + side * max(attempt, 0) // ATTEMPTS_WHILE_GROWING for side in dungeon.size
        )
        layout = Layout(replace(dungeon, size=(width, height)), pieces, stream)
        if plan := plan_rooms(layout):
            return plan
    advice = "give it a larger :size, a smaller :room-size, or fewer :set-pieces and :keys"
    raise ContentError(place, f"dungeon '{dungeon.name}' has too little space; {advice}")


def _layers(level: LevelBuilder, ground_corners: np.ndarray) -> dict[str, Gids]:
    brush, built = level.palette.walls, dilate(level.floor)
    floor, wall = brush.color("floor"), brush.color("wall")
    corners = np.where(corners_of(level.floor), floor, wall).astype(np.uint8)
    has_solid_rock = (wall,) * 4 in brush.tiles
    walls = brush.paint(level.stream, corners, ~level.floor & (built | has_solid_rock))
    ground = level.palette.ground.paint(level.stream, ground_corners, built)
    ground = np.where(level.ground[0], level.ground[0], ground)
    kinds = {
        "ground": [ground],
        "decals": level.ground[1:],
        "walls": [walls],
        "props": level.standing,
    }
    return {
        name if number == 1 else f"{name} {number}": gids
        for name, layers in kinds.items()
        for number, gids in enumerate(layers, 1)
    }
