"""The plugins that only a window needs, and calling their hooks."""

from collections.abc import Callable, Iterator
from functools import partial
from importlib import import_module
from inspect import signature
from pkgutil import iter_modules
from typing import Any, get_args

from d2kit.core import Event
from d2kit.core.events import Subscription
from d2kit.data.content import Content
from d2kit.engine.api import Plugin, Reloaded, World
from d2kit.engine.plugin import join_plugins
from d2kit.errors import D2KitError

Hook = Callable[[Any, Any], None]


def view_plugins(content: Content) -> Plugin:
    """Return the built-in scenes, each feature's `ui`, and over those the game's declarations."""
    return content.derived(_joined)


def call_view_hooks(content: Content, point: str, *arguments: Any) -> list[Any]:
    return view_plugins(content).call_hooks(point, *arguments)


def _joined(content: Content) -> Plugin:
    assert isinstance(content.plugins, Plugin)
    packages = f"{__package__}.scenes", *filter(None, content.plugins.included.values())
    parts = (plugin for package in packages for plugin in _plugins_in(package))
    return join_plugins("view", *parts, content.plugins)


def _plugins_in(package: str) -> Iterator[Plugin]:
    """The `plugin` of each of its modules that has one, by the modules' names."""
    for found in iter_modules(import_module(package).__path__, f"{package}."):
        if plugin := getattr(import_module(found.name), "plugin", None):
            yield plugin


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
