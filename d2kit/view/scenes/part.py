"""The parts of the interface in play."""

from collections.abc import Callable
from typing import TYPE_CHECKING, ClassVar

from d2kit.errors import D2KitError
from d2kit.view.widgets import Ui

if TYPE_CHECKING:
    from d2kit.view.scenes.play import PlayScene


class Part:
    """Declare a subclass with `Plugin.screen`, and every play scene has one."""

    order: ClassVar[float] = 0
    """Higher parts are drawn later, and are offered input sooner."""

    def __init__(self, play: "PlayScene") -> None:
        self.play = play

    def update(self, seconds: float) -> None:
        """Once a frame, before the hero's controls see what input is left."""

    def draw(self, ui: Ui) -> None:
        """Once a frame, over the world."""

    def close(self) -> None:
        """Play has ended, or a new version of this part is taking over."""


def renew_parts(play: "PlayScene") -> None:
    """A part lasts, with whatever it remembers, for as long as its class does."""
    parts, forgiving = play.parts, play.app.notices.forgiving
    kinds = {
        name: kind
        for name, kind in play.app.screens.items()
        if isinstance(kind, type) and issubclass(kind, Part)
    }
    for name in [name for name, part in parts.items() if type(part) is not kinds.get(name)]:
        with forgiving():
            parts.pop(name).close()
    for name in sorted(kinds, key=lambda name: kinds[name].order):
        with forgiving():
            parts[name] = parts.pop(name) if name in parts else kinds[name](play)


def each_part(play: "PlayScene", do: Callable[[Part], None], highest_first: bool = False) -> None:
    """A game's own part that raises is left out until the next reload."""
    named = list(play.parts.items())
    for name, part in reversed(named) if highest_first else named:
        caught: list[D2KitError] = []
        with play.app.notices.forgiving(caught):
            do(part)
        if caught:
            del play.parts[name]
