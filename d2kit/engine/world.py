"""A world with content: the object that systems, effects and behaviours are given."""

from collections.abc import Callable
from typing import Any

import numpy as np

from d2kit.core import Columns, Command, Component, Entity, Event, Point, Position
from d2kit.core.world import BaseWorld, Blueprint
from d2kit.data.config import Config
from d2kit.data.content import Content
from d2kit.data.tables import Row, Table
from d2kit.engine.plugin import Plugin
from d2kit.errors import ContentError
from d2kit.jit import kernel

ANYWHERE = 1e9


class Reloaded(Event):
    """New content is in force. `changed` holds the paths of the files that were saved."""

    changed: tuple[str, ...] = ()


class ScriptFailed(Event):
    """An author's Python raised, and the game went on without it."""

    error: ContentError


class Refused(Event):
    """A command could not be carried out, for a reason that its player should see."""

    player: int
    reason: str


class World(BaseWorld):
    """The entities and state of one run."""

    plugins: Plugin

    def __init__(self, content: Content, config: Config, seed: int = 0) -> None:
        self.content = content
        self.config = config
        self.forgiving = False
        """Whether an error in an author's Python becomes a `ScriptFailed`, as it does in play."""
        super().__init__(content.plugins, seed)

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

    def _carry_out(self, command: Command) -> None:
        if reason := self.plugins.formulas["command-refusal"](self, command):
            self.emit(Refused(command.player, reason))
        else:
            super()._carry_out(command)

    def within(
        self, point: Point, distance: float, having: type[Component] = Position
    ) -> list[Entity]:
        """The entities whose centres are this near, nearest first."""
        return self.in_slots(self.slots_within(point, distance, having))

    def slots_within(
        self, point: Point, distance: float, having: type[Component] = Position
    ) -> np.ndarray:
        """As `within`, but the slots, for code that filters many entities by their columns."""
        store, (x, y) = self.stores.get(having.key), point
        if store is None or not store.count:
            return np.empty(0, np.int64)
        slots, squares = _near(
            self.positions.records, store.present, float(x), float(y), float(distance)
        )
        return slots[squares.argsort(kind="stable")]

    def nearest(
        self,
        point: Point,
        having: type[Component] = Position,
        within: float = ANYWHERE,
        where: Callable[[Entity], object] | None = None,
    ) -> Entity | None:
        """The nearest entity that has the component and passes `where`, if there is one."""
        return next(filter(where, self.within(point, within, having)), None)


@kernel
def _near(
    positions: Columns, wanted: np.ndarray, x: float, y: float, distance: float
) -> tuple[np.ndarray, np.ndarray]:
    slots = np.empty(len(positions), np.int64)
    squares = np.empty(len(positions), np.float64)
    found = 0
    for slot in range(len(positions)):
        if wanted[slot] and positions[slot].present:
            dx, dy = positions[slot].x - x, positions[slot].y - y
            if dx * dx + dy * dy <= distance * distance:
                slots[found], squares[found] = slot, dx * dx + dy * dy
                found += 1
    return slots[:found], squares[:found]
