"""The particles that statuses give off."""

from collections.abc import Iterator

from d2kit.arpg.statuses.statuses import Status, Statuses
from d2kit.core import NEVER, Entity
from d2kit.engine.api import Plugin, World

plugin = Plugin("statuses-stage")


@plugin.hook("trails")
def status_trails(world: World) -> Iterator[tuple[Entity, str]]:
    store, table = world.stores[Statuses.key], world.table(Status)
    for entity in world.in_slots((store.present & (store.columns["wake"] != NEVER)).nonzero()[0]):
        rows = (table.get(status.name) for status in entity[Statuses].active)
        yield from ((entity, row.particles) for row in rows if row and row.particles)
