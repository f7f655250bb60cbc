"""`Plugin`: everything that a game or a built-in feature can declare."""

from collections.abc import Callable, Iterable
from functools import wraps
from types import ModuleType
from typing import Any, cast

from d2kit.core.plugin import Class, ComponentClass, Function
from d2kit.data.plugin import DataPlugin
from d2kit.data.values import Call, Need

DEFAULT_THINKING_SECONDS = 0.5


class Plugin(DataPlugin):
    """A bundle of declarations. Declare a built-in's name again to replace it."""

    def __init__(self, name: str = "game", *, requires: Iterable[str] = ()) -> None:
        super().__init__(name)
        self.requires = (requires,) if isinstance(requires, str) else tuple(requires)
        """The names of the plugins that must be loaded before it."""
        self.formulas: dict[str, Callable[..., Any]] = {}
        self.boost_sources = self.hooks["boosts"]
        self.boost_needs: dict[str, str] = {}
        self.screens: dict[str, Any] = {}

    def effect(
        self,
        name: str,
        *needs: Need,
        cost: Callable[..., Any] | None = None,
        mistake: Callable[[Call], str] | None = None,
    ) -> Callable[[Function], Function]:
        """Let tables write `(name ...)` for `function(context, ...)`, which changes the world.

        `d2kit check` looks for what it `needs`. `cost` takes the same values, and gives `Cost`s.
        `mistake` says what is wrong with a use of it as that is read, or gives "".
        """
        return self.word("effect", name, given=1, needs=needs, cost=cost, mistake=mistake)

    def condition(self, name: str, *needs: Need) -> Callable[[Function], Function]:
        """Let tables write `(name ...)` for `function(context, ...)`, which answers yes or no."""
        return self.word("condition", name, given=1, needs=needs)

    def number(self, name: str, *needs: Need) -> Callable[[Function], Function]:
        """Let tables write `(name ...)` for `function(context, ...)`, which measures something."""
        return self.word("number", name, given=1, needs=needs)

    def objective(self, name: str) -> Callable[[Function], Function]:
        """Let quests write `(name ...)` for `function(content, ...)`, which gives a `Goal`."""
        return self.word("objective", name, given=1)

    def behaviour(
        self, name: str, every: float = DEFAULT_THINKING_SECONDS
    ) -> Callable[[Function], Function]:
        """Let brains write `(name ...)` for `function(me, world, ...)`: an action, or None.

        While it gives None it is asked again `every` so many seconds. With 0, it is asked only
        when the creature finishes an action or its foe changes.
        """
        return self.word("behaviour", name, given=2, every=every)

    def formula(self, name: str) -> Callable[[Function], Function]:
        """Declare `function(world, ...)` as replaceable: calls reach the last of this name."""

        def declare(function: Function) -> Function:
            self.formulas[name] = function

            @wraps(function)
            def latest(world: Any, *arguments: Any) -> Any:
                return world.plugins.formulas[name](world, *arguments)

            return cast(Function, latest)

        return declare

    def boosts(
        self, name: str, *, needs: ComponentClass | None = None
    ) -> Callable[[Function], Function]:
        """Have `function(world, entity)` yield the `Boost`s that something gives an entity.

        With `needs`, it is asked only of those who have that component.
        """
        self.boost_needs[name] = needs.key if needs else ""
        return self.hook("boosts", name)

    def bot(self, bot: Class) -> Class:
        """Declare the dataclass that plays for `--bot`. Its `play(world)` sends commands."""
        return self.hook("bot", "bot")(bot)

    def screen(self, name: str) -> Callable[[Function], Function]:
        """Declare a part of the interface. Do it in a view script, which `simulate` skips."""

        def declare(screen: Function) -> Function:
            self.screens[name] = screen
            return screen

        return declare


def join_plugins(
    name: str, *parts: Plugin | ModuleType, requires: Iterable[str] = (), ui: str = ""
) -> Plugin:
    """One plugin that declares all that these do. A module stands for its `plugin`."""
    joined = Plugin(name, requires=requires)
    joined.included[name] = ui
    for part in parts:
        joined.include(part if isinstance(part, Plugin) else part.plugin)
    return joined
