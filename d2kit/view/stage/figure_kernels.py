"""From the columns of everything that has a sprite to this frame's quads."""

import math

import numpy as np
from numpy.typing import NDArray

from d2kit.core.components import Columns
from d2kit.data.sprites import direction_index
from d2kit.data.values import WHITE
from d2kit.jit import kernel_part, no_alloc_kernel
from d2kit.view.render.lens import Lens
from d2kit.view.render.light_kernels import Grid, sample
from d2kit.view.render.quads import FLOOR, FULL, NOBODY, Quads
from d2kit.view.stage.wardrobe import Tables

FIGURE = np.dtype(
    [("id", "i8"), ("sheet", "i4"), ("look", "i4"), ("struck_at", "f8")],
    align=True,
)
"""What the view remembers of the entity in each slot."""

HIT_FLASH_SECONDS = 0.14
HIT_FLASH = (100, 76, 56)
OWN_GLOW = 30
"""Creatures are a little brighter than where they stand, so that they never vanish in it."""
TOO_DIM = 0.03
FULLY_SHOWN = 0.5


@no_alloc_kernel
def find_stale(
    sprites: Columns, ids: NDArray[np.int64], figures: NDArray[np.void], slots: NDArray[np.int64]
) -> int:
    """Note the slots whose entity or sheet is not the one remembered, and return how many."""
    count = 0
    for slot in range(len(sprites)):
        sprite, figure = sprites[slot], figures[slot]
        if sprite.present and (figure.id != ids[slot] or figure.sheet != sprite.sheet):
            slots[count] = slot
            count += 1
    return count


@kernel_part
def _pose(tables: Tables, look: int, stance: int, phase: float, x: float, y: float) -> int:
    clip = tables.clips[tables.clip_of[look, stance]]
    step = 0
    for end in range(clip.first_step, clip.first_step + clip.steps - 1):
        step += phase >= tables.step_ends[end]
    direction = direction_index(x, y, clip.directions)
    return tables.first_pose[look] + tables.frames[clip.first_frame + direction * clip.steps + step]


@kernel_part
def _tint(first: int, second: int, opacity: float) -> int:
    """Two 0xRRGGBB colours multiplied, as a quad's tint."""
    tint = int(opacity * FULL + 0.5) << 24
    if first & second == WHITE:
        return tint | WHITE
    for channel in range(3):
        shift = 16 - 8 * channel
        tint |= (first >> shift & FULL) * (second >> shift & FULL) // FULL << 8 * channel
    return tint


@kernel_part
def _hit_flash(since: float) -> int:
    if since >= HIT_FLASH_SECONDS:
        return 0
    left = 1 - since / HIT_FLASH_SECONDS
    return int(HIT_FLASH[0] * left) | int(HIT_FLASH[1] * left) << 8 | int(HIT_FLASH[2] * left) << 16


@no_alloc_kernel
def figure_quads(
    positions: Columns,
    sprites: Columns,
    healths: Columns,
    figures: NDArray[np.void],
    tables: Tables,
    shown: Grid,
    lens: Lens,
    art_scale: float,
    alpha: float,
    seconds: float,
    quads: Quads,
) -> int:
    """Returns how many quads there are. If `quads` is too short, only the first are written."""
    eye, count = lens[0], 0
    for slot in range(len(sprites)):
        position, sprite, figure = positions[slot], sprites[slot], figures[slot]
        if not (sprite.present and position.present) or figure.look < 0:
            continue
        world_x = position.last_x + (position.x - position.last_x) * alpha
        world_y = position.last_y + (position.y - position.last_y) * alpha
        visibility = sample(shown, world_x, world_y)
        if visibility < TOO_DIM:
            continue
        x = math.floor((eye.xx * world_x + eye.xy * world_y + eye.x) * eye.snap + 0.5) / eye.snap
        floor_y = (
            math.floor((eye.yx * world_x + eye.yy * world_y + eye.y) * eye.snap + 0.5) / eye.snap
        )

        facing_x, facing_y = position.facing_x, position.facing_y
        if eye.xy == 0:  # Sprites' directions go by the screen, and this map is not a diamond.
            facing_x, facing_y = facing_x + facing_y, facing_y - facing_x
        pose = _pose(tables, figure.look, sprite.stance, sprite.phase, facing_x, facing_y)
        has_health = healths[slot].present
        is_corpse = has_health and healths[slot].dead and sprite.phase >= 1
        tint = _tint(sprite.tint, sprite.shade, sprite.opacity * min(visibility / FULLY_SHOWN, 1))
        flash = _hit_flash(seconds - figure.struck_at)
        scale, floating = sprite.scale * art_scale, int(sprite.height * eye.up + 0.5)

        for index in range(tables.pose_starts[pose], tables.pose_starts[pose + 1]):
            part = tables.quads[index]
            is_shadow = part.tier == FLOOR
            lifted = 0 if is_shadow else floating
            left, top = x + part.x * scale, floor_y - lifted + part.y * scale
            width, height = part.width * scale, part.height * scale
            if (
                left > eye.right
                or left + width < eye.left
                or top > eye.bottom
                or top + height < eye.top
            ):
                continue
            count += 1
            if count > len(quads):
                continue
            quads[count - 1] = part
            quad = quads[count - 1]
            quad.x, quad.y, quad.across_x, quad.down_y = left, top, width, height
            quad.left_x = quad.right_x = x
            quad.left_y = quad.right_y = quad.depth = floor_y
            quad.tint = tint
            if is_shadow:
                quad.depth = eye.top  # under corpses and loot
                quad.owner = NOBODY
                continue
            quad.owner, quad.flash = slot, flash
            if sprite.glow:
                quad.glow = quad.additive = FULL
            elif has_health and not is_corpse:
                quad.glow = max(quad.glow, OWN_GLOW)
            if sprite.flat or is_corpse:
                quad.tier = FLOOR
    return count
