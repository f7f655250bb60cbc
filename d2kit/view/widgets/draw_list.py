"""The interface's quads, which wait in order until they are drawn in as few calls as can be."""

from contextlib import nullcontext
from itertools import groupby
from operator import attrgetter
from pathlib import Path
from struct import Struct
from typing import NamedTuple

import arcade
import numpy as np
from arcade.gl import Texture2D

from d2kit.view.render.batch import Instances, blending
from d2kit.view.render.camera import Box
from d2kit.view.widgets.rect import Rect

SHADERS = str(Path(__file__).with_name("interface"))
ATTRIBUTES = {"corner": 2, "sides": 4, "texels": 4, "tint": 4}
SHAPE, TINT = Struct("10f"), Struct("4f")
"""The two halves of a quad: its corner, sides and texels, and then its tint."""
QUAD_BYTES = SHAPE.size + TINT.size


class DrawState(NamedTuple):
    texture: Texture2D
    origin: tuple[int, int]
    """The pixel from which the quads are measured."""
    clip: Rect | None
    """In pixels."""


class Run(NamedTuple):
    state: DrawState
    quads: bytearray


class DrawList:
    def __init__(self, window: arcade.Window) -> None:
        self._window = window
        layout = " ".join(f"{floats}f" for floats in ATTRIBUTES.values())
        self._instances = Instances(window.ctx, SHADERS, layout, QUAD_BYTES, list(ATTRIBUTES))
        self.runs: list[Run] = []
        self.scissor: Rect | None = None
        """The clip that OpenGL has just now."""
        self._callers_scissor: tuple[int, ...] | None = None

    def draw(self, size: tuple[int, int], then_clip: Rect | None) -> None:
        """Draw the runs in a window of so many pixels, and forget them."""
        (width, height), runs, self.runs = size, self.runs, []
        with blending(self._window.ctx) if runs else nullcontext():
            for (texture, (left, top), clip), alike in groupby(runs, attrgetter("state")):
                quads = np.frombuffer(bytearray().join(run.quads for run in alike), np.uint8)
                self._clip_to(clip, height)
                texture.use(0)
                view = Box(-left, -top, width - left, height - top)
                self._instances.render(quads.reshape(-1, QUAD_BYTES), view)
        self._clip_to(then_clip, height)

    def close(self) -> None:
        self._instances.close()

    def _clip_to(self, clip: Rect | None, height: int) -> None:
        if clip == self.scissor:
            return
        target, ratio = self._window.ctx.active_framebuffer, self._window.get_pixel_ratio()
        if self.scissor is None:
            self._callers_scissor = target.scissor
        pixels = (clip.x, height - clip.bottom, *clip[2:]) if clip else self._callers_scissor
        # Arcade gives the scissor in pixels, but takes it in points, and rounds those down.
        target.scissor = pixels and tuple((side + 0.5) / ratio for side in pixels)
        self.scissor = clip
