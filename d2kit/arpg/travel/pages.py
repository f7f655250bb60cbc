"""The pages of the travel map: each region's own areas, and the regions within it."""

from typing import NamedTuple

from d2kit.arpg.travel.travel_map import Destination, Link, TravelMap
from d2kit.engine.api import Content
from d2kit.spatial.maps.areas import WorldRegion, regions_around

TOP = ""
"""The page of whatever lies in no region."""


class Pin(NamedTuple):
    """An area on a page, or else a region."""

    name: str
    is_region: bool = False


class MapPage(NamedTuple):
    region: WorldRegion | None
    above: str | None
    """The page that one goes up to, if that would show any more."""
    pins: dict[Pin, list[Destination]]
    """With the known areas that each stands for."""
    links: dict[tuple[Pin, Pin], bool]
    """Whether each road is barred."""


def page_of(content: Content, chart: TravelMap, region: str) -> MapPage:
    """What one page shows. A region is left off until one of its areas is known."""
    row, pins = content.table(WorldRegion).get(region), _pins(content, chart, region)
    above = row.region if row else None
    if above == TOP and len(_pins(content, chart, TOP)) < 2:
        above = None
    pin_of = {place.area.name: pin for pin, places in pins.items() for place in places}
    links: dict[tuple[Pin, Pin], bool] = {}
    for link in filter(lambda link: _joins_two(pin_of, link), chart.links):
        first, second = sorted((pin_of[link.start], pin_of[link.end]))
        links[first, second] = links.get((first, second), False) or link.is_barred
    return MapPage(row, above, pins, links)


def _pins(content: Content, chart: TravelMap, region: str) -> dict[Pin, list[Destination]]:
    pins: dict[Pin, list[Destination]] = {}
    for place in chart.destinations:
        around = [*regions_around(content, place.area.region), TOP]
        if region in around:
            depth = around.index(region)
            pin = Pin(around[depth - 1], is_region=True) if depth else Pin(place.area.name)
            pins.setdefault(pin, []).append(place)
    return pins


def _joins_two(pin_of: dict[str, Pin], link: Link) -> bool:
    start, end = pin_of.get(link.start), pin_of.get(link.end)
    return start is not None and end is not None and start != end
