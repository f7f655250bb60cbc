"""Drawing an array of quads in one instanced call."""

from pathlib import Path
from typing import Any, NamedTuple

from arcade.gl import BufferDescription, Context, Program
from pyglet import gl

from d2kit.view.render.camera import Box
from d2kit.view.render.pages import Pages
from d2kit.view.render.quads import QUAD, Quads

SHADERS = Path(__file__).parent / "shaders"
PAGES_UNIT, LIGHT_UNIT, CANVAS_UNIT = range(3)
PREMULTIPLIED = gl.GL_ONE, gl.GL_ONE_MINUS_SRC_ALPHA

# QUAD's fields, gathered into the vectors that quad.vert takes. The owner stays behind.
ATTRIBUTES = {
    "corner": "2f",
    "sides": "4f",
    "texels": "4f",
    "feet": "4f",
    "page_rise_setback_depth": "4f",
    "tint": "4f1",
    "flash": "4f1",
    "glow_additive_fades": "4f1",
}


class Opening(NamedTuple):
    """A soft hole in whatever fades and is nearer than `depth`."""

    x: float = 0
    y: float = 0
    depth: float = 0
    radius: float = 1
    strength: float = 0


class Shading(NamedTuple):
    """What a draw call needs beside its quads. The defaults suit quads that all glow."""

    smooth: bool = False
    to_light_map: tuple[float, ...] = (0.0,) * 9
    own_light: tuple[float, float, float] = (1.0, 1.0, 1.0)
    opening: Opening = Opening()


def load_program(ctx: Context, vertex: str, fragment: str, **defines: str) -> Program:
    return ctx.program(
        vertex_shader=(SHADERS / vertex).read_text(encoding="utf-8"),
        fragment_shader=(SHADERS / fragment).read_text(encoding="utf-8"),
        defines=defines,
    )


class QuadBatch:
    def __init__(self, ctx: Context, pages: Pages) -> None:
        self._ctx, self._pages, self._count = ctx, pages, 0
        self._colour = load_program(ctx, "quad.vert", "quad.frag")
        self._depth = load_program(ctx, "quad.vert", "depth.frag", DEPTH_ONLY="1")
        for program in (self._colour, self._depth):
            _set_uniforms(program, pages=PAGES_UNIT, light_map=LIGHT_UNIT, page_side=pages.side)
        self._buffer = ctx.buffer(reserve=QUAD.itemsize, usage="stream")
        layout = " ".join([*ATTRIBUTES.values(), "1x4"])
        description = BufferDescription(self._buffer, layout, list(ATTRIBUTES), instanced=True)
        self._geometry = ctx.geometry([description], mode=ctx.TRIANGLE_STRIP)

    def load(self, quads: Quads) -> None:
        self._count = len(quads)
        if self._count:
            self._buffer.orphan(quads.nbytes)
            self._buffer.write(quads.view("u1").data)

    def draw(self, view: Box, shading: Shading) -> None:
        """Blend the loaded quads, in order, over the active framebuffer."""
        self._ctx.blend_func = PREMULTIPLIED
        self._ctx.enable(self._ctx.BLEND)
        self._render(self._colour, view, shading)

    def draw_depth(self, view: Box, shading: Shading) -> None:
        """Write only the depth of their opaque pixels."""
        self._ctx.disable(self._ctx.BLEND)
        gl.glColorMask(False, False, False, False)
        self._render(self._depth, view, shading)
        gl.glColorMask(True, True, True, True)

    def close(self) -> None:
        self._geometry.flush()
        for resource in (self._buffer, self._colour, self._depth):
            resource.delete()

    def _render(self, program: Program, view: Box, shading: Shading) -> None:
        if not self._count:
            return
        self._pages.use(PAGES_UNIT, smooth=shading.smooth)
        opening = shading.opening
        _set_uniforms(
            program,
            view=(view.left, view.top, view.width, view.height),
            depth_step=1 / (self._count + 1),
            to_light_map=shading.to_light_map,
            own_light=shading.own_light,
            opening=(opening.x, opening.y, opening.depth, 1 / opening.radius),
            opening_strength=opening.strength,
        )
        self._geometry.render(program, vertices=4, instances=self._count)


def _set_uniforms(program: Program, **values: Any) -> None:
    """The depth pass has no use for some, and the compiler drops those."""
    for name, value in values.items():
        program.set_uniform_safe(name, value)
