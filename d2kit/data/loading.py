"""Loading table files into `Content`."""

import hashlib
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from typing import Any

from d2kit.core.schema import fields_of
from d2kit.data.content import Content
from d2kit.data.decode import Decoder, build
from d2kit.data.files import Files
from d2kit.data.memo import Memo
from d2kit.data.plugin import DataPlugin
from d2kit.data.prefabs import ChangeReader, PrefabBuilder
from d2kit.data.sexp import Node
from d2kit.data.table_builder import Header, TableBuilder, split_deftable
from d2kit.data.tables import Mistakes
from d2kit.errors import ContentError, unknown
from d2kit.formats.disk import DiskFile
from d2kit.formats.resource import Resource

TABLES = "tables"
TYPO_SIMILARITY = 0.85
TYPO_SIMILARITY_WITH_COLUMNS = 0.7
"""Less is enough for a table whose columns are all those of the other."""


class Loader:
    """Reads the tables of a game and then of each mod."""

    def __init__(self, files: Files, plugins: DataPlugin, memo: Memo | None = None) -> None:
        self.memo = memo or Memo()
        self.files = files
        self.plugins = plugins
        self.mistakes = Mistakes()
        self.every_file_parsed = True
        self.decoder = Decoder(plugins.words, plugins.components)
        self.prefabs = PrefabBuilder(ChangeReader(self.decoder), self.memo)
        self.tables = {
            name: TableBuilder(name, schema, self.decoder, self.memo)
            for name, schema in plugins.tables.items()
        }
        self.forms = {schema.form: name for name, schema in plugins.tables.items() if schema.form}
        self.rule_values: dict[str, dict[str, Any]] = {name: {} for name in plugins.rule_sets}
        self._needed_tables = {
            DiskFile(plugins.default_tables[name]).name: tables
            for name, tables in plugins.needed_defaults.items()
        }
        self._needed: dict[tuple[str, Any], Node | None] = {}
        """The rows that Python names, each with where it was last removed."""

    def load(self) -> Content:
        """Read every table. The content is fit to play only if `mistakes` is still empty."""
        fingerprint, read = hashlib.sha256(), list[tuple[int, Node]]()
        listings: list[Sequence[Resource]] = [
            [DiskFile(path) for path in self.plugins.default_tables.values()],
            *(layer.listing(TABLES, ".sexp") for layer in self.files.layers),
        ]
        for number, listing in enumerate(listings):
            for file in listing:
                forms = None
                with self.mistakes.noted():
                    data = file.read_bytes()
                    fingerprint.update(data)
                    forms = self.memo.parse(data, file.name)
                self.every_file_parsed &= forms is not None
                for form in forms or ():
                    with self.mistakes.noted():
                        self._read_form(form, number)
                        read.append((number, form))
                if not number:
                    self._note_needed(file.name)
        self.mistakes.gather(self._needed_but_removed())
        # Names that an unreadable file defines would each be reported as unknown.
        later_mistakes = self.mistakes if self.every_file_parsed else Mistakes()
        content = Content(
            self.files,
            self.plugins,
            {name: builder.finish(later_mistakes) for name, builder in self.tables.items()},
            {name: kind(**self.rule_values[name]) for name, kind in self.plugins.rule_sets.items()},
            self.prefabs.finish(later_mistakes),
            self.decoder.mentions,
            fingerprint.hexdigest()[:16],
            forms=read,
        )
        broken = {name: builder.broken for name, builder in self.tables.items()}
        later_mistakes.gather(content.unknown_among(content.mentions, broken))
        if not self.mistakes:
            for validate in self.plugins.validators.values():
                self.mistakes.gather(validate(content))
        content.has_mistakes = bool(self.mistakes)
        return content

    def _note_needed(self, file: str) -> None:
        for table in self._needed_tables.get(file, ()):
            nodes = self.tables.get(table, self.prefabs).nodes
            self._needed |= {(table, key): None for key in nodes if nodes[key].place.file == file}

    def _needed_but_removed(self) -> Iterator[ContentError]:
        for (table, key), node in self._needed.items():
            kept = self.tables[table].rows if table in self.tables else self.prefabs.changes
            if node is not None and key not in kept:
                advice = "give its name again to change it"
                yield node.error(f"the rules need '{key}', so it cannot be removed; {advice}")

    def _read_form(self, form: Node, layer: int) -> None:
        head, rest = form.head("a form such as (deftable ...) or (defprefab ...)")
        if head.value == "deftable":
            name, header, rows = split_deftable(form)
            self._builder(name, header).add_rows(header, rows, layer, self.mistakes)
        elif head.value == "defprefab":
            self.prefabs.add(form, layer, self.mistakes)
        elif head.value in self.forms:
            self.tables[self.forms[head.value]].add_form(form, layer)
        elif head.value not in ("defrules", "remove"):
            known = ["deftable", "defprefab", "defrules", "remove", *self.forms]
            raise head.error(unknown("form", head.value, known))
        elif not rest:
            raise head.error(f"{head} needs a name after it")
        elif head.value == "defrules":
            self._read_rules(rest[0], rest[1:])
        else:
            self._remove(rest[0], rest[1:])

    def _builder(self, name: Node, header: Node) -> TableBuilder:
        """Return a table's builder. An undeclared table is untyped, unless it looks like a typo."""
        if name.value not in self.tables:
            columns = Header.read(header).columns.keys()
            alike = [
                one for one, builder in self.tables.items() if columns <= builder.fields.keys()
            ]
            likely = get_close_matches(name.value, self.plugins.tables, cutoff=TYPO_SIMILARITY)
            likely += get_close_matches(name.value, alike, cutoff=TYPO_SIMILARITY_WITH_COLUMNS)
            if likely:
                raise name.error(unknown("table", name.value, likely[:1]))
            self.tables[name.value] = TableBuilder(name.value, None, self.decoder, self.memo)
        return self.tables[name.value]

    def _read_rules(self, name: Node, options: list[Node]) -> None:
        if name.name() not in self.rule_values:
            raise name.error(unknown("set of rules", name.value, self.rule_values))
        kind = self.plugins.rule_sets[name.value]
        values = self.rule_values[name.value] | self.decoder.bind(
            name.value, fields_of(kind), options
        )
        build(kind, values, name)
        self.rule_values[name.value] = values

    def _remove(self, table: Node, keys: list[Node]) -> None:
        if table.name() != "prefabs" and table.value not in self.tables:
            raise table.error(unknown("table", table.value, ["prefabs", *self.tables]))
        for key in keys:
            with self.mistakes.noted():
                self.tables.get(table.value, self.prefabs).remove(key)
                if (row := (table.value, str(key.value).lower())) in self._needed:
                    self._needed[row] = key
