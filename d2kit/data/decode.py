"""Decoding S-expression nodes into typed values, by their type hints."""

import dataclasses
import typing
from collections.abc import Callable, Mapping, Sequence
from dataclasses import MISSING
from functools import cache, partial
from types import MappingProxyType
from typing import Any, NamedTuple

from d2kit.core import Component, Range
from d2kit.core.schema import Field, Role, fields_of, unwrap
from d2kit.data.sexp import Kind, Node
from d2kit.data.values import Among, Asset, Call, Fact, Hex, Lower, Ref, Roll, Translatable, Word
from d2kit.errors import unknown

Convert = Callable[[Node], Any]
_BOOLEANS = {"t": True, "true": True, "yes": True, "nil": False, "false": False, "no": False}


class Mention(NamedTuple):
    """A reference to a name, file or text, kept to validate once all content is loaded."""

    mark: Ref | Among | Fact | Asset | Translatable
    value: str
    node: Node


class ComponentSettings(NamedTuple):
    """Some of a component's settings, written as in a prefab: `(health :max 40)`."""

    component: str
    settings: Mapping[str, Any]
    text: str


class Decoder:
    def __init__(
        self, words: Mapping[str, Word], components: Mapping[str, type[Component]] | None = None
    ) -> None:
        self.words, self.components = words, components or {}
        self.mentions: list[Mention] = []
        self._converters: dict[Any, Convert] = {}

    def converter(self, hint: Any) -> Convert:
        if hint not in self._converters:
            bare, marks, optional = unwrap(hint)
            convert = self._for_type(bare, marks)
            self._converters[hint] = partial(_or_nil, convert) if optional else convert
        return self._converters[hint]

    def _for_type(self, bare: Any, marks: tuple[Any, ...]) -> Convert:
        origin, arguments = typing.get_origin(bare) or bare, typing.get_args(bare)
        mark = marks[-1] if marks else None
        if isinstance(mark, Hex):
            return Hex.read
        if bare in (int, float):
            return partial(_number, bare, mark if isinstance(mark, Range) else Range())
        if bare is str:
            return partial(self._text, mark)
        if bare is bool:
            return _boolean
        if bare is Any:
            return Node.plain
        if bare is Roll:
            return partial(self._roll, mark if isinstance(mark, Range) else Range())
        if origin is typing.Literal:
            return partial(_choice, arguments)
        if origin is Mapping:
            return partial(self._mapping, *arguments)
        if origin is tuple and arguments[-1] is Ellipsis:
            return partial(self._list, arguments[0])
        if origin is tuple and arguments:
            return partial(self._fixed_list, arguments)
        if isinstance(bare, type) and issubclass(bare, Call):
            return partial(self._call, bare)
        if bare is ComponentSettings:
            return lambda node: ComponentSettings(*self.component_settings(node), str(node))
        if _is_record(bare):
            return partial(self._record, bare)
        raise TypeError(f"a table cannot hold a {bare}")

    def _text(self, mark: Any, node: Node) -> str:
        if node.kind is not Kind.STRING and not node.is_name:
            raise node.mismatch("a name" if isinstance(mark, Ref | Lower) else "text in quotes")
        text = "" if node.is_symbol("nil") else node.value
        if isinstance(mark, Ref | Lower):
            text = text.lower()
        if text and isinstance(mark, Ref | Among | Fact | Asset | Translatable):
            self.mentions.append(Mention(mark, text, node))
        return text

    def _roll(self, bounds: Range, node: Node) -> Roll:
        if node.kind is Kind.NUMBER:
            return Roll(_number(float, bounds, node))
        if node.kind is not Kind.LIST:
            raise node.mismatch("a number, or a range such as (3 7)")
        roll = self._record(Roll, node)
        if roll.high is not None and roll.high < roll.low:
            raise node.error("a range is written with its lower end first")
        if roll.low < bounds.low or roll.bounds()[1] > bounds.high:
            raise node.error(f"{node} is out of range; it must be {bounds}")
        return roll

    def _list(self, item_hint: Any, node: Node) -> tuple[Any, ...]:
        """Decode a list. A list of one may be written without its brackets."""
        convert = self.converter(item_hint)
        if node.is_symbol("nil"):
            return ()
        if node.kind is not Kind.LIST:
            return (convert(node),)
        if node.value and _is_bracketed(item_hint):
            has_options = any(item.kind is Kind.KEYWORD for item in node.value)
            if has_options or node.value[0].kind is not Kind.LIST:
                return (convert(node),)
        return tuple(map(convert, node.value))

    def _fixed_list(self, hints: tuple[Any, ...], node: Node) -> tuple[Any, ...]:
        if node.kind is not Kind.LIST or len(node.value) != len(hints):
            raise node.mismatch(f"a list of {len(hints)} values")
        return tuple(
            self.converter(hint)(item) for hint, item in zip(hints, node.value, strict=True)
        )

    def _mapping(self, key_hint: Any, value_hint: Any, node: Node) -> Mapping[str, Any]:
        items = [] if node.is_symbol("nil") else node.items("pairs such as (:name 1 :other 2)")
        if len(items) % 2:
            raise items[-1].error(f"{items[-1]} needs a value after it")
        pairs = {}
        for key_node, value in zip(items[::2], items[1::2], strict=True):
            key = self.converter(key_hint)(key_node)
            if key in pairs:
                raise key_node.error(f"{key_node} is given twice")
            pairs[key] = self.converter(value_hint)(value)
        return MappingProxyType(pairs)

    def _call(self, kind: type[Call], node: Node) -> Call:
        head, rest = (
            (node, [])
            if node.is_name
            else node.head(f"{_with_article(kind.kind)} such as (name ...)")
        )
        word = self.words.get(f"{kind.kind}:{head.value}")
        if word is None:
            known = [word.name for word in self.words.values() if word.kind == kind.kind]
            raise head.error(unknown(kind.kind, head.value, known))
        values = self.bind(word.name, word.parameters, rest, word.variadic)
        require(word.name, word.parameters, values, node)
        call = kind(word, *word.arrange(values), node)
        if word.mistake and (problem := word.mistake(call)):
            raise node.error(problem)
        return call

    def _record(self, record: type, node: Node) -> Any:
        fields, title = record_fields(record), record.__name__.lower()
        # A record may name the field that a value without brackets is for.
        lone = node.kind is not Kind.LIST and getattr(record, "lone_field", None)
        given = [field for field in fields if field.name == lone] or fields
        values = self.bind(title, given, node.as_list())
        require(title, fields, values, node)
        return build(record, values, node)

    def component(self, node: Node) -> type[Component]:
        if node.name("a component's name") not in self.components:
            raise node.error(unknown("component", node.value, self.components))
        return self.components[node.value]

    def component_settings(self, node: Node) -> tuple[str, dict[str, Any]]:
        head, rest = node.head("a component such as (health :max 40)")
        component = self.component(head)
        settings = settings_of(component)
        if len(settings) == 1 and typing.get_origin(unwrap(settings[0].hint)[0]) is Mapping:
            rest = [node.wrap(rest)]  # (stats :armor 5) needs no second pair of brackets.
        return component.key, self.bind(component.key, settings, rest)

    def bind(
        self, owner: str, fields: Sequence[Field], nodes: list[Node], variadic: str | None = None
    ) -> dict[str, Any]:
        """Match `value ... :option value ...` to fields. Gives only the values written."""
        by_key = {field.key: field for field in fields}
        values: dict[str, Any] = {}
        at = 0
        while at < len(nodes):
            node = nodes[at]
            field = next((field for field in fields if field.name not in values), None)
            if node.kind is Kind.KEYWORD and not (node.value not in by_key and _wants_name(field)):
                if node.value not in by_key:
                    raise node.error(f"{owner}: {unknown('option', node.value, by_key)}")
                field, at = by_key[node.value], at + 1
                if field.name in values:
                    raise node.error(f"{node} is given twice")
                if at == len(nodes):
                    raise node.error(f"{node} needs a value after it")
            elif node.kind is Kind.LIST and field is not None and not field.required:
                field = _skip_to_list(fields, values) or field
            if field is None:
                raise node.error(f"{owner} takes nothing more, but {node} follows")
            values[field.name], at = self._take(field, nodes, at, field.name == variadic)
        return values

    def _take(
        self, field: Field, nodes: list[Node], start: int, is_variadic: bool
    ) -> tuple[Any, int]:
        """Decode a field's value, and return it with the next index. `:do (a) (b)` takes both."""
        end = start + 1
        while end < len(nodes) and nodes[end].kind is not Kind.KEYWORD:
            if not (is_variadic or (nodes[end].kind is Kind.LIST and holds_brackets(field))):
                break
            end += 1
        node = nodes[start] if end == start + 1 else nodes[start].wrap(nodes[start:end])
        return self.converter(field.hint)(node), end


def settings_of(component: type[Component]) -> list[Field]:
    return [field for field in component.fields.values() if field.role is Role.SETTING]


def require(owner: str, fields: Sequence[Field], values: Mapping[str, Any], node: Node) -> None:
    for field in fields:
        if field.required and field.name not in values:
            raise node.error(f"{owner} needs a value for :{field.key}")


def build(record: type, values: Mapping[str, Any], node: Node) -> Any:
    """Construct a record. A `ValueError` from its `__post_init__` becomes a content error."""
    try:
        return record(**values)
    except ValueError as error:
        raise node.error(str(error)) from None


@cache
def record_fields(record: Any) -> tuple[Field, ...]:
    """Return the fields of a dataclass or a named tuple."""
    if dataclasses.is_dataclass(record):
        return fields_of(record)  # type: ignore[arg-type]
    return tuple(
        Field(name, hint, record._field_defaults.get(name, MISSING), Role.SETTING, "")
        for name, hint in typing.get_type_hints(record, include_extras=True).items()
    )


def _is_record(bare: Any) -> bool:
    return dataclasses.is_dataclass(bare) or hasattr(bare, "_fields")


def _is_bracketed(hint: Any) -> bool:
    bare = unwrap(hint)[0]
    return bare is not Roll and (_is_record(bare) or typing.get_origin(bare) is tuple)


def holds_brackets(field: Field) -> bool:
    bare = unwrap(field.hint)[0]
    arguments = typing.get_args(bare)
    return typing.get_origin(bare) is tuple and ... in arguments and _is_bracketed(arguments[0])


def _skip_to_list(fields: Sequence[Field], values: Mapping[str, Any]) -> Field | None:
    """Find the field for a list, skipping optional numbers and names: `(nearby (heal 5))`."""
    for field in fields:
        is_atom = unwrap(field.hint)[0] in (int, float, bool, str)
        if field.name not in values and (field.required or not is_atom):
            return field
    return None


def _wants_name(field: Field | None) -> bool:
    return field is not None and field.required and unwrap(field.hint)[0] is str


def _with_article(noun: str) -> str:
    return f"an {noun}" if noun[0] in "aeiou" else f"a {noun}"


def _or_nil(convert: Convert, node: Node) -> Any:
    return None if node.is_symbol("nil") else convert(node)


def _number(kind: type, bounds: Range, node: Node) -> float:
    if node.kind is not Kind.NUMBER or (kind is int and node.value != int(node.value)):
        raise node.mismatch("a whole number" if kind is int else "a number")
    if not bounds.low <= node.value <= bounds.high:
        raise node.error(f"{node} is out of range; it must be {bounds}")
    return kind(node.value)


def _boolean(node: Node) -> bool:
    if not node.is_name or node.value not in _BOOLEANS:
        raise node.mismatch("t or nil")
    return _BOOLEANS[node.value]


def _choice(choices: tuple[str, ...], node: Node) -> str:
    if not node.is_name and node.kind is not Kind.STRING:
        raise node.mismatch(f"one of {', '.join(choices)}")
    if node.value.lower() not in choices:
        raise node.error(unknown("choice", node.value, choices))
    return node.value.lower()
