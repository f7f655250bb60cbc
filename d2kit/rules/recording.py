"""Recordings: a save to start from, the commands of each tick, and the digest at the end."""

import os
import zlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar

from d2kit.core.plain import expect, to_plain
from d2kit.core.plain_reader import from_plain
from d2kit.core.records import Command
from d2kit.core.snapshot import digest
from d2kit.data.content import ASSETS
from d2kit.data.files import GameFile
from d2kit.data.loading import TABLES
from d2kit.errors import ContentError, D2KitError, Place
from d2kit.rules.game import DEMO, MOD_PACKAGE, Game, GameSource, StrPath, demo_folder
from d2kit.rules.saves.document import Capture, resume
from d2kit.rules.saves.files import read_document, write_document
from d2kit.rules.session import Session
from d2kit.rules.world import Reloaded, World

RECORDING_FORMAT = 1
LONGEST_RECORDING = 100 * 60 * 60 * 60
"""A hundred hours, in ticks."""
RULING_ASSETS = (".tmx", ".tmj", ".tsx", ".tsj", ".tx", ".tj", ".json", ".ase", ".aseprite")
"""Maps and sprites' timing reach the simulation. Pictures and sounds do not."""
MOST_FILES_NAMED = 5


@dataclass(frozen=True)
class Header:
    """Where the game is, and how the run ended. Trust in a mod is the viewer's to give."""

    game: str
    mods: tuple[str, ...]
    config: str | None
    forgiving: bool
    ticks: int
    digest: str | None
    """None after a crash: the last tick never ended."""
    files: dict[str, str]


class Recorder:
    """Follows a session from now on. A hot reload starts it afresh: the old rules are gone."""

    def __init__(self, game: Game, session: Session) -> None:
        self._source, self._session = game.source, session
        self.restart()
        session.world.subscribe(Reloaded, lambda event: self.restart())

    def write(self, path: StrPath, *, crashed: bool = False) -> None:
        """With `crashed`, the replay goes on into the tick that raised."""
        world, source = self._session.world, self._source
        header = Header(
            game=DEMO if source.folder == demo_folder() else _absolute(source.folder),
            mods=tuple(map(_absolute, source.mods)),
            config=_absolute(source.config) if isinstance(source.config, Path) else None,
            forgiving=world.forgiving,
            ticks=world.tick + crashed,
            digest=None if crashed else digest(world),
            files=_checksums(world),
        )
        commands: dict[int, list[Command]] = {}
        for tick, command in (*self._history, *((world.tick, one) for one in world.commands)):
            commands.setdefault(tick, []).append(command)
        document = {"recording": RECORDING_FORMAT, **to_plain(header)}
        document |= {"commands": to_plain(commands), "start": self._start.document()}
        write_document(path, document)

    def restart(self) -> None:
        world = self._session.world
        self._start = Capture(self._session)
        self._history: list[tuple[int, Command]] = []
        world.history = self._history


class Recording:
    """A recording as read from its file. Raises `ContentError`."""

    def __init__(self, path: StrPath) -> None:
        self.file = os.fspath(path)
        document = read_document(path)
        version = document.get("recording") if isinstance(document, dict) else None
        if version != RECORDING_FORMAT:
            raise self.mistake(
                "a newer version of d2kit wrote this recording; update to watch it"
                if type(version) is int and version > RECORDING_FORMAT
                else "this is not a recording; --record writes one"
            )
        try:
            self.header: Header = from_plain(None, Header, document, "recording")
            self._commands = expect(dict, document.get("commands"), "commands")
        except D2KitError as error:
            raise self.mistake(str(error)) from None
        self._start = document.get("start")

    def mistake(self, message: str) -> ContentError:
        return ContentError(Place(self.file), message)

    def source(self, game: StrPath | None = None, trusted_mods: tuple[str, ...] = ()) -> GameSource:
        """The game that it was made in, or `game` where that has moved."""
        header = self.header
        if game is None and header.game != DEMO and not Path(header.game).exists():
            raise self.mistake(f"its game is no longer at {header.game}; name it with --game")
        return GameSource.of(game or header.game, header.mods, trusted_mods, header.config)

    def play(self, game: Game) -> "Replay":
        start = resume(game, self._start, self.file)
        if not 0 <= self.header.ticks - start.world.tick <= LONGEST_RECORDING:
            raise self.mistake("it must end after it starts, and within a hundred hours")
        start.world.forgiving = self.header.forgiving
        return Replay(self, start.world, [*self._changes(start.world), *start.notes])

    def commands_now(self, world: World) -> list[Command]:
        """Read at their own tick, when the entities that they name exist."""
        where = f"tick {world.tick}"
        try:
            return from_plain(world, list[Command], self._commands.get(str(world.tick), []), where)
        except D2KitError as error:
            cause = "the file is damaged, or play has strayed since the game or d2kit has changed"
            raise self.mistake(f"the replay cannot go on: {cause} ({error})") from None

    def _changes(self, world: World) -> Iterator[str]:
        then, now = self.header.files, _checksums(world)
        if changed := sorted(path for path in then | now if then.get(path) != now.get(path)):
            more = len(changed) - MOST_FILES_NAMED
            names = ", ".join(changed[:MOST_FILES_NAMED]) + (f" and {more} more" * (more > 0))
            yield f"The game has changed since this was recorded: {names}"


class Replay(Session):
    is_replay: ClassVar[bool] = True

    def __init__(self, recording: Recording, world: World, notes: list[str]) -> None:
        super().__init__(world, notes=notes, edited_save=recording.file)
        self.recording = recording
        self._take_commands()

    @property
    def is_over(self) -> bool:
        return self.world.tick >= self.recording.header.ticks

    @property
    def is_faithful(self) -> bool:
        """Whether it has come to the very state in which the recorded run ended."""
        return self.recording.header.digest in (None, digest(self.world))

    def step(self) -> None:
        if self.recording.header.digest is None:
            self.world.step()  # The traceback is what a crash's replay is for.
        else:
            super().step()
        self._take_commands()

    def _take_commands(self) -> None:
        # They replace the queue: what the rules themselves sent was recorded too.
        self.world.commands = self.recording.commands_now(self.world)


def _absolute(path: Path) -> str:
    return path.resolve().as_posix()


def _checksums(world: World) -> dict[str, str]:
    """Of each file that can change a run. Line endings do not count."""
    sums: dict[str, int] = {"game.sexp": zlib.crc32(repr(world.config).encode())}
    for file in _ruling_files(world):
        with suppress(ContentError):  # One that was deleted in play must not cost the recording.
            data = file.read_bytes().replace(b"\r\n", b"\n")
            sums[file.path] = zlib.crc32(data, sums.get(file.path, 0))
    return {path: f"{checksum:08x}" for path, checksum in sums.items()}


def _ruling_files(world: World) -> Iterator[GameFile]:
    for layer in world.content.files.layers:
        yield from layer.listing(TABLES, ".sexp")
        yield from layer.listing(ASSETS, RULING_ASSETS)
        for script in (*world.config.scripts, MOD_PACKAGE):
            stem = script.removesuffix(".py")
            yield from filter(None, [layer.find(f"{stem}.py"), *layer.listing(stem, ".py")])
