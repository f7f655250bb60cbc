"""Scenes, and the stack in which they lie."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import TYPE_CHECKING, ClassVar, TypeVar

from d2kit.errors import D2KitError
from d2kit.view.widgets import Ui

if TYPE_CHECKING:
    from d2kit.view.app import App

Kind = TypeVar("Kind", bound="Scene")


class Scene:
    """A screen, or a layer over one. Only the top scene has input."""

    pauses_beneath: ClassVar[bool] = True
    hides_beneath: ClassVar[bool] = False

    def __init__(self, app: "App") -> None:
        self.app = app

    @property
    def errors(self) -> Sequence[D2KitError]:
        """Mistakes in the game's files, to show until they are mended."""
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
    """Changes wait until the scene that asked for them has finished its update or its drawing."""

    def __init__(self, ui: Ui, guard: Callable[[Scene], AbstractContextManager[object]]) -> None:
        self._ui, self._guard = ui, guard
        self._scenes: list[Scene] = []
        self._focuses: list[object] = []
        self._changes: list[Callable[[], None]] = []

    def __iter__(self) -> Iterator[Scene]:
        """From the bottom up."""
        return iter(self._scenes)

    @property
    def top(self) -> Scene | None:
        return self._scenes[-1] if self._scenes else None

    def find(self, kind: type[Kind]) -> Kind | None:
        return next((scene for scene in self._scenes if isinstance(scene, kind)), None)

    def push(self, scene: Scene) -> None:
        self._changes.append(lambda: self._push(scene))

    def remove(self, scene: Scene) -> None:
        """Take it away, with all that lies on it."""
        self._changes.append(lambda: self._cut(scene))

    def reset(self, *scenes: Scene) -> None:
        """Leave only these."""
        self._changes.append(lambda: self._cut(next(iter(self._scenes), None)))
        self._changes.append(self._ui.forget_large_pictures)
        for scene in scenes:
            self.push(scene)

    def settle(self) -> None:
        while self._changes:
            self._changes.pop(0)()

    def update(self, seconds: float) -> None:
        self.settle()
        for scene in reversed(self._scenes):
            with self._turn_of(scene), self._guard(scene):
                scene.update(seconds)
            if scene.pauses_beneath:
                break
        self.settle()

    def draw(self) -> None:
        opaque = [nth for nth, scene in enumerate(self._scenes) if scene.hides_beneath]
        if not opaque:
            self._ui.window.clear()
        for scene in self._scenes[max(opaque, default=0) :]:
            with self._turn_of(scene), self._guard(scene):
                scene.draw(self._ui)
                self._ui.finish()
        self.settle()

    def _turn_of(self, scene: Scene) -> AbstractContextManager[object]:
        return nullcontext() if scene is self.top else self._ui.inert()

    def _push(self, scene: Scene) -> None:
        if covered := self.top:
            with self._guard(covered):
                covered.on_cover()
        for paused in self._scenes if scene.pauses_beneath else ():
            with self._guard(paused):
                paused.on_pause()
        self._scenes.append(scene)
        self._focuses.append(self._ui.focus)
        self._ui.start_afresh()
        with self._guard(scene):
            scene.on_enter()

    def _cut(self, lowest: Scene | None) -> None:
        if lowest not in self._scenes:
            return
        while lowest in self._scenes:
            self._ui.start_afresh(self._focuses.pop())
            with self._guard(scene := self._scenes.pop()):
                scene.on_exit()
        if uncovered := self.top:
            with self._guard(uncovered):
                uncovered.on_uncover()
