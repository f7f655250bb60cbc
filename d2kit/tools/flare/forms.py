"""Building and laying out table text. A plain `str` is always quoted, so text stays text."""

import re
from collections.abc import Iterable, Sequence
from typing import TypeGuard

from d2kit.data.sexp import quote
from d2kit.tools import layout

_WORD = re.compile(r"[\w:+*/<>=.-]+")


class Symbol(str):
    """A name, which is written with no quotes."""

    __slots__ = ()

    def __new__(cls, name: str) -> "Symbol":
        if not _WORD.fullmatch(name):
            raise ValueError(f"{name!r} cannot be a name in a table")
        return super().__new__(cls, name)


Value = str | float | bool | Sequence["Value"] | None
Form = tuple[Value, ...]


class Spread(list[Value]):
    """An option's values, to follow its keyword with no brackets round them."""


def form(head: str, /, *values: Value, **options: Value) -> Form:
    """Return `(head values... :option value...)`, less what is None and options that are empty.

    `per_rank=2` is written `:per-rank 2`, and `if_=...` is written `:if ...`.
    """
    return labelled(Symbol(head), *values, **options)


def labelled(*values: Value, **options: Value) -> Form:
    """Return a form that has no head, such as a line of dialogue."""
    items: list[Value] = [value for value in values if value is not None]
    for key, value in options.items():
        if value not in (None, "", (), []):
            keyword = Symbol(":" + key.rstrip("_").replace("_", "-"))
            items += [keyword, *value] if _is_spread(value) else [keyword, value]
    return tuple(items)


def _is_spread(value: Value) -> TypeGuard[list[Value]]:
    """Whether an option needs no brackets, as a list of forms does not."""
    are_forms = isinstance(value, list) and all(isinstance(one, tuple) for one in value)
    return are_forms or isinstance(value, Spread)


def table(name: str, columns: str, rows: Iterable[Form]) -> Form:
    return form("deftable", Symbol(name), [*map(Symbol, columns.split())], *rows)


def one_line(value: Value) -> str:
    if value is None or isinstance(value, bool):
        return "t" if value else "nil"
    if isinstance(value, int | float):
        return f"{value:.4f}".rstrip("0").rstrip(".")
    if isinstance(value, str):
        return value if isinstance(value, Symbol) else quote(value)
    return f"({' '.join(map(one_line, value))})"


def laid_out(value: Value) -> str:
    return layout.laid_out(one_line(value)).removesuffix("\n")
