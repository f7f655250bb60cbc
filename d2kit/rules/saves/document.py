"""A session as a save, and back. docs/saves.md describes the format."""

import json
import zlib
from base64 import b64decode, b64encode
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from d2kit.core.plain import expect, to_plain
from d2kit.core.plain_reader import from_plain
from d2kit.core.restore import restore
from d2kit.core.snapshot import Snapshot
from d2kit.errors import ContentError, D2KitError, Place
from d2kit.formats.resource import MemoryFile
from d2kit.rules.areas.edits import use_floorplan
from d2kit.rules.areas.level import Areas
from d2kit.rules.areas.travel import prepare_area
from d2kit.rules.bot import Bot
from d2kit.rules.game import Game
from d2kit.rules.losses import announce_lost
from d2kit.rules.players import Notice
from d2kit.rules.reload import catch_up
from d2kit.rules.saves import mending, vetting
from d2kit.rules.saves.about import About
from d2kit.rules.saves.migrations import from_format_1
from d2kit.rules.session import Session, unplayable
from d2kit.rules.translation import translate

SAVE_FORMAT = 2
REHEARSAL_TICKS = 60

_encode = json.JSONEncoder(check_circular=False).encode


class UnusableSaveError(ContentError):
    """A save that is sound, but is for a newer version or for another game."""


class Capture:
    """A quick copy of a session between ticks. `document` is the slow part, and suits a thread."""

    def __init__(self, session: Session) -> None:
        world = session.world
        self.about = About.of(world)
        self._game = world.config.id or world.config.title
        self._bot = to_plain(session.bot)
        self._snapshot = Snapshot(world)
        files = map(world.content.loose_maps.get, world.state(Areas).visits)
        self._maps = [file for file in files if isinstance(file, MemoryFile)]

    def document(self, pause: Callable[[], None] = lambda: None) -> dict[str, Any]:
        """`pause` is called often, for a thread to give way in."""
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


def read_about(document: Any, file: str) -> About:
    with _blaming(file):
        _check_format(document, file)
        return from_plain(None, About, document.get("about", {}), "about")


def resume(game: Game, document: Any, file: str) -> Session:
    """The session that a save holds. Raises `ContentError`, naming `file`.

    What the game wrote is trusted. What has been changed since is checked, and tried out first.
    """
    with _blaming(file):
        _check_format(document, file)
        if game.config.id and document.get("game") not in (game.config.id, game.config.title):
            problem = f"this is a save of another game: {document.get('game')!r:.60}"
            raise UnusableSaveError(Place(file), problem)
        vetting.check_shape(world := expect(dict, document.get("world"), "world"))
        is_as_written = document.get("checksum") == _checksum(document.get("bot"), world)
        _add_maps(game, document.get("maps", {}))
        if document["format"] == 1:
            document = document | {"world": from_format_1(game.content, world)}
        if is_as_written:
            return _restore(game, document, trusted=True)
        vetting.check_values(game.content, world)
        rehearsal = _restore(game, document)
        for _ in range(REHEARSAL_TICKS):
            rehearsal.step()
        Capture(rehearsal).document()
        session = _restore(game, document)
        session.edited_save = file
        return session


def _add_maps(game: Game, maps: Any) -> None:
    """Those that exist only in memory, as a sandbox's does, travel in the save."""
    for name, files in from_plain(None, dict[str, dict[str, str]], maps, "maps").items():
        folder = {file: b64decode(text) for file, text in files.items()}
        game.content.loose_maps.setdefault(name, MemoryFile(name, folder))


def _restore(game: Game, document: dict[str, Any], trusted: bool = False) -> Session:
    world = game.empty_world()
    plain, lost, lost_items = mending.without_the_lost(game, document["world"])

    def prepare() -> None:
        vetting.check_world(world)
        if area := world.state(Areas).current:
            use_floorplan(world, prepare_area(world, game.content, area))

    notices = world.reader(Notice)
    announce_lost(world, lost)
    announce_lost(world, restore(world, plain, prepare, trusted))
    mending.come_home(game, world)
    catch_up(world)
    mending.hand_over_quest_items(world, lost_items)
    notes = [translate(notice.text) for notice in notices.read()]
    notices.close()
    return Session(world, from_plain(world, Bot | None, document.get("bot"), "bot"), notes)


def _check_format(document: Any, file: str) -> None:
    version = expect(dict, document, "the save").get("format")
    if type(version) is int and version > SAVE_FORMAT:
        problem = "a newer version of the game wrote this save; update to open it"
        raise UnusableSaveError(Place(file), problem)
    if version not in range(1, SAVE_FORMAT + 1):
        raise D2KitError(f'this is not a save: it should have "format": {SAVE_FORMAT}')


def _checksum(bot: Any, world: dict[str, Any], pause: Callable[[], None] = lambda: None) -> str:
    """Of the values, so that laying the text out afresh is no change."""
    checksum = 0
    for part in (bot, world | {"entities": None}, *world["entities"]):
        checksum = zlib.crc32(_encode(part).encode(), checksum)
        pause()
    return f"{checksum:08x}"


@contextmanager
def _blaming(file: str) -> Iterator[None]:
    """A save can be edited to hold anything, so no list of exceptions would be complete."""
    try:
        yield
    except UnusableSaveError:
        raise
    except D2KitError as error:
        raise ContentError(Place(file), str(error)) from None
    except Exception as error:
        raise unplayable(file, error) from error
