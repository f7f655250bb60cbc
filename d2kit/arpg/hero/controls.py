"""The commands that make a hero fight, and its hotbar."""

from typing import ClassVar

from d2kit.arpg.combat.factions import are_friends
from d2kit.arpg.combat.health import Corpse, Died, Health, is_living
from d2kit.arpg.items.ground import Pickup
from d2kit.arpg.projectiles.projectiles import Projectile
from d2kit.arpg.skills.book import Skill, Skills, plain_attack, rank_of
from d2kit.arpg.skills.casting import UseSkill, release_hold
from d2kit.arpg.skills.costs import why_not_usable
from d2kit.arpg.skills.holding import aim_hold, held_skill
from d2kit.arpg.skills.learning import SkillLearned
from d2kit.arpg.summons.spawning import Lifetime
from d2kit.core import Command, Component, Entity, Origin, Point, Spawned
from d2kit.core.plain import UnreadableStateError
from d2kit.engine.api import D2KitError, Player, Plugin, Reloaded, World, hero, heroes, refuse
from d2kit.engine.characters import Values
from d2kit.engine.joining import PlayerJoined
from d2kit.engine.players import party
from d2kit.spatial.actions import interrupt, is_helpless, is_possessed
from d2kit.spatial.api import Movement, order
from d2kit.spatial.areas.usables import Key
from d2kit.spatial.commands import as_point, is_sane

plugin = Plugin("controls")

HOTBAR_SLOTS = 6


class Attack(Command):
    """Walk up to a target and strike it once. With a point, strike that way from where one is."""

    target: Entity | None = None
    point: Point | None = None


class Cast(Command):
    """Use a skill on a target or at a point, as `Attack` does the plain attack."""

    skill: str
    target: Entity | None = None
    point: Point | None = None


class Release(Command):
    """Let go of a skill that is being held. Until then, `Cast` of that skill only aims it."""


class Bind(Command):
    """Put a skill in a slot of the hotbar. Slot 0 is the right button."""

    slot: int
    skill: str


@plugin.component
@plugin.tag("needs-hero")
class Hotbar(Component):
    """The skills that a player has to hand. The kit adds it."""

    holds_progress: ClassVar[bool] = True

    skills: tuple[str, ...] = ("",) * HOTBAR_SLOTS


@plugin.command(Attack)
def attack(world: World, command: Attack) -> None:
    skill = plain_attack(hero(world, command.player))
    cast(world, Cast(command.player, skill, command.target, command.point))


@plugin.command(Cast)
def cast(world: World, command: Cast) -> None:
    entity, target = hero(world, command.player), command.target
    skill = world.table(Skill).get(command.skill)
    if skill is None or not (
        skill.name == plain_attack(entity) or rank_of(world, entity, skill.name)
    ):
        refuse(world, entity, "That skill has not been learned")
    elif skill.is_active and is_sane(command.point) and not is_possessed(entity):
        point = command.point and as_point(command.point)
        if target is None or _is_fit_target(entity, target, skill):
            _use(world, entity, skill, UseSkill(skill.name, target, point))


def _use(world: World, entity: Entity, skill: Skill, use: UseSkill) -> None:
    if (held := held_skill(entity)) and held.skill == skill.name:
        aim = use.point or (use.target.position if use.target else held.point)
        aim_hold(entity, use.target, aim)
    elif skill.cancels and not (is_helpless(entity) or why_not_usable(world, entity, skill)):
        interrupt(world, entity, use)
    else:
        order(world, entity, use)


@plugin.command(Release)
def release(world: World, command: Release) -> None:
    release_hold(hero(world, command.player))


def _is_fit_target(user: Entity, target: Entity, skill: Skill) -> bool:
    if skill.aim == "corpse":
        return target.has(Corpse)
    return is_living(target) and not (skill.aim == "enemy" and are_friends(user, target))


@plugin.command(Bind)
def bind(world: World, command: Bind) -> None:
    entity = hero(world, command.player)
    if 0 <= command.slot < HOTBAR_SLOTS and (
        not command.skill or rank_of(world, entity, command.skill)
    ):
        skills = list(entity[Hotbar].skills)
        replaced = skills[command.slot]
        skills = [replaced if name and name == command.skill else name for name in skills]
        skills[command.slot] = command.skill
        entity[Hotbar].skills = tuple(skills)


def _bind_if_free(world: World, entity: Entity, skill: str) -> None:
    skills, table = entity[Hotbar].skills, world.table(Skill)
    free = next(
        (slot for slot, name in enumerate(skills) if not rank_of(world, entity, name)), None
    )
    if free is not None and skill not in skills and table[skill].is_active:
        entity[Hotbar].skills = (*skills[:free], skill, *skills[free + 1 :])


@plugin.on(Spawned, needs=Player)
def refuse_a_fleeting_hero(world: World, event: Spawned) -> None:
    entity = event.entity
    if not entity.has(Health):
        for component in filter(entity.has, (Projectile, Lifetime, Key, Pickup)):
            problem = f"it has no health, and its {component.key} would remove it"
            raise D2KitError(f"'{entity[Origin].prefab}' cannot be a hero: {problem}")


@plugin.on(Spawned, needs=Player)
def fill_hotbar(world: World, event: Spawned) -> None:
    event.entity.add(Hotbar)
    for skill in event.entity[Skills].known if event.entity.has(Skills) else ():
        _bind_if_free(world, event.entity, skill)


@plugin.on(SkillLearned)
def bind_new_skill(world: World, event: SkillLearned) -> None:
    if event.entity.has(Hotbar):
        _bind_if_free(world, event.entity, event.skill)


@plugin.on(Reloaded)
@plugin.on(PlayerJoined)
def unbind_lost_skills(world: World, event: Reloaded | PlayerJoined) -> None:
    for entity in world.having(Hotbar, Skills):
        hotbar, lost = entity[Hotbar], entity[Skills].refunded
        hotbar.skills = tuple("" if name in lost else name for name in hotbar.skills)


@plugin.on(Died)
def stop_chasing_the_dead(world: World, event: Died) -> None:
    for entity in heroes(world):
        if entity.has(Movement) and entity[Movement].target == event.entity:
            order(world, entity)


@plugin.hook("before-load")
def check_hotbars(world: World) -> None:
    for entity in party(world):
        if not entity.get(Hotbar) or len(entity[Hotbar].skills) != HOTBAR_SLOTS:
            raise UnreadableStateError("hotbar.skills", f"expected {HOTBAR_SLOTS} names")


@plugin.hook("load-character")
def fit_hotbar(world: World, entity: Entity, values: Values) -> None:
    given = values.get(Hotbar.key, {}).get("skills", entity[Hotbar].skills)
    values[Hotbar.key] = {"skills": (*given, *[""] * HOTBAR_SLOTS)[:HOTBAR_SLOTS]}
