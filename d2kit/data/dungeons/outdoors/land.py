"""The shape of open country, cell by cell: land, water and rock round a plan of roads.

Nothing may cover the road, a path or a set piece, so all that the plan joins stays joined.
"""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from d2kit.core.random import Stream
from d2kit.data.dungeons.carving import measure_depths
from d2kit.data.dungeons.grids import (
    TileRect,
    at_any_corner,
    blurred,
    corners_of,
    dilate,
    distance_to,
    highest,
    middle,
    opened,
    smooth_noise,
)
from d2kit.data.dungeons.layout import RoomPlan
from d2kit.data.dungeons.outdoors.roads import STRAIGHT, RoadPlan, cells_on
from d2kit.data.dungeons.recipe import Dungeon
from d2kit.formats.projection import Floats
from d2kit.nav.geometry import Mask

REACH = 14
VALLEY, GLADE, BANK = 7.5, 4.5, 4.0
"""How far the open ground reaches from the road, from a path, and round water and set pieces."""
BAYS, BAY_SCALE = 8.0, 11
CRAGS, CRAG_SCALE = 3.0, 4
FADE = 5
BRIDGED = 2
"""How far from a crossing the water may cover the road."""
RIVER_WIDTH = (1.3, 2.3)
FLOOD_SCALE, FLOOD_IN_FRONT = 16, 1.5
ISLET_SCALE, ISLET_THRESHOLD = 6, 0.1
OUTCROP_SCALE, OUTCROP_THRESHOLD = 5, 0.2
WOOD_SCALE = 9


class Land:
    """`leads_out` says whether the road's two ends have exits. One that has none is cut off."""

    def __init__(
        self, roads: RoadPlan, dungeon: Dungeon, leads_out: Sequence[bool], stream: Stream
    ) -> None:
        self.roads, self.dungeon, self.stream, shape = roads, dungeon, stream, roads.shape
        self.from_road, self.from_paths = self._from([roads.road]), self._from(roads.paths)
        self.ways = dilate(cells_on([roads.road, *roads.paths], shape))
        """The road and the paths, three cells wide. Nothing stands on them."""
        self.inside, self.drawn, walled, self.bridged = np.zeros((4, *shape), bool)
        self.inside[roads.inside.window] = True
        for room in roads.rooms:
            if room.piece:
                self.drawn[room.box.window], walled[room.box.window] = room.floor, ~room.floor
        spans = np.zeros(shape, bool)
        for cell in roads.crossings if dungeon.crossings else ():
            self.bridged[TileRect.around(cell, BRIDGED).window] = True
            along, across = cell[roads.axis], cell[1 - roads.axis]
            length, width = (
                range(along - STRAIGHT, along + STRAIGHT + 1),
                range(across - 1, across + 2),
            )
            spans[TileRect.along(roads.axis, length, width).window] = True
        kept = dilate(self.ways) & ~walled
        for (cell, _), is_open in zip(roads.ends(), leads_out, strict=True):
            if not is_open:
                kept &= dilate(self.inside, 3) | (self._from_cell(cell) > REACH)
        self.rock, self.deep = self._rock_and_water(kept | self.drawn, walled)
        self.wet = dilate(self.deep)
        """The water, with the cells that its shore runs through."""
        self.decks = spans & dilate(self.wet & dilate(self.bridged))
        self.plan = RoomPlan(roads.size, roads.rooms, [], roads.rooms[0], [])
        self.floor = ~self.rock & ~self.deep | self.decks
        self.floor[[0, -1]] = self.floor[:, [0, -1]] = False
        measure_depths(self.plan, self.floor, next(roads.ends())[1])
        fertile = self.floor & self.inside & (self._from_clearings > -3) & ~dilate(self.ways)
        share = dungeon.woods if dungeon.trees else 0
        self.wooded = fertile & highest(self.noise(WOOD_SCALE), fertile, share)

    def noise(self, scale: int) -> Floats:
        """Return rounded noise from about -0.5 to 0.5."""
        return blurred(smooth_noise(self.stream, self.roads.shape, scale) - 0.5)

    def _rock_and_water(self, kept: Mask, walled: Mask) -> tuple[Mask, Mask]:
        streams = self._rivers() | self._ponds()
        open_ = self._open_ground() | kept | dilate(self.drawn, 3) & ~dilate(walled, 2)
        flood = self._flood(open_) & ~dilate(walled, 2)
        rock = opened(~open_ & ~flood & ~dilate(streams)) | self._outcrops(open_ & ~streams, kept)
        rock = (rock | dilate(walled, 2) & ~self.drawn) & ~kept & (self.dungeon.flooded < 1)
        rock = at_any_corner(~corners_of(~rock))  # No tile can show rock that is one cell thick.
        islets = opened((self.noise(ISLET_SCALE) > ISLET_THRESHOLD) & ~dilate(open_, 4))
        # Water fills all that is left between it and the rock, or one could walk out along it.
        deep = dilate(flood | streams, 3) & ~open_ & ~(islets & flood) | streams
        deep &= ~rock & ~dilate(self.drawn, 3)
        return rock, deep & ~(kept & ~self.bridged)

    def _open_ground(self) -> Mask:
        roads = self.roads
        ponds = (self._from_cell(pond.centre) - pond.radius - BANK for pond in roads.ponds)
        beyond = [self.from_road - VALLEY, self.from_paths - GLADE, self._from_clearings, *ponds]
        for room in roads.rooms:
            if room.piece and room.floor.all():  # One with cliffs of its own backs on to the rock.
                beyond.append(self._from_cell(room.box.centre) - sum(room.box[2:]) / 3 - BANK)
        gap = (
            np.minimum.reduce(beyond)
            + BAYS * self.noise(BAY_SCALE)
            + CRAGS * self.noise(CRAG_SCALE)
        )
        for steps in range(1, FADE):
            gap += dilate(~self.inside, steps) * (FADE - steps) * 0.8
        return opened((gap < 0) & self.inside)

    def _outcrops(self, open_: Mask, kept: Mask) -> Mask:
        """Return knolls of rock that stand by themselves in the open."""
        room = ~dilate(~open_ | kept, 2) & (self._from_clearings > -2)
        return room & (self.noise(OUTCROP_SCALE) > OUTCROP_THRESHOLD)

    def _flood(self, open_: Mask) -> Mask:
        """Water lies mostly to the front, where it hides nothing, and cliffs to the back."""
        rows, columns = open_.shape
        front = np.add.outer(np.arange(rows) / rows, np.arange(columns) / columns) / 2
        lowness = self.noise(FLOOD_SCALE) + FLOOD_IN_FRONT * front
        return highest(lowness, ~open_, self.dungeon.flooded) | (self.dungeon.flooded == 1)

    def _rivers(self) -> Mask:
        narrowest, widest = RIVER_WIDTH
        swell = (self.noise(BAY_SCALE) + 0.5) * ~dilate(self.bridged, STRAIGHT)
        return self._from(self.roads.rivers) < narrowest + (widest - narrowest) * swell

    def _ponds(self) -> Mask:
        edge, ponds = CRAGS * self.noise(CRAG_SCALE), np.zeros(self.roads.shape, bool)
        for pond in self.roads.ponds:
            ponds |= self._from_cell(pond.centre) + edge < pond.radius - 0.5
        return ponds

    @cached_property
    def _from_clearings(self) -> Floats:
        """The distance to the nearest clearing's rim, which is negative inside it."""
        rooms = (room for room in self.roads.rooms if room.is_plain)
        return np.minimum.reduce(
            [self._from_cell(one.box.centre) - one.box.width / 2 for one in rooms]
        )

    def _from_cell(self, cell: tuple[int, int]) -> Floats:
        return distance_to([middle(cell)], self.roads.shape, 2 * REACH)

    def _from(self, lines: Sequence[Floats]) -> Floats:
        points = (point for line in lines for point in line[::2].tolist())
        return distance_to(points, self.roads.shape, REACH)
