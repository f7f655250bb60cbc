"""Running one seed of a study. Everything here can be sent to another process."""

import gc
import re
import threading
import uuid
from dataclasses import dataclass, field, replace
from functools import lru_cache

from d2kit.core import ticks
from d2kit.engine.api import Game, Run, Session
from d2kit.engine.game import GameSource
from d2kit.engine.run_options import BOT_TICKS, RunOptions, prepare
from d2kit.errors import D2KitError, Place
from d2kit.testing.plans import add_plan
from d2kit.tools.lab.report import CombatStats, Trial

FIGHT_TICKS = ticks(5 * 60)
FIGHT_FIELD = "\n".join(["." * 30] * 12 + ["." * 10 + "@" + "." * 19] + ["." * 30] * 12)
NEEDED_PLUGINS = {
    "fight": "elites",
    "hero_level": "progression",
    "veteran": "progression",
    "item": "items",
}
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
    """A row of `builds`, effects that the hero begins with, or both: `archer (teach volley)`."""
    fight: str = ""
    """The members of a pack, such as `(skeleton 5) (shaman)`, to fight on an open field."""
    level: int = 1
    """Of that pack."""
    id: str = field(default_factory=lambda: uuid.uuid4().hex)
    """A worker that outlives one study must read the files afresh for the next."""
    hero_level: int = 1
    hardcore: bool = False
    veteran: bool = False
    """Whether the hero has come to the difficulty by winning those before it."""
    item: str = ""
    """An item, unique, kind, tag or rarity, to which the figures of loot are narrowed."""
    do: tuple[str, ...] = ()
    """Effects that each run begins with, before those of its build."""


def split_build(text: str) -> tuple[list[str], str]:
    """Split `archer,mage (teach volley)` into the names of builds, and the effects after them."""
    names = re.split(r"[(;]", text, maxsplit=1)[0]
    return names.lower().replace(",", " ").split(), text.removeprefix(names)


def builds_named(study: Study, names: list[str]) -> list[str]:
    """Put the game's builds, or those of the study's hero, in place of the word `all`."""
    if "all" not in names:
        return list(dict.fromkeys(names))
    rows = load(study).content.tables.get("builds") or ()
    if not (builds := [row.name for row in rows if study.hero in ("", row.hero)]):
        raise D2KitError(f"{study.hero or 'this game'} has no builds; add one with defbuild")
    return builds


def run_trial(study: Study, seed: int) -> Trial:
    gc.collect(1)  # The last world is few objects but megabytes, and could lie about for long.
    session, fight, recorder = begin(study, seed), None, None
    world = session.world
    if "combat" in world.plugins.included:
        # Only an action RPG imports the action RPG.
        from d2kit.tools.lab.fight import Fight
        from d2kit.tools.lab.heroes import prepare_hero
        from d2kit.tools.lab.recorder import CombatRecorder

        if study.fight:
            prepare_hero(world, session.bot)
            fight = Fight(world, study.fight, study.level)
        recorder = CombatRecorder(world, study.item, {world.area: "field"} if fight else {})
    began, usual = world.tick, FIGHT_TICKS if fight else BOT_TICKS
    allowed = usual if study.ticks is None else study.ticks
    while world.tick - began < allowed and not session.is_over:
        session.step()
        if fight and not fight.is_on():
            break
    end, tallies = session.summary(), world.state(Run).tallies
    stats = recorder.finish() if recorder else CombatStats()
    return Trial(
        seed, end["outcome"], world.tick - began, end["deaths"], end["digest"], stats, tallies
    )


def begin(study: Study, seed: int) -> Session:
    game, (builds, effects) = load(study), split_build(study.build)
    _check_plugins(study, game)
    if len(builds) > 1:
        raise D2KitError("a study has one build; to play several, use compare_builds")
    map = add_plan(game, FIGHT_FIELD) if study.fight else study.map
    run = RunOptions(map, seed, study.hero, study.difficulty, bot=True, careless=study.careless)
    session = replace(run, hardcore=study.hardcore, build="".join(builds)).begin(game)
    if study.veteran:
        from d2kit.tools.lab.heroes import make_veteran

        make_veteran(session.world)
    if study.hero_level > 1:
        prepare(session.world, f"(reach-level {study.hero_level})", Place("--hero-level"))
    prepare(session.world, "\n".join(study.do), Place("--do"))
    prepare(session.world, effects, Place("--build"))
    return session


def _check_plugins(study: Study, game: Game) -> None:
    for name, plugin in NEEDED_PLUGINS.items():
        is_given = getattr(study, name) != getattr(Study, name)
        if is_given and plugin not in game.content.plugins.included:
            lack = f"the action RPG's plugin '{plugin}', which this game lacks"
            raise D2KitError(f"--{name.replace('_', '-')} needs {lack}")


def load(study: Study) -> Game:
    source = GameSource.of(study.game, study.mods, study.trusted_mods, study.config)
    with _loading:
        return _load(source, study.id)


@lru_cache(maxsize=1)
def _load(source: GameSource, study_id: str) -> Game:
    """Load the game once for each study."""
    return source.load()
