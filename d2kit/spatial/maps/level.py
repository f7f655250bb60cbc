"""The current area's map, and where one can walk and see in it just now."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from d2kit.core import Component, Configured, Despawning, Entity, Event, Point, Position
from d2kit.core.random import Stream
from d2kit.core.schema import Tiles, derived, setting
from d2kit.data import raster
from d2kit.data.dungeons import Floorplan
from d2kit.data.live_map import Square
from d2kit.data.terrain import CELLS_PER_TILE, Terrain, build_terrain, check_playable
from d2kit.engine.api import Content, Plugin, World
from d2kit.engine.run import Run
from d2kit.formats.tiled import TileLayer, TileMap
from d2kit.nav import NavGrid, line_of_sight
from d2kit.nav.sight import is_sweep_clear
from d2kit.spatial.bodies import Movement, walking_radii
from d2kit.spatial.maps.areas import area_map, area_settings
from d2kit.spatial.maps.saved_tiles import SavedChanges, restored_map

plugin = Plugin("level")

Window = tuple[slice, slice]

_terrains: WeakKeyDictionary[TileMap, tuple[frozenset[str], Terrain]] = WeakKeyDictionary()


@dataclass
class AreaVisit:
    """What the world remembers of an area, besides its entities."""

    objects: dict[int, str] = field(default_factory=dict)
    """The prefab of each map object that has been spawned, by its id."""
    absent: list[int] = field(default_factory=list)
    """Those of them that were left out, since their `appears` did not hold."""
    left_at: Point | None = None
    closed_at: int | None = None
    """The tick at which the last player left it, until one returns."""
    explored: dict[int, np.ndarray] = field(default_factory=dict)
    """What the players at each screen have seen, by `Player.couch`."""
    cleared: bool = False
    has_foes: bool = False
    floorplan: Floorplan | None = None
    """For a generated area: what was generated."""
    ground: int | None = None
    """A checksum of where one could walk, by which an edit to the map is noticed."""
    began_at: int = 0
    """The tick at which it was first entered, or last reset."""
    is_untouched: bool = False
    """Whether it has been reset, and not entered since."""
    has_new_tiles: bool = False
    """Whether its tiles have been changed since the last player left it."""


@plugin.state
@dataclass
class Areas:
    visits: dict[str, AreaVisit] = field(default_factory=dict)
    variants: dict[str, int] = field(default_factory=dict)
    """Which of its layouts each generated area has, if not the first, number 0."""
    tiles: dict[str, SavedChanges] = field(default_factory=dict)
    """The tiles that effects have changed in each area, whether or not it has been visited."""


class AreaEntered(Event):
    """Heroes have arrived. `first_time` is whether none was here before, or since a reset."""

    area: str
    first_time: bool
    heroes: tuple[Entity, ...] = ()


class AreaLeft(Event):
    """Heroes have gone from the current area, and others stay."""


@plugin.component
class Obstacle(Component):
    """Closes a box of ground to walkers and to their routes, as a door or a barrel does.

    On something that walks it does nothing: give that a `body`.
    """

    width: Tiles = setting("Its size along x.", 0.5)
    depth: Tiles = setting("Its size along y.", 0.5)
    opaque: bool = setting("Whether it also stops sight, light and missiles.", False)
    open: bool = False
    laid_x: float = derived(0.0)
    laid_y: float = derived(0.0)


class _SpareGrid(NamedTuple):
    grid: NavGrid
    walkable: np.ndarray
    costs: np.ndarray


def _spare_grids(content: Content, finder: str) -> dict[TileMap, _SpareGrid]:
    return {}


class Level:
    """The ground of the current area: where one can walk and see."""

    def __init__(self, world: World) -> None:
        self._world = world
        self.area = area_settings(world, world.content, world.area)
        visit, seed = current_visit(world), layout_seed(world, world.area)
        self.key = world.area, visit.began_at
        """Differs for another area, and for this one once it has been reset."""
        self.map: TileMap = area_map(world.content, self.area, seed, visit.floorplan)
        """As it was drawn."""
        drawn = terrain_of(self.map, frozenset(world.content.prefabs))
        self.tiles = restored_map(self.map, drawn, world.state(Areas).tiles.get(world.area, {}))
        """As effects have changed it."""
        self.walkable = self.terrain.walkable.copy()
        self.clear = ~self.terrain.opaque
        costs = self.terrain.costs
        self.costs = np.ones((1, 1), np.float32) if costs is None else costs.copy()
        self.version = 0
        """Counts changes to `walkable` and `clear`."""
        self._closed: dict[Entity, tuple[Window, bool]] = {}
        # How many closed obstacles lie on each cell, and how many of those are opaque.
        self._blockers, self._blinders = np.zeros((2, *self.walkable.shape), np.int16)
        self._grid: NavGrid | None = None
        self._changed_since_grid: list[Window] = []
        for entity in world.having(Obstacle):
            self.update_obstacle(entity)

    @property
    def terrain(self) -> Terrain:
        """What its tiles are now, without obstacles."""
        return self.tiles.terrain

    @property
    def grid(self) -> NavGrid:
        """The navigation grid."""
        return self.prepare_grid()

    def prepare_grid(self) -> NavGrid:
        """Bring the navigation grid up to date with obstacles. Many changes then cost as one."""
        changed, self._changed_since_grid = self._changed_since_grid, []
        if self._grid is None:
            self._grid = self._spare_grid() or self._new_grid()
        elif changed:
            rows, columns = np.hstack([np.mgrid[window].reshape(2, -1) for window in changed])
            self._update(self._grid, rows, columns)
        return self._grid

    def leave_grid(self) -> None:
        """Keep the grid for the next level on this map, since heroes so often turn back."""
        if self._grid is not None:
            spare = _SpareGrid(self.prepare_grid(), self.walkable.copy(), self.costs)
            self._world.content.derived(_spare_grids, self._world.config.finder)[self.map] = spare
            self._grid = None

    def _spare_grid(self) -> NavGrid | None:
        """A grid's answers depend on its cells alone, so an old one serves as well as a new."""
        spares = self._world.content.derived(_spare_grids, self._world.config.finder)
        spare = spares.pop(self.map, None)
        for older in list(spares)[:-1]:
            spares.pop(older, None)
        if spare is None or not np.array_equal(spare.costs, self.costs):
            return None
        self._update(spare.grid, *(spare.walkable != self.walkable).nonzero())
        return spare.grid

    def _new_grid(self) -> NavGrid:
        radii = [radius * CELLS_PER_TILE for radius in walking_radii(self._world.content)]
        return NavGrid(self.walkable, self.terrain.costs, self._world.config.finder, radii=radii)

    def _update(self, grid: NavGrid, rows: np.ndarray, columns: np.ndarray) -> None:
        cells, is_walkable = np.column_stack([columns, rows]), self.walkable[rows, columns]
        grid.set_walkable(cells[is_walkable], True)
        grid.set_walkable(cells[~is_walkable], False)

    def sees(self, start: Point, end: Point) -> bool:
        """Whether nothing opaque lies between two points."""
        return line_of_sight(self.clear, *to_cells(start), *to_cells(end))

    def can_walk_straight(self, start: Point, end: Point, radius: float) -> bool:
        """Whether a body of this radius could slide from one point to the other."""
        cells = float(radius * CELLS_PER_TILE)
        return is_sweep_clear(self.walkable, *to_cells(start), *to_cells(end), cells)

    def route(self, start: Point, goal: Point, radius: float) -> list[Point]:
        """Points to walk to in turn, ending at `goal` or as near to it as one can get."""
        points = self.grid.route(to_cells(start), to_cells(goal), radius * CELLS_PER_TILE)
        return [Point(x / CELLS_PER_TILE, y / CELLS_PER_TILE) for x, y in points]

    def standing_room(self, point: Point, radius: float, start: Point | None = None) -> Point:
        """The nearest place to the point where a body fits, and that `start`, if given, reaches."""
        if start is not None:
            return next(reversed(self.route(start, point, radius)), start)
        if self.can_walk_straight(point, point, radius):
            return point
        cell = self.grid.nearest_passable(to_cells(point), radius * CELLS_PER_TILE)
        return point if cell is None else cell_centre(cell)

    def middle_of_widest_ground(self, radius: float) -> Point | None:
        """Where to begin on a map with no `start`. None if the body fits nowhere."""
        labels = self.grid.components(radius * CELLS_PER_TILE)
        sizes = np.bincount(labels.ravel())[1:]
        if not sizes.any():
            return None
        rows, columns = (labels == sizes.argmax() + 1).nonzero()
        middle = (
            abs(rows - rows.sum() // len(rows)) + abs(columns - columns.sum() // len(rows))
        ).argmin()
        return cell_centre((columns[middle], rows[middle]))

    def update_obstacle(self, entity: Entity, gone: bool = False) -> None:
        """Close the ground that an entity's obstacle now covers, and open what it has left."""
        obstacle = None if gone else entity.get(Obstacle)
        before = self._closed.pop(entity, None)
        after = None
        if obstacle is not None and entity.has(Position):
            obstacle.laid_x, obstacle.laid_y = centre = entity.position
            if not obstacle.open and not entity.has(Movement):
                window = obstacle_window(self.clear.shape, centre, obstacle.width, obstacle.depth)
                after = self._closed[entity] = window, obstacle.opaque
        if before != after:
            if before is not None:
                self._stamp(*before, count=-1)
            if after is not None:
                self._stamp(*after, count=1)

    def put_tiles(self, layer: TileLayer, tiles: Mapping[Square, int]) -> raster.Box | None:
        """Change tiles, and return the box in which that closed any ground."""
        box = self.tiles.put(layer, tiles)
        window, costs = raster.slices(box, CELLS_PER_TILE), self.terrain.costs
        if costs is not None and not np.array_equal(costs[window], self.costs[window]):
            self.costs, self._grid = costs.copy(), None  # A grid's costs are fixed.
        was_open = np.array([self.walkable[window], self.clear[window]])
        self._refresh(window)
        return box if (was_open > [self.walkable[window], self.clear[window]]).any() else None

    def _stamp(self, window: Window, opaque: bool, count: int) -> None:
        self._blockers[window] += count
        self._blinders[window] += count * opaque
        self._refresh(window)

    def _refresh(self, window: Window) -> None:
        self.version += 1
        self.walkable[window] = self.terrain.walkable[window] & (self._blockers[window] == 0)
        self.clear[window] = ~self.terrain.opaque[window] & (self._blinders[window] == 0)
        self._changed_since_grid.append(window)


def current_level(world: World) -> Level:
    """The ground of the area in focus."""
    return world.cache(Level)


def current_visit(world: World) -> AreaVisit:
    return world.state(Areas).visits[world.area]


def variant_of(world: World, area: str) -> int:
    return world.state(Areas).variants.get(area, 0)


def layout_seed(world: World, area: str) -> int:
    """The seed of a generated area. Each variant has its own, on each playthrough."""
    restarts, variant = len(world.state(Run).earlier_wins), variant_of(world, area)
    return Stream(world.seed, f"{restarts} {variant}").key if restarts or variant else world.seed


def terrain_of(tile_map: TileMap, prefabs: frozenset[str]) -> Terrain:
    """A map's terrain, cached for as long as the map is, through reloads too."""
    if tile_map not in _terrains or _terrains[tile_map][0] != prefabs:
        check_playable(tile_map)
        _terrains[tile_map] = prefabs, build_terrain(tile_map, prefabs)
    return _terrains[tile_map][1]


def to_cells(point: Point) -> tuple[float, float]:
    return float(point[0] * CELLS_PER_TILE), float(point[1] * CELLS_PER_TILE)


def cell_centre(cell: tuple[int, int]) -> Point:
    return Point((int(cell[0]) + 0.5) / CELLS_PER_TILE, (int(cell[1]) + 0.5) / CELLS_PER_TILE)


def obstacle_window(shape: tuple[int, ...], centre: Point, width: float, depth: float) -> Window:
    return _span(centre.y, depth, shape[0]), _span(centre.x, width, shape[1])


def _span(centre: float, size: float, limit: int) -> slice:
    first = round((centre - size / 2) * CELLS_PER_TILE)
    end = max(first + 1, round((centre + size / 2) * CELLS_PER_TILE))
    return slice(min(max(first, 0), limit), min(max(end, 0), limit))


def set_open(world: World, entity: Entity, open: bool) -> None:
    if obstacle := entity.get(Obstacle):
        obstacle.open = open
        current_level(world).update_obstacle(entity)


@plugin.on(Configured, needs=Obstacle)
def place_obstacle(world: World, event: Configured) -> None:
    if event.entity.has(Position):
        current_level(world).update_obstacle(event.entity)


@plugin.on(Despawning, needs=Obstacle)
def lift_obstacle(world: World, event: Despawning) -> None:
    if event.entity.has(Obstacle):
        current_level(world).update_obstacle(event.entity, gone=True)
