"""A spatial hash of bodies by tile, so that each finds its neighbours at once."""

import numpy as np

from d2kit.core import Columns, Position
from d2kit.engine.api import World
from d2kit.jit import inline_kernel, kernel
from d2kit.spatial.bodies import IDLE, PLANTED, Body, Movement

MEMBER = np.dtype(
    [
        ("x", np.float64),
        ("y", np.float64),
        ("radius", np.float64),
        ("rank", np.float64),  # among friends, the lower has right of way
        ("slot", np.int32),
        ("team", np.int16),
        ("solid", np.bool_),
        ("standing", np.bool_),
    ],
    align=True,
)
LEADER_RANK, PLANTED_RANK, IDLE_RANK = -1.0, 0.0, 1e9
SMALLEST_SIDE = 16
MAX_NEIGHBOURS = 128
DRIFT = 0.15
"""How far a body may have left its tile since the sort."""


class Crowd:
    """The spatial hash. Tiles wrap round a square that suits the population, not the map."""

    def __init__(self, world: World) -> None:
        self.members = np.empty(0, MEMBER)
        self.starts = np.zeros((SMALLEST_SIDE, SMALLEST_SIDE + 1), np.int32)
        """Where each tile's members begin, by row and column. A row's last entry is its end."""
        self.largest = 0.0
        self.neighbours = np.empty(MAX_NEIGHBOURS, np.int64)
        """Room for what `gather` finds."""
        self._room = self.members

    def sort(self, world: World) -> None:
        count = world.stores[Body.key].count
        side = SMALLEST_SIDE
        while side * side < count:
            side *= 2
        if len(self.starts) != side:
            self.starts = np.zeros((side, side + 1), np.int32)
        if len(self._room) < count:
            self._room = np.empty(2 * count, MEMBER)
        columns = world.columns(Position), world.columns(Body), world.columns(Movement)
        standing, self.largest = _sort(*columns, self.starts, self._room)
        self.members = self._room[:standing]


@kernel
def _sort(
    positions: Columns, bodies: Columns, movers: Columns, starts: np.ndarray, members: Columns
) -> tuple[int, float]:
    wrap = len(starts) - 1
    for row in range(len(starts)):
        for column in range(len(starts) + 1):
            starts[row, column] = 0
    for slot in range(len(bodies)):
        position = positions[slot]
        position.last_x, position.last_y = position.x, position.y
        if position.present and bodies[slot].present and not bodies[slot].fallen:
            starts[int(position.y) & wrap, int(position.x) & wrap] += 1
    total = 0
    for row in range(len(starts)):
        for column in range(len(starts) + 1):
            total += starts[row, column]
            starts[row, column] = total
    largest = 0.0
    for slot in range(len(bodies)):
        position, body, mover = positions[slot], bodies[slot], movers[slot]
        if position.present and body.present and not body.fallen:
            row, column = int(position.y) & wrap, int(position.x) & wrap
            starts[row, column] -= 1
            member = members[starts[row, column]]
            member.x, member.y, member.radius = position.x, position.y, body.radius
            member.slot, member.solid = slot, body.solid
            member.team = body.team if mover.present else 0
            member.standing = not mover.present or mover.resting or mover.mode <= PLANTED
            member.rank = _rank(mover)
            largest = max(largest, body.radius)
    return total, largest


@inline_kernel
def _rank(mover: np.record) -> float:
    if mover.leads:
        return LEADER_RANK
    if mover.mode == IDLE:
        return IDLE_RANK
    return PLANTED_RANK if mover.mode == PLANTED else mover.remaining


@inline_kernel
def gather(
    members: Columns,
    starts: np.ndarray,
    largest: float,
    x: float,
    y: float,
    reach: float,
    found: np.ndarray,
) -> int:
    """Put in `found` the members whose edges are within `reach` of the point, while there is room.

    Gives their count.
    """
    wrap = len(starts) - 1
    span = reach + largest + DRIFT
    top, left = int(max(y - span, 0.0)), int(max(x - span, 0.0))
    bottom, right = min(int(y + span), top + wrap), min(int(x + span), left + wrap)
    count = 0
    for row in range(top, bottom + 1):
        column = left
        while column <= right:
            # Neighbouring tiles are one run of members, up to where the row wraps.
            last = min(right, column | wrap)
            for index in range(
                starts[row & wrap, column & wrap], starts[row & wrap, (last & wrap) + 1]
            ):
                member = members[index]
                dx, dy, limit = member.x - x, member.y - y, reach + member.radius
                if dx * dx + dy * dy < limit * limit:
                    found[count] = index
                    count += 1
                    if count == len(found):
                        return count
            column = last + 1
    return count
