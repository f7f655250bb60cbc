"""Text in the player's language, from a game's gettext catalogues: `assets/locale/LANGUAGE.po`.

Only what is shown is translated. The simulation and its saves hold the original words.
"""

import re
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from pathlib import PurePosixPath
from typing import Any

from d2kit.data.files import Files, GameFile
from d2kit.errors import ContentError, Place
from d2kit.formats.resource import Resource

LOCALE = "assets/locale"
PLACEHOLDER = re.compile(r"\{(\w+)\}")
LANGUAGE_NAME = "English"
"""Each catalogue translates this into its own language's name."""


class Catalogue:
    def __init__(self, messages: Mapping[str, str]) -> None:
        self._messages = messages
        self._patterns = [
            (_pattern(original), PLACEHOLDER.findall(original), translated)
            for original, translated in sorted(messages.items(), key=lambda pair: -len(pair[0]))
            if PLACEHOLDER.search(original) and re.search(r"\w", PLACEHOLDER.sub("", original))
        ]
        self.look_up = lru_cache(4096)(self._look_up)

    def _look_up(self, text: str) -> str:
        """Text that a rule has filled in, like "Requires level 3", is matched to its template."""
        if text in self._messages or PLACEHOLDER.search(text):
            return self._messages.get(text, text)
        for pattern, names, translated in self._patterns:
            if match := pattern.fullmatch(text):
                values = (self._messages.get(value, value) for value in match.groups())
                return _filled(translated, dict(zip(names, values, strict=True)))
        return text


_in_use = Catalogue({})


def translate(text: str, /, **values: object) -> str:
    """`translate("Level {level}", level=3)`. Values are only ever text, whatever they hold."""
    translated = _in_use.look_up(text)
    return _filled(translated, values) if values else translated


def translatable(text: str) -> str:
    """Marks text for the template, where it is translated only later."""
    return text


def use_catalogue(catalogue: Catalogue) -> None:
    global _in_use
    _in_use = catalogue


def language_names(files: Files) -> dict[str, str]:
    """What each language calls itself, by its code. The game's own has no code."""
    names = {"": LANGUAGE_NAME}
    for code in sorted({_language_of(file) for file in files.listing(LOCALE, ".po")}):
        names[code] = code
        with suppress(ContentError):
            if (name := read_catalogue(files, code).look_up(LANGUAGE_NAME)) != LANGUAGE_NAME:
                names[code] = name
    return names


def read_catalogue(files: Files, language: str) -> Catalogue:
    """The game's files for a language, and then each mod's. Raises `ContentError`."""
    messages: dict[str, str] = {}
    for file in files.listing(LOCALE, ".po") if language else ():
        if _language_of(file) == language:
            messages |= _read_messages(file)
    return Catalogue(messages)


def _language_of(file: GameFile) -> str:
    """Both `de.po` and `de/LC_MESSAGES/game.po` are German."""
    return PurePosixPath(PurePosixPath(file.path).parts[LOCALE.count("/") + 1]).stem


def parse_catalogue(file: Resource) -> Any:
    """As a `polib.POFile`."""
    import polib

    try:
        # With a newline, polib can never take the text for the path of another file.
        text = "\n".join(file.read_bytes().decode("utf-8-sig").splitlines()) + "\n"
        return polib.pofile(text, encoding="utf-8")
    except UnicodeDecodeError:
        raise ContentError(Place(file.name), "save this catalogue as UTF-8") from None
    except (OSError, ValueError) as error:
        line = re.search(r"line (\d+)", str(error))
        place = Place(file.name, int(line[1]) if line else 0)
        raise ContentError(place, 'expected msgid "..." and then msgstr "..."') from None


def _read_messages(file: Resource) -> dict[str, str]:
    entries = parse_catalogue(file).translated_entries()
    for entry in entries:
        if strays := set(PLACEHOLDER.findall(entry.msgstr)) - set(PLACEHOLDER.findall(entry.msgid)):
            problem = f"{{{min(strays)}}} is not in {entry.msgid!r}; keep the names in braces"
            raise ContentError(Place(file.name, entry.linenum), problem)
    return {entry.msgid: entry.msgstr for entry in entries if entry.msgstr}


def _pattern(original: str) -> re.Pattern[str]:
    return re.compile("(.+?)".join(map(re.escape, PLACEHOLDER.split(original)[::2])))


def _filled(text: str, values: Mapping[str, object]) -> str:
    return PLACEHOLDER.sub(lambda match: str(values.get(match[1], match[0])), text)
