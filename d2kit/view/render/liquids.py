"""Water that moves: the still ground, bent and lit by two layers of drifting noise.

A mask is painted beside the ground's canvas, from the same quads. So whatever lies over a liquid,
such as a plank, hides it there too, and stays still.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from arcade.gl import Context
from numpy.typing import NDArray

from d2kit.formats.projection import Point, Projection
from d2kit.view.render.batch import (
    CANVAS_UNIT,
    LIGHT_UNIT,
    MASK_UNIT,
    NOISE_UNIT,
    Instances,
    QuadBatch,
    Shading,
)
from d2kit.view.render.camera import Box
from d2kit.view.render.noise import WAVES, noise_texture
from d2kit.view.render.quads import Quads, edges
from d2kit.view.render.view_params import pixels_across

BLOCK = 64
"""Only the blocks of this many pixels that hold some liquid pay for its shader."""
MOST_RIPPLE = 12
"""In map pixels."""
LAYERS = ((1.0, (0.5, 0.87)), (1.4, (-0.85, -0.5)))
"""For each layer of waves: how fine it is, and which way it goes."""
LAP_SECONDS = 4.5

Boxes = NDArray[np.float32]
"""(n, 4): left, top, right and bottom."""


class LiquidLook(NamedTuple):
    """The `liquids` table documents these."""

    size: float
    speed: float
    flow: Point
    ripple: float
    swell: float
    glint: float
    foam: float
    color: tuple[float, float, float]
    glow: float


def mark_liquid(quads: Quads, number: int, corners: Sequence[float], centre: Point) -> None:
    """Make flat quads those of a liquid, in fields that only standing ones otherwise use."""
    quads["fades"], (quads["left_x"], quads["left_y"]) = number, centre
    quads["setback"] = sum(round(wet) << nth for nth, wet in enumerate(corners))


class LiquidPass:
    def __init__(self, ctx: Context, batch: QuadBatch) -> None:
        self._batch, self._masking = batch, batch.with_shaders("liquid_mask")
        self._surface = Instances(ctx, "liquid", "4f", 16, ["box"])
        program, self._noise = self._surface.program, noise_texture(ctx)
        program["canvas"], program["light_map"] = CANVAS_UNIT, LIGHT_UNIT
        program["mask"], program["waves"] = MASK_UNIT, NOISE_UNIT
        self._runs: dict[int, Boxes] = {}
        """Boxes that cover the surveyed ground, by the number of their liquid. 0 is dry."""

    def paint_mask(self, quads: Quads, box: Box, grid: Projection) -> None:
        if quads["fades"].any():
            self._masking.program["to_world"] = np.linalg.inv(grid.matrix[:, :2]).T.ravel()
            self._batch.draw_with(self._masking, quads, box)

    def survey(self, quads: Quads, box: Box) -> None:
        """Find the liquids among the ground's quads in a box."""
        box = box.snapped_outwards(BLOCK)
        numbers = np.zeros((int(box.height) // BLOCK, int(box.width) // BLOCK), int)
        wet = quads.take(np.flatnonzero(quads["fades"]))
        spans = (edges(wet).T - box[:2] * 2) / BLOCK
        spans = np.column_stack([spans[:, :2], np.ceil(spans[:, 2:]), wet["fades"]]).clip(min=0)
        for left, top, right, bottom, number in spans.astype(int).tolist():
            numbers[top:bottom, left:right] = number
        row, first = np.diff(numbers, axis=1, prepend=-1).nonzero()
        last = np.diff(numbers, axis=1, append=-1).nonzero()[1]
        runs = np.column_stack([first, row, last + 1, row + 1]) * BLOCK + box[:2] * 2
        kinds = numbers[row, first]
        self._runs = {one: runs[kinds == one].astype("f4") for one in np.unique(kinds).tolist()}

    def draw(
        self,
        boxes: Boxes,
        looks: Sequence[LiquidLook | None],
        grid: Projection,
        view: Box,
        in_canvas: tuple[float, ...],
        shading: Shading,
        seconds: float,
        *,
        blended: bool,
    ) -> Boxes:
        """Draw the liquids within some boxes of ground, and return the rest of those boxes."""
        still = [runs for one, runs in self._runs.items() if not one or not looks[one - 1]]
        if len(still) == len(self._runs):
            return boxes
        self._noise.use(NOISE_UNIT)
        uniforms, lap = self._surface.uniforms, math.sin(seconds * math.tau / LAP_SECONDS)
        for number, runs in self._runs.items():
            if number and (look := looks[number - 1]) and len(wet := _overlaps(boxes, runs)):
                reach, (near, far) = MOST_RIPPLE * look.ripple, _wave_layers(look, grid, seconds)
                uniforms.set(
                    in_canvas=in_canvas,
                    to_light_map=shading.to_light_map,
                    lap=lap,
                    ripple=(in_canvas[2] * reach / view.width, in_canvas[3] * reach / view.height),
                    look=(look.swell, look.glint, look.foam, look.glow),
                    highlight=look.color,
                    near_waves=near,
                    far_waves=far,
                )
                self._surface.draw(wet, view, blended=blended)
        return _overlaps(boxes, np.concatenate([boxes[:0], *still]))

    def close(self) -> None:
        self._masking.close()
        self._surface.close()
        self._noise.delete()


def _wave_layers(look: LiquidLook, grid: Projection, seconds: float) -> list[tuple[float, ...]]:
    """Return each layer's scale and offset, which take map pixels to the noise."""
    # Waves are somewhat longer than they are deep, besides being foreshortened.
    across = 1 / pixels_across(grid)
    down = across * 1.5 * grid.tile_width / grid.tile_height
    flow_x, flow_y = grid.vector_to_pixels(*look.flow)
    layers: list[tuple[float, ...]] = []
    for fineness, (way_x, way_y) in LAYERS:
        scale = fineness / (look.size * WAVES)
        speeds = flow_x * across + way_x * look.speed, flow_y * down + way_y * look.speed
        offsets = (-speed * seconds * scale % 1 for speed in speeds)
        layers.append((across * scale, down * scale, *offsets))
    return layers


def _overlaps(first: Boxes, second: Boxes) -> Boxes:
    both = np.maximum(first[:, np.newaxis], second)
    both[..., 2:] = np.minimum(first[:, np.newaxis, 2:], second[:, 2:])
    return both[(both[..., 0] < both[..., 2]) & (both[..., 1] < both[..., 3])]
