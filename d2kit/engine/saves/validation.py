"""Validating a save that may have been edited by hand or damaged."""

from typing import Any

from d2kit.core import Position, Range
from d2kit.core.plain import SAVED_NUMBERS, UnreadableStateError, check_range, expect
from d2kit.core.schema import Field, unwrap
from d2kit.core.world import BaseWorld
from d2kit.data.content import Content
from d2kit.engine.players import Player, Run

PLACES = Range(-100_000, 100_000)
"""Kernels cover a distance step by step, and would never finish a vast one."""
TICKS = Range(0, 10**9)
MOST_SLOTS = 2**22


def check_shape(world: dict[str, Any]) -> None:
    """Check that it has a snapshot's structure, whatever its values."""
    check_range(TICKS, expect(int, world.get("tick"), "tick"), "tick")
    if len(expect(list, world.get("generations"), "generations")) > MOST_SLOTS:
        raise UnreadableStateError("generations", f"there may be {MOST_SLOTS:,} at most")
    expect(dict, world.get("states"), "states")
    for entity in expect(list, world.get("entities"), "entities"):
        where = f"entity {expect(str, expect(dict, entity, 'entities').get('id'), 'entities.id')}"
        expect(str, entity.get("parent", ""), f"{where}: parent")
        for key, fields in expect(dict, entity.get("has"), f"{where}: has").items():
            if type(fields) is not dict:
                expect(dict, fields, f"{where}: {key}")
        for key, text in entity["has"].get("origin", {}).items():
            expect(str, text, f"{where}: origin.{key}")


def check_values(content: Content, world: dict[str, Any]) -> None:
    """Check that each number is within the range that an author could have written."""
    components = content.plugins.components | {Position.key: Position}
    moving = {Position.key, *content.plugins.tags["moving"]}
    bounds = {
        (key, field.key): _bounds(field, PLACES if key in moving else SAVED_NUMBERS)
        for key, component in components.items()
        for field in component.fields.values()
    }
    for entity in world["entities"]:
        for key, fields in entity["has"].items():
            for name, value in fields.items():
                if (key, name) in bounds and type(value) in (int, float):
                    check_range(bounds[key, name], value, f"entity {entity['id']}: {key}.{name}")


def _bounds(field: Field, limit: Range) -> Range:
    bare, marks, _ = unwrap(field.hint)
    declared = next((mark for mark in marks if isinstance(mark, Range)), Range())
    if bare is not float:
        return declared
    return Range(max(declared.low, limit.low), min(declared.high, limit.high))


def check_world(world: BaseWorld) -> None:
    """Check that each player has an entity."""
    heroes = world.state(Run).heroes
    if not heroes:
        raise UnreadableStateError("run.heroes", "there must be at least one")
    for number, hero in enumerate(heroes):
        if not (hero.alive and hero.get(Player)) or hero[Player].number != number:
            raise UnreadableStateError("run.heroes", f"{hero!r} is not player {number}'s hero")
