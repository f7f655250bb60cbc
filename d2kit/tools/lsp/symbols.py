"""The rows, prefabs and flags that words name, and where each is defined and used."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from d2kit.core.schema import unwrap
from d2kit.data.content import Content
from d2kit.data.sexp import Kind, Node, fold
from d2kit.data.tables import Mistakes, Table
from d2kit.data.values import Among, Fact, MayName, Name, Ref
from d2kit.tools.lsp.annotator import Annotator, Definition, Value, key_hints
from d2kit.tools.lsp.cursor import Word, narrowed, unfinished_forms
from d2kit.tools.lsp.documents import Document, Span
from d2kit.tools.lsp.map_words import words_in_map
from d2kit.tools.lsp.project import Project

ARRIVAL_PREFIX = "from-"
"""Heroes arrive at the start that is named after the area which they left."""
FLAGS = ""
"""Stands for the table of a flag or a tally, which none lists."""


class Symbol(NamedTuple):
    table: str
    name: str


class Use(NamedTuple):
    document: Document
    span: Span
    """The name alone, with no colon or quotes."""
    is_definition: bool
    form: Node | None
    """The form that it stands in, unless it is in a map."""


def symbols_of(content: Content, word: Word) -> list[Symbol]:
    if word.node.kind is Kind.NUMBER or word.node.is_symbol("nil"):
        return []
    name, tables = fold(word.node.value), []
    for meaning in word.meanings:
        if isinstance(meaning, Definition):
            tables.append(meaning.table)
        elif isinstance(meaning, Value):
            marks = unwrap(meaning.hint)[1]
            tables += next(filter(None, (_tables(content, mark, name) for mark in marks)), [])
    return [Symbol(table, name) for table in dict.fromkeys(tables)]


def name_span(word: Word) -> Span:
    start, end = word.span
    if word.node.kind is Kind.STRING:
        quote_length = (end - start - len(word.node.value)) // 2  # In a map it may be escaped.
        return start + quote_length, end - quote_length
    return start + (word.node.kind is Kind.KEYWORD), end


def uses_in_tables(project: Project, symbol: Symbol, mistakes: Mistakes) -> Iterator[Use]:
    pattern = _spelling(symbol)

    def may_hold_it(node: Node) -> bool:
        return bool(pattern.search(fold(node.text)))

    for document in project.files.tables():
        if symbol.name not in document.folded:
            continue
        forms = None
        with mistakes.noted():
            forms = project.forms_of(document)
        for form in filter(may_hold_it, forms or document.derived(unfinished_forms)):
            annotator = Annotator(project.content)
            annotator.form(narrowed(form, may_hold_it), document.path.name)
            for node, meanings in annotator.meanings.items():
                word = Word(node, node.span, meanings)
                if span := _span_naming(project.content, word, symbol):
                    yield Use(document, span, _defines(word), form)


def uses_in_maps(project: Project, symbol: Symbol, mistakes: Mistakes) -> Iterator[Use]:
    pattern = _spelling(symbol)
    for document in project.files.tiled_files():
        if symbol.name not in document.folded or not pattern.search(document.folded):
            continue
        with mistakes.noted():
            for word in words_in_map(project.content, document, pattern):
                if span := _span_naming(project.content, word, symbol):
                    yield Use(document, span, _defines(word), None)


def _spelling(symbol: Symbol) -> re.Pattern[str]:
    """Match a name that is not the start of a longer one. What is before it may be an escape."""
    return re.compile(rf"{re.escape(symbol.name)}(?![\w-])")


def _span_naming(content: Content, word: Word, symbol: Symbol) -> Span | None:
    """Return where a word names the symbol, if it does."""
    if not isinstance(word.node.value, str):
        return None
    name, (start, end) = fold(word.node.value), name_span(word)
    if symbol.table == "areas" and name == ARRIVAL_PREFIX + symbol.name:
        is_start = any(isinstance(one, Value) and one.hint == Name for one in word.meanings)
        return (start + len(ARRIVAL_PREFIX), end) if is_start else None
    return (start, end) if name == symbol.name and symbol in symbols_of(content, word) else None


def _defines(word: Word) -> bool:
    """Whether it is a row's key, or sets a flag."""
    values = (meaning for meaning in word.meanings if isinstance(meaning, Value))
    marks = (mark for value in values for mark in unwrap(value.hint)[1])
    is_set = any(isinstance(mark, Fact) and mark.sets for mark in marks)
    return is_set or any(isinstance(meaning, Definition) for meaning in word.meanings)


def _tables(content: Content, mark: Any, name: str) -> list[str]:
    """Return the tables whose row a marked name stands for."""
    match mark:
        case Ref(table):
            # A table whose key names a row of another, as an area's, has that row's name.
            key_marks = unwrap(key_hints(content, table)[0])[1]
            return [next((one.table for one in key_marks if isinstance(one, Ref)), table)]
        case MayName(tables, besides) if name not in besides:
            return [table for table in tables if name in (content.keys_of(table) or ())][:1]
        case Among():
            return content.derived(_tables_behind, mark, name)
        case Fact():
            return [FLAGS]
    return []


def _tables_behind(content: Content, mark: Among, name: str) -> list[str]:
    """Return the table without whose row the name would be unknown. A kind or a tag has none."""
    if name not in content.derived(mark.known):
        return []
    for table in content.tables.values():
        if name in table:
            others = {key: row for key, row in table.rows.items() if key != name}
            without = content.tables | {table.name: Table(table.name, others, {})}
            if name not in mark.known(replace(content, tables=without)):
                return [table.name]
    return []
