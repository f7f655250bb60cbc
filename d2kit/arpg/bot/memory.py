"""What a bot keeps between ticks, and what it can see on one."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, TypeVar

from d2kit.arpg.items.inventory import Held, outfit
from d2kit.core import Component, Entity, Point, ticks
from d2kit.engine.api import World
from d2kit.engine.players import is_for
from d2kit.engine.world import ANYWHERE
from d2kit.spatial.api import current_level
from d2kit.spatial.areas.exploration import explored
from d2kit.spatial.bodies import radius_of

MOST_TRIES = 3
"""It gives up an area out of which it keeps blundering."""

Kept = TypeVar("Kept")


@dataclass
class Memory:
    """The bot's state. It is saved beside the world, but is no part of its digest."""

    build: str = ""
    """The row of `builds` that it was told to follow."""
    shunned: dict[int, int] = field(default_factory=dict)
    """The tick until which each entity, by id, is left alone."""
    errand: Entity | None = None
    lookout: Point | None = None
    """The unseen place that it is walking to."""
    stood_at: dict[str, list[tuple[int, int]]] = field(default_factory=dict)
    """By area, the lookouts from which there was nothing more to see."""
    deadline: int = 0
    victim: Entity | None = None
    victim_health: float = 0.0
    victim_deadline: int = 0
    exits: dict[str, list[str]] = field(default_factory=dict)
    """The areas to which it has seen a way, from each area."""
    finished: list[str] = field(default_factory=list)
    tries: dict[str, int] = field(default_factory=dict)
    """How often it has come back to each unfinished area that is reset as it is left."""
    warps: dict[str, int] = field(default_factory=dict)
    """How often it has made for each warp, by its area and place."""
    rounds: int = 0
    """How often it has run out of places to go, and begun again more thoroughly."""
    idle_until: int = 0
    next_drink: int = 0
    discarded: list[int] = field(default_factory=list)
    gear_seen: str = ""
    outfit_seen: str = ""
    spares_seen: str = ""
    said: list[str] = field(default_factory=list)
    """The choices that it has made on this visit to town."""
    called_on: list[Entity] = field(default_factory=list)
    """The townsfolk whom it has seen on this visit."""
    reported: list[str] = field(default_factory=list)
    """Quests that were still ready when it last left town, and so are no reason to return."""
    area: str = ""
    town: str = ""
    """The area that it was last seen to be in, and the same if that is a town."""
    bound_for: str = ""
    """The area to which it means to ask a speaker to take it."""
    gated: list[str] = field(default_factory=list)
    """The areas in which it has left a gate shut."""
    quest_steps: int = 0
    quests_ended: int = 0
    owes_visit: bool = False
    """Whether a quest has ended since it was last in town."""
    is_homeward: bool = False
    town_after: int = 0
    restarts: int = 0
    """How often the run had begun again, on a harder difficulty, when this memory began."""
    areas_began_at: dict[str, int] = field(default_factory=dict)

    def notice_reset(self, world: World) -> None:
        """Forget what it knew of the current area, if that has been reset since."""
        area, began_at = current_level(world).key
        if self.areas_began_at.setdefault(area, began_at) == began_at:
            return
        self.areas_began_at[area], self.errand, self.lookout = began_at, None, None
        # One that is reset whenever it is left would otherwise never be done with.
        if current_level(world).area.refills_after != 0:
            self.stood_at.pop(area, None)
            self.finished = [name for name in self.finished if name != area]
        elif area not in self.finished:
            self.tries[area] = self.tries.get(area, 0) + 1
            if self.tries[area] % MOST_TRIES == 0:
                self.finished.append(area)
        self.shunned = {id: until for id, until in self.shunned.items() if world.entities.find(id)}


@dataclass
class Turn:
    """One moment of play, as a player would know it: only what has been explored."""

    world: World
    me: Entity
    player: int
    memory: Memory

    def __post_init__(self) -> None:
        self.here = self.me.position
        self.level = current_level(self.world)
        self._kept: dict[Callable[[Turn], Any], Any] = {}

    def uses(self, feature: str) -> bool:
        """Whether the game has a feature."""
        return feature in self.world.plugins.included

    @cached_property
    def worn(self) -> list[Held]:
        """What the hero has on."""
        return outfit(self.world, self.me)

    def once(self, work_out: Callable[["Turn"], Kept]) -> Kept:
        """`work_out(turn)`, of which it is enough to ask once in a turn."""
        if work_out not in self._kept:
            self._kept[work_out] = work_out(self)
        return self._kept[work_out]

    def known(self, having: type[Component], within: float = ANYWHERE) -> list[Entity]:
        """The explored entities with a component, nearest first, less those that are shunned."""
        return list(self.each_known(having, within))

    def each_known(self, having: type[Component], within: float) -> Iterator[Entity]:
        """As `known`, for one who may want only the first few."""
        seen, shunned, tick = explored(self.world, self.me), self.memory.shunned, self.world.tick
        for one in self.world.within(self.here, within, having):
            x, y = map(int, one.position)
            is_on_map = 0 <= y < seen.shape[0] and 0 <= x < seen.shape[1]
            if is_on_map and seen[y, x] and shunned.get(one.id, 0) <= tick and is_for(one, self.me):
                yield one

    def shun(self, entity: Entity, seconds: float) -> None:
        """Ignore an entity for so long."""
        tick = self.world.tick
        still = {id: until for id, until in self.memory.shunned.items() if until > tick}
        self.memory.shunned = still | {entity.id: tick + ticks(seconds)}

    def walk_length(self, goal: Point, slack: float) -> float | None:
        """How far it is on foot to within `slack` of a point. None if there is no way."""
        length, at = 0.0, self.here
        for point in self.level.route(self.here, goal, radius_of(self.me)):
            length, at = length + at.distance_to(point), point
        return length if at.distance_to(goal) <= slack else None
