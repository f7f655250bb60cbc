"""A map object's properties, put in the notation that tables use.

| Property              | Means                                               |
|-----------------------|-----------------------------------------------------|
| `health.max` = 40     | `(health :max 40)`                                  |
| `max` = 40            | the same, if one of the prefab's components has it  |
| `health` = `:max 40`  | the same; a class-typed value with members too      |
| `champion` = true     | `(champion)`; false takes the component away        |
| `object` = `((...))`  | any components, as d2clone-kit writes them          |
"""

from collections.abc import Iterator, Mapping
from typing import Any

from d2kit.core.schema import Field, key_of, unwrap
from d2kit.data.content import ASSETS, Content
from d2kit.data.decode import settings_of
from d2kit.data.sexp import Kind, Node, parse, quote
from d2kit.errors import ContentError, unknown
from d2kit.formats.tiled import FileRef, MapObject, ObjectRef, TiledColor

COMPONENT_LIST = "object"


def property_targets(content: Content, prefab: str, name: str) -> list[tuple[str, str | None]]:
    """Return each component and field that a property may set. With no field, it sets the whole."""
    component, dot, field = name.partition(".")
    if dot:
        return [(key_of(component), key_of(field))]
    components, key = content.plugins.components, key_of(name)
    own = content.prefabs[prefab].components if prefab else {}
    if owners := [
        one for one in own if any(key == its.key for its in settings_of(components[one]))
    ]:
        return [(owner, key) for owner in owners]
    return [(key, None)] if key in components else []


class Overrides:
    def __init__(
        self, content: Content, things: Mapping[int, MapObject], thing: MapObject, prefab: str
    ) -> None:
        self.content = content
        self.components = content.plugins.components
        self.things = things
        self.thing = thing
        self.prefab = prefab

    def text(self) -> str:
        parts = [part for parts in self.by_property().values() for part in parts]
        if self.thing.shape.closed and len(self.thing.shape.points) > 2:
            parts.append(f"(region {_points(self.thing.shape.points)})")
        return " ".join(parts)

    def by_property(self) -> dict[str, list[str]]:
        return {
            name: list(self._property(name.strip(), value))
            for name, value in self.thing.properties.items()
            if value is not None
        }

    def _property(self, name: str, value: Any) -> Iterator[str]:
        if name == COMPONENT_LIST:
            forms = self._forms(str(value))
            is_wrapped = len(forms) == 1 and forms[0].startswith("((")
            yield forms[0][1:-1] if is_wrapped else " ".join(forms)
            return
        targets = property_targets(self.content, self.prefab, name)
        if targets[1:]:
            choices = " or ".join(f"{component}.{name}" for component, _ in targets)
            raise self._error(f"the property '{name}' is ambiguous; call it {choices}")
        for component, field in targets:
            if field is None:
                yield from self._component(component, value)
            else:
                yield self._field(component, field, value)

    def _settings(self, component: str) -> dict[str, Field]:
        return {field.key: field for field in settings_of(self.components[component])}

    def _component(self, key: str, value: Any) -> Iterator[str]:
        if isinstance(value, bool):
            yield f"({key})" if value else f":without {key}"
        elif isinstance(value, Mapping):
            yield f"({key})"
            yield from (self._field(key, key_of(name), member) for name, member in value.items())
        else:
            first = next(iter(self._settings(key).values()), None)
            is_options = isinstance(value, str) and value.lstrip().startswith(":")
            yield f"({key} {self._value(value, None if is_options else first)})"

    def _field(self, component: str, key: str, value: Any) -> str:
        if component not in self.components:
            raise self._error(unknown("component", component, self.components))
        return f"({component} :{key} {self._value(value, self._settings(component).get(key))})"

    def _value(self, value: Any, field: Field | None) -> str:
        match value:
            case bool():
                return "t" if value else "nil"
            case TiledColor(red, green, blue):
                return f'"#{red:02x}{green:02x}{blue:02x}"'
            case FileRef():
                path = value.resolve().name
                return quote(path.partition(f"{ASSETS}/")[2] or path)
            case ObjectRef(id):
                return self._shape(self.things.get(id), f"object {id}")
            case tuple():
                return f"({' '.join(self._value(item, field) for item in value)})"
            case Mapping():
                options = (f":{name} {self._value(one, None)}" for name, one in value.items())
                return f"({' '.join(options)})"
        if field is not None and unwrap(field.hint)[0] is str:
            return quote(str(value))
        return " ".join(self._forms(str(value))) or "nil"

    def _forms(self, text: str) -> list[str]:
        """The text without comments, and with `@name` as the points of the object of that name."""
        return [self._expanded(node) for node in parse(text, self.thing.place)]

    def _expanded(self, node: Node) -> str:
        if node.kind is Kind.LIST:
            return f"({' '.join(map(self._expanded, node.value))})"
        if node.kind is Kind.SYMBOL and node.value.startswith("@"):
            by_name = {thing.name.lower(): thing for thing in self.things.values() if thing.name}
            name = node.value[1:]
            if name not in by_name:
                raise self._error(unknown("object", name, by_name))
            return self._shape(by_name[name], name)
        return str(node)

    def _shape(self, thing: MapObject | None, name: str) -> str:
        if thing is None:
            raise self._error(f"a property refers to {name}, which is not on the map")
        points = thing.shape.points
        return _points((*points, points[0]) if thing.shape.closed and points[1:] else points)

    def _error(self, message: str) -> ContentError:
        return ContentError(self.thing.place, message)


def _points(points: tuple[tuple[float, float], ...]) -> str:
    return f"({' '.join(f'({x:.4f} {y:.4f})' for x, y in points)})"
