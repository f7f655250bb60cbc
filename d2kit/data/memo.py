"""The cache of parsed and decoded forms, so that a reload reads only what was edited."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from d2kit.data.decode import Decoder
from d2kit.data.sexp import Node, Piece, decode_text, parse_in_pieces

Decoded = TypeVar("Decoded")


class Memo:
    """The parse cache that a game shares with all its reloads, even failed ones."""

    def __init__(self) -> None:
        self._files: dict[str, tuple[bytes, list[Node]]] = {}
        self._pieces: dict[str, list[Piece]] = {}
        self._plugins: list[object] = []

    def use_plugins(self, plugins: Iterable[object]) -> None:
        """Invalidate the decoded values if the plugins, which give the schemas, have changed."""
        if (plugins := list(plugins)) != self._plugins:
            self._plugins = plugins

    def parse(self, data: bytes, file: str) -> list[Node]:
        # A parse that fails has already moved some pieces, so the old forms must not be kept.
        known_data, forms = self._files.pop(file, (None, []))
        if data != known_data:
            earlier = self._pieces.get(file, [])
            forms, self._pieces[file] = parse_in_pieces(decode_text(data, file), file, earlier)
        self._files[file] = data, forms
        return forms

    def decoded(
        self, node: Node, context: Any, decoder: Decoder, read: Callable[[], Decoded]
    ) -> Decoded:
        """Return `read()` for a form or row, cached while it and its context are unchanged."""
        piece = node.source
        if not isinstance(piece, Piece) or piece.node is not node:
            return read()
        if piece.memo is not None:
            plugins, old_context, mentions, decoded = piece.memo
            if plugins is self._plugins and old_context == context:
                decoder.mentions += mentions
                return decoded
        mentioned = len(decoder.mentions)
        decoded = read()
        piece.memo = self._plugins, context, decoder.mentions[mentioned:], decoded
        return decoded

    def forget(self, node: Node) -> None:
        """Drop the cached value of a form with mistakes, so that the next load reports them."""
        if isinstance(node.source, Piece):
            node.source.memo = None
