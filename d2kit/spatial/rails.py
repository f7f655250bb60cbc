"""Path following: things that glide along a line, and their first heading."""

import operator
from functools import lru_cache, reduce
from itertools import pairwise

from d2kit.core.basics import Position, Spawned
from d2kit.core.clock import TICK
from d2kit.core.components import Component
from d2kit.core.geometry import Point, heading
from d2kit.core.schedule import Phase
from d2kit.core.schema import Amount, setting
from d2kit.engine.plugin import Plugin
from d2kit.engine.world import World

plugin = Plugin("rails")


@plugin.component
class Heading(Component):
    """Starts out facing a given way."""

    degrees: float = setting("From +x (down and right on screen) towards +y.")


@plugin.component
@plugin.tag("airborne", "transient")
class Rail(Component):
    """Glides along a line, through anything. In Tiled, give it a polyline or a polygon."""

    path: tuple[Point, ...] = setting("The points. It goes round if the last is the first.")
    speed: Amount = setting("Tiles a second.", 2.0)
    travelled: float = 0.0


@plugin.on(Spawned)
def face_heading(world: World, event: Spawned) -> None:
    if event.entity.has(Heading) and event.entity.has(Position):
        event.entity[Position].face(heading(event.entity[Heading].degrees))


@plugin.system("rails", Phase.MOVE, needs=Rail)
def run_rails(world: World) -> None:
    """Moves what is on a `rail`."""
    for entity in world.having(Rail, Position):
        rail = entity[Rail]
        legs, length = _round_trip(rail.path)
        if not length:
            continue
        along = rail.travelled = (rail.travelled + rail.speed * TICK) % length
        for start, end, leg_length in legs:
            if along < leg_length:
                position = entity[Position]
                position.face(start.direction_to(end))
                position.x, position.y = start.moved(position.facing, along)
                break
            along -= leg_length


@lru_cache(maxsize=1024)
def _round_trip(path: tuple[Point, ...]) -> tuple[list[tuple[Point, Point, float]], float]:
    """The start, end and length of each leg, and the length of them all."""
    stops = path if path[:1] == path[-1:] else path + path[-2::-1]
    legs = [(start, end, start.distance_to(end)) for start, end in pairwise(stops)]
    # Not `sum`, which rounds otherwise from Python 3.12 on.
    return legs, reduce(operator.add, (length for *_, length in legs), 0.0)
