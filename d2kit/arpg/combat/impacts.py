"""What combat's events do to a creature's body and sprite: staggering, falling and rising."""

from d2kit.arpg.combat.health import CreatureFell, CreatureStaggered, Health, Revived, is_living
from d2kit.arpg.stats.stats import stats
from d2kit.core import Configured, Entity, ticks
from d2kit.data.values import WHITE, Need, Roll
from d2kit.engine.api import Context, Plugin, World
from d2kit.spatial.actions import Actor, interrupt, is_helpless
from d2kit.spatial.api import Body, Busy, Sprite, play
from d2kit.spatial.bodies import radius_of
from d2kit.spatial.maps.level import set_open
from d2kit.spatial.movement.orders import shove
from d2kit.spatial.sprites import find_stance, shown_layers

plugin = Plugin("impacts")

HEAVY_RADIUS = 0.5
"""A body wider than this is knocked back less."""


@plugin.on(CreatureStaggered)
def stagger(world: World, event: CreatureStaggered) -> None:
    entity, health = event.entity, event.entity[Health]
    if (
        world.tick < health.steady_until
        or is_helpless(entity)
        or not find_stance(world, entity, "hit")
    ):
        return
    stance = find_stance(world, entity, entity[Sprite].stance)
    if stance is None or stance.interruptible:
        interrupt(world, entity)
        recovered = world.tick + play(world, entity, "hit").end
        entity[Actor].stack = (Busy(recovered),)
        health.steady_until = recovered + ticks(health.poise)


@plugin.on(CreatureFell)
def fall(world: World, event: CreatureFell) -> None:
    _set_fallen(world, event.entity, True)
    play(world, event.entity, "critdeath" if event.critical else "death", hold=True)
    set_open(world, event.entity, True)


@plugin.on(Revived)
def rise(world: World, event: Revived) -> None:
    _set_fallen(world, event.entity, False)


def _set_fallen(world: World, entity: Entity, fallen: bool) -> None:
    interrupt(world, entity)
    entity[Actor].helpless = fallen
    if body := entity.get(Body):
        body.fallen = fallen


@plugin.on(Configured, "statuses.show-shade", needs=Health)
def show_shade(world: World, event: Configured) -> None:
    """Tint a creature as its newest boost with a shade does."""
    if event.entity.has(Sprite):
        shades = [
            boost.shade for boost in stats(world, event.entity).boosts if boost.shade != WHITE
        ]
        event.entity[Sprite].shade = shades[-1] if shades else WHITE


@plugin.formula("default-class")
def class_of_layers(world: World, entity: Entity, field: str) -> str:
    """The `weapon_class` or `armor_class` of one that names none: that of its sprite's layers."""
    for layer in reversed(shown_layers(world, entity)):
        if named := getattr(layer, field):
            return named
    return ""


def lightness(entity: Entity) -> float:
    """The share of a shove or a pull that moves a body."""
    share = HEAVY_RADIUS / max(radius_of(entity), HEAVY_RADIUS)
    return share * share


@plugin.effect("knockback", Need("target", Health))
def knockback(context: Context, tiles: Roll = Roll(1)) -> None:
    """Shove the target away from where the effect comes from."""
    if context.target is not None and is_living(context.target):
        direction = context.origin.direction_to(context.target.position)
        shove(context.target, direction, context.roll(tiles) * lightness(context.target))
