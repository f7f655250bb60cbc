"""The S-expression parser, whose nodes keep their source positions."""

import io
import math
import re
import unicodedata
from bisect import bisect_right
from collections import defaultdict, deque
from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from itertools import islice
from typing import Any

import sexpdata

from d2kit.errors import ContentError, Place

MAX_NESTING = 100
MAX_TEXT_BYTES = 16 * 2**20
MAX_NUMBER = 2**53
OPENING_LENGTH = 200
MOST_LOOKALIKES = 8

_WORD = re.compile(r'[^\s\ufeff\u200b()\[\]";]+')  # Those two are spaces that cannot be seen.
_STRING = re.compile(r'"([^"\\]*+(?:\\.[^"\\]*+)*+)"', re.DOTALL)
_ESCAPE = re.compile(r'\\(["\\])')
_NUMBER = re.compile(
    r"(?P<integer>[+-]?\d+)|(?P<ratio>[+-]?\d+/\d+)|[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?", re.ASCII
)
_DEFTABLE = re.compile(r"\(\s*deftable\s", re.IGNORECASE)
_COMMENT_MARK = re.compile(r"#\||\|#")
_CURLY_QUOTE = re.compile("[\u201c\u201d\u201e]")


class Kind(Enum):
    LIST = "list"
    SYMBOL = "name"
    KEYWORD = "keyword"
    STRING = "string"
    NUMBER = "number"


class SourceText:
    """The text that nodes came from. Text from a map's property has one place throughout."""

    def __init__(self, text: str, origin: Place) -> None:
        self.text = text
        self.origin = origin

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(match.end() for match in re.finditer("\n", self.text))]

    def excerpt(self, start: int, end: int) -> str:
        return self.text[start:end]

    def opening(self, offset: int) -> str:
        """Return the rest of a line, as a key to find a piece that may begin here."""
        return self.text[offset : offset + OPENING_LENGTH].partition("\n")[0]

    def locate(self, offset: int) -> int:
        return offset

    def place(self, offset: int) -> Place:
        if self.origin.part:
            return self.origin
        line = bisect_right(self._line_starts, offset)
        return Place(self.origin.file, line, offset - self._line_starts[line - 1] + 1)


class Piece:
    """A form, or a table's header or row: the source of the nodes within it.

    When its file is edited elsewhere it is moved, not parsed again, and all their places follow.
    """

    __slots__ = ("memo", "node", "shift", "whole")

    node: "Node"

    def __init__(self, whole: SourceText) -> None:
        self.whole = whole
        self.shift = 0
        self.memo: Any = None
        """For `Memo`, which keeps here what the piece was found to mean."""

    def excerpt(self, start: int, end: int) -> str:
        return self.whole.excerpt(start + self.shift, end + self.shift)

    def locate(self, offset: int) -> int:
        return offset + self.shift

    def place(self, offset: int) -> Place:
        return self.whole.place(offset + self.shift)


@dataclass(slots=True, eq=False, repr=False)
class Node:
    """A list of nodes, a number, a string, or a name (lower case, with no colon)."""

    kind: Kind
    value: Any
    source: SourceText | Piece
    offset: int = 0
    end: int = 0

    @property
    def place(self) -> Place:
        return self.source.place(self.offset)

    @property
    def span(self) -> tuple[int, int]:
        """Where a parsed node starts and ends in the decoded text of its file."""
        return self.source.locate(self.offset), self.source.locate(self.end)

    @property
    def text(self) -> str:
        """The source text of a parsed node."""
        return self.source.excerpt(self.offset, self.end)

    @property
    def is_name(self) -> bool:
        return self.kind is Kind.SYMBOL or self.kind is Kind.KEYWORD

    def is_symbol(self, name: str) -> bool:
        return self.kind is Kind.SYMBOL and self.value == name

    def error(self, message: str) -> ContentError:
        return ContentError(self.place, message)

    def mismatch(self, expected: str) -> ContentError:
        shown = str(self)
        shown = shown if len(shown) <= 40 else shown[:37] + "..."
        return self.error(f"expected {expected}, but found the {self.kind.value} {shown}")

    def items(self, expected: str = "a list") -> list["Node"]:
        if self.kind is not Kind.LIST:
            raise self.mismatch(expected)
        return self.value

    def as_list(self) -> list["Node"]:
        """Return a list's items, or else this node as a list of one."""
        return self.value if self.kind is Kind.LIST else [self]

    def name(self, expected: str = "a name") -> str:
        if not self.is_name:
            raise self.mismatch(expected)
        return self.value

    def head(self, expected: str) -> tuple["Node", list["Node"]]:
        """Split `(name rest...)`."""
        items = self.items(expected)
        if not items or not items[0].is_name:
            raise self.mismatch(expected)
        return items[0], items[1:]

    def wrap(self, items: list["Node"]) -> "Node":
        """Return a list of `items` whose errors point to this node."""
        return Node(Kind.LIST, items, self.source, self.offset)

    def plain(self) -> Any:
        """Return the untyped value: `t` is true, `nil` is None and other names are strings."""
        if self.kind is Kind.LIST:
            return tuple(item.plain() for item in self.value)
        if self.kind is Kind.SYMBOL:
            return {"t": True, "nil": None}.get(self.value, self.value)
        return self.value

    def __str__(self) -> str:
        match self.kind:
            case Kind.LIST:
                return f"({' '.join(map(str, self.value))})"
            case Kind.KEYWORD:
                return f":{self.value}"
            case Kind.STRING:
                return quote(self.value)
        return str(self.value)

    __repr__ = __str__


def fold(name: str) -> str:
    """Return a name as it is compared: in lower case, with its accents composed."""
    return unicodedata.normalize("NFC", name.lower())


def quote(text: str) -> str:
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'


def parse(text: str, file: str | Place) -> list[Node]:
    """Parse every form in `text`."""
    return _Parser(SourceText(text, Place(file) if isinstance(file, str) else file)).read()


def parse_unfinished(text: str, start: int = 0) -> list[Node]:
    """Parse text that is being typed, as if its lists were closed. A stray bracket ends it."""
    closed = text + "\n" + ")" * MAX_NESTING
    return _Parser(SourceText(closed, Place(""))).read_to_a_bracket(start)[1]


def parse_in_pieces(
    text: str, file: str, earlier: Iterable[Piece]
) -> tuple[list[Node], list[Piece]]:
    """Parse incrementally, reusing the unchanged `earlier` pieces. Return the forms and pieces."""
    parser = _PieceParser(SourceText(text, Place(file)), earlier)
    return parser.read(), parser.pieces


def parse_bytes(data: bytes, file: str) -> list[Node]:
    """Parse every form in a UTF-8 file."""
    return parse(decode_text(data, file), file)


def decode_text(data: bytes, file: str) -> str:
    if len(data) > MAX_TEXT_BYTES:
        raise ContentError(Place(file), f"a table file may hold {MAX_TEXT_BYTES >> 20} MB at most")
    try:
        return io.StringIO(data.decode("utf-8-sig"), newline=None).read()
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise ContentError(Place(file, line), "this is not UTF-8; save the file as UTF-8") from None


class _Parser(sexpdata.Parser):
    """Builds nodes on sexpdata's parser. Its other results, such as comments, are dropped."""

    def __init__(self, source: SourceText) -> None:
        super().__init__(source.text)
        self.source: SourceText | Piece = source
        self.depth = 0
        self.first_multiline_string: int | None = None

    def read(self) -> list[Node]:
        end, forms = self.read_to_a_bracket(0)
        if end < len(self.string):
            raise self.bracket_error(end, f"this '{self.string[end]}' closes nothing; remove it")
        return forms

    def read_to_a_bracket(self, start: int) -> tuple[int, list[Node]]:
        end, forms = super().parse_sexp(start)
        return end, self.nodes(forms)

    def error(self, offset: int, message: str) -> ContentError:
        return ContentError(self.source.place(offset), message)

    def bracket_error(self, offset: int, message: str) -> ContentError:
        if self.first_multiline_string is not None:
            line = self.source.place(self.first_multiline_string).line
            message += f", or see if the string on line {line} lacks its closing quote"
        return self.error(offset, message)

    def nodes(self, parsed: list[Any]) -> list[Node]:
        # A nested list comes back from sexpdata as a Python list that holds its one node.
        unwrapped = (item[0] if type(item) is list else item for item in parsed)
        return [item for item in unwrapped if type(item) is Node]

    def parse_sexp(self, start: int) -> tuple[int, list[Node | None]]:
        opener = start - 1
        if self.string[opener] == "'":
            return start, [None]  # Nothing is evaluated, so a Lisp quote changes nothing.
        if self.string[opener] != "(":
            raise self.error(opener, "lists are written in round brackets")
        if self.depth == MAX_NESTING:
            raise self.error(opener, f"lists may nest {MAX_NESTING} deep at most")
        self.depth += 1
        end, items = super().parse_sexp(start)
        self.depth -= 1
        if self.string[end : end + 1] != ")":
            raise self.bracket_error(opener, "this '(' is never closed; add a ')'")
        return end, [Node(Kind.LIST, self.nodes(items), self.source, opener, end + 1)]

    def parse_str(self, start: int) -> tuple[int, Node]:
        match = _STRING.match(self.string, start)
        if match is None:
            # A missing quote swaps the inside and outside of every string after it.
            blamed = start if self.first_multiline_string is None else self.first_multiline_string
            raise self.error(blamed, "this string is never closed; add a '\"'")
        if self.first_multiline_string is None and "\n" in match[1]:
            self.first_multiline_string = start
        return self.atom_node(Kind.STRING, _ESCAPE.sub(r"\1", match[1]), match)

    def parse_atom(self, start: int) -> tuple[int, Node | None]:
        if self.string.startswith("#|", start):
            return self.skip_block_comment(start), None
        match = _WORD.match(self.string, start)
        if match is None:
            return start + 1, None  # a space that sexpdata does not know, such as a no-break space
        word = fold(match[0])
        if word[0] == ":":
            return self.atom_node(Kind.KEYWORD, word[1:], match)
        if number := _NUMBER.fullmatch(word):
            return self.atom_node(Kind.NUMBER, self.number(number, start), match)
        if not word.isascii() and _CURLY_QUOTE.search(word):
            raise self.error(start, 'strings are written in straight quotes ("), not curly ones')
        return self.atom_node(Kind.SYMBOL, word, match)

    def atom_node(self, kind: Kind, value: Any, match: re.Match[str]) -> tuple[int, Node]:
        return match.end(), Node(kind, value, self.source, match.start(), match.end())

    def number(self, match: re.Match[str], start: int) -> float:
        if match["ratio"]:
            numerator, denominator = map(float, match[0].split("/"))
            if denominator == 0:
                raise self.error(start, f"{match[0]} divides by zero")
            value = numerator / denominator
        else:
            value = float(match[0])
        if math.isnan(value) or abs(value) >= MAX_NUMBER:
            raise self.error(start, f"numbers must be smaller than {MAX_NUMBER:,}")
        return int(value) if match["integer"] else value

    def skip_block_comment(self, start: int) -> int:
        depth = 0
        for mark in _COMMENT_MARK.finditer(self.string, start):
            depth += 1 if mark[0] == "#|" else -1
            if depth == 0:
                return mark.end()
        raise self.error(start, "this '#|' comment is never closed; add a '|#'")


class _PieceParser(_Parser):
    def __init__(self, whole: SourceText, earlier: Iterable[Piece]) -> None:
        super().__init__(whole)
        self.whole = whole
        self.pieces: list[Piece] = []
        self.earlier: dict[str, deque[Piece]] = defaultdict(deque)
        for piece in earlier:
            self.earlier[piece.whole.opening(piece.node.offset + piece.shift)].append(piece)

    def parse_sexp(self, start: int) -> tuple[int, list[Node | None]]:
        opener = start - 1
        is_outermost_list = self.source is self.whole and self.string[opener] == "("
        if not is_outermost_list or (self.depth == 0 and _DEFTABLE.match(self.string, opener)):
            return super().parse_sexp(start)
        piece = self.move_earlier_piece(opener) or self.parse_piece(start)
        self.pieces.append(piece)
        return piece.node.end + piece.shift - 1, [piece.node]

    def move_earlier_piece(self, offset: int) -> Piece | None:
        lookalikes = self.earlier.get(self.whole.opening(offset), deque())
        for piece in islice(lookalikes, MOST_LOOKALIKES):
            if self.string.startswith(piece.node.text, offset):
                lookalikes.remove(piece)
                piece.whole, piece.shift = self.whole, offset - piece.node.offset
                return piece
        return None

    def parse_piece(self, start: int) -> Piece:
        self.source = piece = Piece(self.whole)
        _, [node] = super().parse_sexp(start)
        assert node is not None
        self.source, piece.node = self.whole, node
        return piece
