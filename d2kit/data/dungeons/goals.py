"""What a player comes for: stairs, doors, keys and treasure, and the traps on the way."""

from d2kit.data.dungeons.floorplan import Stairs
from d2kit.data.dungeons.grids import (
    Cell,
    TileRect,
    cells_in,
    grown,
    middle,
    shuffled,
    squared_distance,
)
from d2kit.data.dungeons.layout import WALL, Room
from d2kit.data.dungeons.site import Site

NORTH, WEST = (0, -1), (-1, 0)
LANDING_DISTANCE = 2
"""From the stairs to where heroes arrive, so that they do not stand on the way back."""
STRAY_TREASURE_CHANCE = 0.35
MOST_TRAPS_IN_A_ROOM = 3


def place_doors(site: Site) -> None:
    for passage in site.plan.passages:
        for room in (passage.start, passage.end):
            site.keep_clear(TileRect.around(passage.mouth(room), 1))
        site.keep_clear(passage.box(passage.span, 0))
        if passage.has_door and site.dungeon.doors:
            site.keep_clear(passage.box(passage.doorway, 0).grown(2))
            # The wall on the side of the larger coordinate is the one that is drawn tall.
            position = middle(passage.cell(passage.doorway[-1]))
            site.add_object(site.dungeon.doors[1 - passage.axis], position, key=passage.key)


def place_stairs(site: Site, room: Room, tile_name: str, area: str) -> Stairs:
    x, y = stairs = _stairs_cell(site, room)
    landing = x, y + LANDING_DISTANCE
    landing = landing if site.free[landing[1], x] and site.free[y + 1, x] else stairs
    site.keep_clear(TileRect.around(stairs, 1))
    site.keep_clear(TileRect.around(landing, 1))
    placed = Stairs(stairs, landing, area)
    for marker in placed.markers(is_entrance=room is site.plan.entrance):
        site.add_marker(marker)
    if area and (prop := site.palette.named(tile_name)):
        site.draw_prop(prop, stairs)
    return placed


def place_keys(site: Site) -> None:
    for key, room in zip(site.dungeon.keys, site.plan.key_rooms, strict=True):
        options = site.vacant_cells(room) or cells_in(site.free, room.box)
        cell = min(options, key=lambda cell: squared_distance(cell, room.box.centre))
        site.keep_clear(TileRect.around(cell, 1))
        site.add_object("key", middle(cell), key=key)


def place_treasures(site: Site) -> None:
    """Dead ends reward the walk. Elsewhere, treasure is likelier the deeper one goes."""
    for room in site.plan.rooms:
        has_one = room.is_dead_end or site.stream.chance(STRAY_TREASURE_CHANCE * (0.5 + room.depth))
        is_fit = has_one and room.is_plain and room is not site.plan.entrance
        if is_fit and (prefab := site.choose(site.dungeon.treasures)):
            _place_treasure(site, room, prefab)


def _place_treasure(site: Site, room: Room, prefab: str) -> None:
    for cell in sorted(site.vacant_cells(room), key=lambda cell: _modesty(site, room, cell)):
        if site.put_entity(prefab, cell):
            site.keep_clear(TileRect.around(cell, 1))
            return


def place_traps(site: Site) -> None:
    """Out on the open floor, where there is room to step round them."""
    exposed = site.vacant & ~grown(~site.free)
    for room in site.plan.rooms:
        count = int(MOST_TRAPS_IN_A_ROOM * room.depth * site.stream.fraction())
        for cell in shuffled(site.stream, cells_in(exposed, room.box))[:count]:
            if prefab := site.choose(site.dungeon.traps):
                site.add_object(prefab, middle(cell))


def _modesty(site: Site, room: Room, cell: Cell) -> tuple[bool, int]:
    """Least in the middle of a wall that faces the camera."""
    offsets = [
        abs(cell[axis] - room.box.centre[axis])
        for axis, side in enumerate((NORTH, WEST))
        if site.has_wall(cell, side)
    ]
    return not offsets, min(offsets, default=0)


def _stairs_cell(site: Site, room: Room) -> Cell:
    """With a clear way up to it: against the back wall if it leads up, or else in the middle."""
    leads_up = room is site.plan.entrance

    def drawbacks(cell: Cell) -> tuple[bool, bool, bool, int]:
        lane = TileRect(*cell, 1, LANDING_DISTANCE + 1)
        apron = TileRect(cell[0] - 1, cell[1], 3, LANDING_DISTANCE + 1)
        return (
            not site.free[lane.window].all(),
            not site.vacant[apron.window].all(),
            leads_up and not site.has_wall(cell, NORTH),
            squared_distance(cell, room.box.centre),
        )

    # A cave may have worn past its room's box, though not this near to another zone.
    return min(cells_in(site.free, room.box.grown(WALL * leads_up)), key=drawbacks)
