"""The graph of areas, as their exits join them."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from d2kit.data.content import Content
from d2kit.errors import D2KitError
from d2kit.rules.areas.atlas import Area
from d2kit.rules.areas.objects import placements
from d2kit.rules.areas.travel import Exit
from d2kit.rules.language import Condition

if TYPE_CHECKING:
    import networkx


class Road(NamedTuple):
    start: str
    end: str
    at: str = ""
    gate: Condition | None = None
    refusal: str = ""


def roads_from(content: Content, area: Area) -> Iterator[Road]:
    """A generated area's are known without generating it."""
    if not area.map:
        yield from (Road(area.name, end) for end in (area.above, area.below) if end)
        return
    for placement in placements(content, content.map(area.map)):
        way = content.blueprint(placement.prefab, placement.overrides).get(Exit.key, {})
        if way.get("to"):
            refusal = way.get("refusal", Exit.fields["refusal"].default)
            yield Road(area.name, way["to"], way.get("at", ""), way.get("if_"), refusal)


def area_graph(content: Content) -> "networkx.MultiDiGraph":
    """Each edge has its `road`. A map that cannot be read has none: entering it tells why."""
    import networkx

    graph = networkx.MultiDiGraph()
    graph.add_nodes_from(content.table(Area).rows)
    for area in content.table(Area):
        try:
            roads = list(roads_from(content, area))
        except D2KitError:
            continue
        graph.add_edges_from((road.start, road.end, {"road": road}) for road in roads)
    return graph
