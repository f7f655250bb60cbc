from types import SimpleNamespace

import pytest

from d2kit.formats.projection import Projection
from d2kit.view.stage.viewpoint import Viewpoint


@pytest.mark.parametrize(("width", "view_width"), [(1280, 2560), (5120, 7680), (15360, 7680)])
def test_no_window_zooms_out_beyond_the_largest_texture(width, view_width):
    ctx = SimpleNamespace(info=SimpleNamespace(MAX_TEXTURE_SIZE=8192))
    window = SimpleNamespace(
        width=width, height=1080, size=(width, 1080), ctx=ctx, get_pixel_ratio=lambda: 1
    )
    window.get_framebuffer_size = lambda: window.size
    viewpoint = Viewpoint(window, 128)
    viewpoint.zoom_by(0.1)
    viewpoint.aim(Projection("isometric", 128, 64, 10, 10), 0, 0)
    assert viewpoint.camera.view.width == pytest.approx(view_width)
