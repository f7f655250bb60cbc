"""An editor for the tests: pygls's client, talking to `d2kit lsp` in another process."""

import asyncio
import sys
from collections import defaultdict
from pathlib import Path

from lsprotocol import types
from pygls.lsp.client import LanguageClient
from pygls.uris import to_fs_path
from pygls.workspace import TextDocument

CURSOR = "\N{CARET}"
PATIENCE = 120


class Editor:
    """Text that is given to `type` may hold a `CURSOR`, at which the next requests are made."""

    def __init__(self, *options):
        self.reports, self.messages, self.questions = defaultdict(list), [], []
        self.answer = None
        self.buffers, self._version = {}, 0
        self._runner = asyncio.Runner()
        self._run(self._connect(options))

    async def _connect(self, options):
        self.client = client = LanguageClient("tests", "1")

        @client.feature(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)
        def report(params):
            self.reports[path_of(params)].append(params.diagnostics)

        @client.feature(types.WINDOW_SHOW_MESSAGE)
        def show(params):
            self.messages.append(params.message)

        @client.feature(types.WINDOW_SHOW_MESSAGE_REQUEST)
        def ask(params):
            self.questions.append(params.message)
            return next((one for one in params.actions if one.title == self.answer), None)

        await client.start_io(sys.executable, "-m", "d2kit", "lsp", *options)
        await client.initialize_async(types.InitializeParams(types.ClientCapabilities()))
        client.initialized(types.InitializedParams())

    def _run(self, work):
        return self._runner.run(asyncio.wait_for(work, PATIENCE))

    def _send(self, method, params):
        async def send():
            self.client.protocol.notify(method, params)

        self._run(send())

    def _ask(self, method, params):
        async def ask():
            return await self.client.protocol.send_request_async(method, params)

        return self._run(ask())

    def close(self):
        self._ask(types.SHUTDOWN, None)
        self._send(types.EXIT, None)
        self._run(self.client.stop())
        self._runner.close()

    def type(self, path, text):
        """Open a file if need be, and put this text in its buffer. Nothing is saved."""
        before, _, after = text.partition(CURSOR)
        lines = before.split("\n")
        self.path, self._version = path, self._version + 1
        self.position = types.Position(len(lines) - 1, len(lines[-1].encode("utf-16-le")) // 2)
        self.reports.pop(path, None)
        if path in self.buffers:
            changed = types.VersionedTextDocumentIdentifier(self._version, path.as_uri())
            change = types.TextDocumentContentChangeWholeDocument(before + after)
            params = types.DidChangeTextDocumentParams(changed, [change])
            self._send(types.TEXT_DOCUMENT_DID_CHANGE, params)
        else:
            item = types.TextDocumentItem(path.as_uri(), "lisp", self._version, before + after)
            self._send(types.TEXT_DOCUMENT_DID_OPEN, types.DidOpenTextDocumentParams(item))
        self.buffers[path] = before + after
        return self

    def point_at(self, path, word):
        """Open a file as it is, with the cursor just within the first of this text."""
        text = self.text_of(path)
        at = text.index(word) + 1
        return self.type(path, text[:at] + CURSOR + text[at:])

    def discard_buffers(self):
        for path in self.buffers:
            closed = types.DidCloseTextDocumentParams(types.TextDocumentIdentifier(path.as_uri()))
            self._send(types.TEXT_DOCUMENT_DID_CLOSE, closed)
        self.buffers, self.messages, self.questions = {}, [], []

    def text_of(self, path):
        return self.buffers.get(path) or path.read_bytes().decode("utf-8-sig")

    def wait_until(self, is_so):
        async def wait():
            while not is_so():
                await asyncio.sleep(0.001)

        self._run(wait())

    def mistakes(self, path=None, until=lambda found: True):
        """Wait for a file's report, and give each mistake's line (from 1), text and message."""
        path = path or self.path

        def latest():
            return [
                (one.range.start.line + 1, self.text_at(path, one.range), one.message)
                for one in self.reports[path][-1]
            ]

        self.wait_until(lambda: self.reports[path] and until(latest()))
        return latest()

    def text_at(self, path, range):
        return TextDocument(path.as_uri(), self.text_of(path)).text_in_client_range(range)

    def _at_cursor(self, method, kind, **more):
        document = types.TextDocumentIdentifier(self.path.as_uri())
        return self._ask(method, kind(text_document=document, position=self.position, **more))

    def completions(self):
        found = self._at_cursor(types.TEXT_DOCUMENT_COMPLETION, types.CompletionParams)
        return {item.label: item for item in found.items} if found else {}

    def hover(self):
        found = self._at_cursor(types.TEXT_DOCUMENT_HOVER, types.HoverParams)
        return found and found.contents.value

    def definitions(self):
        return self._places(self._at_cursor(types.TEXT_DOCUMENT_DEFINITION, types.DefinitionParams))

    def references(self):
        context = types.ReferenceContext(include_declaration=False)
        method, kind = types.TEXT_DOCUMENT_REFERENCES, types.ReferenceParams
        return self._places(self._at_cursor(method, kind, context=context))

    def _places(self, locations):
        return sorted((path_of(one).name, one.range.start.line + 1) for one in locations or ())

    def renaming(self, new_name):
        self._at_cursor(types.TEXT_DOCUMENT_PREPARE_RENAME, types.PrepareRenameParams)
        return self._at_cursor(types.TEXT_DOCUMENT_RENAME, types.RenameParams, new_name=new_name)

    def rename(self, new_name):
        """Rename what is at the cursor, and save every file that changes."""
        for uri, edits in self.renaming(new_name).changes.items():
            path = Path(to_fs_path(uri))
            path.write_bytes(self.edited(path, edits).encode())

    def formatted(self):
        document = types.TextDocumentIdentifier(self.path.as_uri())
        params = types.DocumentFormattingParams(document, types.FormattingOptions(2, True))
        return self.edited(self.path, self._ask(types.TEXT_DOCUMENT_FORMATTING, params))

    def edited(self, path, edits):
        document = TextDocument(path.as_uri(), self.text_of(path))
        for edit in sorted(edits, key=lambda edit: edit.range.start, reverse=True):
            document.apply_change(types.TextDocumentContentChangePartial(edit.range, edit.new_text))
        return document.source


def path_of(located):
    return Path(to_fs_path(located.uri)).resolve()
