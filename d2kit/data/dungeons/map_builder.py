"""Building a map from a floorplan, with the current tilesets and set pieces."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from d2kit.data.dungeons.floorplan import STAIRS_TILES, Floorplan, Marker, PlacedPiece, TilesetUse
from d2kit.data.dungeons.grids import middle
from d2kit.data.dungeons.palette import light_of, prop_named
from d2kit.data.dungeons.recipe import Dungeon, Visit
from d2kit.data.dungeons.set_pieces import palette_gid
from d2kit.errors import ContentError, Place
from d2kit.formats.projection import Projection
from d2kit.formats.tiled import (
    GID_MASK,
    MapObject,
    ObjectLayer,
    ObjectRef,
    Shape,
    TileLayer,
    TileMap,
)
from d2kit.formats.tiled.model import renumbered

Load = Callable[[str], TileMap]

LAYER_PROPERTIES = {
    "ground": {"ground": True},
    "decals": {"ground": True},
    "bridges": {"ground": True, "bridge": True},
    "walls": {"collides": True},
    "roofs": {"roof": True},
}
ADDED_IDS = 1_000_000
"""Objects that edits add to a level are numbered from multiples of this."""


def build_map(plan: Floorplan, dungeon: Dungeon, visit: Visit, load: Load) -> TileMap:
    """Build a map. Raises `ContentError` if a tile is gone, or a set piece was never placed."""
    if missing := set(dungeon.set_pieces) - {piece.path for piece in plan.pieces}:
        raise ContentError(Place(plan.name), f"it was made without '{min(missing)}'")
    if plan.palette != dungeon.palette:
        with suppress(ContentError):
            return _MapBuilder(plan, load(plan.palette)).build(dungeon, visit, load)
    return _MapBuilder(plan, load(dungeon.palette)).build(dungeon, visit, load)


class _MapBuilder:
    def __init__(self, plan: Floorplan, palette: TileMap) -> None:
        self.plan, self.palette, self.place = plan, palette, Place(plan.name)
        self.layers = {name: renumbered(gids, self._gid) for name, gids in plan.layers.items()}
        grid, (rows, columns) = palette.projection, self.layers["ground"].shape
        orientation = "isometric" if grid.orientation == "staggered" else grid.orientation
        self.projection = Projection(orientation, grid.tile_width, grid.tile_height, columns, rows)

    def build(self, dungeon: Dungeon, visit: Visit, load: Load) -> TileMap:
        objects: list[MapObject] = []
        files = set(self.palette.files)
        for number, piece in enumerate(self.plan.pieces, 2):
            try:
                source = load(piece.path)
                objects += self._piece_objects(piece, source, number * ADDED_IDS)
                files |= source.files
            except ContentError:
                if piece.path in dungeon.set_pieces:
                    raise
        markers = self._with_stairs_to(visit.above, visit.below)
        if any(item.class_name.lower() == "start" for item in objects):
            # Those of set pieces come first, and would be taken for the usual one.
            landing = middle(self.plan.stairs[0].landing)
            markers.append(Marker(2 * ADDED_IDS - 1, "start", landing, "start"))
        objects += map(self._marker_object, markers)
        objects.sort(key=lambda item: (item.pixel[1], item.id))
        layers = [
            TileLayer(
                name=name,
                gids=gids,
                properties=LAYER_PROPERTIES.get(name.split()[0], {}),
                place=self.place,
            )
            for name, gids in self.layers.items()
        ]
        return TileMap(
            self.projection,
            (*layers, ObjectLayer(name="entities", objects=tuple(objects), place=self.place)),
            self.palette.tilesets,
            self.palette.properties,
            background=self.palette.background,
            name=self.plan.name,
            files=frozenset(files),
        )

    def _gid(self, gid: int) -> int:
        """Map a floorplan's gid to the palette's, which Tiled renumbers when a tileset grows."""
        if not gid:
            return 0
        then = next(one for one in reversed(self.plan.tilesets) if one.first_gid <= gid & GID_MASK)

        def similarity(now: TilesetUse) -> tuple[bool, bool, bool]:
            return bool(now.file) and now.file == then.file, now.name == then.name, now == then

        tileset = max(
            self.palette.tilesets, key=lambda one: similarity(TilesetUse.of(one)), default=None
        )
        if tileset and any(similarity(TilesetUse.of(tileset))):
            gid += tileset.first_gid - then.first_gid
            if (tile := tileset.tiles.get(gid & GID_MASK)) and not tile.mistake:
                return gid
        raise ContentError(self.place, f"one of its tiles has gone from '{then.name}'")

    def _with_stairs_to(self, above: str, below: str) -> list[Marker]:
        """Return the markers, with the stairs updated for the area's current neighbours."""
        markers = list(self.plan.markers)
        for way, (stairs, area) in enumerate(zip(self.plan.stairs, (above, below), strict=True)):
            if area == stairs.area:
                continue
            old = stairs.markers(is_entrance=not way)
            new = stairs._replace(area=area).markers(is_entrance=not way)
            markers = [one for one in markers if one._replace(id=0) not in old]
            markers += [one._replace(id=id) for id, one in enumerate(new, ADDED_IDS + 2 * way)]
            prop = prop_named(self.palette, STAIRS_TILES[way])
            if not self.plan.exit_width:
                self.layers["props"][stairs.cell[::-1]] = prop.tile.gid if prop and area else 0
        return markers

    def _marker_object(self, marker: Marker) -> MapObject:
        properties: dict[str, Any] = {
            "key.name" if marker.prefab == "key" else "usable.key": marker.key,
            "champion": marker.is_champion,
            "exit.to": marker.to,
        }
        properties = {name: value for name, value in properties.items() if value}
        if marker.lamp:
            properties |= light_of(self.palette.tiles[self._gid(marker.lamp)])
        item = MapObject(
            marker.id,
            marker.at,
            self.projection.to_pixels(*marker.at),
            Shape("point", (marker.at,)),
            marker.prefab,
            marker.name,
            properties=properties,
            place=Place(self.plan.name, part=f"object {marker.id}"),
        )
        return self._across_road(item) if marker.to and self.plan.exit_width else item

    def _across_road(self, way: MapObject) -> MapObject:
        """Turn an exit from a point into a rectangle, so that nobody can walk round it."""
        stairs, across = self.plan.stairs[0], self.plan.exit_width
        width, height = (across, 1) if stairs.cell[0] == stairs.landing[0] else (1, across)
        x, y = way.position[0] - width / 2, way.position[1] - height / 2
        corners = (x, y), (x + width, y), (x + width, y + height), (x, y + height)
        grid = self.projection
        unit = grid.tile_width if grid.orientation == "orthogonal" else grid.tile_height
        return replace(
            way,
            position=(x, y),
            pixel=grid.to_pixels(x, y),
            shape=Shape("rectangle", corners),
            size=(width * unit, height * grid.tile_height),
        )

    def _piece_objects(
        self, piece: PlacedPiece, source: TileMap, added_ids: int
    ) -> Iterator[MapObject]:
        ids = {item.id: piece.ids.get(item.id, added_ids + item.id) for item in source.objects}
        left, top = piece.corner
        for item in source.objects:
            position, *points = (
                (x + left, y + top) for x, y in (item.position, *item.shape.points)
            )
            yield replace(
                item,
                id=ids[item.id],
                gid=palette_gid(source, item.gid, self.palette),
                position=position,
                pixel=self.projection.to_pixels(*position),
                shape=Shape(item.shape.kind, tuple(points)),
                properties=_with_ids(dict(item.properties), ids),
            )


def _with_ids(value: Any, ids: dict[int, int]) -> Any:
    """Return a property's value, with its object references renumbered."""
    if isinstance(value, ObjectRef):
        return ObjectRef(ids[value.id]) if value.id in ids else None
    if isinstance(value, dict):
        return {name: _with_ids(member, ids) for name, member in value.items()}
    return tuple(_with_ids(item, ids) for item in value) if type(value) is tuple else value
