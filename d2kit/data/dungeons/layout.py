"""The layout of rooms and passages. Two cells of rock lie between any that do not join."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from d2kit.core.random import Stream
from d2kit.data.dungeons.grids import TileRect, any_in, shuffled
from d2kit.data.dungeons.recipe import Dungeon
from d2kit.data.dungeons.set_pieces import SetPiece
from d2kit.nav.geometry import Cell, Mask

WALL = 2
JUNCTION_SIDE = 3
JUNCTION_CHANCE = 0.2
GAPS = (WALL, WALL, WALL, WALL, 4, 5, 6, 8)
CORRIDOR_GAPS = (4, 5, 6, 8)
LONGEST_SHORT_CUT = 14
CENTRED_CHANCE = 0.6
CELLS_PER_ATTEMPT = 6
ATTEMPTS_PER_SET_PIECE = 80
ROOMS_PER_SET_PIECE = 2
SMALLEST_SHAPED = 7
SMALLEST_GRAND = 11
CLOISTER_WALK = 4
ALCOVE_SPACING = 4
SHAPE_WEIGHTS = {"notched": 3, "cross": 3, "rounded": 2, "alcoves": 3, "cloister": 2, "hall": 2}


@dataclass(eq=False)
class Room:
    box: TileRect
    floor: Mask
    """Within its box."""
    piece: SetPiece | None = None
    zone: int = 0
    """How many locked doors lie between it and the entrance."""
    depth: float = 0
    """By the shortest walk, from 0 at the entrance to 1 in the farthest room."""
    is_dead_end: bool = False
    hearth: Cell | None = None
    """If it is a camp, the fire round which its first pack stands."""

    @property
    def is_junction(self) -> bool:
        return self.piece is None and self.box.width == JUNCTION_SIDE

    @property
    def is_plain(self) -> bool:
        return self.piece is None and not self.is_junction

    def has_gate(self, axis: int, forwards: bool, line: int) -> bool:
        """Whether a passage three cells wide may leave this side, centred on `line`."""
        clear = self.piece.open if self.piece else self.floor
        edge = (clear if axis else clear.T)[-1 if forwards else 0]
        at = line - self.box[1 - axis]
        margin = 1 if self.is_junction else 2
        return margin <= at < len(edge) - margin and bool(edge[at - 1 : at + 2].all())


@dataclass(eq=False)
class Passage:
    """A straight corridor along `axis`. Its door, if any, is in the wall of `end`."""

    start: Room
    end: Room
    axis: int
    line: int
    has_door: bool = False
    key: str = ""

    @property
    def forwards(self) -> bool:
        return self.start.box[self.axis] < self.end.box[self.axis]

    @property
    def span(self) -> range:
        low, high = (self.start, self.end) if self.forwards else (self.end, self.start)
        return range(low.box.span(self.axis).stop, high.box[self.axis])

    @property
    def doorway(self) -> range:
        return self.span[-WALL:] if self.forwards else self.span[:WALL]

    @property
    def corridor(self) -> range:
        """The part that is at full width."""
        if not self.has_door:
            return self.span
        return self.span[:-WALL] if self.forwards else self.span[WALL:]

    def box(self, span: range, margin: int = 1) -> TileRect:
        return TileRect.along(self.axis, span, range(self.line - margin, self.line + margin + 1))

    def cell(self, along: int) -> Cell:
        return (self.line, along) if self.axis else (along, self.line)

    def mouth(self, room: Room) -> Cell:
        """Return the first cell inside one of its two rooms."""
        is_low = (room is self.start) == self.forwards
        return self.cell(self.span.start - 1 if is_low else self.span.stop)


@dataclass(frozen=True)
class RoomPlan:
    size: tuple[int, int]
    rooms: list[Room]
    passages: list[Passage]
    entrance: Room
    key_rooms: list[Room]
    """For each key, a room on the near side of its lock."""

    @property
    def exit(self) -> Room:
        """The deepest room behind the last lock."""
        plain = (room for room in self.rooms if room.is_plain and room is not self.entrance)
        return max(plain, key=lambda room: (room.zone, room.depth))


class Layout:
    """Places rooms as a tree, by attaching each new one to one that is already there."""

    def __init__(self, dungeon: Dungeon, pieces: Sequence[SetPiece], stream: Stream) -> None:
        self.dungeon, self.stream = dungeon, stream
        width, height = dungeon.size
        self.taken = np.zeros((height, width), bool)
        self.rooms: list[Room] = []
        self.passages: list[Passage] = []
        self.unplaced = list(pieces)
        first = self._shaped(
            *(min(self._side(), (side - 2 * WALL - 1) | 1) for side in dungeon.size)
        )
        rows, columns = first.shape
        x, y = stream.whole(WALL, width - columns - WALL), stream.whole(WALL, height - rows - WALL)
        self._add(Room(TileRect(x, y, columns, rows), first))
        for _ in range(width * height // CELLS_PER_ATTEMPT):
            if self._attach(None) and len(self.rooms) % ROOMS_PER_SET_PIECE == 0:
                self._attach_set_piece()

    def short_cuts(self) -> Iterator[Passage]:
        """Yield straight passages between facing rooms, each free at the time it is yielded."""
        facing, boxes = [], np.array([room.box for room in self.rooms])
        for axis in (0, 1):
            gaps = boxes[:, axis] - (boxes[:, axis] + boxes[:, axis + 2])[:, np.newaxis]
            pairs = np.argwhere((gaps >= WALL) & (gaps <= LONGEST_SHORT_CUT)).tolist()
            facing += [(self.rooms[low], self.rooms[high], axis) for low, high in pairs]
        for low, high, axis in shuffled(self.stream, facing):
            ours, theirs = low.box.span(1 - axis), high.box.span(1 - axis)
            shared = range(max(ours.start, theirs.start), min(ours.stop, theirs.stop))
            for line in sorted(shared, key=lambda line: abs(line - low.box.centre[1 - axis])):
                if self._can_dig(passage := Passage(low, high, axis, line)):
                    yield passage
                    break

    def dig(self, passage: Passage) -> None:
        self.passages.append(passage)
        self.taken[passage.box(passage.span).window] = True

    def _attach_set_piece(self) -> None:
        for _ in range(ATTEMPTS_PER_SET_PIECE if self.unplaced else 0):
            if self._attach(self.unplaced[0]):
                self.unplaced.pop(0)
                return

    def _attach(self, piece: SetPiece | None) -> bool:
        stream = self.stream
        # The newest rooms are the likeliest to have space around them.
        last = len(self.rooms) - 1
        parent = self.rooms[max(stream.whole(0, last), stream.whole(0, last))]
        is_junction = not piece and not parent.is_junction and stream.chance(JUNCTION_CHANCE)
        size = (JUNCTION_SIDE, JUNCTION_SIDE) if is_junction else (self._side(), self._side())
        size = (piece.floor.shape[1], piece.floor.shape[0]) if piece else size
        axis = stream.whole(0, 1)
        gap = stream.pick(CORRIDOR_GAPS if is_junction else GAPS)
        line = parent.box[1 - axis] + self._gate_offset(parent.box[3 - axis])
        beside = line - self._gate_offset(size[1 - axis])
        lengthwise = parent.box.span(axis)
        start = stream.pick((lengthwise.stop + gap, lengthwise.start - gap - size[axis]))
        box = TileRect.along(
            axis, range(start, start + size[axis]), range(beside, beside + size[1 - axis])
        )
        if not self._is_free(box.grown(WALL)):
            return False
        room = Room(box, piece.floor if piece else self._shaped(*size), piece)
        if not self._can_dig(passage := Passage(parent, room, axis, line)):
            return False
        self._add(room)
        self.dig(passage)
        return True

    def _add(self, room: Room) -> None:
        self.rooms.append(room)
        self.taken[room.box.window] = True

    def _side(self) -> int:
        return self.stream.whole(*self.dungeon.room_size) | 1

    def _gate_offset(self, side: int) -> int:
        if side == JUNCTION_SIDE or self.stream.chance(CENTRED_CHANCE):
            return side // 2
        return self.stream.whole(2, max(side - 3, 2))

    def _shaped(self, width: int, height: int) -> Mask:
        if self.dungeon.style == "caves":  # A cave takes its shape when it is carved.
            return np.ones((height, width), bool)
        return room_outline(self.stream, width, height)

    def _can_dig(self, passage: Passage) -> bool:
        axis, forwards, line = passage.axis, passage.forwards, passage.line
        return (
            passage.start.has_gate(axis, forwards, line)
            and passage.end.has_gate(axis, not forwards, line)
            and self._is_free(passage.box(passage.span, 1 + WALL))
        )

    def _is_free(self, box: TileRect) -> bool:
        height, width = self.taken.shape
        inside = 0 <= box.x <= width - box.width and 0 <= box.y <= height - box.height
        return inside and not any_in(self.taken, box)


def room_outline(stream: Stream, width: int, height: int) -> Mask:
    """Return a random, symmetrical floor mask that reaches every side. Both sides must be odd."""
    across, down = np.abs(np.arange(width) - width // 2), np.abs(np.arange(height) - height // 2)
    across, down = np.meshgrid(across, down)
    from_side, from_end = width // 2 - across, height // 2 - down
    shortest = min(width, height)
    shape = stream.pick(list(SHAPE_WEIGHTS), list(SHAPE_WEIGHTS.values()))
    if shape == "hall" or shortest < SMALLEST_SHAPED:
        return np.ones((height, width), bool)
    if shape == "cross":
        return (from_side >= width // 4) | (from_end >= height // 4)
    if shape == "rounded" and shortest >= SMALLEST_GRAND:
        return from_side + from_end >= (shortest - 3) // 3
    if shape == "alcoves":
        along, inward = (across, from_end) if width >= height else (down, from_side)
        return (inward > 0) | _in_alcove(along, max(width, height) // 2)
    notched = (from_side > 0) | (from_end > 0)
    if shape == "cloister" and shortest >= SMALLEST_GRAND:
        return notched & (np.minimum(from_side, from_end) < CLOISTER_WALK)
    return notched


def _in_alcove(from_middle: np.ndarray, half_length: int) -> Mask:
    """Mark the alcoves: a bay of three cells in the middle, then piers and bays of two."""
    return (from_middle % ALCOVE_SPACING < 2) & (from_middle < half_length - 1)
