"""The declarations that make a world run. Built-in plugins and games use the same calls."""

import dataclasses
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeAlias, TypeVar, cast

from d2kit.core.clock import ticks
from d2kit.core.records import Command, Event, Record
from d2kit.core.schedule import Phase, System
from d2kit.core.schema import key_of
from d2kit.errors import D2KitError, unknown

Function = TypeVar("Function", bound=Callable[..., Any])
Class = TypeVar("Class", bound=type)
ComponentClass: TypeAlias = type[Any]
"""A subclass of `Component`. Components know their world, which knows its plugins."""


@dataclass(frozen=True)
class Handler:
    event: str
    run: Callable[[Any, Any], None]
    needs: str
    """The key of a component without which the event's entity is passed over, if there is one."""


class BasePlugin:
    """A set of named declarations. When plugins are joined, a later one replaces by name."""

    def __init__(self, name: str = "game") -> None:
        self.name = name
        self.included: dict[str, str] = {}
        """The built-in plugins that it includes, each with the package of its interface."""
        self.components: dict[str, ComponentClass] = {}
        self.states: dict[str, type] = {}
        self.records: dict[str, type[Record]] = {}
        self.systems: dict[str, System] = {}
        self.handlers: dict[str, Handler] = {}
        self.commands: dict[str, Callable[[Any, Any], None]] = {}
        self.hooks: defaultdict[str, dict[str, Callable[..., Any]]] = defaultdict(dict)
        self.tags: defaultdict[str, dict[str, ComponentClass]] = defaultdict(dict)

    def component(self, component: Class) -> Class:
        """Declare a `Component` subclass."""
        self.components[key_of(component.__name__)] = component
        return component

    def state(self, record: Class) -> Class:
        """Declare a dataclass of which each world has one, kept in saves: `world.state(cls)`."""
        self.states[key_of(record.__name__)] = record
        return record

    def record(self, record: Class) -> Class:
        """Declare a `Record` subclass that state may hold, so that saves can read it back."""
        self.records[cast(Any, record).key] = record
        return record

    def system(
        self,
        name: str,
        phase: Phase = Phase.RESOLVE,
        *,
        before: str | None = None,
        every: float = 0,
        needs: ComponentClass | None = None,
        once: bool = False,
    ) -> Callable[[Function], Function]:
        """Run `function(world)` each tick, or `every` so many seconds, if anyone has `needs`.

        It runs in each area that has a player in it or, with `once`, in the first of them.
        """

        def declare(function: Function) -> Function:
            period, needed = max(1, ticks(every)), needs.key if needs else ""
            self.systems[name] = System(name, function, phase, before, period, needed, once)
            return function

        return declare

    def on(
        self, event: type[Event], name: str | None = None, *, needs: ComponentClass | None = None
    ) -> Callable[[Function], Function]:
        """Run `function(world, event)` as the event is emitted. Its name is `plugin.function`.

        With `needs`, it runs only if the event's `entity` has that component, and is awake.
        """
        if needs and "entity" not in (field.name for field in dataclasses.fields(cast(Any, event))):
            raise TypeError(f"{event.__name__} has no `entity` that could have a {needs.__name__}")

        def declare(function: Function) -> Function:
            self.record(event)
            full_name = name or f"{self.name}.{key_of(function.__name__)}"
            self.handlers[f"{event.key}:{full_name}"] = Handler(
                event.key, function, needs.key if needs else ""
            )
            return function

        return declare

    def command(self, command: type[Command]) -> Callable[[Function], Function]:
        """Run `function(world, command)` to carry out a player's command."""

        def declare(function: Function) -> Function:
            self.record(command)
            self.commands[command.key] = function
            return function

        return declare

    def hook(self, point: str, name: str | None = None) -> Callable[[Function], Function]:
        """Add a function to those that the kit calls at a named extension point."""

        def declare(function: Function) -> Function:
            self.hooks[point][name or f"{self.name}.{key_of(function.__name__)}"] = function
            return function

        return declare

    def call_hooks(self, point: str, *arguments: Any) -> list[Any]:
        """Call each function of an extension point, and return their results in order."""
        return [function(*arguments) for function in self.hooks[point].values()]

    def tag(self, *tags: str) -> Callable[[Class], Class]:
        """Tag a component, so that code which cannot import it can find it in `tags`."""

        def declare(component: Class) -> Class:
            for tag in tags:
                self.tags[tag][key_of(component.__name__)] = component
            return component

        return declare

    def include(self, other: "BasePlugin") -> None:
        """Add all that `other` declares."""
        for registry in ("components", "states", "records"):
            _refuse_namesakes(getattr(self, registry), getattr(other, registry))
        for registry, entries in vars(other).items():
            if isinstance(entries, defaultdict):
                for group, members in entries.items():
                    getattr(self, registry)[group] |= members
            elif isinstance(entries, dict):
                getattr(self, registry).update(entries)

    def check_system(self, name: str) -> str:
        """Return a system's name, or raise `D2KitError` if there is no such system."""
        if name not in self.systems:
            raise D2KitError(unknown("system", name, self.systems))
        return name


def _refuse_namesakes(known: dict[str, type], added: dict[str, type]) -> None:
    for key, declared in added.items():
        if known.get(key, declared) is not declared:
            raise D2KitError(
                f"{declared.__module__}.{declared.__name__} has the same name as a class in "
                f"{known[key].__module__}; rename it"
            )
