"""Carving the floor of rooms, passages and caves."""

from itertools import pairwise

import numpy as np

from d2kit.core.random import Stream
from d2kit.data.dungeons.grids import (
    TileRect,
    at_any_corner,
    blurred,
    cells_in,
    corners_of,
    dilate,
    middle,
    smooth_noise,
    squared_distance,
)
from d2kit.data.dungeons.layout import WALL, Passage, Room, RoomPlan
from d2kit.data.dungeons.recipe import Dungeon
from d2kit.nav import NavGrid
from d2kit.nav.geometry import Cell, Mask

BEND_SHARE = 0.3
"""How far a tunnel may stray from its line, against its length."""
SHORTEST_BEND = 5
BENDING_ATTEMPTS = 4
EROSION_SCALES = (7, 4, 3)
EROSION_STRENGTH = 1.25
OUTCROP_SCALE, OUTCROP_THRESHOLD = 4, 0.76


def carve(dungeon: Dungeon, plan: RoomPlan, stream: Stream) -> Mask:
    floor = np.zeros(dungeon.size[::-1], bool)
    if dungeon.style == "caves":
        floor = _CaveCarver(plan, floor.shape, stream).carve()
    for room in plan.rooms:
        if dungeon.style == "rooms" or room.piece:
            floor[room.box.window] |= room.floor
    for passage in plan.passages:
        if dungeon.style == "rooms" or _is_straight(passage):
            floor[passage.box(passage.corridor).window] = True
            floor[passage.box(passage.span, 0).window] = True
    # No corner tile can show a wall that is one cell thick.
    floor = ~at_any_corner(~corners_of(floor))
    start = plan.entrance.box.centre
    if dungeon.style == "rooms":  # The middle of a cloister is solid.
        start = cells_in(floor, plan.entrance.box)[0]
    return measure_depths(plan, floor, start)


def measure_depths(plan: RoomPlan, floor: Mask, start: Cell) -> Mask:
    """Set each room's depth, and return the floor without its unreachable pockets."""
    field = NavGrid(floor, radii=(), landmarks=False).flow_field([middle(start)])
    walks = [float(field.distance[room.box.window].min()) for room in plan.rooms]
    longest = max(walks)
    for room, walk in zip(plan.rooms, walks, strict=True):
        room.depth = walk / longest
    return np.isfinite(field.distance)


def _is_straight(passage: Passage) -> bool:
    """Whether a cave's passage is dug straight, as it must be to a door or a set piece."""
    return bool(passage.has_door or passage.start.piece or passage.end.piece)


class _CaveCarver:
    """Carves chambers and winding tunnels, and erodes them. Zones never touch each other."""

    def __init__(self, plan: RoomPlan, shape: tuple[int, ...], stream: Stream) -> None:
        self.plan, self.stream = plan, stream
        self.zones = np.zeros((len(plan.key_rooms) + 1, *shape), bool)
        self.tunnels = np.zeros(shape, bool)
        self.diggable = np.zeros(shape, bool)
        self.diggable[WALL:-WALL, WALL:-WALL] = True
        self.claims = np.zeros_like(self.zones)
        for room in plan.rooms:
            self.claims[room.zone][room.box.window] = True
            if room.piece:
                self.diggable[room.box.grown(WALL).window] = False
        for passage in plan.passages:
            self.claims[passage.start.zone][passage.box(passage.corridor).window] = True
            if passage.has_door:
                self.diggable[passage.box(passage.doorway, 1 + WALL).window] = False

    def carve(self) -> Mask:
        lumps = smooth_noise(self.stream, self.tunnels.shape, 3)
        for zone, floor in enumerate(self.zones):
            others = np.logical_or.reduce(np.delete(self.claims, zone, axis=0))
            allowed = self.diggable & ~dilate(others, WALL)
            for room in self.plan.rooms:
                if room.zone == zone and not room.piece:
                    floor[room.box.window] |= _oval(room.box) < 0.35 + 0.6 * lumps[room.box.window]
                    self.tunnels[TileRect.around(room.box.centre, 2).window] = True
            for passage in self.plan.passages:
                self._tunnel(passage, zone, allowed)
            self._erode(floor, allowed)
            self.claims[zone] |= floor
        return self._with_outcrops(np.logical_or.reduce(self.zones))

    def _tunnel(self, passage: Passage, zone: int, allowed: Mask) -> None:
        rooms = [room for room in (passage.start, passage.end) if room.zone == zone]
        if not _is_straight(passage):
            if not rooms or self._wind(rooms[0].box.centre, rooms[1].box.centre, zone, allowed):
                return
            self._dig(passage.box(passage.span), zone)
        for room in rooms:
            self._join_mouth(passage, room)

    def _join_mouth(self, passage: Passage, room: Room) -> None:
        if not room.piece:
            xs, ys = map(room.box.grown(-1).span, (0, 1))
            for x, y in _line(passage.mouth(room), room.box.centre):
                cell = int(np.clip(x, xs[0], xs[-1])), int(np.clip(y, ys[0], ys[-1]))
                self._dig(TileRect.around(cell, 1), room.zone)

    def _wind(self, start: Cell, end: Cell, zone: int, allowed: Mask) -> bool:
        for _ in range(BENDING_ATTEMPTS):
            bends = pairwise([*self._displace_midpoints(start, end), end])
            boxes = [TileRect.around(cell, 1) for bend in bends for cell in _line(*bend)]
            if all(allowed[box.window].sum() == box.width * box.height for box in boxes):
                for box in boxes:
                    self._dig(box, zone)
                return True
        return False

    def _displace_midpoints(self, start: Cell, end: Cell) -> list[Cell]:
        """Return points from `start` up to `end`, by midpoint displacement."""
        if squared_distance(start, end) <= SHORTEST_BEND * SHORTEST_BEND:
            return [start]
        (x0, y0), (x1, y1) = start, end
        aside = self.stream.between(-BEND_SHARE, BEND_SHARE)
        x, y = (x0 + x1) / 2 + aside * (y1 - y0), (y0 + y1) / 2 - aside * (x1 - x0)
        middle = round(x), round(y)
        return self._displace_midpoints(start, middle) + self._displace_midpoints(middle, end)

    def _dig(self, box: TileRect, zone: int) -> None:
        self.zones[zone][box.window] = self.tunnels[box.window] = True

    def _erode(self, floor: Mask, allowed: Mask) -> None:
        for scale in EROSION_SCALES:
            softness = smooth_noise(self.stream, floor.shape, scale) - 0.5
            exposure = blurred(floor.astype(float))
            floor |= allowed & (exposure > 0) & (exposure + EROSION_STRENGTH * softness > 0.5)

    def _with_outcrops(self, floor: Mask) -> Mask:
        """Add islands of rock to the widest spaces, never on a tunnel's line."""
        rock = smooth_noise(self.stream, floor.shape, OUTCROP_SCALE) > OUTCROP_THRESHOLD
        return floor & ~(rock & ~self.tunnels & ~dilate(~floor, WALL))


def _oval(box: TileRect) -> np.ndarray:
    """Return each cell's squared distance from the middle, scaled to 1 at the box's sides."""
    across, down = ((np.arange(side) * 2 - side + 1) / side for side in (box.width, box.height))
    return np.add.outer(down * down, across * across)


def _line(start: Cell, end: Cell) -> list[Cell]:
    (x0, y0), (x1, y1) = start, end
    steps = max(abs(x1 - x0), abs(y1 - y0), 1)
    return [
        (x0 + round((x1 - x0) * step / steps), y0 + round((y1 - y0) * step / steps))
        for step in range(steps + 1)
    ]
