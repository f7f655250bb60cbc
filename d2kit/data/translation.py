"""Text in the player's language, from a game's gettext catalogues: `assets/locale/LANGUAGE.po`.

Only what is shown is translated. The simulation and its saves hold the original words.
"""

import gettext
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import lru_cache
from pathlib import PurePosixPath
from typing import Any, NamedTuple

from d2kit.data.files import Files, GameFile
from d2kit.errors import ContentError, Place
from d2kit.formats.resource import Resource

LOCALE = "assets/locale"
PLACEHOLDER = re.compile(r"\{(\w+)\}")
LANGUAGE_NAME = "English"
"""Each catalogue translates this into its own language's name."""
PLURAL_RULE = re.compile(r"\bplural\s*=([^;]*)")
ENGLISH_RULE = "n != 1"


class Plural(NamedTuple):
    forms: Mapping[int, str]
    rule: Callable[[int], int]
    """Which form a count takes."""


class Catalogue:
    def __init__(
        self, messages: Mapping[str, str], plurals: Mapping[str, Plural] | None = None
    ) -> None:
        self._messages, self._plurals = messages, plurals or {}
        self._patterns = [
            (_pattern(original), PLACEHOLDER.findall(original), translated)
            for original, translated in sorted(messages.items(), key=lambda pair: -len(pair[0]))
            if PLACEHOLDER.search(original) and re.search(r"\w", PLACEHOLDER.sub("", original))
        ]
        self.look_up = lru_cache(4096)(self._look_up)

    def look_up_count(self, one: str, many: str, count: int) -> str:
        if plural := self._plurals.get(one):
            with suppress(KeyError, ZeroDivisionError):
                return plural.forms[plural.rule(abs(count))]
        return self.look_up(one if count == 1 else many)

    def _look_up(self, text: str) -> str:
        """Translate text. Filled-in text, like "Requires level 3", is matched to its template."""
        if text in self._messages or PLACEHOLDER.search(text):
            return self._messages.get(text, text)
        for pattern, names, translated in self._patterns:
            if match := pattern.fullmatch(text):
                values = (self._messages.get(value, value) for value in match.groups())
                return _fill_in(translated, dict(zip(names, values, strict=True)))
        return text


_active = Catalogue({})


def translate(text: str, /, **values: object) -> str:
    """Translate text, and fill in its values: `translate("Level {level}", level=3)`."""
    translated = _active.look_up(text)
    return _fill_in(translated, values) if values else translated


def translate_count(one: str, many: str, count: int, /, **values: object) -> str:
    """Translate a plural: `translate_count("{count} coin", "{count} coins", 3)`."""
    return _fill_in(_active.look_up_count(one, many, count), {"count": count, **values})


def translatable(text: str) -> str:
    """Mark text for `d2kit texts`, when it is translated only later."""
    return text


def use_catalogue(catalogue: Catalogue) -> None:
    global _active
    _active = catalogue


def language_names(files: Files) -> dict[str, str]:
    """Return each language's own name, by its code. The game's own language has the code ""."""
    names = {"": LANGUAGE_NAME}
    for code in sorted({_language_of(file) for file in files.listing(LOCALE, ".po")}):
        names[code] = code
        with suppress(ContentError):
            if (name := read_catalogue(files, code).look_up(LANGUAGE_NAME)) != LANGUAGE_NAME:
                names[code] = name
    return names


def read_catalogue(files: Files, language: str) -> Catalogue:
    """Read a language's files from the game and then each mod. Raises `ContentError`."""
    messages: dict[str, str] = {}
    plurals: dict[str, Plural] = {}
    for file in files.listing(LOCALE, ".po"):
        if _language_of(file) != language:
            continue
        catalogue = parse_catalogue(file)
        for entry in catalogue.translated_entries():
            _check_placeholders(entry, Place(file.name, entry.linenum))
            if entry.msgid_plural:
                plurals[entry.msgid] = Plural(entry.msgstr_plural, _plural_rule(catalogue, file))
            elif entry.msgstr:
                messages[entry.msgid] = entry.msgstr
    return Catalogue(messages, plurals)


def _language_of(file: GameFile) -> str:
    """Return a catalogue's language: `de` for `de.po` and for `de/LC_MESSAGES/game.po`."""
    return PurePosixPath(PurePosixPath(file.path).parts[LOCALE.count("/") + 1]).stem


def parse_catalogue(file: Resource) -> Any:
    """Parse a `.po` file into a `polib.POFile`."""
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


def _check_placeholders(entry: Any, place: Place) -> None:
    translations = " ".join([entry.msgstr, *entry.msgstr_plural.values()])
    known = PLACEHOLDER.findall(f"{entry.msgid} {entry.msgid_plural}")
    if unknown_names := set(PLACEHOLDER.findall(translations)).difference(known):
        problem = f"{{{min(unknown_names)}}} is not in {entry.msgid!r}; keep the names in braces"
        raise ContentError(place, problem)


def _plural_rule(catalogue: Any, file: Resource) -> Callable[[int], int]:
    written = PLURAL_RULE.search(catalogue.metadata.get("Plural-Forms", ""))
    try:
        return gettext.c2py(written[1] if written else ENGLISH_RULE)
    except ValueError:
        problem = f'Plural-Forms should be like "nplurals=2; plural={ENGLISH_RULE};"'
        raise ContentError(Place(file.name), problem) from None


def _pattern(original: str) -> re.Pattern[str]:
    return re.compile("(.+?)".join(map(re.escape, PLACEHOLDER.split(original)[::2])))


def _fill_in(text: str, values: Mapping[str, object]) -> str:
    return PLACEHOLDER.sub(lambda match: str(values.get(match[1], match[0])), text)
