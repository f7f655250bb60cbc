"""The kernel that moves every body one step, with collision avoidance.

Nobody pushes into a crowd, so no pressure builds and nothing jitters. A blocked mover follows the
edge of what blocks it, which makes a pack surround its prey. When that gets it nowhere it grows
weary, and takes only steps that lead forward. Friends who jam a doorway go in order of rank.
"""

import math

import numpy as np

from d2kit.core import Columns
from d2kit.data.terrain import CELLS_PER_TILE
from d2kit.jit import inline_kernel, kernel
from d2kit.spatial.bodies import CHASING, WALKING
from d2kit.spatial.movement.crowd import LEADER_RANK, gather
from d2kit.spatial.movement.steering import ARRIVED, AT_WAYPOINT, NEEDS_ROUTE, NO_NEWS, STUCK
from d2kit.spatial.movement.walls import TOUCHING, is_in_wall, slide

LOOK_AHEAD = 0.2
"""How early a mover starts to go round one who stands."""
ELBOW_ROOM = 1.02
MAX_DEFLECTIONS = 5
WIDEST_DETOUR, WIDEST_WEARY_DETOUR = -0.75, 0.45
"""Cosines of the angle from the wanted direction."""
NEAR_GOAL, PATIENCE_NEAR_GOAL, PATIENCE = 4.0, 6.0, 1.5
WEARINESS = 1.0
"""The progress, in tiles, that it takes to recover."""
SLOWEST_STEP = 0.3
OVERLAP_ALLOWED, SEPARATION_SPEED = 0.03, 0.04
PUSH_DAMPING, FAINTEST_PUSH = 0.8, 0.005
STUCK_TICKS = 24


@kernel
def step_all(
    members: Columns,
    starts: np.ndarray,
    largest: float,
    room: np.ndarray,
    movers: Columns,
    positions: Columns,
    sprites: Columns,
    walkable: np.ndarray,
    clear: np.ndarray,
    costs: np.ndarray,
    tick: int,
    news: np.ndarray,
) -> None:
    for index in range(len(members)):
        me = members[index]
        mover, position = movers[me.slot], positions[me.slot]
        if not mover.awake:
            continue
        ground = clear if mover.flies else walkable
        reach = me.radius + max(LOOK_AHEAD, mover.pace)
        found = gather(members, starts, largest, me.x, me.y, reach, room) if me.solid else 0
        count = _keep_obstructions(members, index, room, found)
        dx, dy = _separation(me, members, room, count, movers)
        is_disturbed = _displace(me, mover, dx, dy, ground)
        walked = 0.0
        if mover.want_x != 0 or mover.want_y != 0:
            cost = 1.0 if mover.flies else _cost_at(costs, me.x, me.y)
            length = min(mover.pace / cost, mover.remaining)
            dx, dy = _choose_step(me, mover, length, members, room, count, ground)
            is_disturbed |= dx != 0 or dy != 0
            walked = _take_step(me, mover, position, dx, dy, ground, tick)
            news[me.slot] = _progress(me, mover, tick)
        elif mover.mode == CHASING:
            news[me.slot] = NEEDS_ROUTE
        elif mover.mode == WALKING:
            news[me.slot] = _progress(me, mover, tick)
        is_disturbed |= _turn(mover, position)
        mover.resting = not is_disturbed
        position.x, position.y = me.x, me.y
        sprites[me.slot].walked = walked


@inline_kernel
def _keep_obstructions(members: Columns, own: int, near: np.ndarray, found: int) -> int:
    count = 0
    for at in range(found):
        if near[at] != own and members[near[at]].solid:
            near[count] = near[at]
            count += 1
    return count


@inline_kernel
def _cost_at(costs: np.ndarray, x: float, y: float) -> float:
    row = min(max(int(y * CELLS_PER_TILE), 0), costs.shape[0] - 1)
    return costs[row, min(max(int(x * CELLS_PER_TILE), 0), costs.shape[1] - 1)]


@inline_kernel
def _gives_way(one: np.record, to: np.record) -> bool:
    return one.team == to.team and one.team != 0 and one.rank > to.rank


@inline_kernel
def _pushes_past(me: np.record, other: np.record, insists: bool) -> bool:
    """A hero always does: going round a follower in a doorway would take it off its route."""
    return (insists or me.rank == LEADER_RANK) and _gives_way(other, me)


@inline_kernel
def _separation(
    me: np.record, members: Columns, near: np.ndarray, count: int, movers: Columns
) -> tuple[float, float]:
    """A gentle move out of the bodies that a spawn, a shove or a friend has left on this one."""
    move_x = move_y = 0.0
    for at in range(count):
        other = members[near[at]]
        dx, dy = me.x - other.x, me.y - other.y
        apart = me.radius + other.radius - OVERLAP_ALLOWED
        if dx * dx + dy * dy >= apart * apart:
            continue
        movers[other.slot].resting = False
        if _gives_way(other, me):
            continue
        if dx == 0 and dy == 0:
            dx, dy = (me.slot - other.slot) * TOUCHING, ((me.slot * 7) % 5 - 2) * TOUCHING
        distance = math.sqrt(dx * dx + dy * dy)
        needed = min(apart + OVERLAP_ALLOWED / 2 - distance, SEPARATION_SPEED)
        move_x, move_y = move_x + dx / distance * needed, move_y + dy / distance * needed
    return move_x, move_y


@inline_kernel
def _displace(me: np.record, mover: np.record, dx: float, dy: float, walkable: np.ndarray) -> bool:
    """Apply what moves a body against its will. Tells whether anything did."""
    dx, dy = dx + mover.push_x, dy + mover.push_y
    if dx == 0 and dy == 0:
        return False
    damping = PUSH_DAMPING if abs(mover.push_x) + abs(mover.push_y) > FAINTEST_PUSH else 0.0
    mover.push_x, mover.push_y = mover.push_x * damping, mover.push_y * damping
    me.x, me.y = slide(walkable, me.x, me.y, dx, dy, me.radius)
    return True


@inline_kernel
def _choose_step(
    me: np.record,
    mover: np.record,
    length: float,
    members: Columns,
    near: np.ndarray,
    count: int,
    walkable: np.ndarray,
) -> tuple[float, float]:
    """Choose a step round a neighbour: on the same side, the other, or last by right of way."""
    for attempt in range(3):
        insists = attempt == 2
        way_x, way_y = _way_round(me, mover, length, members, near, count, insists)
        if way_x != 0 or way_y != 0:
            x, y = slide(walkable, me.x, me.y, way_x * length, way_y * length, me.radius)
            dx, dy = x - me.x, y - me.y
            is_worth_it = dx * dx + dy * dy >= (SLOWEST_STEP * length) ** 2
            if mover.side == 0 and count == 0:
                is_worth_it = abs(dx) + abs(dy) > TOUCHING  # Alone, it may creep round a corner.
            if is_worth_it and not _runs_into(me, x, y, members, near, count, insists):
                return dx, dy
        if count == 0:
            break
        mover.side = -mover.side
        _strain(mover, PATIENCE / 2)
    return 0.0, 0.0


@inline_kernel
def _way_round(
    me: np.record,
    mover: np.record,
    length: float,
    members: Columns,
    near: np.ndarray,
    count: int,
    insists: bool,
) -> tuple[float, float]:
    """The wanted direction, swung to one side until it clears every neighbour; or none."""
    way_x, way_y = mover.want_x, mover.want_y
    widest = WIDEST_WEARY_DETOUR if mover.weary or insists else WIDEST_DETOUR
    for deflections in range(MAX_DEFLECTIONS):
        blocker = _first_in_the_way(me, way_x, way_y, length, members, near, count, insists)
        if blocker < 0:
            mover.side *= deflections > 0
            return way_x, way_y
        dx, dy = members[blocker].x - me.x, members[blocker].y - me.y
        if mover.side == 0:
            mover.side = 1 if dx * way_y - dy * way_x >= 0 else -1
        distance = math.sqrt(dx * dx + dy * dy)
        sine = min((me.radius + members[blocker].radius) * ELBOW_ROOM / distance, 1.0) * mover.side
        cosine = math.sqrt(1 - sine * sine)
        way_x, way_y = (dx * cosine - dy * sine) / distance, (dx * sine + dy * cosine) / distance
        if way_x * mover.want_x + way_y * mover.want_y < widest:
            break
    return 0.0, 0.0


@inline_kernel
def _first_in_the_way(
    me: np.record,
    way_x: float,
    way_y: float,
    length: float,
    members: Columns,
    near: np.ndarray,
    count: int,
    insists: bool,
) -> int:
    for at in range(count):
        other = members[near[at]]
        dx, dy = other.x - me.x, other.y - me.y
        along = dx * way_x + dy * way_y
        if along > TOUCHING and not _pushes_past(me, other, insists):
            ahead = min(along, max(LOOK_AHEAD, length) if other.standing else length)
            dx, dy, apart = dx - way_x * ahead, dy - way_y * ahead, me.radius + other.radius
            if dx * dx + dy * dy < apart * apart:
                return near[at]
    return -1


@inline_kernel
def _runs_into(
    me: np.record, x: float, y: float, members: Columns, near: np.ndarray, count: int, insists: bool
) -> bool:
    """Whether a wall has turned the step into a neighbour."""
    for at in range(count):
        other = members[near[at]]
        after = (other.x - x) ** 2 + (other.y - y) ** 2
        before = (other.x - me.x) ** 2 + (other.y - me.y) ** 2
        is_deeper = after < min(before, (me.radius + other.radius) ** 2) - TOUCHING
        if is_deeper and not _pushes_past(me, other, insists):
            return True
    return False


@inline_kernel
def _strain(mover: np.record, amount: float) -> None:
    mover.strain = max(mover.strain + amount, 0.0)
    patience = PATIENCE_NEAR_GOAL if mover.remaining < NEAR_GOAL else PATIENCE
    if mover.strain > (WEARINESS if mover.weary else patience):
        mover.weary, mover.strain = True, WEARINESS
    elif mover.strain == 0:
        mover.weary = False


@inline_kernel
def _take_step(
    me: np.record,
    mover: np.record,
    position: np.record,
    dx: float,
    dy: float,
    walkable: np.ndarray,
    tick: int,
) -> float:
    """Move as far as its facing allows, and give the distance."""
    length = math.sqrt(dx * dx + dy * dy)
    if length == 0:
        return 0.0
    mover.look_x, mover.look_y, mover.moved_at = dx / length, dy / length, tick
    alignment = position.facing_x * mover.look_x + position.facing_y * mover.look_y
    share = turning_pace(alignment, mover.turn_cos)
    if 0 < share < 1 and is_in_wall(walkable, me.x + dx * share, me.y + dy * share, me.radius):
        share = 0.0  # The whole step curves round a corner, which a part of it would cut.
    me.x, me.y = me.x + dx * share, me.y + dy * share
    gained = dx * mover.want_x + dy * mover.want_y
    mover.remaining -= gained * share
    _strain(mover, -gained * share if mover.weary else length - 2 * gained)
    return length * share


@inline_kernel
def turning_pace(alignment: float, turn_cos: float) -> float:
    """The share of its pace that a body keeps, by the cosine of what it has yet to turn."""
    return 1.0 if alignment >= turn_cos else max(alignment, 0.0)


@inline_kernel
def _turn(mover: np.record, position: np.record) -> bool:
    """Turn towards `look`. Tells whether there is more turning to do."""
    if mover.look_x == 0 and mover.look_y == 0:
        return False
    if turn_towards(position, mover.look_x, mover.look_y, mover.turn_cos, mover.turn_sin):
        mover.look_x = mover.look_y = 0.0
        return False
    return True


@inline_kernel
def turn_towards(position: np.record, to_x: float, to_y: float, cosine: float, sine: float) -> bool:
    """Turn by no more than the angle of this cosine and sine. Tells whether that was enough."""
    x, y = position.facing_x, position.facing_y
    if x * to_x + y * to_y >= cosine:
        position.facing_x, position.facing_y = to_x, to_y
        return True
    if x * to_y - y * to_x < 0:
        sine = -sine
    position.facing_x, position.facing_y = x * cosine - y * sine, x * sine + y * cosine
    return False


@inline_kernel
def _progress(me: np.record, mover: np.record, tick: int) -> int:
    """What Python needs to hear about a mover that follows waypoints."""
    if mover.legs == 0:
        return NO_NEWS
    is_last = mover.legs == 1 and mover.mode == WALKING
    near_enough = TOUCHING if is_last else mover.pace
    if mover.side != 0:
        near_enough = 2 * me.radius + LOOK_AHEAD  # Somebody may be standing on the very spot.
    if mover.remaining <= near_enough:
        return ARRIVED if is_last else AT_WAYPOINT
    return STUCK if tick - mover.moved_at > STUCK_TICKS else NO_NEWS
