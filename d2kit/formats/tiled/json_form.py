"""Tiled's JSON formats, translated to the elements of its XML formats."""

from collections.abc import Iterator
from typing import Any

from d2kit.errors import ContentError, Place, unknown
from d2kit.formats.resource import Resource
from d2kit.formats.tiled.node import MAX_ELEMENTS, MAX_NESTING, Node

Json = dict[str, Any]

LAYER_TAGS = {
    "tilelayer": "layer",
    "objectgroup": "objectgroup",
    "imagelayer": "imagelayer",
    "group": "group",
}
CHILD_TAGS = {
    "tileoffset": "tileoffset",
    "grid": "grid",
    "objectgroup": "objectgroup",
    "object": "object",
    "tileset": "tileset",
}
# For each list: the element that wraps it in XML, if any, and the tag of its items.
LIST_TAGS = {
    "tilesets": ("", "tileset"),
    "objects": ("", "object"),
    "tiles": ("", "tile"),
    "animation": ("animation", "frame"),
    "wangsets": ("wangsets", "wangset"),
    "colors": ("", "wangcolor"),
    "edgecolors": ("", "wangedgecolor"),
    "cornercolors": ("", "wangcornercolor"),
    "wangtiles": ("", "wangtile"),
    "terrains": ("terraintypes", "terrain"),
}
NUMBER_LISTS = ("wangid", "terrain")
SHAPE_FLAGS = ("ellipse", "point", "capsule")
VALUE_TYPES = {bool: "bool", int: "int", float: "float", dict: "class", list: "list"}
KINDS: dict[type, str] = {dict: "a JSON object", list: "a list", str: "a string"}


def from_json(file: Resource, document: Any, kind: str) -> Node:
    translator = _Translator(file)
    root = translator.expect(dict, document, f"a Tiled {kind}")
    return translator.element(_text(root.get("type", kind)), root, 1)


def _text(value: Any) -> str:
    return str(int(value)) if isinstance(value, bool) else str(value)


class _Translator:
    def __init__(self, file: Resource) -> None:
        self.file = file
        self.count = 0

    def expect(self, kind: type, value: Any, what: str) -> Any:
        if not isinstance(value, kind):
            raise ContentError(Place(self.file.name), f"{what} must be {KINDS[kind]}")
        return value

    def element(self, tag: str, value: Any, depth: int) -> Node:
        fields: Json = self.expect(dict, value, f"each {tag}")
        if tag == "tileset":
            fields = fields | {"tiles": self._tiles(fields)}
        node = self._node(tag, depth)
        for key, item in fields.items():
            if item is not None:
                self._add(node, key, item, fields, depth + 1)
        return node

    def _add(self, node: Node, key: str, item: Any, fields: Json, depth: int) -> None:
        if key == "layers":
            node.children += [self._layer(each, depth) for each in self._list(fields, key)]
        elif key in LIST_TAGS:
            wrapper, tag = LIST_TAGS[key]
            items = [self.element(tag, each, depth) for each in self._list(fields, key)]
            node.children += [self._node(wrapper, depth, children=items)] if wrapper else items
        elif key in CHILD_TAGS:
            node.children.append(self.element(CHILD_TAGS[key], item, depth))
        elif child := self._special_child(key, item, fields, depth):
            node.children.append(child)
        elif key in NUMBER_LISTS:
            node.attributes[key] = ",".join(map(_text, self._list(fields, key)))
        elif key != "type" or node.tag not in ("map", "tileset", *LAYER_TAGS.values()):
            node.attributes[key] = _text(item)

    def _special_child(self, key: str, item: Any, fields: Json, depth: int) -> Node | None:
        if key == "properties":
            return self._node(key, depth, children=list(self._properties(fields, depth + 1)))
        if key in ("data", "chunks"):
            return self._data(fields, depth)
        if key == "image":
            names = {"width": "imagewidth", "height": "imageheight", "trans": "transparentcolor"}
            known = {name: _text(fields[old]) for name, old in names.items() if old in fields}
            return self._node(key, depth, known | {"source": _text(item)})
        if key in ("polygon", "polyline"):
            points = [self.expect(dict, each, "each point") for each in self._list(fields, key)]
            text = " ".join(f"{point.get('x')},{point.get('y')}" for point in points)
            return self._node(key, depth, {"points": text})
        if key == "text":
            return self._node(key, depth, text=_text(self.expect(dict, item, key).get(key, "")))
        return self._node(key, depth) if key in SHAPE_FLAGS and item else None

    def _layer(self, value: Any, depth: int) -> Node:
        kind = _text(self.expect(dict, value, "each layer").get("type", ""))
        if kind not in LAYER_TAGS:
            raise ContentError(Place(self.file.name), unknown("layer type", kind, LAYER_TAGS))
        return self.element(LAYER_TAGS[kind], value, depth)

    def _data(self, layer: Json, depth: int) -> Node:
        form = {"encoding": _text(layer.get("encoding", ""))}
        form["compression"] = _text(layer.get("compression", ""))
        data = self._node("data", depth, form, text=self._cells(layer.get("data", "")))
        for chunk in self._list(layer, "chunks"):
            fields = dict(self.expect(dict, chunk, "each chunk"))
            cells = self._cells(fields.pop("data", ""))
            box = {key: _text(value) for key, value in fields.items()}
            data.children.append(self._node("chunk", depth + 1, box, text=cells))
        return data

    def _cells(self, data: Any) -> str:
        if isinstance(data, str):
            return data
        return ",".join(map(str, self.expect(list, data, "'data'")))

    def _tiles(self, tileset: Json) -> list[Any]:
        """Before Tiled 1.2, tiles and their properties were separate tables keyed by id."""
        if isinstance(tileset.get("tiles"), list):
            return self._list(tileset, "tiles")
        tiles, values, types = (
            self.expect(dict, tileset.get(key, {}), f"'{key}'")
            for key in ("tiles", "tileproperties", "tilepropertytypes")
        )
        return [
            self.expect(dict, tiles.get(key, {}), "each tile")
            | {"id": key, "properties": values.get(key), "propertytypes": types.get(key, {})}
            for key in tiles | values
        ]

    def _properties(self, owner: Json, depth: int) -> Iterator[Node]:
        listed = owner["properties"]
        if isinstance(listed, dict):  # Before Tiled 1.2.
            types = self.expect(dict, owner.get("propertytypes", {}), "'propertytypes'")
            listed = [{"name": key, "type": types.get(key), "value": listed[key]} for key in listed]
        for fields in self.expect(list, listed, "'properties'"):
            yield self._value("property", fields, depth)

    def _value(self, tag: str, entry: Any, depth: int) -> Node:
        value = self.expect(dict, entry, f"each {tag}").get("value")
        kind = _text(entry.get("type") or VALUE_TYPES.get(type(value), "string"))
        node = self._node(tag, depth, {"name": _text(entry.get("name", "")), "type": kind})
        if isinstance(value, dict):
            members = list(self._properties({"properties": value}, depth + 2))
            node.children.append(self._node("properties", depth + 1, children=members))
        elif isinstance(value, list):
            typed = [each if _is_typed(each) else {"value": each} for each in value]
            node.children += [self._value("item", each, depth + 1) for each in typed]
        elif value is not None:
            node.attributes["value"] = _text(value)
        return node

    def _list(self, fields: Json, key: str) -> list[Any]:
        return self.expect(list, fields.get(key, []), f"'{key}'")

    def _node(
        self, tag: str, depth: int, attributes: dict[str, str] | None = None, **rest: Any
    ) -> Node:
        self.count += 1
        node = Node(tag, attributes or {}, self.file, **rest)
        if depth > MAX_NESTING:
            raise node.error(f"nested more than {MAX_NESTING} deep")
        if self.count > MAX_ELEMENTS:
            raise node.error(f"the file has more than {MAX_ELEMENTS:,} elements")
        return node


def _is_typed(item: Any) -> bool:
    return isinstance(item, dict) and {"type", "value"} <= item.keys()
