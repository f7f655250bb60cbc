"""How a bot picks things up, opens doors and explores an area."""

import numpy as np

from d2kit.arpg.ai.senses import Senses
from d2kit.arpg.bot.fighting import words_in
from d2kit.arpg.bot.gear import best_slot
from d2kit.arpg.bot.memory import Turn
from d2kit.arpg.bot.ways import destinations
from d2kit.arpg.combat.factions import Faction, are_foes
from d2kit.arpg.combat.health import Health, is_living
from d2kit.arpg.elites.elites import Phases
from d2kit.arpg.filters.rules import treatment_of
from d2kit.arpg.hero.controls import Attack
from d2kit.arpg.items.commands import DropItem
from d2kit.arpg.items.ground import Pickup
from d2kit.arpg.items.inventory import Inventory, fit
from d2kit.arpg.items.item import Item
from d2kit.arpg.items.places import BAG, BELT
from d2kit.core import Command, Entity, Point, Position, ticks
from d2kit.data.terrain import CELLS_PER_TILE
from d2kit.engine.world import ANYWHERE
from d2kit.spatial.actions import is_busy
from d2kit.spatial.api import Interact, Movement, MoveTo, Usable
from d2kit.spatial.areas.exploration import explored
from d2kit.spatial.areas.hotspots import Hotspot, approach_point
from d2kit.spatial.areas.triggers import Region, Trigger
from d2kit.spatial.areas.usables import Key, is_locked
from d2kit.spatial.bodies import radius_of
from d2kit.spatial.commands import touching_distance
from d2kit.spatial.maps.exits import Exit
from d2kit.spatial.maps.level import Obstacle, cell_centre, to_cells
from d2kit.spatial.maps.stand_ins import StandIn

DETOUR = 14.0
"""How far out of its way it goes for something, while there is still more to explore."""
SMASHING_DISTANCE = 2.0
SHORT_WHILE, LONG_WHILE, FOR_GOOD = 20, 240, 100_000
SPARE_SECONDS = 4
EXPLORING_REACHES = (16, 48, np.inf)
"""It looks near first, so that a step costs no more on a large map."""
FRONTIER_MARGIN = 3
"""How many tiles round it decide whether a tile is on the frontier."""
NO_ERRANDS = frozenset({"open-stash", "use-waypoint", "enter-portal", "warp"})


def is_on_errand(turn: Turn) -> bool:
    """Whether it is still walking to what it chose. One that runs late is given up."""
    memory = turn.memory
    if memory.lookout is not None:
        x, y = map(int, memory.lookout)
        if not _frontier(turn, x, y, 1, 1).any():
            memory.lookout = None
        elif not is_busy(turn.me) or turn.world.tick >= memory.deadline:
            memory.stood_at.setdefault(turn.level.area.name, []).append((x, y))
    if (memory.errand or memory.lookout) and is_busy(turn.me) and turn.world.tick < memory.deadline:
        return True
    # An exit that it was only knocked off its way to may be the one way on.
    errand, is_late = memory.errand, turn.world.tick >= memory.deadline
    if errand is not None and errand.has(Position) and (is_late or not errand.has(Exit)):
        turn.shun(errand, LONG_WHILE if errand.has(Usable) else SHORT_WHILE)
    memory.errand = memory.lookout = None
    return False


def set_out(turn: Turn, thing: Entity, longest: float) -> Command | None:
    goal, slack = thing.position, touching_distance(thing, radius_of(turn.me))
    if hotspot := thing.get(Hotspot):
        goal, slack = approach_point(goal, hotspot.from_), hotspot.reach
    length = turn.walk_length(goal, slack)
    if length is None or length > longest:
        return None
    _allow_time(turn, length)
    turn.memory.errand = thing
    if thing.has(Trigger) and not any(map(thing.has, (Usable, Exit, Health, Pickup, Key))):
        return MoveTo(turn.player, goal)
    return (
        Attack(turn.player, thing)
        if is_living(thing) and not thing.has(Usable)
        else Interact(turn.player, thing)
    )


def _allow_time(turn: Turn, length: float) -> None:
    speed = turn.me[Movement].speed if turn.me.has(Movement) else 0
    turn.memory.deadline = turn.world.tick + ticks(SPARE_SECONDS + 2 * length / max(speed, 0.1))


def _is_breakable(thing: Entity) -> bool:
    return is_living(thing) and thing.has(Obstacle) and not thing.has(Faction)


def run_errand(turn: Turn, longest: float = DETOUR) -> Command | None:
    """Fetch the nearest thing worth having, or use the nearest that can be used."""
    things = [one for kind in (Key, Pickup, Usable) for one in turn.known(kind, longest)]
    # It smashes what it passes; and all the rest only if it has once found no way on.
    smashing = longest if turn.memory.rounds else SMASHING_DISTANCE
    things += filter(_is_breakable, turn.known(Obstacle, smashing))
    for tile in filter(is_living, turn.known(StandIn, longest)):
        # A wall may hide the way on. Pots and fences wait until there is no other.
        if turn.memory.rounds or not turn.level.sees(tile.position, tile.position):
            things.append(tile)
    for thing in sorted(things, key=lambda one: one.position.distance_to(turn.here)):
        if thing.has(Exit) or (thing.has(Usable) and not _is_worth_using(turn, thing)):
            continue
        item = thing[Pickup].item if thing.has(Pickup) else None
        if thing.has(Pickup) and longest > DETOUR and not (item and _is_prized(turn, item)):
            continue
        if item and turn.uses("filters") and treatment_of(turn.world, turn.me, item) == "hide":
            continue
        if item and not _has_room_for(turn, item):
            if junk := _make_room(turn, item):
                return junk
            turn.shun(thing, FOR_GOOD)
            continue
        if command := set_out(turn, thing, longest):
            return command
    return None


def is_townsfolk(thing: Entity) -> bool:
    return any(word in ("talk", "trade") for word in words_in(thing[Usable].effects))


def _is_worth_using(turn: Turn, thing: Entity) -> bool:
    if turn.level.area.safe and is_townsfolk(thing):
        return False
    effects = thing[Usable].effects
    is_errand = NO_ERRANDS.isdisjoint(words_in(effects)) and not destinations(turn, effects)
    return is_errand and not is_locked(turn.world, thing, turn.me)


def _is_prized(turn: Turn, item: Item) -> bool:
    if not turn.me.has(Inventory):
        return False
    is_quests = item.row(turn.world.content).quest
    return is_quests or not item.is_identified or best_slot(turn, item)[0] > 0


def _has_room_for(turn: Turn, item: Item) -> bool:
    if item.id in turn.memory.discarded or not turn.me.has(Inventory):
        return False
    return fit(turn.world.content, turn.me[Inventory], item, BELT, BAG) is not None


def _make_room(turn: Turn, item: Item) -> Command | None:
    """Drop the cheapest thing in the bag, for one that it wants to wear or must have."""
    content = turn.world.content
    if item.id in turn.memory.discarded or not turn.me.has(Inventory):
        return None
    if not _is_prized(turn, item):
        return None
    spare = [held.item for held in turn.me[Inventory].at(BAG) if not held.item.row(content).quest]
    cheapest = min(
        spare, key=lambda one: (bool(one.row(content).on_use), one.price(content)), default=None
    )
    if cheapest is None:
        return None
    turn.memory.discarded.append(cheapest.id)
    return DropItem(turn.player, cheapest.id)


def _frontier(turn: Turn, left: int, top: int, width: int, height: int) -> np.ndarray:
    """Which of these tiles are on or beside unseen ground.

    At first it passes over small pockets of that.
    """
    first_x, first_y = max(left - FRONTIER_MARGIN, 0), max(top - FRONTIER_MARGIN, 0)
    end_x, end_y = left + width + FRONTIER_MARGIN, top + height + FRONTIER_MARGIN
    unseen = ~explored(turn.world, turn.me)[first_y:end_y, first_x:end_x]
    if not turn.memory.rounds:
        unseen = _with_neighbours(~_with_neighbours(~unseen))
    frontier = _with_neighbours(unseen)[top - first_y :, left - first_x :][:height, :width]
    for x, y in turn.memory.stood_at.get(turn.level.area.name, ()):
        if x >= left and y >= top:
            frontier[y - top : y - top + 1, x - left : x - left + 1] = False
    return frontier


def _with_neighbours(tiles: np.ndarray) -> np.ndarray:
    grown = tiles.copy()
    grown[1:] |= tiles[:-1]
    grown[:-1] |= tiles[1:]
    grown[:, 1:] |= tiles[:, :-1]
    grown[:, :-1] |= tiles[:, 1:]
    return grown


def explore(turn: Turn) -> Command | None:
    """Walk to the nearest place from which there is more to see."""
    for reach in EXPLORING_REACHES:
        if found := _nearest_lookout(turn, reach):
            turn.memory.lookout, distance = found
            _allow_time(turn, distance)
            return MoveTo(turn.player, turn.memory.lookout)
    return None


def _nearest_lookout(turn: Turn, reach: float) -> tuple[Point, float] | None:
    """The nearest place beside unseen ground, with how far it is on foot."""
    scale = CELLS_PER_TILE
    field = turn.level.grid.flow_field(
        [to_cells(turn.here)], radius_of(turn.me) * scale, reach * scale
    )
    rows, columns = field.distance.shape
    (left, skipped_x), (top, skipped_y) = divmod(field.left, scale), divmod(field.top, scale)
    tiles = _frontier(turn, left, top, columns // scale + 2, rows // scale + 2)
    for way in turn.known(Exit, reach):  # To look out from one would be to leave by it.
        corners = np.array(way[Region].outline if way.has(Region) else [way.position]) - (left, top)
        (x, y), (end_x, end_y) = np.clip([corners.min(0) - 1, corners.max(0) + 2], 0, None).astype(
            int
        )
        tiles[y:end_y, x:end_x] = False
    cells = tiles.repeat(scale, axis=0).repeat(scale, axis=1)[skipped_y:, skipped_x:]
    distances = np.where(cells[:rows, :columns], field.distance, np.inf)
    if distances.min(initial=np.inf) == np.inf:
        return None
    row, column = divmod(int(distances.argmin()), columns)
    spot = cell_centre((column + field.left, row + field.top))
    return spot, float(distances[row, column]) / scale


def hunt(turn: Turn) -> Command | None:
    """Go back to any wounded foe nearby, and on to any boss, before leaving the area."""
    for boss in turn.known(Phases):
        is_foe = is_living(boss) and are_foes(turn.me, boss)
        if is_foe and (command := set_out(turn, boss, ANYWHERE)):
            return command
    for foe in turn.known(Senses, 2 * DETOUR):
        is_wounded = is_living(foe) and are_foes(turn.me, foe) and foe[Health].wounds > 0
        if is_wounded and (command := set_out(turn, foe, 2 * DETOUR)):
            return command
    return None
