"""The overlays that are drawn on the world."""

from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike, NDArray

from d2kit.core import Component, Entity, Point, Position
from d2kit.data.terrain import CELLS_PER_TILE
from d2kit.formats.projection import Floats
from d2kit.spatial.bodies import Body, Movement, radius_of
from d2kit.spatial.maps.level import current_level
from d2kit.spatial.movement.flow_fields import active_fields
from d2kit.view.plugins import view_plugins
from d2kit.view.render.batch import Shading
from d2kit.view.render.quads import FULL, NOBODY, Quads, edges, joined, packed, picture_quads
from d2kit.view.stage import Stage

CELL = 1 / CELLS_PER_TILE
GRID = packed(255, 255, 255, 70)
WALL, LOW, BODY = packed(255, 48, 48, 110), packed(255, 176, 32, 110), packed(80, 255, 120)
PATH, FLOW = packed(64, 224, 255), packed(255, 232, 96, 210)
BOUNDS, FOE = packed(255, 96, 255, 200), packed(255, 64, 48, 220)
REGION_RGB = (64, 160, 255), (96, 255, 96), (255, 96, 224), (255, 224, 64), (64, 255, 240)
REGION_COLORS = np.array([packed(*rgb, 96) for rgb in REGION_RGB])
ARROW_SPACING = 2
"""In cells."""
ARROW_LENGTH, ARROW_HEAD = 0.3, 0.07
CIRCLE_SIDES, WHITE_SIDE = 16, 3


class DebugDraw:
    """Collects lines and patches, in world units, and draws them in one batch."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        white = np.full((WHITE_SIDE, WHITE_SIDE, 4), FULL, np.uint8)
        entry = stage.renderer.atlas.add([white])
        self._blank = picture_quads(entry.places)
        self._blank["u"] += WHITE_SIDE / 2
        self._blank["v"] += WHITE_SIDE / 2
        self._blank["width"], self._blank["height"], self._blank["glow"] = 0, 0, FULL
        self._parts: list[Quads] = []

    def lines(self, starts: ArrayLike, ends: ArrayLike, color: int) -> None:
        self.pixel_lines(self._to_pixels(starts), self._to_pixels(ends), color)

    def pixel_lines(self, starts: Floats, ends: Floats, color: int) -> None:
        """Add lines between (n, 2) map pixels."""
        along = ends - starts
        length = np.maximum(np.hypot(*along.T), 1e-9)[:, np.newaxis]
        thickness = along[:, ::-1] * (-1, 1) / length * 1.5 / self._stage.camera.zoom
        self._add(starts - thickness / 2, along, thickness, color)

    def squares(self, corners: ArrayLike, side: float, colors: ArrayLike) -> None:
        across, down = self._stage.projection.matrix[:, :2].T * side
        self._add(self._to_pixels(corners), across, down, colors)

    def circles(self, centres: Floats, radii: Floats, color: int) -> None:
        turns = np.linspace(0, 2 * np.pi, CIRCLE_SIDES + 1)
        unit = np.column_stack([np.cos(turns), np.sin(turns)])
        rims = centres[:, np.newaxis] + radii[:, np.newaxis, np.newaxis] * unit
        self.lines(rims[:, :-1], rims[:, 1:], color)

    def draw(self) -> None:
        """Draw all that was added, and start afresh."""
        with self._stage.viewpoint.letterboxed(clear=False):
            self._stage.renderer.batch.draw(joined(self._parts), self._stage.camera.view, Shading())
        self._parts = []

    def _to_pixels(self, points: ArrayLike) -> Floats:
        x, y = np.asarray(points, float).reshape(-1, 2).T
        return np.column_stack(self._stage.projection.to_pixels(x, y))

    def _add(self, corners: Floats, across: Floats, down: Floats, colors: ArrayLike) -> None:
        quads = self._blank.repeat(len(corners))
        quads["x"], quads["y"] = corners.T
        quads["across_x"], quads["across_y"] = across.T
        quads["down_x"], quads["down_y"] = down.T
        quads["tint"] = colors
        self._parts.append(quads)


def grid(stage: Stage, draw: DebugDraw) -> None:
    low, high = _tiles_in_view(stage)
    columns, rows = (range(low[axis], high[axis] + 1) for axis in (0, 1))
    draw.lines([(x, low[1]) for x in columns], [(x, high[1]) for x in columns], GRID)
    draw.lines([(low[0], y) for y in rows], [(high[0], y) for y in rows], GRID)


def collision(stage: Stage, draw: DebugDraw) -> None:
    """Draw bodies and blocked cells: red blocks sight as well, and orange only feet."""
    level = current_level(stage.world)
    x, y = _cells_in_view(stage).T
    blocked = ~level.walkable[y, x]
    x, y = x[blocked], y[blocked]
    draw.squares(np.column_stack([x, y]) * CELL, CELL, np.where(level.clear[y, x], LOW, WALL))
    bodies = [each for each in _near(stage, Body) if not each[Body].fallen]
    centres = np.reshape([stage.position_of(each) for each in bodies], (-1, 2))
    draw.circles(centres, np.array([each[Body].radius for each in bodies]), BODY)


def components(stage: Stage, draw: DebugDraw) -> None:
    """Draw the regions between which a body of the hero's size cannot walk."""
    labels = current_level(stage.world).grid.components(radius_of(stage.hero) * CELLS_PER_TILE)
    cells = _cells_in_view(stage)
    regions = labels[cells[:, 1], cells[:, 0]]
    colors = REGION_COLORS[regions % len(REGION_COLORS)]
    draw.squares(cells[regions > 0] * CELL, CELL, colors[regions > 0])


def paths(stage: Stage, draw: DebugDraw) -> None:
    legs: list[tuple] = []
    for entity in _near(stage, Movement):
        if (mover := entity[Movement]).legs:
            legs += pairwise([stage.position_of(entity), (mover.aim_x, mover.aim_y), *mover.route])
    _arrows(draw, np.reshape(legs, (-1, 2, 2)), PATH)


def flow(stage: Stage, draw: DebugDraw) -> None:
    """Draw the flow field for the smallest of the hero's chasers."""
    cells = _cells_in_view(stage)
    centres = cells[~(cells % ARROW_SPACING).any(axis=1)] + 0.5
    for _, field in active_fields(stage.world)[:1]:
        directions = np.reshape([field.direction(centre) for centre in centres.tolist()], (-1, 2))
        arrows = np.stack([centres * CELL, centres * CELL + directions * ARROW_LENGTH], axis=1)
        _arrows(draw, arrows[directions.any(axis=1)], FLOW)


def sprite_bounds(stage: Stage, draw: DebugDraw) -> None:
    drawn = stage.renderer.drawn
    left, top, right, bottom = edges(drawn[drawn["owner"] != NOBODY]).astype(float)
    corners = [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]
    for start, end in pairwise(corners):
        draw.pixel_lines(np.column_stack(start), np.column_stack(end), BOUNDS)


def targets(stage: Stage, draw: DebugDraw) -> None:
    hooks = view_plugins(stage.world.content).hooks["debug-target"].values()
    pairs = [(each, hook(each)) for each in _near(stage, Position) for hook in hooks]
    arrows = [
        (stage.position_of(one), stage.position_of(foe))
        for one, foe in [*pairs, (stage.hero, stage.target)]
        if foe is not None and foe.has(Position)
    ]
    _arrows(draw, np.reshape(arrows, (-1, 2, 2)), FOE)


def _arrows(draw: DebugDraw, arrows: Floats, color: int) -> None:
    draw.lines(arrows[:, 0], arrows[:, 1], color)
    draw.squares(arrows[:, 1] - ARROW_HEAD / 2, ARROW_HEAD, color)


def _near(stage: Stage, component: type[Component]) -> list[Entity]:
    corners = _corners(stage)
    middle, reach = Point(*corners.mean(axis=0)), np.ptp(corners, axis=0).max() / 2
    return stage.world.within(middle, reach, component)


def _corners(stage: Stage) -> Floats:
    view = stage.camera.view
    return np.array([stage.projection.to_world(x, y) for x in view[::2] for y in view[1::2]])


def _tiles_in_view(stage: Stage) -> NDArray[np.int64]:
    """Return the least and the greatest (x, y) in view."""
    corners = _corners(stage)
    bounds = np.floor(corners.min(axis=0)), np.ceil(corners.max(axis=0))
    return np.clip(bounds, 0, stage.projection.world_size).astype(np.int64)


def _cells_in_view(stage: Stage) -> NDArray[np.int64]:
    """Return the (n, 2) navigation cells in view."""
    low, high = _tiles_in_view(stage) * CELLS_PER_TILE
    cells = np.indices(tuple(high - low)).reshape(2, -1).T + low
    x, y = stage.projection.to_pixels(*(cells * CELL).T)
    view = stage.camera.view.grown(stage.projection.tile_width * CELL)
    return cells[(x > view.left) & (x < view.right) & (y > view.top) & (y < view.bottom)]
