"""What one load leaves for the next, so that a reload reads only what was edited."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from d2kit.data.decode import Decoder
from d2kit.data.sexp import Node, Piece, decode_text, parse_in_pieces

Meaning = TypeVar("Meaning")


class Memo:
    """One serves a game and all its reloads, good or bad."""

    def __init__(self) -> None:
        self._files: dict[str, tuple[bytes, list[Node]]] = {}
        self._pieces: dict[str, list[Piece]] = {}
        self._plugins: list[object] = []

    def use_plugins(self, plugins: Iterable[object]) -> None:
        """They say what text means, so with other plugins all of it is read again."""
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

    def meaning(
        self, node: Node, context: Any, decoder: Decoder, read: Callable[[], Meaning]
    ) -> Meaning:
        """`read()` for a form or row, or else what that gave before in an equal context."""
        piece = node.source
        if not isinstance(piece, Piece) or piece.node is not node:
            return read()
        if piece.memo is not None:
            plugins, old_context, mentions, meaning = piece.memo
            if plugins is self._plugins and old_context == context:
                decoder.mentions += mentions
                return meaning
        mentioned = len(decoder.mentions)
        meaning = read()
        piece.memo = self._plugins, context, decoder.mentions[mentioned:], meaning
        return meaning

    def forget(self, node: Node) -> None:
        """For one that was read in spite of mistakes, which the next load must find again."""
        if isinstance(node.source, Piece):
            node.source.memo = None
