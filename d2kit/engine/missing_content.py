"""Telling players about content that a run used and an edit has removed."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from d2kit.engine.players import Notice
from d2kit.engine.plugin import Plugin
from d2kit.engine.world import World

plugin = Plugin("losses")


@plugin.state
@dataclass
class MissingContent:
    told: dict[str, list[str]] = field(default_factory=dict)
    """By table, the rows that the players know to be missing."""


def announce_lost(world: World, names: Iterable[str]) -> None:
    if listed := ", ".join(dict.fromkeys(names)):
        world.emit(Notice(f"The game no longer has: {listed}"))


def announce_missing(world: World, table: str, names: Iterable[str]) -> None:
    """Announce those of these rows that are newly missing. The run keeps them, for their return."""
    told, rows = world.state(MissingContent).told, world.content.tables[table]
    missing, known = (
        [name for name in dict.fromkeys(names) if name not in rows],
        told.pop(table, []),
    )
    announce_lost(world, (name for name in missing if name not in known))
    if missing:
        told[table] = missing
