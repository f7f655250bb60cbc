"""Laying out table text. It changes only spaces, and keeps the author's line breaks."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import zip_longest

from rich.cells import cell_len, set_cell_size

from d2kit.data.sexp import Kind, Node, parse

WIDTH = 100
INDENT = 2
BEFORE_A_COMMENT = "  "

# Block comments nest, so all from the first to the last of a gap is kept as it stands.
_BETWEEN_NODES = re.compile(r"\n|;[^\n]*|#\|.*\|#[^\n]*|'", re.DOTALL)


@dataclass
class Item:
    """A value, a comment or a list, and the line breaks that stood before it."""

    text: str
    """For a list, only the Lisp quote before it, if it has one."""
    kind: Kind | None
    """None for a comment."""
    breaks: int
    items: list["Item"] = field(default_factory=list)
    closes_below: bool = False
    """A comment ends its last line, so its bracket cannot."""

    @property
    def is_list(self) -> bool:
        return self.kind is Kind.LIST

    @property
    def is_one_line(self) -> bool:
        is_broken = self.closes_below or "\n" in self.text
        return not is_broken and all(not one.breaks and one.is_one_line for one in self.items)

    @property
    def flat(self) -> str:
        inside = " ".join(item.flat for item in self.items)
        return f"{self.text}({inside})" if self.is_list else self.text


def laid_out(text: str, file: str = "") -> str:
    """Return the text of a table file, laid out. Raises `ContentError` if it cannot be parsed."""
    written = ""
    for item in _items(text, parse(text, file), 0, len(text))[0]:
        if written:
            written += _line_breaks(item) if item.breaks or item.kind else BEFORE_A_COMMENT
        written += _table(item) or _item(item, 0, 0)
    return written + "\n" if written else ""


def _items(text: str, nodes: list[Node], start: int, end: int) -> tuple[list[Item], int]:
    """Return the nodes and comments between two offsets, and the line breaks after the last."""
    items: list[Item] = []
    breaks, quotes = 0, ""
    for node in (*nodes, None):
        for piece in _BETWEEN_NODES.findall(text, start, node.offset if node else end):
            if piece == "\n":
                breaks += 1
            elif piece == "'":
                quotes += piece
            else:
                items.append(Item(piece.rstrip(), None, breaks))
                breaks = 0
        if node is None:
            break
        item = Item(quotes + ("" if node.kind is Kind.LIST else node.text), node.kind, breaks)
        if item.is_list:
            item.items, last_breaks = _items(text, node.value, node.offset + 1, node.end - 1)
            item.closes_below = bool(last_breaks and item.items and not item.items[-1].kind)
        items.append(item)
        start, breaks, quotes = node.end, 0, ""
    if items:
        items[0].breaks = 0
    return items, breaks


def _item(item: Item, column: int, brackets_after: int) -> str:
    """Lay out an item that starts at `column`, with room for the brackets that will follow it."""
    if not item.is_list:
        return item.text
    if item.is_one_line and column + cell_len(item.flat) + brackets_after <= WIDTH:
        return item.flat
    return item.text + _List(item, column + len(item.text), brackets_after).text()


class _List:
    """Lays out a list that takes several lines."""

    def __init__(self, whole: Item, column: int, brackets_after: int) -> None:
        self.whole, self.items, self.brackets_after = whole, whole.items, brackets_after
        self.written, self.column = "(", column + 1
        self.has_head = bool(self.items) and self.items[0].kind is Kind.SYMBOL
        self.is_form = self.has_head and column == 0
        self.margin = column + (INDENT if self.has_head else 1)
        self.values_margin: int | None = None
        """Where the further values of the current option begin."""
        self.first_value_column = 0
        self.lines = 1
        self.ends_a_broken_item = False

    def text(self) -> str:
        for number, item in enumerate(self.items):
            if number and self._begins_a_line(number):
                self._break_line(number)
            elif number:
                self._write(" " if item.kind else BEFORE_A_COMMENT)
            if number:
                self._note_margins(number)
            written = _item(item, self.column, self._brackets_after(item))
            self.ends_a_broken_item = item.is_list and "\n" in written
            self._write(written)
        if self.whole.closes_below:
            self._write("\n" + " " * self.margin)
        return self.written + ")"

    def _brackets_after(self, item: Item) -> int:
        return self.brackets_after + 1 if item is self.items[-1] else 0

    def _begins_a_line(self, number: int) -> bool:
        item, before = self.items[number], self.items[number - 1]
        is_first_value = number == 1 and self.has_head
        if item.breaks or not item.kind or before.kind is Kind.KEYWORD:
            return bool(item.breaks)
        if is_first_value and not (self.is_form and item.kind is Kind.KEYWORD):
            return False
        together = self.items[number : number + 2] if item.kind is Kind.KEYWORD else [item]
        is_further_value = item.is_list and self.values_margin is not None
        is_part = (before.is_list or together[-1].is_list) and not is_further_value
        if self.ends_a_broken_item or (self.is_form and self.whole.is_one_line and is_part):
            return True
        width = sum(1 + _first_line_width(one) for one in together if not one.breaks)
        return self.column + width + self._brackets_after(together[-1]) > WIDTH

    def _break_line(self, number: int) -> None:
        following = next((item for item in self.items[number:] if item.kind), None)
        if self.items[number - 1].kind is Kind.KEYWORD:
            self.values_margin = self.margin + INDENT
        elif following is None or following.kind is Kind.KEYWORD:
            self.values_margin = None
        self.lines += 1
        self._write(_line_breaks(self.items[number]) + " " * (self.values_margin or self.margin))

    def _note_margins(self, number: int) -> None:
        item = self.items[number]
        self.first_value_column = self.first_value_column or self.column
        is_beside_the_head = self.lines == 1 and self.has_head and not self.is_form
        if is_beside_the_head and item.kind in (Kind.LIST, Kind.KEYWORD):
            self.margin = self.first_value_column
        if self.items[number - 1].kind is Kind.KEYWORD:
            self.values_margin = self.column if item.is_list else None

    def _write(self, text: str) -> None:
        self.written += text
        _, line_break, last_line = text.rpartition("\n")
        self.column = cell_len(last_line) + (0 if line_break else self.column)


def _line_breaks(item: Item) -> str:
    """The break before an item that begins a line. One blank line is kept."""
    return "\n\n" if item.breaks > 1 else "\n"


def _first_line_width(item: Item) -> int:
    """The room that an item needs on this line. One that is broken already needs its opening."""
    if item.is_one_line:
        return cell_len(item.flat)
    opening = item.items[0].flat if item.items and not item.items[0].is_list else ""
    return cell_len((f"{item.text}({opening}" if item.is_list else item.text).partition("\n")[0])


def _table(form: Item) -> str:
    """Lay out a `deftable` of several lines with its cells in columns, or return ""."""
    opening, body = form.items[:2], form.items[2:]
    is_table = [item.kind for item in opening] == [Kind.SYMBOL] * 2 and not form.text
    if not is_table or opening[0].text.lower() != "deftable":
        return ""
    if form.is_one_line and cell_len(form.flat) <= WIDTH:
        return ""
    rows = [item for item in body if item.is_list and item.is_one_line and not item.text]
    aligned = dict(zip(map(id, rows), _in_columns(rows), strict=True))
    written = f"({opening[0].text} {opening[1].text}"
    for item in body:
        if item.kind or item.breaks:
            written += _line_breaks(item) + " " * INDENT
        else:
            written += BEFORE_A_COMMENT
        written += aligned.get(id(item), "") or _item(item, INDENT, 0)
    return written + ("\n" + " " * INDENT if form.closes_below else "") + ")"


def _in_columns(rows: list[Item]) -> Iterator[str]:
    """Yield each row with its cells padded. However long, it is not broken."""
    cells = [[cell.flat for cell in row.items] for row in rows]
    # A row's last cell needs no padding, and so a long one widens nothing.
    columns = zip_longest(*(row[:-1] for row in cells), fillvalue="")
    widths = [max(map(cell_len, column)) for column in columns]
    for row in cells:
        padded = map(set_cell_size, row[:-1], widths)
        yield f"({'  '.join([*padded, *row[-1:]])})"
