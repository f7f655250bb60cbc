"""What a host and a guest say to each other. docs/coop.md gives the order."""

from typing import Any, NamedTuple

Edits = dict[str, list[str | None]]
"""For each edited file, its bytes in the game and in each mod, in Base64. None where it is not."""


class Hello(NamedTuple):
    version: str
    kit: str
    files: dict[str, str]
    key: str
    """A secret of the guest's, by whose hash the run knows it."""
    name: str
    prefab: str
    character: str


class StillHere(NamedTuple):
    """A sign of life from a guest who waits to be welcomed."""


class Order(NamedTuple):
    """A command or, with None, a sign of life that measures the lag."""

    command: Any


class Resync(NamedTuple):
    """The guest's digest differed at this tick, or it has fallen too far behind."""

    tick: int


class Goodbye(NamedTuple):
    reason: str = ""


class Welcome(NamedTuple):
    """The whole run. It takes the place of any that the guest has."""

    save: Any
    player: int
    edits: Edits
    digests: dict[str, int]
    """After a `Resync`, the parts of the host's digest at that tick."""


class TickOrders(NamedTuple):
    commands: list[Any]
    answered: int
    """How many more of this guest's orders have now been carried out or thrown away."""
    digest: int | None


class Ticks(NamedTuple):
    ticks: list[TickOrders]


class Edit(NamedTuple):
    edits: Edits


FROM_GUEST = (Hello, StillHere, Order, Resync, Goodbye)
FROM_HOST = (Welcome, Ticks, Edit, Goodbye)
