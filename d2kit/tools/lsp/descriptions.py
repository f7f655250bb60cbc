"""Markdown for a declaration, in the words of the reference."""

import inspect
import re
from collections.abc import Sequence
from typing import Any

from d2kit.core import Component
from d2kit.core.schema import Field
from d2kit.data.decode import record_fields, settings_of
from d2kit.data.plugin import TableSchema
from d2kit.data.values import Word
from d2kit.tools.reference.markdown import doc_of, paragraphs
from d2kit.tools.reference.values import TypeDescriber, default_of

_LINK = re.compile(r"\[([^]]*)\]\([^)]*\)")


def describe(name: str, declared: Any) -> str:
    """Describe a field, word, component, table or record. Text describes itself."""
    if isinstance(declared, str):
        return declared
    if isinstance(declared, Field):
        return _field(declared)
    fields = "\n".join(f"- {_field(field)}" for field in _fields(declared))
    return paragraphs(f"**{name}**", doc_of(python_of(declared)), fields)


def python_of(declared: Any) -> Any:
    """Return the function or class behind a declaration, if it has one."""
    if isinstance(declared, Word):
        return declared.function
    if isinstance(declared, TableSchema):
        return declared.row
    return declared if inspect.isclass(declared) else None


def _fields(declared: Any) -> Sequence[Field]:
    if isinstance(declared, Word):
        return declared.parameters
    kind = python_of(declared)
    return settings_of(kind) if issubclass(kind, Component) else record_fields(kind)


def _field(field: Field) -> str:
    kind = _LINK.sub(r"\1", TypeDescriber().kind(field.hint))
    default = f" ({default})" if (default := default_of(field)) else ""
    return f"`:{field.key}` {kind}{default}. {field.doc}".rstrip()
