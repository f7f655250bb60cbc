"""Finds the sprites to prefetch for an area, so that none is read in the middle of a fight."""

import dataclasses
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from d2kit.core.basics import Origin
from d2kit.data.content import Content
from d2kit.data.values import Call
from d2kit.engine.world import World
from d2kit.spatial.sprites import Sprite
from d2kit.view.plugins import view_plugins

SKIPPED_TABLES = ("areas", "dungeons")
"""An exit names an area, and what lives there can wait."""
SPAWNING_KINDS = ("effect", "behaviour")
"""Conditions and objectives name monsters too, but never bring one."""


def sprites_needed(world: World) -> set[str]:
    """Return the sprites of the entities here and of all they refer to: missiles, summons, loot."""
    content = world.content
    origins = {(each[Origin].prefab, each[Origin].overrides) for each in world.having(Origin)}
    roots: list[Any] = [content.blueprint(*one) for one in origins if one[0] in content.prefabs]
    loot = content.plugins.tags["collectible"].keys()
    roots += [name for name, one in content.prefabs.items() if not loot.isdisjoint(one.components)]
    roots += map(tuple, view_plugins(content).call_hooks("prefetch", world))
    names = _names_reached(content, [*roots, *content.rule_sets.values()])
    sheets = names.intersection(content.mentioned("sprite"))
    return sheets | {each[Sprite].sheet for each in world.having(Sprite)}


def _names_reached(content: Content, roots: Iterable[Any]) -> set[str]:
    """Follow names into every table that has such a row: one too many does no harm."""
    references = content.derived(_References)
    reached = set(_names_in(tuple(roots)))
    unread = list(reached)
    while unread:
        new = references[unread.pop()] - reached
        reached |= new
        unread += new
    return reached


class _References(dict[str, frozenset[str]]):
    """For each name, the names that its rows and its prefab mention, found on first use."""

    def __init__(self, content: Content) -> None:
        self._tables = [
            table for name, table in content.tables.items() if name not in SKIPPED_TABLES
        ]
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
        parts = (value.arguments, value.options) if value.kind in SPAWNING_KINDS else ()
    elif isinstance(value, Mapping):
        parts = (*value, *value.values())
    elif isinstance(value, tuple):
        parts = value
    elif dataclasses.is_dataclass(value):
        parts = vars(value).values()
    for part in parts:
        yield from _names_in(part)
