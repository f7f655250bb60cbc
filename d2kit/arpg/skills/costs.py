"""What using a skill costs, in mana and in waiting, and whether it can be used."""

from d2kit.arpg.combat.resources import Mana, resource_of
from d2kit.arpg.skills.book import Skill, Skills, plain_attack, rank_of
from d2kit.arpg.stats.boosts import Scope
from d2kit.arpg.stats.stats import scopes_of, stats
from d2kit.core import Entity, ticks
from d2kit.engine.effects import Context
from d2kit.engine.plugin import Plugin
from d2kit.engine.run import Player
from d2kit.engine.world import World

plugin = Plugin("skill-costs")


def mana_cost(world: World, entity: Entity, skill: Skill, rank: int = 0) -> float:
    """What one use or pulse costs, at this rank or else at the entity's own."""
    cost = skill.mana.at(0, rank or max(rank_of(world, entity, skill.name), 1))
    if skill.mana.times:
        cost *= Context.of(world, entity).measure(skill.mana.times)
    return max(cost, 0) * stats(world, entity, skill.name)["skill-cost"] / 100


def cooldown_ticks(world: World, entity: Entity, skill: Skill) -> int:
    return ticks(skill.cooldown * stats(world, entity, skill.name)["skill-cooldown"] / 100)


def recharged_in(world: World, entity: Entity, skill: str) -> int:
    """Ticks until a skill has all its charges again."""
    ready_at = entity[Skills].ready_at.get(skill, 0) if entity.has(Skills) else 0
    return max(ready_at - world.tick, 0)


def ready_in(world: World, entity: Entity, skill: str) -> int:
    """Ticks until a skill has a charge."""
    wait = recharged_in(world, entity, skill)
    if wait and (row := world.table(Skill).get(skill)) and row.charges > 1:
        return max(wait - (row.charges - 1) * cooldown_ticks(world, entity, row), 0)
    return wait


def can_afford(world: World, entity: Entity, skill: Skill) -> bool:
    return not entity.has(Mana) or entity[Mana].current >= mana_cost(world, entity, skill)


def why_not_usable(world: World, entity: Entity, skill: Skill, target: Entity | None = None) -> str:
    """The reason why a skill cannot be used now. Empty if it can."""
    if ready_in(world, entity, skill.name):
        return "Not ready yet"
    if stats(world, entity, skill.name)["silence"] > 0 and skill.name != plain_attack(entity):
        return "You are silenced"
    if not can_afford(world, entity, skill):
        resource = resource_of(world, entity)
        return "Not enough mana" if resource.name == "mana" else f"Not enough {resource.label}"
    if skill.if_ and not Context.of(world, entity, target).holds(skill.if_):
        return skill.refusal or "That cannot be used now"
    if entity.has(Player):
        return Context.of(world, entity, target).shortfall(skill.on_start + skill.effects)
    return ""


def spend_mana(world: World, entity: Entity, skill: Skill) -> None:
    if mana := entity.get(Mana):
        mana.spent += mana_cost(world, entity, skill)


def start_cooldown(world: World, entity: Entity, skill: Skill) -> None:
    if skill.cooldown:
        wait = recharged_in(world, entity, skill.name) + cooldown_ticks(world, entity, skill)
        skills = entity.get(Skills) or entity.add(Skills)
        skills.ready_at = {**skills.ready_at, skill.name: world.tick + wait}


@plugin.effect("reset-cooldown")
def reset_cooldown(context: Context, *scopes: Scope) -> None:
    """Make the source's skills with these names or tags ready again; with none, all of them."""
    if (caster := context.caster) and (skills := caster.get(Skills)):
        skills.ready_at = {
            name: tick
            for name, tick in skills.ready_at.items()
            if scopes and set(scopes).isdisjoint(scopes_of(context.world, name))
        }
