"""Steering: each mover's wanted direction, straight, down a flow field or to a waypoint."""

import math

import numpy as np

from d2kit.core import Columns
from d2kit.core.entity import SLOT_MASK
from d2kit.data.terrain import CELLS_PER_TILE
from d2kit.jit import inline_kernel, kernel
from d2kit.nav import flow_direction
from d2kit.nav.sight import ROUNDING, clearance
from d2kit.spatial.bodies import CHASING, PLANTED, WALKING
from d2kit.spatial.movement.walls import in_reach

# What a kernel has to tell Python about a mover.
NO_NEWS, ARRIVED, AT_WAYPOINT, NEEDS_ROUTE, STUCK, LOST = range(6)

REST_TICKS = 8
LOOK_TICKS = 16
FARTHEST_LOOK = 16.0
STALE_ROUTE = 3.0


@kernel
def is_open_ground(
    walkable: np.ndarray, x: float, y: float, radius: float, to_x: float, to_y: float, short: float
) -> bool:
    """Whether a circle can go straight towards a point, until it is `short` of it."""
    dx, dy = to_x - x, to_y - y
    distance = math.sqrt(dx * dx + dy * dy)
    if distance > FARTHEST_LOOK:
        return False
    share = max(distance - short, 0.0) / max(distance, ROUNDING)
    scale = CELLS_PER_TILE
    # A little less than the radius, so that one who leans on a wall may still walk along it.
    needed = 0.9 * radius * scale
    end_x, end_y = (x + dx * share) * scale, (y + dy * share) * scale
    return clearance(walkable, x * scale, y * scale, end_x, end_y, needed) >= needed


@kernel
def steer(
    movers: Columns,
    positions: Columns,
    bodies: Columns,
    ids: np.ndarray,
    walkable: np.ndarray,
    clear: np.ndarray,
    tick: int,
    news: np.ndarray,
) -> None:
    for slot in range(len(movers)):
        mover, me = movers[slot], positions[slot]
        # One that cannot move, or need not, tries only now and then. This is settled once a tick:
        # a mover that a neighbour jostles awake has not been steered, and must wait for the next.
        mover.awake = mover.present and (not mover.resting or (tick + slot) % REST_TICKS == 0)
        if not mover.awake:
            continue
        mover.want_x = mover.want_y = 0.0
        if mover.mode == WALKING:
            _head_for(mover, me, mover.aim_x, mover.aim_y)
        if mover.mode != CHASING:
            continue
        other = mover.target & SLOT_MASK
        if ids[other] != mover.target or not positions[other].present:
            news[slot], mover.mode = LOST, PLANTED
            continue
        target, radius = positions[other], bodies[slot].radius
        target_radius = bodies[other].radius if bodies[other].present else 0.0
        if in_reach(clear, me.x, me.y, target.x, target.y, target_radius, radius + mover.within):
            news[slot], mover.mode = ARRIVED, PLANTED
            continue
        if (tick + slot) % LOOK_TICKS == 0:
            short = radius + target_radius
            ground = clear if mover.flies else walkable
            mover.in_the_open = is_open_ground(
                ground, me.x, me.y, radius, target.x, target.y, short
            )
        has_left_route = abs(target.x - mover.goal_x) + abs(target.y - mover.goal_y) > STALE_ROUTE
        if mover.in_the_open or has_left_route:
            mover.legs = 0
        if mover.in_the_open:
            _head_for(mover, me, target.x, target.y)
        elif mover.legs:
            _head_for(mover, me, mover.aim_x, mover.aim_y)


@inline_kernel
def _head_for(mover: np.record, me: np.record, x: float, y: float) -> None:
    dx, dy = x - me.x, y - me.y
    mover.remaining = max(math.sqrt(dx * dx + dy * dy), ROUNDING)
    mover.want_x, mover.want_y = dx / mover.remaining, dy / mover.remaining


@kernel
def steer_by_field(
    movers: Columns,
    positions: Columns,
    bodies: Columns,
    target: int,
    radii: tuple[float, float],
    distance: np.ndarray,
    corner: tuple[int, int],
) -> None:
    """Guide those who chase `target`, cannot go straight, and have a radius in this range."""
    for slot in range(len(movers)):
        mover = movers[slot]
        if mover.target != target or mover.mode != CHASING or mover.in_the_open:
            continue
        if mover.awake and radii[0] <= bodies[slot].radius <= radii[1]:
            x = positions[slot].x * CELLS_PER_TILE - corner[0]
            y = positions[slot].y * CELLS_PER_TILE - corner[1]
            dx, dy = flow_direction(distance, x, y)
            if dx != 0 or dy != 0:
                mover.want_x, mover.want_y, mover.legs = dx, dy, 0
                ahead = distance[int(y), int(x)] / CELLS_PER_TILE
                mover.remaining = ahead if ahead < math.inf else mover.remaining
