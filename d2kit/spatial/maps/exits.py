"""Starts and exits, and the roads that they make between areas."""

from collections.abc import Iterable
from typing import Annotated, NamedTuple, TypeVar

from d2kit.core import Component, Entity, Tiles, setting
from d2kit.data.dungeons import Dungeon
from d2kit.data.values import Name, Roles, Text
from d2kit.engine.api import Condition, Content, D2KitError, Plugin
from d2kit.engine.placements import Placement
from d2kit.spatial.maps.areas import Area, AreaName
from d2kit.spatial.maps.objects import Placed, placements

plugin = Plugin("exits")

MapStart = TypeVar("MapStart", Placed, Placement)

FIRST_START = "start"
"""The name of the usual arrival. If no `start` has it, the map's first one serves."""


@plugin.component
class Start(Component):
    """Marks where heroes arrive. From an area, they look first for one named `from-AREA`."""


@plugin.component
class Remote(Component):
    """Tells `d2kit check` that no path need lead here. A `start` with it is another way in."""


@plugin.component
class Exit(Component):
    """Takes the heroes to another area when one walks into it, or clicks on it."""

    to: AreaName = setting("The area.", "")
    at: Name = setting("The name of the `start` there.", "")
    radius: Tiles = setting("Its reach, if it has no region.", 0.7)
    if_: Annotated[Condition | None, Roles("unknown", "hero")] = setting(
        "What must hold for it to be open.", None
    )
    refusal: Text = setting("What the player is told otherwise.", "The way is barred")
    inside: tuple[Entity, ...] = ()


def usual_start(starts: Iterable[MapStart]) -> MapStart | None:
    """The one that is called `start`, or else the map's first."""
    return min(starts, key=lambda start: (start.name != FIRST_START, start.id), default=None)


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
    return content.derived(_read_roads, area.name, area.map)


def _read_roads(content: Content, name: str, drawn: str) -> list[Road]:
    area = content.table(Area)[name]
    stairs = [Road(name, end) for end in (area.above, area.below) if end and not drawn]
    paths = [drawn] if drawn else content.table(Dungeon)[area.dungeon].set_pieces
    try:
        placed = [one for path in paths for one in placements(content, content.map(path))]
    except D2KitError:
        return stairs
    ways = (content.blueprint(*one.recipe).get(Exit.key, {}) for one in placed)
    refusal = Exit.fields["refusal"].default
    return stairs + [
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
