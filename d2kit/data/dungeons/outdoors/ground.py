"""Painting the ground of open country: water, roads, the floor of woods, and patches."""

import numpy as np
from numpy.typing import NDArray

from d2kit.data.dungeons.floors import FloorPainter
from d2kit.data.dungeons.grids import TileRect, cells_in, corners_of, dilate, distance_to, middle
from d2kit.data.dungeons.level_builder import LevelBuilder
from d2kit.data.dungeons.outdoors.land import Land
from d2kit.formats.projection import Floats
from d2kit.nav.geometry import Cell, Mask

ROAD_RADIUS, PATH_RADIUS, CAMP_RADIUS = 1.5, 0.95, 3.0
WEAR = 0.5
PATCH_SCALE, PATCH_THRESHOLD = 6, 0.72


class LandPainter(FloorPainter):
    def __init__(self, level: LevelBuilder, land: Land, arrival: Cell) -> None:
        super().__init__(level, arrival)
        self.land = land

    def paint(self) -> NDArray[np.uint8]:
        land, dungeon = self.land, self.level.dungeon
        self._paint(corners_of(land.deep), self._chain(dungeon.water))
        road = self._chain(dungeon.road)
        self._continue_set_pieces(road)
        self._fill(self._trodden(), road)
        self.unused &= ~dilate(self.corners != self.plain)
        shaded = ~corners_of(~land.rock) | ~corners_of(~(land.wooded | land.rock))
        self._fill(shaded, self._chain(dungeon.forest_floor))
        self._lay_patches(PATCH_SCALE, PATCH_THRESHOLD)
        return self.corners

    def _continue_set_pieces(self, road: list[int]) -> None:
        """Take the corners of their tiles, so that the ground round them blends with theirs."""
        drawn = self.level.drawn
        for x, y in cells_in(drawn & dilate(~drawn), TileRect(0, 0, *self.land.roads.size)):
            if corners := self.brush.corners_at(int(self.level.ground[0][y, x])):
                self.corners[y : y + 2, x : x + 2] = np.reshape(corners, (2, 2))
        self.unused &= ~dilate(~np.isin(self.corners, [self.plain, *road]))

    def _trodden(self) -> Mask:
        roads, wear = self.land.roads, WEAR * self.ragged
        hearths = np.reshape([middle(one.hearth) for one in roads.rooms if one.hearth], (-1, 2))
        trodden = self._from([roads.road]) + wear < ROAD_RADIUS
        trodden |= self._from(roads.paths) < PATH_RADIUS
        return trodden | (self._from([hearths]) + 3 * wear < CAMP_RADIUS)

    def _from(self, lines: list[Floats]) -> Floats:
        """The distance from each corner to some lines."""
        points = (point for line in lines for point in (line + 0.5).tolist())
        return distance_to(points, self.unused.shape, 4)
