"""Migrating a save, and repairing it for a game whose author has since removed things."""

from collections import defaultdict
from typing import Any

from d2kit.core import Origin
from d2kit.core.plain import expect
from d2kit.core.plain_reader import from_plain
from d2kit.engine.game import Game
from d2kit.engine.players import Player
from d2kit.engine.reload import surviving_overrides

Saved = dict[str, Any]

RENAMED_STATES = {
    "chart": "known-places",
    "heard": "dialogue-history",
    "journey": "pending-travel",
    "lessons": "finished-hints",
    "portal": "town-portals",
    "shelves": "vendor-stocks",
    "trails": "flow-fields",
}
"""Since format 1."""


class Repair:
    """A copy of a saved snapshot, which each `repair-save` hook then edits."""

    def __init__(self, game: Game, snapshot: Saved, format: int) -> None:
        self.game, self.format = game, format
        self.seed = expect(int, snapshot.get("seed"), "seed")
        self.states = dict(snapshot["states"])
        if format == 1:
            snapshot = snapshot | {"prefabs": []}
            self.states = {RENAMED_STATES.get(key, key): one for key, one in self.states.items()}
        self.areas = from_plain(None, list[str], snapshot.get("areas", [""]), "areas")
        """The live ones. Entities that are no `resident` are in the first."""
        self.lost: list[str] = []
        """The names of what the game no longer has, to tell the player."""
        self.gone: set[str] = set()
        """The ids of the entities to leave out."""
        self.entities = [self._with_surviving_origin(dict(saved)) for saved in snapshot["entities"]]
        self._snapshot = snapshot
        game.content.plugins.call_hooks("repair-save", self)
        self._add_descendants()

    def snapshot(self) -> Saved:
        kept = [saved for saved in self.entities if saved["id"] not in self.gone]
        return self._snapshot | {"areas": self.areas, "states": self.states, "entities": kept}

    def removed(self) -> list[Saved]:
        return [saved for saved in self.entities if saved["id"] in self.gone]

    def _with_surviving_origin(self, saved: Saved) -> Saved:
        has, content = saved["has"], self.game.content
        origin = has.get(Origin.key, {})
        prefab, overrides = origin.get("prefab", ""), origin.get("overrides", "")
        if prefab and prefab not in content.prefabs:
            self.lost.append(prefab)
            if Player.key not in has:
                self.gone.add(saved["id"])
                return saved
            prefab = self.game.default_hero()
        elif not overrides:
            return saved
        overrides = overrides and surviving_overrides(content, prefab, overrides)
        return saved | {"has": has | {Origin.key: {"prefab": prefab, "overrides": overrides}}}

    def _add_descendants(self) -> None:
        children = defaultdict(list)
        for saved in self.entities:
            children[saved.get("parent")].append(saved["id"])
        unvisited = list(self.gone)
        while unvisited:
            found = children.pop(unvisited.pop(), [])
            self.gone.update(found)
            unvisited += found
