"""Formatting a table's rows for a terminal, without truncating anything."""

from collections.abc import Iterator
from typing import Any

from rich.cells import cell_len

GAP = "  "


def table_lines(rows: list[dict[str, Any]], max_width: float) -> Iterator[str]:
    """Yield lines: in columns if they fit in `max_width`, or else one for each value."""
    columns = list(dict.fromkeys(column for row in rows for column in row))
    heading = [cell_text(column) for column in columns]
    body = [[cell_text(row.get(column)) for column in columns] for row in rows]
    widths = [max(map(cell_len, cells)) for cells in zip(heading, *body, strict=True)]
    if sum(width + len(GAP) for width in widths) <= max_width:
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


def cell_text(value: object) -> str:
    """Format a value, escaping line breaks and a terminal's control codes."""
    if isinstance(value, tuple | list):
        return f"({' '.join(cell_text(item) or 'nil' for item in value)})"
    if isinstance(value, bool):
        return "t" if value else "nil"
    text = "" if value is None else str(value)
    return text if text.isprintable() else repr(text)[1:-1]
