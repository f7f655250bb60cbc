"""Tooltips: boxes of text beside what the player points at."""

from collections.abc import Sequence
from typing import NamedTuple

from d2kit.view.widgets.canvas import LINE_SPACING
from d2kit.view.widgets.fonts import Face
from d2kit.view.widgets.rect import Rect
from d2kit.view.widgets.ui import Ui

WIDEST, PADDING, GAP = 300, 14, 6
ZOOMS = (1, 0.9, 0.8, 0.7, 0.6, 0.5)
"""On a cramped screen, tooltips are drawn at the first of these at which they fit."""
POINTER_ROOM = 20


class Line(NamedTuple):
    """A line of a tooltip. One with no text is a little space."""

    text: str = ""
    color: int | None = None
    size: float = 16
    face: Face = "regular"

    @property
    def height(self) -> float:
        return self.size * (LINE_SPACING if self.text else 0.4)


class _Box(NamedTuple):
    lines: list[Line]
    rect: Rect


def tooltip(ui: Ui, beside: Rect, *boxes: Sequence[Line], above: bool = False) -> None:
    """Draw tooltips in a row, the first nearest, on the side with more room, or `above`."""
    ui.later(lambda: _draw_tooltips(ui, beside, [lines for lines in boxes if lines], above))


def _draw_tooltips(ui: Ui, beside: Rect, texts: list[Sequence[Line]], above: bool) -> None:
    if not ui.is_cramped:
        _draw(ui, _in_a_row(ui, beside, [_measured(ui, lines) for lines in texts], above))
        return
    for zoom in ZOOMS:
        with ui.zoomed(zoom):
            boxes = [_measured(ui, lines) for lines in texts]
            pointed = Rect(*ui.pointer, 0, 0).inset(-POINTER_ROOM / zoom)
            placed = _in_a_row(ui, Rect(*(side / zoom for side in beside)), boxes, above)
            kept_clear = pointed.centred(1, 1) if above else pointed.inset(pointed.width / 4)
            if not _fits(ui, placed, kept_clear):
                placed = _on_both_sides(ui, pointed, boxes)
            if zoom == ZOOMS[-1] or _fits(ui, placed, kept_clear):
                _draw(ui, placed)
                return


def _measured(ui: Ui, lines: Sequence[Line]) -> _Box:
    wrapped = [
        line._replace(text=text)
        for line in lines
        for text in ui.wrap(line.text, WIDEST, line.size, line.face) or [""]
    ]
    width = max(ui.text_width(line.text, line.size, line.face) for line in wrapped)
    height = sum(line.height for line in wrapped)
    return _Box(wrapped, Rect(0, 0, width + 2 * PADDING, height + 2 * PADDING))


def _in_a_row(ui: Ui, beside: Rect, boxes: list[_Box], above: bool) -> list[_Box]:
    leftwards = not above and beside.centre[0] > ui.bounds.centre[0]
    whole = sum(box.rect.width for box in boxes) + GAP * (len(boxes) + 1)
    row = Rect(beside.x - whole if leftwards else beside.right, 0, whole, 0)
    x, placed = (beside.centred(whole, 0) if above else row).kept_within(ui.bounds).x + GAP, []
    for box in boxes[::-1] if leftwards else boxes:
        placed.append(_at(ui, box, x, beside.y - box.rect.height - GAP if above else beside.y))
        x += box.rect.width + GAP
    return placed


def _on_both_sides(ui: Ui, pointed: Rect, boxes: list[_Box]) -> list[_Box]:
    """Put each box on whichever side of the pointer has more room left."""
    left, right, placed = pointed.x - GAP, pointed.right + GAP, []
    for box in boxes:
        if left - ui.bounds.x > ui.bounds.right - right:
            placed.append(_at(ui, box, left - box.rect.width, pointed.y))
            left -= box.rect.width + GAP
        else:
            placed.append(_at(ui, box, right, pointed.y))
            right += box.rect.width + GAP
    return placed


def _at(ui: Ui, box: _Box, x: float, y: float) -> _Box:
    return box._replace(rect=box.rect.moved(x, y).kept_within(ui.bounds.inset(GAP)))


def _fits(ui: Ui, boxes: list[_Box], kept_clear: Rect) -> bool:
    """Whether all are on screen, and clear of each other and of what is pointed at."""
    rects = [box.rect for box in boxes]
    return all(
        rect.bottom <= ui.bounds.bottom and not any(map(rect.overlaps, [kept_clear, *rects[:nth]]))
        for nth, rect in enumerate(rects)
    )


def _draw(ui: Ui, boxes: list[_Box]) -> None:
    for lines, rect in boxes:
        ui.picture("tooltip", rect)
        rest = rect.centred(0, rect.height - 2 * PADDING)  # No width: text never shrinks.
        for line in lines:
            place, rest = rest.cut_top(line.height)
            ui.text(line.text, place, line.size, line.color, line.face, "center")
