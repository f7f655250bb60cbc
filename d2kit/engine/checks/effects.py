"""Checks for conditions and effects that can do nothing, and effects that never end."""

from collections.abc import Iterator
from typing import Any

from d2kit.core.schema import key_of, unwrap
from d2kit.data.content import Content
from d2kit.data.values import Call, Need, Ref, Roles
from d2kit.engine.checks.parties import Candidates, Parties
from d2kit.engine.checks.survey import Survey, survey_of
from d2kit.engine.effects import MAX_EFFECT_DEPTH, MOST_STEPS, TOO_DEEP, TOO_MANY_STEPS, own_steps
from d2kit.engine.game import Game
from d2kit.engine.plugin import Plugin
from d2kit.errors import ContentError

plugin = Plugin("effect-checks")


@plugin.check
def named_prefabs_have_their_components(game: Game) -> Iterator[ContentError]:
    survey = survey_of(game)
    for mark, name, node in survey.mentions if survey.is_whole else ():
        wanted = mark.having if isinstance(mark, Ref) and not mark.tests else ""
        if wanted and wanted not in survey.parts((name, "")):
            yield node.error(f"'{name}' will not do here: it has no ({wanted})")


@plugin.check
def components_have_what_they_depend_on(game: Game) -> Iterator[ContentError]:
    """Check `depends_on` for each prefab that is spawned. A base may leave some to its heirs."""
    content, survey = game.content, survey_of(game)
    made = {*survey.heroes, *survey.made_by_tables} & content.prefabs.keys()
    places = {(name, ""): content.prefabs[name].place for name in made}
    places |= {one.recipe: one.place for one in survey.everywhere}
    for recipe, place in places.items() if survey.is_whole else ():
        parts = survey.parts(recipe)
        is_group = not parts.keys().isdisjoint(content.plugins.tags["group"])
        for key in () if is_group else parts:
            for needed in content.plugins.components[key].depends_on:
                if needed.key not in parts:
                    yield ContentError(place, f"its ({key}) does nothing without ({needed.key})")


@plugin.check
def words_have_what_they_need(game: Game) -> Iterator[ContentError]:
    """Check each word's `Need`s. It is enough that one prefab that shares the word has them."""
    survey = survey_of(game)
    for call in survey.calls if survey.is_whole else ():
        for need in call.word.needs:
            parties = survey.derived(Parties)
            casts = parties.casts[id(call)]
            options = (
                [parties.heroes]
                if need.party == "hero"
                else [getattr(one, need.party) for one in casts]
            )
            if options and not any(_has(survey, one, need, call) for one in options):
                yield call.node.error(_explain(call, need, options))


def _has(survey: Survey, candidates: Candidates, need: Need, call: Call) -> bool:
    key = key_of(need.component.__name__)
    for recipe in survey.recipes if candidates is None else candidates:
        settings = survey.parts(recipe).get(key)
        if settings is not None and (
            need.is_enough is None or need.is_enough(settings, *call.arguments, **call.options)
        ):
            return True
    return candidates != frozenset() and survey.python_may_name(key)


def _explain(call: Call, need: Need, options: list[Candidates]) -> str:
    wanted = f"({key_of(need.component.__name__)})" + " enough for it" * bool(need.is_enough)
    names = sorted({prefab or "a map object" for one in options for prefab, _ in one or ()})
    if None in options:
        problem = "no prefab does"
    elif names:
        problem = f"here that is {' or '.join(names[:3])}, which does not"
    else:
        problem = "here there is only a point; use (in-radius ...)"
    return f"({call.word.name}) does nothing unless its {need.party} has {wanted}, but {problem}"


@plugin.check
def effects_come_to_an_end(game: Game) -> Iterator[ContentError]:
    """Check for endless effects, following only what is sure to run. Play stops the rest."""
    survey = survey_of(game)
    steps = _SureSteps(game.content)
    try:
        for call in survey.calls if survey.is_whole else ():
            steps.of(call)
    except ContentError as error:
        yield error


class _SureSteps:
    def __init__(self, content: Content) -> None:
        self._content = content
        self._known: dict[int, float] = {}

    def of(self, call: Call, depth: int = 1) -> float:
        """Count a call's steps. Raises `ContentError` at the first effect that is past a limit."""
        if depth > MAX_EFFECT_DEPTH:
            raise call.node.error(TOO_DEEP)
        if id(call) not in self._known:
            times = call.argument(call.word.repeats).low if call.word.repeats else 1
            within = self._sure_within(call) if times >= 1 else ()
            steps = own_steps(call) + sum(count * self.of(one, depth + 1) for count, one in within)
            self._known[id(call)] = max(times, 1) * steps
            if self._known[id(call)] > MOST_STEPS:
                raise call.node.error(f"{TOO_MANY_STEPS}; give a smaller count")
        return self._known[id(call)]

    def _sure_within(self, call: Call) -> Iterator[tuple[float, Call]]:
        for parameter in call.word.parameters:
            value = call.argument(parameter.name)
            for mark in _marks(parameter.hint, parameter.name == call.word.variadic):
                if isinstance(mark, Roles) and mark.is_sure:
                    yield from ((1, effect) for effect in value)
                elif isinstance(mark, Ref) and mark.runs and value:
                    for times, effects in mark.runs(self._content.tables[mark.table][value]):
                        yield from ((times, effect) for effect in effects if times >= 1)


def _marks(hint: Any, is_variadic: bool) -> tuple[Any, ...]:
    return unwrap(hint.__args__[0] if is_variadic else hint)[1]
