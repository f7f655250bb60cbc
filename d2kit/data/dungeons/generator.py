"""The steps from a recipe to a map."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from d2kit.core.random import Stream
from d2kit.data.dungeons import goals
from d2kit.data.dungeons.carving import carve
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
from d2kit.formats.tiled import Layer, ObjectLayer, TileLayer, TileMap
from d2kit.formats.tiled.model import NOWHERE, Gids

ATTEMPTS_AT_SIZE, ATTEMPTS_WHILE_GROWING = 8, 32


def generate_dungeon(
    dungeon: Dungeon, visit: Visit, load: Callable[[str], TileMap], place: Place = NOWHERE
) -> TileMap:
    """`load` reads the maps that the recipe names, and `place` is where the recipe is written."""
    palette = Palette(load(dungeon.palette))
    pieces = [SetPiece(load(path), palette, dungeon.solid_prefabs) for path in dungeon.set_pieces]
    stream = Stream(visit.seed, "layout")
    plan = _plan(dungeon, pieces, stream, place)
    dungeon = replace(dungeon, size=plan.size)
    site = Site(dungeon, visit, palette, plan, carve(dungeon, plan, stream))
    goals.place_doors(site)
    arrival = goals.place_stairs(site, plan.entrance, "stairs-up", visit.above)
    goals.place_stairs(site, plan.exit, "stairs-down", visit.below)
    goals.place_keys(site)
    ground = Floors(site, arrival).lay()
    site.avoid_hidden_cells()
    goals.place_treasures(site)
    furnish(site)
    goals.place_traps(site)
    Packs(site, arrival).place()
    sources = [palette.source, *(piece.source for piece in pieces)]
    return TileMap(
        site.projection,
        tuple(_layers(site, ground)),
        palette.source.tilesets,
        palette.source.properties,
        background=palette.source.background,
        name=site.name,
        files=frozenset().union(*(source.files for source in sources)),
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


def _layers(site: Site, ground_corners: np.ndarray) -> list[Layer]:
    brush, built = site.palette.walls, grown(site.floor)
    floor, wall = brush.colour("floor"), brush.colour("wall")
    corners = np.where(corners_of(site.floor), floor, wall).astype(np.uint8)
    has_solid_rock = (wall,) * 4 in brush.tiles
    walls = brush.paint(site.stream, corners, ~site.floor & (built | has_solid_rock))
    ground = site.palette.ground.paint(site.stream, ground_corners, built)
    ground = np.where(site.ground[0], site.ground[0], ground)
    place = Place(site.name)
    objects = tuple(sorted(site.objects, key=lambda item: item.pixel[1]))
    return [
        *_named("ground", [ground], place, ground=True),
        *_named("decals", site.ground[1:], place, ground=True),
        *_named("walls", [walls], place, collides=True),
        *_named("props", site.standing, place),
        ObjectLayer(name="entities", objects=objects, place=place),
    ]


def _named(name: str, layers: list[Gids], place: Place, **properties: bool) -> list[TileLayer]:
    names = [name, *(f"{name} {number}" for number in range(2, len(layers) + 1))]
    return [
        TileLayer(name=each, gids=gids, properties=properties, place=place)
        for each, gids in zip(names, layers, strict=True)
    ]
