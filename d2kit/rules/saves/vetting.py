"""Finding what a hand edit, or a failing disk, has done to a save."""

from typing import Any

from d2kit.core.basics import Position
from d2kit.core.components import Component
from d2kit.core.plain import UnreadableStateError, check_range, expect
from d2kit.core.schema import Field, Range, unwrap
from d2kit.core.world import BaseWorld
from d2kit.data.content import Content
from d2kit.rules.areas.level import Areas
from d2kit.rules.areas.travel import Resident
from d2kit.rules.controls import HOTBAR_SLOTS, Hotbar
from d2kit.rules.movement.components import Movement
from d2kit.rules.players import Player, Run
from d2kit.rules.skills.projectiles import Projectile

PLACES = Range(-100_000, 100_000)
"""Kernels cover a distance step by step, and would never finish a vast one."""
NUMBERS = Range(-1e15, 1e15)
"""Beyond these, arithmetic may overflow to infinity."""
TICKS = Range(0, 10**9)
MOST_SLOTS = 2**22


def check_shape(world: dict[str, Any]) -> None:
    """That it is built as a snapshot is, whatever its values."""
    check_range(TICKS, expect(int, world.get("tick"), "tick"), "tick")
    if len(expect(list, world.get("generations"), "generations")) > MOST_SLOTS:
        raise UnreadableStateError("generations", f"there may be {MOST_SLOTS:,} at most")
    areas = expect(dict, expect(dict, world.get("states"), "states").get("areas"), "states.areas")
    if expect(str, areas.get("current"), "areas.current") not in expect(
        dict, areas.get("visits"), "areas.visits"
    ):
        raise UnreadableStateError("areas.current", "this must be one of areas.visits")
    for entity in expect(list, world.get("entities"), "entities"):
        where = f"entity {expect(str, expect(dict, entity, 'entities').get('id'), 'entities.id')}"
        expect(str, entity.get("parent", ""), f"{where}: parent")
        for key, fields in expect(dict, entity.get("has"), f"{where}: has").items():
            expect(dict, fields, f"{where}: {key}")
        for key, text in entity["has"].get("origin", {}).items():
            expect(str, text, f"{where}: origin.{key}")


def check_values(content: Content, world: dict[str, Any]) -> None:
    """That each number is one that an author could have written, in every area."""
    components = content.plugins.components | {Position.key: Position}
    bounds = {
        (key, field.key): _bounds(component, field)
        for key, component in components.items()
        for field in component.fields.values()
    }
    for entity in world["entities"]:
        if Resident.key in entity["has"] and Position.key not in entity["has"]:
            raise UnreadableStateError(
                f"entity {entity['id']}", "it is in an area, but has no position"
            )
        for key, fields in entity["has"].items():
            for name, value in fields.items():
                if (key, name) in bounds and type(value) in (int, float):
                    check_range(bounds[key, name], value, f"entity {entity['id']}: {key}.{name}")


def _bounds(component: type[Component], field: Field) -> Range:
    bare, marks, _ = unwrap(field.hint)
    declared = next((mark for mark in marks if isinstance(mark, Range)), Range())
    if bare is not float:
        return declared
    limit = PLACES if component in (Position, Movement, Projectile) else NUMBERS
    return Range(max(declared.low, limit.low), min(declared.high, limit.high))


def check_world(world: BaseWorld) -> None:
    """What every rule takes for granted."""
    heroes = world.state(Run).heroes
    if not heroes:
        raise UnreadableStateError("run.heroes", "there must be at least one")
    for number, hero in enumerate(heroes):
        if not all(map(hero.has, (Player, Position, Hotbar))) or hero[Player].number != number:
            raise UnreadableStateError("run.heroes", f"{hero!r} is not player {number}'s hero")
        if len(hero[Hotbar].skills) != HOTBAR_SLOTS:
            raise UnreadableStateError("hotbar.skills", f"expected {HOTBAR_SLOTS} names")
    for name, visit in world.state(Areas).visits.items():
        for coordinate in visit.left_at or ():
            check_range(PLACES, coordinate, f"areas.visits.{name}.left-at")
