"""The roads between areas: where their exits lead."""

from collections.abc import Iterator
from typing import NamedTuple

from d2kit.data.content import Content
from d2kit.engine.effects import Condition
from d2kit.errors import D2KitError
from d2kit.spatial.maps.areas import Area
from d2kit.spatial.maps.exits import Exit
from d2kit.spatial.maps.objects import placements


class Road(NamedTuple):
    start: str
    end: str
    at: str = ""
    gate: Condition | None = None
    refusal: str = ""


def roads_from(content: Content, area: Area) -> list[Road]:
    """The roads out of an area. A generated area's are known without generating it.

    A map that cannot be read has none: entering it tells why.
    """
    known = content.derived(_roads_by_area)
    if area.name not in known:
        try:
            known[area.name] = list(_read_roads(content, area))
        except D2KitError:
            known[area.name] = []
    return known[area.name]


def _roads_by_area(content: Content) -> dict[str, list[Road]]:
    return {}


def _read_roads(content: Content, area: Area) -> Iterator[Road]:
    if not area.map:
        yield from (Road(area.name, end) for end in (area.above, area.below) if end)
        return
    for placement in placements(content, content.map(area.map)):
        way = content.blueprint(placement.prefab, placement.overrides).get(Exit.key, {})
        if way.get("to"):
            refusal = way.get("refusal", Exit.fields["refusal"].default)
            yield Road(area.name, way["to"], way.get("at", ""), way.get("if_"), refusal)


def leads(content: Content, start: str, end: str) -> bool:
    """Whether exits join the one area to the other, whatever their gates."""
    table, reached = content.table(Area), [start]
    for name in reached:
        if name == end:
            return True
        ends = dict.fromkeys(road.end for road in roads_from(content, table[name]))
        reached += [one for one in ends if one not in reached]
    return False
