"""Beginning a run as the command line's options say, and playing it out with no window."""

import logging
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any, cast

from d2kit.core import ticks
from d2kit.engine.effects import Context, Effects
from d2kit.engine.game import Game
from d2kit.engine.players import RunPrepared, hero
from d2kit.engine.saves.files import read_save
from d2kit.engine.session import Session
from d2kit.engine.world import Refused, World
from d2kit.errors import D2KitError, Place

log = logging.getLogger(__name__)

IDLE_TICKS = ticks(60)
BOT_TICKS = ticks(3 * 60 * 60)


@dataclass(frozen=True)
class RunOptions:
    """The options that `run` and `simulate` share."""

    map: str | None = None
    seed: int | None = None
    hero: str = ""
    difficulty: str = ""
    bot: bool = False
    careless: bool = False
    ticks: int | None = None
    load: Path | None = None
    hardcore: bool = False
    build: str = ""
    after_win: str | None = None
    do: tuple[str, ...] = ()
    """Effects to begin with, as a table would have them."""

    def begin(self, game: Game) -> Session:
        if self.load is None:
            prefab = self.hero or self._hero_of_build(game)
            heroes = [prefab] if prefab else []
            world = game.start(
                self.seed or 0,
                self.map,
                difficulty=self.difficulty,
                heroes=heroes,
                hardcore=self.hardcore,
            )
            session = Session(world)
        else:
            session = read_save(self.load, game)
            is_other_seed = self.seed not in (None, session.world.seed)
            if self.map or self.hero or self.difficulty or self.hardcore or is_other_seed:
                log.warning(
                    "A save has its own seed, map, hero and difficulty, and those are used."
                )
        prepare(session.world, "\n".join(self.do), Place("--do"))
        habits = {"careless": self.careless, "after_win": self.after_win}
        if (self.bot or self.build or any(habits.values())) and session.bot is None:
            session.bot = game.new_bot()
        for name in filter(habits.get, habits):
            if not hasattr(session.bot, name):
                option = f"--{name.replace('_', '-')}"
                raise D2KitError(f"{option} needs the action RPG's bot, and this game has its own")
            setattr(session.bot, name, habits[name])
        if self.build and self._hero_of_build(game):
            cast(Any, session.bot).memory.build = self.build
        return session

    def _hero_of_build(self, game: Game) -> str:
        if not self.build:
            return ""
        heroes = game.content.plugins.call_hooks("build-hero", game.content, self.build)
        if not heroes:
            raise D2KitError("--build needs the action RPG's bot")
        if self.hero not in ("", heroes[0]):
            raise D2KitError(f"the build '{self.build}' is for '{heroes[0]}', not '{self.hero}'")
        return heroes[0]

    def last_tick(self, session: Session) -> int:
        usual = IDLE_TICKS if session.bot is None else BOT_TICKS
        return session.world.tick + (usual if self.ticks is None else self.ticks)


@dataclass(frozen=True)
class LiveRunOptions(RunOptions):
    """The options that `run` and `serve`, which play in real time, share."""

    record: Path | None = None
    reload: bool | None = None

    def watches(self, game: Game) -> bool:
        """Whether to follow edits to the game's files."""
        return game.source.folder.is_dir() if self.reload is None else self.reload


def prepare(world: World, effects: str, place: Place) -> None:
    """Run effects from the first hero, one by one. Raises `ContentError` if any is refused."""
    if not effects.strip():
        return
    with closing(world.reader(Refused)) as refusals:
        for effect in world.content.read(Effects, effects, place):
            Context.of(world, hero(world)).run([effect])
            for refusal in refusals.read():
                raise effect.node.error(f"{effect} was refused: {refusal.reason}")
    world.emit(RunPrepared())


def play_out(session: Session, last_tick: int) -> None:
    """Step until the game ends, or until `last_tick`."""
    for note in session.notes:
        log.warning("%s", note)
    while session.world.tick < last_tick and not session.is_over:
        session.step()
