"""The reference pages for Python: names, events, formulas and systems."""

import ast
import inspect
import re
import typing
from collections.abc import Callable, Iterator
from enum import Enum
from functools import cached_property
from importlib import import_module
from itertools import zip_longest
from types import NoneType, UnionType
from typing import Any

import numpy as np

from d2kit.core import TICK, Component, Record
from d2kit.core.schedule import in_order
from d2kit.engine.api import Plugin
from d2kit.tools.reference.markdown import code, contents, doc_of, paragraphs, table

KIT = "d2kit."
LONGEST_DEFAULT = 24
_SPELLINGS = {NoneType: "None", ...: "..."}


def systems(plugins: Plugin, owners: dict[str, str]) -> str:
    rows = [
        (
            code(one.name),
            one.phase.name,
            "tick" if one.period == 1 else f"{one.period * TICK:.3g} s",
            owners[one.name],
            doc_of(one.run),
        )
        for one in in_order(plugins.systems.values())
    ]
    handlers = [code(key.replace(":", ": ")) for key in sorted(plugins.handlers)]
    return paragraphs(
        "In the order in which they run. `@game.system(NAME)` with one of these names replaces it.",
        table(("System", "Phase", "Every", "Plugin", ""), rows),
        "## Handlers",
        "Each is `EVENT: NAME`. `@game.on(Event, NAME)` replaces one.",
        ", ".join(handlers),
    )


def formulas(plugins: Plugin) -> str:
    rows = [
        (code(name), code(_signature(function)), doc_of(function))
        for name, function in sorted(plugins.formulas.items())
    ]
    intro = "`@game.formula(NAME)` replaces one, for every caller."
    return paragraphs(intro, table(("Formula", "Signature", ""), rows))


def names(*modules: str, with_arpg: bool = True) -> str:
    """Describe the public names of some modules: each class in turn, and then the rest."""
    things = {
        name: getattr(module, name)
        for module in map(import_module, modules)
        for name in getattr(module, "__all__", vars(module))
        # The action RPG's names load on first use, so they are not among a module's variables.
        if not name.startswith("_") and (with_arpg or name in vars(module))
    }
    things = dict(sorted(things.items()))
    classes = {name: one for name, one in things.items() if inspect.isclass(one)}
    records = {name: one for name, one in classes.items() if _family(one)}
    plain = {name: one for name, one in classes.items() if name not in records}
    functions = {name: one for name, one in things.items() if inspect.isfunction(one)}
    others = [name for name in things if name not in classes and name not in functions]
    rows = [(code(name + _signature(one)), doc_of(one)) for name, one in functions.items()]
    parts = [contents(plain), *_titled("Functions", table(("Function", ""), rows))]
    for family in sorted({_family(one) for one in records.values()}):
        members = [one for one in records.values() if _family(one) == family]
        rows = [(code(_fields(one)), doc_of(one)) for one in members]
        parts += _titled(f"{family}s", table((family, ""), rows))
    for name, one in plain.items():
        parts += [f"## {name}", doc_of(one), table(("Member", ""), _members(one))]
    return paragraphs(*parts, *_titled("Constants and field types", ", ".join(map(code, others))))


def _titled(title: str, text: str) -> list[str]:
    return [f"## {title}", text] if text else []


def _family(kind: type) -> str:
    """Return "Event", "Command", "Action" or "Component" for a subclass of one, or else ""."""
    roots = (*Record.__subclasses__(), Component)
    return next((root.__name__ for root in roots if root in kind.__mro__[1:]), "")


def _fields(kind: type) -> str:
    if not issubclass(kind, Component):
        return kind.__name__ + _signature(kind).removesuffix(" -> None")
    properties = [name for name, one in vars(kind).items() if isinstance(one, property)]
    return f"{kind.__name__}: {', '.join(dict.fromkeys([*kind.fields, *properties]))}"


def _members(kind: type) -> Iterator[tuple[str, str]]:
    own = [base for base in reversed(kind.__mro__) if base.__module__.startswith(KIT)]
    members = {name: one for base in own for name, one in vars(base).items()}
    if "__init__" in members and not issubclass(kind, Component | Record):
        yield code(kind.__name__ + _signature(members["__init__"]).removesuffix(" -> None")), ""
    documented = {name: doc for base in own for name, doc in _attributes(base)}
    if bare := [name for name, doc in documented.items() if not doc]:
        yield ", ".join(map(code, bare)), "Attributes."
    yield from ((code(name), doc) for name, doc in documented.items() if doc)
    for name, member in members.items():
        function = getattr(member, "__func__", member)
        if name.startswith("_"):
            continue
        if isinstance(member, property | cached_property):
            yield code(name), inspect.cleandoc(member.__doc__ or "")
        elif inspect.isfunction(function):
            yield code(name + _signature(function)), doc_of(function)


def _attributes(kind: type) -> Iterator[tuple[str, str]]:
    """Yield the attributes that a class's body and `__init__` assign, with their docstrings."""
    definition = ast.parse(inspect.getsource(kind)).body[0]
    assert isinstance(definition, ast.ClassDef)
    body = definition.body
    setups = [one.body for one in body if isinstance(one, ast.FunctionDef) and "init__" in one.name]
    for statements, prefix in ((body, ""), *((setup, "self.") for setup in setups)):
        for statement, following in zip_longest(statements, statements[1:]):
            if isinstance(statement, ast.Assign | ast.AnnAssign):
                doc = getattr(following.value, "value", "") if type(following) is ast.Expr else ""
                targets = re.split(r"[:=]", ast.unparse(statement))[0]
                for name in re.findall(rf"(?<![\w.]){prefix}([A-Za-z]\w*)", targets):
                    yield name, doc


class _Verbatim(str):
    """Text that a `Signature` prints without quotes."""

    __repr__ = str.__str__


def _signature(function: Any) -> str:
    def shown(value: Any, format: Callable[[Any], str]) -> Any:
        return value if value is inspect.Parameter.empty else _Verbatim(format(value))

    signature = inspect.signature(function)
    parameters = [
        one.replace(annotation=shown(one.annotation, _hint), default=shown(one.default, _default))
        for one in signature.parameters.values()
        if one.name not in ("self", "cls")
    ]
    result = shown(signature.return_annotation, _hint)
    return str(signature.replace(parameters=parameters, return_annotation=result))


def _default(value: Any) -> str:
    if isinstance(value, Enum):
        return f"{type(value).__name__}.{value.name}"
    text = getattr(value, "__name__", repr(value))
    return "..." if "<" in text or len(text) > LONGEST_DEFAULT else text


def _hint(hint: Any) -> str:
    """Format a type hint without modules or metadata, alike in every version of Python."""
    origin, arguments = typing.get_origin(hint), typing.get_args(hint)
    if isinstance(hint, list):
        return f"[{', '.join(map(_hint, hint))}]"
    if origin is typing.Annotated:
        return _hint(arguments[0])
    if origin in (typing.Union, UnionType):
        return " | ".join(map(_hint, arguments))
    if origin is typing.Literal:
        return " | ".join(map(repr, arguments))
    if origin is not None and origin is not np.ndarray:
        return f"{_hint(origin)}[{', '.join(map(_hint, arguments))}]"
    if isinstance(hint, typing.ForwardRef):
        return hint.__forward_arg__
    return _SPELLINGS.get(hint) or getattr(origin or hint, "__name__", str(hint))
