"""Placing stairs, doors, keys, treasure, traps and packs of monsters."""

from collections.abc import Iterable

from d2kit.data.dungeons.floorplan import Stairs
from d2kit.data.dungeons.grids import TileRect, cells_in, dilate, middle, shuffled, squared_distance
from d2kit.data.dungeons.layout import WALL, Room
from d2kit.data.dungeons.level_builder import LevelBuilder
from d2kit.data.dungeons.palette import prop_named
from d2kit.data.dungeons.recipe import pick_for_level
from d2kit.nav.geometry import Cell

NORTH, WEST = (0, -1), (-1, 0)
LANDING_DISTANCE = 2
"""From the stairs to where heroes arrive, so that they do not stand on the way back."""
STRAY_TREASURE_CHANCE = 0.35
MOST_TRAPS_IN_A_ROOM = 3
SAFE_DISTANCE = 9
"""No monster starts this near to where heroes first arrive."""
LANDING_MARGIN = STATION_MARGIN = 2
JITTER, JITTER_STEPS = 1 / 16, 3
DENSITY_AREA = 100


def place_doors(level: LevelBuilder) -> None:
    for passage in level.plan.passages:
        for room in (passage.start, passage.end):
            level.keep_clear(TileRect.around(passage.mouth(room), 1))
        level.keep_clear(passage.box(passage.span, 0))
        if passage.has_door and level.dungeon.doors:
            level.keep_clear(passage.box(passage.doorway, 0).grown(2))
            # The wall on the side of the larger coordinate is the one that is drawn tall.
            position = middle(passage.cell(passage.doorway[-1]))
            level.add_object(level.dungeon.doors[1 - passage.axis], position, key=passage.key)


def place_stairs(level: LevelBuilder, room: Room, tile_name: str, area: str) -> Stairs:
    x, y = stairs = _stairs_cell(level, room)
    landing = x, y + LANDING_DISTANCE
    landing = landing if level.free[landing[1], x] and level.free[y + 1, x] else stairs
    level.keep_clear(TileRect.around(stairs, 1))
    level.keep_clear(TileRect.around(landing, 1))
    placed = Stairs(stairs, landing, area)
    for marker in placed.markers(is_entrance=room is level.plan.entrance):
        level.add_marker(marker)
    if area and (prop := prop_named(level.palette.source, tile_name)):
        level.draw_prop(prop, stairs)
    return placed


def station(level: LevelBuilder, prefabs: Iterable[str], near: Cell, box: TileRect) -> None:
    """Stand objects near a cell, each with room to walk round, and named as its prefab."""
    for prefab in prefabs:
        spacious = cells_in(level.vacant & ~dilate(~level.free), box)
        cell = min(spacious, key=lambda cell: squared_distance(cell, near), default=near)
        if not level.put_entity(prefab, cell, name=prefab):
            level.add_object(prefab, middle(cell), name=prefab)
        level.keep_clear(TileRect.around(cell, STATION_MARGIN))


def place_keys(level: LevelBuilder) -> None:
    for key, room in zip(level.dungeon.keys, level.plan.key_rooms, strict=True):
        options = level.vacant_cells(room) or cells_in(level.free, room.box)
        cell = min(options, key=lambda cell: squared_distance(cell, room.box.centre))
        level.keep_clear(TileRect.around(cell, 1))
        level.add_object("key", middle(cell), key=key)


def place_treasures(level: LevelBuilder) -> None:
    """Place treasure in dead ends, and elsewhere with a chance that grows with depth."""
    for room in level.plan.rooms:
        has_one = room.is_dead_end or level.stream.chance(
            STRAY_TREASURE_CHANCE * (0.5 + room.depth)
        )
        is_fit = has_one and room.is_plain and room is not level.plan.entrance
        if is_fit and (prefab := level.choose(level.dungeon.treasures)):
            _place_treasure(level, room, prefab)


def _place_treasure(level: LevelBuilder, room: Room, prefab: str) -> None:
    for cell in sorted(
        level.vacant_cells(room), key=lambda cell: _treasure_rank(level, room, cell)
    ):
        if level.put_entity(prefab, cell):
            level.keep_clear(TileRect.around(cell, 1))
            return


def place_traps(level: LevelBuilder) -> None:
    """Place traps on open floor, where there is room to step round them."""
    exposed = level.vacant & ~dilate(~level.free)
    for room in level.plan.rooms:
        count = int(MOST_TRAPS_IN_A_ROOM * room.depth * level.stream.fraction())
        for cell in shuffled(level.stream, cells_in(exposed, room.box))[:count]:
            if prefab := level.choose(level.dungeon.traps):
                level.add_object(prefab, middle(cell))


def _treasure_rank(level: LevelBuilder, room: Room, cell: Cell) -> tuple[bool, int]:
    """Sort key that puts the middle of a wall facing the camera first."""
    offsets = [
        abs(cell[axis] - room.box.centre[axis])
        for axis, side in enumerate((NORTH, WEST))
        if level.has_wall(cell, side)
    ]
    return not offsets, min(offsets, default=0)


def _stairs_cell(level: LevelBuilder, room: Room) -> Cell:
    """Pick a cell with a clear approach: by the back wall for stairs up, or else central."""
    leads_up = room is level.plan.entrance

    def penalties(cell: Cell) -> tuple[bool, bool, bool, int]:
        approach = TileRect(*cell, 1, LANDING_DISTANCE + 1)
        apron = TileRect(cell[0] - 1, cell[1], 3, LANDING_DISTANCE + 1)
        return (
            not level.free[approach.window].all(),
            not level.vacant[apron.window].all(),
            leads_up and not level.has_wall(cell, NORTH),
            squared_distance(cell, room.box.centre),
        )

    # A cave may have worn past its room's box, though not this near to another zone.
    return min(cells_in(level.free, room.box.grown(WALL * leads_up)), key=penalties)


class PackPlacer:
    def __init__(self, level: LevelBuilder, arrival: Cell) -> None:
        self.level, self.stream = level, level.stream
        self.spawnable = level.free & ~level.drawn
        for marker in level.markers:
            cell = int(marker.at[0]), int(marker.at[1])
            margin = LANDING_MARGIN if marker.prefab == "start" else 0
            self.spawnable[TileRect.around(cell, margin).window] = False
        self.spawnable[TileRect.around(arrival, SAFE_DISTANCE - 1).window] = False
        # With space all round, where even a large monster fits.
        self.spacious = ~dilate(~level.free)

    def place(self) -> None:
        level = self.level
        for room in level.plan.rooms:
            if room.is_plain and room is not level.plan.entrance:
                area = int(level.floor[room.box.grown(1).window].sum())
                count = int(
                    area * level.dungeon.pack_density / DENSITY_AREA + self.stream.fraction()
                )
                guards_key = room in level.plan.key_rooms
                for number in range(max(count, guards_key, bool(room.hearth))):
                    hearth = None if number else room.hearth
                    self._place_pack(room, guards_key and not number, hearth)

    def _place_pack(self, room: Room, is_elite: bool, hearth: Cell | None) -> None:
        level, stream = self.level, self.stream
        pack = pick_for_level(stream, level.dungeon.packs, level.visit.level)
        spots = cells_in(self.spawnable & self.spacious, room.box)
        if pack is None or not spots:
            return
        fewest, most = pack.size
        size = round(fewest + (most - fewest) * (2 * room.depth + stream.fraction()) / 3)
        prefabs = [pack.leader] * bool(pack.leader) + [
            stream.pick(pack.members) for _ in range(size)
        ]
        is_elite |= stream.chance(level.dungeon.champion_chance * room.depth)
        centre = hearth or stream.pick(spots)
        cells = shuffled(stream, cells_in(self.spawnable, room.box))
        cells.sort(key=lambda cell: (not self.spacious[cell[::-1]], squared_distance(cell, centre)))
        for prefab, cell in zip(prefabs, cells, strict=False):
            self.spawnable[cell[::-1]] = False
            is_champion = is_elite and cell == cells[0]
            level.add_object(prefab, self._jittered(cell), is_champion=is_champion)

    def _jittered(self, cell: Cell) -> tuple[float, float]:
        steps = JITTER_STEPS if self.spacious[cell[::-1]] else 0
        x, y = (each + JITTER * self.stream.whole(-steps, steps) for each in middle(cell))
        return x, y
