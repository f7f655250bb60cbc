"""Typing a new value in the inspector, and choosing where it is to be written."""

from d2kit.data.definitions import TUNING_FILE, Definition, Setting
from d2kit.engine.api import D2KitError, Game
from d2kit.engine.write_back import why_unwritable, write_back
from d2kit.view.debug.settings import short_place
from d2kit.view.debug.tree import (
    EDITABLE,
    FAINT,
    FALSE,
    LABEL,
    ROW_HEIGHT,
    TEXT,
    TEXT_SIZE,
    width_of,
)
from d2kit.view.widgets import Rect, Ui, button, chooser, text_field

LONGEST_TEXT = 20_000
CONTROL_HEIGHT, GAP, PADDING = 28, 6, 4
FIELD = "the value that is being typed"


class Editor:
    def __init__(self, game: Game, setting: Setting, refusal: str = "") -> None:
        """With a `refusal`, it only shows the value."""
        self._game, self._setting = game, setting
        self._before, self._after = setting.text(), ""
        """The text on each side of the caret."""
        reasons = {one: refusal or why_unwritable(game.content, one) for one in setting.choices}
        self._choices = [one for one, reason in reasons.items() if not reason]
        self._choice = self._choices.index(self._usual_choice()) if self._choices else 0
        self._problem = ""
        if not self._choices:
            why = next(reversed(reasons.values()), "no table gives it")
            self._problem = f"This cannot be changed here: {why}."
        self.written = ""
        """The file that took the new value."""
        self.is_done = False

    def _usual_choice(self) -> Definition:
        """Where it is written, unless that is a parent, whose other heirs would change with it."""
        first, *others = self._choices
        origin = self._setting.origin
        is_object = bool(first.place.part) and not (origin and origin[0] is first)
        return others[0] if is_object and others and others[0].place.file != TUNING_FILE else first

    def draw(self, ui: Ui, room: Rect) -> None:
        address = self._setting.address
        self.is_done = ui.modal()
        heading, room = room.cut_top(ROW_HEIGHT + GAP)
        names = address.component, f":{address.field.key}", address.key
        ui.text(" ".join(filter(None, names)), heading, TEXT_SIZE + 2, LABEL, "plain")
        room = _paragraph(ui, address.field.doc, room, FAINT, 2)
        is_entered, room = self._draw_field(ui, room)
        if self._choices:
            row, room = room.cut_top(CONTROL_HEIGHT)
            labels = [f"in {one.label}" for one in self._choices]
            self._choice = chooser(ui, row, labels, self._choice, "where it is written")
            place = short_place(self._game.content, self._choices[self._choice].place)
            room = _paragraph(ui, place, room, FAINT, 1)
        row, room = room.cut_top(CONTROL_HEIGHT)
        write, cancel = row.columns(2, GAP)
        is_entered |= button(ui, write, "Write", enabled=bool(self._choices))
        self.is_done |= button(ui, cancel, "Cancel")
        if is_entered and self._choices:
            self._write(self._choices[self._choice])
        _paragraph(ui, self._problem, room.cut_top(GAP)[1], FALSE, int(room.height / ROW_HEIGHT))

    def _draw_field(self, ui: Ui, room: Rect) -> tuple[bool, Rect]:
        """Return whether Enter was pressed in it, and the room that is left."""
        if ui.inputs.device == "pad":
            field, room = room.cut_top(CONTROL_HEIGHT + GAP)
            text, self._after = self._before + self._after, ""
            self._before = text_field(ui, field, text, LONGEST_TEXT)
            return False, room.cut_top(GAP)[1]
        if (typed := ui.type_into(self._before, LONGEST_TEXT)) != self._before:
            self._before = typed
            ui.focus_on(FIELD)
        lines, caret = (
            _broken(ui, self._before + self._after, room.width - 2 * PADDING),
            self._caret,
        )
        shown = min(len(lines), max(int(room.height / 3 / ROW_HEIGHT), 1))
        field, room = room.cut_top(shown * ROW_HEIGHT + 2 * PADDING)
        touch = ui.region(field, FIELD, default=True, adjustable=True)
        ui.fill(field, TEXT, 0.14)
        starts = [sum(map(len, lines[:nth])) for nth in range(len(lines))]
        caret_line = max(nth for nth, start in enumerate(starts) if start <= caret)
        first = max(caret_line - shown + 1, 0)
        rows = field.inset(PADDING).rows(ROW_HEIGHT)
        for nth, row in zip(range(first, first + shown), rows, strict=False):
            line, start = lines[nth], starts[nth]
            ui.text(line, row._replace(width=0), TEXT_SIZE, EDITABLE, "plain")
            if nth == caret_line:
                x = width_of(ui, line[: caret - start])
                ui.fill(row.moved(x, 0)._replace(width=1.5), TEXT)
            if touch.pressed and ui.is_pointing and row.contains(ui.pointer):
                self._caret = start + _letters_before(ui, line, ui.pointer[0] - row.x)
        self._caret += touch.nudge
        self._after = self._after[1:] if touch.alternate and not ui.is_pointing else self._after
        return touch.clicked and not ui.is_pointing, room.cut_top(GAP)[1]

    @property
    def _caret(self) -> int:
        return len(self._before)

    @_caret.setter
    def _caret(self, at: int) -> None:
        text = self._before + self._after
        self._before, self._after = text[: max(at, 0)], text[max(at, 0) :]

    def _write(self, definition: Definition) -> None:
        try:
            write_back(self._game, self._setting, definition, self._before + self._after)
        except D2KitError as error:
            self._problem = str(error)
        else:
            file = definition.place._replace(line=0)
            self.written, self.is_done = short_place(self._game.content, file), True


def _broken(ui: Ui, text: str, width: float) -> list[str]:
    """Break text into lines that keep every letter, so that the caret can be counted along them."""
    lines = [""]
    for word in text.replace("\n", " ").replace(" ", " \n").split("\n"):
        if lines[-1] and width_of(ui, lines[-1] + word) > width:
            lines.append("")
        lines[-1] += word
    return lines


def _letters_before(ui: Ui, line: str, x: float) -> int:
    return min(range(len(line) + 1), key=lambda n: abs(width_of(ui, line[:n]) - x))


def _paragraph(ui: Ui, text: str, room: Rect, color: int, most_lines: int) -> Rect:
    for line in ui.wrap(text, room.width, TEXT_SIZE, "plain")[:most_lines]:
        row, room = room.cut_top(ROW_HEIGHT)
        ui.text(line, row, TEXT_SIZE, color, "plain")
    return room.cut_top(GAP)[1]
