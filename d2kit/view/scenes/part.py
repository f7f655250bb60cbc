"""The parts of the interface in play."""

from typing import TYPE_CHECKING, ClassVar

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
