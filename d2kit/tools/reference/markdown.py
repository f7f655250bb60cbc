"""Helpers that format Markdown."""

import inspect
import re
from collections.abc import Iterable, Sequence
from typing import Any


def doc_of(thing: Any) -> str:
    """Return an object's own docstring: not an inherited one, nor a dataclass's signature."""
    doc = inspect.cleandoc(
        (vars(thing).get("__doc__") if inspect.isclass(thing) else thing.__doc__) or ""
    )
    return "" if doc.startswith(f"{thing.__name__}(") else doc


def table(heading: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """Format a Markdown table, or return "" if there are no rows."""
    lines = ["| " + " | ".join(map(_cell, row)) + " |" for row in (heading, *rows)]
    return "\n".join([lines[0], "|---" * len(heading) + "|", *lines[1:]]) if lines[1:] else ""


def paragraphs(*parts: str) -> str:
    return "\n\n".join(filter(None, parts))


def code(text: str) -> str:
    return f"`{text}`"


def contents(names: Iterable[str]) -> str:
    return ", ".join(f"[{name}](#{name.lower()})" for name in names)


def _cell(text: str) -> str:
    return re.sub(r"\s+", " ", text).replace("|", "\\|")
