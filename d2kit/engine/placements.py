"""The entities that a game's maps place."""

from collections.abc import Iterable
from typing import NamedTuple

from d2kit.core import Point
from d2kit.data.content import Content
from d2kit.data.values import Call, calls_in
from d2kit.errors import Place

Recipe = tuple[str, str]
"""A prefab and overrides."""


class Placement(NamedTuple):
    """All that a map object says about its entity."""

    id: int
    name: str
    prefab: str
    overrides: str
    at: Point
    place: Place

    @property
    def recipe(self) -> Recipe:
        return self.prefab, self.overrides


def having_any(content: Content, placed: Iterable[Placement], *components: str) -> list[Placement]:
    return [
        one for one in placed if not content.blueprint(*one.recipe).keys().isdisjoint(components)
    ]


def calls_with(content: Content, placed: Iterable[Placement]) -> list[Call]:
    """Every use of a word in the tables, and in these map objects."""
    recipes = dict.fromkeys(one.recipe for one in placed if one.overrides)
    return [*content.calls, *calls_in(tuple(content.blueprint(*recipe) for recipe in recipes))]
