"""Timers: events that are emitted on a later tick."""

import heapq
from collections.abc import Iterable, Iterator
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
    area: str = field(default="", compare=False)
    """Where it was started."""


class Timers:
    """The timers of one world. One ends with its owner, and waits while that is suspended."""

    def __init__(self) -> None:
        self.started = 0
        self._running: dict[int, Timer] = {}
        self._queue: list[tuple[int, int]] = []
        """A heap of due ticks and numbers. Those that were cancelled are passed over."""
        self._held: dict[int, Timer] = {}
        """Overdue for a suspended owner. They cost nothing until someone wakes."""
        self._next_tick = 0

    @property
    def waiting(self) -> list[Timer]:
        """The timers that have yet to fire."""
        return [*self._running.values(), *self._held_over()]

    @waiting.setter
    def waiting(self, timers: Iterable[Timer]) -> None:
        self._running, self._queue, self._held = {}, [], {}
        for timer in timers:
            self._add(timer)

    def start(self, due: int, event: Event, period: int, owner: Entity | None, area: str) -> int:
        self.started += 1
        self._add(Timer(due, self.started, event, period, owner, area))
        return self.started

    def cancel(self, number: int) -> None:
        self._running.pop(number, None)
        self._held.pop(number, None)

    def release(self) -> None:
        """Restart the timers that waited for suspended owners. Call it when entities wake."""
        for timer in self._held_over():
            self._add(timer)
        self._held = {}

    def pop_due(self, tick: int) -> Iterator[Timer]:
        self._next_tick = tick + 1
        while self._queue and self._queue[0][0] <= tick:
            timer = self._running.pop(heapq.heappop(self._queue)[1], None)
            if timer is None or (timer.owner is not None and not timer.owner.alive):
                continue
            if timer.owner is not None and not timer.owner.world.is_live(timer.owner):
                self._held[timer.number] = timer
                continue
            if timer.period:
                self._add(replace(timer, due=tick + timer.period))
            yield timer

    def _add(self, timer: Timer) -> None:
        self._running[timer.number] = timer
        heapq.heappush(self._queue, (timer.due, timer.number))

    def _held_over(self) -> list[Timer]:
        kept = (timer for timer in self._held.values() if timer.owner and timer.owner.alive)
        return [replace(timer, due=self._next_tick) for timer in kept]
