"""The scene stack."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from typing import ClassVar

from d2kit.errors import D2KitError
from d2kit.view.notices import Notifications
from d2kit.view.widgets import Ui
from d2kit.view.widgets.canvas import ROOMY_SIZE


class BaseScene:
    """What the stack needs of a scene."""

    pauses_beneath: ClassVar[bool] = True
    hides_beneath: ClassVar[bool] = False
    least_size: ClassVar[tuple[float, float] | None] = ROOMY_SIZE
    """It is enlarged only while `ui.bounds` stays this large. None if it fits itself to any."""

    @property
    def can_pause(self) -> bool:
        """Whether a scene above may pause it."""
        return True

    @property
    def errors(self) -> Sequence[D2KitError]:
        """Mistakes in the game's files, to show until they are fixed."""
        return ()

    def on_enter(self) -> None:
        """It has joined the stack."""

    def on_exit(self) -> None:
        """It has left the stack, or the program is ending."""

    def on_cover(self) -> None:
        """Another scene has come on top of it."""

    def on_pause(self) -> None:
        """A scene above has paused it. It goes on at its next `update`."""

    def on_uncover(self) -> None:
        """It is on top again."""

    def on_reload(self) -> None:
        """The game's files have changed."""

    def update(self, seconds: float) -> None:
        """Once a frame, unless a scene above pauses it."""

    def draw(self, ui: Ui) -> None:
        """Once a frame, unless a scene above hides it."""


class SceneStack:
    """The open scenes. A change waits until the scene that asked has updated or been drawn."""

    def __init__(self, ui: Ui, notices: Notifications) -> None:
        self._ui, self._notices = ui, notices
        self._scenes: list[BaseScene] = []
        self._kept: list[tuple[Hashable, dict[Hashable, float]]] = []
        """The focus and the widgets' memory, as each scene found them."""
        self._changes: list[Callable[[], None]] = []

    def __iter__(self) -> Iterator[BaseScene]:
        """From the bottom up."""
        return iter(self._scenes)

    @property
    def top(self) -> BaseScene | None:
        return self._scenes[-1] if self._scenes else None

    def push(self, scene: BaseScene) -> None:
        self._changes.append(lambda: self._push(scene))

    def remove(self, scene: BaseScene) -> None:
        """Remove a scene, and all those above it."""
        self._changes.append(lambda: self._cut(scene))

    def reset(self, *scenes: BaseScene) -> None:
        """Replace the whole stack with these scenes."""
        self._changes.append(lambda: self._cut(next(iter(self._scenes), None)))
        self._changes.append(self._ui.forget_large_pictures)
        for scene in scenes:
            self.push(scene)

    def settle(self) -> None:
        while self._changes:
            self._changes.pop(0)()

    def update(self, seconds: float) -> None:
        self.settle()
        is_paused = False
        for scene in reversed(self._scenes):
            if not (is_paused and scene.can_pause):
                with self._running(scene):
                    scene.update(seconds)
            is_paused |= scene.pauses_beneath
        self.settle()

    def draw(self) -> None:
        opaque = [nth for nth, scene in enumerate(self._scenes) if scene.hides_beneath]
        if not opaque:
            self._ui.window.clear()
        for scene in self._scenes[max(opaque, default=0) :]:
            with self._running(scene):
                scene.draw(self._ui)
                self._ui.finish()
        self.settle()

    def on_reload(self) -> None:
        for scene in self._scenes:
            with self._guard(scene):
                scene.on_reload()

    @contextmanager
    def _guard(self, scene: BaseScene) -> Iterator[None]:
        """A game's own scene that raises is closed, unless there is nothing to go back to."""
        caught: list[D2KitError] = []
        with self._notices.catching(caught):
            yield
        if caught and scene not in self._scenes[:1]:
            self.remove(scene)

    @contextmanager
    def _running(self, scene: BaseScene) -> Iterator[None]:
        inputs = nullcontext() if scene is self.top else self._ui.inert()
        with inputs, self._ui.at_least(scene.least_size), self._guard(scene):
            yield

    def _push(self, scene: BaseScene) -> None:
        if covered := self.top:
            with self._guard(covered):
                covered.on_cover()
        for paused in self._scenes if scene.pauses_beneath else ():
            if paused.can_pause:
                with self._guard(paused):
                    paused.on_pause()
        self._scenes.append(scene)
        self._kept.append((self._ui.focus, self._ui.memory))
        self._ui.start_afresh()
        with self._guard(scene):
            scene.on_enter()

    def _cut(self, lowest: BaseScene | None) -> None:
        if lowest not in self._scenes:
            return
        while lowest in self._scenes:
            self._ui.start_afresh(*self._kept.pop())
            with self._guard(scene := self._scenes.pop()):
                scene.on_exit()
        if uncovered := self.top:
            with self._guard(uncovered):
                uncovered.on_uncover()
