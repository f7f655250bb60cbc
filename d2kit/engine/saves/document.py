"""A session as a save, and back. docs/saves.md describes the format."""

import json
import zlib
from base64 import b64decode, b64encode
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import chain
from typing import Any

from d2kit.core.plain import expect, to_plain
from d2kit.core.plain_reader import from_plain
from d2kit.core.restore import restore
from d2kit.core.snapshot import Snapshot
from d2kit.data.translation import translate
from d2kit.engine.game import Game
from d2kit.engine.missing_content import announce_lost
from d2kit.engine.players import Notice
from d2kit.engine.saves import validation
from d2kit.engine.saves.repair import Repair
from d2kit.engine.saves.summary import RunSummary
from d2kit.engine.session import Session, unplayable
from d2kit.engine.world import Reloaded, World
from d2kit.errors import ContentError, D2KitError, Place
from d2kit.formats.resource import MemoryFile, Resource

SAVE_FORMAT = 2
TRIAL_TICKS = 60

_encode = json.JSONEncoder(check_circular=False).encode


class UnusableSaveError(ContentError):
    """A save that is sound, but is for a newer version or for another game."""


class Capture:
    """A quick copy of a session between ticks. `document` is the slow part, and suits a thread."""

    def __init__(self, session: Session) -> None:
        world = session.world
        self.about = RunSummary.of(world)
        self._game = world.config.identity
        self._bot = to_plain(session.bot)
        self._snapshot = Snapshot(world)
        self._maps = [file for file in loose_maps(world).values() if isinstance(file, MemoryFile)]

    def document(self, pause: Callable[[], None] = lambda: None) -> dict[str, Any]:
        """The save as plain data. `pause` is called often, for a thread to yield in."""
        world = self._snapshot.plain(pause)
        return {
            "format": SAVE_FORMAT,
            "game": self._game,
            "about": to_plain(self.about),
            "checksum": _checksum(self._bot, world, pause),
            "bot": self._bot,
            "world": world,
            "maps": {
                file.name: {name: b64encode(data).decode() for name, data in file.folder.items()}
                for file in self._maps
            },
        }


def loose_maps(world: World) -> dict[str, Resource]:
    """The maps from outside the game that a run has used, by name."""
    used = chain(*world.plugins.call_hooks("maps-used", world))
    return {
        name: world.content.loose_maps[name] for name in used if name in world.content.loose_maps
    }


def read_about(document: Any, file: str) -> RunSummary:
    with _blaming(file):
        _check_format(document, file)
        return from_plain(None, RunSummary, document.get("about", {}), "about")


def resume(game: Game, document: Any, file: str) -> Session:
    """The session that a save holds. Raises `ContentError`, naming `file`.

    What the game wrote is trusted. What has been changed since is checked, and tried out first.
    """
    with _blaming(file):
        _check_format(document, file)
        if game.config.id and document.get("game") not in (game.config.id, game.config.title):
            problem = f"this is a save of another game: {document.get('game')!r:.60}"
            raise UnusableSaveError(Place(file), problem)
        validation.check_shape(world := expect(dict, document.get("world"), "world"))
        is_as_written = document.get("checksum") == _checksum(document.get("bot"), world)
        _add_maps(game, document.get("maps", {}))
        if is_as_written:
            return _restore(game, document, trusted=True)
        validation.check_values(game.content, world)
        trial = _restore(game, document)
        for _ in range(TRIAL_TICKS):
            trial.step()
        Capture(trial).document()
        session = _restore(game, document)
        session.edited_save = file
        return session


def _add_maps(game: Game, maps: Any) -> None:
    """Load the maps that a save carries: those that exist only in memory, as a sandbox's does."""
    for name, files in from_plain(None, dict[str, dict[str, str]], maps, "maps").items():
        folder = {file: b64decode(text) for file, text in files.items()}
        game.content.loose_maps.setdefault(name, MemoryFile(name, folder))


def _restore(game: Game, document: dict[str, Any], trusted: bool = False) -> Session:
    world = game.empty_world()
    repair = Repair(game, document["world"], document["format"])

    def prepare() -> None:
        validation.check_world(world)
        world.plugins.call_hooks("before-load", world)

    notices = world.reader(Notice)
    announce_lost(world, repair.lost)
    announce_lost(world, restore(world, repair.snapshot(), prepare, trusted))
    for _ in world.each_area():
        world.emit(Reloaded())
    world.plugins.call_hooks("after-load", world, repair.removed())
    notes = [translate(notice.text) for notice in notices.read()]
    notices.close()
    kind = world.plugins.hooks["bot"].get("bot") if document.get("bot") is not None else None
    return Session(world, kind and from_plain(world, kind, document["bot"], "bot"), notes)


def _check_format(document: Any, file: str) -> None:
    version = expect(dict, document, "the save").get("format")
    if type(version) is int and version > SAVE_FORMAT:
        problem = "a newer version of the game wrote this save; update to open it"
        raise UnusableSaveError(Place(file), problem)
    if version not in range(1, SAVE_FORMAT + 1):
        raise D2KitError(f'this is not a save: it should have "format": {SAVE_FORMAT}')


def _checksum(bot: Any, world: dict[str, Any], pause: Callable[[], None] = lambda: None) -> str:
    """A checksum of a save's values, whatever the layout of its text."""
    checksum = 0
    for part in (bot, world | {"entities": None}, *world["entities"]):
        checksum = zlib.crc32(_encode(part).encode(), checksum)
        pause()
    return f"{checksum:08x}"


@contextmanager
def _blaming(file: str) -> Iterator[None]:
    """Report any exception as a mistake in the save, since that can be edited to hold anything."""
    try:
        yield
    except UnusableSaveError:
        raise
    except D2KitError as error:
        raise ContentError(Place(file), str(error)) from None
    except Exception as error:
        raise unplayable(file, error) from error
