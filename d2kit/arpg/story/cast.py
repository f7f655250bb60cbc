"""Who speaks and moves in a story: portraits, and finding a character or a place by name."""

from d2kit.core import Component, Entity, Point, Position, setting
from d2kit.data.values import PictureFile
from d2kit.engine.api import Context, Plugin
from d2kit.engine.kinds import of_kind
from d2kit.spatial.api import current_level
from d2kit.spatial.areas.named_objects import entities_named

plugin = Plugin("cast")

HERO, SOURCE = "hero", "source"


@plugin.component
class Portrait(Component):
    """Shows a picture beside what the entity says in a dialogue or a cutscene."""

    picture: PictureFile = setting("The picture.")


def portrait_of(speaker: Entity | None) -> str:
    return speaker[Portrait].picture if speaker and speaker.has(Portrait) else ""


def character_named(context: Context, name: str) -> Entity | None:
    """The hero, the source, the map object of this name, or else the nearest of this prefab."""
    world = context.world
    if name in (HERO, SOURCE):
        found = [context.hero if name == HERO else context.source]
    elif not (found := [*entities_named(world, name)]) and name in world.content.prefabs:
        found = [*of_kind(world, world.slots_within(context.hero.position, float("inf")), name)]
    return next((one for one in found if one and one.has(Position)), None)


def place_named(context: Context, name: str) -> Point | None:
    """Where a character is, or else a map object that is only a point or a shape."""
    drawn = current_level(context.world).map.objects
    if character := character_named(context, name):
        return character.position
    return next((Point(*map(float, one.centre)) for one in drawn if one.name.lower() == name), None)
