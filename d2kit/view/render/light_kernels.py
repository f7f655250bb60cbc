"""Kernels that light each cell of the navigation grid. Positions and radii are in cells.

Light is held as [channel, y, x]. The inner loops run along a row in single precision, so that the
compiler can do four cells at a time.
"""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from d2kit.jit import inline_kernel, kernel

Grid = NDArray[np.float32]
Mask = NDArray[np.bool_]

single: Any = np.float32
ZERO, HALF, ONE = single(0), single(0.5), single(1)

MAX_REACH = 96
EMBEDDED_RINGS = 3
"""A light inside something opaque, such as a brazier, shines through this many cells of it."""
CORE_FALLOFF = 20.0
BRIGHTEST = 2.0
"""What a full texel of the light map multiplies by; the shaders have the same number."""
WALL_BLEED = (1.0, 1.0, 1.0, 0.95, 0.7, 0.35)
"""The share of the light at a wall's face that lights its top, by cells from the face."""


@inline_kernel
def _blocks(clear: Mask, x: int, y: int) -> bool:
    return 0 <= y < clear.shape[0] and 0 <= x < clear.shape[1] and not clear[y, x]


@inline_kernel
def falloff(squared: float) -> float:
    """A light's energy, at the square of a share of its radius."""
    return (ONE - squared) * (ONE - squared) / (ONE + single(CORE_FALLOFF) * squared)


@inline_kernel
def sample(tiles: Grid, x: float, y: float) -> float:
    """Blend between the values at the centres of the four nearest tiles."""
    last_y, last_x = tiles.shape[0] - 1, tiles.shape[1] - 1
    x, y = min(max(x - 0.5, 0.0), last_x), min(max(y - 0.5, 0.0), last_y)
    left, top = int(x), int(y)
    right, bottom = min(left + 1, last_x), min(top + 1, last_y)
    upper = tiles[top, left] + (tiles[top, right] - tiles[top, left]) * (x - left)
    lower = tiles[bottom, left] + (tiles[bottom, right] - tiles[bottom, left]) * (x - left)
    return upper + (lower - upper) * (y - top)


@inline_kernel
def cast_shadows(clear: Mask, x: float, y: float, reach: int, shine: Grid) -> None:
    """Fill `shine`, centred on the cell of (x, y), with how much of each cell can be seen from it.

    It spreads outwards in square rings. A cell blends the two cells of the ring before through
    which its ray came, so it costs the same at any distance, and shadows soften as they lengthen.
    """
    cell_x, cell_y = math.floor(x), math.floor(y)
    off_x, off_y = x - cell_x - 0.5, y - cell_y - 0.5
    embedded = EMBEDDED_RINGS if _blocks(clear, cell_x, cell_y) else 0
    centre, open_rings = MAX_REACH, _open_rings(clear, cell_x, cell_y, reach)
    for row in range(centre - open_rings, centre + open_rings + 1):
        for column in range(centre - open_rings, centre + open_rings + 1):
            shine[row, column] = 1
    for ring in range(open_rings + 1, reach + 1):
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


@inline_kernel
def _open_rings(clear: Mask, x: int, y: int, most: int) -> int:
    """How many square rings round a cell have nothing in them that casts a shadow."""
    for ring in range(1, most + 1):
        for along in range(-ring, ring + 1):
            for out in range(-ring, ring + 1, 2 * ring):
                if _blocks(clear, x + out, y + along) or _blocks(clear, x + along, y + out):
                    return ring - 1
    return most


@inline_kernel
def _crossing(along: int, offset: float, over_run: float, ring: int) -> tuple[int, int, float]:
    """The two cells of the ring before between which a ray passes, and the second one's share."""
    last = ring - 1
    place = min(max(along - (along - offset) * over_run, -last), last)
    first = int(place + last) - last
    return first, min(first + 1, last), place - first


@kernel
def add_lights(clear: Mask, lights: Grid, left: int, top: int, shine: Grid, total: Grid) -> None:
    """Add rows of x, y, radius, red, green and blue to a window of cells at (left, top)."""
    for light in range(len(lights)):
        x, y = float(lights[light, 0]), float(lights[light, 1])
        radius = min(lights[light, 2], MAX_REACH - 1)
        reach, cell_x, cell_y = int(radius) + 1, math.floor(x), math.floor(y)
        cast_shadows(clear, x, y, reach, shine)
        over_square = single(1 / (radius * radius))
        for row in range(max(cell_y - reach, top), min(cell_y + reach + 1, top + total.shape[1])):
            down = single((row + 0.5 - y) ** 2)
            half = math.sqrt(max(radius * radius - down, 0.0))
            first = max(math.ceil(x - half - 0.5), left)
            end = min(math.ceil(x + half - 0.5), left + total.shape[2])
            seen = shine[MAX_REACH + row - cell_y][MAX_REACH + first - cell_x :]
            for channel in range(3):
                sums, energy = total[channel, row - top][first - left :], lights[light, 3 + channel]
                for step in range(end - first):
                    across = single(first + 0.5 - x) + single(step)
                    reaching = falloff((down + across * across) * over_square)
                    sums[step] += seen[step] * seen[step] * reaching * energy


@kernel
def expose(
    total: Grid, shown: Grid, cells_per_tile: int, left: int, top: int, ambient: Grid, spare: Grid
) -> None:
    """Turn summed light into what pictures are multiplied by. `shown` dims it, tile by tile."""
    least = min(ambient[0], ambient[1], ambient[2])
    darkness, cell = ONE - least * least, 1 / cells_per_tile  # lamps add nothing to daylight
    for row in range(total.shape[1]):
        for column in range(total.shape[2] if shown.size > 1 or row == 0 else 0):
            spare[column] = sample(shown, (left + column + 0.5) * cell, (top + row + 0.5) * cell)
        for channel in range(3):
            floor = ambient[channel] * ambient[channel]
            for column in range(total.shape[2]):
                lamps = total[channel, row, column]
                lamps *= darkness / (ONE + lamps * single(BRIGHTEST**-2))
                total[channel, row, column] = math.sqrt(floor + lamps) * spare[column]


@kernel
def bleed_into_walls(clear: Mask, left: int, top: int, source: Grid, out: Grid, step: int) -> None:
    """Carry light from open cells into the walls beside them: along x if `step` is 1, else y.

    `out` begins as a copy of `source`.
    """
    step_x, step_y, (_, height, width) = step, 1 - step, source.shape
    for row in range(max(-top, 0), min(clear.shape[0] - top, height)):
        for column in range(max(-left, 0), min(clear.shape[1] - left, width)):
            if clear[top + row, left + column]:
                continue
            for side in (-1, 1):
                for depth in range(len(WALL_BLEED)):
                    x, y = column + side * step_x * (depth + 1), row + side * step_y * (depth + 1)
                    if not (0 <= y < height and 0 <= x < width):
                        break
                    for channel in range(3):
                        carried = source[channel, y, x] * single(WALL_BLEED[depth])
                        out[channel, row, column] = max(out[channel, row, column], carried)
                    if not _blocks(clear, left + x, top + y):
                        break


@kernel
def fade_beyond(light: Grid, edges: Grid, spare: Grid) -> None:
    """Darken what lies outside the map. `edges` is as `Surrounded.edges`, for cells of `light`."""
    for row in range(light.shape[1] if len(edges) else 0):
        for column in range(light.shape[2]):
            spare[column] = 0
        for edge in range(len(edges)):
            slope, start = edges[edge, 0], edges[edge, 1] * single(row) + edges[edge, 2]
            for column in range(light.shape[2]):
                beyond = max(start + slope * single(column), ZERO)
                spare[column] += beyond * beyond
        for column in range(light.shape[2]):
            share = _smoothed(max(ONE - math.sqrt(spare[column]), ZERO))
            for channel in range(3):
                light[channel, row, column] *= share


@kernel
def grade_texels(light: Grid, to_screen: Grid, grade: Grid, texels: NDArray[np.uint32]) -> None:
    """Grade and vignette. A texel's alpha is the saturation, since colour drains in the dark.

    `to_screen` takes a cell of the window to the view, from -1 to 1. `grade` holds a red, green and
    blue gain, the saturation in darkness and in full light, and the vignette's strength.
    """
    red_gain, green_gain, blue_gain = grade[0], grade[1], grade[2]
    drab, vivid, vignette = grade[3], grade[4], grade[5]
    step_x, step_y = to_screen[0, 0], to_screen[1, 0]
    for row in range(light.shape[1]):
        start_x = to_screen[0, 1] * single(row) + to_screen[0, 2]
        start_y = to_screen[1, 1] * single(row) + to_screen[1, 2]
        for column in range(light.shape[2]):
            x, y = start_x + step_x * single(column), start_y + step_y * single(column)
            gain = ONE - vignette * _smoothed(min((x * x + y * y) * HALF, ONE))
            red, green, blue = light[0, row, column], light[1, row, column], light[2, row, column]
            texel = _byte(drab + (vivid - drab) * min(max(red, green, blue), ONE)) << 24
            texel |= _byte(blue * blue_gain * gain) << 16 | _byte(green * green_gain * gain) << 8
            texels[row, column] = texel | _byte(red * red_gain * gain)


@inline_kernel
def _smoothed(share: float) -> float:
    return share * share * (single(3) - single(2) * share)


@inline_kernel
def _byte(value: float) -> int:
    return int(np.int32(min(value * single(255 / BRIGHTEST) + HALF, single(255))))
