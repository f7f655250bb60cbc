"""Areas that go on while no hero is there. The time is made up, coarsely, when one returns."""

from d2kit.core import TICK, Component, Entity, Event, Seconds, setting
from d2kit.engine.api import Plugin, World
from d2kit.engine.placements import having_any
from d2kit.spatial.maps.level import current_level, current_visit
from d2kit.spatial.maps.objects import Placed, placements, sync_objects

plugin = Plugin("absence")


@plugin.component
class Respawns(Component):
    """Has a map object that was killed or taken come back, in an area that `:goes-on`."""

    after: Seconds = setting("How long the heroes must have been away.", 300.0)


@plugin.component
class GroupMember(Component):
    """Marks one of a group that `respawns`, with the id of its map object. The kit adds it."""

    id: int = 0


def membership_of(group: Entity) -> dict[type[Component], dict[str, int]]:
    """What to give a group's members, so that it does not come back while one of them lives."""
    if group.has(Respawns) and group.has(Placed):
        return {GroupMember: {"id": group[Placed].id}}
    return {GroupMember: {"id": group[GroupMember].id}} if group.has(GroupMember) else {}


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


def is_corpse(world: World, entity: Entity) -> bool:
    creatures = world.plugins.tags["creature"].values()
    return any(entity.has(kind) and entity[kind].dead for kind in creatures)


def _respawn(world: World, seconds: float) -> None:
    content = world.content
    standing = {one[Placed].id for one in world.having(Placed) if not is_corpse(world, one)}
    members = world.having(GroupMember)
    standing |= {one[GroupMember].id for one in members if not is_corpse(world, one)}
    for one in having_any(content, placements(content, current_level(world).map), Respawns.key):
        given = world.blueprint(*one.recipe)[Respawns.key]
        wait = given.get("after", Respawns.fields["after"].default)
        if one.id not in standing and seconds >= wait:
            current_visit(world).objects.pop(one.id, None)
    sync_objects(world)
