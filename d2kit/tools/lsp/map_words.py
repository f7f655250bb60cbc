"""The names in a Tiled file's objects and tiles, and what each stands for."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Annotated, Any

from d2kit.core.schema import unwrap
from d2kit.data.content import Content
from d2kit.data.decode import settings_of
from d2kit.data.sexp import Kind, Node, SourceText, fold, parse
from d2kit.data.tile_properties import ROW_PROPERTIES
from d2kit.data.values import MayName, Name, Ref
from d2kit.errors import ContentError, Place
from d2kit.formats.disk import DiskFile
from d2kit.formats.tiled import read_map
from d2kit.formats.tiled.elements import TmxElement
from d2kit.spatial.maps.overrides import COMPONENT_LIST, property_targets
from d2kit.tools.lsp.annotator import Annotator
from d2kit.tools.lsp.cursor import Word
from d2kit.tools.lsp.documents import Document
from d2kit.tools.lsp.map_text import MapText, Written

_CLASS = Annotated[str, MayName(("prefabs",))]
ATTRIBUTES = {"class": _CLASS, "type": _CLASS, "name": Name}
TILE_PROPERTIES = {key: Annotated[str, Ref(table)] for key, table in ROW_PROPERTIES.items()}


def words_in_map(content: Content, document: Document, wanted: re.Pattern[str]) -> Iterator[Word]:
    """Yield the words of each class, name and property in which the pattern is found."""
    source = document.derived(MapText)
    for holder in source.holders:
        for attribute, hint in ATTRIBUTES.items():
            if wanted.search(fold(holder.get(attribute))):
                yield from _as_value(content, hint, source.written(holder, attribute))
        for key, entry in source.properties(holder):
            if not wanted.search(fold(entry.get("value", entry.text))):
                continue
            written = source.written(entry, "value")
            if holder.tag == "tile" and key in TILE_PROPERTIES:
                yield from _as_value(content, TILE_PROPERTIES[key], written)
            else:
                prefab = "" if "." in key else _prefab_of(content, document, holder)
                yield from _words(_as_property(content, prefab, key, written.text), written)


def _words(annotator: Annotator, written: Written) -> Iterator[Word]:
    for node, meanings in annotator.meanings.items():
        if node.kind is not Kind.LIST and node.end:
            yield Word(node, written.in_file(node.span), meanings)


def _prefab_of(content: Content, document: Document, holder: TmxElement) -> str:
    name = holder.class_name
    if not name and holder.get("id") and (holder.get("template") or holder.get("gid")):
        name = document.derived(_classes_by_id).get(holder.get("id"), "")
    return name.lower() if name.lower() in content.prefabs else ""


def _classes_by_id(document: Document) -> dict[str, str]:
    """An object may have its class from a template or a tile."""
    return {str(thing.id): thing.class_name for thing in read_map(DiskFile(document.path)).objects}


def _as_value(content: Content, hint: Any, written: Written) -> Iterator[Word]:
    annotator = Annotator(content)
    annotator.converter(hint)(_whole(written.text))
    return _words(annotator, written)


def _as_property(content: Content, prefab: str, key: str, text: str) -> Annotator:
    """Read a property as `Overrides` does, but from nodes that keep their places in its text."""
    annotator, components = Annotator(content), content.plugins.components
    if key == COMPONENT_LIST:
        forms = parse(text, "")
        is_wrapped = len(forms) == 1 and str(forms[0]).startswith("((")
        annotator.changes(forms[0].value if is_wrapped else forms)
        return annotator
    for component, name in property_targets(content, prefab, key):
        fields = settings_of(components[component]) if component in components else []
        if name is None and text.lstrip().startswith(":"):
            field = None
        else:
            field = next((one for one in fields if name in (None, one.key)), None)
        is_text = field is not None and unwrap(field.hint)[0] is str
        values = [_whole(text)] if is_text else parse(text, "")
        form = [_unwritten(Kind.SYMBOL, component), *values]
        if name is not None:
            form.insert(1, _unwritten(Kind.KEYWORD, name))
        with suppress(ContentError):
            annotator.component_settings(_unwritten(Kind.LIST, form))
    return annotator


def _whole(text: str) -> Node:
    """Return text that is a name as it stands, with no quotes round it."""
    start = len(text) - len(text.lstrip())
    end = start + len(text.strip())
    return Node(Kind.SYMBOL, fold(text[start:end]), SourceText(text, Place("")), start, end)


def _unwritten(kind: Kind, value: object) -> Node:
    return Node(kind, value, SourceText("", Place("")))
