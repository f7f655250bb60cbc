"""A profile is a folder of saves. Its name is only text inside them, and never part of a path."""

import secrets
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Any

from d2kit.data.translation import translate
from d2kit.engine.characters import Character
from d2kit.engine.game import Game
from d2kit.engine.players import hero
from d2kit.engine.saves.document import Capture, read_about
from d2kit.engine.saves.files import read_document, read_save, write_document
from d2kit.engine.saves.summary import RunSummary
from d2kit.engine.session import Session
from d2kit.engine.world import Reloaded
from d2kit.errors import ContentError, D2KitError, Place
from d2kit.formats.disk import UNFINISHED, names_in, write_atomically

LOCKS = ".locks"


class Profile:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.save = folder / "save.json"
        self.backup = folder / "backup.json"
        """The save before the last."""
        self.emergency = folder / "emergency.json"
        """What a crash managed to write."""
        self.character = folder / "character.json"
        """The hero as it has grown in other players' games, until its own is next played."""
        self._lock: Any = None

    @staticmethod
    def new(saves: Path) -> "Profile":
        return Profile(saves / secrets.token_hex(6))

    @staticmethod
    def all(saves: Path) -> list["Profile"]:
        """List the profiles, the last played first."""
        found = (Profile(saves / name) for name in names_in(saves))
        return sorted((one for one in found if one.played_at), key=lambda one: -one.played_at)

    @property
    def played_at(self) -> float:
        saved_at = _written_at(self.save) or _written_at(self.backup)
        return saved_at and max(saved_at, _written_at(self.character))

    @property
    def has_crashed(self) -> bool:
        return _written_at(self.emergency) > _written_at(self.save)

    def about(self) -> tuple[RunSummary, ContentError | None]:
        """Read the save's summary, or the backup's, with whatever is wrong with the save."""
        try:
            about = _about(self.save)
            if self.character.exists():
                level = read_character(self.character).get("level", about.level)
                about = replace(about, level=level if type(level) is int else about.level)
            return about, None
        except ContentError as error:
            with suppress(ContentError):
                return _about(self.backup), error
            return RunSummary(self.folder.name), error

    def claim(self) -> None:
        """Lock the profile against other copies of the game, until `release` or an exit."""
        from filelock import FileLock, Timeout

        # Outside the folder, which Windows could not delete while it held an open file.
        lock = FileLock(self.folder.parent / LOCKS / self.folder.name, 0, thread_local=False)
        with self._explained():
            try:
                lock.acquire()
            except Timeout:
                problem = translate("This profile is open in another copy of the game.")
                raise D2KitError(problem) from None
            self._lock = lock
            for leftover in self.folder.glob(f".*{UNFINISHED}"):
                leftover.unlink()

    def release(self) -> None:
        if self._lock is not None:
            self._lock.release()
            self._lock = None

    def write(self, document: Any, pause: Callable[[], None] = lambda: None) -> None:
        """Write the save, keeping the old one as the backup. At no moment is there neither."""
        assert self._lock is not None
        with self._explained():
            if self.save.exists():
                write_atomically(self.backup, [self.save.read_bytes()])
        write_document(self.save, document, pause)

    def restore(self, file: Path, game: Game) -> Session:
        """Go on from the backup or the emergency save. The save that was there is kept."""
        assert self._lock is not None
        session = read_save(file, game)
        names = (self.folder / f"set-aside-{number}.json" for number in count(1))
        with self._explained():
            if self.save.exists():
                aside = next(name for name in names if not name.exists())
                write_atomically(aside, [self.save.read_bytes()])
                session.notes.append(translate("The other save is kept as {file}", file=aside))
            write_atomically(self.save, [file.read_bytes()])
        return session

    def bring_character_home(self, session: Session) -> None:
        """Give the hero of this profile's own run what it has gained and lost as a guest."""
        if not self.character.exists():
            return
        world, document = session.world, read_character(self.character)
        try:
            character = Character.read(world, document)
        except D2KitError as error:
            raise ContentError(Place(str(self.character)), str(error)) from None
        with world.acting():
            character.apply(world, hero(world, 0))
            world.emit(Reloaded())
        self.write(Capture(session).document())
        with self._explained():
            self.character.unlink()

    def delete(self) -> None:
        self.claim()
        try:
            with self._explained():
                shutil.rmtree(self.folder)
        finally:
            self.release()

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise D2KitError(f"{error.filename or self.folder}: {error.strerror}") from None


def read_character(file: Path) -> dict[str, Any]:
    if not isinstance(document := read_document(file), dict):
        raise ContentError(Place(str(file)), "this is not a character")
    return document


def _about(file: Path) -> RunSummary:
    return read_about(read_document(file), str(file))


def _written_at(file: Path) -> float:
    try:
        return file.stat().st_mtime
    except OSError:
        return 0.0
