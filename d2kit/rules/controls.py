"""The commands that move a hero and make it fight, and what follows its death."""

from collections.abc import Sequence
from dataclasses import dataclass

from d2kit.core.basics import Origin, Position, Spawned
from d2kit.core.components import Component
from d2kit.core.entity import Entity
from d2kit.core.geometry import Point
from d2kit.core.records import Command
from d2kit.core.schema import setting
from d2kit.errors import D2KitError
from d2kit.rules.actions import Action, Track, Walk, Walking, order
from d2kit.rules.areas.atlas import Area, area_exists
from d2kit.rules.areas.exits import FIRST_START
from d2kit.rules.areas.level import Areas
from d2kit.rules.areas.reach import ARMS_LENGTH
from d2kit.rules.areas.roads import leads
from d2kit.rules.areas.things import Key, Touch
from d2kit.rules.areas.travel import travel
from d2kit.rules.combat.factions import are_friends
from d2kit.rules.combat.health import Corpse, Died, Health, Mana, is_living, revive
from d2kit.rules.combat.progression import difficulty
from d2kit.rules.items.ground import Pickup
from d2kit.rules.language import Context, HeroEffects
from d2kit.rules.movement.components import Movement
from d2kit.rules.movement.orders import walk_along
from d2kit.rules.movement.strides import stride_points
from d2kit.rules.players import Player, Run, end, hero, heroes, refuse
from d2kit.rules.plugin import Plugin
from d2kit.rules.skills.book import Skill, SkillLearned, Skills, plain_attack, rank_of
from d2kit.rules.skills.casting import UseSkill
from d2kit.rules.skills.conjuring import Lifetime
from d2kit.rules.skills.projectiles import Projectile
from d2kit.rules.world import Reloaded, World

plugin = Plugin("controls")

HOTBAR_SLOTS = 6
FARTHEST_POINT = 1e6


class MoveTo(Command):
    """Walk to a point, or as near to it as one can."""

    point: Point


class Steer(Command):
    """Take a few steps this way, with no route: for keys and sticks. (0, 0) stops."""

    direction: Point


class Attack(Command):
    """Walk up to a target and strike it once. With a point, strike that way from where one is."""

    target: Entity | None = None
    point: Point | None = None


class Cast(Command):
    """As `Attack`, with a skill."""

    skill: str
    target: Entity | None = None
    point: Point | None = None


class Interact(Command):
    """Walk up to something, and use it, pick it up or talk to it."""

    target: Entity


class Bind(Command):
    """Put a skill in a slot of the hotbar. Slot 0 is the right button."""

    slot: int
    skill: str


class Respawn(Command):
    """After a death, rise again in town."""


@plugin.component
class Hotbar(Component):
    """The skills that a player has to hand. The kit adds it."""

    skills: tuple[str, ...] = ("",) * HOTBAR_SLOTS


@plugin.rules("death")
@dataclass(frozen=True)
class DeathRules:
    on_death: HeroEffects = setting("What it costs a hero to die.", ())


@plugin.record
class Stride(Action):
    direction: Point

    def advance(self, me: Entity, world: World) -> Sequence[Action]:
        if not me.has(Movement):
            return ()
        walk_along(world, me, stride_points(world, me, self.direction))
        return [Walking()]


def is_sane(point: Point | None) -> bool:
    """Whether a command's point, if it has one, is finite and not absurdly far."""
    return point is None or all(abs(coordinate) < FARTHEST_POINT for coordinate in point)


@plugin.command(MoveTo)
def move_to(world: World, command: MoveTo) -> None:
    if is_sane(command.point):
        order(world, hero(world, command.player), Walk(_exact(command.point)))


def _exact(point: tuple[float, float]) -> Point:
    return Point(float(point[0]), float(point[1]))


@plugin.command(Steer)
def steer(world: World, command: Steer) -> None:
    is_moving = is_sane(command.direction) and any(command.direction)
    strides = [Stride(Point(0, 0).direction_to(_exact(command.direction)))] if is_moving else []
    order(world, hero(world, command.player), *strides)


@plugin.command(Attack)
def attack(world: World, command: Attack) -> None:
    skill = plain_attack(hero(world, command.player))
    cast(world, Cast(command.player, skill, command.target, command.point))


@plugin.command(Cast)
def cast(world: World, command: Cast) -> None:
    entity, skill, target = (
        hero(world, command.player),
        world.table(Skill).get(command.skill),
        command.target,
    )
    if skill is None or not (
        skill.name == plain_attack(entity) or rank_of(world, entity, skill.name)
    ):
        refuse(world, entity, "That skill has not been learned")
    elif skill.effects and is_sane(command.point):
        point = command.point and _exact(command.point)
        if target is None or _is_fit_target(entity, target, skill):
            order(world, entity, UseSkill(skill.name, target, point))


def _is_fit_target(user: Entity, target: Entity, skill: Skill) -> bool:
    if skill.aim == "corpse":
        return target.has(Corpse)
    return is_living(target) and not (skill.aim == "enemy" and are_friends(user, target))


@plugin.command(Interact)
def interact(world: World, command: Interact) -> None:
    if command.target.has(Position):
        order(
            world,
            hero(world, command.player),
            Track(command.target, ARMS_LENGTH),
            Touch(command.target),
        )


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
    free = next((slot for slot, name in enumerate(skills) if name not in table), None)
    if free is not None and skill not in skills and table[skill].effects:
        entity[Hotbar].skills = (*skills[:free], skill, *skills[free + 1 :])


@plugin.on(Spawned)
def refuse_a_fleeting_hero(world: World, event: Spawned) -> None:
    entity = event.entity
    if entity.has(Player) and not entity.has(Health):
        for component in filter(entity.has, (Projectile, Lifetime, Key, Pickup)):
            problem = f"it has no health, and its {component.key} would remove it"
            raise D2KitError(f"'{entity[Origin].prefab}' cannot be a hero: {problem}")


@plugin.on(Spawned)
def fill_hotbar(world: World, event: Spawned) -> None:
    if event.entity.has(Player):
        event.entity.add(Hotbar)
        for skill in event.entity[Skills].known if event.entity.has(Skills) else ():
            _bind_if_free(world, event.entity, skill)


@plugin.on(SkillLearned)
def bind_new_skill(world: World, event: SkillLearned) -> None:
    if event.entity.has(Hotbar):
        _bind_if_free(world, event.entity, event.skill)


@plugin.on(Reloaded)
def unbind_lost_skills(world: World, event: Reloaded) -> None:
    for entity in world.having(Hotbar, Skills):
        hotbar, lost = entity[Hotbar], entity[Skills].refunded
        hotbar.skills = tuple("" if name in lost else name for name in hotbar.skills)


@plugin.on(Died)
def stop_chasing_the_dead(world: World, event: Died) -> None:
    for entity in heroes(world):
        if entity.has(Movement) and entity[Movement].target == event.entity:
            order(world, entity)


@plugin.on(Died)
def count_death(world: World, event: Died) -> None:
    if event.entity.has(Player):
        run, lives = world.state(Run), difficulty(world).lives
        run.tally("deaths")
        Context.of(world, event.entity).run(world.rules(DeathRules).on_death)
        if lives and run.tallies["deaths"] >= lives:
            end(world, "lost")


def towns_found(world: World) -> list[str]:
    """In the order found."""
    table = world.table(Area)
    return [name for name in world.state(Areas).visits if name in table and table[name].safe]


def home_area(world: World) -> str:
    """The last town that the heroes found, or else where they began.

    A run that began further along the road from the game's opening town still has that town.
    """
    if towns := towns_found(world):
        return towns[-1]
    began = next(name for name in world.state(Areas).visits if area_exists(world.content, name))
    table = world.table(Area)
    opening = table.get(world.config.start) or next(iter(table), None)
    if opening and opening.safe and leads(world.content, opening.name, began):
        return opening.name
    return began


@plugin.command(Respawn)
def respawn(world: World, command: Respawn) -> None:
    entity = hero(world, command.player)
    if entity.has(Corpse) and world.state(Run).outcome != "lost":
        revive(world, entity)
        if mana := entity.get(Mana):
            mana.spent = 0
        if not any(is_living(other) for other in heroes(world) if other != entity):
            travel(world, home_area(world), FIRST_START)
