"""Aiming effects and conditions at the map objects that have a name."""

from typing import Annotated

from d2kit.core import Entity, Point, Position
from d2kit.data.values import Name, Roles
from d2kit.engine.api import Condition, Context, Effect, Plugin, World
from d2kit.spatial.maps.level import current_level
from d2kit.spatial.maps.objects import Placed, is_entity
from d2kit.spatial.maps.tile_names import objects_named

plugin = Plugin("named-objects")

OBJECT_WORDS = ("as-object", "on-object", "object")


@plugin.effect("as-object")
def as_object(
    context: Context, name: Name, *effects: Annotated[Effect, Roles(source="object")]
) -> None:
    """Have the map object of this name run the effects as their source. The target stays."""
    objects_named(current_level(context.world).map, name)  # A slip must not pass in silence.
    for entity in entities_named(context.world, name):
        if entity.has(Position):
            context.but(source=entity, origin=entity.position, point=entity.position).run(effects)


@plugin.effect("on-object")
def on_object(
    context: Context, name: Name, *effects: Annotated[Effect, Roles(target="object")]
) -> None:
    """Aim the effects at the map object of this name. One that is no entity is only a point."""
    world = context.world
    for thing in objects_named(current_level(world).map, name):
        if not is_entity(world.content, thing):
            context.but(target=None, point=Point(*map(float, thing.centre))).run(effects)
    for entity in entities_named(world, name):
        if entity.has(Position):
            context.at(entity).run(effects)


@plugin.condition("object")
def object_holds(
    context: Context,
    name: Name,
    condition: Annotated[Condition | None, Roles(source="object")] = None,
) -> bool:
    """A map object of this name is still there, and the condition holds with it as the source."""
    return any(
        context.but(source=entity, origin=entity.position).holds(condition)
        for entity in entities_named(context.world, name)
    )


def entities_named(world: World, name: str) -> list[Entity]:
    placed = world.columns(Placed)
    is_named = placed["name"] == world.symbols.numbers.get(name, -1)
    return world.in_slots((placed["present"] & is_named).nonzero()[0])
