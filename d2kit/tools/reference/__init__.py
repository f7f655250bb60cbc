"""The reference pages, written from the same declarations that check a game's tables."""

import typing
from collections.abc import Iterable
from pathlib import Path

import d2kit
from d2kit import testing, ui
from d2kit.core.schema import Field, fields_of
from d2kit.data.config import Config
from d2kit.data.decode import record_fields
from d2kit.data.plugin import TableSchema
from d2kit.data.prefabs import settings_of
from d2kit.data.values import Word
from d2kit.engine.dependencies import built_in_plugins
from d2kit.engine.game import Game
from d2kit.engine.plugin import Plugin, join_plugins
from d2kit.errors import D2KitError
from d2kit.tools.reference import python
from d2kit.tools.reference.markdown import code, contents, doc_of, paragraphs, table
from d2kit.tools.reference.values import Kinds, default_of

NOTICE = "<!-- Written by `d2kit reference`. Change the declarations, not this page. -->"
CALLS = "Values go in the order shown, or by name in any order: `(heal 20 :percent t)`."
WORD_PAGES = {
    "effect": f"An effect changes the world. It has a source, a target and a point. {CALLS}",
    "condition": f"A condition answers yes or no. {CALLS}",
    "behaviour": f"A `brain` does the first of its behaviours that has something to do. {CALLS}",
    "objective": f"What a quest asks for. {CALLS}",
}


def write_reference(folder: Path, game: str | None = None) -> None:
    """It replaces only pages that it wrote."""
    parts = built_in_plugins() if game is None else [Game.load(game).content.plugins]
    plugins = join_plugins("all", *parts)
    pages = {folder / name: text for name, text in reference_pages(plugins).items()}
    for path in pages:
        if path.exists() and not path.read_bytes().startswith(NOTICE.encode()):
            raise D2KitError(f"{path}: this would be overwritten; choose another folder")
    folder.mkdir(parents=True, exist_ok=True)
    for path, text in pages.items():
        path.write_text(text, encoding="utf-8", newline="\n")


def reference_pages(plugins: Plugin) -> dict[str, str]:
    """Markdown, by file name."""
    kinds = Kinds()
    pages = {
        "game": ("game.sexp", paragraphs(doc_of(Config), kinds.fields(fields_of(Config)))),
        "tables": ("Tables", _tables(plugins, kinds)),
        "built-in": ("Built-in rows", _built_in(plugins)),
        "components": ("Components", _components(plugins, kinds)),
        "rules": ("Rules", _rules(plugins, kinds)),
    }
    for kind, intro in WORD_PAGES.items():
        words = [word for word in plugins.words.values() if word.kind == kind]
        pages[f"{kind}s"] = f"{kind.title()}s", paragraphs(intro, _words(words, kinds))
    pages |= {
        "values": ("Bracketed values", _records(kinds)),
        "formulas": ("Formulas", python.formulas(plugins)),
        "systems": ("Systems", python.systems(plugins)),
        "python": ("Names in d2kit", python.names(d2kit)),
        "python-ui": ("Names in d2kit.ui", python.names(ui)),
        "python-testing": ("Names in d2kit.testing", python.names(testing)),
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


def _tables(plugins: Plugin, kinds: Kinds) -> str:
    intro = "Write rows as `(deftable NAME (COLUMN ...) (VALUE ...) ...)`, in any `tables/*.sexp`."
    return _sections(intro, {name: _table(one, kinds) for name, one in plugins.tables.items()})


def _table(schema: TableSchema, kinds: Kinds) -> str:
    usage = f"Its key is {' and '.join(map(code, schema.key))}."
    if schema.form:
        usage += f" One row is `({schema.form} KEY :name value ...)`."
    return paragraphs(f"{doc_of(schema.row)} {usage}".strip(), kinds.fields(fields_of(schema.row)))


def _built_in(plugins: Plugin) -> str:
    intro = "Every game starts with these rows and prefabs. Give a name again to change it."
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


def _components(plugins: Plugin, kinds: Kinds) -> str:
    intro = (
        "A prefab lists them: `(defprefab rat (health :max 5))`. "
        "In Tiled, the property `health.max` changes one object."
    )
    sections = {
        key: paragraphs(doc_of(component), kinds.fields(settings_of(component)))
        for key, component in plugins.components.items()
    }
    return _sections(intro, sections)


def _rules(plugins: Plugin, kinds: Kinds) -> str:
    sections = {
        name: paragraphs(doc_of(record), kinds.fields(fields_of(record)))
        for name, record in plugins.rule_sets.items()
    }
    return _sections("Constants, set by `(defrules NAME :name value ...)`.", sections)


def _words(words: Iterable[Word], kinds: Kinds) -> str:
    rows = [
        (
            code(word.name),
            doc_of(word.function),
            "<br>".join(_parameter(word, one, kinds) for one in word.parameters),
        )
        for word in sorted(words, key=lambda word: word.name)
    ]
    return table(("Name", "Meaning", "Values"), rows)


def _parameter(word: Word, field: Field, kinds: Kinds) -> str:
    if field.name == word.variadic:
        return f"any number of {kinds.kind(typing.get_args(field.hint)[0])}"
    text = f"`:{field.key}` {kinds.kind(field.hint)}"
    return text if field.required else f"{text} ({default_of(field) or 'optional'})"


def _records(kinds: Kinds) -> str:
    sections: dict[str, str] = {}
    # Describing one may mention another.
    while unwritten := kinds.records.keys() - sections.keys():
        record = kinds.records[name := min(unwritten)]
        sections[name] = paragraphs(doc_of(record), kinds.fields(record_fields(record)))
    return _sections("Each is written in brackets, in order or by name.", sections)
