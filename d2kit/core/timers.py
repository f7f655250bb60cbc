"""Events that are due on a later tick."""

import heapq
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from d2kit.core.entity import Entity
from d2kit.core.records import Event


@dataclass(frozen=True, order=True)
class Timer:
    due: int
    number: int
    event: Event = field(compare=False)
    period: int = field(default=0, compare=False)
    owner: Entity | None = field(default=None, compare=False)


class Timers:
    def __init__(self) -> None:
        self.waiting: list[Timer] = []
        self.started = 0

    def start(self, due: int, event: Event, period: int, owner: Entity | None) -> int:
        self.started += 1
        heapq.heappush(self.waiting, Timer(due, self.started, event, period, owner))
        return self.started

    def cancel(self, number: int) -> None:
        self.waiting = sorted(timer for timer in self.waiting if timer.number != number)

    def pop_due(self, tick: int) -> Iterator[Event]:
        """A timer ends with its owner, and holds its event back while the owner is suspended."""
        while self.waiting and self.waiting[0].due <= tick:
            timer = heapq.heappop(self.waiting)
            owner = timer.owner
            if owner is not None and not owner.alive:
                continue
            if owner is not None and owner.world.is_suspended(owner):
                heapq.heappush(self.waiting, replace(timer, due=tick + 1))
                continue
            if timer.period:
                heapq.heappush(self.waiting, replace(timer, due=tick + timer.period))
            yield timer.event
