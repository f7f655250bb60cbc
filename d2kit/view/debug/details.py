"""`Detail`: a line of the inspector, with the lines that unfold beneath it."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Set
from dataclasses import dataclass, fields, is_dataclass
from itertools import islice
from typing import Any

import numpy as np

from d2kit.core import NEVER, Entity, Origin, Point, Record
from d2kit.core.entity import SLOT_BITS
from d2kit.core.schema import key_of, unwrap
from d2kit.data.definitions import Setting
from d2kit.data.values import Call, Roles
from d2kit.engine.api import Condition, Context, hero
from d2kit.engine.why import Answer, why

MOST_ITEMS = 300
MOST_PREVIEWED = 6


@dataclass
class Detail:
    """A line of the inspector. An `inspect` hook yields these."""

    label: str
    value: Any = ""
    children: Iterable["Detail"] = ()
    """What unfolds beneath it. A generator runs only while it is unfolded."""
    note: str = ""
    """Where the value came from."""
    truth: bool | None = None
    """Makes it green or red."""
    is_open: bool = False
    """Whether it is unfolded at first."""
    link: Entity | None = None
    """What a click on it goes to."""
    setting: Setting | None = None
    """What a click on it edits. The kit gives this."""

    def __post_init__(self) -> None:
        self.label, self.note = str(self.label), str(self.note)
        self.truth = None if self.truth is None else bool(self.truth)
        self.value = self.value if isinstance(self.value, str) else brief(self.value)


def name_of(entity: Entity) -> str:
    """Its prefab and its number, even if it is in another area."""
    world = entity.world
    prefab = world.entities.find(entity.id) and world.stores[Origin.key].read(entity.slot, "prefab")
    return f"{prefab or 'entity'} {entity.slot}.{entity.id >> SLOT_BITS}"


def brief(value: Any, depth: int = 0) -> str:
    """Return any value in a few words, much as a table would have it."""
    match value:
        case None | bool() | np.bool_():
            return "t" if value else "nil"
        case int() if value == NEVER:
            return "never"
        case float():
            return f"{round(value, 3):.12g}"
        case str():
            return value or '""'
        case Entity():
            return name_of(value)
        case np.ndarray():
            return f"array of {' by '.join(map(str, value.shape))}"
    if (parts := _parts(value)) is None:
        return str(value)
    is_named = not isinstance(value, tuple | list | Set)
    shown = [] if depth > 1 else list(islice(parts, MOST_PREVIEWED))
    words = [f":{name} " * is_named + brief(one, depth + 1) for name, one in shown]
    words = [value.key, *words] if isinstance(value, Record) else words
    return f"({' '.join(words + ['...'] * (next(parts, None) is not None))})"


def described(label: str, value: Any, note: str = "") -> Detail:
    """Return a line for any value, which unfolds into its fields or items."""
    parts = None if isinstance(value, Point) else _parts(value)
    items = list(islice(parts or (), MOST_ITEMS))
    children = (described(name, one) for name, one in items) if items else ()
    link = value if isinstance(value, Entity) else None
    return Detail(label, brief(value), children, note, link=link)


def _parts(value: Any) -> Iterator[tuple[str, Any]] | None:
    if isinstance(value, Call | type):
        return None
    if is_dataclass(value):
        return ((key_of(one.name), getattr(value, one.name)) for one in fields(value))
    if hasattr(value, "_fields"):
        return zip(map(key_of, value._fields), value, strict=True)
    if isinstance(value, Mapping):
        return ((brief(key), one) for key, one in value.items())
    if isinstance(value, tuple | list | Set):
        return ((str(nth), one) for nth, one in enumerate(value))
    return None


def explained(context: Context, condition: Condition) -> Detail:
    """Return a condition as a tree, with the truth of each part and the values that it saw."""
    return _answered(why(context, condition))


def _answered(answer: Answer) -> Detail:
    call, truth = answer.call, bool(answer.value)
    if not isinstance(call, Condition):
        return Detail(str(call), str(answer.error or brief(answer.value)))
    is_compound = any(isinstance(one.call, Condition) for one in answer.parts)
    seen = ", ".join(f"{label} is {brief(value)}" for label, value in answer.notes)
    verdict = str(answer.error or ": ".join(filter(None, [str(truth).lower(), seen])))
    label = f"({call.word.name} ...)" if is_compound else str(call)
    return Detail(label, verdict, list(map(_answered, answer.parts)), truth=truth, is_open=True)


def conditions_in(
    context: Context, value: Any, hint: Any = None, within: Collection[str] | None = None
) -> list[Detail]:
    """Explain the outermost conditions in a value, but for those that are asked of strangers.

    `within` limits the kinds of word that are looked into.
    """
    for roles in (mark for mark in unwrap(hint)[1] if isinstance(mark, Roles)):
        if (recast := _with_roles(context, roles)) is None:
            return []
        context = recast
    if isinstance(value, Condition):
        return [explained(context, value)]
    parts = [(one, None) for _, one in _parts(value) or ()]
    if isinstance(value, Call) and (within is None or value.kind in within):
        parts = [(value.argument(one.name), _item_hint(one.hint)) for one in value.word.parameters]
    return [found for part in parts for found in conditions_in(context, *part, within)]


def _item_hint(hint: Any) -> Any:
    """A word's `*effects` has its marks on each item."""
    bare, marks, _ = unwrap(hint)
    return hint if marks else next(iter(getattr(bare, "__args__", ())), None)


def _with_roles(context: Context, roles: Roles) -> Context | None:
    parties = {"source": context.source, "target": context.target, "caster": context.caster}
    parties["hero"] = hero(context.world)
    source = parties.get(roles.source, context.source if roles.target == "hero" else None)
    if source is None or roles.target not in parties:
        return None
    return Context.of(context.world, source, parties[roles.target])


def as_lines(detail: Detail, depth: int = 0) -> Iterator[str]:
    yield f"{'·   ' * depth}{detail.label}  {detail.value}"
    for child in detail.children:
        yield from as_lines(child, depth + 1)
