"""Checks that whatever is tested is set somewhere, as `Ref` and `Fact` marks tell."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import chain

from d2kit.core.schema import unwrap
from d2kit.data.decode import record_fields
from d2kit.data.tables import find_cycle
from d2kit.data.values import Fact, Prerequisites, Ref
from d2kit.engine.checks.survey import Survey, survey_of
from d2kit.engine.game import Game
from d2kit.engine.plugin import Plugin
from d2kit.errors import ContentError, nearest

plugin = Plugin("fact-checks")

NEVER_SET = {
    "prefabs": "no '{name}' is placed, generated or spawned",
    "flag": "nothing does (set-flag {name}) or (count {name})",
    "tally": "nothing keeps a tally '{name}'",
}


@plugin.check
def what_is_tested_is_set(game: Game) -> Iterator[ContentError]:
    survey = survey_of(game)
    if not survey.is_whole:
        return
    facts, never_set = _facts_in_tables(survey), dict(NEVER_SET)
    for fact, names, complaint in chain(*game.content.plugins.call_hooks("facts", survey)):
        facts[fact].update(names)
        never_set |= {fact: complaint} if complaint else {}
    for mark, name, node in survey.mentions:
        if isinstance(mark, Ref | Fact) and mark.tests and not _is_set(survey, facts, mark, name):
            problem = never_set.get(mark.tests, "nothing sets the {fact} '{name}'")
            if isinstance(mark, Ref) and mark.having:
                problem = problem.replace("'{name}'", f"'{{name}}' with {mark.having}")
            if isinstance(mark, Fact) and (likely := nearest(name, facts[mark.tests])):
                problem += f"; did you mean '{likely}'?"
            yield node.error(problem.replace("{name}", name).replace("{fact}", mark.tests))


def _facts_in_tables(survey: Survey) -> dict[str, set[str]]:
    """For each fact, the names of which the tables and maps may make it hold."""
    facts = defaultdict[str, set[str]](set)
    for mark, name, _ in survey.mentions:
        if isinstance(mark, Ref) and not mark.tests:
            facts[mark.sets or mark.table].add(name)
        elif isinstance(mark, Fact) and mark.sets:
            facts[mark.sets].add(name)
    facts["prefabs"].update(survey.heroes, (one.prefab for one in survey.everywhere))
    return facts


def _is_set(survey: Survey, facts: dict[str, set[str]], mark: Ref | Fact, name: str) -> bool:
    names = [name]
    if isinstance(mark, Ref) and mark.table == "prefabs":
        names = [one for one in survey.content.kin_of(name) if survey.may_have(one, mark.having)]
    return any(one in facts[mark.tests] or survey.python_may_name(one) for one in names)


@plugin.check
def tables_are_read(game: Game) -> Iterator[ContentError]:
    content, survey = game.content, survey_of(game)
    for name, table in content.tables.items():
        if name not in content.plugins.tables and table.rows and not survey.python_may_name(name):
            likely = nearest(name, content.plugins.tables)
            advice = f"did you mean '{likely}'?" if likely else "declare it with @game.table"
            place = table.place(next(iter(table.rows)))
            yield ContentError(place, f"nothing reads the table '{name}'; {advice}")


@plugin.check
def no_row_waits_for_itself(game: Game) -> Iterator[ContentError]:
    for name, schema in game.content.plugins.tables.items():
        table = game.content.tables[name]
        for field in record_fields(schema.row):
            if Prerequisites() not in unwrap(field.hint)[1]:
                continue
            named = {key: getattr(row, field.name) for key, row in table.rows.items()}
            first = {key: one if isinstance(one, tuple) else [one] for key, one in named.items()}
            if cycle := find_cycle(first):
                circle = f" :{field.key} ".join(cycle)
                yield ContentError(table.place(cycle[0]), f"this waits for itself: {circle}")
