"""The roads between areas: where their exits lead."""

from typing import NamedTuple

from d2kit.data.content import Content
from d2kit.engine.api import Condition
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
    return content.derived(_read_roads, area.name)


def _read_roads(content: Content, name: str) -> list[Road]:
    area = content.table(Area)[name]
    if not area.map:
        return [Road(name, end) for end in (area.above, area.below) if end]
    try:
        placed = placements(content, content.map(area.map))
    except D2KitError:
        return []
    ways = (content.blueprint(*one.recipe).get(Exit.key, {}) for one in placed)
    refusal = Exit.fields["refusal"].default
    return [
        Road(name, way["to"], way.get("at", ""), way.get("if_"), way.get("refusal", refusal))
        for way in ways
        if way.get("to")
    ]


def leads(content: Content, start: str, end: str) -> bool:
    """Whether exits join the one area to the other, whatever their gates."""
    table, reached = content.table(Area), [start]
    for name in reached:
        if name == end:
            return True
        ends = dict.fromkeys(road.end for road in roads_from(content, table[name]))
        reached += [one for one in ends if one not in reached]
    return False
