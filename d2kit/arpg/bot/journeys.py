"""How a bot chooses the next area, and gets there by exits and waypoints."""

from d2kit.arpg.bot.fighting import words_in
from d2kit.arpg.bot.memory import MOST_TRIES, Turn
from d2kit.arpg.bot.quests import hear_news
from d2kit.arpg.bot.roaming import explore, hunt, run_errand, set_out
from d2kit.arpg.bot.town import open_portal
from d2kit.arpg.bot.ways import effects_now, note_ways
from d2kit.arpg.combat.health import is_living
from d2kit.arpg.endless.descent import Guardian, StairsDown
from d2kit.arpg.endless.floors import EndlessDungeon
from d2kit.arpg.meetings.meetings import WAYPOINT, meeting_of
from d2kit.arpg.travel.portals import town_of
from d2kit.arpg.travel.travel_map import KnownPlaces, TravelTo
from d2kit.core import Command, ticks
from d2kit.engine.run import Run
from d2kit.engine.world import ANYWHERE
from d2kit.spatial.api import Area, Usable
from d2kit.spatial.areas.triggers import Trigger
from d2kit.spatial.areas.usables import is_locked


def roam(turn: Turn) -> Command | None:
    """Finish this area, and then make for another. With none left, begin again more thoroughly."""
    memory, area = turn.memory, turn.level.area.name
    hear_news(turn)
    if area not in memory.exits:
        memory.rounds, memory.exits[area] = 0, []
    if area not in memory.finished:
        if command := run_errand(turn) or explore(turn) or run_errand(turn, ANYWHERE):
            return command
        if command := _take_warp(turn, most_uses=1):
            return command
        memory.finished.append(area)
    if command := run_errand(turn) or hunt(turn) or _descend(turn) or _move_on(turn):
        return command
    if command := _take_warp(turn, most_uses=MOST_TRIES * (memory.rounds + 1)):
        memory.finished.remove(area)
        return command
    _begin_again(turn)
    return None


def _begin_again(turn: Turn) -> None:
    """Wait, in case the story moves on. Then go over the last few areas, and next time more."""
    memory, tick = turn.memory, turn.world.tick
    if tick - memory.idle_until < ticks(1):
        del memory.finished[-(2 ** (memory.rounds + 1)) :]
        memory.shunned, memory.rounds = {}, memory.rounds + 1
    memory.idle_until = tick + ticks(1)


def take_waypoint(turn: Turn) -> Command | None:
    """Travel by the waypoint that the hero has stepped up to, if that is a shortcut."""
    if meeting_of(turn.me, WAYPOINT) is None:
        return None
    area = next(filter(None, (_shortcut(turn, route) for route in _routes(turn))), None)
    return TravelTo(turn.player, area) if area else None


def _descend(turn: Turn) -> Command | None:
    """In an endless dungeon, make for the guardian, and then for the stairs."""
    goals = [*filter(is_living, turn.known(Guardian)), *turn.known(StairsDown)]
    return next(filter(None, (set_out(turn, goal, ANYWHERE) for goal in goals)), None)


def _take_warp(turn: Turn, most_uses: int) -> Command | None:
    """Take the least used of the ways to another part of the map."""
    uses = turn.memory.warps
    warps = {
        f"{turn.level.area.name} {thing.position.x} {thing.position.y}": thing
        for thing in (*turn.known(Trigger), *turn.known(Usable))
        if "warp" in words_in(effects_now(turn, thing))
    }
    for place in sorted(warps, key=lambda one: uses.get(one, 0)):
        if uses.get(place, 0) < most_uses and (command := set_out(turn, warps[place], ANYWHERE)):
            uses[place] = uses.get(place, 0) + 1
            return command
    return None


def _move_on(turn: Turn) -> Command | None:
    world, memory, ways = turn.world, turn.memory, note_ways(turn)
    waypoints = [
        thing
        for thing in turn.known(Usable)
        if "use-waypoint" in words_in(thing[Usable].effects)
        and not is_locked(world, thing, turn.me)
    ]
    for route in _routes(turn):
        exits = [way for way, ends in ways.items() if route[1] in ends]
        by_waypoint = waypoints if _shortcut(turn, route) else []
        if not by_waypoint and _town(turn) in route[2:] and (command := open_portal(turn)):
            return command
        for thing in (*by_waypoint, *exits):
            if command := set_out(turn, thing, ANYWHERE):
                memory.bound_for, memory.said = route[1], []
                return command
    return None


def _routes(turn: Turn) -> list[list[str]]:
    """The areas on the way from here to each that it has not finished, easiest goal first."""
    import networkx

    memory, here = turn.memory, turn.level.area.name
    roads = networkx.DiGraph({here: []} | memory.exits)
    routes = networkx.single_source_shortest_path(roads, here)
    table = turn.world.table(Area)  # It may have lost an area that the bot remembers.
    # After a win, an endless dungeon is what is left to play for.
    is_endgame = turn.uses("endless") and turn.world.state(Run).outcome == "won"
    endless = {row.area for row in turn.world.table(EndlessDungeon)} if is_endgame else set()
    done = {here, *memory.finished} - ({_town(turn)} - {here} if memory.owes_visit else set())
    return sorted(
        (route for goal, route in routes.items() if goal in table and goal not in done),
        key=lambda route: (route[-1] not in endless, table[route[-1]].level, len(route)),
    )


def _town(turn: Turn) -> str:
    return town_of(turn.world) if turn.uses("travel") else ""


def _shortcut(turn: Turn, route: list[str]) -> str:
    """The furthest area on a route whose waypoint is found, if that spares crossing another."""
    found = turn.world.state(KnownPlaces).waypoints if turn.uses("travel") else {}
    return next((area for area in reversed(route[2:]) if area in found), "")
