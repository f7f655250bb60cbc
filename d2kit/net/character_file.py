"""A guest's character in a file of its own, for one that has no profile."""

import secrets
from pathlib import Path
from typing import Any

from d2kit.core.plain import expect
from d2kit.engine.saves.files import read_document, write_document
from d2kit.errors import ContentError, D2KitError, Place


class CharacterFile:
    """With no path, the character lasts as long as the program."""

    def __init__(self, path: Path | None) -> None:
        self._path, self.key = path, secrets.token_hex(16)
        self.character: dict[str, Any] | None = None
        if path is not None and path.exists():
            document = read_document(path)
            try:
                self.key = expect(str, expect(dict, document, "the file").get("key"), "key")
                self.character = expect(dict, document.get("character", {}), "character") or None
            except D2KitError as error:
                raise ContentError(Place(str(path)), f"this is not a character: {error}") from None
        else:
            self.write({})  # So that it is known again even if it stops before its first save.

    def write(self, character: dict[str, Any]) -> None:
        if self._path is not None:
            write_document(self._path, {"key": self.key, "character": character})
