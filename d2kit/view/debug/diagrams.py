"""The overlays that are drawn on the world."""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from d2kit.core.basics import Position
from d2kit.core.components import Component
from d2kit.core.entity import Entity
from d2kit.core.geometry import Point
from d2kit.data.terrain import CELLS_PER_TILE
from d2kit.formats.projection import Floats
from d2kit.spatial.bodies import Body, Movement, radius_of
from d2kit.spatial.maps.level import current_level
from d2kit.spatial.movement.flow_fields import active_fields
from d2kit.view.debug.drawing import DebugDraw
from d2kit.view.plugins import view_plugins
from d2kit.view.render.quads import NOBODY, edges, packed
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


def grid(stage: Stage, draw: DebugDraw) -> None:
    low, high = _tiles_in_view(stage)
    columns, rows = (range(low[axis], high[axis] + 1) for axis in (0, 1))
    draw.lines([(x, low[1]) for x in columns], [(x, high[1]) for x in columns], GRID)
    draw.lines([(low[0], y) for y in rows], [(high[0], y) for y in rows], GRID)


def collision(stage: Stage, draw: DebugDraw) -> None:
    """Red blocks sight as well; orange only feet."""
    level = current_level(stage.world)
    x, y = _cells_in_view(stage).T
    blocked = ~level.walkable[y, x]
    x, y = x[blocked], y[blocked]
    draw.squares(np.column_stack([x, y]) * CELL, CELL, np.where(level.clear[y, x], LOW, WALL))
    bodies = [each for each in _near(stage, Body) if not each[Body].fallen]
    centres = np.reshape([stage.position_of(each) for each in bodies], (-1, 2))
    draw.circles(centres, np.array([each[Body].radius for each in bodies]), BODY)


def components(stage: Stage, draw: DebugDraw) -> None:
    """The regions between which a body of the hero's size cannot walk."""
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
    """The field for the smallest of the hero's chasers."""
    cells = _cells_in_view(stage)
    centres = cells[~(cells % ARROW_SPACING).any(axis=1)] + 0.5
    for field in active_fields(stage.world)[:1]:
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
    """The least and the greatest (x, y)."""
    corners = _corners(stage)
    bounds = np.floor(corners.min(axis=0)), np.ceil(corners.max(axis=0))
    return np.clip(bounds, 0, stage.projection.world_size).astype(np.int64)


def _cells_in_view(stage: Stage) -> NDArray[np.int64]:
    """(n, 2)"""
    low, high = _tiles_in_view(stage) * CELLS_PER_TILE
    cells = np.indices(tuple(high - low)).reshape(2, -1).T + low
    x, y = stage.projection.to_pixels(*(cells * CELL).T)
    view = stage.camera.view.grown(stage.projection.tile_width * CELL)
    return cells[(x > view.left) & (x < view.right) & (y > view.top) & (y < view.bottom)]
