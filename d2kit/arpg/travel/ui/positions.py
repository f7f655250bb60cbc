"""Where each place lies on a page of the travel map."""

from d2kit.arpg.travel.pages import MapPage, Pin
from d2kit.engine.api import Content
from d2kit.spatial.maps.areas import WorldRegion

ZIGZAG = 0.17


def positions_on(content: Content, page: MapPage) -> dict[Pin, tuple[float, float]]:
    """Return each pin's place, from 0 to 1. Those with no `:position` go left to right."""
    columns, positions = _columns(page), {}
    for x, column in enumerate(columns):
        zigzag = (-1) ** x * ZIGZAG if len(column) == 1 else 0  # Long names in a row would meet.
        for y, pin in enumerate(column):
            regions = content.table(WorldRegion)
            row = regions.get(pin.name) if pin.is_region else page.pins[pin][0].area
            in_turn = (x + 0.5) / len(columns), (y + 0.5) / len(column) + zigzag
            positions[pin] = (row and row.position) or in_turn
    return positions


def _columns(page: MapPage) -> list[list[Pin]]:
    """Group pins by their distance in links from the first. networkx is slow to import."""
    roads, waiting = set(map(frozenset, page.links)), list(page.pins)
    columns: list[list[Pin]] = [[]]
    while waiting:
        beyond = (pin for pin in waiting if any({pin, one} in roads for one in columns[-1]))
        columns.append(list(beyond) or waiting[:1])
        waiting = [pin for pin in waiting if pin not in columns[-1]]
    return columns[1:]
