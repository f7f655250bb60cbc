"""The plan of open country, as lines and places: a road, rivers, clearings and paths to them.

The road only ever advances along one axis and each river along the other, so they cross once.
Every other place is joined to the road by a path that crosses no river.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from d2kit.core.random import Stream
from d2kit.data.dungeons.grids import (
    TileRect,
    any_in,
    dilate,
    distance_to,
    middle,
    squared_distance,
)
from d2kit.data.dungeons.layout import Room
from d2kit.data.dungeons.recipe import Dungeon
from d2kit.data.dungeons.set_pieces import Gate, SetPiece
from d2kit.formats.projection import Floats, Point
from d2kit.nav.geometry import Cell, Mask

BORDER = 11
"""Scenery all round the land, so that the camera never sees the map's edge."""
EXIT_WIDTH = 9
EXIT_OUTSIDE, LANDING_INSIDE = 2, 2
STEP = 0.5
SHORTEST_BEND, BEND_GAP = 15, 2
STRAIGHT = 5
"""How far the road runs straight on each side of a bridge, and into the land at each end."""
SWING = 0.85
"""The most that the road strays from the middle, against the distance between its bends."""
MEANDER, MEANDER_LENGTH, MEANDER_GROWTH = 5, (7, 12), 0.3
ROAD_ROOM, RIVER_ROOM = 3, 4
CELLS_PER_ATTEMPT, ATTEMPTS_PER_SET_PIECE, ATTEMPTS_PER_PATH = 20, 120, 3
PATH_BOW, LONGEST_LOOP = 0.35, 22
GATE_PATH = 3
POND_RADII = (3, 5)


class Pond(NamedTuple):
    centre: Cell
    radius: int


class RoadPlan:
    """`axis` is the one along which the road runs. Lines are (n, 2) points, `STEP` apart."""

    def __init__(self, dungeon: Dungeon, stream: Stream) -> None:
        self.dungeon, self.stream = dungeon, stream
        self.inside = TileRect(BORDER, BORDER, *dungeon.size)
        self.size = self.inside.grown(BORDER)[2:]
        self.shape = self.size[::-1]
        self.axis = int(dungeon.size[1] > dungeon.size[0])
        self.is_reversed = stream.chance(0.5)
        self.bends: list[Cell] = []
        self.crossings: list[Cell] = []
        self.rivers: list[Floats] = []
        self.paths: list[Floats] = []
        self.ponds: list[Pond] = []
        self.rooms: list[Room] = []
        """The first two are at the entrance and the exit."""
        self.road = self._lay_road()
        self._barred = self._near(self.rivers, RIVER_ROOM)
        """Where no path may go."""
        self._taken = self._barred | self._near([self.road], ROAD_ROOM)
        for room in self.rooms:
            self._taken[room.box.window] |= room.floor
        self._junctions = [(int(x), int(y)) for x, y in self.road[::4] if self._is_junction(x, y)]

    def ends(self) -> Iterator[tuple[Cell, Cell]]:
        """Yield, for the entrance and then the exit, its own cell and where heroes arrive."""
        span = self.inside.span(self.axis)
        for point in (self.road[0], self.road[-1]):
            edge, inward = (span[0], 1) if point[self.axis] < span[0] else (span[-1], -1)
            line = int(point[1 - self.axis])
            outer, inner = edge - inward * EXIT_OUTSIDE, edge + inward * LANDING_INSIDE
            yield self._cell(outer, line), self._cell(inner, line)

    def add_set_piece(self, piece: SetPiece, progress: float) -> bool:
        """Put one as near to the road, and to this share of the way along it, as will fit."""
        goal = self._junctions[int(progress * len(self._junctions))]
        rows, columns = piece.floor.shape
        boxes = [self._somewhere(columns, rows) for _ in range(ATTEMPTS_PER_SET_PIECE)]
        gates = _best_gates(piece, self.dungeon.road)
        for box in sorted(boxes, key=lambda box: squared_distance(box.centre, goal)):
            if self._is_free(box, GATE_PATH) and self._join_gate(box, gates):
                self.rooms.append(Room(box, piece.floor, piece))
                self._taken[box.grown(2).window] = self._barred[box.grown(2).window] = True
                return True
        return False

    def add_ponds(self) -> None:
        for _ in range(ATTEMPTS_PER_SET_PIECE):
            radius = self.stream.whole(*POND_RADII)
            box = self._somewhere(2 * radius + 1, 2 * radius + 1)
            is_in_sight = any_in(self._taken, box.grown(ROAD_ROOM))
            if len(self.ponds) < self.dungeon.ponds and is_in_sight and self._is_free(box, 0):
                self.ponds.append(Pond(box.centre, radius))
                self._taken[box.window] = self._barred[box.window] = True

    def add_clearings(self) -> None:
        width, height = self.dungeon.size
        for _ in range(width * height // CELLS_PER_ATTEMPT):
            room = self._clearing(self._somewhere(1, 1).centre)
            box = room.box
            if self._is_free(box.grown(-box.width // 5), 0) and (
                first := self._join(box.centre, box.centre)
            ):
                has_loop = self.stream.chance(self.dungeon.loops) and self._loop(box.centre, first)
                room.is_dead_end = not has_loop
                self.rooms.append(room)
                self._taken[box.window] = True
                self._junctions.append(box.centre)

    def _lay_road(self) -> Floats:
        stream, span = self.stream, self.inside.span(self.axis)
        first, last, rivers = span[STRAIGHT], span[-1 - STRAIGHT], self.dungeon.rivers
        pitch = max(sum(self.dungeon.room_size) // 2 + BEND_GAP, SHORTEST_BEND)
        count = max((last - first) // pitch, rivers + 1)
        bridged = {(number + 1) * count // (rivers + 1) for number in range(rivers)}
        breadth = self.inside[3 - self.axis]
        swing = max(min(breadth / 2 - STRAIGHT - 1, SWING * pitch), 0)
        side, knots = stream.pick((-1, 1)), []
        for number in range(count + 1):
            along = first + (last - first) * number // count
            side = side if stream.chance(0.2) else -side
            stray = stream.between(0.2, 0.6) if number in bridged else stream.between(0.4, 1)
            across = BORDER + breadth // 2 + int(side * swing * stray)
            if number in bridged:
                knots += [(along - STRAIGHT, across), (along + STRAIGHT, across)]
                self.crossings.append(self._cell(along, across))
                self.rivers.append(self._river(along, across))
            elif number in (0, count):
                knots.append((along, across))
                self.rooms.insert(bool(number), self._clearing(self._cell(along, across)))
            else:
                knots.append((along := along + stream.whole(-2, 2), across))
                self.bends.append(self._cell(along, across))
                self.rooms.append(self._clearing(self._cell(along, across + side * ROAD_ROOM)))
        road = self._turned(_wave([(0, knots[0][1]), *knots, (last + first, knots[-1][1])]) + 0.5)
        if self.is_reversed:
            self.rooms[:2] = self.rooms[1::-1]
        return road[::-1] if self.is_reversed else road

    def _river(self, along: int, bridge: int) -> Floats:
        """A river across the whole map, straight at the bridge and winding ever more from there."""
        stream, halves = self.stream, []
        for way, end in ((-1, 0), (1, self.size[1 - self.axis] - 1)):
            knots, side = [(bridge, along), (bridge + 2 * way, along)], stream.pick((-1, 1))
            while (end - knots[-1][0]) * way > 0:
                across, side = knots[-1][0] + way * stream.whole(*MEANDER_LENGTH), -side
                most = min(MEANDER, MEANDER_GROWTH * abs(across - bridge))
                knots.append((across, along + round(side * most * stream.between(0.4, 1))))
            halves.append(_wave(knots))
        return self._turned(np.concatenate(halves)[:, ::-1] + 0.5)

    def _clearing(self, centre: Cell) -> Room:
        side = self.stream.whole(*self.dungeon.room_size) | 1
        box = TileRect.around(centre, min(side // 2, BORDER + 1))
        return Room(box, _disc(box.width, side).copy())

    def _join_gate(self, box: TileRect, gates: Sequence[Gate]) -> bool:
        """Lay a path to whichever gate is nearest to the road."""
        doors = [((box.x + x, box.y + y), outward) for (x, y), outward in gates]
        (x, y), (dx, dy) = min(doors, key=lambda door: self._nearest(door[0])[0][0])
        start = x + GATE_PATH * dx, y + GATE_PATH * dy
        barred = self._barred.copy()
        self._barred[box.grown(GATE_PATH - 1).window] = True
        is_joined = self._join(start, (start[0] + GATE_PATH * dx, start[1] + GATE_PATH * dy))
        self._barred = barred
        if is_joined:
            self.paths.append(_curve((x, y), start, start))
        return bool(is_joined)

    def _join(self, start: Cell, toward: Cell) -> Cell | None:
        """Lay a path to one of the nearest junctions, and return that."""
        ends = (end for _, end in self._nearest(toward)[: 2 * ATTEMPTS_PER_PATH : 2])
        return next((end for end in ends if self._lay_path(start, toward, end)), None)

    def _loop(self, start: Cell, first: Cell) -> bool:
        """Lay a second path from a clearing, which leaves it another way."""
        ends = [
            end
            for squared, end in self._nearest(start)
            if squared < min(LONGEST_LOOP * LONGEST_LOOP, squared_distance(end, first) * 3 // 4)
        ]
        return any(self._lay_path(start, start, end) for end in ends[:ATTEMPTS_PER_PATH])

    def _lay_path(self, start: Cell, toward: Cell, end: Cell) -> bool:
        if toward == start:
            (x0, y0), (x1, y1), aside = start, end, self.stream.between(-PATH_BOW, PATH_BOW)
            toward = int((x0 + x1) / 2 + aside * (y1 - y0)), int((y0 + y1) / 2 - aside * (x1 - x0))
        path = _curve(start, toward, end)
        if not all(self._is_junction(x, y) for x, y in path.tolist()):
            return False
        self.paths.append(path)
        self._taken |= self._near([path], 2)
        return True

    def _nearest(self, cell: Cell) -> list[tuple[int, Cell]]:
        return sorted((squared_distance(cell, other), other) for other in self._junctions)

    def _is_junction(self, x: float, y: float) -> bool:
        return self.inside.grown(-2).holds((int(x), int(y))) and not self._barred[int(y), int(x)]

    def _is_free(self, box: TileRect, margin: int) -> bool:
        corners = box[:2], (box.x + box.width - 1, box.y + box.height - 1)
        is_inside = all(map(self.inside.grown(-margin).holds, corners))
        return is_inside and not any_in(self._taken, box.grown(margin))

    def _somewhere(self, width: int, height: int) -> TileRect:
        x, y = (
            BORDER + self.stream.whole(0, max(room - side, 0))
            for room, side in zip(self.dungeon.size, (width, height), strict=True)
        )
        return TileRect(x, y, width, height)

    def _near(self, lines: Sequence[Floats], steps: int) -> Mask:
        return dilate(cells_on(lines, self.shape), steps)

    def _cell(self, along: int, across: int) -> Cell:
        return (across, along) if self.axis else (along, across)

    def _turned(self, line: Floats) -> Floats:
        return line[:, ::-1] if self.axis else line


def plan_roads(dungeon: Dungeon, pieces: Sequence[SetPiece], stream: Stream) -> RoadPlan | None:
    """Plan the country. Return None if its rivers and set pieces do not fit."""
    if max(dungeon.size) - 2 * STRAIGHT <= SHORTEST_BEND * (dungeon.rivers + 1):
        return None
    plan = RoadPlan(dungeon, stream)
    for number, piece in enumerate(pieces, 1):
        if not plan.add_set_piece(piece, number / (len(pieces) + 1)):
            return None
    plan.add_ponds()
    plan.add_clearings()
    return plan


def cells_on(lines: Sequence[Floats], shape: tuple[int, ...]) -> Mask:
    cells = np.zeros(shape, bool)
    for line in lines:
        x, y = np.floor(line).astype(int).T
        is_on_map = (x >= 0) & (x < shape[1]) & (y >= 0) & (y < shape[0])
        cells[y[is_on_map], x[is_on_map]] = True
    return cells


@cache
def _disc(width: int, reach: int) -> Mask:
    return distance_to([middle((width // 2,) * 2)], (width, width), reach) < width / 2


def _best_gates(piece: SetPiece, road: str) -> list[Gate]:
    """Return the middle one of each side's gates: of those with a road drawn, if any have."""
    brush, sides = piece.palette.ground, dict[Cell, list[Gate]]()
    wanted = (brush.colors.get(road),) * 4
    paved = [
        one for one in piece.gates if brush.corners_at(piece.ground[0][one.cell[::-1]]) == wanted
    ]
    for gate in paved or piece.gates:
        sides.setdefault(gate.outward, []).append(gate)
    return [gates[len(gates) // 2] for gates in sides.values()]


def _shares(start: Point, end: Point) -> Floats:
    """Return a column of numbers from 0 to 1, enough for a curve between two points."""
    steps = int(1.5 * max(abs(end[0] - start[0]), abs(end[1] - start[1])) / STEP) + 1
    return (np.arange(steps + 1) / steps)[:, np.newaxis]


def _wave(knots: Sequence[Point]) -> Floats:
    """A line that is level at each knot, and eases from one to the next."""
    parts = []
    for start, end in pairwise(knots):
        share = _shares(start, end)
        parts.append(
            start + np.hstack([share, share * share * (3 - 2 * share)]) * np.subtract(end, start)
        )
    return np.concatenate(parts)


def _curve(start: Cell, toward: Cell, end: Cell) -> Floats:
    """A quadratic Bezier curve between the middles of two cells."""
    share = _shares(start, end) if end != start else _shares(start, toward)
    rest = 1 - share
    return rest * rest * start + 2 * rest * share * toward + share * share * end + 0.5
