"""Lists and pages that scroll. The wheel, their bars and the focus all move them."""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager

from d2kit.view.widgets.pieces import WELL
from d2kit.view.widgets.rect import Rect
from d2kit.view.widgets.ui import Ui

SCROLL_BAR_WIDTH, GROOVE_WIDTH = 14, 5
PAGE_STEP = 44
OUTLINE_ROOM = 3
"""A page is cut this far beyond its sides, to spare the outlines of what is in it."""


def scrolled_rows(
    ui: Ui, rect: Rect, count: int, height: float, gap: float = 0, key: Hashable = None
) -> Iterator[tuple[int, Rect]]:
    """The number and place of each row in view.

    Lists that take turns in one place each need a `key`, to be scrolled apart.
    """
    shown = max(int((rect.height + gap) // (height + gap)), 1)
    first = 0
    if count > shown:
        first = round(_scroll(ui, rect, count, shown, 1, key))
        rect = rect.cut_right(SCROLL_BAR_WIDTH)[1]
    return zip(range(first, min(first + shown, count)), rect.rows(height, gap), strict=False)


def scroll_rows(ui: Ui, rect: Rect, rows: int, key: Hashable = None) -> None:
    """Move the list that `scrolled_rows` has there, as of the next frame."""
    key = "scroll", rect, key
    ui.memory[key] = ui.memory.get(key, 0) + rows


@contextmanager
def scrolled(ui: Ui, rect: Rect, height: float, key: Hashable = None) -> Iterator[Rect]:
    """Give room at least this tall to draw in. If `rect` is lower, it is a window onto that."""
    if height <= rect.height + 1:
        yield rect
        return
    top = _scroll(ui, rect, height, rect.height, PAGE_STEP, key)
    page = rect.cut_right(SCROLL_BAR_WIDTH)[1]
    with ui.scrolled_by(top, page.inset(-OUTLINE_ROOM, 0), ("scroll", rect, key)):
        yield page._replace(height=height)


def _scroll(ui: Ui, rect: Rect, whole: float, shown: float, step: float, key: Hashable) -> float:
    """Draw the bar, and return how far down the whole the view begins."""
    key, track = ("scroll", rect, key), rect.cut_right(SCROLL_BAR_WIDTH)[0]
    touch = ui.region(track, key, focusable=False)
    if touch.dragged:
        ui.memory[key] = (ui.pointer[1] - track.y) / track.height * whole - shown / 2
    first = ui.scroller(rect, key, whole - shown, step)
    groove = track.cut_right(GROOVE_WIDTH)[0]
    ui.fill(groove, WELL, 0.8)
    length = groove.height / whole
    thumb = Rect(groove.x, groove.y + round(first) * length, groove.width, shown * length)
    ui.fill(thumb, ui.theme.heading if touch.hovered or touch.held else ui.theme.faint)
    return first
