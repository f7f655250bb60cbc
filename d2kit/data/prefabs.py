"""Prefabs, and the one notation for components that tables, Tiled and code share."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import partial
from graphlib import CycleError, TopologicalSorter
from types import MappingProxyType

from d2kit.core.world import Blueprint
from d2kit.data.decode import Decoder, require, settings_of
from d2kit.data.memo import Memo
from d2kit.data.sexp import Kind, Node
from d2kit.data.tables import Mistakes
from d2kit.errors import Place, unknown

Parents = dict[str, dict[str, Node]]
"""For each prefab, those that it extends, and where it says so."""


@dataclass(frozen=True)
class Prefab:
    name: str
    components: Blueprint
    parents: tuple[str, ...]
    """The prefabs that it extends directly."""
    place: Place


@dataclass
class Changes:
    """A parsed `:extends NAME :without (COMPONENT ...) (COMPONENT :field value ...) ...`."""

    extends: list[Node] = field(default_factory=list)
    without: list[str] = field(default_factory=list)
    components: Blueprint = field(default_factory=dict)

    def apply(self, base: Blueprint) -> Blueprint:
        if self.without:
            base = {key: values for key, values in base.items() if key not in self.without}
        return merged(base, self.components)


def merged(base: Blueprint, changes: Blueprint) -> Blueprint:
    """Merge components field by field, and mappings key by key. Unchanged ones are shared."""
    if not base:
        return changes
    result = dict(base)
    for key, values in changes.items():
        result[key] = fields = dict(base.get(key, {}))
        for name, value in values.items():
            if isinstance(value, Mapping) and name in fields:
                value = MappingProxyType({**fields[name], **value})
            fields[name] = value
    return result


class ChangeReader:
    def __init__(self, decoder: Decoder) -> None:
        self.decoder = decoder

    def read(self, nodes: list[Node], mistakes: Mistakes) -> Changes:
        changes = Changes()
        items = iter(nodes)
        for item in items:
            with mistakes.noted():
                if item.kind is Kind.KEYWORD:
                    self._read_option(changes, item, next(items, None))
                else:
                    key, values = self.decoder.component_settings(item)
                    changes.components = merged(changes.components, {key: values})
        return changes

    def check_complete(self, blueprint: Blueprint, node: Node) -> None:
        for key, values in blueprint.items():
            require(key, settings_of(self.decoder.components[key]), values, node)

    def _read_option(self, changes: Changes, keyword: Node, value: Node | None) -> None:
        if keyword.value not in ("extends", "without"):
            raise keyword.error(unknown("option", keyword.value, ["extends", "without"]))
        if value is None:
            raise keyword.error(f"{keyword} needs a name after it")
        names = value.as_list()
        if keyword.value == "extends":
            changes.extends += [node for node in names if node.name("a prefab's name")]
        else:
            changes.without += [self.decoder.component(node).key for node in names]


class PrefabBuilder:
    """Collects prefabs as files are read. A mod's `defprefab` changes the one of that name."""

    def __init__(self, reader: ChangeReader, memo: Memo) -> None:
        self.reader = reader
        self.memo = memo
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
        found = Mistakes()
        read = partial(self.reader.read, rest[1:], found)
        changes = self.memo.decoded(form, None, self.reader.decoder, read)
        self.changes.setdefault(name, []).append(changes)
        if found:
            self.memo.forget(form)
            mistakes += found

    def remove(self, node: Node) -> None:
        if node.name() not in self.nodes:
            raise node.error(unknown("prefab", node.value, self.nodes))
        self.changes.pop(node.value, None)
        self._layers.pop(node.value, None)

    def finish(self, mistakes: Mistakes) -> dict[str, Prefab]:
        earlier_mistakes = len(mistakes)
        mistakes.gather(
            node.error(unknown("prefab", node.value, self.changes))
            for name in self.changes
            for node in self._extends(name)
            if node.value not in self.changes
        )
        parents = {
            name: {node.value: node for node in self._extends(name) if node.value in self.changes}
            for name in self.changes
        }
        try:
            order = list(TopologicalSorter(parents).static_order())
        except CycleError:
            parents = _without_cycles(parents, mistakes)
            order = list(TopologicalSorter(parents).static_order())
        prefabs: dict[str, Prefab] = {}
        bases = {parent for each in parents.values() for parent in each}
        for name in order:
            components: Blueprint = {}
            for parent in parents[name]:
                components = merged(components, prefabs[parent].components)
            for changes in self.changes[name]:
                components = changes.apply(components)
            prefabs[name] = Prefab(name, components, tuple(parents[name]), self.nodes[name].place)
            # A base may leave values for its heirs to give; so may a form that could not be read.
            if name not in bases and not earlier_mistakes:
                with mistakes.noted():
                    self.reader.check_complete(components, self.nodes[name])
        return {name: prefabs[name] for name in self.changes}

    def _extends(self, name: str) -> list[Node]:
        return [node for changes in self.changes[name] for node in changes.extends]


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
