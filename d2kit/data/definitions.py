"""Where each value of a prefab, a row or a set of rules is written, and how to write it there."""

import typing
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from d2kit.core.schema import Field, unwrap
from d2kit.data.content import Content
from d2kit.data.decode import Convert, Decoder, holds_brackets, record_fields, settings_of
from d2kit.data.sexp import Kind, Node, Piece, decode_text, parse
from d2kit.data.table_builder import Header, split_deftable
from d2kit.data.text_edits import TextEdit, differences, edit_file, insertion, run_of
from d2kit.data.writing import as_written
from d2kit.errors import ContentError, Place

TUNING_FILE = "tables/tuning.sexp"
"""Takes the changes to what only the kit's own tables define."""
BUILT_IN = 0
LONGEST_LINE = 100


class Address(NamedTuple):
    """One value: a field of a row, of a set of rules or of a component, or one key of that."""

    field: Field
    component: str = ""
    key: str = ""

    @property
    def hint(self) -> Any:
        return typing.get_args(unwrap(self.field.hint)[0])[1] if self.key else self.field.hint

    @property
    def is_new_pair(self) -> bool:
        """Whether it is a component's mapping, which is only ever written one key at a time."""
        is_mapping = typing.get_origin(unwrap(self.field.hint)[0]) is Mapping
        return is_mapping and bool(self.component) and not self.key


class Definition(ABC):
    """A form, row or map object that gives some values, and could be made to give others."""

    label: str
    place: Place
    refusal = ""
    """Why it cannot be written to, wherever its file is."""

    @abstractmethod
    def node_of(self, address: Address) -> Node | None:
        """Return the value as it is written here, if it is."""

    @abstractmethod
    def rewrite(self, data: bytes, address: Address, value: list[Node]) -> bytes:
        """Return its file with the value written here. Raises `ContentError` if it is stale."""

    def removes(self, component: str) -> bool:
        """Whether it has `:without` this, so that what wider definitions say of it is void."""
        return False

    def check(self, content: Content) -> None:
        """Raise any mistake in it that loading the game does not find."""
        return

    def changed_meanwhile(self) -> ContentError:
        problem = "this file has changed since it was loaded, so nothing was written"
        return ContentError(Place(self.place.file), problem)


class _Locator(Decoder):
    """Matches nodes to fields as the decoder does, and gives the nodes in place of their values."""

    def converter(self, hint: Any) -> Convert:
        return lambda node: node


class Components:
    """The nodes of `:without NAME (COMPONENT :field value ...) ...`, wherever that is written."""

    def __init__(self, content: Content, nodes: Sequence[Node]) -> None:
        self._kinds, self.without = content.plugins.components, set[str]()
        self._forms: list[tuple[str, Node, dict[str, Node]]] = []
        items, locator = iter(nodes), _Locator({}, self._kinds)
        for item in items:
            if item.kind is Kind.LIST:
                key, values = locator.component_settings(item)
                self._forms.insert(0, (key, item, values))
            elif (names := next(items).as_list()) and item.value == "without":
                self.without.update(name.value for name in names)

    def node_of(self, address: Address) -> Node | None:
        if address.is_new_pair:
            return None
        given = (values.get(address.field.name) for _, values in self._forms_of(address))
        nodes = (_in_pairs(node, address.key) if address.key else node for node in given if node)
        return next(filter(None, nodes), None)

    def edits(self, address: Address, value: list[Node]) -> list[TextEdit]:
        """Return the edits that write a value, or none if its component is not here."""
        if old := self.node_of(address):
            return list(differences(run_of(old), value))
        for form, values in self._forms_of(address):
            pairs = values.get(address.field.name)
            if pairs is None or not pairs.end:
                return [insertion(form.value[-1], f" {self.option(address, value)}")]
            pair = f":{address.key} {text_of(value)}"
            if pairs.kind is Kind.LIST and pairs.value:
                return [insertion(pairs.value[-1], f" {pair}")]
            return [TextEdit(*pairs.span, f"({pair})")]
        return []

    def option(self, address: Address, value: list[Node]) -> str:
        """Return a value as it is added to its component's form."""
        field, text = address.field, text_of(value)
        if not address.key:
            return f":{field.key} {text}"
        is_only_setting = len(settings_of(self._kinds[address.component])) == 1
        pair = f":{address.key} {text}"
        return pair if is_only_setting else f":{field.key} ({pair})"

    def _forms_of(self, address: Address) -> Iterator[tuple[Node, dict[str, Node]]]:
        return ((form, values) for key, form, values in self._forms if key == address.component)


class _InTable(Definition):
    def __init__(self, label: str, form: Node) -> None:
        self.label, self._form, self.place = label, form, form.place

    def rewrite(self, data: bytes, address: Address, value: list[Node]) -> bytes:
        source = self._form.source
        loaded = source.whole if isinstance(source, Piece) else source
        if decode_text(data, self.place.file) != loaded.text:
            raise self.changed_meanwhile()
        return edit_file(data, self.edits(address, value))

    @abstractmethod
    def edits(self, address: Address, value: list[Node]) -> list[TextEdit]: ...

    def _addition(self, text: str) -> TextEdit:
        last = self._form.value[-1]
        lines = (" " * last.place.column + last.text).splitlines()
        return insertion(
            last, f" {text}" if len(lines[-1] + text) < LONGEST_LINE else f"\n  {text}"
        )


class _PrefabForm(_InTable):
    def __init__(self, content: Content, form: Node) -> None:
        super().__init__(form.value[1].value, form)
        self._components = Components(content, form.value[2:])

    def node_of(self, address: Address) -> Node | None:
        return self._components.node_of(address)

    def removes(self, component: str) -> bool:
        return component in self._components.without

    def edits(self, address: Address, value: list[Node]) -> list[TextEdit]:
        if (edits := self._components.edits(address, value)) or self.node_of(address):
            return edits
        return [self._addition(f"({address.component} {self._components.option(address, value)})")]


class _OptionsForm(_InTable):
    """`(defrules NAME :option value ...)`, or a row written as `(defskill KEY :column value)`."""

    def __init__(self, label: str, form: Node, fields: Sequence[Field], keys: int) -> None:
        super().__init__(label, form)
        self._nodes: dict[str, Node] = _Locator({}).bind(label, fields, form.value[1 + keys :])

    def node_of(self, address: Address) -> Node | None:
        return self._nodes.get(address.field.name)

    def edits(self, address: Address, value: list[Node]) -> list[TextEdit]:
        if old := self.node_of(address):
            return list(differences(run_of(old), value))
        return [self._addition(f":{address.field.key} {text_of(value)}")]


class _Row(_InTable):
    def __init__(self, label: str, header: Node, row: Node) -> None:
        super().__init__(label, row)
        self._header_node, self._header = header, Header.read(header)

    def node_of(self, address: Address) -> Node | None:
        return self._header.cells(self._form).get(address.field.key)

    def edits(self, address: Address, value: list[Node]) -> list[TextEdit]:
        cells, name, edits = self._form.value, address.field.key, []
        value = bracketed(value)
        if name not in (columns := list(self._header.columns)):
            edits.append(insertion(self._header_node.value[-1], f" {name}"))
            columns.append(name)
        if (column := columns.index(name)) < len(cells):
            return list(differences([cells[column]], value))
        return [*edits, insertion(cells[-1], " _" * (column - len(cells)) + f" {text_of(value)}")]


class _NewForm(Definition):
    """A form that the game has yet to write, to change what the kit defines."""

    def __init__(self, content: Content, label: str, opening: str) -> None:
        self.label, self.place, self._opening = label, Place(TUNING_FILE), opening
        self._components = Components(content, ())

    def node_of(self, address: Address) -> None:
        return None

    def rewrite(self, data: bytes, address: Address, value: list[Node]) -> bytes:
        text, option = decode_text(data, TUNING_FILE), self._components.option(address, value)
        option = f"({address.component} {option})" if address.component else option
        gap = "\n" if text and not text.endswith("\n") else ""
        return edit_file(
            data, [TextEdit(len(text), len(text), f"{gap}({self._opening} {option})\n")]
        )


class GivenOverrides(Definition):
    """The overrides with which an effect or Python has spawned an entity."""

    label, place, refusal = "its spawning", Place(""), "it was given as the entity was spawned"

    def __init__(self, content: Content, overrides: str) -> None:
        self._components = Components(content, parse(overrides, self.place))

    def node_of(self, address: Address) -> Node | None:
        return self._components.node_of(address)

    def removes(self, component: str) -> bool:
        return component in self._components.without

    def rewrite(self, data: bytes, address: Address, value: list[Node]) -> bytes:
        raise ContentError(self.place, self.refusal)


@dataclass(frozen=True)
class Setting:
    """A value, and the definitions that could give it, from the narrowest to the widest."""

    address: Address
    definitions: Sequence[Definition]

    @property
    def choices(self) -> Sequence[Definition]:
        """The definitions in which a new value would come into force."""
        givers = (nth for nth, one in enumerate(self.definitions) if one.node_of(self.address))
        return self.definitions[: next(givers, len(self.definitions)) + 1]

    @property
    def origin(self) -> tuple[Definition, Node] | None:
        """Where it is written, unless it is a default."""
        given = ((one, node) for one in self.definitions if (node := one.node_of(self.address)))
        return next(given, None)

    def text(self) -> str:
        """Return it as it is written, on one line, or else its default."""
        if origin := self.origin:
            return " ".join(map(str, run_of(origin[1])))
        field = self.address.field
        has_default = not (field.required or self.address.key or self.address.is_new_pair)
        return as_written(field.hint, field.default) if has_default else ""

    def read(self, content: Content, text: str, place: Place) -> tuple[Address, list[Node]]:
        """Parse a new value, and say what it is for. Raises `ContentError` if it is unfit."""
        if not (nodes := parse(text, place)):
            raise ContentError(place, "type a value")
        address = self.address
        if address.is_new_pair:
            if len(nodes) != 2:
                raise ContentError(place, "type a name and its value, such as :armor 5")
            content.read(address.hint, text_of(nodes), place)
            return address._replace(key=str(nodes[0].value).lower()), nodes[1:]
        is_list_of_lists = all(node.kind is Kind.LIST for node in nodes)
        if not (is_list_of_lists and holds_brackets(address.field)):
            nodes = bracketed(nodes)
        content.read(address.hint, text_of(nodes), place)
        return address, nodes


def component_definitions(content: Content, prefab: str, component: str) -> list[Definition]:
    """Return the forms that may set a prefab's component: a mod's, its own, then its parents'."""
    if not prefab:
        return []
    found: list[Definition] = []
    for definition in content.derived(_prefab_definitions, prefab):
        found.append(definition)
        if definition.removes(component):
            return found
    for parent in reversed(content.prefabs[prefab].parents):
        if component in content.prefabs[parent].components:
            found += component_definitions(content, parent, component)
    return found


def _prefab_definitions(content: Content, name: str) -> list[Definition]:
    forms = content.derived(_forms_by_name)["defprefab", name]
    own = [(layer, _PrefabForm(content, form)) for layer, form in forms]
    return _with_new_form(content, own, name, f"defprefab {name}")


def rules_definitions(content: Content, name: str) -> list[Definition]:
    forms = content.derived(_forms_by_name)["defrules", name]
    fields = record_fields(content.plugins.rule_sets[name])
    own = [(layer, _OptionsForm(name, form, fields, 1)) for layer, form in forms]
    return _with_new_form(content, own, name, f"defrules {name}")


def row_definitions(content: Content, table: str, key: Any) -> list[Definition]:
    """Return the forms and rows that make a row of a declared table, a mod's first."""
    return content.derived(_row_definitions, table, key)


def _row_definitions(content: Content, table: str, key: Any) -> list[Definition]:
    schema, forms = content.plugins.tables[table], content.derived(_forms_by_name)
    keys = key if len(schema.key) > 1 else (key,)
    label, fields = " ".join(map(str, keys)), {one.key: one for one in record_fields(schema.row)}
    others = [field for name, field in fields.items() if name not in schema.key]
    decoder, found = Decoder(content.plugins.words), list[tuple[int, Definition]]()

    def is_wanted(nodes: Sequence[Node]) -> bool:
        hints = (fields[name].hint for name in schema.key)
        return keys == tuple(decoder.converter(h)(n) for h, n in zip(hints, nodes, strict=False))

    for layer, form in forms[schema.form or "", str(keys[0]).lower()]:
        if is_wanted(form.value[1:]):
            found.append((layer, _OptionsForm(label, form, others, len(keys))))
    for layer, form in forms["deftable", table]:
        _, header, rows = split_deftable(form)
        cells = Header.read(header).cells
        wanted = (row for row in rows if is_wanted([cells(row)[name] for name in schema.key]))
        found += [(layer, _Row(label, header, row)) for row in wanted]
    found.sort(key=lambda pair: -pair[0])
    if not schema.form:
        return [one for _, one in found]
    written = " ".join(map(as_written, (fields[name].hint for name in schema.key), keys))
    return _with_new_form(content, found, label, f"{schema.form} {written}")


def _with_new_form(
    content: Content, layered: Sequence[tuple[int, Definition]], label: str, opening: str
) -> list[Definition]:
    own, is_built_in = [one for _, one in layered], all(layer == BUILT_IN for layer, _ in layered)
    return [_NewForm(content, label, opening), *own] if is_built_in else own


def _forms_by_name(content: Content) -> Mapping[tuple[str, str], list[tuple[int, Node]]]:
    """Each form with its layer, the last first, by its first two words."""
    found: dict[Any, list[tuple[int, Node]]] = defaultdict(list)
    for layer, form in content.forms:
        head, name, *rest = form.value
        found[head.value, str(name.value).lower()].insert(0, (layer, form))
        if head.value == "remove":
            schema = content.plugins.tables.get(name.value)
            kind = "defprefab" if name.value == "prefabs" else schema and schema.form
            for key in rest:
                found.pop((kind, str(key.value).lower()), None)
    return found


def _in_pairs(pairs: Node, key: str) -> Node | None:
    items = pairs.value if pairs.kind is Kind.LIST else []
    named = zip(items[::2], items[1::2], strict=True)
    return next((value for name, value in named if str(name.value).lower() == key), None)


def text_of(nodes: Sequence[Node]) -> str:
    return " ".join(node.text for node in nodes)


def bracketed(nodes: list[Node]) -> list[Node]:
    """Return one node as it is, and several as one list."""
    return parse(f"({text_of(nodes)})", nodes[0].place) if nodes[1:] else nodes
