"""The player's gamma, applied to a finished frame."""

from arcade.gl import Context
from pyglet import gl

from d2kit.view.render.batch import blending, load_program


class GammaPass:
    """Copies the window's pixels and draws them again. At a gamma of 1, never make one."""

    def __init__(self, ctx: Context) -> None:
        self._ctx, self._program = ctx, load_program(ctx, "gamma")
        self._geometry = ctx.geometry(mode=ctx.TRIANGLE_STRIP)
        self._frame = ctx.texture((1, 1), components=3, filter=(ctx.NEAREST, ctx.NEAREST))

    def draw(self, size: tuple[int, int], gamma: float) -> None:
        if self._frame.size != size:
            self._frame.resize(size)
        self._frame.use(0)
        gl.glCopyTexSubImage2D(gl.GL_TEXTURE_2D, 0, 0, 0, 0, 0, *size)
        self._program["exponent"] = 1 / gamma
        with blending(self._ctx, blended=False):
            self._geometry.render(self._program, vertices=4)

    def close(self) -> None:
        self._geometry.flush()
        self._program.delete()
        self._frame.delete()
