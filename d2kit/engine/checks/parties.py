"""Working out the possible source and target of each condition and effect from `Roles`."""

import typing
from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import is_dataclass
from functools import cache
from typing import Any, NamedTuple

from d2kit.core.schema import unwrap
from d2kit.data.decode import record_fields
from d2kit.data.values import Call, Party, Ref, Roles
from d2kit.engine.checks.survey import Survey, is_kits
from d2kit.engine.placements import Recipe

Candidates = frozenset[Recipe] | None
"""None if it could be anything."""

_unwrap: Callable[[Any], tuple[Any, tuple[Any, ...], bool]] = cache(unwrap)


class Participants(NamedTuple):
    source: Candidates = None
    target: Candidates = None


class Parties:
    """The analysis. `casts` has, by a call's `id`, the participants with which it may run."""

    def __init__(self, survey: Survey) -> None:
        self._survey, content = survey, survey.content
        self.heroes = frozenset((name, "") for name in survey.heroes) or None
        self.casts: dict[int, set[Participants]] = defaultdict(set)
        self._lent: dict[tuple[str, str], set[Candidates]] = defaultdict(set)
        self._rows_to_walk: list[tuple[Any, Participants]] = []
        for recipe in survey.recipes:
            for key, values in survey.parts(recipe).items():
                component = content.plugins.components[key]
                cast = Participants(frozenset([recipe])) if is_kits(component) else Participants()
                for name, value in values.items():
                    self._walk(component.fields[name].hint, value, cast)
        for rules in content.rule_sets.values():
            self._walk(Any, rules, Participants())
        self._walk_lent_rows()
        marks = (mention.mark for mention in survey.mentions)
        borrowers = {mark.table for mark in marks if isinstance(mark, Ref) and mark.lends_source}
        for name in sorted(content.plugins.tables, key=lambda name: name in borrowers):
            for key, row in content.tables[name].rows.items():
                if (name, key) not in self._lent or survey.python_may_name(key):
                    self._walk(Any, row, Participants())
                    self._walk_lent_rows()

    def _walk_lent_rows(self) -> None:
        while self._rows_to_walk:
            row, cast = self._rows_to_walk.pop()
            self._walk(Any, row, cast)

    def _walk(self, hint: Any, value: Any, cast: Participants, call: Call | None = None) -> None:
        if isinstance(value, int | float) or not value:
            return
        bare, marks, _ = _unwrap(hint)
        for mark in marks:
            if isinstance(mark, Roles):
                cast = Participants(
                    self._party(mark.source, cast, call), self._party(mark.target, cast, call)
                )
            elif isinstance(mark, Ref) and mark.lends_source:
                self._lend(mark.table, value, cast.source)
        hints = typing.get_args(bare)
        if isinstance(value, Call):
            self.casts[id(value)].add(cast)
            within = cast if is_kits(value.word.function) else Participants()
            for parameter in value.word.parameters:
                self._walk(parameter.hint, value.argument(parameter.name), within, value)
        elif is_dataclass(value) or hasattr(value, "_fields"):
            for field in record_fields(value.__class__):
                self._walk(field.hint, getattr(value, field.name), cast, call)
        elif isinstance(value, Mapping) and hints:
            for key, item in value.items():
                self._walk(hints[0], key, cast, call)
                self._walk(hints[1], item, cast, call)
        elif isinstance(value, tuple) and hints:
            hints = hints[:1] * len(value) if ... in hints else hints
            for item_hint, item in zip(hints, value, strict=True):
                self._walk(item_hint, item, cast, call)

    def _lend(self, table: str, key: str, source: Candidates) -> None:
        """Queue a row to walk with this source. Heroes count too: they may be taught a skill."""
        row, lent = self._survey.content.tables[table].get(key), self._lent[table, key]
        for one in {source, self.heroes} - lent if row else ():
            lent.add(one)
            self._rows_to_walk.append((row, Participants(one)))

    def _party(self, party: Party, cast: Participants, call: Call | None) -> Candidates:
        match party:
            case "source" | "target":
                return getattr(cast, party)
            case "hero":
                return self.heroes
            case "nobody":
                return frozenset()
            case "named" if call is not None:
                return self._survey.derived(_recipes_of_kin, call.argument("prefab"))
            case "object" if call is not None:
                return self._survey.derived(_recipes_of_objects, call.argument("name"))
            case "caster":  # What is no creature may act for whoever made it.
                parts = map(self._survey.parts, cast.source or ())
                creature = self._survey.content.plugins.tags["creature"].keys()
                return None if any(map(creature.isdisjoint, parts)) else cast.source
        return None


def _recipes_of_kin(survey: Survey, prefab: str) -> Candidates:
    kin = survey.content.kin_of(prefab)
    return frozenset(one for one in survey.recipes if one[0] in kin) or None


def _recipes_of_objects(survey: Survey, name: str) -> Candidates:
    return frozenset(one.recipe for one in survey.everywhere if one.name == name) or None
