"""The table of skills, and which of them a creature knows."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from types import MappingProxyType
from typing import Annotated, ClassVar, Literal

from d2kit.arpg.combat.blows import Weapon
from d2kit.arpg.stats.boosts import Boost, Modifier, Reaction, StatName
from d2kit.arpg.stats.stats import stats
from d2kit.core import Component, Count, Entity, Range, Seconds, Tiles, setting
from d2kit.core.world import Blueprint
from d2kit.data.values import Name, PictureFile, Prerequisites, Ref, Roll, Text, calls_in
from d2kit.engine.api import Content, Plugin, World
from d2kit.engine.checks.survey import Facts, Survey
from d2kit.engine.effects import Condition, Context, Effects, refuse_nil

plugin = Plugin("skills")
plugin.defaults(Path(__file__).with_name("skills.sexp"), needed=("skills",))

SkillName = Annotated[str, Ref("skills", lends_source=True)]
SoughtSkill = Annotated[str, Ref("skills", tests="skills")]
NONE: Mapping[str, int] = MappingProxyType({})


@plugin.table("skills", form="defskill")
@dataclass(frozen=True)
class Skill:
    """Something that a creature does. One with no effects is passive."""

    name: Name = setting("Its key.")
    label: Text = setting("Its name on screen.", "")
    description: Text = setting("What it does, for a tooltip.", "")
    icon: PictureFile = setting("Its picture.", "")
    tags: tuple[Name, ...] = setting("Words by which a `:for` may mean it, such as `fire`.", ())
    aim: Literal["enemy", "point", "ground", "self", "corpse"] = setting(
        "What it is used on. A `point` snaps to an enemy, and `ground` does not.", "enemy"
    )
    range: Tiles = setting("How near its user comes first, between the two bodies.", 0.55)
    tracks: bool = setting("Whether it follows a moving target. If not, it can be dodged.", True)
    mana: Roll = setting("Its cost.", Roll(0))
    cooldown: Seconds = setting("The wait before it can be used again.", 0.0)
    charges: Annotated[int, Range(1, 100)] = setting("How many uses it stores up.", 1)
    stance: Name = setting("The animation, whose impact frame runs the effects.", "attack")
    speed: Annotated[float, Range(0.05, 20)] = setting("Multiplies the animation's speed.", 1.0)
    timing: tuple[Seconds, Seconds] | None = setting(
        "The seconds before and after its impact, whatever the animation's are.", None
    )
    cancels: bool = setting("Whether it cuts short the blow in hand, as a dodge does.", False)
    haste: StatName = setting("The stat that hurries it, as a percentage.", "attack-speed")
    if_: Condition | None = setting("What must hold for it to be used.", None)
    refusal: Text = setting("What a player is told when that does not hold.", "")
    on_start: Effects = setting("What happens as the animation begins: a sound, a warning.", ())
    effects: Effects = setting("What happens at the impact frame or, if held, on release.", ())
    hold: Seconds = setting("How long it can be held at its impact frame.", 0.0)
    pulse: Effects = setting("What happens while it is held. Each after the first is paid for.", ())
    every: Annotated[float, Range(0.05, 1e6)] = setting("Seconds between pulses.", 0.25)
    moves: bool = setting("Whether its user walks to where it aims, while it is held.", False)
    modifiers: tuple[Modifier, ...] = setting("What knowing it does to stats.", ())
    reactions: tuple[Reaction, ...] = setting("What knowing it does on a hit and so on.", ())
    tree: Text = setting("The page of the skill tree on which players can learn it.", "")
    level: Count = setting("The level needed for rank 1. Each rank needs one more.", 1)
    requires: Annotated[tuple[SoughtSkill, ...], Prerequisites()] = setting(
        "The skills to learn first.", ()
    )
    choice: Name = setting("Of the skills that share this word, only one can be learned.", "")
    ranks: Annotated[int, Range(1, 1000)] = setting("The most points that it takes.", 10)
    needs: tuple[tuple[StatName, Roll], ...] = setting("The stats needed to learn each rank.", ())
    cell: tuple[Count, Count] | None = setting("Its column and row on its page, from 0.", None)

    def __post_init__(self) -> None:
        refuse_nil("requires", self.requires)
        refuse_nil("needs", (stat for stat, _ in self.needs))
        if (self.pulse or self.moves) and not self.hold:
            raise ValueError("a skill with a :pulse, or that :moves, needs a time to :hold it")

    @property
    def is_active(self) -> bool:
        return bool(self.effects or self.pulse or self.on_start)


@plugin.component
class Skills(Component):
    """The skills that a creature starts with, and their ranks: `(skills :firebolt 1)`."""

    holds_progress: ClassVar[bool] = True

    known: Mapping[SkillName, Count] = setting("A rank for each skill.", NONE)
    learned: Mapping[str, int] = NONE
    taught: Mapping[str, int] = NONE
    """The part of `learned` that cost no points."""
    refunded: Mapping[str, int] = NONE
    ready_at: Mapping[str, int] = NONE


def plain_attack(entity: Entity) -> str:
    weapon = entity.get(Weapon)
    return (weapon.held_skill or weapon.skill) if weapon else "attack"


def points_in(entity: Entity, skill: str) -> int:
    skills = entity.get(Skills)
    return skills.known.get(skill, 0) + skills.learned.get(skill, 0) if skills else 0


def known_skills(world: World, entity: Entity) -> list[Skill]:
    """The skills that an entity has points in, in the order learned, and then those granted."""
    skills, table = entity.get(Skills), world.table(Skill)
    names = {**skills.known, **skills.learned} if skills else {}
    modifiers = (one for boost in stats(world, entity).boosts for one in boost.modifiers)
    if any(one.stat == "skill-granted" for one in modifiers):
        names |= {row.name: 0 for row in table if rank_of(world, entity, row.name)}
    return [table[name] for name in names if name in table]


def rank_of(world: World, entity: Entity, skill: str) -> int:
    """An entity's rank in a skill, or 0 if it does not know it."""
    sheet = stats(world, entity, skill)
    granted = sheet["skill-granted"] - stats(world, entity)["skill-granted"]
    points = points_in(entity, skill) + int(granted)
    return points + int(sheet["skill-ranks"]) if points else 0


@plugin.formula("skill-scopes")
def name_and_tags(world: World, skill: str) -> tuple[str, ...]:
    """The words by which a `:for` may mean a skill: its name and its tags."""
    row = world.table(Skill).get(skill)
    return (skill, *row.tags) if row else (skill,)


@plugin.hook("scopes")
def skill_scopes(content: Content) -> set[str]:
    return {word for row in content.table(Skill) for word in (row.name, *row.tags)}


@plugin.boosts("passives", needs=Skills)
def passive_boosts(world: World, entity: Entity) -> Iterator[Boost]:
    if skills := entity.get(Skills):
        for name in {**skills.known, **skills.learned}:
            skill = world.table(Skill).get(name)
            if skill and (skill.modifiers or skill.reactions) and (rank := points_in(entity, name)):
                yield Boost(skill.modifiers, skill.reactions, rank=rank, label=skill.label)


@plugin.hook("facts")
def skill_facts(survey: Survey) -> Iterator[Facts]:
    learnable = [row.name for row in survey.content.table(Skill) if row.tree]
    never_set = "the skill '{name}' has no :tree, and nothing knows or teaches it"
    yield Facts("skills", learnable, never_set)


@plugin.hook("attack-range")
def longest_range(content: Content) -> float:
    return max((row.range for row in content.table(Skill) if row.is_active), default=0)


@plugin.hook("stances-needed")
def skill_stances(content: Content, parts: Blueprint) -> Iterator[tuple[str, str]]:
    skills = content.table(Skill)
    for name in _skills_of(parts):
        if name in skills and skills[name].effects and not skills[name].timing:
            yield skills[name].stance, f"for the skill '{name}'"


def _skills_of(parts: Blueprint) -> Iterator[str]:
    yield from parts.get("skills", {}).get("known", ())
    for call in calls_in(parts.get("brain", {}).get("behaviours", ())):
        if call.kind == "behaviour" and call.word.name in ("attack", "use", "skirmish"):
            yield call.argument("skill") or parts.get("weapon", {}).get("skill", "attack")


@plugin.number("ranks")
def ranks_in(context: Context, skill: SoughtSkill) -> float:
    """The points that the source has in a skill, without what gear adds."""
    return points_in(context.caster, skill) if context.caster else 0
