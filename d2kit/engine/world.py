"""A world with content: the object that systems, effects and behaviours are given."""

import logging
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Any, ClassVar, NamedTuple, TypeVar

import numpy as np

from d2kit.core import Columns, Command, Component, Entity, Event, Point, Position
from d2kit.core.world import BaseWorld, Blueprint
from d2kit.data.config import Config
from d2kit.data.content import Content
from d2kit.data.tables import Row, Table
from d2kit.engine.plugin import Plugin
from d2kit.engine.run import Player, Run
from d2kit.errors import ContentError
from d2kit.jit import kernel

log = logging.getLogger(__name__)

ANYWHERE = 1e9
Noted = TypeVar("Noted")
_UNWATCHED = nullcontext()


class Reloaded(Event):
    """New content is in force. `changed` holds the paths of the files that were saved."""

    changed: tuple[str, ...] = ()


class ScriptFailed(Event):
    """An author's Python raised, and the game went on without it."""

    is_global: ClassVar[bool] = True

    error: ContentError


class Refused(Event):
    """A command could not be carried out, for a reason that its player should see."""

    is_global: ClassVar[bool] = True

    player: int
    reason: str


class Rewound(Event):
    """The world has been put at another tick of its timeline. It is for the view, not for rules."""

    is_global: ClassVar[bool] = True


class Working(NamedTuple):
    """The steps of one computation, such as a blow's, for the inspector. It is no part of state."""

    kind: str
    tick: int
    parties: tuple[Entity | None, ...]
    steps: list[tuple[str, Any]]


class World(BaseWorld):
    """The entities and state of one run."""

    plugins: Plugin

    def __init__(self, content: Content, config: Config, seed: int = 0) -> None:
        self.content = content
        self.config = config
        self.forgiving = False
        """Whether an error in an author's Python becomes a `ScriptFailed`, as it does in play."""
        self.outbox: Callable[[Command], None] | None = None
        """In a network game, what takes this machine's commands on their way to the host."""
        self.workings: deque[Working] | None = None
        """Set this to a deque, and each `working_out` is added to it."""
        self._steps: list[tuple[str, Any]] | None = None
        super().__init__(content.plugins, seed)

    def note(self, label: str, value: Noted) -> Noted:
        """Return `value`, and let the inspector show it, as a step or as what a condition saw."""
        if self._steps is not None:
            self._steps.append((label, value))
        return value

    @contextmanager
    def noting(self, steps: list[tuple[str, Any]]) -> Iterator[None]:
        """A context in which each `note` is added to `steps`."""
        outer, self._steps = self._steps, steps
        try:
            yield
        finally:
            self._steps = outer

    def working_out(self, kind: str, *parties: Entity | None) -> AbstractContextManager[None]:
        """A context whose notes the inspector shows with these entities, as their last `kind`."""
        if self.workings is None:
            return _UNWATCHED
        self.workings.append(Working(kind, self.tick, parties, []))
        return self.noting(self.workings[-1].steps)

    def table(self, row: type[Row]) -> Table[Row]:
        """The table that was declared with this row class."""
        return self.content.table(row)

    def rules(self, record: type[Row]) -> Row:
        """The constants that were declared with this class."""
        return self.content.rules(record)

    def blueprint(self, prefab: str, overrides: str) -> Blueprint:
        return self.content.blueprint(prefab, overrides)

    def read_written(self, hint: Any, text: str) -> Any:
        return self.content.read(hint, text)

    def is_playing(self, player: int) -> bool:
        """Whether there is such a player, who has not left."""
        run = self.state(Run)
        return player in range(len(run.heroes)) and player not in run.away

    def send(self, command: Command) -> None:
        """Queue a command for the next tick or, in a network game, for the host to schedule."""
        if self.outbox is None or self.is_acting or command.key not in self.plugins.commands:
            super().send(command)
        else:
            self.outbox(command)

    def _carry_out(self, command: Command) -> None:
        known = self.state(Run).heroes
        sender = known[command.player] if self.is_playing(command.player) else None
        self.focus_on(sender)
        if not command.is_hosts and (
            reason := self.plugins.formulas["command-refusal"](self, command)
        ):
            self.emit(Refused(command.player, reason))
            return
        is_guests = sender is not None and sender[Player].is_guest
        try:
            super()._carry_out(command)
        except Exception as error:
            if not (is_guests and self.forgiving):
                raise
            # It fails alike on every machine, and must not end the game for the others.
            log.info("A guest's %s failed: %r", command.key, error)
            self.emit(Refused(command.player, "That cannot be done"))

    def _run_areas(self) -> None:
        """The world stands still while all its players are away."""
        run = self.state(Run)
        if not run.away or len(run.away) < len(run.heroes):
            super()._run_areas()

    def within(
        self, point: Point, distance: float, having: type[Component] = Position
    ) -> list[Entity]:
        """The entities whose centres are this near, nearest first."""
        return self.in_slots(self.slots_within(point, distance, having))

    def slots_within(
        self, point: Point, distance: float, having: type[Component] = Position
    ) -> np.ndarray:
        """As `within`, but the slots, for code that filters many entities by their columns."""
        slots, squares = self._find_near(point, distance, having)
        return nearest_first(slots, squares, len(slots))

    def nearest(
        self,
        point: Point,
        having: type[Component] = Position,
        within: float = ANYWHERE,
        where: Callable[[Entity], object] | None = None,
    ) -> Entity | None:
        """The nearest entity that has the component and passes `where`, if there is one."""
        (slots, squares), handles = self._find_near(point, within, having), self.entities.handles
        if not len(slots):
            return None
        first = handles[slots[squares.argmin()]]
        if where is None or where(first):  # As is usual, and a crowd is slow to sort.
            return first
        others = nearest_first(slots, squares, len(slots))[1:]
        return next(filter(where, map(handles.__getitem__, others)), None)

    def _find_near(
        self, point: Point, distance: float, having: type[Component]
    ) -> tuple[np.ndarray, np.ndarray]:
        """Slots in their own order, and the squares of their distances."""
        store, (x, y) = self.stores.get(having.key), point
        if store is None or not store.count:
            return np.empty(0, np.int64), np.empty(0)
        slots, squares = np.empty(len(store.held), np.int64), np.empty(len(store.held))
        circle = float(x), float(y), float(distance)
        found = _near(self.positions.records, store.present, circle, slots, squares)
        return slots[:found], squares[:found]


def nearest_first(slots: np.ndarray, squares: np.ndarray, found: int) -> np.ndarray:
    """Sort the slots that a kernel has found by the squares of their distances."""
    return slots[squares[:found].argsort(kind="stable")] if found > 1 else slots[:found]


@kernel
def _near(
    positions: Columns,
    wanted: np.ndarray,
    circle: tuple[float, float, float],
    slots: np.ndarray,
    squares: np.ndarray,
) -> int:
    x, y, distance = circle
    found = 0
    for slot in range(len(positions)):
        if wanted[slot] and positions[slot].present:
            dx, dy = positions[slot].x - x, positions[slot].y - y
            if dx * dx + dy * dy <= distance * distance:
                slots[found], squares[found] = slot, dx * dx + dy * dy
                found += 1
    return found
