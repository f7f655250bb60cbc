"""Automatic pick-up of the loot that a hero's filter asks for."""

from dataclasses import dataclass

from d2kit.arpg.combat.health import is_living
from d2kit.arpg.filters.rules import treatment_of
from d2kit.arpg.items.ground import Pickup, take
from d2kit.arpg.items.inventory import Inventory
from d2kit.core import Entity, Tiles, setting
from d2kit.engine.api import Plugin, World, heroes
from d2kit.engine.players import is_for
from d2kit.spatial.api import current_level

plugin = Plugin("picking-up")


@plugin.rules("pick-up")
@dataclass(frozen=True)
class PickUpRules:
    reach: Tiles = setting("How near loot must lie for the loot filter to pick it up.", 1.5)


@plugin.system("pick-up", before="triggers", every=0.1, needs=Pickup)
def pick_up_loot(world: World) -> None:
    """Picks up the loot that heroes pass, if their filters ask for it and they have room."""
    for entity in heroes(world):
        if is_living(entity) and entity.has(Inventory):
            for thing in world.within(entity.position, world.rules(PickUpRules).reach, Pickup):
                if thing.has(Pickup) and _is_wanted(world, entity, thing):
                    take(world, entity, thing)


def _is_wanted(world: World, entity: Entity, thing: Entity) -> bool:
    return (
        is_for(thing, entity)
        and (item := thing[Pickup].item) is not None
        and thing[Pickup].is_loot
        and treatment_of(world, entity, item) == "pick-up"
        and current_level(world).sees(entity.position, thing.position)
    )
