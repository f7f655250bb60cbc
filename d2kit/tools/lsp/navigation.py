"""Hover, go to definition, and find references."""

import inspect
import re
import textwrap
from collections.abc import Iterator
from contextlib import suppress
from itertools import takewhile
from pathlib import Path
from typing import Any

from lsprotocol import types
from pygls.uris import from_fs_path

from d2kit.core.schema import unwrap
from d2kit.data.sexp import Kind
from d2kit.data.tables import Mistakes
from d2kit.data.values import Asset
from d2kit.tools.lsp.annotator import Choice, Value
from d2kit.tools.lsp.cursor import Word, narrowed
from d2kit.tools.lsp.descriptions import describe, python_of
from d2kit.tools.lsp.project import Project
from d2kit.tools.lsp.symbols import FLAGS, Use, symbols_of, uses_in_maps, uses_in_tables
from d2kit.tools.reference.markdown import paragraphs

MOST_LINES_SHOWN = 20


def hover(project: Project, word: Word) -> str:
    if (declared := _declared(word)) is not None:
        return describe(word.node.value, declared)
    fields = (one.field for one in word.meanings if isinstance(one, Value) and one.field)
    rows = (use for use in _definitions(project, word) if use.form)
    is_flag = any(symbol.table == FLAGS for symbol in symbols_of(project.content, word))
    sources = [] if is_flag else [_source(project, use) for use in rows]
    return paragraphs(*sources, *dict.fromkeys(describe(field.key, field) for field in fields))


def definitions(project: Project, word: Word) -> list[types.Location]:
    """Return a row's definitions, the places that set a flag, a file, or a word's Python."""
    if python := python_of(_declared(word)):
        with suppress(OSError, TypeError):
            return [_line_in(Path(inspect.getfile(python)), _first_line(python))]
    hints = (meaning.hint for meaning in word.meanings if isinstance(meaning, Value))
    if any(isinstance(mark, Asset) for hint in hints for mark in unwrap(hint)[1]):
        file = project.files.asset(str(word.node.value))
        return [_line_in(file, 1)] if file else []
    return [use.document.location_of(use.span) for use in _definitions(project, word)]


def references(project: Project, word: Word, with_definitions: bool) -> list[types.Location]:
    return [
        use.document.location_of(use.span)
        for symbol in symbols_of(project.content, word)
        for search in (uses_in_tables, uses_in_maps)
        for use in search(project, symbol, Mistakes())
        if with_definitions or not use.is_definition
    ]


def _declared(word: Word) -> Any:
    """Return the word, component, field, table or form that a word names, if it names one."""
    choices = (meaning for meaning in word.meanings if isinstance(meaning, Choice))
    fitting = (one for one in choices if word.node.kind is Kind.KEYWORD or not one.are_options)
    return next(filter(None, (choice.declared.get(word.node.value) for choice in fitting)), None)


def _definitions(project: Project, word: Word) -> Iterator[Use]:
    for symbol in symbols_of(project.content, word):
        searches = (uses_in_tables, uses_in_maps) if symbol.table == FLAGS else (uses_in_tables,)
        for search in searches:
            yield from (use for use in search(project, symbol, Mistakes()) if use.is_definition)


def _source(project: Project, use: Use) -> str:
    """Show a definition, with the comment above it."""
    assert use.form is not None
    rows = narrowed(use.form, lambda row: row.span[0] <= use.span[0] < row.span[1])
    text, (start, end) = use.document.text, (rows if rows is use.form else rows.value[-1]).span
    lines_above = reversed(text[:start].split("\n")[:-1])
    comments = list(takewhile(lambda line: line.lstrip().startswith(";"), lines_above))[::-1]
    margin = " " * (start - text.rfind("\n", 0, start) - 1)
    lines = [*comments, *(margin + text[start:end]).split("\n")]
    shown = "\n".join(lines[:MOST_LINES_SHOWN]) + " ..." * (len(lines) > MOST_LINES_SHOWN)
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", shown))])
    place = project.files.place_of(use.document, start)
    return f"{fence}lisp\n{textwrap.dedent(shown)}\n{fence}\n\n`{place}`"


def _first_line(python: Any) -> int:
    if inspect.isfunction(python):
        return python.__code__.co_firstlineno
    return inspect.getsourcelines(python)[1]


def _line_in(file: Path, line: int) -> types.Location:
    start = types.Position(line - 1, 0)
    return types.Location(from_fs_path(str(file.absolute())) or "", types.Range(start, start))
