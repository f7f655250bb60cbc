"""Where heroes come into an area, and where they leave it."""

from collections.abc import Iterable
from typing import Annotated, TypeVar

from d2kit.core import Component, Entity, Tiles, setting
from d2kit.data.values import Name, Roles, Text
from d2kit.engine.api import Condition, Plugin
from d2kit.engine.placements import Placement
from d2kit.spatial.maps.areas import AreaName
from d2kit.spatial.maps.objects import Placed

plugin = Plugin("exits")

MapStart = TypeVar("MapStart", Placed, Placement)

FIRST_START = "start"
"""The name of the usual arrival. If no `start` has it, the map's first one serves."""


@plugin.component
class Start(Component):
    """Marks where heroes arrive. From an area, they look first for one named `from-AREA`."""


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
