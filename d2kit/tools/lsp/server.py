"""The server's state: the open projects, kept loaded, checked and reported."""

import asyncio
import gc
from collections.abc import Coroutine
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from importlib.metadata import version
from itertools import filterfalse
from pathlib import Path

from lsprotocol import types
from pygls.lsp.server import LanguageServer
from pygls.uris import to_fs_path

from d2kit.data.config import CONFIG_FILE
from d2kit.data.sexp import parse
from d2kit.engine.game import GameSource
from d2kit.engine.trust import is_trusted, trust
from d2kit.errors import ContentError
from d2kit.formats.disk import is_file
from d2kit.tools.lsp.diagnostics import diagnostic, project_mistakes, run_check
from d2kit.tools.lsp.documents import Document
from d2kit.tools.lsp.files import Documents
from d2kit.tools.lsp.map_text import MapText
from d2kit.tools.lsp.project import Project, root_of

TYPING_PAUSE = 0.01
"""An editor asks for completions just after it sends a change, and should not wait for the load."""
SECONDS_BETWEEN_POLLS = 0.2
AGREE = types.MessageActionItem("Run its Python")
DECLINE = types.MessageActionItem("Not now")


class TableServer(LanguageServer):
    def __init__(self, modded_game: GameSource | None, trusts_all: bool) -> None:
        sync = types.TextDocumentSyncKind.Full
        super().__init__("d2kit", version("d2kit"), text_document_sync_kind=sync)
        self.modded_game, self.trusts_all = modded_game, trusts_all
        self.projects: dict[Path, Project] = {}
        self._project_of: dict[Path, Project | None] = {}
        self._checked: dict[Project, list[ContentError]] = {}
        self._asked: set[Project] = set()
        self._tasks: dict[object, asyncio.Task[None]] = {}
        self._published: dict[str, list[types.Diagnostic]] = {}

    @cached_property
    def documents(self) -> Documents:
        return Documents(self.workspace.position_codec)

    def document(self, uri: str) -> Document:
        return self.documents.get(_path_of(uri))

    def project_of(self, document: Document) -> Project | None:
        """Return a table's project. It has been loaded, though perhaps not since the last key."""
        if document.path not in self._project_of:
            root = root_of(document.path) if document.path.suffix.lower() == ".sexp" else None
            project = (self.projects.get(root) or self._open(root)) if root else None
            self._project_of[document.path] = project
        return self._project_of[document.path]

    def edit(self, uri: str, text: str | None) -> None:
        """Take a buffer's new text, or None as it is closed."""
        path = _path_of(uri)
        self.documents.open.pop(path, None)
        if text is not None:
            self.documents.open[path] = Document(path, text, self.documents.codec, uri)
            self._published.pop(uri, None)  # Each change is answered, even with the same.
        for project in self.projects.values():
            project.is_stale |= project.files.holds_table(path)
        self._start("report", self._report_soon())

    def tell(self, message: str, kind: types.MessageType = types.MessageType.Warning) -> None:
        self.window_show_message(types.ShowMessageParams(kind, message))

    def close(self) -> None:
        for project in self.projects.values():
            project.close()

    def _open(self, root: Path) -> Project:
        source = GameSource(root)
        if (game := self.modded_game) and not is_file(root / CONFIG_FILE) and root != game.folder:
            source = replace(game, mods=tuple(dict.fromkeys((*game.mods, root))))
        project = Project(root, source, self.documents)
        self.refresh(project)
        self.projects[root] = project
        self._start((project, "check"), self._check(project))
        self._start((project, "follow"), self._follow(project))
        return project

    def refresh(self, project: Project) -> None:
        if not project.is_stale:
            return
        strangers = (
            [] if self.trusts_all else [*filterfalse(is_trusted, project.holders_of_python())]
        )
        project.runs_python = not strangers
        project.refresh()
        if strangers and project not in self._asked:
            self._asked.add(project)
            self._start((project, "ask"), self._ask(project, strangers))

    async def _ask(self, project: Project, strangers: list[Path]) -> None:
        question = (
            f"There is Python in {' and '.join(map(str, strangers))}. It can do anything that you "
            "can. Until it is run, its own words are unknown and only the tables are checked."
        )
        params = types.ShowMessageRequestParams(
            types.MessageType.Warning, question, [AGREE, DECLINE]
        )
        answer = await self.window_show_message_request_async(params)
        if answer and answer.title == AGREE.title:
            for root in strangers:
                trust(root)
            project.is_stale = True
            self._report()
            await self._check(project)

    async def _follow(self, project: Project) -> None:
        while True:
            await asyncio.sleep(SECONDS_BETWEEN_POLLS)
            if project.notice_changes():
                self._checked.pop(project, None)
                self._start("report", self._report_soon())
                self._start((project, "check"), self._check(project))

    async def _check(self, project: Project) -> None:
        self.refresh(project)
        self._start((project, "read"), self._read_ahead(project))
        if project.runs_python:
            self._checked[project] = await run_check(project)
            self._report()

    async def _read_ahead(self, project: Project) -> None:
        """Read the maps between requests, so that the first search is as quick as the next."""
        await asyncio.sleep(SECONDS_BETWEEN_POLLS)
        project.files.assets  # noqa: B018
        for document in project.files.tiled_files():
            await asyncio.sleep(0)
            with suppress(ContentError):
                document.derived(MapText)
        if not gc.get_freeze_count():
            gc.freeze()  # A full search for garbage takes longer than an answer may.

    async def _report_soon(self) -> None:
        await asyncio.sleep(TYPING_PAUSE)
        self._report()

    def _report(self) -> None:
        found: dict[str, list[types.Diagnostic]] = {}
        for document in list(self.documents.open.values()):
            found[document.uri] = []
            if document.path.suffix.lower() == ".sexp" and not self.project_of(document):
                try:
                    parse(document.text, "")
                except ContentError as error:
                    found[document.uri].append(diagnostic(document, error))
        for project in self.projects.values():
            self.refresh(project)
            for document, mistake in project_mistakes(project, self._checked.get(project, [])):
                found.setdefault(document.uri, []).append(diagnostic(document, mistake))
        for uri in found | self._published:
            if (now := found.get(uri, [])) != self._published.get(uri):
                self.text_document_publish_diagnostics(types.PublishDiagnosticsParams(uri, now))
        self._published = found

    def _start(self, purpose: object, work: Coroutine[None, None, None]) -> None:
        """Begin some work, in place of any that has the same purpose."""
        if earlier := self._tasks.get(purpose):
            earlier.cancel()
        self._tasks[purpose] = asyncio.create_task(work)
        self._tasks[purpose].add_done_callback(self._show_failure)

    def _show_failure(self, task: asyncio.Task[None]) -> None:
        if not task.cancelled() and (error := task.exception()):
            self.tell(str(error), types.MessageType.Error)


def _path_of(uri: str) -> Path:
    """An editor may spell one file in several ways. A buffer with no file has only its address."""
    path = to_fs_path(uri)
    return Path(path).resolve() if path else Path(uri)
