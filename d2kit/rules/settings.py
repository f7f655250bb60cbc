"""A player's settings, which are kept apart from their saves."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any

from d2kit.core.plain import expect, from_plain, to_plain
from d2kit.core.schema import Chance, Range, fields_of
from d2kit.data.content import Content
from d2kit.errors import ContentError, D2KitError, Place
from d2kit.rules.interface import Control, is_pad
from d2kit.rules.saves.files import read_document, write_document

SETTINGS_FILE = "settings.json"
SHAKES = Range(0, 2)
Side = Annotated[int, Range(64, 16384)]


@dataclass
class Settings:
    window_size: tuple[Side, Side] = (1280, 720)
    fullscreen: bool = False
    vsync: bool = True
    frame_cap: Annotated[int, Range(0, 1000)] = 144
    """Frames a second, or 0 for no limit."""
    interface_scale: Annotated[float, Range(0.6, 1.2)] = 1.0
    screen_shake: Annotated[float, SHAKES] = 1.0
    language: str = ""
    volumes: dict[str, Chance] = field(default_factory=dict)
    bindings: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """The buttons of each action that the player has rebound."""

    def all_bindings(self, content: Content) -> dict[str, tuple[str, ...]]:
        return {
            row.name: self.bindings.get(row.name, usual) if row.label else usual
            for row in content.table(Control)
            for usual in [row.keys + row.pad]
        }

    def rebind(self, content: Content, action: str, button: str) -> None:
        """On its device, only `button` now does this. An action that had it gets the old one."""
        bound = self.all_bindings(content)
        replaced = tuple(old for old in bound[action] if is_pad(old) == is_pad(button))
        for row in content.table(Control):
            if row.label and row.name != action and button in bound[row.name]:
                kept = tuple(old for old in bound[row.name] if old != button)
                self.bindings[row.name] = (*replaced[:1], *kept)
        self.bindings[action] = (button, *(old for old in bound[action] if old not in replaced))


def write_settings(folder: Path, settings: Settings) -> None:
    write_document(folder / SETTINGS_FILE, to_plain(settings))


def read_settings(folder: Path) -> tuple[Settings, list[D2KitError]]:
    """A mistake costs only the setting that it is in."""
    file, values = folder / SETTINGS_FILE, dict[str, Any]()
    try:
        saved = read_document(file) if file.exists() else {}
    except ContentError as error:
        return Settings(), [error]
    mistakes: dict[str, D2KitError] = {}
    for one in fields_of(Settings):
        try:
            if one.key in expect(dict, saved, "the settings"):
                values[one.name] = from_plain(None, one.hint, saved[one.key], one.key)
        except D2KitError as error:
            mistakes[str(error)] = ContentError(Place(str(file)), str(error))
    return Settings(**values), list(mistakes.values())
