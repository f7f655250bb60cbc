"""The loot filter on screen: it hides some loot, and stands a shaft of light on some."""

from PIL import Image

from d2kit.arpg.filters.rules import rules_of, treatment_of
from d2kit.arpg.hud.ui.base import HudPart
from d2kit.arpg.items.ground import Pickup
from d2kit.arpg.items.inventory import Inventory
from d2kit.arpg.items.ui.item_text import item_color
from d2kit.arpg.progression.experience import level_of
from d2kit.core import Entity
from d2kit.engine.api import Plugin
from d2kit.engine.players import is_for
from d2kit.view.scenes.play import PlayScene
from d2kit.view.stage.fog import is_explored
from d2kit.view.widgets import Rect, Ui

plugin = Plugin("filters")

SHAFT_WIDTH, SHAFT_HEIGHT = 30, 190
SHAFT_REACH, MOST_SHAFTS = 16, 12


@plugin.screen("filtered-loot")
class FilteredLoot(HudPart):
    """At a shared screen, loot is hidden if every player hides it, and lit if any highlights it."""

    order = 8
    is_shared = True

    def __init__(self, play: PlayScene) -> None:
        super().__init__(play)
        self._treatments: dict[Entity, set[str]] = {}
        self._judged_by: object = None
        """All that the treatments were worked out from."""
        self._shows_all = False
        self._lit: list[Entity] = []
        play.stage.figures.is_hidden = self.is_hidden

    def is_hidden(self, thing: Entity) -> bool:
        return thing.has(Pickup) and not self._shows_all and self._judge(thing) == {"hide"}

    def is_highlighted(self, thing: Entity) -> bool:
        return thing.has(Pickup) and "highlight" in self._judge(thing)

    def update(self, seconds: float) -> None:
        if self.play.app.ui.is_resting:
            return
        world, couch = self.world, self.play.couch
        self._shows_all = any(seat.inputs.held("show-loot") for seat in couch.seats)
        judged_by = world.content, self._shows_all, [self._standing(one) for one in couch.heroes]
        if judged_by != self._judged_by:
            self._judged_by, self._treatments = judged_by, {}
            for thing in world.having(Pickup):
                self.play.stage.figures.forget(thing)

    def draw(self, ui: Ui) -> None:
        world, stage = self.world, self.play.stage
        if not ui.is_resting:
            near = world.within(self.hero.position, SHAFT_REACH, Pickup)
            self._lit = [one for one in near if self.is_highlighted(one) and is_for(one, self.hero)]
        for thing in self._lit[:MOST_SHAFTS]:
            item = thing.has(Pickup) and thing[Pickup].item
            if item and is_explored(world, thing.position):
                x, y = ui.from_window(*stage.to_screen(thing.position))
                shaft = Rect(x - SHAFT_WIDTH / 2, y - SHAFT_HEIGHT, SHAFT_WIDTH, SHAFT_HEIGHT)
                ui.image("shaft", shaft, _paint_shaft, item_color(world, item))

    def _standing(self, entity: Entity) -> object:
        """What a hero's filter asks about, besides the item."""
        items = entity[Inventory].items if entity.has(Inventory) else ()
        return rules_of(self.world, entity), level_of(entity), items

    def _judge(self, thing: Entity) -> set[str]:
        if thing not in self._treatments:
            item, heroes = thing[Pickup].item, self.play.couch.heroes
            self._treatments[thing] = {
                treatment_of(self.world, one, item) for one in heroes if item
            }
        return self._treatments[thing]


@plugin.hook("is-highlighted")
def is_highlighted(play: PlayScene, thing: Entity) -> bool:
    part = play.parts.get("filtered-loot")
    return isinstance(part, FilteredLoot) and part.is_highlighted(thing)


def _paint_shaft(size: tuple[int, int]) -> Image.Image:
    across, down = (0, 0.15, 0.5, 1, 0.5, 0.15, 0), (0, 0.15, 0.35, 0.55, 0.7, 0.8, 0.8, 0.3)
    opacities = bytes(round(255 * x * y) for y in down for x in across)
    mask = Image.frombytes("L", (len(across), len(down)), opacities)
    image = Image.new("RGBA", size, "white")
    image.putalpha(mask.resize(size, Image.Resampling.BILINEAR))
    return image
