"""A list of what is in one of the player's folders, which names it, opens it and follows it."""

import os
import sys
from contextlib import suppress
from pathlib import Path

import click

from d2kit.view.app import App
from d2kit.view.scenes.sheet import Choice, Sheet
from d2kit.view.widgets import Rect, Ui, translate

NOTE_HEIGHT, NOTE_SIZE = 24, 15
SECONDS_BETWEEN_LOOKS = 1.0


class FolderSheet(Sheet):
    size, least_height = (860, 600), 0

    def __init__(self, app: App, folder: Path) -> None:
        super().__init__(app)
        self.folder, self.has_changed = folder, False
        self._versions, self._unwatched = _versions(folder), 0.0
        self.scan()

    def scan(self) -> None:
        """Read the folder: at first, and whenever something is put in it or taken out."""

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._unwatched += seconds
        if self._unwatched > SECONDS_BETWEEN_LOOKS:
            versions, self._unwatched = _versions(self.folder), 0.0
            if versions != self._versions:
                self._versions, self.has_changed = versions, True
                self.scan()

    def room_for_list(self, ui: Ui, room: Rect, leave: Choice) -> Rect:
        """Draw the buttons and the folder's name, and return the room above them."""
        room = self.footer(ui, room, Choice(translate("Open folder"), self._open), leave)
        note, room = room.cut_bottom(NOTE_HEIGHT)
        ui.text(str(self.folder), note, NOTE_SIZE, ui.theme.faint, align="center")
        return room

    def _open(self) -> None:
        with suppress(OSError):
            self.folder.mkdir(parents=True, exist_ok=True)
            if _launch(self.folder) == 0:
                return
        self.app.notify(translate("The folder cannot be opened: {folder}", folder=self.folder))


def _versions(folder: Path) -> set[tuple[str, int, int]]:
    versions = set()
    with suppress(OSError):
        for entry in folder.iterdir():
            status = entry.lstat()
            versions.add((entry.name, status.st_size, status.st_mtime_ns))
    return versions


def _launch(folder: Path) -> int:
    """The file manager must load the system's libraries, and not a standalone program's."""
    own = os.environ.get("LD_LIBRARY_PATH")
    if own is None or not getattr(sys, "frozen", False):
        return click.launch(str(folder))
    os.environ["LD_LIBRARY_PATH"] = os.environ.get("LD_LIBRARY_PATH_ORIG", "")
    try:
        return click.launch(str(folder))
    finally:
        os.environ["LD_LIBRARY_PATH"] = own
