"""Drawing an array of quads in one instanced call."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple, cast

import numpy as np
from arcade.gl import BufferDescription, Context, Program
from pyglet import gl

from d2kit.view.render.camera import Box
from d2kit.view.render.pages import TextureAtlas
from d2kit.view.render.picture_sets import SIDE
from d2kit.view.render.quads import QUAD, Quads

SHADERS = Path(__file__).parent / "shaders"
PAGES_UNIT, LIGHT_UNIT, CANVAS_UNIT, MASK_UNIT, NOISE_UNIT = range(5)
PREMULTIPLIED = gl.GL_ONE, gl.GL_ONE_MINUS_SRC_ALPHA

# QUAD's fields, gathered into the vectors that quad.vert takes. The last two stay behind.
ATTRIBUTES = {
    "corner": "2f",
    "sides": "4f",
    "texels": "4f",
    "feet": "4f",
    "page_rise_setback_depth": "4f",
    "tint": "4f1",
    "flash": "4f1",
    "glow_additive_fades": "4f1",
    "on_page": "2u2",
}


class Cutout(NamedTuple):
    """A soft hole in the quads that fade and are nearer than `depth`."""

    x: float = 0
    y: float = 0
    depth: float = 0
    radius: float = 1
    strength: float = 0


class Shading(NamedTuple):
    """The uniforms of a draw call. The defaults suit quads that all glow."""

    smooth: bool = False
    to_light_map: tuple[float, ...] = (0.0,) * 9
    own_light: tuple[float, float, float] = (1.0, 1.0, 1.0)
    top_light: float = 1.0
    cutout: Cutout = Cutout()
    is_plain_day: bool = False


def load_program(ctx: Context, shaders: str, fragment: str = "", shared: str = "") -> Program:
    """Compile a pair of shaders. The file `shared` goes in at the top of the vertex shader."""

    def read(name: str) -> str:
        return (SHADERS / name).read_text(encoding="utf-8")

    version, rest = read(f"{shaders}.vert").split("\n", 1)
    vertex = f"{version}\n{read(f'{shared}.glsl') if shared else ''}{rest}"
    return ctx.program(vertex_shader=vertex, fragment_shader=read(f"{fragment or shaders}.frag"))


class Uniforms:
    """Sets a program's uniforms, but for those that have the value already."""

    def __init__(self, program: Program) -> None:
        self.program = program
        self._values: dict[str, object] = {}

    def set(self, **values: object) -> None:
        for name, value in values.items():
            if self._values.get(name) != value:
                self.program[name] = self._values[name] = value


@contextmanager
def blending(ctx: Context, *, blended: bool = True) -> Iterator[None]:
    callers_blending, ctx.blend_func = ctx.blend_func, PREMULTIPLIED
    with ctx.enabled_only(*[ctx.BLEND] if blended else []):
        yield
    ctx.blend_func = callers_blending


class Instances:
    """Draws a rectangle for each row of an array, through one pair of shaders."""

    def __init__(
        self,
        ctx: Context,
        shaders: str,
        layout: str,
        stride: int,
        names: Sequence[str],
        fragment: str = "",
    ) -> None:
        self._ctx = ctx
        self.program = load_program(ctx, shaders, fragment)
        self.uniforms = Uniforms(self.program)
        self._buffer = ctx.buffer(reserve=stride, usage="stream")
        description = BufferDescription(self._buffer, layout, names, instanced=True)
        self._geometry = ctx.geometry([description], mode=ctx.TRIANGLE_STRIP)

    def load(self, rows: np.ndarray) -> None:
        """One call of OpenGL's replaces the buffer, where Arcade takes two."""
        rows = np.ascontiguousarray(rows)
        gl.glBindBuffer(gl.GL_ARRAY_BUFFER, cast(Any, self._buffer).glo)
        gl.glBufferData(gl.GL_ARRAY_BUFFER, rows.nbytes, rows.ctypes.data, gl.GL_STREAM_DRAW)

    def draw(self, rows: np.ndarray, view: Box, *, blended: bool) -> None:
        if len(rows):
            with blending(self._ctx, blended=blended):
                self.render(rows, view)

    def render(self, rows: np.ndarray, view: Box) -> None:
        """As `draw`, with whatever blending is in force."""
        self.load(rows)
        self.uniforms.set(view=(view.left, view.top, view.width, view.height))
        self._geometry.render(self.program, vertices=4, instances=len(rows))

    def close(self) -> None:
        self._geometry.flush()
        self._buffer.delete()
        self.program.delete()


class QuadBatch:
    def __init__(self, ctx: Context, atlas: TextureAtlas) -> None:
        self._ctx, self._atlas = ctx, atlas
        self.instances, self._unlit = (self.with_shaders("quad", one) for one in ("quad", "unlit"))
        for program in (self.instances.program, self._unlit.program):
            program["light_map"] = LIGHT_UNIT

    def with_shaders(self, shaders: str, fragment: str = "") -> Instances:
        """Return a way to draw quads through other shaders, for `draw_with`."""
        layout = " ".join([*ATTRIBUTES.values(), "2x4"])
        instances = Instances(self._ctx, shaders, layout, QUAD.itemsize, list(ATTRIBUTES), fragment)
        instances.program["pages"], instances.program["page_side"] = PAGES_UNIT, SIDE
        return instances

    def draw(self, quads: Quads, view: Box, shading: Shading) -> None:
        """Blend quads, in order, over the active framebuffer."""
        cutout = shading.cutout
        self.instances.uniforms.set(
            to_light_map=shading.to_light_map,
            own_light=shading.own_light,
            top_light=shading.top_light,
            cutout=(cutout.x, cutout.y, cutout.depth, 1 / cutout.radius),
            cutout_strength=cutout.strength,
        )
        self.draw_with(self.instances, quads, view, smooth=shading.smooth)

    def draw_unlit(self, quads: Quads, view: Box, shading: Shading) -> None:
        """As `draw`, but quicker, for quads that all glow and neither flash nor fade."""
        self._unlit.uniforms.set(own_light=shading.own_light)
        self.draw_with(self._unlit, quads, view, smooth=shading.smooth)

    def draw_with(self, how: Instances, quads: Quads, view: Box, *, smooth: bool = False) -> None:
        self._atlas.fetch(quads)
        self._atlas.use(PAGES_UNIT, smooth=smooth)
        how.draw(quads, view, blended=True)

    def close(self) -> None:
        self.instances.close()
        self._unlit.close()
