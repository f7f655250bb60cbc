"""A table's rows as text for a terminal. Nothing is ever cut short."""

from collections.abc import Iterator
from typing import Any

from rich.cells import cell_len

GAP = "  "


def lines_of(rows: list[dict[str, Any]], room: float) -> Iterator[str]:
    """In columns if they fit in `room` characters, and otherwise with a line for each value."""
    columns = list(dict.fromkeys(column for row in rows for column in row))
    heading = [written(column) for column in columns]
    body = [[written(row.get(column)) for column in columns] for row in rows]
    widths = [max(map(cell_len, cells)) for cells in zip(heading, *body, strict=True)]
    if sum(width + len(GAP) for width in widths) <= room:
        for cells in (heading, ["-" * width for width in widths], *body):
            yield GAP.join(map(_padded, cells, widths)).rstrip()
        return
    widest = max(map(cell_len, heading))
    for number, cells in enumerate(body):
        if number:
            yield ""
        for column, cell in zip(heading, cells, strict=True):
            if cell:
                yield _padded(column, widest) + GAP + cell


def _padded(text: str, width: int) -> str:
    return text + " " * (width - cell_len(text))


def written(value: object) -> str:
    """Line breaks and a terminal's control codes are spelt out."""
    if isinstance(value, tuple | list):
        return f"({' '.join(written(item) or 'nil' for item in value)})"
    if isinstance(value, bool):
        return "t" if value else "nil"
    text = "" if value is None else str(value)
    return text if text.isprintable() else repr(text)[1:-1]
