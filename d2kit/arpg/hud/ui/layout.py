"""Where the main pieces of the interface lie, in a window of any shape."""

from functools import lru_cache
from typing import Literal, NamedTuple

from d2kit.arpg.hud.tables import HudStyle
from d2kit.arpg.hud.ui.base import HudPart
from d2kit.view.widgets import Rect, Ui

Side = Literal["left", "right", "both"]

MARGIN = 8
PANEL_SIZE = (452, 560)
WIDE_PANEL = 860
MINIMAP_SIZE = (210, 156)
SLOT_GAP = 2
GROUP_GAP = 7
BUTTONS_WIDTH = 84
LARGEST_SLOT = 52


class BarLayout(NamedTuple):
    skills: list[Rect]
    buttons: Rect
    belt: list[Rect]


def bar_rect(ui: Ui, style: HudStyle) -> Rect:
    return ui.bounds.cut_bottom(style.bar[1])[0].centred(*style.bar)


def bar_layout(ui: Ui, part: HudPart) -> BarLayout:
    """Lay the bar out. The hooks `skill-slots` and `belt-slots` say how many slots it has."""
    skills, belt = (sum(part.call_hooks(one, part.hero)) for one in ("skill-slots", "belt-slots"))
    return _arrange(bar_rect(ui, part.style), part.style, skills, belt)


@lru_cache(4)
def _arrange(bar: Rect, style: HudStyle, skills: int, belt: int) -> BarLayout:
    """Skills, the panels' buttons and the belt, in a row. Slots shrink if there are many."""
    field = Rect(*style.field).moved(bar.x, bar.y)
    between = BUTTONS_WIDTH + 2 * GROUP_GAP
    pitch = min((field.width - between) / max(skills + belt, 1), field.height, LARGEST_SLOT)
    row = field.centred(pitch * (skills + belt) + between, pitch - SLOT_GAP)
    left, rest = row.cut_left(pitch * skills)
    middle, right = rest.cut_left(between)

    def slots(strip: Rect, count: int) -> list[Rect]:
        return strip.inset(SLOT_GAP / 2, 0).columns(count, SLOT_GAP)

    buttons = middle.centred(BUTTONS_WIDTH, field.height - SLOT_GAP)
    return BarLayout(slots(left, skills), buttons, slots(right, belt))


def above_bar(ui: Ui, style: HudStyle, rise: float, height: float) -> Rect:
    """A strip between the orbs, whose lower edge is `rise` above the bar."""
    bar = bar_rect(ui, style).inset(style.holder_overlap + MARGIN, 0)
    return Rect(bar.x, bar.y - rise - height, bar.width, height)


def side_rect(ui: Ui, style: HudStyle, side: Side) -> Rect:
    """Return a panel's rectangle. It stops short of the orbs, which must always be seen."""
    room = ui.bounds.height - style.orb[1] - style.orb_radius - 2 * MARGIN
    width = WIDE_PANEL if side == "both" else PANEL_SIZE[0]
    height, spare = min(PANEL_SIZE[1], room - MARGIN / 2), ui.bounds.width - width
    x = {"left": MARGIN, "right": spare - MARGIN, "both": spare / 2}[side]
    return Rect(x, max((room - height) / 2, MARGIN / 2), width, height)


def minimap_rect(ui: Ui) -> Rect:
    return Rect(ui.bounds.width - MINIMAP_SIZE[0] - MARGIN, MARGIN, *MINIMAP_SIZE)
