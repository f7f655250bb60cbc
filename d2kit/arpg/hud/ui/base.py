"""The base class of the HUD's parts."""

from typing import Any, ClassVar

from d2kit.arpg.combat.factions import are_foes
from d2kit.arpg.combat.health import is_living
from d2kit.arpg.hud.tables import HudStyle
from d2kit.core import Entity
from d2kit.engine.api import Condition, Context
from d2kit.view.plugins import call_view_hooks
from d2kit.view.scenes.part import Part
from d2kit.view.widgets import Rect, Ui

BLACK = 0x000000
BRIGHT = 0xFFF2D0
GREYED = 0x666666
FADING_SECONDS = 0.5


class HudPart(Part):
    """A part of the action RPG's HUD. A game without the plugin `hud` has none."""

    requires: ClassVar[tuple[str, ...]] = ("hud",)
    least_size = None

    @property
    def style(self) -> HudStyle:
        return self.play.world.rules(HudStyle)

    def call_hooks(self, point: str, *arguments: Any) -> list[Any]:
        return call_view_hooks(self.world.content, point, *arguments)

    def holds(self, condition: Condition | None) -> bool:
        return Context.of(self.world, self.hero).holds(condition)

    def is_foe(self, entity: Entity | None) -> bool:
        """Whether it is a living enemy of the hero."""
        return entity is not None and is_living(entity) and are_foes(self.hero, entity)

    def over_head(self, ui: Ui, entity: Entity) -> Rect:
        """The spot on screen at the top of an entity's picture."""
        stage = self.play.stage
        spot = stage.to_screen(stage.position_of(entity), stage.height_of(entity))
        return Rect(*ui.from_window(*spot), 0, 0)


def fade(seconds_left: float) -> float:
    """Return the opacity of something that is about to disappear."""
    return min(max(seconds_left / FADING_SECONDS, 0.0), 1.0)


class Interval:
    """A repeating timer, for work that need not be done in every frame. It first fires at once."""

    def __init__(self, period: float) -> None:
        self._period, self._left = period, 0.0

    def elapse(self, seconds: float) -> bool:
        """Let time pass, and return whether the timer fired."""
        self._left -= seconds
        if self._left > 0:
            return False
        self._left = self._period
        return True
