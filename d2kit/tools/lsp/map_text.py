"""The classes and properties in a Tiled file, each with where it is written."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from json.decoder import scanstring  # type: ignore[attr-defined]
from json.scanner import py_make_scanner  # type: ignore[attr-defined]
from typing import Any

from d2kit.errors import ContentError, Place
from d2kit.formats.disk import DiskFile
from d2kit.formats.tiled.documents import JSON_SUFFIXES, XmlReader
from d2kit.formats.tiled.elements import TmxElement
from d2kit.formats.tiled.json_to_xml import JsonConverter
from d2kit.formats.tiled.property_edits import OPENING_TAG
from d2kit.tools.lsp.documents import Document, Span

_XML_ATTRIBUTE = re.compile(r"""([^\s=]+)\s*=\s*(["'])(.*?)\2""", re.DOTALL)
_XML_CHARACTER = re.compile(r"&[^;]+;|.", re.DOTALL)
_JSON_CHARACTER = re.compile(r"\\ud[89ab]..\\u....|\\u....|\\.|.", re.DOTALL | re.IGNORECASE)


@dataclass(frozen=True)
class Written:
    """A string, and where each of its characters begins in the file, escaped or not."""

    text: str
    starts: list[int]

    def in_file(self, span: Span) -> Span:
        return self.starts[span[0]], self.starts[span[1]]


class _JsonString(str):
    start: int

    def __str__(self) -> str:
        return self  # So that it keeps its place through the conversion to elements.


class MapText:
    """A map, tileset or template. Raises `ContentError` if it cannot be read."""

    def __init__(self, document: Document) -> None:
        self._document, file = document, DiskFile(document.path)
        if document.path.suffix.lower() in JSON_SUFFIXES:
            root = JsonConverter(file).convert(_located_json(document), "map")
        else:
            root = XmlReader(file).parse(document.text.encode())
        self.holders = list(_objects_and_tiles(root))

    def properties(self, holder: TmxElement, prefix: str = "") -> Iterator[tuple[str, TmxElement]]:
        """Yield each value by its name. A class's members are named `CLASS.MEMBER`."""
        for entry in holder.all("properties", "property"):
            name = prefix + entry.get("name").strip().lower()
            yield from self.properties(entry, f"{name}.")
            yield from ((name, value) for value in (entry, *entry.all("item")))

    def written(self, element: TmxElement, attribute: str) -> Written:
        """Return an attribute. An element that lacks it gives its text, as a long property does."""
        value, text = element.get(attribute, element.text), self._document.text
        if isinstance(value, _JsonString):
            return self._written(value, value.start, _JSON_CHARACTER)
        tag = element.line and OPENING_TAG.match(
            text, self._document.offset_of(*element.place[1:3])
        )
        if not tag:
            return Written("", [0])  # A number or a truth in JSON.
        attributes = _XML_ATTRIBUTE.finditer(text, *tag.span())
        start = next((one.start(3) for one in attributes if one[1] == attribute), tag.end())
        if text.startswith("<![CDATA[", start):
            start += len("<![CDATA[")
            return Written(value, list(range(start, start + len(value) + 1)))
        return self._written(value, start, _XML_CHARACTER)

    def _written(self, value: str, start: int, character: re.Pattern[str]) -> Written:
        characters = islice(character.finditer(self._document.text, start), len(value) + 1)
        return Written(value, [match.start() for match in characters])


def _objects_and_tiles(within: TmxElement) -> Iterator[TmxElement]:
    for element in within.children:
        if element.tag in ("object", "tile"):
            yield element
        else:
            yield from _objects_and_tiles(element)


def _located_json(document: Document) -> Any:
    def read_string(text: str, start: int, strict: bool) -> tuple[str, int]:
        value, end = scanstring(text, start, strict)
        located = _JsonString(value)
        located.start = start
        return located, end

    decoder: Any = json.JSONDecoder(strict=False)
    decoder.parse_string = read_string
    decoder.scan_once = py_make_scanner(decoder)
    try:
        return decoder.decode(document.text)
    except (ValueError, RecursionError):
        raise ContentError(Place(str(document.path)), "this is not valid JSON") from None
