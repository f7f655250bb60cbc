"""The light map: a small texture of the light on the floor in view.

Ambient light, lamps, shadows, darkness, grading and the vignette all end up in it, so none of them
needs a pass over the screen's pixels.
"""

import math
from functools import lru_cache
from typing import NamedTuple, Self

import numpy as np
from arcade.gl import Context
from numpy.typing import NDArray

from d2kit.data.terrain import CELLS_PER_TILE
from d2kit.formats.projection import Floats, Projection
from d2kit.view.render import light_kernels as kernels
from d2kit.view.render.batch import LIGHT_UNIT
from d2kit.view.render.camera import Box
from d2kit.view.render.heights import Heights
from d2kit.view.render.surround import NO_EDGES

Rgb = tuple[float, float, float]

BELOW_VIEW = 6
"""In tile heights: how far below the view a tall thing may stand and still be rightly lit."""
WINDOW_MARGIN = 6
SHORTEST_LIFE = 1 / 90
"""In seconds. At higher frame rates than this, one light map serves several frames."""


class Grade(NamedTuple):
    """An area's light and colour. The defaults change no pixel."""

    ambient: Rgb = (1.0, 1.0, 1.0)
    gain: Rgb = (1.0, 1.0, 1.0)
    dark_saturation: float = 1.0
    saturation: float = 1.0
    vignette: float = 0.0


class Lighting(NamedTuple):
    """One frame's light."""

    grade: Grade
    lights: NDArray[np.float32]
    """Rows of x, y and radius in tiles, then red, green and blue."""
    clear: NDArray[np.bool_]
    """[y, x] by cell: where light passes."""
    cells_per_tile: int
    shown: NDArray[np.float32]
    """[y, x] by tile: 1, or less where it is unexplored."""


class CellWindow(NamedTuple):
    """A rectangle of the navigation grid, as a texture holds it."""

    left: int
    top: int
    width: int
    height: int
    cells_per_tile: int

    @classmethod
    def round(cls, grid: Projection, box: Box, cells_per_tile: int = CELLS_PER_TILE) -> Self:
        """Return the cells round a box of map pixels. Scrolling keeps their size."""
        corners = (grid.to_world(x, y) for x in box[::2] for y in box[1::2])
        axes = list(zip(*corners, strict=True))
        left, top = (math.floor(min(one) * cells_per_tile) - WINDOW_MARGIN for one in axes)
        sides = ((max(one) - min(one)) * cells_per_tile for one in axes)
        width, height = (round(side) + 2 * WINDOW_MARGIN + 2 for side in sides)
        return cls(left, top, width, height, cells_per_tile)

    def to_texture(self, grid: Projection) -> tuple[float, ...]:
        """Return the matrix, by columns, from map pixels to the texture."""
        left, top, width, height, cells = self
        (xx, xy), (yx, yy) = grid.vector_to_world(cells, 0.0), grid.vector_to_world(0.0, cells)
        x, y = grid.to_world(0.0, 0.0)
        offset = (x * cells - left) / width, (y * cells - top) / height
        return xx / width, xy / height, 0.0, yx / width, yy / height, 0.0, *offset, 1.0


class LightMap:
    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx
        self._texture = ctx.texture((1, 1), wrap_x=ctx.CLAMP_TO_EDGE, wrap_y=ctx.CLAMP_TO_EDGE)
        self._shine = np.zeros((2 * kernels.MAX_REACH + 1,) * 2, np.float32)
        self._made_at, self._made_for = -math.inf, Box(0, 0, 0, 0)
        self._matrix: tuple[float, ...] = ()
        self.edges = NO_EDGES
        """Where the map fades out, as `Surrounded.edges`."""
        self.is_even = False
        """Whether it is plain day everywhere, so that one texel serves for all."""

    def update(
        self,
        lighting: Lighting,
        projection: Projection,
        heights: Heights,
        view: Box,
        seconds: float,
    ) -> tuple[float, ...]:
        """Refresh and bind the texture. Returns the matrix, by columns, from map pixels to it."""
        is_recent = 0 < seconds - self._made_at < SHORTEST_LIFE
        if not (is_recent and math.dist(view, self._made_for) < projection.tile_height / 2):
            self._matrix = self._make(lighting, projection, heights, view)
            self._made_at, self._made_for = seconds, view
        self._texture.use(LIGHT_UNIT)
        return self._matrix

    def close(self) -> None:
        self._texture.delete()

    def _make(
        self, lighting: Lighting, projection: Projection, heights: Heights, view: Box
    ) -> tuple[float, ...]:
        cells = lighting.cells_per_tile
        below = BELOW_VIEW * projection.tile_height + heights.highest
        lit, to_pixels = view._replace(bottom=view.bottom + below), _to_pixels(projection, cells)
        is_plain_day = lighting.grade == Grade() and lighting.shown.min() == 1
        self.is_even = is_plain_day and not len(self.edges)
        one_cell = CellWindow(0, 0, 1, 1, cells)
        window = one_cell if self.is_even else CellWindow.round(projection, lit, cells)
        left, top, width, height, _ = window

        lights = _reaching(lighting.lights, projection, lit)
        lights[:, :3] *= cells
        light, row = np.zeros((3, height, width), np.float32), np.empty(width, np.float32)
        ambient = np.array(lighting.grade.ambient, np.float32)
        kernels.add_lights(lighting.clear, lights, left, top, self._shine, light)
        kernels.expose(light, lighting.shown, cells, left, top, ambient, row)
        for step in (1, 0):
            kernels.bleed_into_walls(lighting.clear, left, top, light.copy(), light, step)

        from_window = np.array([(1, 0, left + 0.5), (0, 1, top + 0.5), (0, 0, 1)])
        to_edges = self.edges / (cells, cells, 1) @ from_window
        kernels.fade_beyond(light, to_edges.astype(np.float32), row)
        if heights.highest:
            heights.lift_light(light.transpose(1, 2, 0), left, top)
        to_screen = (_onto_unit_box(view) @ to_pixels @ from_window).astype(np.float32)
        grade = lighting.grade
        grading = [*grade.gain, grade.dark_saturation, grade.saturation, grade.vignette]
        texels = np.empty((height, width), np.uint32)
        kernels.grade_texels(light, to_screen, np.array(grading, np.float32), texels)

        if self._texture.size != (width, height):
            self._texture.resize((width, height))
        self._texture.write(texels.tobytes())
        return window.to_texture(projection)


@lru_cache(4)
def _to_pixels(grid: Projection, cells_per_tile: int) -> Floats:
    return np.vstack([grid.matrix / (cells_per_tile, cells_per_tile, 1), (0, 0, 1)])


def _reaching(lights: kernels.Grid, projection: Projection, box: Box) -> kernels.Grid:
    x, y = projection.to_pixels(*lights[:, :2].T)
    across, down = np.outer(np.hypot(*projection.matrix[:, :2].T), lights[:, 2])
    near = (x + across > box.left) & (x - across < box.right)
    return lights[near & (y + down > box.top) & (y - down < box.bottom) & (lights[:, 2] > 0)]


def _onto_unit_box(view: Box) -> Floats:
    """From map pixels to the view, which runs from -1 to 1."""
    x, y = view.width / 2, view.height / 2
    return np.array([(1 / x, 0, -view.left / x - 1), (0, 1 / y, -view.top / y - 1)])
