"""The console's commands."""

from collections.abc import Callable, Collection, Iterator
from typing import NamedTuple

from d2kit.arpg.cheats.cheats import CONSOLE, Cheat, read_effects
from d2kit.core import Entity, Origin, Point
from d2kit.data.values import Word
from d2kit.engine.api import Condition, Context, World
from d2kit.errors import ContentError, D2KitError, unknown
from d2kit.view.debug.details import as_lines, explained, name_of
from d2kit.view.scenes.play import PlayScene

MOST_STEPS = 3600
TABLES_AFTER = {"give": ("items", "uniques"), "go": ("areas",)}
"""The tables whose keys Tab offers after a word."""
SHORT_FORMS = {
    "give": "give-item",
    "go": "travel",
    "gold": "give-gold",
    "xp": "give-experience",
    "god": "toggle-invulnerable",
    "teleport": "warp",
}
HELP = (
    "spawn PREFAB [COUNT [SPREAD]]  ·  teleport [X Y]  ·  go AREA  ·  god  ·  reveal-map",
    "give ITEM [:rarity RARITY]  ·  gold AMOUNT  ·  xp AMOUNT",
    "inspect [PREFAB]  ·  why CONDITION  ·  pause  ·  step [TICKS]  ·  clear  ·  help [EFFECT]",
    "Any effect runs too, aimed at what the pointer is on:  (in-radius 3 (inflict stun))",
    "Tab completes a name. Up and Down recall a line.",
)


class Request(NamedTuple):
    """A line's arguments, and what the pointer was on when it was entered."""

    play: PlayScene
    arguments: list[str]
    point: Point
    target: Entity | None


def carry_out(line: str, play: PlayScene, point: Point, target: Entity | None) -> list[str]:
    """Run a line and return its answer. Raises `D2KitError` for one that makes no sense."""
    word, *arguments = line.split()
    if word.lower() in WORDS:
        return list(WORDS[word.lower()](Request(play, arguments, point, target)))
    if word.lower() == "give" and "".join(arguments).lower() in _keys(play.world, "uniques"):
        word = "give-unique"
    if not word.startswith("("):
        line = f"({' '.join([SHORT_FORMS.get(word.lower(), word), *arguments])})"
    try:
        read_effects(play.world, line)
    except ContentError as error:
        raise D2KitError(error.message) from None
    is_on_hero = word.lower() == "god"  # Wherever the pointer is.
    play.send(Cheat(play.player, line, point, None if is_on_hero else target))
    if not play.clock.speed:
        play.step(1)
    return []


def completions(world: World, line: str) -> list[str]:
    """The names that the line's last word could become."""
    *before, start = line.replace("(", "( ").lower().split(" ")
    tables, prefabs = world.content.tables, world.content.prefabs
    if not before:
        names = {*_effects(world), *WORDS, *SHORT_FORMS, "clear"}
    elif before[-1] == "(" or before == ["help"]:
        names = set(_effects(world))
    elif before[-1] in TABLES_AFTER:
        names = {key for table in TABLES_AFTER[before[-1]] for key in _keys(world, table)}
    elif before[-1] in ("spawn", "inspect"):
        names = set(prefabs)
    else:
        keys = (key for table in tables.values() for key in table.rows if isinstance(key, str))
        names = {*keys, *prefabs}
    return sorted(name for name in names if name.startswith(start))


def _keys(world: World, table: str) -> Collection[str]:
    return world.content.tables[table].rows if table in world.content.tables else ()


def _effects(world: World) -> dict[str, Word]:
    return {word.name: word for word in world.plugins.words.values() if word.kind == "effect"}


def _help(request: Request) -> Iterator[str]:
    if not request.arguments:
        yield from HELP
        return
    effects, name = _effects(request.play.world), request.arguments[0].lower()
    word = effects.get(SHORT_FORMS.get(name, name))
    if word is None:
        raise D2KitError(unknown("effect", name, effects))
    parameters = (one.key.upper() if one.required else f":{one.key}" for one in word.parameters)
    yield f"({' '.join([word.name, *parameters])})"
    yield " ".join((word.function.__doc__ or "").split())


def _refuse_if_shared(request: Request) -> None:
    if request.play.session.is_networked:
        raise D2KitError("a game that others play cannot be stopped")


def _pause(request: Request) -> Iterator[str]:
    _refuse_if_shared(request)
    clock = request.play.clock
    clock.speed = 0.0 if clock.speed else 1.0
    yield "Running" if clock.speed else f"Paused at tick {request.play.world.tick}"


def _step(request: Request) -> Iterator[str]:
    _refuse_if_shared(request)
    count = request.arguments[0] if request.arguments else "1"
    if not (count.isdecimal() and 1 <= int(count) <= MOST_STEPS):
        raise D2KitError(f"step takes a number of ticks from 1 to {MOST_STEPS}")
    request.play.clock.speed = 0.0
    request.play.step(int(count))
    yield f"Paused at tick {request.play.world.tick + int(count)}"


def _inspect(request: Request) -> Iterator[str]:
    """The nearest of a prefab; with none named, what the pointer is on, or else the hero."""
    world, entity = request.play.world, request.target or request.play.hero
    if request.arguments:
        prefab = request.arguments[0].lower()
        found = world.nearest(request.point, where=lambda one: one[Origin].prefab == prefab)
        if found is None:
            raise D2KitError(f"there is no '{prefab}' in this area")
        entity = found
    request.play.app.open("inspector", entity)
    yield f"Inspecting {name_of(entity)}"


def _why(request: Request) -> Iterator[str]:
    """Asks a condition of the hero, aimed at what the pointer is on."""
    if not request.arguments:
        raise D2KitError("why takes a condition, such as (flag door-open)")
    world = request.play.world
    try:
        condition = world.content.read(Condition, " ".join(request.arguments), CONSOLE)
    except ContentError as error:
        raise D2KitError(error.message) from None
    yield from as_lines(explained(Context.of(world, request.play.hero, request.target), condition))


WORDS: dict[str, Callable[[Request], Iterator[str]]] = {
    "help": _help,
    "pause": _pause,
    "step": _step,
    "inspect": _inspect,
    "why": _why,
}
