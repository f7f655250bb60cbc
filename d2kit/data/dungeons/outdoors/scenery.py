"""What stands in open country: bridges, camps, landmarks, woods, reeds and wayside posts."""

from collections.abc import Sequence

import numpy as np

from d2kit.data.dungeons import placement
from d2kit.data.dungeons.decoration import RoomDecorator, nearest_rooms
from d2kit.data.dungeons.floorplan import Stairs
from d2kit.data.dungeons.grids import (
    TileRect,
    cells_in,
    connected_to,
    dilate,
    shuffled,
    squared_distance,
    white_noise,
)
from d2kit.data.dungeons.layout import Room
from d2kit.data.dungeons.level_builder import LevelBuilder
from d2kit.data.dungeons.outdoors.land import Land
from d2kit.data.dungeons.outdoors.roads import STRAIGHT, cells_on
from d2kit.data.dungeons.palette import Prop, pick_prop
from d2kit.formats.projection import Floats
from d2kit.nav.geometry import Cell, Mask

Kinds = list[list[Prop]]

STATION_REACH = 8
CAMP_CHANCE, CAMP_MARGIN = 0.55, 2
CAMP_RING = ((-3, -3), (0, -4), (-4, 0), (3, -3), (-3, 3), (4, 1), (1, 4))
"""Round a fire, from the back."""
CIRCLE = ((-3, -1), (-1, -3), (2, -3), (3, 0), (2, 2), (0, 3), (-3, 2))
CIRCLE_CHANCE = 0.4
POST_SPACING = 11
TREE_HEIGHT = 3
"""How many cells, straight up the screen, a tree hides."""
FOREST_DEPTH = 12
FOREST, WOOD, LONE_TREES = 0.55, 0.4, 0.008
STAND_SCALE, ODD_TREE_CHANCE = 9, 0.25
UNDERGROWTH, STREWN, CLUSTER_SCALE = 0.16, 0.012, 5
REEDS, FLOATING = 1.6, 0.5
DECALS, DECAL_CLUSTERS = 0.07, 0.7


class Clearing(RoomDecorator):
    """Gives one clearing its character: a camp, a landmark, a circle of them, or rows."""

    def camp(self, gear: Kinds) -> bool:
        level, (x, y) = self.level, self.room.box.centre
        spots = cells_in(~dilate(~level.free, CAMP_MARGIN), TileRect.around((x, y), 2))
        spots = [cell for cell in spots if level.vacant[cell[::-1]]]
        fire = level.choose(level.dungeon.lights)
        if not (spots and fire):
            return False
        x, y = self.room.hearth = min(spots, key=lambda cell: squared_distance(cell, (x, y)))
        level.put_light(fire, (x, y))
        kinds = shuffled(self.stream, gear)
        for across, down in CAMP_RING:
            cell = x + across, y + down
            if kinds and level.put_prop(self.stream.pick(kinds[-1]), cell):
                kinds.pop()
            elif self.stream.chance(0.6) and (barrel := level.choose(level.dungeon.breakables)):
                for beside in (cell, (cell[0] + 1, cell[1]), (cell[0], cell[1] - 1))[
                    : self.stream.whole(1, 3)
                ]:
                    level.put_entity(barrel, beside)
        level.keep_clear(TileRect.around((x, y), 3))
        return True

    def mark(self, landmark: list[Prop]) -> None:
        x, y = centre = self.room.box.centre
        if not landmark:
            self.stream.pick((self._rows, self._centrepiece))()
        elif (
            len(landmark) > 1
            and landmark[0].base[2:] == (1, 1)
            and self.stream.chance(CIRCLE_CHANCE)
        ):
            for across, down in CIRCLE:
                self.level.put_prop(self.stream.pick(landmark), (x + across, y + down))
            self.level.keep_clear(TileRect.around(centre, 3))
        else:
            cells = self.level.vacant_cells(self.room)
            cells.sort(key=lambda cell: squared_distance(cell, (x - 1, y - 1)))
            prop = self.stream.pick(landmark)
            if cell := next((cell for cell in cells if self.level.put_prop(prop, cell)), None):
                self.level.keep_clear(TileRect.around(cell, 2))


class Landscaper:
    def __init__(self, level: LevelBuilder, land: Land) -> None:
        self.level, self.land, self.roads, self.stream = level, land, land.roads, level.stream
        self.dungeon, self.whole = level.dungeon, TileRect(0, 0, *land.roads.size)

    def open_road(self) -> tuple[Stairs, Stairs]:
        """Mark where one can walk, and place the exits, the crossings and what stands by them."""
        level, land, dungeon = self.level, self.land, self.dungeon
        areas = level.visit.above, level.visit.below
        up, down = (Stairs(*end, area) for end, area in zip(self.roads.ends(), areas, strict=True))
        level.free &= (~land.wet | land.decks) & dilate(land.inside, 2)
        self._lay_crossings()
        level.free = connected_to(level.free, up.landing)
        level.vacant &= level.free & ~land.ways & ~dilate(land.decks) & land.inside
        for marker in (*up.markers(is_entrance=True), *down.markers(is_entrance=False)):
            level.add_marker(marker)
        banks = [self._near_bank(cell, up.landing) for cell in self.roads.crossings]
        for prefabs, cells in (
            (dungeon.at_entrance, [up.landing]),
            (dungeon.at_exit, [down.landing]),
            (dungeon.at_crossings, banks),
            (dungeon.along_road, self.roads.bends),
        ):
            for cell in cells:
                placement.station(level, prefabs, cell, TileRect.around(cell, STATION_REACH))
        return up, down

    def furnish(self) -> None:
        level, dungeon = self.level, self.dungeon
        clearings = [Clearing(level, room) for room in level.plan.rooms if room.is_plain]
        gear, landmarks = self._kinds(dungeon.camp_props), self._kinds(dungeon.landmarks)
        landmarks = shuffled(self.stream, landmarks)
        for clearing in shuffled(self.stream, clearings[2:]):
            if not (self._suits_camp(clearing.room) and clearing.camp(gear)):
                clearing.mark(landmarks.pop() if landmarks else [])
        level.avoid_hidden_cells()
        placement.place_treasures(level)
        self._line_road(self._kinds(dungeon.roadside))
        trees = self._kinds(dungeon.trees)
        self._plant(trees)
        self._line_water(self._kinds(dungeon.shore), self._kinds(dungeon.afloat))
        self._strew(clearings, {prop.tile.gid for kind in trees for prop in kind})

    def _kinds(self, names: Sequence[str]) -> Kinds:
        return [self.level.palette.kind(name) for name in names]

    def _suits_camp(self, room: Room) -> bool:
        is_far_in = squared_distance(room.box.centre, self.roads.rooms[0].box.centre) > 15 * 15
        return is_far_in and bool(self.dungeon.packs) and self.stream.chance(CAMP_CHANCE)

    def _near_bank(self, crossing: Cell, arrival: Cell) -> Cell:
        (x, y), axis = crossing, self.roads.axis
        step = STRAIGHT if arrival[axis] > crossing[axis] else -STRAIGHT
        return (x, y + step) if axis else (x + step, y)

    def _lay_crossings(self) -> None:
        """Lay each deck, with a rail along the back of its first row and of the row after it."""
        level, axis, names = self.level, self.roads.axis, self.dungeon.crossings
        decks = self._kinds(names)  # A wrong name is reported even if there is no river.
        if not (decks and self.roads.crossings):
            return
        layer = np.zeros_like(level.ground[0])
        level.layers["bridges"].append(layer)
        for number, crossing in enumerate(self.roads.crossings):
            planks, rails = (
                [prop for prop in kind if prop.runs_along(axis)] or kind
                for kind in (
                    decks[number % len(decks)],
                    level.palette.kind(f"{names[number % len(decks)]}-rail", is_needed=False),
                )
            )
            for x, y in cells_in(self.land.decks, TileRect.around(crossing, STRAIGHT)):
                layer[y, x] = self.stream.pick(planks).tile.gid
                if rails and (x, y)[1 - axis] == crossing[1 - axis] - 1:
                    for cell in ((x, y), (x + 3, y) if axis else (x, y + 3)):
                        level.draw_prop(self.stream.pick(rails), cell)
                        level.free[cell[::-1]] = False

    def _line_road(self, posts: Kinds) -> None:
        """Stand posts at even steps, behind the road, where they hide nobody."""
        ways, last = self.land.ways, (-POST_SPACING, -POST_SPACING)
        behind = dilate(ways) & ~ways & np.roll(ways, (-1, -1), (0, 1)) & (self.land.from_road < 3)
        cells = sorted(cells_in(behind, self.whole), key=lambda cell: cell[self.roads.axis])
        for cell in cells if posts else ():
            is_due = squared_distance(cell, last) >= POST_SPACING * POST_SPACING
            if is_due and self.level.put_prop(self._one_of(posts), cell):
                last = cell

    def _plant(self, trees: Kinds) -> None:
        """Plant woods that are each mostly of one kind, and thinner where one can walk."""
        level, land = self.level, self.land
        if not trees:
            return
        things = cells_on([np.reshape([one.at for one in level.markers], (-1, 2))], land.ways.shape)
        in_the_way = _before(land.ways | dilate(things), TREE_HEIGHT)
        chance = np.where(land.wooded, WOOD, LONE_TREES) * (level.vacant & ~in_the_way)
        chance = np.where(self._wilderness() & ~_before(level.free, TREE_HEIGHT), FOREST, chance)
        stands = land.noise(STAND_SCALE)
        ranks = np.searchsorted(np.sort(stands, axis=None), stands) * len(trees) // stands.size
        shaded = np.zeros_like(level.free)
        for x, y in shuffled(self.stream, self._sown(chance)):
            if not shaded[y, x]:
                is_odd = self.stream.chance(ODD_TREE_CHANCE)
                if self._stand(self._one_of(trees if is_odd else [trees[ranks[y, x]]]), (x, y)):
                    shaded[TileRect.around((x, y), 1 + int(level.floor[y, x])).window] = True

    def _line_water(self, reeds: Kinds, floating: Kinds) -> None:
        land, clusters = self.land, self.land.noise(CLUSTER_SCALE) + 0.12
        apart = ~dilate(land.decks | land.ways) & dilate(self.level.free, FOREST_DEPTH)
        for kinds, where, chance in (
            (reeds, land.wet & ~land.deep & ~land.rock, 3 * REEDS * clusters),
            (
                floating,
                land.deep & dilate(~land.deep, 3) & ~dilate(~land.deep),
                -FLOATING * clusters + 0.1,
            ),
        ):
            for cell in self._sown(chance * (where & apart)) if kinds else ():
                self._stand(self._one_of(kinds), cell)

    def _strew(self, clearings: list[Clearing], trees: set[int]) -> None:
        """Strew bushes and stones at the feet of cliffs and trees, and decals everywhere."""
        level, land, palette = self.level, self.land, self.level.palette
        props = [prop for prop in palette.props if prop.tile.gid not in trees]
        nearest, clusters = nearest_rooms(clearings, level.free.shape), land.noise(CLUSTER_SCALE)
        wild = self._wilderness()
        sheltered = land.wooded | dilate(land.rock) & ~land.rock | wild & dilate(level.free, 4)
        chance = (
            np.where(sheltered, UNDERGROWTH, STREWN) * (1 + 4 * clusters) * (level.vacant | wild)
        )
        for x, y in self._sown(chance):
            places = ("", "wall") if level.by_wall[y, x] else ("",)
            if prop := pick_prop(self.stream, props, clearings[nearest[y, x]].theme, *places):
                self._stand(prop, (x, y))
        bare = (level.free & ~level.drawn & ~land.ways | wild) & (level.standing[0] == 0)
        chance = DECALS + DECAL_CLUSTERS * land.noise(CLUSTER_SCALE).clip(0)
        for x, y in self._sown(chance * bare):
            clearings[nearest[y, x]].place_decal((x, y))

    def _wilderness(self) -> Mask:
        """The dry ground that can be seen, but not reached."""
        land, free = self.land, self.level.free
        rim = land.rock & dilate(~land.rock)
        aside = ~(rim | land.wet | land.drawn | dilate(land.ways) | dilate(free))
        aside[[0, -1]] = aside[:, [0, -1]] = False
        return aside & dilate(free, FOREST_DEPTH)

    def _stand(self, prop: Prop, cell: Cell) -> bool:
        """Put a prop on open ground, or out of reach, where it need only keep off that ground."""
        level, (x, y) = self.level, cell
        if level.free[y, x]:
            return level.put_prop(prop, cell)
        base = prop.base._replace(x=prop.base.x + x, y=prop.base.y + y)
        if level.free[base.window].any() or level.standing[0][y, x]:
            return False
        level.draw_prop(prop, cell)
        return True

    def _sown(self, chance: Floats) -> list[Cell]:
        return cells_in(white_noise(self.stream, chance.shape) < chance, self.whole)

    def _one_of(self, kinds: Kinds) -> Prop:
        return self.stream.pick(self.stream.pick(kinds))


def _before(cells: Mask, steps: int) -> Mask:
    """Return the cells from which something tall would hide these."""
    return np.logical_or.reduce([np.roll(cells, (step, step), (0, 1)) for step in range(steps + 1)])
