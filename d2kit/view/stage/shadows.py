"""Creatures' shadows: each one's own picture, laid on the floor away from the light."""

import math

import numpy as np

from d2kit.core.components import Columns
from d2kit.jit import kernel_part, no_alloc_kernel
from d2kit.nav import line_of_sight
from d2kit.view.render.lens import ViewParams
from d2kit.view.render.light_kernels import Grid, Mask, falloff
from d2kit.view.render.lighting import Lighting
from d2kit.view.render.quads import BLACK, FLOOR, FULL, NOBODY, QUAD, Quads

DARKEST = 0.6
FAINTEST = 0.06
LENGTH = 1.15
"""Beside the creature's height."""
OWN_LIGHT = 0.7
"""A light nearer than this many tiles is overhead, and casts less and less."""
CROWD = 160
"""With this many sprites in view there are no shadows, and they fade from half as many."""


def cast_shadows(sprites: Quads, movers: Columns, lighting: Lighting, params: ViewParams) -> Quads:
    darkness = DARKEST * min(2 - 2 * len(sprites) / CROWD, 1)
    shadows = np.empty(len(sprites) if darkness > 0 else 0, QUAD)
    if not len(shadows):
        return shadows
    ambient = sum(part * part for part in lighting.grade.ambient)
    lit_by = lighting.lights, lighting.clear, lighting.cells_per_tile, ambient
    return shadows[: _cast(sprites, movers, *lit_by, darkness, params, shadows)]


@no_alloc_kernel
def _cast(
    sprites: Quads,
    movers: Columns,
    lights: Grid,
    clear: Mask,
    cells_per_tile: int,
    ambient: float,
    darkness: float,
    params: ViewParams,
    shadows: Quads,
) -> int:
    view, count = params[0], 0
    for index in range(len(sprites)):
        sprite = sprites[index]
        if sprite.tier == FLOOR or sprite.additive or not movers[sprite.owner].present:
            continue
        x, y = _to_world(params, sprite.left_x, sprite.left_y)
        away_x, away_y = _away_from_light(lights, clear, cells_per_tile, ambient, x, y)
        strength = math.hypot(away_x, away_y)
        opacity = darkness * math.sqrt(strength) * (sprite.tint >> 24) / FULL
        if opacity < FAINTEST:
            continue
        # Where one pixel up the picture, and one across it, fall on the floor.
        away_x, away_y = away_x / strength, away_y / strength
        up_x = (view.xx * away_x + view.xy * away_y) * LENGTH / view.up
        up_y = (view.yx * away_x + view.yy * away_y) * LENGTH / view.up
        side_x = (view.xy * away_x - view.xx * away_y) / view.across
        side_y = (view.yy * away_x - view.yx * away_y) / view.across
        if side_x < 0:
            side_x, side_y = -side_x, -side_y
        left, top = sprite.x - sprite.left_x, sprite.left_y - sprite.y
        shadows[count] = sprite
        shadow = shadows[count]
        shadow.x = sprite.left_x + left * side_x + top * up_x
        shadow.y = sprite.left_y + left * side_y + top * up_y
        shadow.across_x, shadow.across_y = sprite.across_x * side_x, sprite.across_x * side_y
        shadow.down_x, shadow.down_y = -sprite.down_y * up_x, -sprite.down_y * up_y
        shadow.tint, shadow.additive, shadow.flash = BLACK, FULL, int(opacity * FULL) << 24
        shadow.tier, shadow.owner, shadow.depth = FLOOR, NOBODY, view.top
        count += 1
    return count


@kernel_part
def _to_world(params: ViewParams, x: float, y: float) -> tuple[float, float]:
    view = params[0]
    x, y, area = x - view.x, y - view.y, view.xx * view.yy - view.xy * view.yx
    return (x * view.yy - y * view.xy) / area, (y * view.xx - x * view.yx) / area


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
