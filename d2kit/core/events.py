"""Delivery of events: pushed to subscribers at once, or pulled by readers when they like."""

from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Any, Generic, TypeVar

from d2kit.core.records import Event

EventT = TypeVar("EventT", bound=Event)
Listeners = dict[str, tuple[Callable[[Any], None], ...]]


class Subscription:
    """Calls `listener` with each event of the given kinds, until it is closed."""

    def __init__(
        self, listeners: Listeners, kinds: tuple[type[Event], ...], listener: Callable[[Any], None]
    ) -> None:
        self._listeners = listeners
        self._kinds = kinds
        self._listener = partial(listener)  # Its own, though another has the same function.
        for kind in kinds:
            listeners[kind.key] = (*listeners.get(kind.key, ()), self._listener)

    def close(self) -> None:
        for kind in self._kinds:
            listening = self._listeners[kind.key]
            self._listeners[kind.key] = tuple(one for one in listening if one is not self._listener)


class Reader(Subscription, Generic[EventT]):
    """A queue of the newest `limit` events, to poll. `missed` counts those that it dropped."""

    def __init__(self, listeners: Listeners, kinds: tuple[type[EventT], ...], limit: int) -> None:
        self._unread: deque[EventT] = deque(maxlen=limit)
        self.missed = 0
        super().__init__(listeners, kinds, self._keep)

    def _keep(self, event: EventT) -> None:
        self.missed += len(self._unread) == self._unread.maxlen
        self._unread.append(event)

    def read(self, at_most: int | None = None) -> list[EventT]:
        """Take the unread events, oldest first. Any beyond `at_most` wait for the next call."""
        count = len(self._unread) if at_most is None else min(at_most, len(self._unread))
        return [self._unread.popleft() for _ in range(count)]
