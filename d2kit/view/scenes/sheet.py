"""The building blocks of menus: a panel in the middle, rows of buttons, and questions."""

import math
from collections.abc import Callable, Sequence
from typing import ClassVar, NamedTuple

from d2kit.engine.api import Plugin
from d2kit.view.app import App, Scene
from d2kit.view.widgets import Rect, Ui, button, panel, scrolled, scrolled_rows, translate
from d2kit.view.widgets.canvas import LINE_SPACING

plugin = Plugin("sheet")

SHADE = 0.5
BUTTON_SIZE = (270, 46)
CRAMPED_BUTTON_HEIGHT, CRAMPED_GAP = 36, 4
FOOTER_BUTTON_WIDTH = 210
GAP = 10
QUESTION_WIDTH, QUESTION_TEXT_SIZE, QUESTION_LINES = 640, 18, 14
QUESTION_PADDING = 14
FRAME_HEIGHT, FOOTER_HEIGHT = 110, 60
"""What the margins and the title take of a sheet's `size`, and what a footer does."""


class Choice(NamedTuple):
    label: str
    do: Callable[[], object]
    default: bool = False
    enabled: bool = True


class Offer(NamedTuple):
    """A choice that a plugin adds to a screen, with the text that explains it."""

    text: str
    choice: Choice


class Sheet(Scene):
    """A menu panel that `back` closes. Any scene above it but a `Question` hides it.

    On a screen that is too small it is narrower, and what it holds scrolls above its footer.
    """

    title: str = ""
    size: tuple[float, float] = (520, 360)
    least_height: float | None = None
    """The least room that `fill` needs above the footer: 0 for a list. Else what `size` gives."""
    can_go_back: ClassVar[bool] = True
    least_size = None
    _pinned: list[Choice] | None = None
    """While it scrolls: the footer's buttons, which do not."""
    _has_footer = True

    def fill(self, ui: Ui, room: Rect) -> None:
        """Draw what the panel holds."""

    def close(self) -> None:
        self.app.scenes.remove(self)

    def update(self, seconds: float) -> None:
        if self.can_go_back and self.app.inputs.take("back"):
            self.close()

    def draw(self, ui: Ui) -> None:
        scenes = list(self.app.scenes)
        if all(isinstance(above, Question) for above in scenes[scenes.index(self) + 1 :]):
            ui.fill(ui.bounds, 0, SHADE)
            frame = ui.bounds.centred(*self.size)
            frame = frame.cropped(ui.bounds) if ui.is_cramped else frame
            room = panel(ui, frame, translate(self.title))
            if frame.height < self.size[1] - 1:
                self._fill_scrolled(ui, room)
            else:
                self.fill(ui, room)

    def _fill_scrolled(self, ui: Ui, room: Rect) -> None:
        height = self.least_height
        if height is None:
            height = self.size[1] - FRAME_HEIGHT - FOOTER_HEIGHT * self._has_footer
        window = _above_footer(ui, room) if self._has_footer else room
        choices = self._pinned = []
        try:
            with scrolled(ui, window, height) as page:
                self.fill(ui, page)
        finally:
            self._pinned, self._has_footer = None, bool(choices)
        if choices:
            Sheet.footer(self, ui, room, *choices)

    def footer(self, ui: Ui, room: Rect, *choices: Choice) -> Rect:
        """Draw buttons along the bottom, and return the room that is left."""
        if self._pinned is not None:
            self._pinned += choices
            return room
        row = room.cut_bottom(CRAMPED_BUTTON_HEIGHT if ui.is_cramped else BUTTON_SIZE[1])[0]
        width = min(len(choices) * (FOOTER_BUTTON_WIDTH + GAP) - GAP, row.width)
        button_row(ui, row.centred(width, row.height).columns(len(choices), GAP), choices)
        return _above_footer(ui, room)

    def back(self, default: bool = False) -> Choice:
        return Choice(translate("Back"), self.close, default)


@plugin.screen("question")
class Question(Sheet):
    """A dialog box. Any answer closes it, and so does `back`, which does nothing more."""

    def __init__(self, app: App, title: str, text: str, *answers: Choice) -> None:
        super().__init__(app)
        self.title, self.text = title, text
        self.answers = answers or (Choice(translate("Close"), lambda: None),)

    def draw(self, ui: Ui) -> None:
        self._lines = ui.wrap(self.text, QUESTION_WIDTH - 80, QUESTION_TEXT_SIZE)[:QUESTION_LINES]
        height = len(self._lines) * QUESTION_TEXT_SIZE * LINE_SPACING
        self.size = QUESTION_WIDTH, FRAME_HEIGHT + FOOTER_HEIGHT + height + QUESTION_PADDING
        super().draw(ui)

    def fill(self, ui: Ui, room: Rect) -> None:
        ui.paragraph("\n".join(self._lines), room, QUESTION_TEXT_SIZE, align="center")
        self.footer(ui, room, *map(self._closing, self.answers))

    def _closing(self, answer: Choice) -> Choice:
        def close_and_do() -> None:
            self.close()
            answer.do()

        return answer._replace(do=close_and_do)


def _above_footer(ui: Ui, room: Rect) -> Rect:
    cramped = CRAMPED_BUTTON_HEIGHT + CRAMPED_GAP
    return room.cut_bottom(cramped if ui.is_cramped else FOOTER_HEIGHT)[1]


def button_row(ui: Ui, places: Sequence[Rect], choices: Sequence[Choice]) -> None:
    for place, choice in zip(places, choices, strict=True):
        if button(ui, place, choice.label, default=choice.default, enabled=choice.enabled):
            choice.do()


def button_column(
    ui: Ui, room: Rect, choices: Sequence[Choice], width: float = BUTTON_SIZE[0]
) -> None:
    """Draw buttons from the top of `room`, closer together if there are many."""
    pitch = min(BUTTON_SIZE[1] + GAP, (room.height + GAP) / len(choices))
    if ui.is_cramped and pitch < BUTTON_SIZE[1]:
        _button_grid(ui, room, choices, width)
        return
    gap = GAP * pitch / (BUTTON_SIZE[1] + GAP)
    rows = room.centred(width, room.height).rows(pitch - gap, gap)
    button_row(ui, [next(rows) for _ in choices], choices)


def _button_grid(ui: Ui, room: Rect, choices: Sequence[Choice], width: float) -> None:
    """Draw buttons in two columns if one is too long, and scroll them if that is not enough."""
    pitch = CRAMPED_BUTTON_HEIGHT + CRAMPED_GAP
    is_long = len(choices) * pitch > room.height + CRAMPED_GAP
    columns = 2 if is_long and room.width > 1.5 * width else 1
    room = room.centred(min(columns * (width + GAP) - GAP, room.width), room.height)
    rows = math.ceil(len(choices) / columns)
    for index, row in scrolled_rows(ui, room, rows, CRAMPED_BUTTON_HEIGHT, CRAMPED_GAP):
        button_row(ui, row.columns(columns, GAP)[: len(choices[index::rows])], choices[index::rows])
