"""Guessing what commands will do to a player's own entity, by trying them on a copy of it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from d2kit.core import Command, Entity
from d2kit.core.components import Store
from d2kit.core.plain import PlainWriter, to_plain
from d2kit.core.plain_reader import PlainReader
from d2kit.core.schema import Role
from d2kit.engine.run import Run
from d2kit.engine.world import World


class Guess(NamedTuple):
    store: Store
    field: str
    stored: Any


def speculate(world: World, hero: Entity, commands: Sequence[Command]) -> list[Guess]:
    """The fields that the commands change. One that needs more of the world changes none."""
    scratch, slot = World(world.content, world.config, world.seed), hero.slot
    reader = PlainReader(scratch, trusted=True)
    try:
        _copy(world, hero, scratch, reader)
        before = _values(scratch, slot)
        with scratch.acting():
            for command in commands:
                own = reader.for_hint(Command)(to_plain(command), "command")
                scratch.plugins.commands[own.key](scratch, own)
    except Exception:  # It needed an area, another entity or a state, and the copy has none.
        return []
    return [
        Guess(world.stores[key], name, scratch.stores[key].columns[name].item(slot))
        for (key, name), value in _values(scratch, slot).items()
        if (key, name) in before and before[key, name] != value
    ]


def _copy(world: World, hero: Entity, scratch: World, reader: PlainReader) -> None:
    """Python values go by way of plain data, so that none leads back to the real world."""
    writer, slot = PlainWriter(), hero.slot
    scratch.tick, scratch.symbols = world.tick, world.symbols
    scratch.entities.extend(len(world.entities.handles))
    scratch.entities.free.remove(slot)
    scratch.entities.occupy(hero.id)
    run = world.state(Run)
    heroes = [reader.for_hint(Entity)(to_plain(one), "hero") for one in run.heroes]
    scratch.states["run"] = replace(run, heroes=heroes, tallies={}, flags={**run.flags}, away={})
    for key, store in world.stores.items():
        if not store.present[slot]:
            continue
        copy = scratch.stores[key]
        copy.fill(slot, copy.blank)
        copy.records[slot] = store.records[slot]
        for name in (name for name, kind in store.kinds.items() if kind is object):
            field, value = store.component.fields[name], store.read(slot, name)
            if field.role is Role.STATE or (field.is_mutable and field.role is Role.SETTING):
                value = reader.for_field(field)(writer.field(store.component, field, value), name)
            copy.columns[name][slot] = value


def _values(world: World, slot: int) -> dict[tuple[str, str], Any]:
    """An entity's values, each in a form that later changes leave alone and `==` can compare."""
    return {
        (key, name): repr(store.read(slot, name)) if field.is_mutable else store.read(slot, name)
        for key, store in world.stores.items()
        if store.held[slot]
        for name, field in store.component.fields.items()
    }
