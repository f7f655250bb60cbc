"""Difficulties, and the level that they give to each area."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from d2kit.arpg.stats.boosts import Boost, Modifier
from d2kit.core import Entity
from d2kit.core.schema import Count, setting
from d2kit.data.values import Fact, MayName, Name, Prerequisites, Text
from d2kit.engine.api import Context, Player, Plugin, Reloaded, Run, World
from d2kit.engine.checks.survey import Facts, Survey
from d2kit.engine.missing_content import announce_missing
from d2kit.spatial.api import current_level
from d2kit.spatial.maps.areas import area_settings

plugin = Plugin("progression")

DifficultyName = Annotated[str, MayName(("difficulties",)), Fact(tests="difficulty")]


@plugin.table("difficulties", form="defdifficulty")
@dataclass(frozen=True)
class Difficulty:
    name: Name = setting("Its key.")
    label: Text = setting("Its name on screen.", "")
    description: Text = setting("A line for the menu.", "")
    levels: Count = setting("Added to the level of every area.", 0)
    monsters: tuple[Modifier, ...] = setting("Modifiers for the heroes' enemies.", ())
    heroes: tuple[Modifier, ...] = setting("Modifiers for the heroes.", ())
    lives: Count = setting("The deaths that lose a run which began on it, or 0 for no limit.", 0)
    after: Annotated[str, Prerequisites(), MayName(("difficulties",)), Fact(tests="difficulty")] = (
        setting("The difficulty that must be won before this is offered.", "")
    )
    veteran_levels: Count | None = setting(
        "Lets heroes who have won its `:after` go on to it, and adds this to every area's level"
        " for them from then on.",
        None,
    )

    def __post_init__(self) -> None:
        if self.veteran_levels is not None and not self.after:
            raise ValueError(":veteran-levels needs an :after, for the heroes to come from")


_PLAIN = Difficulty("normal")


def difficulty(world: World) -> Difficulty:
    """The run's difficulty, or a plain one where the game has none."""
    rows = world.content.tables.get("difficulties")
    return (rows and rows.get(world.state(Run).difficulty)) or _PLAIN


def area_level(world: World, name: str = "") -> int:
    """The level of the current area, or of a named one, with all that difficulties add."""
    area = area_settings(world, world.content, name) if name else current_level(world).area
    return area.level + difficulty(world).levels + _veteran_levels(world)


def _veteran_levels(world: World) -> int:
    run = world.state(Run)
    _, *gone_on_to = *(win.difficulty for win in run.earlier_wins), run.difficulty
    rows = (world.table(Difficulty).get(name) for name in gone_on_to)
    return sum(row.veteran_levels or 0 for row in rows if row)


def is_monster(entity: Entity) -> bool:
    """Whether it has a level, and is neither a hero nor a hero's follower."""
    return entity.is_tagged("has-level") and not (entity.parent or entity).has(Player)


@plugin.boosts("difficulty")
def difficulty_boosts(world: World, entity: Entity) -> Iterator[Boost]:
    if entity.has(Player) or is_monster(entity):
        row = difficulty(world)
        yield Boost(row.heroes if entity.has(Player) else row.monsters, label=row.label)


@plugin.on(Reloaded)
def announce_lost_difficulty(world: World, event: Reloaded) -> None:
    announce_missing(world, "difficulties", filter(None, [world.state(Run).difficulty]))


@plugin.condition("area-level")
def area_is_of_level(context: Context, at_least: Count) -> bool:
    """The area's level, with the difficulty's, is this high."""
    return context.world.note("level", area_level(context.world)) >= at_least


@plugin.condition("difficulty")
def difficulty_is(context: Context, *names: DifficultyName) -> bool:
    """The run is on one of these difficulties."""
    return difficulty(context.world).name in names


@plugin.hook("facts")
def progression_facts(survey: Survey) -> Iterator[Facts]:
    rows = survey.content.table(Difficulty).rows
    yield Facts("difficulty", rows or ["normal"], "there is no difficulty '{name}'")
