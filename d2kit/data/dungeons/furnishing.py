"""Props, lights and litter: ordered in built rooms, and in drifts in caves."""

from collections.abc import Callable, Iterator

import numpy as np

from d2kit.data.dungeons.goals import NORTH, WEST
from d2kit.data.dungeons.grids import (
    SIDES,
    Cell,
    TileRect,
    cells_in,
    middle,
    shuffled,
    smooth_noise,
    squared_distance,
    white_noise,
)
from d2kit.data.dungeons.layout import LONGEST_SHORT_CUT, Room
from d2kit.data.dungeons.palette import pick_prop
from d2kit.data.dungeons.site import Site

TALL_WALLS = ((NORTH, "wall-x"), (WEST, "wall-y"))
TORCH_INSET = 0.4
TORCH_SPACING, STANDING_LIGHT_SPACING = 4, 9
PILLAR_SPACING = 3
SMALLEST_COLONNADE = 9
CENTREPIECE_CHANCE, ODD_ONE_CHANCE, WALL_PROP_CHANCE = 0.85, 0.35, 0.6
HEAP_CHANCE, HEAP_SIZE = 0.35, (2, 4)
CELLS_PER_LOOSE_PROP = 45
CAVE_EDGE_PROP_CHANCE, CAVE_PILLAR_CHANCE = 0.4, 0.03
DRIFT_SCALE = 5
LITTER_CHANCE, LITTER_BY_WALL = 0.3, 0.12


class Furnisher:
    """Each room draws one theme, and takes only the props that fit it."""

    def __init__(self, site: Site, room: Room) -> None:
        self.site, self.room, self.stream = site, room, site.stream
        self.theme = self.stream.pick(site.palette.themes)
        self.axis = int(room.box.height > room.box.width)

    def furnish(self) -> None:
        if self.site.dungeon.style == "caves":
            self._centrepiece()
        else:
            self._hang_torches()
            for arrange in self._arrangement():
                arrange()
            self._line_walls()
        self._fill_corners()
        self._strew()

    def _arrangement(self) -> list[Callable[[], None]]:
        props = self.site.palette.props
        offered = {prop.place for prop in props if prop.fits(self.theme)}
        options = [[self._centrepiece, self._light_corners]] * ("centre" in offered)
        options += [[self._rows], [self._centrepiece, self._rows]] * ("row" in offered)
        if "pillar" in offered and min(self.room.box[2:]) >= SMALLEST_COLONNADE:
            options += [[self._centrepiece, self._colonnade], [self._colonnade, self._light_aisle]]
        return self.stream.pick(options or [[self._light_corners]])

    def _put(self, cell: Cell, *places: str) -> bool:
        prop = pick_prop(self.stream, self.site.palette.props, self.theme, *places)
        return self.site.put_prop(prop, cell)

    def _mirrored(self, along: int, across: int) -> list[Cell]:
        """The cells at these distances from the middle, along the room's length and across it."""
        (x, y), (wide, deep) = (
            self.room.box.centre,
            (across, along) if self.axis else (along, across),
        )
        cells = [(x + wide * i, y + deep * j) for i in (-1, 1) for j in (-1, 1)]
        return [cell for cell in dict.fromkeys(cells) if not self.site.by_wall[cell[1], cell[0]]]

    def _half(self) -> tuple[int, int]:
        return self.room.box[2 + self.axis] // 2, self.room.box[3 - self.axis] // 2

    def _centrepiece(self) -> None:
        if self.stream.chance(CENTREPIECE_CHANCE):
            self._put(self.room.box.centre, "centre")

    def _colonnade(self) -> None:
        length, width = self._half()
        for along in range(length - 2, -1, -PILLAR_SPACING):
            for cell in self._mirrored(along, width - 2) if along != 1 else ():
                self._put(cell, "pillar")

    def _rows(self) -> None:
        """Side by side and end on to an aisle, with an odd one among them."""
        props = [prop for prop in self.site.palette.props if prop.place == "row"]
        end_on = [prop for prop in props if prop.base[2 + self.axis] <= prop.base[3 - self.axis]]
        usual = pick_prop(self.stream, end_on or props, self.theme, "row")
        if usual is None:
            return
        (length, width), reach = self._half(), usual.base[3 - self.axis]
        for along in range(length % 2, length - 1, usual.base[2 + self.axis] + 1):
            for across in range(2, width - reach // 2, reach + 1):
                for cell in self._mirrored(along, across):
                    other = pick_prop(self.stream, end_on or props, self.theme, "row")
                    self.site.put_prop(other if self.stream.chance(ODD_ONE_CHANCE) else usual, cell)

    def _light_corners(self) -> None:
        """Two lights, across the middle from each other."""
        self._stand_lights([cell for cell in self._mirrored(2, 2) if self._is_level(cell)])

    def _is_level(self, cell: Cell) -> bool:
        """Whether it is beside the middle on screen, where it hides nothing."""
        return sum(cell) == sum(self.room.box.centre)

    def _light_aisle(self) -> None:
        self._stand_lights(self._mirrored(self._half()[0] - 3, 0))

    def _stand_lights(self, cells: list[Cell]) -> None:
        prefab = self.site.choose(self.site.dungeon.lights)
        for cell in cells:
            self.site.put_light(prefab, cell)

    def _along_tall_walls(self) -> Iterator[tuple[Cell, int, int]]:
        """Each cell, the axis that its wall runs along, and its distance from the middle."""
        for axis, (side, _) in enumerate(TALL_WALLS):
            for cell in cells_in(self.site.by_wall, self.room.box):
                if self.site.has_wall(cell, side):
                    yield cell, axis, abs(cell[axis] - self.room.box.centre[axis])

    def _hang_torches(self) -> None:
        spots = sorted(self._along_tall_walls(), key=lambda spot: (spot[2] < 2, spot[2]))
        for cell, axis, _ in spots:
            hang_torch(self.site, cell, axis)

    def _line_walls(self) -> None:
        for cell, axis, offset in self._along_tall_walls():
            if offset % 2 == 0 and self.stream.chance(WALL_PROP_CHANCE):
                self._put(cell, TALL_WALLS[axis][1], "wall")

    def _fill_corners(self) -> None:
        site = self.site
        corners = [cell for cell in cells_in(site.by_wall, self.room.box) if _is_corner(site, cell)]
        for cell in shuffled(self.stream, corners)[: len(SIDES)]:
            if self.stream.chance(HEAP_CHANCE):
                self._heap(cell)
            else:
                self._put(cell, "corner", "wall")

    def _heap(self, corner: Cell) -> None:
        prefab = self.site.choose(self.site.dungeon.breakables)
        near = cells_in(self.site.by_wall, TileRect.around(corner, 2))
        near.sort(key=lambda cell: squared_distance(cell, corner))
        for cell in near[: self.stream.whole(*HEAP_SIZE) if prefab else 0]:
            self.site.put_entity(prefab, cell)

    def _strew(self) -> None:
        cells = self.site.vacant_cells(self.room)
        for _ in range(len(cells) // CELLS_PER_LOOSE_PROP):
            self._put(self.stream.pick(cells), "")

    def _places_at(self, cell: Cell) -> list[str]:
        suits = {name: self.site.has_wall(cell, side) for side, name in TALL_WALLS}
        suits |= {"wall": self.site.by_wall[cell[::-1]], "corner": _is_corner(self.site, cell)}
        return ["", *(name for name, fits in suits.items() if fits)]

    def litter(self, cell: Cell) -> None:
        decals = self.site.palette.decals
        if decal := pick_prop(self.stream, decals, self.theme, *self._places_at(cell)):
            self.site.ground[1][cell[::-1]] = decal.tile.gid

    def overgrow(self, cell: Cell) -> None:
        """In caves, things gather where the floor meets the rock."""
        self._put(cell, *self._places_at(cell) if self.site.by_wall[cell[::-1]] else ["pillar"])


def furnish(site: Site) -> None:
    furnishers = [Furnisher(site, room) for room in site.plan.rooms if room.is_plain]
    for furnisher in furnishers:
        furnisher.furnish()
    shape, whole = site.floor.shape, TileRect(0, 0, *site.dungeon.size)
    drifts = smooth_noise(site.stream, shape, DRIFT_SCALE)
    nearest = _nearest_rooms(furnishers, shape)
    if site.dungeon.style == "caves":
        chance = np.where(site.by_wall, CAVE_EDGE_PROP_CHANCE, CAVE_PILLAR_CHANCE) * drifts
        for x, y in cells_in(site.vacant & (white_noise(site.stream, shape) < chance), whole):
            furnishers[nearest[y, x]].overgrow((x, y))
    _light_dark_places(site)
    chance = LITTER_CHANCE * drifts * drifts + LITTER_BY_WALL * site.by_wall
    bare = site.free & ~site.drawn & (site.standing[0] == 0)
    for x, y in cells_in(bare & (white_noise(site.stream, shape) < chance), whole):
        furnishers[nearest[y, x]].litter((x, y))


def hang_torch(site: Site, cell: Cell, axis: int) -> None:
    """On the straight part of a tall wall that runs along `axis`, if no light is near."""
    (x, y), side = cell, TALL_WALLS[axis][0]
    neighbours = [(x + step * (1 - axis), y + step * axis) for step in (-1, 0, 1)]
    is_straight = all(site.floor[j, i] and site.has_wall((i, j), side) for i, j in neighbours)
    if site.dungeon.torches and is_straight and _is_dark(site, cell, TORCH_SPACING):
        across, down = middle(cell)
        position = across + side[0] * TORCH_INSET, down + side[1] * TORCH_INSET
        site.add_object(site.dungeon.torches[axis], position)
        site.keep_clear(TileRect.around(cell))
        site.lights[y, x] = True


def _light_dark_places(site: Site) -> None:
    for passage in site.plan.passages:
        if len(passage.corridor) > 2 and site.dungeon.style == "rooms":
            x, y = passage.cell(passage.corridor[len(passage.corridor) // 2])
            across, down = TALL_WALLS[passage.axis][0]
            hang_torch(site, (x + across, y + down), passage.axis)
    edges = cells_in(site.by_wall & site.vacant, TileRect(0, 0, *site.dungeon.size))
    for cell in shuffled(site.stream, edges):
        if _is_dark(site, cell, STANDING_LIGHT_SPACING):
            site.put_light(site.choose(site.dungeon.lights), cell)


def _is_dark(site: Site, cell: Cell, spacing: int) -> bool:
    return not site.lights[TileRect.around(cell, spacing - 1).window].any()


def _is_corner(site: Site, cell: Cell) -> bool:
    north, west, east, south = (site.has_wall(cell, side) for side in SIDES)
    return (north or south) and (west or east)


def _nearest_rooms(furnishers: list[Furnisher], shape: tuple[int, ...]) -> np.ndarray:
    """For each cell, the furnisher of its room, or of some room near it."""
    owners = np.zeros(shape, int)
    for margin in (LONGEST_SHORT_CUT, 4, 1):
        for number, furnisher in enumerate(furnishers):
            owners[furnisher.room.box.grown(margin).window] = number
    return owners
