"""Renaming a row, a prefab or a flag throughout a game's tables and maps."""

import re
from collections import defaultdict
from collections.abc import Iterator

from lsprotocol import types

from d2kit.data.sexp import Kind, fold, parse
from d2kit.data.tables import Mistakes
from d2kit.errors import ContentError, D2KitError
from d2kit.tools.lsp.cursor import Word
from d2kit.tools.lsp.project import Project
from d2kit.tools.lsp.symbols import FLAGS, Symbol, Use, symbols_of, uses_in_maps, uses_in_tables

NAMED_BY_THE_RULES = ("sounds", "footsteps", "interface-art")
"""Files, sprites, tiles and the kit's own Python use the keys of these."""
# Nothing that a map would have to escape, and no word that tables reserve.
_NAME = re.compile(r"(?!(nil|t|_)$)\w[\w.+*/!?=-]*")


def renamed_symbol(project: Project, word: Word) -> Symbol:
    if not (symbols := symbols_of(project.content, word)):
        raise D2KitError("Only a prefab, a row or a flag can be renamed.")
    if (table := symbols[0].table) in NAMED_BY_THE_RULES:
        raise D2KitError(f"A row of {table} is found by its name, so this would change the game.")
    return symbols[0]


def rename(project: Project, symbol: Symbol, new_name: str) -> types.WorkspaceEdit:
    """Return the edits. Raises `D2KitError` if they might leave the game broken or changed."""
    new_name = new_name.strip().removeprefix(":")
    if not _NAME.fullmatch(fold(new_name)) or parse(new_name, "")[0].kind is not Kind.SYMBOL:
        raise D2KitError(f"'{new_name}' cannot be a name. Use letters, digits and hyphens.")
    uses = _all_uses(project, symbol)
    if not any(use.is_definition for use in uses):
        raise D2KitError(f"No table or map defines '{symbol.name}'.")
    if other := next((use for use in uses if not project.files.is_own(use.document)), None):
        raise D2KitError(
            f"'{symbol.name}' is not this folder's own: it is in {_place(project, other)}."
        )
    new = symbol._replace(name=fold(new_name))
    taken = [use for use in _all_uses(project, new) if use.is_definition or new.table == FLAGS]
    if taken and new != symbol:
        raise D2KitError(f"'{new_name}' is taken already, at {_place(project, taken[0])}.")
    edits = defaultdict(list)
    for document, span in dict.fromkeys((use.document, use.span) for use in uses):
        edits[document.uri].append(types.TextEdit(document.range_of(span), new_name))
    return types.WorkspaceEdit(dict(edits))


def places_in_python(project: Project, name: str) -> list[str]:
    """List where the game's scripts hold a name within a string. Only they know what it means."""
    in_a_string = re.compile(rf"""["'].*(?<![\w-]){re.escape(name)}(?![\w-]).*["']""")
    return [
        f"{file}:{number}"
        for scripts in project.game.scripts
        for file, code in scripts.code.items()
        for number, line in enumerate(code.decode(errors="replace").split("\n"), start=1)
        if in_a_string.search(line)
    ]


def _all_uses(project: Project, symbol: Symbol) -> list[Use]:
    mistakes = Mistakes(_mistakes_near(project, symbol.name))
    uses = [*uses_in_tables(project, symbol, mistakes), *uses_in_maps(project, symbol, mistakes)]
    if mistakes:
        raise D2KitError(f"Mend this first, since it may hide a use of the name. {mistakes[0]}")
    return uses


def _mistakes_near(project: Project, name: str) -> Iterator[ContentError]:
    """Yield the mistakes that stand in a form with the name."""
    for mistake in project.mistakes:
        document = project.files.document_at(mistake.place)
        if document.path.suffix.lower() == ".sexp" and name in document.folded:
            offset = document.span_of(mistake.place)[0]
            forms = project.forms_of(document)
            if any(one.span[0] <= offset < one.span[1] and name in fold(one.text) for one in forms):
                yield mistake


def _place(project: Project, use: Use) -> str:
    return project.files.place_of(use.document, use.span[0])
