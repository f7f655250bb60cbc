"""`Sandbox`, and functions that step a world in a test."""

import shutil
import weakref
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from tempfile import mkdtemp
from typing import Any

from d2kit.core import Command, Entity, Event, Point, Position, ticks
from d2kit.core.events import EventT
from d2kit.core.schema import fields_of
from d2kit.engine.api import Condition, Context, Game, Plugin, Run, Session, World, hero, is_a
from d2kit.engine.game import StrPath
from d2kit.engine.session import Agent
from d2kit.errors import D2KitError, unknown
from d2kit.testing.plans import OPEN_FIELD, Legend, add_plan

TIMEOUT_SECONDS = 20


class Sandbox:
    """A test world that records every event.

    A game with maps starts on an open field, or else on a `plan`, or on one of its own maps.
    `tables` is laid over the game's own, as a mod would be. It has `game`, `world` and `hero`.
    """

    def __init__(
        self,
        game: StrPath | Game,
        *,
        map: StrPath | None = None,
        plan: str | None = None,
        legend: Legend | None = None,
        tables: str = "",
        plugins: Iterable[Plugin] = (),
        hero: str = "",
        seed: int = 0,
    ) -> None:
        if not isinstance(game, Game):
            game = Game.load(game, mods=[self._mod_of(tables)] if tables else [], plugins=plugins)
        elif tables or plugins:
            raise ValueError("tables and plugins cannot be added to a game that is loaded")
        self.game = game
        if map is None and (plan or "spatial" in self.game.content.plugins.included):
            map = add_plan(self.game, plan or OPEN_FIELD, legend)
        self.world = self.game.start(seed, map, heroes=[hero] if hero else [])
        self.hero = self.world.state(Run).heroes[0]
        self._events: list[Event] = []
        for kind in {kind.key: kind for kind in _kinds_of(Event)}.values():
            self.world.subscribe(kind, self._events.append)

    def spawn(self, prefab: str, x: float = 2, y: float = 0, overrides: str = "") -> Entity:
        """Spawn a prefab this many tiles from the hero, or with no position if that has none."""
        at = self.hero.position.moved(Point(x, y), 1) if self.hero.has(Position) else None
        return self.world.spawn(prefab, at, overrides=overrides)

    def all(self, prefab: str) -> list[Entity]:
        """Return the entities made from this prefab, or from one that extends it."""
        self.world.blueprint(prefab, "")  # A misspelt name must not pass for an empty list.
        return [one for one in self.world.having() if is_a(self.world, one, prefab)]

    def send(self, command: Command) -> None:
        """Give a player's command, and run the tick that carries it out."""
        self.world.send(command)
        self.world.step()

    def do(self, effects: str, target: Entity | None = None) -> None:
        """Run effects, written as in a table, from the hero."""
        do(self.world, effects, target)

    def holds(self, condition: str, source: Entity | None = None) -> bool:
        """Ask a condition, written as in a table, of the hero or of `source`."""
        asked = self.world.content.read(Condition, condition)
        with self.world.undisturbed():
            return Context.of(self.world, source or self.hero).holds(asked)

    def run_for(self, seconds: float) -> None:
        """Step through this much play."""
        run_for(self.world, seconds)

    def run_until(self, condition: Callable[[], object], seconds: float = TIMEOUT_SECONDS) -> float:
        """Step until the condition holds, and give the seconds taken. Fails after `seconds`."""
        __tracebackhide__ = True
        return run_until(self.world, condition, seconds)

    def events(self, kind: type[EventT], **fields: Any) -> list[EventT]:
        """Return the events so far of this kind, whose fields have these values."""
        return list(_matching(self._events, kind, fields))

    def wait_for(
        self, kind: type[EventT], seconds: float = TIMEOUT_SECONDS, **fields: Any
    ) -> EventT:
        """Step until there is a new event like this, and give it. Fails after `seconds`."""
        __tracebackhide__ = True
        for _ in range(ticks(seconds)):
            seen = len(self._events)
            self.world.step()
            for event in _matching(self._events[seen:], kind, fields):
                return event
        others = len(self.events(kind))
        raise AssertionError(
            f"no new {kind.__name__} with {fields} in {seconds:g} s; {others} in all of that kind"
        )

    def let_bot_play(self, seconds: float, bot: Agent | None = None) -> str:
        """Let the bot play until the game or the time ends, and return won, lost or running."""
        session = Session(self.world, bot or self.game.new_bot())
        for _ in range(ticks(seconds)):
            if not session.is_over:
                session.step()
        return self.world.state(Run).outcome

    def _mod_of(self, tables: str) -> Path:
        folder = Path(mkdtemp(prefix="sandbox-"))
        weakref.finalize(self, shutil.rmtree, folder, ignore_errors=True)
        file = folder / "tables" / "sandbox.sexp"
        file.parent.mkdir()
        file.write_text(tables, encoding="utf-8")
        return folder


def _kinds_of(root: type[Event]) -> Iterator[type[Event]]:
    for kind in root.__subclasses__():
        yield kind
        yield from _kinds_of(kind)


def _matching(events: list[Any], kind: Any, fields: dict[str, Any]) -> Iterator[Any]:
    """Yield the matching events. It compares keys, as a test may import its own copy of a class."""
    for name in fields:
        if name not in (known := [field.name for field in fields_of(kind)]):
            raise D2KitError(unknown(f"field of {kind.__name__}", name, known))
    for event in events:
        if event.key == kind.key and all(getattr(event, name) == fields[name] for name in fields):
            yield event


def run_until(
    world: World, condition: Callable[[], object], seconds: float = TIMEOUT_SECONDS
) -> float:
    """Step until the condition holds, and give the seconds that it took. Fails after `seconds`."""
    __tracebackhide__ = True  # pytest then points at the test's own line.
    began = world.time
    while not condition():
        if world.time - began >= seconds:
            raise AssertionError(f"still not so after {seconds:g} s")
        world.step()
    return world.time - began


def run_for(world: World, seconds: float) -> None:
    """Step through this much play."""
    world.step(ticks(seconds))


def do(
    world: World, effects: str, target: Entity | None = None, source: Entity | None = None
) -> None:
    """Run effects, written as in a table. The source is the hero, and the target the source."""
    Context.of(world, source or hero(world), target).do(effects)
