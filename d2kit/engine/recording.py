"""Recordings: a save to start from, the commands of each tick, and the digest at the end."""

import os
from dataclasses import dataclass, replace
from importlib.metadata import version
from pathlib import Path
from typing import ClassVar

from d2kit.core import Command
from d2kit.core.plain import expect, to_plain
from d2kit.core.plain_reader import from_plain
from d2kit.core.snapshot import digest
from d2kit.engine.fingerprint import file_checksums, kit_checksum, name_differences
from d2kit.engine.game import DEMO, Game, GameSource, StrPath, demo_folder
from d2kit.engine.saves.document import Capture, resume
from d2kit.engine.saves.files import read_document, write_document
from d2kit.engine.session import Session
from d2kit.engine.world import Reloaded, Rewound, World
from d2kit.errors import ContentError, D2KitError, Place

RECORDING_FORMAT = 2
LONGEST_RECORDING = 100 * 60 * 60 * 60
"""A hundred hours, in ticks."""


@dataclass(frozen=True)
class RecordingHeader:
    """A recording's game, rules and ending. It holds no trust in mods: the viewer gives that."""

    game: str
    mods: tuple[str, ...]
    config: str | None
    forgiving: bool
    ticks: int
    digest: str | None
    """None after a crash: the last tick never ended."""
    files: dict[str, str]
    version: str
    kit: str
    """A checksum of the kit's own rules, which may change within a version."""


class Recorder:
    """Records a session from now on. A hot reload starts it afresh, as the old rules are gone."""

    def __init__(self, game: Game, session: Session) -> None:
        self._game, self._session = game, session
        self._begin()
        session.world.subscribe(Reloaded, lambda event: self._begin())
        session.world.subscribe(Rewound, self._follow_rewind)

    def _begin(self) -> None:
        # Now, since the files may yet be edited in ways that never come into force.
        world = self._session.world
        game = replace(self._game, content=world.content, config=world.config)
        self._files = file_checksums(game, world)
        self.restart()

    def _follow_rewind(self, event: Rewound) -> None:
        if self._session.world.tick < self._start.about.ticks:
            self.restart()

    def write(self, path: StrPath, *, crashed: bool = False) -> None:
        """Write the recording. With `crashed`, its replay goes on into the tick that raised."""
        world, source = self._session.world, self._game.source
        header = RecordingHeader(
            game=DEMO if source.folder == demo_folder() else _absolute(source.folder),
            mods=tuple(map(_absolute, source.mods)),
            config=_absolute(source.config) if isinstance(source.config, Path) else None,
            forgiving=world.forgiving,
            ticks=world.tick + crashed,
            digest=None if crashed else digest(world),
            files=self._files,
            version=version("d2kit"),
            kit=kit_checksum(),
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
        number = document.get("recording") if isinstance(document, dict) else None
        if type(number) is not int:
            raise self.mistake("this is not a recording; --record writes one")
        if (number, document.get("kit")) != (RECORDING_FORMAT, kit_checksum()):
            maker = f"d2kit {document.get('version', '0.1.0')!s:.20}"
            problem = f"it was recorded under other rules than this d2kit's, by {maker}"
            raise self.mistake(f"{problem}; replay it with the very d2kit that made it")
        try:
            self.header: RecordingHeader = from_plain(None, RecordingHeader, document, "recording")
            self._commands = expect(dict, document.get("commands"), "commands")
        except D2KitError as error:
            raise self.mistake(str(error)) from None
        self._start = document.get("start")

    def mistake(self, message: str) -> ContentError:
        return ContentError(Place(self.file), message)

    def source(self, game: StrPath | None = None, trusted_mods: tuple[str, ...] = ()) -> GameSource:
        """The game that it was made in. One that has Python must be named, as `game`."""
        header = self.header
        if game is None and header.game != DEMO and not Path(header.game).exists():
            raise self.mistake(f"its game is no longer at {header.game}; name it with --game")
        source = GameSource.of(game or header.game, header.mods, trusted_mods, header.config)
        if game is None and (header.game != DEMO or header.config):
            config = source.read_config()
            if config.scripts or config.view_scripts:
                problem = "its game has Python, which a recording may not run unasked"
                raise self.mistake(f'{problem}; if you trust it, add --game "{header.game}"')
        return source

    def play(self, game: Game) -> "Replay":
        """Begin the replay. Refuses a game that has changed since it was recorded."""
        start = resume(game, self._start, self.file)
        self._check_files(file_checksums(game, start.world))
        if not 0 <= self.header.ticks - start.world.tick <= LONGEST_RECORDING:
            raise self.mistake("it must end after it starts, and within a hundred hours")
        start.world.forgiving = self.header.forgiving
        return Replay(self, start.world, start.notes)

    def commands_now(self, world: World) -> list[Command]:
        """This tick's commands. They are read now, when the entities that they name exist."""
        where = f"tick {world.tick}"
        try:
            return from_plain(world, list[Command], self._commands.get(str(world.tick), []), where)
        except D2KitError as error:
            raise self.mistake(f"the replay cannot go on: the file is damaged ({error})") from None

    def _check_files(self, now: dict[str, str]) -> None:
        if names := name_differences(self.header.files, now):
            advice = "replay it with the files, and the --trust, that it was made with"
            raise self.mistake(f"the game has changed since this was recorded: {names}; {advice}")


class Replay(Session):
    is_replay: ClassVar[bool] = True

    def __init__(self, recording: Recording, world: World, notes: list[str]) -> None:
        # The traceback is what a crash's replay is for, so its file is not blamed.
        suspect = recording.file if recording.header.digest else ""
        super().__init__(world, notes=notes, edited_save=suspect)
        self.recording = recording
        world.subscribe(Rewound, lambda event: self._take_commands())
        self._take_commands()

    @property
    def is_over(self) -> bool:
        return self.world.tick >= self.recording.header.ticks

    @property
    def is_faithful(self) -> bool:
        """Whether it has come to the very state in which the recorded run ended."""
        return self.recording.header.digest in (None, digest(self.world))

    def step(self) -> None:
        super().step()
        self._take_commands()

    def _take_commands(self) -> None:
        # They replace the queue: what the rules themselves sent was recorded too.
        self.world.commands = self.recording.commands_now(self.world)


def _absolute(path: Path) -> str:
    return path.resolve().as_posix()
