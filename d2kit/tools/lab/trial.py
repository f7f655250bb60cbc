"""Running one seed of a study. Everything here can be sent to another process."""

import gc
import threading
import uuid
from dataclasses import dataclass, field
from functools import lru_cache

from d2kit.core import ticks
from d2kit.engine.api import Context, Effects, Game, Run, Session, hero
from d2kit.engine.game import GameSource
from d2kit.engine.run_options import BOT_TICKS, RunOptions
from d2kit.errors import D2KitError, Place
from d2kit.testing.plans import add_plan
from d2kit.tools.lab.report import CombatStats, Trial

FIGHT_TICKS = ticks(5 * 60)
FIGHT_FIELD = "\n".join(["." * 30] * 12 + ["." * 10 + "@" + "." * 19] + ["." * 30] * 12)
_loading = threading.Lock()


@dataclass(frozen=True)
class Study:
    """The settings of a batch of runs. `game` must be a path that each worker has."""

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


def run_trial(study: Study, seed: int) -> Trial:
    gc.collect(1)  # The last world is few objects but megabytes, and could lie about for long.
    session, fight, stats = _begin(study, seed), None, CombatStats()
    world = session.world
    if "combat" in world.plugins.included:
        from d2kit.tools.lab import combat  # Only an action RPG imports the action RPG.

        if study.fight:
            combat.prepare_hero(world, session.bot)
            fight = combat.Fight(world, study.fight, study.level)
        stats = combat.CombatRecorder(world).stats
    began, usual = world.tick, FIGHT_TICKS if fight else BOT_TICKS
    allowed = usual if study.ticks is None else study.ticks
    while world.tick - began < allowed and not session.is_over:
        session.step()
        if fight and not fight.is_on():
            break
    end, tallies = session.summary(), world.state(Run).tallies
    return Trial(
        seed, end["outcome"], world.tick - began, end["deaths"], end["digest"], stats, tallies
    )


def _begin(study: Study, seed: int) -> Session:
    source = GameSource.of(study.game, study.mods, study.trusted_mods, study.config)
    with _loading:
        game = _load(source, study.id)
    if study.fight and "elites" not in game.content.plugins.included:
        raise D2KitError("--fight needs the action RPG's plugin 'elites', which this game lacks")
    map = add_plan(game, FIGHT_FIELD) if study.fight else study.map
    run = RunOptions(map, seed, study.hero, study.difficulty, bot=True, careless=study.careless)
    session = run.begin(game)
    if study.build:
        effects = game.content.read(Effects, study.build, Place("--build"))
        Context.of(session.world, hero(session.world)).run(effects)
    return session


@lru_cache(maxsize=1)
def _load(source: GameSource, study_id: str) -> Game:
    """Load the game once for each study."""
    return source.load()
