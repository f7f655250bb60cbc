"""The kernel that flies projectiles, and finds what each one meets."""

import math

import numpy as np

from d2kit.core import TICK, Columns
from d2kit.core.entity import SLOT_MASK
from d2kit.data.terrain import CELLS_PER_TILE
from d2kit.jit import inline_kernel, kernel
from d2kit.nav import line_of_sight
from d2kit.spatial.movement.crowd import gather
from d2kit.spatial.movement.stepping import turn_towards
from d2kit.spatial.movement.walls import TOUCHING, in_reach

CONTACT = np.dtype([("missile", np.int64), ("other", np.int64), ("along", np.float64)])
ITS_END = -1
"""Stands for `other` when a projectile has met a wall or flown its range."""
WALL_BISECTIONS = 6


@kernel
def fly(
    missiles: Columns,
    positions: Columns,
    factions: Columns,
    ids: np.ndarray,
    members: Columns,
    starts: np.ndarray,
    largest: float,
    near: np.ndarray,
    clear: np.ndarray,
    contacts: Columns,
    first: int,
) -> tuple[int, int]:
    """Fly those from slot `first` on, while `contacts` has room for all that one could meet.

    Gives the count of contacts, and the slot to go on from.
    """
    count = 0
    for slot in range(first, len(missiles)):
        if count + len(near) >= len(contacts):
            return count, slot
        missile, me = missiles[slot], positions[slot]
        if not (missile.present and me.present):
            continue
        quarry = missile.quarry & SLOT_MASK
        if missile.quarry and ids[quarry] == missile.quarry and positions[quarry].present:
            dx, dy = positions[quarry].x - me.x, positions[quarry].y - me.y
            distance = max(math.sqrt(dx * dx + dy * dy), TOUCHING)
            turn_towards(me, dx / distance, dy / distance, missile.turn_cos, missile.turn_sin)
        if missile.curve:
            x, y, cosine, sine = me.facing_x, me.facing_y, missile.curve_cos, missile.curve_sin
            me.facing_x, me.facing_y = x * cosine - y * sine, x * sine + y * cosine
        gained = 2 * missile.acceleration * missile.travelled
        step = math.sqrt(missile.speed * missile.speed + gained) * TICK
        wanted = max(min(step, missile.range - missile.travelled), 0.0)
        length = _clear_length(clear, me, wanted)
        middle_x, middle_y = me.x + me.facing_x * length / 2, me.y + me.facing_y * length / 2
        found = gather(
            members, starts, largest, middle_x, middle_y, missile.radius + length / 2, near
        )
        for at in range(found):
            other = members[near[at]]
            side, other_side = factions[slot], factions[other.slot]
            is_friend = side.present and other_side.present and not side.foes & other_side.bit
            along = min(
                max((other.x - me.x) * me.facing_x + (other.y - me.y) * me.facing_y, 0.0), length
            )
            x, y = me.x + me.facing_x * along, me.y + me.facing_y * along
            if not is_friend and in_reach(
                clear, x, y, other.x, other.y, other.radius, missile.radius
            ):
                count = _note(contacts, count, slot, other.slot, along)
        me.x, me.y = me.x + me.facing_x * length, me.y + me.facing_y * length
        missile.travelled += length
        if length < step or length == 0:
            count = _note(contacts, count, slot, ITS_END, math.inf)
    return count, len(missiles)


@inline_kernel
def _note(contacts: Columns, count: int, missile: int, other: int, along: float) -> int:
    contacts[count].missile, contacts[count].other, contacts[count].along = missile, other, along
    return count + 1


@inline_kernel
def _clear_length(clear: np.ndarray, me: np.record, wanted: float) -> float:
    """How much of the step lies before any wall. The whole line is traced, however fast."""
    x, y = me.x * CELLS_PER_TILE, me.y * CELLS_PER_TILE
    free, blocked, tried = 0.0, wanted, wanted
    for _ in range(WALL_BISECTIONS):
        cells = tried * CELLS_PER_TILE
        if line_of_sight(clear, x, y, x + me.facing_x * cells, y + me.facing_y * cells):
            free = tried
        else:
            blocked = tried
        if free == wanted:
            break
        tried = (free + blocked) / 2
    return free
