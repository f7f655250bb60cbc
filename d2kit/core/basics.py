"""The components and events that every world has."""

from d2kit.core.components import Component
from d2kit.core.entity import Entity
from d2kit.core.geometry import Point
from d2kit.core.records import Event


class Origin(Component):
    """What an entity was made from: a prefab, and the overrides of its map object as text."""

    prefab: str = ""
    overrides: str = ""


class Position(Component):
    """Where an entity is, where it was a tick ago, and which way it faces."""

    x: float = 0.0
    y: float = 0.0
    last_x: float = 0.0
    last_y: float = 0.0
    facing_x: float = 1.0
    facing_y: float = 0.0

    @property
    def facing(self) -> Point:
        return Point(self.facing_x, self.facing_y)

    def face(self, direction: Point) -> None:
        self.facing_x, self.facing_y = direction

    def place(self, point: Point) -> None:
        """Teleport to a point, so that the view does not interpolate the move."""
        self.x, self.y = self.last_x, self.last_y = point


class Resident(Component):
    """The area of an entity that is outside the one in focus. The kit adds it."""

    area: str = ""


class Configured(Event):
    """An entity was spawned, loaded, reloaded or woken: time to work out its derived fields."""

    entity: Entity
    is_refresh: bool = False
    """Whether it is only that play has changed its boosts, as a status does."""


class Spawned(Event):
    """A new entity is complete."""

    entity: Entity


class Moved(Event):
    """An entity's `position` was assigned."""

    entity: Entity


class Despawning(Event):
    """An entity is about to go. Handlers can still read it."""

    entity: Entity
