"""The commands that walk a hero about and have it use things."""

from collections.abc import Sequence

from d2kit.core import Command, Entity, Point, Position
from d2kit.engine.api import Plugin, World, hero
from d2kit.spatial.actions import Action, Track, Walk, Walking, order
from d2kit.spatial.areas.usables import TouchThing
from d2kit.spatial.bodies import Movement
from d2kit.spatial.maps.reach import ARMS_LENGTH
from d2kit.spatial.movement.orders import walk_along
from d2kit.spatial.movement.strides import stride_points

plugin = Plugin("commands")


FARTHEST_POINT = 1e6


class MoveTo(Command):
    """Walk to a point, or as near to it as one can."""

    point: Point


class Steer(Command):
    """Take a few steps this way, with no route: for keys and sticks. (0, 0) stops."""

    direction: Point


class Interact(Command):
    """Walk up to something, and use it, pick it up or talk to it."""

    target: Entity


@plugin.record
class Stride(Action):
    direction: Point

    def advance(self, me: Entity, world: World) -> Sequence[Action]:
        if not me.has(Movement):
            return ()
        walk_along(world, me, stride_points(world, me, self.direction))
        return [Walking()]


def is_sane(point: Point | None) -> bool:
    """Whether a command's point, if it has one, is finite and not absurdly far."""
    return point is None or all(abs(coordinate) < FARTHEST_POINT for coordinate in point)


def as_point(point: tuple[float, float]) -> Point:
    return Point(float(point[0]), float(point[1]))


@plugin.command(MoveTo)
def move_to(world: World, command: MoveTo) -> None:
    if is_sane(command.point):
        order(world, hero(world, command.player), Walk(as_point(command.point)))


@plugin.command(Steer)
def steer(world: World, command: Steer) -> None:
    is_moving = is_sane(command.direction) and any(command.direction)
    strides = [Stride(Point(0, 0).direction_to(as_point(command.direction)))] if is_moving else []
    order(world, hero(world, command.player), *strides)


@plugin.command(Interact)
def interact(world: World, command: Interact) -> None:
    if command.target.has(Position):
        order(
            world,
            hero(world, command.player),
            Track(command.target, ARMS_LENGTH),
            TouchThing(command.target),
        )
