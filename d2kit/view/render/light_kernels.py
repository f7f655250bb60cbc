"""Kernels that light each cell of the navigation grid. Positions and radii are in cells."""

import math

import numpy as np
from numpy.typing import NDArray

from d2kit.jit import kernel_part, no_alloc_kernel

Grid = NDArray[np.float32]
Mask = NDArray[np.bool_]

MAX_REACH = 96
EMBEDDED_RINGS = 3
"""A light inside something opaque, such as a brazier, shines through this many cells of it."""
CORE_FALLOFF = 20.0
BRIGHTEST = 2.0
"""What a full texel of the light map multiplies by; the shaders have the same number."""
WALL_BLEED = (1.0, 1.0, 1.0, 0.95, 0.7, 0.35)
"""The share of the light at a wall's face that lights its top, by cells from the face."""


@kernel_part
def _blocks(clear: Mask, x: int, y: int) -> bool:
    return 0 <= y < clear.shape[0] and 0 <= x < clear.shape[1] and not clear[y, x]


@kernel_part
def falloff(squared: float) -> float:
    """A light's energy, at the square of a share of its radius."""
    return (1 - squared) ** 2 / (1 + CORE_FALLOFF * squared)


@kernel_part
def sample(tiles: Grid, x: float, y: float) -> float:
    """Blend between the values at the centres of the four nearest tiles."""
    last_y, last_x = tiles.shape[0] - 1, tiles.shape[1] - 1
    x, y = min(max(x - 0.5, 0.0), last_x), min(max(y - 0.5, 0.0), last_y)
    left, top = int(x), int(y)
    right, bottom = min(left + 1, last_x), min(top + 1, last_y)
    upper = tiles[top, left] + (tiles[top, right] - tiles[top, left]) * (x - left)
    lower = tiles[bottom, left] + (tiles[bottom, right] - tiles[bottom, left]) * (x - left)
    return upper + (lower - upper) * (y - top)


@kernel_part
def cast_shadows(clear: Mask, x: float, y: float, reach: int, shine: Grid) -> None:
    """Fill `shine`, centred on the cell of (x, y), with how much of each cell can be seen from it.

    It spreads outwards in square rings. A cell blends the two cells of the ring before through
    which its ray came, so it costs the same at any distance, and shadows soften as they lengthen.
    """
    cell_x, cell_y = math.floor(x), math.floor(y)
    off_x, off_y = x - cell_x - 0.5, y - cell_y - 0.5
    embedded = EMBEDDED_RINGS if _blocks(clear, cell_x, cell_y) else 0
    centre = MAX_REACH
    shine[centre, centre] = 1
    for ring in range(1, reach + 1):
        span = min(ring, int(math.sqrt(reach * reach - ring * ring)) + 2)
        for side in (-1, 1):
            out, back = side * ring, side * (ring - 1)
            over_run_x, over_run_y = 1 / abs(out - off_x), 1 / abs(out - off_y)
            for along in range(-span, span + 1):
                first, second, share = _crossing(along, off_y, over_run_x, ring)
                near = shine[centre + first, centre + back]
                far = shine[centre + second, centre + back]
                blocked = ring > embedded and _blocks(clear, cell_x + out, cell_y + along)
                shine[centre + along, centre + out] = 0 if blocked else near + (far - near) * share

                first, second, share = _crossing(along, off_x, over_run_y, ring)
                near = shine[centre + back, centre + first]
                far = shine[centre + back, centre + second]
                blocked = ring > embedded and _blocks(clear, cell_x + along, cell_y + out)
                shine[centre + out, centre + along] = 0 if blocked else near + (far - near) * share


@kernel_part
def _crossing(along: int, offset: float, over_run: float, ring: int) -> tuple[int, int, float]:
    """The two cells of the ring before between which a ray passes, and the second one's share."""
    last = ring - 1
    place = min(max(along - (along - offset) * over_run, -last), last)
    first = int(place + last) - last
    return first, min(first + 1, last), place - first


@no_alloc_kernel
def add_lights(clear: Mask, lights: Grid, left: int, top: int, shine: Grid, total: Grid) -> None:
    """Add rows of x, y, radius, red, green and blue to a window of cells at (left, top)."""
    for light in range(len(lights)):
        x, y = float(lights[light, 0]), float(lights[light, 1])
        radius = min(lights[light, 2], MAX_REACH - 1)
        reach, cell_x, cell_y = int(radius) + 1, math.floor(x), math.floor(y)
        cast_shadows(clear, x, y, reach, shine)
        over_square = 1 / (radius * radius)
        for row in range(max(cell_y - reach, top), min(cell_y + reach + 1, top + total.shape[0])):
            down = (row + 0.5 - y) ** 2
            if down >= radius * radius:
                continue
            half = math.sqrt(radius * radius - down)
            first = max(math.ceil(x - half - 0.5), left)
            for column in range(first, min(math.ceil(x + half - 0.5), left + total.shape[1])):
                seen = shine[MAX_REACH + row - cell_y, MAX_REACH + column - cell_x]
                if not seen:
                    continue
                distance = (down + (column + 0.5 - x) ** 2) * over_square
                amount = seen * seen * falloff(distance)
                for channel in range(3):
                    total[row - top, column - left, channel] += amount * lights[light, 3 + channel]


@no_alloc_kernel
def expose(
    total: Grid, shown: Grid, cells_per_tile: int, left: int, top: int, ambient: Grid
) -> None:
    """Turn summed light into what pictures are multiplied by. `shown` dims it, tile by tile."""
    darkness = 1 - min(ambient[0], ambient[1], ambient[2]) ** 2  # lamps add nothing to daylight
    cell = 1 / cells_per_tile
    for row in range(total.shape[0]):
        y = (top + row + 0.5) * cell
        for column in range(total.shape[1]):
            dimming = sample(shown, (left + column + 0.5) * cell, y)
            for channel in range(3):
                light, lamps = ambient[channel], total[row, column, channel]
                if lamps and dimming:
                    light = math.sqrt(light * light + lamps * darkness / (1 + lamps / BRIGHTEST**2))
                total[row, column, channel] = light * dimming


@no_alloc_kernel
def bleed_into_walls(clear: Mask, left: int, top: int, source: Grid, out: Grid, step: int) -> None:
    """Carry light from open cells into the walls beside them: along x if `step` is 1, else y."""
    step_x, step_y = step, 1 - step
    for row in range(source.shape[0]):
        for column in range(source.shape[1]):
            for channel in range(3):
                out[row, column, channel] = source[row, column, channel]
            if not _blocks(clear, left + column, top + row):
                continue
            for side in (-1, 1):
                for depth in range(len(WALL_BLEED)):
                    x, y = column + side * step_x * (depth + 1), row + side * step_y * (depth + 1)
                    if not (0 <= y < source.shape[0] and 0 <= x < source.shape[1]):
                        break
                    for channel in range(3):
                        carried = source[y, x, channel] * WALL_BLEED[depth]
                        out[row, column, channel] = max(out[row, column, channel], carried)
                    if not _blocks(clear, left + x, top + y):
                        break


@no_alloc_kernel
def fade_beyond(light: Grid, edges: Grid) -> None:
    """Darken what lies outside the map. `edges` is as `Surrounded.edges`, for cells of `light`."""
    for row in range(light.shape[0]):
        for column in range(light.shape[1]):
            squared = 0.0
            for edge in range(len(edges)):
                beyond = edges[edge, 0] * column + edges[edge, 1] * row + edges[edge, 2]
                squared += max(beyond, 0.0) ** 2
            if squared > 0:
                left = max(1 - math.sqrt(squared), 0.0)
                for channel in range(3):
                    light[row, column, channel] *= left * left * (3 - 2 * left)


@no_alloc_kernel
def grade_texels(light: Grid, to_screen: Grid, grade: Grid, texels: NDArray[np.uint8]) -> None:
    """Grade and vignette. A texel's alpha is the saturation, since colour drains in the dark.

    `to_screen` takes a cell of the window to the view, from -1 to 1. `grade` holds a red, green and
    blue gain, the saturation in darkness and in full light, and the vignette's strength.
    """
    for row in range(light.shape[0]):
        for column in range(light.shape[1]):
            x = to_screen[0, 0] * column + to_screen[0, 1] * row + to_screen[0, 2]
            y = to_screen[1, 0] * column + to_screen[1, 1] * row + to_screen[1, 2]
            outwards = min((x * x + y * y) / 2, 1)
            gain = (1 - grade[5] * outwards * outwards * (3 - 2 * outwards)) * 255 / BRIGHTEST
            brightest = 0.0
            for channel in range(3):
                brightest = max(brightest, light[row, column, channel])
                value = light[row, column, channel] * grade[channel] * gain
                texels[row, column, channel] = min(value + 0.5, 255)
            saturation = grade[3] + (grade[4] - grade[3]) * min(brightest, 1)
            texels[row, column, 3] = min(saturation * 255 / BRIGHTEST + 0.5, 255)
