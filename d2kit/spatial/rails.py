"""Path following: things that glide along a line, and their first heading."""

from d2kit.core import TICK, Amount, Component, Phase, Point, Position, Spawned, heading, setting
from d2kit.core.geometry import polyline
from d2kit.engine.api import Plugin, World
from d2kit.spatial.sprites import glide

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


@plugin.on(Spawned, needs=Heading)
def face_heading(world: World, event: Spawned) -> None:
    if event.entity.has(Position):
        event.entity[Position].face(heading(event.entity[Heading].degrees))


@plugin.system("rails", Phase.MOVE, needs=Rail)
def run_rails(world: World) -> None:
    """Moves what is on a `rail`."""
    for entity in world.having(Rail, Position):
        rail = entity[Rail]
        points = rail.path
        path = polyline(points if points[:1] == points[-1:] else points + points[-2::-1])
        if path.length:
            along = rail.travelled = (rail.travelled + rail.speed * TICK) % path.length
            entity[Position].face(path.direction_at(along))
            glide(entity, path.point_at(along))
