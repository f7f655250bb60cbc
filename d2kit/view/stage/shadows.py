"""Creatures' shadows: each one's own picture, laid on the floor away from the light."""

import math

import numpy as np

from d2kit.core.components import Columns
from d2kit.jit import kernel_part, no_alloc_kernel
from d2kit.nav import line_of_sight
from d2kit.view.render.lens import Lens
from d2kit.view.render.light_kernels import Grid, Mask, falloff
from d2kit.view.render.lighting import Lighting
from d2kit.view.render.quads import BLACK, FLOOR, FULL, NOBODY, QUAD, STANDING, Quads

DARKEST = 0.6
FAINTEST = 0.06
LENGTH = 1.15
"""Beside the creature's height."""
OWN_LIGHT = 0.7
"""A light nearer than this many tiles is overhead, and casts less and less."""
CROWD = 160
"""With this many sprites in view there are no shadows, and they fade from half as many."""


def cast_shadows(figures: Quads, movers: Columns, lighting: Lighting, lens: Lens) -> Quads:
    darkness = DARKEST * min(2 - 2 * len(figures) / CROWD, 1)
    shadows = np.empty(len(figures) if darkness > 0 else 0, QUAD)
    if not len(shadows):
        return shadows
    ambient = sum(part * part for part in lighting.grade.ambient)
    lit_by = lighting.lights, lighting.clear, lighting.cells_per_tile, ambient
    return shadows[: _cast(figures, movers, *lit_by, darkness, lens, shadows)]


@no_alloc_kernel
def _cast(
    figures: Quads,
    movers: Columns,
    lights: Grid,
    clear: Mask,
    cells_per_tile: int,
    ambient: float,
    darkness: float,
    lens: Lens,
    shadows: Quads,
) -> int:
    eye, count = lens[0], 0
    for index in range(len(figures)):
        figure = figures[index]
        if figure.tier != STANDING or figure.additive or not movers[figure.owner].present:
            continue
        x, y = _to_world(lens, figure.left_x, figure.left_y)
        away_x, away_y = _away_from_light(lights, clear, cells_per_tile, ambient, x, y)
        strength = math.hypot(away_x, away_y)
        opacity = darkness * math.sqrt(strength) * (figure.tint >> 24) / FULL
        if opacity < FAINTEST:
            continue
        # Where one pixel up the picture, and one across it, fall on the floor.
        away_x, away_y = away_x / strength, away_y / strength
        up_x = (eye.xx * away_x + eye.xy * away_y) * LENGTH / eye.up
        up_y = (eye.yx * away_x + eye.yy * away_y) * LENGTH / eye.up
        side_x = (eye.xy * away_x - eye.xx * away_y) / eye.across
        side_y = (eye.yy * away_x - eye.yx * away_y) / eye.across
        if side_x < 0:
            side_x, side_y = -side_x, -side_y
        left, top = figure.x - figure.left_x, figure.left_y - figure.y
        shadows[count] = figure
        shadow = shadows[count]
        shadow.x = figure.left_x + left * side_x + top * up_x
        shadow.y = figure.left_y + left * side_y + top * up_y
        shadow.across_x, shadow.across_y = figure.across_x * side_x, figure.across_x * side_y
        shadow.down_x, shadow.down_y = -figure.down_y * up_x, -figure.down_y * up_y
        shadow.tint, shadow.additive, shadow.flash = BLACK, FULL, int(opacity * FULL) << 24
        shadow.tier, shadow.owner, shadow.depth = FLOOR, NOBODY, eye.top
        count += 1
    return count


@kernel_part
def _to_world(lens: Lens, x: float, y: float) -> tuple[float, float]:
    eye = lens[0]
    x, y, area = x - eye.x, y - eye.y, eye.xx * eye.yy - eye.xy * eye.yx
    return (x * eye.yy - y * eye.xy) / area, (y * eye.xx - x * eye.yx) / area


@kernel_part
def _away_from_light(
    lights: Grid, clear: Mask, cells: int, ambient: float, x: float, y: float
) -> tuple[float, float]:
    """The mean direction of the light at a point: short where it comes from all sides."""
    sum_x = sum_y = 0.0
    total = ambient
    for light in range(len(lights)):
        from_x, from_y, radius = float(lights[light, 0]), float(lights[light, 1]), lights[light, 2]
        distance = math.hypot(x - from_x, y - from_y)
        if distance < radius and line_of_sight(
            clear, x * cells, y * cells, from_x * cells, from_y * cells
        ):
            energy = lights[light, 3] + lights[light, 4] + lights[light, 5]
            energy *= falloff((distance / radius) ** 2) * min(distance / OWN_LIGHT, 1)
            sum_x += energy * (x - from_x) / max(distance, OWN_LIGHT)
            sum_y += energy * (y - from_y) / max(distance, OWN_LIGHT)
            total += energy
    return (sum_x / total, sum_y / total) if total > 0 else (0.0, 0.0)
