"""Finding a place of some kind, and somewhere to stand at it."""

from collections.abc import Iterator

import numpy as np

from d2kit.arpg.combat.health import Health
from d2kit.core import Entity, Point, Position, heading
from d2kit.engine.api import World
from d2kit.engine.kinds import slots_of_kind
from d2kit.spatial.api import Movement, current_level
from d2kit.spatial.bodies import gap_between, radius_of

ELBOW_ROOM = 0.15
"""The gap that one leaves to a place that has a body."""
RING = 0.7
"""How far from a bare point those stand who find it taken."""
ARRIVED_WITHIN = 0.9
"""The widest gap at which one is at a place."""
SEATS = tuple(heading(degrees) for degrees in range(0, 360, 45))


def places(world: World, prefab: str, near: Point) -> Iterator[Entity]:
    """The things of a kind in the area that are not dead or broken, nearest first."""
    healths = world.stores[Health.key]
    standing = world.positions.present & ~(healths.present & healths.columns["dead"])
    slots, columns = slots_of_kind(world, standing.nonzero()[0], prefab), world.positions.columns
    dx, dy = columns["x"][slots] - near.x, columns["y"][slots] - near.y
    return iter(world.in_slots(slots[(dx * dx + dy * dy).argsort(kind="stable")]))


def is_at(me: Entity, place: Entity) -> bool:
    return gap_between(me, place) <= ARRIVED_WITHIN


def spot_at(world: World, me: Entity, place: Entity) -> Point:
    """Where to stand: on a bare point, or else beside it where nobody else is bound."""
    level, centre, radius = current_level(world), place.position, radius_of(me)
    distance = radius_of(place) + radius + ELBOW_ROOM if radius_of(place) else RING
    ring = sorted((centre.moved(way, distance) for way in SEATS), key=me.position.distance_to)
    movers = world.stores[Movement.key]
    others = np.flatnonzero(movers.present)
    others = others[others != me.slot]
    goal_x, goal_y = movers.columns["goal_x"][others], movers.columns["goal_y"][others]
    for spot in ring if radius_of(place) else [centre, *ring]:
        dx, dy = goal_x - spot.x, goal_y - spot.y
        is_taken = (dx * dx + dy * dy < 4 * radius * radius).any()
        if (
            not is_taken
            and level.can_walk_straight(spot, spot, radius)
            and level.sees(centre, spot)
        ):
            return spot
    return ring[0]


def facing_at(me: Entity, place: Entity) -> Point:
    """What to look at there: the place itself or, for one who stands on it, what it faces."""
    is_on_it = me.position.distance_to(place.position) < RING / 2
    return me.position.moved(place[Position].facing, 1) if is_on_it else place.position
