"""A player's settings, which are kept apart from their saves."""

import os
import shutil
from contextlib import suppress
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Literal

from d2kit.core import Chance, Range
from d2kit.core.plain import to_plain
from d2kit.core.plain_reader import from_plain
from d2kit.core.schema import fields_of
from d2kit.data.content import Content
from d2kit.data.theme import ColorVision, Control, is_pad
from d2kit.engine.saves.files import read_document, write_document
from d2kit.errors import ContentError, D2KitError, Place, unknown

SETTINGS_FILE, DAMAGED_FILE = "settings.json", "settings-damaged.json"
DEFAULT_PORT = 24242
SHAKES, GAMMAS, DEAD_ZONES = Range(0, 2), Range(0.6, 1.8), Range(0.05, 0.6)
Side = Annotated[int, Range(64, 8192)]


@dataclass
class Settings:
    window_size: tuple[Side, Side] = (1280, 720)
    fullscreen: bool = False
    vsync: bool = True
    frame_cap: Annotated[int, Range(0, 1000)] = 144
    """Frames a second, or 0 for no limit."""
    interface_scale: Annotated[float, Range(0.6, 2)] = 1.0
    screen_shake: Annotated[float, SHAKES] = 1.0
    flashing: Chance = 1.0
    gamma: Annotated[float, GAMMAS] = 1.0
    """Above 1 is brighter."""
    color_vision: ColorVision = "usual"
    left_dead_zone: Annotated[float, DEAD_ZONES] = 0.25
    right_dead_zone: Annotated[float, DEAD_ZONES] = 0.25
    rumble: Chance = 0.7
    subtitles: bool = False
    language: str = ""
    network_address: str = ""
    """The one address of this machine on which to host and to look for games. Empty for all."""
    port: Annotated[int, Range(0, 65535)] = DEFAULT_PORT
    last_host: str = ""
    check_for_updates: bool = False
    discord_presence: bool = False
    volumes: dict[str, Chance] = field(default_factory=dict)
    bindings: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """The buttons of each action that the player has rebound."""
    modes: dict[str, Literal["hold", "toggle"]] = field(default_factory=dict)
    """The mode of each action for which the player has chosen one."""

    def toggles(self, content: Content) -> set[str]:
        """The actions that one press turns on, and the next turns off."""
        lasting = (row for row in content.table(Control) if row.mode != "press")
        return {row.name for row in lasting if self.modes.get(row.name, row.mode) == "toggle"}

    def all_bindings(self, content: Content) -> dict[str, tuple[str, ...]]:
        table = content.table(Control)
        usual = {row.name: row.keys + row.pad for row in table}
        rebound = (row.name for row in table if row.label and row.name in self.bindings)
        return usual | {action: self.bindings[action] for action in rebound}

    def rebind(self, content: Content, action: str, button: str) -> None:
        """Bind an action to a button, on its device. An action that had it gets the old one."""
        bound = self.all_bindings(content)
        replaced = tuple(old for old in bound[action] if is_pad(old) == is_pad(button))
        for row in content.table(Control):
            if row.label and row.name != action and button in bound[row.name]:
                kept = tuple(old for old in bound[row.name] if old != button)
                self.bindings[row.name] = (*replaced[:1], *kept)
        self.bindings[action] = (button, *(old for old in bound[action] if old not in replaced))


def write_settings(folder: Path, settings: Settings) -> None:
    """Write the settings. A file with mistakes in it is first copied, so that nothing is lost."""
    file = folder / SETTINGS_FILE
    if read_settings(folder)[1]:
        with suppress(OSError):
            shutil.copyfile(file, folder / DAMAGED_FILE)
    write_document(file, to_plain(settings))


def read_settings(folder: Path) -> tuple[Settings, list[D2KitError]]:
    """Read the settings, and list their mistakes. Each costs only the setting that it is in."""
    file = folder / SETTINGS_FILE
    try:
        saved = read_document(file) if os.path.lexists(file) else {}
    except ContentError as error:
        return Settings(), [error]
    if not isinstance(saved, dict):
        return Settings(), [ContentError(Place(str(file)), 'expected {"NAME": VALUE, ...}')]
    fields = {one.key: one for one in fields_of(Settings)}
    values, problems = {}, []
    for key, value in saved.items():
        if key in fields:
            try:
                values[fields[key].name] = from_plain(None, fields[key].hint, value, key)
            except D2KitError as error:
                problems.append(str(error))
        elif get_close_matches(key, fields):  # Any other may be a later version's.
            problems.append(unknown("setting", key, fields))
    return Settings(**values), [ContentError(Place(str(file)), one) for one in problems]
