"""Spawners: things that come and go with a condition, while heroes are there to see it."""

from d2kit.core import Component, Entity, Position, setting
from d2kit.data.values import PrefabName
from d2kit.engine.api import Context, Plugin, World, hero
from d2kit.engine.effects import HeroCondition, OwnEffects
from d2kit.spatial.areas.absence import is_corpse
from d2kit.spatial.maps.level import AreaEntered

plugin = Plugin("spawners")


@plugin.component
class Spawner(Component):
    """Spawns a prefab, or a pack, when a condition comes to hold, and removes it when it fails."""

    prefab: PrefabName = setting("What comes. If it is killed, it comes again the next time.")
    if_: HeroCondition = setting("What must hold for it to be there.")
    on_come: OwnEffects = setting("What each does that comes while heroes are in the area.", ())
    on_go: OwnEffects = setting("What each does before it goes.", ())
    is_out: bool = False


@plugin.system("spawners", before="triggers", every=0.5, needs=Spawner)
def run_spawners(world: World, is_seen: bool = True) -> None:
    """Brings and removes what comes and goes with a condition."""
    for entity in world.having(Spawner, Position):
        if not entity.alive:
            continue
        spawner = entity[Spawner]
        if Context.of(world, hero(world)).holds(spawner.if_) == spawner.is_out:
            continue
        is_out = spawner.is_out = not spawner.is_out
        effects = () if not is_seen else spawner.on_come if is_out else spawner.on_go
        if is_out and spawner.prefab in world.content.prefabs:
            world.spawn(spawner.prefab, entity.position, parent=entity)
        for child in _living(world, entity):
            if child.alive:
                Context.of(world, child).run(effects)
            if child.alive and not is_out:
                child.despawn()


@plugin.on(AreaEntered)
def catch_up_spawners(world: World, event: AreaEntered) -> None:
    run_spawners(world, is_seen=False)


def _living(world: World, spawner: Entity) -> list[Entity]:
    return [one for one in spawner.children if not is_corpse(world, one)]
