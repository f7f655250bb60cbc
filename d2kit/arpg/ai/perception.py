"""The kernel behind the senses. Each creature looks round a few times a second, in its turn."""

import math

import numpy as np

from d2kit.core import Columns
from d2kit.core.clock import TICKS_PER_SECOND
from d2kit.core.entity import NOBODY, SLOT_MASK
from d2kit.data.terrain import CELLS_PER_TILE
from d2kit.jit import inline_kernel, kernel
from d2kit.spatial.movement.walls import in_reach

LONG_AGO = -(2**40)
LOOK_TICKS = 15
ALARM_TICKS = 45
DISTRICT_TILES = 8
KEEN_SIGHT = 1.5
"""How much further it sees a foe that it is already hunting."""
FICKLENESS = 0.7
"""The share of its foe's distance within which another takes its place."""

# `sides` and `alarms` hold the bits of the factions that are there, and that have seen a foe.
DISTRICT = np.dtype([("first", np.int64), ("sides", np.int64), ("alarms", np.int64)])


def perceive(
    senses: Columns,
    positions: Columns,
    factions: Columns,
    healths: Columns,
    players: Columns,
    ids: np.ndarray,
    clear: np.ndarray,
    tick: int,
) -> np.ndarray:
    """Update each creature's foe. Gives the slots whose foe changed, and whether they had one."""
    side = DISTRICT_TILES * CELLS_PER_TILE
    districts = np.empty((clear.shape[0] // side + 1, clear.shape[1] // side + 1), DISTRICT)
    following = np.empty(len(senses), np.int64)
    heroes = np.empty(len(senses), np.int64)
    changes = np.empty((len(senses) // LOOK_TICKS + 1, 2), np.int64)
    columns = senses, positions, factions, healths, players
    return changes[: _perceive(*columns, ids, clear, tick, districts, following, heroes, changes)]


@kernel
def _perceive(
    senses: Columns,
    positions: Columns,
    factions: Columns,
    healths: Columns,
    players: Columns,
    ids: np.ndarray,
    clear: np.ndarray,
    tick: int,
    districts: Columns,
    following: np.ndarray,
    heroes: np.ndarray,
    changes: np.ndarray,
) -> int:
    hero_count = _take_census(
        senses, positions, factions, healths, players, tick, districts, following, heroes
    )
    count = 0
    for slot in range(tick % LOOK_TICKS, len(senses), LOOK_TICKS):
        mind, me = senses[slot], positions[slot]
        if not (mind.present and me.present) or _is_dead(healths[slot]):
            continue
        mind.hero_distance = 1e9
        for hero in range(hero_count):
            mind.hero_distance = min(mind.hero_distance, _distance(me, positions[heroes[hero]]))
        before = mind.foe
        if _is_out_of_the_fight(factions[slot], factions[mind.foe & SLOT_MASK]):
            mind.foe = NOBODY
        rival_within = _watch_foe(mind, me, positions, healths, ids, clear, tick)
        if factions[slot].present:
            _look_for_foes(
                slot,
                rival_within,
                senses,
                positions,
                factions,
                ids,
                clear,
                tick,
                districts,
                following,
            )
        if mind.foe != before:
            changes[count, 0], changes[count, 1] = slot, before != NOBODY
            count += 1
    return count


@inline_kernel
def _take_census(
    senses: Columns,
    positions: Columns,
    factions: Columns,
    healths: Columns,
    players: Columns,
    tick: int,
    districts: Columns,
    following: np.ndarray,
    heroes: np.ndarray,
) -> int:
    """Bucket the living by district, in linked lists, and list the heroes."""
    rows, columns = districts.shape
    for row in range(rows):
        for column in range(columns):
            district = districts[row, column]
            district.first, district.sides, district.alarms = -1, 0, 0
    hero_count = 0
    for slot in range(len(senses)):
        if not (positions[slot].present and factions[slot].present):
            continue
        if players[slot].present:
            heroes[hero_count] = slot
            hero_count += 1
        if healths[slot].present and not (healths[slot].dead or factions[slot].hidden):
            district = districts[
                _district(positions[slot].y, rows), _district(positions[slot].x, columns)
            ]
            following[slot], district.first = district.first, slot
            district.sides |= factions[slot].bit
            if _is_alarmed(senses[slot], tick):
                district.alarms |= factions[slot].bit
    return hero_count


@inline_kernel
def _district(coordinate: float, count: int) -> int:
    return min(max(int(coordinate / DISTRICT_TILES), 0), count - 1)


@inline_kernel
def _is_dead(health: np.record) -> bool:
    return health.present and health.dead


@inline_kernel
def _is_out_of_the_fight(side: np.record, other: np.record) -> bool:
    return side.present and other.present and (other.hidden or not side.foes & other.bit)


@inline_kernel
def _is_alarmed(mind: np.record, tick: int) -> bool:
    return mind.present and mind.foe != NOBODY and tick - mind.alarmed_at < ALARM_TICKS


@inline_kernel
def _distance(one: np.record, other: np.record) -> float:
    return math.sqrt((one.x - other.x) * (one.x - other.x) + (one.y - other.y) * (one.y - other.y))


@inline_kernel
def _sees(clear: np.ndarray, me: np.record, other: np.record, sight: float) -> bool:
    return in_reach(clear, me.x, me.y, other.x, other.y, 0.0, sight)


@inline_kernel
def _note(mind: np.record, foe: np.record, tick: int) -> None:
    mind.seen_x, mind.seen_y, mind.seen_at = foe.x, foe.y, tick


@inline_kernel
def _watch_foe(
    mind: np.record,
    me: np.record,
    positions: Columns,
    healths: Columns,
    ids: np.ndarray,
    clear: np.ndarray,
    tick: int,
) -> float:
    """Keep or forget its foe. Gives how near another must be to take that place."""
    slot = mind.foe & SLOT_MASK
    foe = positions[slot]
    if mind.foe == NOBODY:
        return math.inf
    if ids[slot] != mind.foe or not foe.present or _is_dead(healths[slot]):
        mind.foe, mind.seen_at = NOBODY, LONG_AGO
        return math.inf
    distance = _distance(me, foe)
    if distance <= mind.hearing or _sees(clear, me, foe, mind.sight * KEEN_SIGHT):
        _note(mind, foe, tick)
        mind.alarmed_at = tick
        return 0.0 if mind.fixated else distance * FICKLENESS
    if tick - mind.seen_at > mind.memory * TICKS_PER_SECOND:
        mind.foe = NOBODY
    return math.inf


@inline_kernel
def _look_for_foes(
    slot: int,
    within: float,
    senses: Columns,
    positions: Columns,
    factions: Columns,
    ids: np.ndarray,
    clear: np.ndarray,
    tick: int,
    districts: Columns,
    following: np.ndarray,
) -> None:
    """Take the nearest that it perceives or, having none, that of an alarmed friend."""
    mind, me, side = senses[slot], positions[slot], factions[slot]
    nearest = min(within, max(mind.sight, mind.hearing))
    reach = nearest if mind.foe else max(nearest, mind.fellowship)
    rows, columns = districts.shape
    for row in range(_district(me.y - reach, rows), _district(me.y + reach, rows) + 1):
        for column in range(_district(me.x - reach, columns), _district(me.x + reach, columns) + 1):
            district = districts[row, column]
            may_be_warned = mind.foe == NOBODY and district.alarms & side.bit
            other = district.first if district.sides & side.foes or may_be_warned else -1
            while other >= 0:
                there = positions[other]
                if factions[other].bit & side.foes:
                    distance, share = _distance(me, there), 1 - factions[other].stealth
                    if distance < nearest and (
                        distance <= mind.hearing * share
                        or _sees(clear, me, there, mind.sight * share)
                    ):
                        nearest, mind.foe, mind.alarmed_at = distance, ids[other], tick
                        _note(mind, there, tick)
                elif mind.foe == NOBODY and factions[other].bit == side.bit:
                    friend = senses[other]
                    if not _is_out_of_the_fight(side, factions[friend.foe & SLOT_MASK]):
                        _heed(mind, me, friend, there, positions, ids, clear, tick)
                other = following[other]


@inline_kernel
def _heed(
    mind: np.record,
    me: np.record,
    friend: np.record,
    there: np.record,
    positions: Columns,
    ids: np.ndarray,
    clear: np.ndarray,
    tick: int,
) -> None:
    # The friend may not have noticed yet that its foe has gone, and that its slot is another's.
    slot = friend.foe & SLOT_MASK
    is_news = _is_alarmed(friend, tick) and ids[slot] == friend.foe
    if is_news and _sees(clear, me, there, mind.fellowship):
        mind.foe = friend.foe
        _note(mind, positions[slot], tick)
