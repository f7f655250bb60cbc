"""What one load leaves for the next, so that a reload reads only what was edited."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import Any

from d2kit.data.decode import Mention
from d2kit.data.sexp import Node, parse_bytes


@dataclass(slots=True)
class ReadRow:
    key: Any
    values: dict[str, Any]
    mentions: list[Mention]
    built: Any = None


@dataclass
class Memo:
    """The cells of a reused row still point at the lines where they were first read.

    So a load that reused any, and found a mistake, must be done again to place it.
    """

    files: dict[str, tuple[bytes, list[Node]]] = field(default_factory=dict)
    rows: dict[Hashable, dict[str, ReadRow]] = field(default_factory=dict)
    """By a table's row class and header, and then by the row's text."""
    cells: dict[str, list[Node]] = field(default_factory=dict)
    """By the text of a row in `rows`."""

    def parse(self, data: bytes, file: str, last: "Memo") -> list[Node]:
        known_data, forms = last.files.get(file, (None, []))
        self.files[file] = (
            data,
            forms if data == known_data else parse_bytes(data, file, last.cells),
        )
        return self.files[file][1]
