"""Telling players of what a run relied on, and an edit has taken from the game."""

from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from d2kit.rules.players import Notice
from d2kit.rules.plugin import Plugin
from d2kit.rules.world import World

plugin = Plugin("losses")


@plugin.state
@dataclass
class Losses:
    told: dict[str, list[str]] = field(default_factory=dict)
    """By table, the rows that the players know to be missing."""


def announce_lost(world: World, names: Iterable[str]) -> None:
    if listed := ", ".join(dict.fromkeys(names)):
        world.emit(Notice(f"The game no longer has: {listed}"))


def announce_missing(world: World, table: str, names: Iterable[str]) -> None:
    """Of these rows, which the run keeps in case they return, announce those newly missing."""
    told, rows = world.state(Losses).told, world.content.tables[table]
    missing, known = (
        [name for name in dict.fromkeys(names) if name not in rows],
        told.pop(table, []),
    )
    announce_lost(world, (name for name in missing if name not in known))
    if missing:
        told[table] = missing


class Points(NamedTuple):
    """What a hero has spent on skills or on attributes."""

    unspent: int
    spent: Mapping[str, int]
    refunded: Mapping[str, int]
    """What was spent on rows that have gone."""

    def refitted(self, rows: Container[str]) -> "Points":
        """Points on a row that has gone come back. If it returns, they are spent on it again."""
        unspent, spent, refunded = self.unspent, dict(self.spent), dict(self.refunded)
        for name in [name for name in refunded if name in rows]:
            if points := min(refunded.pop(name), unspent):
                unspent, spent[name] = unspent - points, spent.get(name, 0) + points
        for name in [name for name in spent if name not in rows]:
            refunded[name] = spent.pop(name)
            unspent += refunded[name]
        return Points(unspent, spent, refunded)
