"""Whatever is tested must be set somewhere. `Ref` and `Fact` marks say which is which."""

from collections import defaultdict
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from typing import TYPE_CHECKING

from d2kit.core.schema import unwrap
from d2kit.data.decode import record_fields
from d2kit.data.values import Among, Fact, Prerequisites, Ref
from d2kit.errors import ContentError, nearest, unknown
from d2kit.rules.areas.atlas import Area
from d2kit.rules.checks.creatures import foes_among
from d2kit.rules.checks.survey import Survey, survey_of
from d2kit.rules.combat.progression import Difficulty
from d2kit.rules.items.catalogue import BaseItem, Slot, slots_for
from d2kit.rules.players import KIT_TALLIES
from d2kit.rules.plugin import Plugin
from d2kit.rules.skills.book import Skill
from d2kit.rules.story.quests import Quest

if TYPE_CHECKING:
    from d2kit.rules.game import Game

plugin = Plugin("fact-checks")

NEVER_SET = {
    "prefabs": "no '{name}' is placed, generated or spawned",
    "statuses": "nothing does (inflict {name})",
    "items": "nothing drops, gives or sells '{name}'",
    "skills": "the skill '{name}' has no :tree, and nothing knows or teaches it",
    "dialogues": "nothing does (talk {name})",
    "flag": "nothing does (set-flag {name}) or (count {name})",
    "tally": "nothing keeps a tally '{name}'",
    "difficulty": "there is no difficulty '{name}'",
    "failed": "the quest '{name}' has no :fails, and nothing does (fail-quest {name})",
    "ready": "the quest '{name}' is never ready, since it has no :hand-in",
    "cleared": "the area '{name}' is never cleared, since no monster is ever in it",
}


def facts_set(survey: Survey) -> dict[str, set[str]]:
    """For each fact, the names of which it may come to hold."""
    content, facts = survey.content, defaultdict[str, set[str]](set)
    for mark, name, _ in survey.mentions:
        if isinstance(mark, Ref) and not mark.tests:
            facts[mark.sets or mark.table].add(name)
        elif isinstance(mark, Fact) and mark.sets:
            facts[mark.sets].add(name)
        elif isinstance(mark, Among):
            facts["items"].add(name)
    facts["prefabs"].update(survey.heroes, ["pickup"], (one.prefab for one in survey.everywhere))
    facts["items"].update(row.name for row in content.table(BaseItem) if row.weight)
    facts["skills"].update(row.name for row in content.table(Skill) if row.tree)
    facts["tally"].update(KIT_TALLIES)
    facts["difficulty"].update(content.table(Difficulty).rows or ["normal"])
    facts["failed"].update(row.name for row in content.table(Quest) if row.fails)
    facts["ready"].update(row.name for row in content.table(Quest) if row.hand_in)
    facts["cleared"].update(_areas_with_foes(survey))
    return facts


def _areas_with_foes(survey: Survey) -> Iterator[str]:
    may_come_anywhere = any(foes_among(survey, recipe) for recipe in survey.spawned)
    for area in survey.content.table(Area):
        recipes = (one.recipe for one in survey.placed.get(area.name, ()))
        if may_come_anywhere or area.dungeon or any(foes_among(survey, one) for one in recipes):
            yield area.name


@plugin.check
def what_is_tested_is_set(game: "Game") -> Iterator[ContentError]:
    survey = survey_of(game)
    if not survey.is_whole:
        return
    facts, areas = facts_set(survey), game.content.table(Area)
    for mark, name, node in survey.mentions:
        if isinstance(mark, Ref | Fact) and mark.tests and not _is_set(survey, facts, mark, name):
            problem = NEVER_SET.get(mark.tests, "nothing sets the {fact} '{name}'")
            if isinstance(mark, Ref) and mark.having:
                problem = problem.replace("'{name}'", f"'{{name}}' with {mark.having}")
            if isinstance(mark, Fact) and (likely := nearest(name, facts[mark.tests])):
                problem += f"; did you mean '{likely}'?"
            yield node.error(problem.replace("{name}", name).replace("{fact}", mark.tests))
    for area in areas:
        if area.on_cleared and area.name not in facts["cleared"]:
            yield ContentError(areas.place(area.name), NEVER_SET["cleared"].format(name=area.name))


def _is_set(survey: Survey, facts: dict[str, set[str]], mark: Ref | Fact, name: str) -> bool:
    names = [name]
    if isinstance(mark, Ref) and mark.table == "prefabs":
        names = [one for one in survey.content.kin_of(name) if survey.may_have(one, mark.having)]
    return any(one in facts[mark.tests] or survey.python_may_name(one) for one in names)


@plugin.check
def tables_are_read(game: "Game") -> Iterator[ContentError]:
    content, survey = game.content, survey_of(game)
    for name, table in content.tables.items():
        if name not in content.plugins.tables and table.rows and not survey.python_may_name(name):
            likely = nearest(name, content.plugins.tables)
            advice = f"did you mean '{likely}'?" if likely else "declare it with @game.table"
            place = table.place(next(iter(table.rows)))
            yield ContentError(place, f"nothing reads the table '{name}'; {advice}")


@plugin.check
def no_row_waits_for_itself(game: "Game") -> Iterator[ContentError]:
    for name, schema in game.content.plugins.tables.items():
        table = game.content.tables[name]
        for field in record_fields(schema.row):
            if Prerequisites() not in unwrap(field.hint)[1]:
                continue
            named = {key: getattr(row, field.name) for key, row in table.rows.items()}
            first = {key: one if isinstance(one, tuple) else [one] for key, one in named.items()}
            try:
                TopologicalSorter(first).prepare()
            except CycleError as error:
                cycle = error.args[1][::-1]
                chain = f" :{field.key} ".join(cycle)
                yield ContentError(table.place(cycle[0]), f"this waits for itself: {chain}")


@plugin.check
def gear_can_be_worn(game: "Game") -> Iterator[ContentError]:
    content, survey = game.content, survey_of(game)
    table, kinds = content.table(BaseItem), {slot.kind for slot in content.table(Slot)}
    for row in table if survey.is_whole else ():
        is_gear = (row.modifiers or row.reactions) and not survey.python_may_name(row.kind)
        if is_gear and not slots_for(content, row):
            problem = f"no slot takes '{row.name}': it is of an {unknown('kind', row.kind, kinds)}"
            yield ContentError(table.place(row.name), problem)
