"""Monsters: more of them, and more champions, the farther from the entrance."""

from d2kit.data.dungeons.grids import (
    Cell,
    TileRect,
    cells_in,
    grown,
    middle,
    shuffled,
    squared_distance,
)
from d2kit.data.dungeons.layout import Room
from d2kit.data.dungeons.recipe import pick_for_level
from d2kit.data.dungeons.site import Site

SAFE_DISTANCE = 9
"""No monster starts this near to where heroes first arrive."""
LANDING_MARGIN = 2
JITTER, JITTER_STEPS = 1 / 16, 3
DENSITY_AREA = 100


class Packs:
    def __init__(self, site: Site, arrival: Cell) -> None:
        self.site, self.stream = site, site.stream
        self.standing_room = site.free & ~site.drawn
        for marker in site.markers:
            cell = int(marker.at[0]), int(marker.at[1])
            margin = LANDING_MARGIN if marker.prefab == "start" else 0
            self.standing_room[TileRect.around(cell, margin).window] = False
        self.standing_room[TileRect.around(arrival, SAFE_DISTANCE - 1).window] = False
        # With space all round, where even a large monster fits.
        self.roomy = ~grown(~site.free)

    def place(self) -> None:
        site = self.site
        for room in site.plan.rooms:
            if room.is_plain and room is not site.plan.entrance:
                area = int(site.floor[room.box.grown(1).window].sum())
                count = int(
                    area * site.dungeon.pack_density / DENSITY_AREA + self.stream.fraction()
                )
                guards_key = room in site.plan.key_rooms
                for number in range(max(count, guards_key)):
                    self._place_pack(room, is_elite=guards_key and not number)

    def _place_pack(self, room: Room, is_elite: bool) -> None:
        site, stream = self.site, self.stream
        pack = pick_for_level(stream, site.dungeon.packs, site.visit.level)
        spots = cells_in(self.standing_room & self.roomy, room.box)
        if pack is None or not spots:
            return
        fewest, most = pack.size
        size = round(fewest + (most - fewest) * (2 * room.depth + stream.fraction()) / 3)
        prefabs = [pack.leader] * bool(pack.leader) + [
            stream.pick(pack.members) for _ in range(size)
        ]
        is_elite |= stream.chance(site.dungeon.champion_chance * room.depth)
        centre = stream.pick(spots)
        cells = shuffled(stream, cells_in(self.standing_room, room.box))
        cells.sort(key=lambda cell: (not self.roomy[cell[::-1]], squared_distance(cell, centre)))
        for prefab, cell in zip(prefabs, cells, strict=False):
            self.standing_room[cell[::-1]] = False
            site.add_object(prefab, self._near(cell), is_champion=is_elite and cell == centre)

    def _near(self, cell: Cell) -> tuple[float, float]:
        steps = JITTER_STEPS if self.roomy[cell[::-1]] else 0
        x, y = (each + JITTER * self.stream.whole(-steps, steps) for each in middle(cell))
        return x, y
