"""`Part`: a piece of the interface in play."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, ClassVar

from d2kit.core import Entity, Event
from d2kit.engine.api import World
from d2kit.view.widgets import Ui
from d2kit.view.widgets.canvas import ROOMY_SIZE

if TYPE_CHECKING:
    from d2kit.view.scenes.play import PlayScene


class Part:
    """A piece of the interface in play. Declare a subclass with `Plugin.screen`."""

    order: ClassVar[float] = 0
    """Higher parts are drawn later, and are offered input sooner."""
    requires: ClassVar[tuple[str, ...]] = ()
    """The plugins without which it is left out."""
    is_shared: ClassVar[bool] = False
    """With several players at a screen, whether they have one between them, on all the window."""
    is_docked: ClassVar[bool] = False
    """Whether it keeps to the bottom edge. In an upper quarter, it moves to the top."""
    least_size: ClassVar[tuple[float, float] | None] = ROOMY_SIZE
    """It is enlarged only while `ui.bounds` stays this large. None if it fits itself to any."""
    is_retained = False
    """Whether it rests in frames with no new tick or input: it is not called, and its last drawing
    is repeated. That suits one that draws only through `ui`, and not at places in the world.
    """
    outlives_rewinds: ClassVar[bool] = False
    """Whether it is kept when the inspector goes to another tick. Others are made afresh."""

    def __init__(self, play: "PlayScene") -> None:
        self.play = play
        self._subscriptions: list[Any] = []

    @property
    def world(self) -> World:
        return self.play.world

    @property
    def hero(self) -> Entity:
        """The entity of the player whose view this is."""
        return self.play.hero

    @property
    def is_exclusive(self) -> bool:
        """Whether just now no lower part is drawn or given input, as during a cutscene."""
        return False

    def reader(self, *events: type[Event], **options: Any) -> Any:
        """Return `world.reader(...)`, which `Part.close` closes."""
        self._subscriptions.append(self.world.reader(*events, **options))
        return self._subscriptions[-1]

    def subscribe(self, event: type[Event], listener: Callable[[Any], None]) -> None:
        """Call `listener` with each such event as it happens, until `Part.close`."""
        couch, seat = self.play.couch, self.play.couch.seat

        def listen(event: Event) -> None:
            with couch.seated(seat):
                listener(event)

        self._subscriptions.append(self.world.subscribe(event, listen))

    def update(self, seconds: float) -> None:
        """Once a frame, before the hero's controls see what input is left."""

    def take_input(self) -> None:
        """Once a frame, after every `update`, unless a menu, a bot or a replay has control."""

    def before_tick(self) -> None:
        """Before each tick, on the same terms as `take_input`."""

    def release_input(self) -> None:
        """A menu or a change of area has interrupted whatever the player was holding."""

    def draw(self, ui: Ui) -> None:
        """Once a frame, over the world."""

    def close(self) -> None:
        """Play has ended, or a new version of this part is taking over."""
        while self._subscriptions:
            self._subscriptions.pop().close()
