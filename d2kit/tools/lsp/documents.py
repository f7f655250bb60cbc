"""A file's text, and the protocol's positions within it."""

import re
from bisect import bisect_right
from collections.abc import Callable
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from lsprotocol import types
from pygls.uris import from_fs_path
from pygls.workspace import PositionCodec

from d2kit.data.sexp import fold
from d2kit.errors import Place

Span = tuple[int, int]
WORD_CHARACTER = r'[^\s()\[\]";]'
_TOKEN = re.compile(rf'"[^"\n]*"?|\(?{WORD_CHARACTER}*')


class Document:
    """Text with plain line ends. pygls's own documents also break lines at form feeds and such."""

    def __init__(self, path: Path, text: str, codec: PositionCodec, uri: str = "") -> None:
        self.path, self._codec = path, codec
        self.text = re.sub(r"\r\n?", "\n", text.removeprefix("\N{BYTE ORDER MARK}"))
        self.uri = uri or from_fs_path(str(path)) or ""
        self.derived: Callable[[Callable[[Document], Any]], Any] = cache(lambda build: build(self))
        """`derived(build)` is `build(document)`, worked out once."""

    @cached_property
    def folded(self) -> str:
        """The text as names are compared, to tell quickly whether it holds one."""
        return fold(self.text)

    @cached_property
    def _lines(self) -> list[str]:
        return self.text.split("\n")

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(match.end() for match in re.finditer("\n", self.text))]

    def offset_at(self, position: types.Position) -> int:
        found = self._codec.position_from_client_units(self._lines, position)
        return self.offset_of(found.line + 1, found.character + 1)

    def offset_of(self, line: int, column: int) -> int:
        """Convert a line and a column, each from 1, as a `Place` has them."""
        index = min(max(line, 1), len(self._lines)) - 1
        return self._line_starts[index] + min(max(column - 1, 0), len(self._lines[index]))

    def line_of(self, offset: int) -> int:
        return bisect_right(self._line_starts, offset)

    def range_of(self, span: Span) -> types.Range:
        return types.Range(*map(self._position, span))

    def location_of(self, span: Span) -> types.Location:
        return types.Location(self.uri, self.range_of(span))

    def span_of(self, place: Place) -> Span:
        """Return the word, the string or the opening of the list that stands at a place."""
        start = self.offset_of(place.line, place.column)
        token = _TOKEN.match(self.text, start)
        return start, min(max(token.end() if token else 0, start + 1), len(self.text))

    def _position(self, offset: int) -> types.Position:
        index = self.line_of(offset) - 1
        position = types.Position(index, offset - self._line_starts[index])
        return self._codec.position_to_client_units(self._lines, position)
