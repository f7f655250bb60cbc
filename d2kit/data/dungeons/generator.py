"""The steps from a recipe to a map."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from d2kit.core.random import Stream
from d2kit.data.dungeons import goals
from d2kit.data.dungeons.building import Load, build_map
from d2kit.data.dungeons.carving import carve
from d2kit.data.dungeons.floorplan import STAIRS_TILES, Floorplan, TilesetUse
from d2kit.data.dungeons.floors import Floors
from d2kit.data.dungeons.furnishing import furnish
from d2kit.data.dungeons.grids import corners_of, grown
from d2kit.data.dungeons.layout import Layout, Plan
from d2kit.data.dungeons.packs import Packs
from d2kit.data.dungeons.palette import Palette
from d2kit.data.dungeons.recipe import Dungeon, Visit
from d2kit.data.dungeons.set_pieces import SetPiece
from d2kit.data.dungeons.site import Site
from d2kit.errors import ContentError, Place
from d2kit.formats.tiled import TileMap
from d2kit.formats.tiled.model import NOWHERE, Gids

ATTEMPTS_AT_SIZE, ATTEMPTS_WHILE_GROWING = 8, 32


def generate_dungeon(dungeon: Dungeon, visit: Visit, load: Load, place: Place = NOWHERE) -> TileMap:
    """`load` reads the maps that the recipe names, and `place` is where the recipe is written."""
    return build_map(generate_floorplan(dungeon, visit, load, place), dungeon, visit, load)


def generate_floorplan(dungeon: Dungeon, visit: Visit, load: Load, place: Place) -> Floorplan:
    """Saves of format 1 hold only seeds, so what a recipe of 0.1.0 gives must never change."""
    palette = Palette(load(dungeon.palette))
    solid = dungeon.solid_prefabs
    pieces = [SetPiece(path, load(path), palette, solid) for path in dungeon.set_pieces]
    stream = Stream(visit.seed, "layout")
    plan = _plan(dungeon, pieces, stream, place)
    dungeon = replace(dungeon, size=plan.size)
    site = Site(dungeon, visit, palette, plan, carve(dungeon, plan, stream))
    goals.place_doors(site)
    up = goals.place_stairs(site, plan.entrance, STAIRS_TILES[0], visit.above)
    down = goals.place_stairs(site, plan.exit, STAIRS_TILES[1], visit.below)
    goals.place_keys(site)
    ground = Floors(site, up.landing).lay()
    site.avoid_hidden_cells()
    goals.place_treasures(site)
    furnish(site)
    goals.place_traps(site)
    Packs(site, up.landing).place()
    return Floorplan(
        site.name,
        dungeon.palette,
        tuple(map(TilesetUse.of, palette.source.tilesets)),
        _layers(site, ground),
        tuple(site.markers[site.first_own_marker :]),
        (up, down),
        tuple(site.pieces),
    )


def _plan(dungeon: Dungeon, pieces: Sequence[SetPiece], stream: Stream, place: Place) -> Plan:
    from d2kit.data.dungeons.route import plan_route  # Games should not wait for networkx to start.

    # A recipe that only just fits must not fail on a player's seed, so its map may grow to double.
    for attempt in range(1 - ATTEMPTS_AT_SIZE, ATTEMPTS_WHILE_GROWING + 1):
        width, height = (
            side + side * max(attempt, 0) // ATTEMPTS_WHILE_GROWING for side in dungeon.size
        )
        layout = Layout(replace(dungeon, size=(width, height)), pieces, stream)
        if plan := plan_route(layout):
            return plan
    advice = "give it a larger :size, a smaller :room-size, or fewer :set-pieces and :keys"
    raise ContentError(place, f"dungeon '{dungeon.name}' has too little space; {advice}")


def _layers(site: Site, ground_corners: np.ndarray) -> dict[str, Gids]:
    brush, built = site.palette.walls, grown(site.floor)
    floor, wall = brush.colour("floor"), brush.colour("wall")
    corners = np.where(corners_of(site.floor), floor, wall).astype(np.uint8)
    has_solid_rock = (wall,) * 4 in brush.tiles
    walls = brush.paint(site.stream, corners, ~site.floor & (built | has_solid_rock))
    ground = site.palette.ground.paint(site.stream, ground_corners, built)
    ground = np.where(site.ground[0], site.ground[0], ground)
    kinds = {
        "ground": [ground],
        "decals": site.ground[1:],
        "walls": [walls],
        "props": site.standing,
    }
    return {
        name if number == 1 else f"{name} {number}": gids
        for name, layers in kinds.items()
        for number, gids in enumerate(layers, 1)
    }
