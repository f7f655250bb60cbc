"""Parsing a map, tileset or template, as XML or JSON, into elements that know their places."""

from xml.parsers import expat

from d2kit.errors import ContentError, Place
from d2kit.formats.json_text import parse_json
from d2kit.formats.resource import Resource
from d2kit.formats.tiled.elements import MAX_ELEMENTS, MAX_NESTING, TmxElement
from d2kit.formats.tiled.json_to_xml import LAYER_TAGS, JsonConverter
from d2kit.formats.unsupported import refuse_foreign

MAX_DOCUMENT_BYTES = 64 * 2**20
JSON_SUFFIXES = (".json", ".tmj", ".tsj", ".tj")
OPENING_BRACKETS = (b"<", b"{", b"[")


def parse_document(file: Resource, content: bytes, kind: str) -> TmxElement:
    """Return the root of a file that must hold a `map`, a `tileset` or a `template`."""
    refuse_foreign(file.name)
    _check_size(Place(file.name), content)
    if file.name.lower().endswith(JSON_SUFFIXES):
        document = parse_json(content, file.name)
        refuse_foreign(file.name, document if isinstance(document, dict) else ())
        root = JsonConverter(file).convert(document, kind)
    else:
        root = XmlReader(file).parse(content)
    if root.tag != kind:
        raise root.error(f"this is not a Tiled {kind}: it holds a <{root.tag}>")
    _name_parts(root, "")
    return root


def _check_size(place: Place, content: bytes) -> None:
    if len(content) > MAX_DOCUMENT_BYTES:
        limit = f"the limit for Tiled's files is {MAX_DOCUMENT_BYTES >> 20} MB"
        raise ContentError(place, f"the file holds {len(content) >> 20} MB; {limit}")
    if sum(map(content.count, OPENING_BRACKETS)) - content.count(b"</") > MAX_ELEMENTS:
        raise ContentError(place, f"the file has more than {MAX_ELEMENTS:,} elements")


def _name_parts(element: TmxElement, part: str) -> None:
    if element.tag in LAYER_TAGS.values() and not part.startswith("tileset"):
        part = f"layer '{element.get('name')}'"
    elif element.tag == "tileset" and element.get("name"):
        part = f"tileset '{element.get('name')}'"
    elif element.tag in ("object", "tile") and element.get("id"):
        part = f"{part}, {element.tag} {element.get('id')}".removeprefix(", ")
    element.part = part
    for child in element.children:
        _name_parts(child, part)


class XmlReader:
    def __init__(self, file: Resource) -> None:
        self.file = file
        self.open: list[tuple[TmxElement, list[str]]] = [(TmxElement("", {}, file), [])]
        self.parser = expat.ParserCreate()
        self.parser.buffer_text = True
        self.parser.StartElementHandler = self._start
        self.parser.EndElementHandler = self._end
        self.parser.CharacterDataHandler = lambda text: self.open[-1][1].append(text)
        self.parser.StartDoctypeDeclHandler = self._doctype

    def parse(self, content: bytes) -> TmxElement:
        try:
            self.parser.Parse(content, True)
        except expat.ExpatError as error:
            raise self._error(self._explain(error.code)) from None
        except (LookupError, ValueError) as error:
            raise self._error(f"its text encoding cannot be read ({error}); use UTF-8") from None
        return self.open[0][0].children[0]

    def _explain(self, code: int) -> str:
        cause = expat.ErrorString(code)
        if cause == expat.errors.XML_ERROR_NO_MEMORY:
            raise MemoryError
        if cause == expat.errors.XML_ERROR_NO_ELEMENTS:
            inside = self.open[-1][0].tag
            return f"the file is cut off inside <{inside}>" if inside else "the file is empty"
        return f"not valid XML: {cause}"

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        parent, text = self.open[-1]
        if len(self.open) > MAX_NESTING:
            raise self._error(f"nested more than {MAX_NESTING} deep")
        if tag == "tile" and parent.tag in ("data", "chunk"):
            # The oldest form of layer data has an element a cell: read it as CSV.
            text.append(attributes.get("gid", "0") + ",")
            self.open.append((parent, []))
            return
        line, column = self.parser.CurrentLineNumber, self.parser.CurrentColumnNumber + 1
        element = TmxElement(tag, attributes, self.file, line, column)
        parent.children.append(element)
        self.open.append((element, []))

    def _end(self, _tag: str) -> None:
        element, text = self.open.pop()
        element.text = "".join(text)

    def _doctype(self, _name: str, _system: str | None, _public: str | None, defines: bool) -> None:
        if defines:
            raise self._error("XML entities and other declarations in a DOCTYPE are not allowed")

    def _error(self, message: str) -> ContentError:
        line, column = self.parser.CurrentLineNumber, self.parser.CurrentColumnNumber + 1
        return ContentError(Place(self.file.name, line, column), message)
