"""Showing an endless dungeon's depth, modifiers and guardian."""

from collections.abc import Iterator

from d2kit.arpg.endless.descent import living_guardians
from d2kit.arpg.endless.floors import EndlessFloor, current_floor
from d2kit.arpg.hud.ui.base import BLACK, HudPart
from d2kit.arpg.hud.ui.layout import MARGIN, MINIMAP_SIZE, above_orbs, minimap_rect
from d2kit.arpg.hud.ui.panels import is_corner_covered
from d2kit.arpg.hud.ui.wording import name_of
from d2kit.core import Origin
from d2kit.engine.plugin import Plugin
from d2kit.engine.world import World
from d2kit.view.widgets import Line, Rect, Ui, translate
from d2kit.view.wording import label_of, spelt_out

plugin = Plugin("endless")

PADDING = 8
TEXT_WIDTH = MINIMAP_SIZE[0] - 2 * PADDING


def depth_text(depth: int) -> str:
    return translate("Depth {depth}", depth=depth)


@plugin.screen("endless-floor")
class FloorSummary(HudPart):
    """A box below the small map and the quests. On a cramped screen it takes the quests' place."""

    order = 16.5
    is_shared = is_retained = True

    def draw(self, ui: Ui) -> None:
        floor = current_floor(self.world)
        if floor is None or is_corner_covered(self.play):
            return
        lines, corner = list(self._lines(ui, floor)), minimap_rect(ui)
        top = getattr(self.play.parts.get("quest-tracker"), "bottom", corner.bottom + MARGIN)
        if ui.is_cramped and top + _height(lines) > above_orbs(ui, self.style).bottom:
            # There is no room for the descriptions, which then show only with the large map.
            if getattr(self.play.parts.get("maps"), "is_large", False):
                corner, top = corner.moved(-MINIMAP_SIZE[0] - MARGIN, 0), MARGIN
            else:
                lines = [line for line in lines if line.face != "regular"]
        box = Rect(corner.right - MINIMAP_SIZE[0], top, MINIMAP_SIZE[0], _height(lines))
        ui.fill(box, BLACK, 0.45)
        rest = box.inset(PADDING)
        for line in lines:
            row, rest = rest.cut_top(line.height)
            ui.text(line.text, row, line.size, line.color, line.face)

    def _lines(self, ui: Ui, floor: EndlessFloor) -> Iterator[Line]:
        yield Line(depth_text(floor.depth), ui.theme.heading, 17, "bold")
        for row in floor.modifiers:
            yield Line(label_of(row), ui.theme.warning, 15, "bold")
            for text in ui.wrap(translate(row.description), TEXT_WIDTH, 13):
                yield Line(text, size=13)
        for guardian in living_guardians(self.world):
            name = name_of(self.world, guardian) or spelt_out(guardian[Origin].prefab)
            text = translate("{name} guards the stairs", name=name)
            for part in ui.wrap(text, TEXT_WIDTH, 14, "italic"):
                yield Line(part, ui.theme.heading, 14, "italic")


def _height(lines: list[Line]) -> float:
    return sum(line.height for line in lines) + 2 * PADDING


@plugin.hook("replaces-tracker")
def is_descending(world: World) -> bool:
    return current_floor(world) is not None


@plugin.hook("area-note")
def depth_note(world: World) -> str:
    return depth_text(floor.depth) if (floor := current_floor(world)) else ""
