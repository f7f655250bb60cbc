"""Which property of a map object gives each of its entity's values, and writing one there."""

from d2kit.core import Entity, Origin
from d2kit.core.schema import key_of, unwrap
from d2kit.data.content import Content
from d2kit.data.decode import settings_of
from d2kit.data.definitions import Address, Components, GivenOverrides, text_of
from d2kit.data.sexp import Kind, Node, parse
from d2kit.data.text_edits import edit_text
from d2kit.errors import ContentError
from d2kit.formats.tiled import MapObject, TileMap, read_map
from d2kit.formats.tiled.documents import JSON_SUFFIXES, parse_document
from d2kit.formats.tiled.property_edits import with_property
from d2kit.spatial.maps.level import current_level
from d2kit.spatial.maps.objects import Placed, objects_by_id, placements
from d2kit.spatial.maps.overrides import COMPONENT_LIST, Overrides

PROPERTY_TYPES = {int: "int", float: "float", bool: "bool"}


def object_definition(entity: Entity) -> "ObjectDefinition | None":
    """Return the map object that an entity in the area in focus was made from, if there is one."""
    if not entity.has(Placed):
        return None
    content, level = entity.world.content, current_level(entity.world)
    if (thing := objects_by_id(level.map).get(entity[Placed].id)) is None:
        return None
    return ObjectDefinition(content, level.area.map, level.map, thing, entity[Origin].prefab)


class ObjectDefinition(GivenOverrides):
    def __init__(
        self, content: Content, path: str, tile_map: TileMap, thing: MapObject, prefab: str
    ) -> None:
        """`path` is the map's, or empty if the map was generated."""
        self._content, self._path, self._map, self._thing = content, path, tile_map, thing
        overrides = Overrides(content, {one.id: one for one in tile_map.objects}, thing, prefab)
        super().__init__(content, overrides.text())
        self.label, self.place, self.refusal = f"object {thing.id}", thing.place, ""
        if not path or path.lower().endswith(JSON_SUFFIXES):
            self.refusal = "only TMX maps are written to" if path else "this map is generated"
        self._by_property = {
            name: GivenOverrides(content, " ".join(parts))
            for name, parts in overrides.by_property().items()
        }

    def check(self, content: Content) -> None:
        placements(content, content.map(self._path))

    def rewrite(self, data: bytes, address: Address, value: list[Node]) -> bytes:
        file = self._content.asset(self._path)
        if _outline(read_map(file)) != _outline(self._map):
            raise self.changed_meanwhile()
        elements = [parse_document(file, data, "map")]
        for element in elements:
            elements += element.children
        owner = next(one for one in elements if one.place == self.place)
        try:
            return with_property(data, owner, *self._property_for(address, value))
        except UnicodeDecodeError:
            raise ContentError(self.place, "this is not UTF-8; save it again in Tiled") from None

    def _property_for(self, address: Address, value: list[Node]) -> tuple[str, str, str]:
        """Return the name, text and type of the property that is to give a value."""
        givers = [name for name, given in self._by_property.items() if given.node_of(address)]
        if self.node_of(address) and not givers:
            raise ContentError(self.place, "this is the object's shape; change it in Tiled")
        if address.key:
            name = givers[-1] if givers else address.component
            return name, self._edited_forms(name, address, value), ""
        name = givers[-1] if givers else f"{address.component}.{address.field.key}"
        if name == COMPONENT_LIST or self._holds_options(name, address):
            return name, self._edited_forms(name, address, value), ""
        bare, [node, *_] = unwrap(address.hint)[0], value
        text = text_of(value)
        if bare is bool:
            text = str(self._content.read(bool, text)).lower()
        elif bare is str:
            text = "" if node.is_symbol("nil") else node.value
        return name, text, PROPERTY_TYPES.get(bare, "")

    def _holds_options(self, name: str, address: Address) -> bool:
        """Whether a property has a component's values as a table would, and not just one."""
        written = self._thing.properties.get(name)
        if key_of(name) != address.component or isinstance(written, int | float):
            return False
        if key_of(name) == address.field.key:
            return False
        first, *_ = settings_of(self._content.plugins.components[address.component])
        is_text = unwrap(first.hint)[0] is str and isinstance(written, str | tuple)
        return not is_text or str(written).lstrip().startswith(":")

    def _edited_forms(self, name: str, address: Address, value: list[Node]) -> str:
        """Return the new text of a property that is a list of components, or one's options."""
        if not isinstance(text := self._thing.properties.get(name, ""), str) or "." in name:
            raise ContentError(self.place, f"the property '{name}' must be changed in Tiled")
        opening, closing = ("", "") if name == COMPONENT_LIST else (f"({address.component} ", "\n)")
        nodes = parse(text := opening + text + closing, self.place)
        if nodes[0].value[0].kind is Kind.LIST:
            nodes = nodes[0].value
        edited = edit_text(text, Components(self._content, nodes).edits(address, value))
        return edited.removeprefix(opening.rstrip()).removesuffix(closing).strip(" ")


def _outline(tile_map: TileMap) -> list[tuple[object, ...]]:
    return [(one.place, one.class_name, one.properties) for one in tile_map.objects]
