"""The usual widgets. Each draws itself, and returns what the player did to it."""

from collections.abc import Hashable, Sequence

from d2kit.view.widgets.rect import Rect
from d2kit.view.widgets.ui import Touch, Ui

PANEL_MARGIN, CRAMPED_MARGIN = 26, 19
TITLE_HEIGHT, TITLE_SIZE = 34, 27
DIVIDER_SIZE = (256, 12)
BUTTON_TEXT_SIZE = 21
BAR_INSET = 4
KNOB_WIDTH = 24
ARROW_WIDTH = 30
NARROWEST_TAB = 90
DISABLED_TINT = 0x707070
BRIGHT_TEXT = 0xFFF2D0
WELL = 0x0B0908


def panel(ui: Ui, rect: Rect, title: str = "") -> Rect:
    """Draw a framed panel that blocks the mouse, and return the room inside it."""
    ui.picture("panel", rect)
    ui.block(rect)
    inner = rect.inset(CRAMPED_MARGIN if ui.is_cramped else PANEL_MARGIN)
    if not title:
        return inner
    heading, inner = inner.cut_top(TITLE_HEIGHT)
    ui.text(title, heading, TITLE_SIZE, ui.theme.heading, "bold", "center")
    if ui.is_cramped:
        return inner.cut_top(DIVIDER_SIZE[1] / 3)[1]
    rule, inner = inner.cut_top(2 * DIVIDER_SIZE[1])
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
    size = min(BUTTON_TEXT_SIZE, rect.height * (0.6 if ui.is_cramped else 0.5))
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


def slider(
    ui: Ui, rect: Rect, value: float, low: float, high: float, step: float, key: Hashable = None
) -> float:
    touch = ui.region(rect, key, adjustable=True)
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
