"""A level while objects are placed on it. No placement can cut the floor in two."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

import numpy as np

from d2kit.core.random import Stream
from d2kit.data.dungeons.floorplan import Marker, PlacedPiece
from d2kit.data.dungeons.grids import TileRect, at_any_corner, cells_in, dilate, middle
from d2kit.data.dungeons.layout import Room, RoomPlan
from d2kit.data.dungeons.palette import Palette, Prop, light_of
from d2kit.data.dungeons.recipe import Dungeon, Visit, WeightedPrefab, pick_for_level
from d2kit.data.dungeons.set_pieces import SetPiece
from d2kit.formats.projection import Point
from d2kit.formats.tiled.model import Gids
from d2kit.nav.geometry import Cell, Mask

HIDDEN_DEPTH = 3
"""How many cells, straight up the screen, a tall wall hides."""


class LevelBuilder:
    def __init__(
        self, dungeon: Dungeon, visit: Visit, palette: Palette, plan: RoomPlan, floor: Mask
    ) -> None:
        self.dungeon, self.visit, self.palette, self.plan = dungeon, visit, palette, plan
        self.name = f"dungeon '{dungeon.name}', seed {visit.seed}"
        self.stream = Stream(visit.seed, "furnishing")  # Another name would give other levels.
        self.floor = floor
        self.by_wall = floor & dilate(~floor)
        self.free = floor.copy()
        """Where nothing blocks the way."""
        self.vacant = floor.copy()
        """Where something may still be put."""
        self.drawn = np.zeros_like(floor)
        """The floor of set pieces."""
        self.ground: list[Gids] = [self._empty_layer(), self._empty_layer()]
        self.standing: list[Gids] = [self._empty_layer()]
        self.layers = {"ground": self.ground, "bridges": [], "props": self.standing, "roofs": []}
        self.markers: list[Marker] = []
        """Those of set pieces come first."""
        self.pieces: list[PlacedPiece] = []
        self.lights = np.zeros_like(floor)
        for room in plan.rooms:
            if room.piece:
                self._copy(room.piece, room.box)
        self.first_own_marker = len(self.markers)

    def choose(self, options: Sequence[WeightedPrefab]) -> str:
        """Pick a prefab that suits the area's level, or return ""."""
        choice = pick_for_level(self.stream, options, self.visit.level)
        return choice.prefab if choice else ""

    def vacant_cells(self, room: Room) -> list[Cell]:
        return cells_in(self.vacant, room.box)

    def keep_clear(self, box: TileRect) -> None:
        self.vacant[box.window] = False

    def avoid_hidden_cells(self) -> None:
        """Reserve the cells by a wall that the next room's back wall would hide."""
        height, width = self.floor.shape
        floor = np.pad(self.floor, (0, HIDDEN_DEPTH + 1))
        tall = ~floor[:-1, :-1] & at_any_corner(floor)
        for step in range(1, HIDDEN_DEPTH + 1):
            self.vacant &= ~(self.by_wall & tall[step : step + height, step : step + width])

    def has_wall(self, cell: Cell, side: Cell) -> bool:
        return not self.floor[cell[1] + side[1], cell[0] + side[0]]

    def put_prop(self, prop: Prop | None, cell: Cell) -> bool:
        if prop is None:
            return False
        base = prop.base._replace(x=prop.base.x + cell[0], y=prop.base.y + cell[1])
        if not self._take(base, prop.blocks):
            return False
        self.draw_prop(prop, cell)
        return True

    def draw_prop(self, prop: Prop, cell: Cell) -> None:
        layer = self.ground[1] if prop.is_flat else self.standing[0]
        layer[cell[1], cell[0]] = prop.tile.gid
        if light_of(prop.tile):
            self.add_object("light", middle(cell), lamp=prop.tile.gid)
            self.lights[cell[1], cell[0]] = True

    def put_entity(self, prefab: str, cell: Cell, name: str = "") -> bool:
        """Place a solid prefab in one cell, and return whether it fitted."""
        if not prefab or not self._take(TileRect.around(cell), blocks=True):
            return False
        self.add_object(prefab, middle(cell), name=name)
        return True

    def put_light(self, prefab: str, cell: Cell) -> None:
        self.lights[cell[1], cell[0]] |= self.put_entity(prefab, cell)

    def add_object(self, prefab: str, at: Point, **fields: Any) -> None:
        self.add_marker(Marker(0, prefab, at, **fields))

    def add_marker(self, marker: Marker) -> None:
        self.markers.append(marker._replace(id=len(self.markers) + 1))

    def _take(self, box: TileRect, blocks: bool) -> bool:
        is_vacant = np.count_nonzero(self.vacant[box.window]) == box.width * box.height
        if not is_vacant or (blocks and not self._can_walk_round(box)):
            return False
        self.vacant[box.window] = False
        self.free[box.window] = not blocks
        return True

    def _can_walk_round(self, box: TileRect) -> bool:
        """Whether the free cells around a box form one run, so that blocking it cuts no path."""
        around = self.free[box.grown(1).window].tolist()
        left, right = ([row[column] for row in around[1:-1]] for column in (0, -1))
        ring = around[0] + right + around[-1][::-1] + left[::-1]
        changes = sum(one != other for one, other in pairwise(ring + ring[:1]))
        return changes <= 2 and sum(ring) >= 2

    def _empty_layer(self) -> Gids:
        return np.zeros(self.floor.shape, np.uint32)

    def _copy(self, piece: SetPiece, box: TileRect) -> None:
        for kind, drawn in piece.layers.items():
            layers = self.layers[kind]
            layers += [self._empty_layer() for _ in drawn[len(layers) :]]
            for layer, gids in zip(layers, drawn, strict=False):
                layer[box.window] = gids
        self.drawn[box.window] = piece.floor
        self.free[box.window] &= piece.open
        self.keep_clear(box.grown(1))
        objects = list(piece.source.objects)
        ids = {item.id: number for number, item in enumerate(objects, len(self.markers) + 1)}
        self.pieces.append(PlacedPiece(piece.path, (box.x, box.y), ids))
        for item in objects:
            self.add_object(item.class_name, (item.position[0] + box.x, item.position[1] + box.y))
