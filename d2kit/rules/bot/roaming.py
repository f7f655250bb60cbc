"""How a bot picks things up, opens doors, explores, and chooses where to go next."""

import numpy as np

from d2kit.core.basics import Position
from d2kit.core.clock import ticks
from d2kit.core.entity import Entity
from d2kit.core.records import Command
from d2kit.data.terrain import CELLS_PER_TILE
from d2kit.rules.actions import is_busy
from d2kit.rules.ai.senses import Senses
from d2kit.rules.areas.atlas import find_area
from d2kit.rules.areas.exploration import explored
from d2kit.rules.areas.level import Obstacle, cell_centre, to_cells
from d2kit.rules.areas.things import Key, Usable, is_locked
from d2kit.rules.areas.travel import Exit
from d2kit.rules.bot.fighting import words_in
from d2kit.rules.bot.gear import best_slot
from d2kit.rules.bot.memory import Turn
from d2kit.rules.combat.factions import Faction, are_foes
from d2kit.rules.combat.health import Health, is_living
from d2kit.rules.controls import ARMS_LENGTH, Attack, Interact, MoveTo
from d2kit.rules.items.catalogue import Item
from d2kit.rules.items.ground import Pickup
from d2kit.rules.items.handling import DropItem
from d2kit.rules.items.inventory import BAG, BELT, Inventory, find_room
from d2kit.rules.language import Context
from d2kit.rules.movement.components import Movement, radius_of

DETOUR = 14.0
"""How far out of its way it goes for something, while there is still more to explore."""
SMASHING_DISTANCE = 2.0
SHORT_WHILE, LONG_WHILE, FOR_GOOD = 20, 240, 100_000
SPARE_SECONDS = 4
NO_ERRANDS = frozenset({"open-stash", "use-waypoint", "enter-portal"})


def is_on_errand(turn: Turn) -> bool:
    """Whether it is still walking to what it chose. One that runs late is given up."""
    memory = turn.memory
    if memory.lookout is not None:
        x, y = map(int, memory.lookout)
        if not _frontier(turn)[y : y + 1, x : x + 1].any():
            memory.lookout = None
        elif not is_busy(turn.me) or turn.world.tick >= memory.deadline:
            memory.stood_at.setdefault(turn.level.area.name, []).append((x, y))
    if (memory.errand or memory.lookout) and is_busy(turn.me) and turn.world.tick < memory.deadline:
        return True
    if memory.errand is not None and memory.errand.has(Position):
        turn.shun(memory.errand, LONG_WHILE if memory.errand.has(Usable) else SHORT_WHILE)
    memory.errand = memory.lookout = None
    return False


def set_out(turn: Turn, thing: Entity, longest: float) -> Command | None:
    length = turn.walk_length(thing.position, ARMS_LENGTH + radius_of(thing) + radius_of(turn.me))
    if length is None or length > longest:
        return None
    _allow_time(turn, length)
    turn.memory.errand = thing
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
    for thing in sorted(things, key=lambda one: one.position.distance_to(turn.here)):
        if thing.has(Exit) or (thing.has(Usable) and not _is_worth_using(turn, thing)):
            continue
        item = thing[Pickup].item if thing.has(Pickup) else None
        if thing.has(Pickup) and longest > DETOUR and not (item and _is_prized(turn, item)):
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
    is_errand = NO_ERRANDS.isdisjoint(words_in(thing[Usable].effects))
    return is_errand and not is_locked(turn.world, thing, turn.me)


def _is_prized(turn: Turn, item: Item) -> bool:
    if not turn.me.has(Inventory):
        return False
    return item.row(turn.world.content).quest or best_slot(turn, item)[0] > 0


def _has_room_for(turn: Turn, item: Item) -> bool:
    if item.id in turn.memory.discarded or not turn.me.has(Inventory):
        return False
    return find_room(turn.world.content, turn.me[Inventory], item, BELT, BAG) is not None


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


def _frontier(turn: Turn) -> np.ndarray:
    """The tiles on or beside unseen ground. At first it passes over small pockets of that."""
    unseen = ~explored(turn.world)
    if not turn.memory.rounds:
        unseen = _with_neighbours(~_with_neighbours(~unseen))
    frontier = _with_neighbours(unseen)
    for x, y in turn.memory.stood_at.get(turn.level.area.name, ()):
        frontier[y : y + 1, x : x + 1] = False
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
    field = turn.level.grid.flow_field([to_cells(turn.here)], radius_of(turn.me) * CELLS_PER_TILE)
    cells = _frontier(turn).repeat(CELLS_PER_TILE, axis=0).repeat(CELLS_PER_TILE, axis=1)
    distances = np.where(cells[field.window], field.distance, np.inf)
    row, column = divmod(int(distances.argmin()), distances.shape[1])
    if distances[row, column] == np.inf:
        return None
    turn.memory.lookout = cell_centre((column + field.left, row + field.top))
    _allow_time(turn, float(distances[row, column]) / CELLS_PER_TILE)
    return MoveTo(turn.player, turn.memory.lookout)


def hunt(turn: Turn) -> Command | None:
    """Before it leaves, it goes back to any foe nearby that it has drawn away from."""
    for foe in turn.known(Senses, 2 * DETOUR):
        is_wounded = is_living(foe) and are_foes(turn.me, foe) and foe[Health].wounds > 0
        if is_wounded and (command := set_out(turn, foe, 2 * DETOUR)):
            return command
    return None


def open_exits(turn: Turn) -> list[Entity]:
    ways = [one for one in turn.known(Exit) if one[Exit].to]
    return [one for one in ways if Context.of(turn.world, one, turn.me).holds(one[Exit].if_)]


def move_on(turn: Turn) -> Command | None:
    """Head for the easiest area that it has not finished."""
    import networkx

    memory, here, ways = turn.memory, turn.level.area.name, open_exits(turn)
    memory.exits[here] = list(
        dict.fromkeys([*memory.exits.get(here, ()), *(way[Exit].to for way in ways)])
    )
    roads = networkx.DiGraph(memory.exits)
    routes = networkx.single_source_shortest_path(roads, here)
    goals = [area for area in routes if area not in memory.finished]
    goals.sort(key=lambda area: (find_area(turn.world.content, area).level, len(routes[area])))
    for goal in goals:
        for way in (way for way in ways if routes[goal][1:2] == [way[Exit].to]):
            if command := set_out(turn, way, np.inf):
                return command
    return None


def roam(turn: Turn) -> Command | None:
    memory, area = turn.memory, turn.level.area.name
    if area not in memory.finished:
        if command := run_errand(turn) or explore(turn) or run_errand(turn, np.inf):
            return command
        memory.finished.append(area)
    if command := run_errand(turn) or hunt(turn) or move_on(turn):
        return command
    memory.finished, memory.shunned, memory.rounds = [], {}, memory.rounds + 1
    memory.idle_until = turn.world.tick + ticks(1)
    return None
