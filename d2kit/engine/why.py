"""Why a condition holds or fails: the answer of each of its parts, and what each of them saw."""

from dataclasses import dataclass, field, replace
from typing import Any

from d2kit.data.values import Call, Number, calls_in
from d2kit.engine.effects import Condition, Context
from d2kit.engine.script_errors import blame
from d2kit.errors import ContentError


@dataclass
class Answer:
    """What a condition or a number came to."""

    call: Call
    value: Any = None
    notes: list[tuple[str, Any]] = field(default_factory=list)
    """What it passed to `World.note`."""
    parts: list["Answer"] = field(default_factory=list)
    error: ContentError | None = None


def why(context: Context, condition: Condition) -> Answer:
    """Ask a condition without disturbing the run. Even the parts that it skips are asked."""
    answers: list[Answer] = []
    with context.world.undisturbed():
        _watched(condition, answers, [])(context)
    return answers[0]


def _watched(call: Call, answers: list[Answer], contexts: list[Context]) -> Call:
    """Return a copy of a call that, each time it is asked, adds its answer and its context."""

    def ask(context: Context, *_: Any, **__: Any) -> Any:
        answers.append(answer := Answer(call))
        contexts.append(context)
        inner: list[Context] = []
        arguments = _with_watched(call.arguments, answer.parts, inner)
        options = _with_watched(call.options, answer.parts, inner)
        try:
            with context.world.noting(answer.notes):
                answer.value = call.word.function(context, *arguments, **options)
        except Exception as error:
            answer.value, answer.error = False, blame(error, call.node.place)
        # `all` and `any` stop at the part that settles them. The rest are asked as that was.
        for part in calls_in((call.arguments, call.options), deep=False):
            was_asked = any(one.call is part for one in answer.parts)
            if inner and isinstance(part, Condition) and not was_asked:
                _watched(part, answer.parts, [])(inner[-1])
        return answer.value

    return replace(call, word=replace(call.word, function=ask))


def _with_watched(value: Any, answers: list[Answer], contexts: list[Context]) -> Any:
    if isinstance(value, Condition | Number):
        return _watched(value, answers, contexts)
    if type(value) is dict:
        return {name: _with_watched(one, answers, contexts) for name, one in value.items()}
    if type(value) is tuple:
        return tuple(_with_watched(one, answers, contexts) for one in value)
    return value
