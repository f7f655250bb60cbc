"""The reference pages, written from the same declarations that check a game's tables."""

import typing
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from d2kit.core import Component
from d2kit.core.schema import Field, fields_of
from d2kit.data.config import Config, ModManifest
from d2kit.data.decode import record_fields, settings_of
from d2kit.data.plugin import TableSchema
from d2kit.data.values import Word
from d2kit.engine.api import Game, Plugin
from d2kit.engine.dependencies import GROUPS, built_in_plugins
from d2kit.engine.plugin import join_plugins
from d2kit.errors import D2KitError
from d2kit.tools.reference import python
from d2kit.tools.reference.markdown import code, contents, doc_of, paragraphs, table
from d2kit.tools.reference.values import TypeDescriber, default_of

NOTICE = "<!-- Written by `d2kit reference`. Change the declarations, not this page. -->"
PLUGINS_INTRO = "In load order. `:plugins` and `:without` in `game.sexp` name plugins or groups."
TABLES_INTRO = (
    "Write rows as `(deftable NAME (COLUMN ...) (VALUE ...) ...)`, in any `tables/*.sexp`."
)
COMPONENTS_INTRO = (
    "A prefab lists them: `(defprefab rat (health :max 5))`. "
    "In Tiled, the property `health.max` changes one object."
)
RULES_INTRO = "Constants, set by `(defrules NAME :name value ...)`."
CALLS = "Values go in the order shown, or by name in any order: `(heal 20 :percent t)`."
WORD_PAGES = {
    "effect": f"An effect changes the world. It has a source, a target and a point. {CALLS}",
    "condition": f"A condition answers yes or no. {CALLS}",
    "number": f"A number measures something, for a roll's `:times` or for `at-least`. {CALLS}",
    "behaviour": f"A `brain` does the first of its behaviours that has something to do. {CALLS}",
    "objective": f"What a quest asks for. {CALLS}",
}


def write_reference(folder: Path, game: str | None = None) -> None:
    """Write the reference's pages. It replaces only pages that it wrote."""
    parts = list(built_in_plugins() if game is None else Game.load(game).plugins)
    pages = {folder / name: text for name, text in reference_pages(parts).items()}
    for path in pages:
        if path.exists() and not path.read_bytes().startswith(NOTICE.encode()):
            raise D2KitError(f"{path}: this would be overwritten; choose another folder")
    folder.mkdir(parents=True, exist_ok=True)
    for path, text in pages.items():
        path.write_text(text, encoding="utf-8", newline="\n")


def reference_pages(parts: list[Plugin]) -> dict[str, str]:
    """Return the Markdown of each page, by file name."""
    plugins, types = join_plugins("all", *parts), TypeDescriber()

    def owners(registry: str) -> dict[str, str]:
        return {key: code(part.name) for part in parts for key in getattr(part, registry)}

    def declarations(
        intro: str, registry: str, describe: Callable[[Any, TypeDescriber], str]
    ) -> str:
        owner = owners(registry)
        sections = {
            name: paragraphs(f"Plugin: {owner[name]}.", describe(declared, types))
            for name, declared in getattr(plugins, registry).items()
        }
        return _sections(intro, sections)

    pages = {
        "game": ("game.sexp", _record(Config, types)),
        "mod": ("mod.sexp", _record(ModManifest, types)),
        "plugins": ("Plugins", _plugins(parts)),
        "tables": ("Tables", declarations(TABLES_INTRO, "tables", _table)),
        "built-in": ("Built-in rows", _built_in(plugins)),
        "components": ("Components", declarations(COMPONENTS_INTRO, "components", _component)),
        "rules": ("Rules", declarations(RULES_INTRO, "rule_sets", _record)),
    }
    for kind, intro in WORD_PAGES.items():
        words = [word for word in plugins.words.values() if word.kind == kind]
        pages[f"{kind}s"] = f"{kind.title()}s", _words(intro, words, owners("words"), types)
    groups = {_group(plugin) for plugin in parts if plugin.included}
    pages |= {
        "values": ("Bracketed values", _records(types)),
        "formulas": ("Formulas", python.formulas(plugins)),
        "systems": ("Systems", python.systems(plugins, owners("systems"))),
        "python": ("Names in d2kit", python.names(*(f"d2kit.{group}.api" for group in groups))),
        "python-ui": ("Names in d2kit.ui", python.names("d2kit.ui", with_arpg="arpg" in groups)),
        "python-testing": ("Names in d2kit.testing", python.names("d2kit.testing")),
    }
    index = "\n".join(f"- [{title}]({name}.md)" for name, (title, _) in pages.items())
    pages["README"] = "Reference", index
    return {
        f"{name}.md": paragraphs(NOTICE, f"# {title}", text) + "\n"
        for name, (title, text) in pages.items()
    }


def _sections(intro: str, sections: dict[str, str]) -> str:
    ordered = sorted(sections)
    bodies = (paragraphs(f"## {name}", sections[name]) for name in ordered)
    return paragraphs(intro, contents(ordered), *bodies)


def _group(plugin: Plugin) -> str:
    return plugin.name if plugin.name in GROUPS else "arpg"


def _plugins(parts: list[Plugin]) -> str:
    rows = [
        (
            code(one.name),
            code(_group(one)) if one.included else "",
            ", ".join(map(code, one.requires)),
        )
        for one in parts
    ]
    return paragraphs(PLUGINS_INTRO, table(("Plugin", "Group", "Requires"), rows))


def _record(record: type, types: TypeDescriber) -> str:
    return paragraphs(doc_of(record), types.fields(record_fields(record)))


def _component(component: type[Component], types: TypeDescriber) -> str:
    return paragraphs(doc_of(component), types.fields(settings_of(component)))


def _table(schema: TableSchema, types: TypeDescriber) -> str:
    usage = f"Its key is {' and '.join(map(code, schema.key))}."
    if schema.form:
        usage += f" One row is `({schema.form} KEY :name value ...)`."
    return paragraphs(f"{doc_of(schema.row)} {usage}".strip(), types.fields(fields_of(schema.row)))


def _built_in(plugins: Plugin) -> str:
    intro = "Plugins come with these rows and prefabs. Give a name again to change it."
    files = sorted(plugins.default_tables.items(), key=lambda pair: pair[1].name)
    parts = []
    for name, file in files:
        needed = " and ".join(map(code, plugins.needed_defaults[name]))
        parts += [
            f"## {file.stem}",
            f"The rules need these {needed}, so they cannot be removed." if needed else "",
            f"```lisp\n{file.read_text(encoding='utf-8').strip()}\n```",
        ]
    return paragraphs(intro, *parts)


def _words(intro: str, words: Iterable[Word], owners: dict[str, str], types: TypeDescriber) -> str:
    rows = []
    for word in sorted(words, key=lambda word: word.name):
        values = "<br>".join(_parameter(word, one, types) for one in word.parameters)
        owner = owners[f"{word.kind}:{word.name}"]
        rows.append((code(word.name), doc_of(word.function), values, owner))
    return paragraphs(intro, table(("Name", "Meaning", "Values", "Plugin"), rows))


def _parameter(word: Word, field: Field, types: TypeDescriber) -> str:
    if field.name == word.variadic:
        return f"any number of {types.kind(typing.get_args(field.hint)[0])}"
    text = f"`:{field.key}` {types.kind(field.hint)}"
    return text if field.required else f"{text} ({default_of(field) or 'optional'})"


def _records(types: TypeDescriber) -> str:
    sections: dict[str, str] = {}
    # Describing one may mention another.
    while unwritten := types.records.keys() - sections.keys():
        name = min(unwritten)
        sections[name] = _record(types.records[name], types)
    return _sections("Each is written in brackets, in order or by name.", sections)
