"""The ground in view, cached in one texture: the canvas.

However many layers, decals and bloodstains it has, the ground then costs one fill a frame, and
it is filtered as one picture, so no zoom shows seams. The canvas wraps round: scrolling paints
only the edge that comes into view.
"""

import math
from collections.abc import Iterator, Mapping
from itertools import product

import numpy as np
from arcade.gl import Context, Framebuffer
from numpy.typing import NDArray

from d2kit.view.render.batch import (
    CANVAS_UNIT,
    LIGHT_UNIT,
    MASK_UNIT,
    Instances,
    QuadBatch,
    Shading,
)
from d2kit.view.render.camera import Box
from d2kit.view.render.liquids import MOST_RIPPLE, LiquidLook, LiquidPass
from d2kit.view.render.pages import use_texture
from d2kit.view.render.quads import Quads, around, edges, joined, new_quads, touching
from d2kit.view.render.scenery import Scenery

STEP = 32
"""The painted part moves by this many pixels at a time."""
SIZE_STEP = 256
MAX_STAINS = 1500
MAX_PATCHES = 4
"""More new stains than this in a frame are painted as one patch."""


class Ground:
    def __init__(self, ctx: Context, batch: QuadBatch) -> None:
        self._ctx, self._batch = ctx, batch
        self._lit, self._unlit = (
            Instances(ctx, "ground", "4f", 16, ["box"], fragment)
            for fragment in ("ground", "unlit_ground")
        )
        self._lit.program["canvas"] = self._unlit.program["canvas"] = CANVAS_UNIT
        self._lit.program["light_map"] = LIGHT_UNIT
        self._canvas = ctx.framebuffer(color_attachments=[ctx.texture((1, 1))])
        self._mask = ctx.framebuffer(color_attachments=[ctx.texture((1, 1))])
        self._liquids: LiquidPass | None = None
        """Made for the first map that has any."""
        self.liquid_looks: Mapping[str, LiquidLook] = {}
        self._painted: Box | None = None
        self._stale: list[Box] = []
        self.stains = new_quads(0)

    def reset(self, stains: Quads) -> None:
        self._painted, self.stains = None, stains

    def stain(self, quads: Quads) -> None:
        """Paint decals on the ground, which keeps the newest MAX_STAINS."""
        if not len(quads):
            return
        self.stains = joined([self.stains, quads])[-MAX_STAINS:]
        self.repaint([Box(*box) for box in edges(quads).T.tolist()])

    def repaint(self, boxes: list[Box]) -> None:
        """Have these parts painted again at the next update."""
        self._stale += boxes
        if len(self._stale) > MAX_PATCHES:
            self._stale = [around(np.array(self._stale).T)]

    def update(self, scenery: Scenery, view: Box, seconds: float) -> None:
        margin = MOST_RIPPLE if scenery.liquids else 1  # Filtering reads a texel beyond the view.
        wanted = view.grown(margin).snapped_outwards(STEP)
        self._fit(view.grown(margin + STEP), has_liquids=bool(scenery.liquids))
        changed = [plane.animate(seconds, wanted) for plane in scenery.ground]
        boxes = [wanted]
        if kept := self._painted and self._painted.overlap(wanted):
            stale = [box.overlap(kept) for box in [*changed, *self._stale] if box]
            boxes = [*_outside(kept, wanted), *filter(None, stale)]
        for box in boxes:
            self._paint(scenery, box.snapped_outwards(1))
        if boxes and scenery.liquids and self._liquids:
            quads = joined([plane.quads_in(wanted) for plane in scenery.ground])
            self._liquids.survey(quads, wanted)
        self._painted, self._stale = wanted, []

    def draw(
        self,
        scenery: Scenery,
        boxes: NDArray[np.float32],
        view: Box,
        shading: Shading,
        seconds: float,
    ) -> None:
        texture, blended = self._canvas.color_attachments[0], bool(scenery.behind)
        use_texture(texture, CANVAS_UNIT, smooth=shading.smooth)
        width, height = texture.size
        corner = view.left % width / width, 1 - view.top % height / height
        in_canvas = *corner, view.width / width, -view.height / height
        if scenery.liquids and self._liquids:
            use_texture(self._mask.color_attachments[0], MASK_UNIT, smooth=False)
            looks = [self.liquid_looks.get(name) for name in scenery.liquids]
            frame = scenery.map.projection, view, in_canvas, shading, seconds
            boxes = self._liquids.draw(boxes, looks, *frame, blended=blended)
        instances = self._unlit if shading.is_plain_day else self._lit
        instances.uniforms.set(in_canvas=in_canvas)
        self._lit.uniforms.set(to_light_map=shading.to_light_map)
        instances.draw(boxes, view, blended=blended)

    def close(self) -> None:
        _delete(self._canvas)
        _delete(self._mask)
        self._lit.close()
        self._unlit.close()
        if self._liquids:
            self._liquids.close()

    def _fit(self, box: Box, *, has_liquids: bool) -> None:
        width, height = (math.ceil(one / SIZE_STEP) * SIZE_STEP for one in (box.width, box.height))
        if width > self._canvas.width or height > self._canvas.height:
            self._canvas = self._resized(self._canvas, (width, height))
        if has_liquids and self._mask.size != self._canvas.size:
            self._mask = self._resized(self._mask, self._canvas.size)
            self._liquids = self._liquids or LiquidPass(self._ctx, self._batch)

    def _resized(self, canvas: Framebuffer, size: tuple[int, int]) -> Framebuffer:
        _delete(canvas)
        self._painted = None
        return self._ctx.framebuffer(color_attachments=[self._ctx.texture(size)])

    def _paint(self, scenery: Scenery, box: Box) -> None:
        stains = self.stains.take(touching(edges(self.stains), box))
        tiles = joined([plane.quads_in(box) for plane in scenery.ground])
        background = (0, 0, 0, 0) if scenery.behind else scenery.background
        for part in _cleared_parts(self._canvas, box, background):
            self._batch.draw_unlit(joined([tiles, stains]), part, Shading())
        if scenery.liquids and self._liquids:
            for part in _cleared_parts(self._mask, box, (0, 0, 0, 0)):
                self._liquids.paint_mask(tiles, part, scenery.map.projection)


def _delete(canvas: Framebuffer) -> None:
    canvas.color_attachments[0].delete()
    canvas.delete()


def _cleared_parts(
    canvas: Framebuffer, box: Box, color: tuple[int, int, int, int]
) -> Iterator[Box]:
    """Yield each part of a box that does not wrap round, when it is ready to be drawn in."""
    with canvas.activate():
        for part in _split_at_wraps(box, canvas.size):
            bottom = canvas.height - part.top % canvas.height - part.height
            corner_and_size = part.left % canvas.width, bottom, part.width, part.height
            canvas.viewport = tuple(np.array(corner_and_size, int).tolist())
            canvas.clear(color=color)
            yield part


def _outside(inner: Box, outer: Box) -> list[Box]:
    """The parts of `outer` round `inner`."""
    sides = [
        outer._replace(bottom=inner.top),
        outer._replace(top=inner.bottom),
        inner._replace(left=outer.left, right=inner.left),
        inner._replace(left=inner.right, right=outer.right),
    ]
    return [side for side in sides if side.width and side.height]


def _split_at_wraps(box: Box, size: tuple[int, int]) -> Iterator[Box]:
    width, height = size
    left, top = box.left // width * width, box.top // height * height
    for x, y in product((left, left + width), (top, top + height)):
        if part := box.overlap(Box(x, y, x + width, y + height)):
            yield part
