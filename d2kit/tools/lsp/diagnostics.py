"""A project's mistakes: those of a load as one types, and those of `d2kit check` once saved."""

import asyncio
import json
import re
import sys
from collections.abc import Iterator
from subprocess import DEVNULL, PIPE

from lsprotocol import types

from d2kit.data.files import Files
from d2kit.errors import ContentError, Place
from d2kit.tools.lsp.documents import Document
from d2kit.tools.lsp.project import Project

_NOT_A_LETTER = re.compile(r"[\W_]+")


def diagnostic(document: Document, mistake: ContentError) -> types.Diagnostic:
    message = f"{mistake.place.part}: {mistake.message}" if mistake.place.part else mistake.message
    place = document.range_of(document.span_of(mistake.place))
    return types.Diagnostic(place, message, types.DiagnosticSeverity.Error, source="d2kit")


def project_mistakes(
    project: Project, checked: list[ContentError]
) -> Iterator[tuple[Document, ContentError]]:
    """Yield the load's mistakes, and the last check's in files that are as it saw them."""
    unrun = "" if project.runs_python else _letters(_python_of(project))
    for mistake in project.mistakes:
        document = project.files.document_at(mistake.place)
        # Python that has not been run may declare the word.
        word = _letters(document.text[slice(*document.span_of(mistake.place))])
        if not ("unknown" in mistake.message and word and word in unrun):
            yield document, mistake
    for mistake in () if project.mistakes else checked:
        document = project.files.document_at(mistake.place)
        if document.text == project.documents.saved(document.path).text:
            yield document, mistake


async def run_check(project: Project) -> list[ContentError]:
    """Check the saved files in another process: it takes seconds, and plays the game."""
    source = project.source
    options = [f"--mod={mod}" for mod in source.mods]
    options += [f"--trust={layer.root}" for layer in project.content.files.layers]
    # With -P, a game's own `d2kit.py` or `json.py` is not taken for the library.
    command = [sys.executable, "-P", "-m", "d2kit", "check", str(source.folder), "--json", *options]
    process = await asyncio.create_subprocess_exec(
        *command, stdin=DEVNULL, stdout=PIPE, stderr=DEVNULL
    )
    try:
        output, _ = await process.communicate()
    finally:
        if process.returncode is None:
            process.kill()
    try:
        found = json.loads(output.splitlines()[-1])  # A game's scripts may have printed before it.
        return [ContentError(Place(*map(one.get, Place._fields)), one["message"]) for one in found]
    except (IndexError, ValueError):
        return []  # The game cannot be loaded at all, and the load says why.


def _python_of(project: Project) -> str:
    roots = project.holders_of_python()
    scripts = (file for root in roots for file in Files([root]).listing(".", ".py"))
    return " ".join(file.read_bytes().decode(errors="replace") for file in scripts)


def _letters(text: str) -> str:
    """Spell `raise-dead`, `raise_dead` and `RaiseDead` alike."""
    return _NOT_A_LETTER.sub("", text.lower())
