"""One run of a study. Everything here can be sent to another process."""

import gc
import threading
import uuid
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from d2kit.arpg.bot.player import Bot
from d2kit.core.clock import ticks
from d2kit.engine.effects import Context, Effects
from d2kit.engine.game import Game, GameSource
from d2kit.engine.players import hero
from d2kit.engine.session import Session
from d2kit.engine.world import World
from d2kit.errors import Place
from d2kit.testing import start_on_plan
from d2kit.tools.lab.fight import FIELD, Fight, prepare
from d2kit.tools.lab.ledger import Clerk, Ledger
from d2kit.tools.simulate import BOT_TICKS

FIGHT_TICKS = ticks(5 * 60)
_loading = threading.Lock()


@dataclass(frozen=True)
class Study:
    """What to play. Each worker loads the game for itself, so `game` must be a path that it has."""

    game: str
    mods: tuple[str, ...] = ()
    trusted_mods: tuple[str, ...] = ()
    config: str | None = None
    map: str | None = None
    hero: str = ""
    difficulty: str = ""
    careless: bool = False
    ticks: int | None = None
    build: str = ""
    """Effects that the hero begins with, such as `(give-experience 900) (teach fireball)`."""
    fight: str = ""
    """The members of a pack, such as `(skeleton 5) (shaman)`, to fight on an open field."""
    level: int = 1
    """Of that pack."""
    id: str = field(default_factory=lambda: uuid.uuid4().hex)
    """A worker that outlives one study must read the files afresh for the next."""


@dataclass(frozen=True)
class Trial:
    seed: int
    outcome: str
    ticks: int
    deaths: int
    digest: str
    ledger: Ledger = field(repr=False)


def run_trial(study: Study, seed: int) -> Trial:
    gc.collect(1)  # The last world is few objects but megabytes, and could lie about for long.
    world, bot = _begin(study, seed), Bot(careless=study.careless)
    if study.fight:
        prepare(world, bot)
    fight = Fight(world, study.fight, study.level) if study.fight else None
    session, clerk, began = Session(world, bot), Clerk(world), world.tick
    usual = FIGHT_TICKS if fight else BOT_TICKS
    allowed = usual if study.ticks is None else study.ticks
    while world.tick - began < allowed and not session.is_over:
        session.step()
        if fight and not fight.is_on():
            break
    end = session.summary()
    return Trial(
        seed, end["outcome"], world.tick - began, end["deaths"], end["digest"], clerk.ledger
    )


def _begin(study: Study, seed: int) -> World:
    source = GameSource.of(study.game, study.mods, study.trusted_mods, study.config)
    with _loading:
        game = _load(source, study.id)
    options: dict[str, Any] = {
        "difficulty": study.difficulty,
        "heroes": [study.hero] if study.hero else [],
    }
    if study.fight:
        world = start_on_plan(game, FIELD, seed=seed, **options)
    else:
        world = game.start(seed, study.map, **options)
    if study.build:
        Context.of(world, hero(world)).run(
            game.content.read(Effects, study.build, Place("--build"))
        )
    return world


@lru_cache(maxsize=1)
def _load(source: GameSource, study_id: str) -> Game:
    """Once for each study."""
    return source.load()
