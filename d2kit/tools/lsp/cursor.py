"""What stands at the cursor, in text that may be half typed."""

import re
from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from d2kit.data.content import Content
from d2kit.data.sexp import Kind, Node, parse_unfinished
from d2kit.errors import ContentError
from d2kit.tools.lsp.annotator import Annotator, Meaning
from d2kit.tools.lsp.documents import Document, Span

# A form that is left open swallows those after it, so each is found by its line's start.
_FORM_START = re.compile(r"^\((def|remove\b)", re.MULTILINE | re.IGNORECASE)
_PLACEHOLDER = "\N{REPLACEMENT CHARACTER}"


class Word(NamedTuple):
    node: Node
    span: Span
    meanings: list[Meaning]


def word_at(content: Content, document: Document, offset: int) -> Word | None:
    start, end = _stretch_at(document, offset)
    return _word(content, document, _forms(document.text[:end], start), offset)


def word_being_typed(content: Content, document: Document, offset: int) -> Word | None:
    """Return the word that ends at the cursor, even if nothing of it has been typed yet."""
    text, (start, _) = document.text[:offset] + _PLACEHOLDER, _stretch_at(document, offset - 1)
    word = _word(content, document, _forms(text, start) or _forms(text + '"', start), offset)
    return word and word._replace(span=(word.span[0], offset))


def unfinished_forms(document: Document) -> list[Node]:
    """Return what can be read of a file that cannot be parsed whole."""
    stretches = document.derived(_stretches)
    return [form for start, end in stretches for form in _forms(document.text[:end], start)]


def narrowed(form: Node, is_wanted: Callable[[Node], bool]) -> Node:
    """Return a form, or a table with only the rows that are wanted."""
    if form.kind is Kind.LIST and form.value and form.value[0].is_symbol("deftable"):
        return form.wrap([*form.value[:3], *filter(is_wanted, form.value[3:])])
    return form


def _stretches(document: Document) -> list[Span]:
    starts = (match.start() for match in _FORM_START.finditer(document.text, 1))
    return list(pairwise([0, *starts, len(document.text)]))


def _stretch_at(document: Document, offset: int) -> Span:
    stretches = document.derived(_stretches)
    return next((span for span in stretches if offset < span[1]), stretches[-1])


def _forms(text: str, start: int) -> list[Node]:
    try:
        return parse_unfinished(text, start)
    except ContentError:
        return []


def _word(content: Content, document: Document, forms: list[Node], offset: int) -> Word | None:
    def holds_cursor(node: Node) -> bool:
        return node.offset <= offset < node.end + (node.kind is not Kind.LIST)

    annotator = Annotator(content)
    for form in filter(holds_cursor, forms):
        annotator.form(narrowed(form, holds_cursor), document.path.name)
    for node, meanings in annotator.meanings.items():
        if node.kind is not Kind.LIST and holds_cursor(node):
            return Word(node, node.span, meanings)
    return None
