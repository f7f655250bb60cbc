"""Placing props, lights and decals: in patterns in built rooms, and in clusters in caves."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np

from d2kit.data.dungeons.grids import (
    SIDES,
    TileRect,
    any_in,
    cells_in,
    middle,
    shuffled,
    smooth_noise,
    squared_distance,
    white_noise,
)
from d2kit.data.dungeons.layout import LONGEST_SHORT_CUT, Room
from d2kit.data.dungeons.level_builder import LevelBuilder
from d2kit.data.dungeons.palette import pick_prop
from d2kit.data.dungeons.placement import NORTH, WEST
from d2kit.nav.geometry import Cell

TALL_WALLS = ((NORTH, "wall-x"), (WEST, "wall-y"))
TORCH_INSET = 0.4
TORCH_SPACING, STANDING_LIGHT_SPACING = 4, 9
PILLAR_SPACING = 3
SMALLEST_COLONNADE = 9
CENTREPIECE_CHANCE, ODD_ONE_CHANCE, WALL_PROP_CHANCE = 0.85, 0.35, 0.6
HEAP_CHANCE, HEAP_SIZE = 0.35, (2, 4)
CELLS_PER_LOOSE_PROP = 45
CAVE_EDGE_PROP_CHANCE, CAVE_PILLAR_CHANCE = 0.4, 0.03
CLUSTER_SCALE = 5
DECAL_CHANCE, DECAL_CHANCE_BY_WALL = 0.3, 0.12


class RoomDecorator:
    """Decorates one room, with the props that fit a randomly chosen theme."""

    def __init__(self, level: LevelBuilder, room: Room) -> None:
        self.level, self.room, self.stream = level, room, level.stream
        self.theme = self.stream.pick(level.palette.themes)
        self.axis = int(room.box.height > room.box.width)

    def decorate(self) -> None:
        if self.level.dungeon.style == "caves":
            self._centrepiece()
        else:
            self._hang_torches()
            for arrange in self._arrangement():
                arrange()
            self._line_walls()
        self._fill_corners()
        self._scatter_props()

    def _arrangement(self) -> list[Callable[[], None]]:
        props = self.level.palette.props
        offered = {prop.place for prop in props if prop.fits(self.theme)}
        options = [[self._centrepiece, self._light_corners]] * ("centre" in offered)
        options += [[self._rows], [self._centrepiece, self._rows]] * ("row" in offered)
        if "pillar" in offered and min(self.room.box[2:]) >= SMALLEST_COLONNADE:
            options += [[self._centrepiece, self._colonnade], [self._colonnade, self._light_aisle]]
        return self.stream.pick(options or [[self._light_corners]])

    def _put(self, cell: Cell, *places: str) -> bool:
        prop = pick_prop(self.stream, self.level.palette.props, self.theme, *places)
        return self.level.put_prop(prop, cell)

    def _mirrored(self, along: int, across: int) -> list[Cell]:
        """Return the cells at these distances from the middle, along the room and across it."""
        x, y = self.room.box.centre
        wide, deep = (across, along) if self.axis else (along, across)
        cells = [(x + wide * i, y + deep * j) for i in (-1, 1) for j in (-1, 1)]
        return [cell for cell in dict.fromkeys(cells) if not self.level.by_wall[cell[1], cell[0]]]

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
        """Place rows of one prop, end on to an aisle, with a few others among them."""
        props = [prop for prop in self.level.palette.props if prop.place == "row"]
        end_on = [prop for prop in props if prop.base[2 + self.axis] <= prop.base[3 - self.axis]]
        usual = pick_prop(self.stream, end_on or props, self.theme, "row")
        if usual is None:
            return
        (length, width), reach = self._half(), usual.base[3 - self.axis]
        for along in range(length % 2, length - 1, usual.base[2 + self.axis] + 1):
            for across in range(2, width - reach // 2, reach + 1):
                for cell in self._mirrored(along, across):
                    other = pick_prop(self.stream, end_on or props, self.theme, "row")
                    self.level.put_prop(
                        other if self.stream.chance(ODD_ONE_CHANCE) else usual, cell
                    )

    def _light_corners(self) -> None:
        """Place two lights on opposite sides of the room's middle."""
        self._stand_lights([cell for cell in self._mirrored(2, 2) if self._is_beside_centre(cell)])

    def _is_beside_centre(self, cell: Cell) -> bool:
        """Whether a cell is level with the middle on screen, where a prop hides nothing."""
        return sum(cell) == sum(self.room.box.centre)

    def _light_aisle(self) -> None:
        self._stand_lights(self._mirrored(self._half()[0] - 3, 0))

    def _stand_lights(self, cells: list[Cell]) -> None:
        prefab = self.level.choose(self.level.dungeon.lights)
        for cell in cells:
            self.level.put_light(prefab, cell)

    def _along_tall_walls(self) -> Iterator[tuple[Cell, int, int]]:
        """Yield each cell by a tall wall, the wall's axis, and the offset from the middle."""
        for axis, (side, _) in enumerate(TALL_WALLS):
            for cell in cells_in(self.level.by_wall, self.room.box):
                if self.level.has_wall(cell, side):
                    yield cell, axis, abs(cell[axis] - self.room.box.centre[axis])

    def _hang_torches(self) -> None:
        spots = sorted(self._along_tall_walls(), key=lambda spot: (spot[2] < 2, spot[2]))
        for cell, axis, _ in spots:
            hang_torch(self.level, cell, axis)

    def _line_walls(self) -> None:
        for cell, axis, offset in self._along_tall_walls():
            if offset % 2 == 0 and self.stream.chance(WALL_PROP_CHANCE):
                self._put(cell, TALL_WALLS[axis][1], "wall")

    def _fill_corners(self) -> None:
        level = self.level
        corners = [
            cell for cell in cells_in(level.by_wall, self.room.box) if _is_corner(level, cell)
        ]
        for cell in shuffled(self.stream, corners)[: len(SIDES)]:
            if self.stream.chance(HEAP_CHANCE):
                self._heap(cell)
            else:
                self._put(cell, "corner", "wall")

    def _heap(self, corner: Cell) -> None:
        prefab = self.level.choose(self.level.dungeon.breakables)
        near = cells_in(self.level.by_wall, TileRect.around(corner, 2))
        near.sort(key=lambda cell: squared_distance(cell, corner))
        for cell in near[: self.stream.whole(*HEAP_SIZE) if prefab else 0]:
            self.level.put_entity(prefab, cell)

    def _scatter_props(self) -> None:
        cells = self.level.vacant_cells(self.room)
        for _ in range(len(cells) // CELLS_PER_LOOSE_PROP):
            self._put(self.stream.pick(cells), "")

    def _places_at(self, cell: Cell) -> list[str]:
        suits = {name: self.level.has_wall(cell, side) for side, name in TALL_WALLS}
        suits |= {"wall": self.level.by_wall[cell[::-1]], "corner": _is_corner(self.level, cell)}
        return ["", *(name for name, fits in suits.items() if fits)]

    def place_decal(self, cell: Cell) -> None:
        decals = self.level.palette.decals
        if decal := pick_prop(self.stream, decals, self.theme, *self._places_at(cell)):
            self.level.ground[1][cell[::-1]] = decal.tile.gid

    def place_cave_prop(self, cell: Cell) -> None:
        """Place a prop that suits a cave's wall, or a pillar in the open."""
        self._put(cell, *self._places_at(cell) if self.level.by_wall[cell[::-1]] else ["pillar"])


def decorate(level: LevelBuilder) -> None:
    decorators = [RoomDecorator(level, room) for room in level.plan.rooms if room.is_plain]
    for decorator in decorators:
        decorator.decorate()
    shape, whole = level.floor.shape, TileRect(0, 0, *level.dungeon.size)
    clusters = smooth_noise(level.stream, shape, CLUSTER_SCALE)
    nearest = nearest_rooms(decorators, shape)
    if level.dungeon.style == "caves":
        chance = np.where(level.by_wall, CAVE_EDGE_PROP_CHANCE, CAVE_PILLAR_CHANCE) * clusters
        for x, y in cells_in(level.vacant & (white_noise(level.stream, shape) < chance), whole):
            decorators[nearest[y, x]].place_cave_prop((x, y))
    _light_dark_places(level)
    chance = DECAL_CHANCE * clusters * clusters + DECAL_CHANCE_BY_WALL * level.by_wall
    bare = level.free & ~level.drawn & (level.standing[0] == 0)
    for x, y in cells_in(bare & (white_noise(level.stream, shape) < chance), whole):
        decorators[nearest[y, x]].place_decal((x, y))


def hang_torch(level: LevelBuilder, cell: Cell, axis: int) -> None:
    """Hang a torch on a straight, tall wall that runs along `axis`, if no light is near."""
    (x, y), side = cell, TALL_WALLS[axis][0]
    neighbours = [(x + step * (1 - axis), y + step * axis) for step in (-1, 0, 1)]
    is_straight = all(level.floor[j, i] and level.has_wall((i, j), side) for i, j in neighbours)
    if level.dungeon.torches and is_straight and _is_dark(level, cell, TORCH_SPACING):
        across, down = middle(cell)
        position = across + side[0] * TORCH_INSET, down + side[1] * TORCH_INSET
        level.add_object(level.dungeon.torches[axis], position)
        level.keep_clear(TileRect.around(cell))
        level.lights[y, x] = True


def _light_dark_places(level: LevelBuilder) -> None:
    for passage in level.plan.passages:
        if len(passage.corridor) > 2 and level.dungeon.style == "rooms":
            x, y = passage.cell(passage.corridor[len(passage.corridor) // 2])
            across, down = TALL_WALLS[passage.axis][0]
            hang_torch(level, (x + across, y + down), passage.axis)
    edges = cells_in(level.by_wall & level.vacant, TileRect(0, 0, *level.dungeon.size))
    for cell in shuffled(level.stream, edges):
        if _is_dark(level, cell, STANDING_LIGHT_SPACING):
            level.put_light(level.choose(level.dungeon.lights), cell)


def _is_dark(level: LevelBuilder, cell: Cell, spacing: int) -> bool:
    return not any_in(level.lights, TileRect.around(cell, spacing - 1))


def _is_corner(level: LevelBuilder, cell: Cell) -> bool:
    north, west, east, south = (level.has_wall(cell, side) for side in SIDES)
    return (north or south) and (west or east)


def nearest_rooms(decorators: Sequence[RoomDecorator], shape: tuple[int, ...]) -> np.ndarray:
    """Return, for each cell, the index of the decorator of its room or of one nearby."""
    owners = np.zeros(shape, int)
    for margin in (LONGEST_SHORT_CUT, 4, 1):
        for number, decorator in enumerate(decorators):
            owners[decorator.room.box.grown(margin).window] = number
    return owners
