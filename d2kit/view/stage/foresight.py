"""Which sprites an area may come to need, so that none is read in the middle of a fight."""

import dataclasses
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from d2kit.arpg.items.ground import Pickup
from d2kit.arpg.skills.book import Skills
from d2kit.core.basics import Origin
from d2kit.data.content import Content
from d2kit.data.values import Call
from d2kit.engine.players import heroes
from d2kit.engine.world import World
from d2kit.spatial.sprites import Sprite

ELSEWHERE = ("areas", "dungeons")
"""An exit names an area, and what lives there can wait."""
DOERS = ("effect", "behaviour")
"""Conditions and objectives name monsters too, but never bring one."""


def sprites_needed(world: World) -> set[str]:
    """Those of the entities here, and of all that they lead to: missiles, summons, loot."""
    content = world.content
    origins = {(each[Origin].prefab, each[Origin].overrides) for each in world.having(Origin)}
    roots: list[Any] = [content.blueprint(*one) for one in origins if one[0] in content.prefabs]
    roots += [name for name, one in content.prefabs.items() if Pickup.key in one.components]
    roots += [one[Skills].learned for one in heroes(world) if one.has(Skills)]
    names = _names_reached(content, [*roots, *content.rule_sets.values()])
    sheets = names.intersection(content.mentioned("sprite"))
    return sheets | {each[Sprite].sheet for each in world.having(Sprite)}


def _names_reached(content: Content, roots: Iterable[Any]) -> set[str]:
    """A name is followed into every table that has such a row: one too many does no harm."""
    leads = content.derived(_Leads)
    reached = set(_names_in(tuple(roots)))
    unread = list(reached)
    while unread:
        new = leads[unread.pop()] - reached
        reached |= new
        unread += new
    return reached


class _Leads(dict[str, frozenset[str]]):
    """By name, the names in the rows and the prefab that have it. Each is worked out once."""

    def __init__(self, content: Content) -> None:
        self._tables = [table for name, table in content.tables.items() if name not in ELSEWHERE]
        self._prefabs = content.prefabs

    def __missing__(self, name: str) -> frozenset[str]:
        holders = [table[name] for table in self._tables if name in table]
        if name in self._prefabs:
            holders.append(self._prefabs[name].components)
        self[name] = frozenset(_names_in(tuple(holders)))
        return self[name]


def _names_in(value: Any) -> Iterator[str]:
    parts: Iterable[Any] = ()
    if isinstance(value, str):
        yield value
    elif isinstance(value, Call):
        parts = (value.arguments, value.options) if value.kind in DOERS else ()
    elif isinstance(value, Mapping):
        parts = (*value, *value.values())
    elif isinstance(value, tuple):
        parts = value
    elif dataclasses.is_dataclass(value):
        parts = vars(value).values()
    for part in parts:
        yield from _names_in(part)
