"""The inspector's list of details, which fold and unfold."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from typing import NamedTuple

from d2kit.view.debug.details import Detail
from d2kit.view.widgets import Rect, Ui, scrolled_rows
from d2kit.view.widgets.scrolling import SCROLL_BAR_WIDTH

# Its own colours, since a game's may not show on the panel.
TEXT, LABEL, FAINT, EDITABLE, TRUE, FALSE = (
    0xE4E0D8,
    0xD9B45C,
    0x9A968E,
    0x9CD0FF,
    0x8AD67A,
    0xFF8070,
)
TEXT_SIZE, NOTE_SIZE, ROW_HEIGHT = 15, 13, 19
INDENT, GAP, DEEPEST_INDENT = 12, 8, 8
MOST_LINES, LONGEST_VALUE = 4, 400

Path = tuple[tuple[str, int], ...]
"""The labels that lead to a detail, each with how many siblings had it before."""


class Row(NamedTuple):
    """One line on screen. A detail that does not fit takes several."""

    path: Path
    detail: Detail
    number: int
    label: str = ""
    value: str = ""
    note: str = ""


class Tree:
    def __init__(self) -> None:
        self._opened: dict[Path, bool] = {}
        """What has been folded or unfolded. It holds for every subject."""
        self._rows: list[Row] = []
        self.is_stale = True

    def lay_out(self, ui: Ui, details: Iterable[Detail], width: float) -> None:
        self._rows = [
            row
            for path, detail in self._unfolded(details, ())
            for row in self._rows_of(ui, path, detail, width - SCROLL_BAR_WIDTH - _indent(path))
        ]
        self.is_stale = False

    @property
    def height(self) -> float:
        return len(self._rows) * ROW_HEIGHT

    def draw(self, ui: Ui, rect: Rect, key: Hashable) -> Detail | None:
        """Draw what was last laid out, and return the link or setting that was chosen, if any."""
        chosen = None
        for index, place in scrolled_rows(ui, rect, len(self._rows), ROW_HEIGHT, key=key):
            row = self._rows[index]
            detail, room = row.detail, place.cut_left(_indent(row.path))[1]
            touch = ui.region(place, (row.path, row.number), adjustable=True)
            if touch.hovered:
                ui.fill(place, TEXT, 0.13)
            is_on_marker = ui.is_pointing and ui.pointer[0] < room.x
            if touch.clicked and (detail.setting or detail.link) and not is_on_marker:
                chosen = detail
            elif touch.clicked or touch.nudge:
                is_open = touch.nudge > 0 if touch.nudge else not self._is_open(row.path, detail)
                self._opened[row.path], self.is_stale = is_open, True
            self._draw_row(ui, row, room)
        return chosen

    def _is_open(self, path: Path, detail: Detail) -> bool:
        return self._opened.get(path, detail.is_open)

    def _unfolded(self, details: Iterable[Detail], above: Path) -> Iterator[tuple[Path, Detail]]:
        seen = Counter[str]()
        for detail in details:
            path = (*above, (detail.label, seen[detail.label]))
            seen[detail.label] += 1
            yield path, detail
            if self._is_open(path, detail):
                yield from self._unfolded(detail.children, path)

    def _rows_of(self, ui: Ui, path: Path, detail: Detail, width: float) -> list[Row]:
        """Wrap a detail. A value that only sums up its children is cut short instead."""
        is_summary = detail.children and detail.setting is None and detail.truth is None
        most = 1 if is_summary else MOST_LINES
        labels = _wrapped(ui, detail.label, width, MOST_LINES) or [""]
        rows = [Row(path, detail, nth, label) for nth, label in enumerate(labels)]
        note_width = width_of(ui, detail.note, NOTE_SIZE) + GAP if detail.note else 0

        def room_left() -> float:
            texts = rows[-1].label, rows[-1].value
            return width - sum(width_of(ui, text) + GAP for text in texts if text)

        if detail.value:
            if room_left() < min(width_of(ui, detail.value[:LONGEST_VALUE]), width / 3):
                rows.append(Row(path, detail, len(rows)))
            spared = note_width if most == 1 and room_left() - note_width > width / 4 else 0
            first, *more = _wrapped(ui, detail.value, room_left() - spared, most) or [""]
            rows[-1] = rows[-1]._replace(value=first)
            rows += [Row(path, detail, len(rows) + n, value=text) for n, text in enumerate(more)]
        if detail.note and note_width - GAP > room_left():
            rows.append(Row(path, detail, len(rows)))
        return [*rows[:-1], rows[-1]._replace(note=detail.note)]

    def _draw_row(self, ui: Ui, row: Row, room: Rect) -> None:
        detail, text_at = row.detail, room._replace(width=0)
        if detail.children and not row.number:
            x, y = room.x - INDENT / 2 - 1, room.centre[1]
            ui.fill(Rect(x, y, 0, 0).centred(7, 1), FAINT)
            if not self._is_open(row.path, detail):
                ui.fill(Rect(x, y, 0, 0).centred(1, 7), FAINT)
        by_truth = {True: TRUE, False: FALSE, None: LABEL}[detail.truth]
        color = EDITABLE if detail.setting or detail.link else TEXT
        ui.text(row.label, text_at, TEXT_SIZE, by_truth, "plain")
        after = width_of(ui, row.label) + GAP if row.label else GAP
        ui.text(row.value, text_at.moved(after, 0), TEXT_SIZE, color, "plain")
        ui.text(row.note, room, NOTE_SIZE, FAINT, "plain", "right")


def width_of(ui: Ui, text: str, size: float = TEXT_SIZE) -> float:
    return ui.text_width(text, size, "plain")


def _indent(path: Path) -> float:
    return min(len(path), DEEPEST_INDENT) * INDENT + 2


def _wrapped(ui: Ui, text: str, width: float, most: int) -> list[str]:
    room = width - width_of(ui, "...")
    lines = list(ui.wrap(text[:LONGEST_VALUE], width, TEXT_SIZE, "plain"))
    if len(lines) > most:
        lines = list(ui.wrap(text[:LONGEST_VALUE], room, TEXT_SIZE, "plain")[:most])
        lines[-1] += "..."
    return lines
