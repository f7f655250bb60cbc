"""`d2kit lsp`: the language server's answer to each message of the protocol."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from typing import NamedTuple

from lsprotocol import types
from pygls.exceptions import JsonRpcException

from d2kit.engine.game import GameSource
from d2kit.errors import D2KitError
from d2kit.tools.layout import laid_out
from d2kit.tools.lsp import navigation
from d2kit.tools.lsp.completion import complete
from d2kit.tools.lsp.cursor import Word, word_at
from d2kit.tools.lsp.documents import Document
from d2kit.tools.lsp.project import Project
from d2kit.tools.lsp.rename import places_in_python, rename, renamed_symbol
from d2kit.tools.lsp.server import TableServer
from d2kit.tools.lsp.symbols import name_span

AtPosition = (
    types.HoverParams
    | types.DefinitionParams
    | types.ReferenceParams
    | types.PrepareRenameParams
    | types.RenameParams
)


def serve(game: str | None, mods: Sequence[Path], trusts_all: bool) -> None:
    """A folder with no `game.sexp` is a mod, over `game` and its `mods`, if one is named."""
    folder = GameSource.of(game).folder.resolve() if game else None
    modded_game = GameSource(folder, tuple(mod.resolve() for mod in mods)) if folder else None
    server = TableServer(modded_game, trusts_all)
    completion_options = types.CompletionOptions(trigger_characters=["(", ":", '"', "/"])
    server.feature(types.TEXT_DOCUMENT_COMPLETION, completion_options)(_completion)
    handlers: dict[str, Callable[..., object]] = {
        types.TEXT_DOCUMENT_DID_OPEN: _did_open,
        types.TEXT_DOCUMENT_DID_CHANGE: _did_change,
        types.TEXT_DOCUMENT_DID_CLOSE: _did_close,
        types.TEXT_DOCUMENT_HOVER: _hover,
        types.TEXT_DOCUMENT_DEFINITION: _definition,
        types.TEXT_DOCUMENT_REFERENCES: _references,
        types.TEXT_DOCUMENT_PREPARE_RENAME: _prepare_rename,
        types.TEXT_DOCUMENT_RENAME: _rename,
        types.TEXT_DOCUMENT_FORMATTING: _formatting,
    }
    for method, handler in handlers.items():
        server.feature(method)(handler)
    protocol_stream = sys.stdout.buffer
    try:
        with redirect_stdout(sys.stderr):  # A game's scripts may print.
            server.start_io(stdout=protocol_stream)
    finally:
        server.close()


def _did_open(server: TableServer, params: types.DidOpenTextDocumentParams) -> None:
    server.edit(params.text_document.uri, params.text_document.text)


def _did_change(server: TableServer, params: types.DidChangeTextDocumentParams) -> None:
    uri = params.text_document.uri
    server.edit(uri, server.workspace.get_text_document(uri).source)


def _did_close(server: TableServer, params: types.DidCloseTextDocumentParams) -> None:
    server.edit(params.text_document.uri, None)


def _completion(server: TableServer, params: types.CompletionParams) -> types.CompletionList | None:
    document = server.document(params.text_document.uri)
    project = server.project_of(document)
    return complete(project, document, document.offset_at(params.position)) if project else None


def _hover(server: TableServer, params: types.HoverParams) -> types.Hover | None:
    if not (found := _word(server, params)):
        return None
    project, document, word = found
    text = types.MarkupContent(types.MarkupKind.Markdown, navigation.hover(project, word))
    return types.Hover(text, document.range_of(word.span)) if text.value else None


def _definition(server: TableServer, params: types.DefinitionParams) -> list[types.Location] | None:
    found = _word(server, params)
    return found and navigation.definitions(found.project, found.word)


def _references(server: TableServer, params: types.ReferenceParams) -> list[types.Location] | None:
    found, with_definitions = _word(server, params), params.context.include_declaration
    return found and navigation.references(found.project, found.word, with_definitions)


def _prepare_rename(server: TableServer, params: types.PrepareRenameParams) -> types.Range | None:
    if not (found := _word(server, params)):
        return None
    with _refusing():
        renamed_symbol(found.project, found.word)
    return found.document.range_of(name_span(found.word))


def _rename(server: TableServer, params: types.RenameParams) -> types.WorkspaceEdit | None:
    if not (found := _word(server, params)):
        return None
    with _refusing():
        server.refresh(found.project)
        symbol = renamed_symbol(found.project, found.word)
        edit = rename(found.project, symbol, params.new_name)
    if places := places_in_python(found.project, symbol.name):
        server.tell(f"Python is not renamed. It may name '{symbol.name}' at {', '.join(places)}.")
    return edit


def _formatting(
    server: TableServer, params: types.DocumentFormattingParams
) -> list[types.TextEdit]:
    document = server.document(params.text_document.uri)
    with _refusing():
        text = laid_out(document.text, document.path.name)
    whole = document.range_of((0, len(document.text)))
    return [] if text == document.text else [types.TextEdit(whole, text)]


class Found(NamedTuple):
    project: Project
    document: Document
    word: Word


def _word(server: TableServer, params: AtPosition) -> Found | None:
    document = server.document(params.text_document.uri)
    if (project := server.project_of(document)) is None:
        return None
    word = word_at(project.content, document, document.offset_at(params.position))
    return word and Found(project, document, word)


@contextmanager
def _refusing() -> Iterator[None]:
    """Have the editor show why a request was refused."""
    try:
        yield
    except D2KitError as error:
        raise JsonRpcException(str(error), types.LSPErrorCodes.RequestFailed) from None
