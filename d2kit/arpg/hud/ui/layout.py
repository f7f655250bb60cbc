"""Where the main pieces of the interface lie, in a window of any shape."""

from dataclasses import replace
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from d2kit.arpg.hud.tables import HudStyle
from d2kit.arpg.hud.ui.base import HudPart
from d2kit.view.widgets import Rect, Ui

Side = Literal["left", "right", "both"]

MARGIN = 8
PANEL_SIZE = (452, 560)
WIDE_PANEL = 860
NARROWEST_PANEL, LONE_PANEL = 400, 600
"""Panels that would be narrower side by side take turns, and are then wider."""
ORB_FIGURES = 12
"""How far above an orb's centre its figures reach."""
MINIMAP_SIZE, CRAMPED_MINIMAP_SIZE = (210, 156), (150, 96)
FRAME_WIDTH = 190
SLOT_GAP = 2
GROUP_GAP = 7
BUTTONS_WIDTH = 84
LARGEST_SLOT = 52


class BarLayout(NamedTuple):
    skills: list[Rect]
    buttons: Rect
    belt: list[Rect]


def bar_style(ui: Ui, style: HudStyle) -> HudStyle:
    """The style, with the bar and the orbs made smaller if the screen is too narrow for them."""
    width = style.bar[0] + 2 * max(style.orb[0] + style.orb_radius, 0)
    return _shrunk(style, ui.bounds.width / width) if width > ui.bounds.width else style


@lru_cache(4)
def _shrunk(style: HudStyle, zoom: float) -> HudStyle:
    def times(*lengths: float) -> Any:
        return tuple(length * zoom for length in lengths)

    boxes = {name: times(*getattr(style, name)) for name in ("bar", "groove", "field", "orb")}
    radius, overlap = times(style.orb_radius, style.holder_overlap)
    return replace(style, orb_radius=radius, holder_overlap=overlap, **boxes)


def bar_rect(ui: Ui, style: HudStyle) -> Rect:
    size = bar_style(ui, style).bar
    return ui.bounds.cut_bottom(size[1])[0].centred(*size)


def above_orbs(ui: Ui, style: HudStyle) -> Rect:
    style = bar_style(ui, style)
    return ui.bounds.cut_bottom(style.orb[1] + style.orb_radius)[1]


def bar_layout(ui: Ui, part: HudPart) -> BarLayout:
    """Lay the bar out. The hooks `skill-slots` and `belt-slots` say how many slots it has."""
    skills, belt = (sum(part.call_hooks(one, part.hero)) for one in ("skill-slots", "belt-slots"))
    return _arrange(bar_rect(ui, part.style), bar_style(ui, part.style), skills, belt)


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
    rise /= 2 if ui.is_cramped else 1
    return Rect(bar.x, bar.y - rise - height, bar.width, height)


def takes_turns(ui: Ui) -> bool:
    """Whether the screen has room for only one panel at a time."""
    return ui.bounds.width < 2 * (NARROWEST_PANEL + MARGIN)


def side_rect(ui: Ui, style: HudStyle, side: Side) -> Rect:
    """Return a panel's rectangle. It stops short of the orbs, or at least of their figures."""
    room = above_orbs(ui, style).height - 2 * MARGIN
    if ui.is_cramped:
        style = bar_style(ui, style)
        room = ui.bounds.height - max(style.bar[1], style.orb[1] + ORB_FIGURES)
    inside = ui.bounds.width - 2 * MARGIN
    if side == "both" or takes_turns(ui):
        width = min(WIDE_PANEL if side == "both" else LONE_PANEL, inside)
    else:
        width = min(PANEL_SIZE[0], inside / 2)
    height, spare = min(PANEL_SIZE[1], room - MARGIN / 2), ui.bounds.width - width
    x = {"left": MARGIN, "right": spare - MARGIN, "both": spare / 2}[side]
    x = spare / 2 if takes_turns(ui) else x
    return Rect(x, max((room - height) / 2, MARGIN / 2), width, height)


def is_low(ui: Ui, room: Rect) -> bool:
    """Whether a panel's room is better divided into left and right than into top and bottom."""
    return takes_turns(ui) and room.width > 1.6 * room.height


def divided(ui: Ui, room: Rect, height: float, share: float) -> tuple[Rect, Rect]:
    """Cut a height off the top of a panel's room or, if that is low, a share off its left."""
    if not is_low(ui, room):
        return room.cut_top(height)
    left, right = room.cut_left(room.width * share)
    return left, right.cut_left(MARGIN)[1]


def minimap_rect(ui: Ui) -> Rect:
    size = CRAMPED_MINIMAP_SIZE if ui.is_cramped else MINIMAP_SIZE
    return Rect(ui.bounds.width - size[0] - MARGIN, MARGIN, *size)


def frame_width(ui: Ui) -> float:
    """The width of the companions' frames, in the top left corner."""
    return CRAMPED_MINIMAP_SIZE[0] if ui.is_cramped else FRAME_WIDTH


def top_centre(ui: Ui, top: float, width: float, height: float) -> Rect:
    """A strip in the middle, made narrower if it would reach the corners."""
    if ui.is_cramped:
        width = min(width, ui.bounds.width - 2 * (CRAMPED_MINIMAP_SIZE[0] + 2 * MARGIN))
    return Rect((ui.bounds.width - width) / 2, top, width, height)
