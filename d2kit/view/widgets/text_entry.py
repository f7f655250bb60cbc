"""A field to type in, and the keyboard that it shows to a gamepad."""

from d2kit.data.translation import translate
from d2kit.view.input.inputs import BACKSPACE
from d2kit.view.widgets.canvas import TEXT_SIZE
from d2kit.view.widgets.pieces import BRIGHT_TEXT, button, was_clicked, well
from d2kit.view.widgets.rect import Rect
from d2kit.view.widgets.ui import Ui

FIELD_TEXT_SIZE = TEXT_SIZE + 3
CARET_BLINKS_A_SECOND = 1.8
KEYS_A_ROW = 10
KEY_PITCH, KEY_GAP = 46, 2
CRAMPED_KEYS_A_ROW, CRAMPED_KEY_PITCH = 17, 32
PADDING = 14
SIGNS = "-'.,0123456789"
CLOSED, SMALL_LETTERS, CAPITALS = range(3)


def text_field(ui: Ui, rect: Rect, text: str, limit: int, hint: str = "") -> str:
    """Draw a text field, which takes all typing, and return its text. `hint` shows if empty."""
    touch, keyboard = ui.region(rect), _Keyboard(ui, rect)
    well(ui, rect, touch)
    if touch.clicked and ui.inputs.device == "pad":
        keyboard.open(CAPITALS if not text else SMALL_LETTERS)
    elif touch.clicked and not ui.is_pointing:
        ui.focus_on(None)
    if keyboard.state != CLOSED:
        ui.later(keyboard.draw)
    before, text, room = text, ui.type_into(text, limit), rect.inset(12, 0)
    if text != before and keyboard.state == CLOSED:
        ui.focus_on(None)  # Enter now goes on, whatever the mouse was last over.
    if text:
        ui.text(text, room, FIELD_TEXT_SIZE, BRIGHT_TEXT)
    else:
        ui.text(hint, room.moved(4, 0), FIELD_TEXT_SIZE, ui.theme.faint, "italic")
    if ui.seconds * CARET_BLINKS_A_SECOND % 2 < 1:
        x = room.x + min(ui.text_width(text, FIELD_TEXT_SIZE), room.width) + 1
        ui.fill(Rect(x, rect.centre[1], 0, 0).centred(1.5, FIELD_TEXT_SIZE), ui.theme.heading)
    return text


class _Keyboard:
    """The on-screen keyboard, for one frame. Its state is in the interface's memory."""

    def __init__(self, ui: Ui, field: Rect) -> None:
        self._ui, self._field = ui, field
        self._columns = CRAMPED_KEYS_A_ROW if ui.is_cramped else KEYS_A_ROW
        self._pitch = CRAMPED_KEY_PITCH if ui.is_cramped else KEY_PITCH

    @property
    def state(self) -> float:
        return self._ui.memory.get(("keyboard", self._field), CLOSED)

    @state.setter
    def state(self, state: float) -> None:
        self._ui.memory["keyboard", self._field] = state

    def open(self, state: int) -> None:
        self.state = state
        self._ui.focus_on(("key", 0))

    def close(self) -> None:
        self.state = CLOSED
        self._ui.focus_on(self._field)

    def draw(self) -> None:
        ui, columns = self._ui, self._columns
        # A catalogue gives its own language's alphabet as the translation of this one.
        letters = translate("abcdefghijklmnopqrstuvwxyz") + SIGNS
        rows = [letters[first : first + columns] for first in range(0, len(letters), columns)]
        room = self._room(len(rows) + 1)
        is_dismissed = ui.modal()
        ui.picture("tooltip", room.inset(-PADDING))
        ui.block(room.inset(-PADDING))
        strips = room.rows(self._pitch)
        for nth, row in enumerate(rows):
            places = next(strips).columns(columns)
            for column, letter in enumerate(row):
                self._draw_key(nth * columns + column, letter, places[column].inset(KEY_GAP))
        self._draw_commands(next(strips).inset(KEY_GAP))
        if is_dismissed:
            self.close()

    def _room(self, rows: int) -> Rect:
        """Place the keyboard below the field if it fits there, and otherwise above."""
        field, bounds = self._field, self._ui.bounds.inset(PADDING)
        room = field.centred(self._columns * self._pitch, rows * self._pitch)
        below = room._replace(y=field.bottom + 2 * PADDING)
        above = room._replace(y=field.y - 2 * PADDING - room.height)
        return (below if below.bottom <= bounds.bottom else above).kept_within(bounds)

    def _draw_key(self, number: int, letter: str, rect: Rect) -> None:
        ui = self._ui
        letter = letter.upper() if self.state == CAPITALS else letter
        touch = ui.region(rect, ("key", number))
        well(ui, rect, touch)
        color = BRIGHT_TEXT if touch.hovered else None
        ui.text(letter, rect, FIELD_TEXT_SIZE, color, "bold", "center")
        if was_clicked(ui, touch):
            ui.type(letter)
            self.state = SMALL_LETTERS
        elif touch.alternate:
            ui.type(BACKSPACE)

    def _draw_commands(self, strip: Rect) -> None:
        ui = self._ui
        shift, space, erase, done = strip.columns(4, 2 * KEY_GAP)
        if button(ui, shift, translate("Shift"), selected=self.state == CAPITALS):
            self.state = SMALL_LETTERS if self.state == CAPITALS else CAPITALS
        if button(ui, space, translate("Space")):
            ui.type(" ")
            self.state = CAPITALS
        if button(ui, erase, translate("Erase")):
            ui.type(BACKSPACE)
        if button(ui, done, translate("Done")):
            self.close()
