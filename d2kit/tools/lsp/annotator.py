"""What each word of a form stands for, found by decoding the form as a load does."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import cycle
from typing import Annotated, Any

from d2kit.core import Component
from d2kit.core.schema import Field, fields_of, unwrap
from d2kit.data.config import CONFIG_FILE, MANIFEST_FILE, Config, ModManifest
from d2kit.data.content import Content
from d2kit.data.decode import Convert, Decoder, record_fields
from d2kit.data.sexp import Kind, Node
from d2kit.data.values import Call, Lower, Name, PrefabName, Ref
from d2kit.errors import ContentError

FORMS = {
    "defprefab": "`(defprefab NAME :extends PREFAB (COMPONENT ...) ...)`: a kind of entity.",
    "deftable": "`(deftable NAME (COLUMN ...) (CELL ...) ...)`: rows of a table.",
    "defrules": "`(defrules NAME :field value ...)`: constants of the rules.",
    "remove": "`(remove TABLE KEY ...)`: takes away rows or prefabs that lie beneath.",
}
FORMS_OF_FILES: dict[str, dict[str, type]] = {
    CONFIG_FILE: {"defgame": Config},
    MANIFEST_FILE: {"defmod": ModManifest},
}
PREFAB_OPTIONS = {
    "extends": "The prefabs whose components it takes, and changes field by field.",
    "without": "Components of theirs to leave out.",
}


@dataclass(frozen=True)
class Choice:
    """One of some declarations: words, components, fields, tables or forms."""

    declared: Mapping[str, Any]
    are_options: bool = False


@dataclass(frozen=True)
class Value:
    hint: Any
    field: Field | None
    """The nearest field that it lies in."""


@dataclass(frozen=True)
class Definition:
    """The key of a row, or the name of a prefab."""

    table: str


Meaning = Choice | Value | Definition


class Annotator(Decoder):
    """A decoder that notes what it expects of each node, and reads on past mistakes."""

    def __init__(self, content: Content) -> None:
        super().__init__(content.plugins.words, content.plugins.components)
        self.content, self.plugins = content, content.plugins
        self.meanings: dict[Node, list[Meaning]] = defaultdict(list)
        self._field: Field | None = None
        self._forms = {one.form: one for one in self.plugins.tables.values() if one.form}

    def form(self, form: Node, file_name: str) -> None:
        if form.kind is not Kind.LIST or not form.value:
            return
        head, *rest = form.value
        own_forms = FORMS_OF_FILES.get(file_name.lower())
        declared = self._choose(head, own_forms or FORMS | self._forms)
        if not rest or not declared:
            return
        if own_forms:
            self.bind(head.value, fields_of(declared), rest)
        elif head.value == "defprefab":
            self.meanings[rest[0]].append(Definition("prefabs"))
            self.changes(rest[1:])
        elif head.value == "deftable":
            self._table(rest[0], rest[1:])
        elif head.value == "defrules":
            if rules := self._choose(rest[0], self.plugins.rule_sets):
                self.bind(head.value, fields_of(rules), rest[1:])
        elif head.value == "remove":
            self._removal(rest[0], rest[1:])
        elif schema := self._forms.get(head.value):
            fields = {field.key: field for field in record_fields(schema.row)}
            for key, node in zip(schema.key, rest, strict=False):
                self._cell(schema.name, fields[key], node)
            others = [field for field in fields.values() if field.key not in schema.key]
            self.bind(head.value, others, rest[len(schema.key) :])

    def changes(self, nodes: list[Node]) -> None:
        """Read a prefab's options and components."""
        for before, node in zip([None, *nodes], nodes, strict=False):
            option = before.value if before and before.kind is Kind.KEYWORD else ""
            if option == "extends":
                self.converter(tuple[PrefabName, ...])(node)
            elif option == "without":
                for name in node.as_list():
                    self._choose(name, self.components)
            elif node.kind is Kind.LIST:
                with suppress(ContentError):
                    self.component_settings(node)
            else:
                self.meanings[node].append(Choice(PREFAB_OPTIONS, are_options=True))

    def _table(self, name: Node, lists: list[Node]) -> None:
        schema = self._choose(name, self.plugins.tables)
        if not lists or not name.is_name:
            return
        fields = {field.key: field for field in record_fields(schema.row)} if schema else {}
        header, columns = lists[0].as_list(), []
        options = [number for number, node in enumerate(header) if node.value == "index"]
        index_at = next((at for at in options if header[at].kind is Kind.KEYWORD), len(header))
        for item in header[:index_at]:
            column, *default = item.as_list() or [item]
            columns.append(field := self._choose(column, fields))
            if field and default:
                self._in_field(field, default[0])
        for row in lists[1:]:
            for field, cell in zip(columns, row.as_list(), strict=False):
                if field and not cell.is_symbol("_"):
                    self._cell(name.value, field, cell)

    def _cell(self, table: str, field: Field, node: Node) -> None:
        if self.plugins.tables[table].key == (field.key,) and unwrap(field.hint)[1] == (Lower(),):
            self.meanings[node].append(Definition(table))
        else:
            self._in_field(field, node)

    def _removal(self, table: Node, keys: list[Node]) -> None:
        schema = self._choose(table, {"prefabs": "All the prefabs."} | self.plugins.tables)
        if not schema:
            return
        hints = [] if table.value == "prefabs" else key_hints(self.content, table.value)
        if len(hints) < 2:
            hints = [Annotated[str, Ref(table.value)]]
        for key in keys:
            for hint, node in zip(hints, key.as_list(), strict=False):
                self.converter(hint)(node)

    def _choose(self, node: Node, declared: Mapping[str, Any]) -> Any:
        self.meanings[node].append(Choice(declared))
        return declared.get(node.value) if node.is_name else None

    def _in_field(self, field: Field, node: Node) -> None:
        self._take(field, [node], 0, is_variadic=False)

    def converter(self, hint: Any) -> Convert:
        convert = super().converter(hint)

        def annotate(node: Node) -> Any:
            self.meanings[node].append(Value(hint, self._field))
            # A record's own checks may trip over a value that could not be read.
            with suppress(Exception):
                return convert(node)

        return annotate

    def component(self, node: Node) -> type[Component]:
        self._choose(node, self.components)
        return super().component(node)

    def bind(
        self, owner: str, fields: Sequence[Field], nodes: list[Node], variadic: str | None = None
    ) -> dict[str, Any]:
        options = {field.key: field for field in fields if field.name != variadic}
        is_value = False
        for node in nodes:
            if not is_value and node.kind in (Kind.KEYWORD, Kind.SYMBOL):
                self.meanings[node].append(Choice(dict(options), are_options=True))
            is_value = not is_value and node.kind is Kind.KEYWORD and node.value in options
            if is_value:
                del options[node.value]
        with suppress(ContentError):
            return super().bind(owner, fields, nodes, variadic)
        return {}

    def _take(
        self, field: Field, nodes: list[Node], start: int, is_variadic: bool
    ) -> tuple[Any, int]:
        outer, self._field = self._field, field
        taken = super()._take(field, nodes, start, is_variadic)
        self._field = outer
        return taken

    def _call(self, kind: type[Call], node: Node) -> Call:
        words = self.content.derived(_words_of_kind, kind.kind)
        self._choose(next(iter(node.as_list()), node), words)
        return super()._call(kind, node)

    def _fixed_list(self, hints: tuple[Any, ...], node: Node) -> tuple[Any, ...]:
        pairs = zip(hints, node.items(), strict=False)
        return tuple(self.converter(hint)(item) for hint, item in pairs)

    def _mapping(self, key_hint: Any, value_hint: Any, node: Node) -> Mapping[str, Any]:
        for hint, item in zip(cycle((key_hint, value_hint)), node.items()):
            self.converter(hint)(item)
        return {}


def key_hints(content: Content, table: str) -> list[Any]:
    """Return the type of each column of a table's key."""
    if (schema := content.plugins.tables.get(table)) is None:
        return [Name]
    hints = {field.key: field.hint for field in record_fields(schema.row)}
    return [hints[key] for key in schema.key]


def _words_of_kind(content: Content, kind: str) -> dict[str, Any]:
    return {word.name: word for word in content.plugins.words.values() if word.kind == kind}
