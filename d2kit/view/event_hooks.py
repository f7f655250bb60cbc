"""Hooks through which features and view scripts say how the world's events look and sound."""

from collections.abc import Callable
from functools import partial
from inspect import signature
from typing import Any, get_args

from d2kit.core import Event
from d2kit.core.events import Subscription
from d2kit.engine.api import Reloaded, World
from d2kit.errors import D2KitError
from d2kit.view.plugins import view_plugins

Hook = Callable[[Any, Any], None]


class EventHooks:
    """Calls `deliver(hook, event)` for each event of a class that a hook's annotation names."""

    def __init__(self, world: World, point: str, built_in: Hook, deliver: Hook) -> None:
        self._world, self._point, self._built_in, self._deliver = world, point, built_in, deliver
        self._subscriptions: list[Subscription] = []
        self._subscribe()

    def close(self) -> None:
        while self._subscriptions:
            self._subscriptions.pop().close()

    def _subscribe(self, _: Reloaded | None = None) -> None:
        self.close()
        world = self._world
        self._subscriptions.append(world.subscribe(Reloaded, self._subscribe))
        for hook in (self._built_in, *view_plugins(world.content).hooks[self._point].values()):
            hints = [one.annotation for one in signature(hook, eval_str=True).parameters.values()]
            for kind in (get_args(hints[1]) or hints[1:]) if len(hints) == 2 else [None]:
                if not (isinstance(kind, type) and issubclass(kind, Event)):
                    advice = "takes two parameters, the second annotated with a class of event"
                    raise D2KitError(f"{hook.__name__}: a '{self._point}' hook {advice}")
                self._subscriptions.append(world.subscribe(kind, partial(self._deliver, hook)))
