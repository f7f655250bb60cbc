"""The usual widgets. Each draws itself, and returns what the player did to it."""

from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

from d2kit.view.widgets.canvas import LINE_SPACING
from d2kit.view.widgets.fonts import Face
from d2kit.view.widgets.rect import Rect
from d2kit.view.widgets.ui import Touch, Ui

PANEL_MARGIN = 26
TITLE_HEIGHT, TITLE_SIZE = 34, 27
DIVIDER_SIZE = (256, 12)
BUTTON_TEXT_SIZE = 21
BAR_INSET = 4
KNOB_WIDTH = 24
ARROW_WIDTH = 30
NARROWEST_TAB = 90
SCROLL_BAR_WIDTH = 14
DISABLED_TINT = 0x707070
BRIGHT_TEXT = 0xFFF2D0
WELL = 0x0B0908
WIDEST_TOOLTIP, PADDING, GAP = 300, 14, 6


def panel(ui: Ui, rect: Rect, title: str = "") -> Rect:
    """Draw a framed panel that blocks the mouse, and return the room inside it."""
    ui.picture("panel", rect)
    ui.block(rect)
    inner = rect.inset(PANEL_MARGIN)
    if not title:
        return inner
    heading, inner = inner.cut_top(TITLE_HEIGHT)
    rule, inner = inner.cut_top(2 * DIVIDER_SIZE[1])
    ui.text(title, heading, TITLE_SIZE, ui.theme.heading, "bold", "center")
    divider(ui, rule.moved(0, -DIVIDER_SIZE[1] / 3))
    return inner


def divider(ui: Ui, rect: Rect) -> None:
    ui.picture("divider", rect.centred(min(rect.width, DIVIDER_SIZE[0]), DIVIDER_SIZE[1]))


def button(
    ui: Ui,
    rect: Rect,
    label: str,
    *,
    enabled: bool = True,
    selected: bool = False,
    default: bool = False,
    focusable: bool = True,
) -> bool:
    """Draw a button, and return whether it was clicked. `default` has the focus at first."""
    size = min(BUTTON_TEXT_SIZE, rect.height * 0.5)
    room = rect.inset(min(rect.height / 3, rect.width / 6), 0)
    if not enabled:
        ui.picture("button", rect, DISABLED_TINT)
        ui.text(label, room, size, ui.theme.faint, "bold", "center", opacity=0.7)
        return False
    touch = ui.region(rect, focusable=focusable, default=default)
    is_sunk = touch.held and touch.hovered
    picture = "button-pressed" if is_sunk else "button-hover" if touch.hovered else "button"
    ui.picture(picture, rect)
    color = BRIGHT_TEXT if touch.hovered else ui.theme.heading if selected else ui.theme.text
    ui.text(label, room.moved(0, 1) if is_sunk else room, size, color, "bold", "center")
    if selected:
        ui.fill(Rect(room.x, rect.bottom + 1, room.width, 2), ui.theme.heading)
    return was_clicked(ui, touch)


def was_clicked(ui: Ui, touch: Touch) -> bool:
    """`touch.clicked`, with its sound."""
    if touch.clicked:
        ui.play_sound("click")
    return touch.clicked


def well(ui: Ui, rect: Rect, touch: Touch) -> None:
    """Draw a sunken field that lights up when it is hovered."""
    ui.picture("slot-hover" if touch.hovered else "slot", rect)


def bar(ui: Ui, rect: Rect, fraction: float, color: int) -> None:
    inner = rect.inset(min(BAR_INSET, rect.height / 4))
    ui.fill(inner, WELL, 0.9)
    ui.picture("bar-fill", inner, color, part=Rect(0, 0, fraction, 1))
    ui.picture("bar-frame", rect)


def slider(ui: Ui, rect: Rect, value: float, low: float, high: float, step: float) -> float:
    touch = ui.region(rect, adjustable=True)
    track = rect.centred(rect.width - KNOB_WIDTH, 0)
    wanted = value + touch.nudge * step
    if touch.dragged:
        wanted = low + (high - low) * (ui.pointer[0] - track.x) / track.width
    if wanted != value:
        value = round(min(max(round(wanted / step) * step, low), high), 6)
    fraction = (value - low) / (high - low)
    is_lit = touch.hovered or touch.held
    bar(ui, rect.centred(rect.width, 16), fraction, ui.theme.heading if is_lit else 0x8A3A2A)
    knob = track.moved(track.width * (fraction - 0.5), 0).centred(KNOB_WIDTH, KNOB_WIDTH)
    ui.picture("button-hover" if is_lit else "button", knob)
    return value


def chooser(ui: Ui, rect: Rect, labels: Sequence[str], index: int, key: Hashable = None) -> int:
    """Draw a choice among labels, turned by clicks or by left and right. Returns its index."""
    touch = ui.region(rect, key, adjustable=True)
    well(ui, rect, touch)
    (before, _), (after, _) = rect.cut_left(ARROW_WIDTH), rect.cut_right(ARROW_WIDTH)
    turn = touch.nudge
    if touch.clicked:
        turn = -1 if before.contains(ui.pointer) else 1
    if turn:
        ui.play_sound("click")
        index = (index + turn) % len(labels)
    color = ui.theme.heading if touch.hovered else ui.theme.faint
    _arrow(ui, before, -1, color)
    _arrow(ui, after, 1, color)
    ui.text(labels[index], rect.inset(ARROW_WIDTH, 0), align="center")
    return index


def tabs(ui: Ui, rect: Rect, labels: Sequence[str], index: int, gap: float = 4) -> int:
    """A row of buttons, of which one is selected; or a chooser, if they would be too narrow."""
    places = rect.columns(len(labels), gap)
    if places[0].width < NARROWEST_TAB:
        return chooser(ui, rect, labels, index)
    chosen = index
    for nth, (label, place) in enumerate(zip(labels, places, strict=True)):
        if button(ui, place, label, selected=nth == index):
            chosen = nth
    return chosen


def _arrow(ui: Ui, rect: Rect, direction: int, color: int) -> None:
    x, y = rect.centre
    for rise in (-6, 6):
        ui.line((x - 3 * direction, y + rise), (x + 3 * direction, y), color, thickness=2)


def scrolled_rows(
    ui: Ui, rect: Rect, count: int, height: float, gap: float = 0, key: Hashable = None
) -> Iterator[tuple[int, Rect]]:
    """The number and place of each row in view. The wheel, its bar and the focus all scroll it.

    Lists that take turns in one place each need a `key`, to be scrolled apart.
    """
    shown = max(int((rect.height + gap) // (height + gap)), 1)
    first = 0
    if count > shown:
        track, rows = rect.cut_right(SCROLL_BAR_WIDTH)
        first = _scroll(ui, rows, track, count, shown, ("scroll", rows, key))
        rect = rows
    return zip(range(first, min(first + shown, count)), rect.rows(height, gap), strict=False)


def _scroll(ui: Ui, rows: Rect, track: Rect, count: int, shown: int, key: Hashable) -> int:
    last = count - shown
    first = ui.memory.get(key, 0)
    if rows.contains(ui.pointer) or track.contains(ui.pointer):
        first -= ui.wheel
    touch = ui.region(track, focusable=False)
    if touch.dragged:
        first = (ui.pointer[1] - track.y) / track.height * count - shown / 2
    # The focus can step onto a thin strip beyond each end, which scrolls and hands it back.
    for step, y, has_more in ((-1, rows.y, first >= 1), (1, rows.bottom, first < last)):
        edge = Rect(rows.x, y, rows.width, 0)
        if has_more and ui.region(edge, ("beyond", rows, step)).hovered:
            first += step
            ui.return_focus()
    first = ui.memory[key] = min(max(first, 0), last)
    groove = track.cut_right(5)[0]
    ui.fill(groove, WELL, 0.8)
    length = groove.height / count
    thumb = Rect(groove.x, groove.y + round(first) * length, groove.width, shown * length)
    ui.fill(thumb, ui.theme.heading if touch.hovered or touch.held else ui.theme.faint)
    return round(first)


class Line(NamedTuple):
    """A line of a tooltip. One with no text is a little space."""

    text: str = ""
    color: int | None = None
    size: float = 16
    face: Face = "regular"

    @property
    def height(self) -> float:
        return self.size * (LINE_SPACING if self.text else 0.4)


def tooltip(ui: Ui, beside: Rect, *boxes: Sequence[Line], above: bool = False) -> None:
    """Draw tooltips in a row, the first nearest, on the side with more room, or `above`."""
    ui.later(lambda: _tooltips(ui, beside, [_wrapped(ui, box) for box in boxes if box], above))


def _wrapped(ui: Ui, lines: Sequence[Line]) -> list[Line]:
    return [
        line._replace(text=text)
        for line in lines
        for text in ui.wrap(line.text, WIDEST_TOOLTIP, line.size, line.face) or [""]
    ]


def _tooltips(ui: Ui, beside: Rect, boxes: list[list[Line]], above: bool) -> None:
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
