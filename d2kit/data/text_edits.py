"""Changing a value in a table's text, and leaving all else as it was written."""

import codecs
import re
from collections.abc import Iterable, Iterator, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from d2kit.data.sexp import Kind, Node


class TextEdit(NamedTuple):
    """Puts `text` in place of a span of a file's decoded text."""

    start: int
    end: int
    text: str


def run_of(node: Node) -> list[Node]:
    """Return the nodes that write a value: one, or those of a list that is without its brackets."""
    return [node] if node.end else node.value


def insertion(after: Node, text: str) -> TextEdit:
    return TextEdit(after.span[1], after.span[1], text)


def differences(old: Sequence[Node], new: Sequence[Node]) -> Iterator[TextEdit]:
    """Yield the least edits that turn some nodes into others, so that comments among them stay."""
    matcher = SequenceMatcher(None, list(map(str, old)), list(map(str, new)), autojunk=False)
    for change, start, end, new_start, new_end in matcher.get_opcodes():
        if change == "equal":
            continue
        going, coming = old[start:end], new[new_start:new_end]
        for was, now in zip(going, coming, strict=False):
            if was.kind is now.kind is Kind.LIST and was.value:
                yield from differences(was.value, now.value)
            else:
                yield TextEdit(*was.span, now.text)
        yield from (TextEdit(*node.span, "") for node in going[len(coming) :])
        if added := " ".join(node.text for node in coming[len(going) :]):
            first = old[0].span[0]
            yield (
                insertion(old[end - 1], f" {added}") if end else TextEdit(first, first, f"{added} ")
            )


def edit_text(text: str, edits: Iterable[TextEdit]) -> str:
    for start, end, new in sorted(edits, reverse=True):
        before, after = text[:start], text[end:]
        if not new:  # What is taken out takes the space on one side with it.
            is_first = before.rstrip(" \t").endswith(("(", "\n"))
            after = after.lstrip(" ") if is_first else after
            before = before if is_first else before.rstrip(" ")
        text = before + new + after
    return text


def edit_file(data: bytes, edits: Iterable[TextEdit]) -> bytes:
    """Return a UTF-8 file with these edits. Its byte order mark and its line endings are kept."""
    mark, text = codecs.BOM_UTF8 * data.startswith(codecs.BOM_UTF8), data.decode("utf-8-sig")
    newline = ending[0] if (ending := re.search("\r\n|\r|\n", text)) else "\n"

    def undecoded(offset: int) -> int:
        for pair in re.finditer("\r\n", text):
            offset += pair.start() < offset
        return offset

    placed = (
        TextEdit(undecoded(start), undecoded(end), new.replace("\n", newline))
        for start, end, new in edits
    )
    return mark + edit_text(text, placed).encode()
