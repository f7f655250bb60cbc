"""Effects that choose targets, and run other effects on each."""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import islice
from typing import Annotated, Literal, get_args

import numpy as np

from d2kit.arpg.combat.factions import Faction, are_foes
from d2kit.arpg.combat.health import Corpse, Health
from d2kit.arpg.stats.stats import caster_stat
from d2kit.core import Columns, Count, Entity, Point, Position, Range, Tiles, heading
from d2kit.data.values import Roles, Roll
from d2kit.engine.api import Context, Effect, Player, Plugin
from d2kit.engine.effects import Effects, Times
from d2kit.engine.kinds import KindName, of_kind
from d2kit.engine.world import nearest_first
from d2kit.jit import inline_kernel, kernel
from d2kit.spatial.api import current_level
from d2kit.spatial.bodies import Body, radius_of
from d2kit.spatial.movement.walls import CELL, in_reach

plugin = Plugin("selectors")

Who = Literal["enemies", "allies", "corpses", "heroes", "anyone"]
_WHO = get_args(Who)
ENEMIES, ALLIES, CORPSES, HEROES, ANYONE = range(len(_WHO))
NO_SLOT = -1
Degrees = Annotated[float, Range(0, 360)]
Turn = Annotated[float, Range(-360, 360)]
Shift = Annotated[float, Range(-1000, 1000)]
OnOthers = Annotated[Effect, Roles(target="unknown")]
SCATTER_ATTEMPTS = 6


def select(
    context: Context, centre: Point, radius: float, who: Who = "enemies", degrees: float = 360
) -> list[Entity]:
    """Select targets within a radius and an arc, with no wall between, nearest first."""
    return list(candidates(context, centre, radius, who, degrees))


def candidates(
    context: Context, centre: Point, radius: float, who: Who = "enemies", degrees: float = 360
) -> Iterator[Entity]:
    """As `select`, but lazily, for a caller that wants only the first few."""
    world, source, caster = context.world, context.source, context.caster
    kind = world.stores[Corpse.key if who == "corpses" else Health.key]
    if not kind.count:
        return iter(())
    slots, squares = np.empty(len(kind.held), np.int64), np.empty(len(kind.held))
    found = _find_targets(
        world.columns(Position),
        world.columns(Body),
        world.columns(Health),
        world.columns(Faction),
        world.columns(Player),
        kind.present,
        current_level(world).clear,
        (float(centre[0]), float(centre[1]), float(radius)),
        _WHO.index(who),
        source.slot if source and source.alive else NO_SLOT,
        caster.slot if caster else NO_SLOT,
        slots,
        squares,
    )
    reached = iter(world.in_slots(nearest_first(slots, squares, found)))
    if degrees == 360:
        return reached
    facing, least_alignment = context.direction, heading(degrees / 2).x
    return (
        one for one in reached if centre.direction_to(one.position).dot(facing) >= least_alignment
    )


@kernel
def _find_targets(
    positions: Columns,
    bodies: Columns,
    healths: Columns,
    factions: Columns,
    players: Columns,
    is_of_kind: np.ndarray,
    clear: np.ndarray,
    circle: tuple[float, float, float],
    who: int,
    source: int,
    caster: int,
    slots: np.ndarray,
    squares: np.ndarray,
) -> int:
    """List those within reach, each with the square of its distance. Gives their count."""
    x, y, reach = circle
    found = 0
    for slot in range(len(positions)):
        at = positions[slot]
        if not (is_of_kind[slot] and at.present):
            continue
        if who == CORPSES:
            is_wanted = not players[slot].present
        elif healths[slot].dead:
            is_wanted = False
        elif who == ANYONE:
            is_wanted = True
        elif who == HEROES:
            is_wanted = players[slot].present
        else:
            is_wanted = (slot == caster or _is_friend(factions, source, slot)) == (who == ALLIES)
        radius = bodies[slot].radius if bodies[slot].present else 0.0
        if is_wanted and in_reach(clear, x, y, at.x, at.y, radius, reach):
            slots[found], squares[found] = slot, (at.x - x) * (at.x - x) + (at.y - y) * (at.y - y)
            found += 1
    return found


@inline_kernel
def _is_friend(factions: Columns, one: int, other: int) -> bool:
    if one == NO_SLOT or not (factions[one].present and factions[other].present):
        return one == other
    return not factions[one].foes & factions[other].bit


def reach_of(context: Context, reach: Roll) -> float:
    """Roll a radius or a length, which the caster's `skill-area` scales."""
    return context.roll(reach) * caster_stat(context, "skill-area") / 100


def clear_length(context: Context, wanted: float) -> float:
    """How far from the origin, towards the point, an effect reaches before a wall."""
    start, direction, sees = context.origin, context.direction, current_level(context.world).sees
    steps = range(1, int(wanted / CELL) + 1)
    hidden = bisect_left(
        steps, True, key=lambda step: not sees(start, start.moved(direction, step * CELL))
    )
    return wanted if hidden == len(steps) else hidden * CELL


def outside_strip(point: Point, start: Point, way: Point, length: float, width: float) -> float:
    """How far a point is from a rectangle that runs from `start`. Within it, that is below 0."""
    offset = point.moved(start, -1)
    past_end = abs(offset.dot(way) - length / 2) - length / 2
    past_side = abs(offset.dot(Point(-way.y, way.x))) - width / 2
    corner = Point(max(past_end, 0), max(past_side, 0))
    return corner.distance_to(Point(0, 0)) or max(past_end, past_side)


def _run_on_each(context: Context, targets: list[Entity], effects: tuple[Effect, ...]) -> None:
    for target in targets:
        if target.has(Position):
            context.at(target).run(effects)


@plugin.effect("in-radius")
def in_radius(
    context: Context, radius: Roll, *effects: OnOthers, who: Who = "enemies", most: Count = 10_000
) -> None:
    """Run the effects on everyone near the point, as if they came from there."""
    near = candidates(context, context.point, reach_of(context, radius), who)
    targets = list(islice(near, most))
    _run_on_each(context.but(origin=context.point), targets, effects)


@plugin.effect("in-arc")
def in_arc(
    context: Context, radius: Roll, *effects: OnOthers, degrees: Degrees = 120, who: Who = "enemies"
) -> None:
    """Run the effects on everyone in a wedge before the source."""
    targets = select(context, context.origin, reach_of(context, radius), who, degrees)
    _run_on_each(context, targets, effects)


@plugin.effect("in-line")
def in_line(
    context: Context,
    length: Roll,
    *effects: OnOthers,
    width: Tiles = 0.5,
    who: Who = "enemies",
    at_end: Annotated[Effects, Roles(target="nobody")] = (),
) -> None:
    """Run the effects on everyone along a line before the source, which stops at a wall."""
    start, direction = context.origin, context.direction
    reach = clear_length(context, reach_of(context, length))
    targets = [
        one
        for one in candidates(context, start, reach + width / 2, who, degrees=180)
        if outside_strip(one.position, start, direction, reach, width) <= radius_of(one)
    ]
    _run_on_each(context, targets, effects)
    context.but(point=start.moved(direction, reach), target=None).run(at_end)


@plugin.effect("chain")
def chain(context: Context, links: Times, *effects: OnOthers, jump: Tiles = 4) -> None:
    """Run the effects on the enemy nearest the point, then on the nearest to that, and so on."""
    struck, link = {context.struck}, context
    sees = current_level(context.world).sees
    for _ in range(int(context.roll(links))):
        start = link.origin if link is context else link.point
        near = (one for one in candidates(context, link.point, jump) if one not in struck)
        target = next((one for one in near if sees(start, one.position)), None)
        if target is None:
            return
        struck.add(target)
        link = context.at(target).but(origin=start)
        link.run(effects)


@plugin.effect("scatter")
def scatter(
    context: Context,
    count: Times,
    radius: Tiles,
    *effects: Annotated[Effect, Roles(target="nobody", is_sure=True)],
) -> None:
    """Run the effects at random spots that can be seen from the point."""
    for _ in range(round(context.roll(count))):
        context.but(point=random_spot(context, radius), target=None).run(effects)


def random_spot(context: Context, radius: float) -> Point:
    level, random = current_level(context.world), context.world.random("scatter")
    for _ in range(SCATTER_ATTEMPTS if radius else 0):
        spot = context.point.moved(random.direction(), radius * random.between(0.3, 1))
        if level.can_walk_straight(context.point, spot, 0):
            return spot
    return context.point


@plugin.effect("ahead")
def ahead(context: Context, tiles: float, *effects: Annotated[Effect, Roles(is_sure=True)]) -> None:
    """Run the effects at the spot this far from the source, towards where it aims."""
    context.but(point=context.origin.moved(context.direction, tiles)).run(effects)


@plugin.effect("offset")
def offset(
    context: Context,
    *effects: Annotated[Effect, Roles(is_sure=True)],
    heading: Turn | None = None,
    turn: Turn = 0,
    ahead: Shift = 0,
    aside: Shift = 0,
) -> None:
    """Run the effects with their aim turned, and then from a spot ahead or to the right.

    `:heading` first sets the aim, in degrees from +x towards +y.
    """
    aim = (context.direction if heading is None else Point(1, 0).turned(heading)).turned(turn)
    origin = context.origin.moved(aim, ahead).moved(Point(-aim.y, aim.x), aside)
    # With no distance between them, the origin and the point would lose the aim.
    distance = context.origin.distance_to(context.point) or CELL
    context.but(origin=origin, point=origin.moved(aim, distance)).run(effects)


@plugin.effect("on-each")
def on_each(
    context: Context, prefab: KindName, *effects: Annotated[Effect, Roles("named", "named")]
) -> None:
    """Have everything of a kind in the area run the effects, as their source and target."""
    world = context.world
    for entity in of_kind(world, world.positions.present.nonzero()[0], prefab):
        if entity.alive:
            Context.of(world, entity).run(effects)


@plugin.condition("enemies-near")
def enemies_near(context: Context, radius: Tiles, at_least: Count = 1) -> bool:
    """So many of the source's foes are this near it."""
    source = context.source
    if source is None:
        return False
    near = candidates(context, context.origin, radius)
    return _number_at_least((one for one in near if are_foes(source, one)), at_least)


@plugin.number("enemies-near")
def count_enemies_near(context: Context, radius: Tiles) -> float:
    """How many of the source's foes are this near it."""
    source, near = context.source, candidates(context, context.origin, radius)
    return sum(are_foes(source, one) for one in near) if source else 0


@plugin.condition("allies-near")
def allies_near(context: Context, radius: Tiles, at_least: Count = 1) -> bool:
    """So many of the source's friends are this near it."""
    near = candidates(context, context.origin, radius, "allies")
    return _number_at_least((one for one in near if one != context.source), at_least)


def _number_at_least(found: Iterator[Entity], needed: int) -> bool:
    return len(list(islice(found, needed))) == needed
