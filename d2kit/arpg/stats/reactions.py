"""Running the reactions that an entity's boosts give it."""

from collections.abc import Mapping
from types import MappingProxyType

from d2kit.arpg.stats.boosts import Occasion, Reaction
from d2kit.arpg.stats.stats import scopes_of, stats
from d2kit.core import Component, Entity, ticks
from d2kit.engine.effects import Context
from d2kit.engine.plugin import Plugin
from d2kit.engine.world import World

plugin = Plugin("reactions")


@plugin.component
class ReactionCooldowns(Component):
    """Holds when its reactions that have a `:cooldown` are next ready. The kit adds it."""

    ready_at: Mapping[str, int] = MappingProxyType({})


def react(
    world: World,
    bearer: Entity,
    occasion: Occasion,
    other: Entity | None,
    cause: Context | None = None,
    amount: float = 0.0,
) -> None:
    """Run the bearer's reactions. `cause` has the skill that a `:for` asks about."""
    if not bearer.alive or occasion not in (sheet := stats(world, bearer)).occasions:
        return
    for boost in sheet.boosts:
        for reaction in boost.reactions:
            if reaction.occasion == occasion and _goes_off(world, bearer, reaction, cause):
                context = Context.of(world, bearer, other)
                context.target, context.rank, context.is_reaction = other, boost.rank, True
                context.amount, context.item = amount, boost.item
                if occasion == "death":
                    context.point = context.origin
                elif occasion == "cast" and cause:
                    context.point = cause.point
                context.set_off(reaction.effects)


def _goes_off(world: World, bearer: Entity, reaction: Reaction, cause: Context | None) -> bool:
    """Whether it runs this time. If so, its cooldown begins."""
    if not bearer.alive:
        return False
    if reaction.for_ and not (cause and reaction.for_ in scopes_of(world, cause.skill)):
        return False
    if reaction.chance < 1 and not world.random("chance").chance(reaction.chance):
        return False
    # Other reactions may set this one off, so it must not be able to do so itself.
    wait = max(ticks(reaction.cooldown), reaction.occasion in ("low-health", "dying"))
    if not wait:
        return True
    cooldowns = bearer.get(ReactionCooldowns) or bearer.add(ReactionCooldowns)
    waiting = {name: tick for name, tick in cooldowns.ready_at.items() if tick > world.tick}
    if (name := " ".join((reaction.occasion, *map(str, reaction.effects)))) in waiting:
        return False
    cooldowns.ready_at = waiting | {name: world.tick + wait}
    return True
