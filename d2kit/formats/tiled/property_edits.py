"""Setting one property of one object in a TMX file, and leaving every other byte as it was."""

import re
from xml.sax.saxutils import escape

from d2kit.formats.tiled.elements import TmxElement

OPENING_TAG = re.compile(r"""<[^\s/>]+(?:\s+[^\s=]+\s*=\s*(?:"[^"]*"|'[^']*'))*\s*/?>""")
_ESCAPES = {'"': "&quot;", "\n": "&#10;", "\t": "&#9;"}
_FORMS = {"int": r"-?\d+", "float": r"-?\d+(\.\d+)?", "bool": "true|false"}


def with_property(data: bytes, owner: TmxElement, name: str, value: str, kind: str = "") -> bytes:
    """Return a UTF-8 file with a property of one of its elements replaced or added.

    The property keeps its type if the value suits that, and otherwise is a `kind` or a string.
    """
    text = data.decode()
    entries = owner.all("properties", "property")
    old = next((one for one in entries if one.get("name").strip().lower() == name), None)
    kinds = (old.get("type"), kind) if old else (kind,)
    kind = next((one for one in kinds if one in _FORMS and re.fullmatch(_FORMS[one], value)), "")
    name, typed = old.get("name") if old else name, f' type="{kind}"' if kind else ""
    new = f'<property name="{escape(name, _ESCAPES)}"{typed} value="{escape(value, _ESCAPES)}"/>'

    properties = owner.find("properties")
    tag, indent = _opening_tag(text, old or properties or owner)
    start, end, is_empty = *tag.span(), tag[0].endswith("/>")
    if old:
        end = end if is_empty else text.index(">", text.index("</property", end)) + 1
        return (text[:start] + new + text[end:]).encode()
    added = f"{indent} {new}"
    if properties is None:
        added = f"{indent} <properties>{indent}  {new}{indent} </properties>"
    closing = f"{indent}</{(properties or owner).tag}>"
    opened = f"{tag[0][:-2]}>{added}{closing}" if is_empty else tag[0] + added
    return (text[:start] + opened + text[end:]).encode()


def _opening_tag(text: str, element: TmxElement) -> tuple[re.Match[str], str]:
    """Find an element's opening tag, and the line ending and indentation that come before it."""
    breaks = [None, *re.finditer(r"(\r\n|\r|\n)[ \t]*", text)]
    before = breaks[element.line - 1]
    # On the first line, a byte order mark may or may not have been counted.
    start = text.index("<", (before.end(1) if before else 0) + element.column - 1)
    tag = OPENING_TAG.match(text, start)
    assert tag is not None
    return tag, before[0] if before else ""
