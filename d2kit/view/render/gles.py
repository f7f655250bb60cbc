"""Corrections that let Arcade 3.3 run on OpenGL ES, which it asks for on a Raspberry Pi."""

from typing import Any

from arcade.gl.backends.opengl import context
from arcade.gl.backends.opengl.glsl import ShaderSource

ARCADES_PREAMBLE = "precision mediump float;"
PREAMBLE = """\
// Medium precision may be 16 bits, too few for a map's pixels. Some samplers have no default.
precision highp float;
precision highp int;
precision highp isampler2D;
precision highp sampler2DArray;
// ES lacks this. Nothing is drawn in perspective, so it only saves software OpenGL some time.
#define noperspective"""


def adapt_arcade() -> None:
    """Patch Arcade's shaders and the kit's for OpenGL ES. Call it before opening a window."""
    # A new context makes a desktop-only call before it has noted which API it has.
    context.OpenGLContext.gl_api = "opengles"
    context.ShaderSource = _EsShaderSource  # type: ignore[misc]


class _EsShaderSource(ShaderSource):
    def get_source(self, **options: Any) -> str:
        return super().get_source(**options).replace(ARCADES_PREAMBLE, PREAMBLE, 1)
