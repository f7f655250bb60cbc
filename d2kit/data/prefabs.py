"""Prefabs, and the one notation for components that tables, Tiled and code share."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from graphlib import CycleError, TopologicalSorter
from types import MappingProxyType
from typing import Any, get_origin

from d2kit.core.components import Component
from d2kit.core.schema import Field, Role, unwrap
from d2kit.core.world import Blueprint
from d2kit.data.decode import Decoder, require
from d2kit.data.sexp import Kind, Node
from d2kit.data.tables import Mistakes
from d2kit.errors import Place, unknown

Parents = dict[str, dict[str, Node]]
"""For each prefab, those that it extends, and where it says so."""


@dataclass(frozen=True)
class Prefab:
    name: str
    components: Blueprint
    ancestors: frozenset[str]
    """Every prefab that it extends, and itself."""
    place: Place


@dataclass
class Changes:
    """`:extends NAME :without (COMPONENT ...) (COMPONENT :field value ...) ...`"""

    extends: list[Node] = field(default_factory=list)
    without: list[str] = field(default_factory=list)
    components: dict[str, dict[str, Any]] = field(default_factory=dict)

    def apply(self, base: Blueprint) -> Blueprint:
        kept = {key: values for key, values in base.items() if key not in self.without}
        return merged(kept, self.components)


def merged(base: Blueprint, changes: Blueprint) -> Blueprint:
    """Field by field, and pair by pair in a field that holds pairs."""
    result = {key: dict(values) for key, values in base.items()}
    for key, values in changes.items():
        fields = result.setdefault(key, {})
        for name, value in values.items():
            if isinstance(value, Mapping) and name in fields:
                value = MappingProxyType({**fields[name], **value})
            fields[name] = value
    return result


def settings_of(component: type[Component]) -> list[Field]:
    return [field for field in component.fields.values() if field.role is Role.SETTING]


class ChangeReader:
    def __init__(self, components: Mapping[str, type[Component]], decoder: Decoder) -> None:
        self.components = components
        self.decoder = decoder

    def read(self, nodes: list[Node], mistakes: Mistakes) -> Changes:
        changes = Changes()
        items = iter(nodes)
        for item in items:
            with mistakes.noted():
                if item.kind is Kind.KEYWORD:
                    self._read_option(changes, item, next(items, None))
                else:
                    self._read_component(changes, item)
        return changes

    def check_complete(self, blueprint: Blueprint, node: Node) -> None:
        for key, values in blueprint.items():
            require(key, settings_of(self.components[key]), values, node)

    def _read_option(self, changes: Changes, keyword: Node, value: Node | None) -> None:
        if keyword.value not in ("extends", "without"):
            raise keyword.error(unknown("option", keyword.value, ["extends", "without"]))
        if value is None:
            raise keyword.error(f"{keyword} needs a name after it")
        names = value.value if value.kind is Kind.LIST else [value]
        if keyword.value == "extends":
            changes.extends += [node for node in names if node.name("a prefab's name")]
        else:
            changes.without += [self._component(node).key for node in names]

    def _read_component(self, changes: Changes, node: Node) -> None:
        head, rest = node.head("a component such as (health :max 40)")
        component = self._component(head)
        settings = settings_of(component)
        if len(settings) == 1 and get_origin(unwrap(settings[0].hint)[0]) is Mapping:
            rest = [node.wrap(rest)]  # (stats :armor 5) needs no second pair of brackets.
        values = self.decoder.bind(component.key, settings, rest)
        changes.components = dict(merged(changes.components, {component.key: values}))  # type: ignore[arg-type]

    def _component(self, node: Node) -> type[Component]:
        if node.name("a component's name") not in self.components:
            raise node.error(unknown("component", node.value, self.components))
        return self.components[node.value]


class PrefabDrafts:
    """Prefabs while their files are read. A mod's `defprefab` changes the one of that name."""

    def __init__(self, reader: ChangeReader) -> None:
        self.reader = reader
        self.changes: dict[str, list[Changes]] = {}
        self.nodes: dict[str, Node] = {}
        self._layers: dict[str, int] = {}

    def add(self, form: Node, layer: int, mistakes: Mistakes) -> None:
        _, rest = form.head("a prefab")
        if not rest:
            raise form.error("a prefab is written (defprefab NAME (COMPONENT :field value) ...)")
        name = rest[0].name("the prefab's name")
        if self._layers.get(name) == layer:
            raise rest[0].error(f"there is already a prefab '{name}', at {self.nodes[name].place}")
        self._layers[name], self.nodes[name] = layer, form
        self.changes.setdefault(name, []).append(self.reader.read(rest[1:], mistakes))

    def remove(self, node: Node) -> None:
        if node.name() not in self.nodes:
            raise node.error(unknown("prefab", node.value, self.nodes))
        self.changes.pop(node.value, None)
        self._layers.pop(node.value, None)

    def finish(self, mistakes: Mistakes) -> dict[str, Prefab]:
        earlier_mistakes = len(mistakes)
        parents = self._inheritance(mistakes)
        prefabs: dict[str, Prefab] = {}
        bases = {parent for each in parents.values() for parent in each}
        for name in TopologicalSorter(parents).static_order():
            components: Blueprint = {}
            for parent in parents[name]:
                components = merged(components, prefabs[parent].components)
            for changes in self.changes[name]:
                components = changes.apply(components)
            ancestors = frozenset([name]).union(*(prefabs[one].ancestors for one in parents[name]))
            prefabs[name] = Prefab(name, components, ancestors, self.nodes[name].place)
            # A base may leave values for its heirs to give; so may a form that could not be read.
            if name not in bases and not earlier_mistakes:
                with mistakes.noted():
                    self.reader.check_complete(components, self.nodes[name])
        return {name: prefabs[name] for name in self.changes}

    def _inheritance(self, mistakes: Mistakes) -> Parents:
        """What each prefab extends, less any that would close a cycle."""
        parents: Parents = {name: {} for name in self.changes}
        for name, layers in self.changes.items():
            for node in [node for changes in layers for node in changes.extends]:
                if node.value in self.changes:
                    parents[name].setdefault(node.value, node)
                else:
                    mistakes.append(node.error(unknown("prefab", node.value, self.changes)))
        try:
            TopologicalSorter(parents).prepare()
        except CycleError:
            return _without_cycles(parents, mistakes)
        return parents


def _without_cycles(parents: Parents, mistakes: Mistakes) -> Parents:
    import networkx  # A sound game should not wait for it to start.

    graph = networkx.DiGraph()
    graph.add_nodes_from(parents)
    for name, nodes in parents.items():
        for parent, node in nodes.items():
            if networkx.has_path(graph, parent, name):
                cycle = " extends ".join([name, *networkx.shortest_path(graph, parent, name)])
                mistakes.append(node.error(f"a prefab cannot extend itself: {cycle}"))
            else:
                graph.add_edge(name, parent)
    return {name: {parent: parents[name][parent] for parent in graph[name]} for name in parents}
