"""Boxes of text that appear beside what the pointer is on."""

from collections.abc import Sequence
from typing import NamedTuple

from d2kit.view.widgets.canvas import LINE_SPACING
from d2kit.view.widgets.fonts import Face
from d2kit.view.widgets.rect import Rect
from d2kit.view.widgets.ui import Ui

WIDEST = 300
PADDING = 14
GAP = 6


class Line(NamedTuple):
    """One with no text is a little space."""

    text: str = ""
    color: int | None = None
    size: float = 16
    face: Face = "regular"

    @property
    def height(self) -> float:
        return self.size * (LINE_SPACING if self.text else 0.4)


def tooltip(ui: Ui, beside: Rect, *boxes: Sequence[Line], above: bool = False) -> None:
    """Boxes in a row, the first nearest, on whichever side has more room; or else `above`."""
    ui.later(lambda: _draw(ui, beside, [_wrapped(ui, lines) for lines in boxes if lines], above))


def _wrapped(ui: Ui, lines: Sequence[Line]) -> list[Line]:
    return [
        line._replace(text=text)
        for line in lines
        for text in ui.wrap(line.text, WIDEST, line.size, line.face) or [""]
    ]


def _draw(ui: Ui, beside: Rect, boxes: list[list[Line]], above: bool) -> None:
    leftwards = not above and beside.centre[0] > ui.bounds.width / 2
    boxes = boxes[::-1] if leftwards else boxes
    widths = [
        max(ui.text_width(line.text, line.size, line.face) for line in lines) + 2 * PADDING
        for lines in boxes
    ]
    whole = sum(widths) + GAP * (len(boxes) + 1)
    row = Rect(beside.x - whole if leftwards else beside.right, 0, whole, 0)
    x = (beside.centred(whole, 0) if above else row).kept_within(ui.bounds).x + GAP
    for lines, width in zip(boxes, widths, strict=True):
        height = sum(line.height for line in lines) + 2 * PADDING
        y = beside.y - height - GAP if above else beside.y
        box = Rect(x, y, width, height).kept_within(ui.bounds.inset(GAP))
        ui.picture("tooltip", box)
        rest = box.inset(PADDING).centred(0, height - 2 * PADDING)  # No width: text never shrinks.
        for line in lines:
            place, rest = rest.cut_top(line.height)
            ui.text(line.text, place, line.size, line.color, line.face, "center")
        x += width + GAP
