"""`d2kit texts`: extract all the text that players read, for translators."""

import ast
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

import polib

from d2kit.core.schema import Field, fields_of, unwrap
from d2kit.data.content import Content
from d2kit.data.decode import Mention
from d2kit.data.translation import ENGLISH_RULE, LANGUAGE_NAME, PLACEHOLDER, parse_catalogue
from d2kit.data.values import Fact, Translatable
from d2kit.engine.api import Game
from d2kit.engine.dependencies import GROUPS
from d2kit.engine.script_imports import ScriptImports
from d2kit.formats.disk import DiskFile, write_atomically
from d2kit.view.wording import spelt_out

KIT = Path(__file__).parents[1]
TEXT_ARGUMENTS = {"translate": 0, "translatable": 0, "Notice": 0, "Refused": 1, "refuse": 2}
ENGLISH_PLURALS = f"nplurals=2; plural={ENGLISH_RULE};"
LETTER = re.compile(r"[^\W\d]")
SENTENCE = re.compile(r"[A-Z][a-z]+ ")
"""Rules return their refusals as sentences. Errors begin in lower case."""


class FoundText(NamedTuple):
    text: str
    file: str
    plural: str = ""


def write_catalogue(game: Game, out: Path, with_locations: bool = True) -> tuple[int, int]:
    """Write or update a `.po` file. Return the counts of its texts and of its translations."""
    template = _template(game, with_locations)
    catalogue = parse_catalogue(DiskFile(out)) if out.exists() else polib.POFile()
    catalogue.metadata["Content-Type"] = "text/plain; charset=UTF-8"
    rule = catalogue.metadata.setdefault("Plural-Forms", ENGLISH_PLURALS)
    forms = re.search(r"nplurals\s*=\s*([1-9])", rule)
    for entry in template:
        if entry.msgid_plural:
            entry.msgstr_plural = dict.fromkeys(range(int(forms[1]) if forms else 2), "")
    catalogue.merge(template)
    write_atomically(out, [str(catalogue).encode()])
    return len(template), len(catalogue.translated_entries())


def _template(game: Game, with_locations: bool) -> polib.POFile:
    entries: dict[str, polib.POEntry] = {}
    for text, file, plural in dict.fromkeys(find_texts(game)):
        if LETTER.search(text) and not PLACEHOLDER.fullmatch(text):
            entry = entries.setdefault(text, polib.POEntry(msgid=text))
            entry.occurrences += [(file, "")] if with_locations else []
            entry.msgid_plural = plural or entry.msgid_plural
    entries[LANGUAGE_NAME].comment = "The name of this language, in this language."
    template = polib.POFile()
    template.extend(entries.values())
    return template


def find_texts(game: Game) -> Iterator[FoundText]:
    content = game.content
    yield FoundText(LANGUAGE_NAME, "d2kit")
    yield FoundText(game.config.title, "game.sexp")
    yield from _in_mentions(content.mentions)
    yield from _in_tags(content)
    yield from _in_maps(content) if "areas" in content.plugins.tables else ()
    yield from (FoundText(field.default, "d2kit") for field in _fields(content) if _has_text(field))
    for layer in content.files.layers:
        scripts = (*game.config.scripts, *game.config.view_scripts, "mod")
        modules = [file.path for package in scripts for file in layer.listing(package, ".py")]
        for file, tree in ScriptImports(layer, [*scripts, *modules]).trees.items():
            yield from _in_python(tree, file.name)
    built_in = [plugin.name for plugin in game.plugins if plugin.included]
    for folder in (*(name if name in GROUPS else f"arpg/{name}" for name in built_in), "view"):
        for path in sorted((KIT / folder).rglob("*.py")):
            is_rule = {"view", "ui"}.isdisjoint(path.relative_to(KIT).with_suffix("").parts)
            yield from _in_python(ast.parse(path.read_bytes()), "d2kit", with_returns=is_rule)


def _in_mentions(mentions: Iterable[Mention]) -> Iterator[FoundText]:
    for mark, text, node in mentions:
        is_tally = isinstance(mark, Fact) and "tally" in (mark.tests, mark.sets)
        if is_tally or isinstance(mark, Translatable):
            file = "d2kit" if Path(node.place.file).is_relative_to(KIT) else node.place.file
            yield FoundText(spelt_out(text) if is_tally else text, file)


def _in_tags(content: Content) -> Iterator[FoundText]:
    """Yield the kinds and tags of items and skills, which are shown as they are spelt."""
    for table in ("items", "skills"):
        for row in content.tables.get(table, ()):
            for word in filter(None, (getattr(row, "kind", ""), *row.tags)):
                yield FoundText(spelt_out(word), "tables")


def _in_maps(content: Content) -> Iterator[FoundText]:
    from d2kit.spatial.maps.objects import placements

    for path in content.mentioned("map"):
        yield from (FoundText(one.text, f"assets/{path}") for one in content.map(path).objects)
        for one in placements(content, content.map(path)):
            yield from _in_mentions(content.override_mentions.get(one.recipe, ()))


def _fields(content: Content) -> Iterator[Field]:
    plugins = content.plugins
    for component in plugins.components.values():
        yield from component.fields.values()
    rows = [schema.row for schema in plugins.tables.values()]
    for record in (*rows, *plugins.rule_sets.values()):
        yield from fields_of(record)
    for word in plugins.words.values():
        yield from word.parameters


def _has_text(field: Field) -> bool:
    return isinstance(field.default, str) and Translatable() in unwrap(field.hint)[1]


def _in_python(tree: ast.Module, file: str, with_returns: bool = False) -> Iterator[FoundText]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Call):
            name = getattr(node.func, "id", None) or getattr(node.func, "attr", "")
            if name in TEXT_ARGUMENTS and len(node.args) > TEXT_ARGUMENTS[name]:
                yield from (
                    FoundText(one, file) for one in _literals(node.args[TEXT_ARGUMENTS[name]])
                )
            elif name == "translate_count" and len(node.args) > 1:
                pairs = zip(_literals(node.args[0]), _literals(node.args[1]), strict=False)
                yield from (FoundText(one, file, many) for one, many in pairs)
        elif with_returns and isinstance(node, ast.Return | ast.NamedExpr):
            yield from (
                FoundText(one, file) for one in _literals(node.value) if SENTENCE.match(one)
            )


def _literals(node: ast.expr | None) -> Iterator[str]:
    """Yield the strings that an expression may evaluate to. An f-string's fields are numbered."""
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield node.value
    elif isinstance(node, ast.JoinedStr):
        holes = iter(range(1, len(node.values) + 1))
        yield "".join(next(_literals(part), None) or f"{{{next(holes)}}}" for part in node.values)
    elif isinstance(node, ast.IfExp):
        yield from (*_literals(node.body), *_literals(node.orelse))
    elif isinstance(node, ast.BoolOp):
        yield from (text for value in node.values for text in _literals(value))
