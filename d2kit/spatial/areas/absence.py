"""Areas that go on while no hero is there. The time is made up, coarsely, when one returns."""

from d2kit.core import TICK, Component, Event, Seconds, setting
from d2kit.engine.api import Plugin, World
from d2kit.engine.placements import having_any
from d2kit.spatial.maps.level import current_level, current_visit
from d2kit.spatial.maps.objects import Placed, placements, sync_objects

plugin = Plugin("absence")


@plugin.component
class Respawns(Component):
    """Has a map object that was killed or taken come back, in an area that `:goes-on`."""

    after: Seconds = setting("How long the heroes must have been away.", 300.0)


class TimePassed(Event):
    """A hero is back in an area that `:goes-on`. Make up for so many seconds, in one step."""

    seconds: float


def catch_up(world: World) -> None:
    visit = current_visit(world)
    closed_at, visit.closed_at = visit.closed_at, None
    if closed_at is not None and current_level(world).area.goes_on:
        with world.unheard():
            seconds = (world.tick - closed_at) * TICK
            world.emit(TimePassed(seconds))
            _respawn(world, seconds)


def _respawn(world: World, seconds: float) -> None:
    content, creatures = world.content, world.plugins.tags["creature"].values()
    standing = {
        one[Placed].id
        for one in world.having(Placed)
        if not any(one.has(kind) and one[kind].dead for kind in creatures)
    }
    for one in having_any(content, placements(content, current_level(world).map), Respawns.key):
        given = world.blueprint(*one.recipe)[Respawns.key]
        wait = given.get("after", Respawns.fields["after"].default)
        if one.id not in standing and seconds >= wait:
            current_visit(world).objects.pop(one.id, None)
    sync_objects(world)
