import numpy as np
import pytest

from d2kit.data.terrain import ground_layers
from d2kit.view.render.batch import Cutout
from d2kit.view.render.camera import Camera
from d2kit.view.render.lighting import Grade, Lighting
from d2kit.view.render.quads import picture_quads
from d2kit.view.render.renderer import Renderer
from tests.drawing import read
from tests.tiled_files import Folder

SIZE = (320, 240)
CELLS = 4


class Studio:
    """A renderer with a small framebuffer."""

    def __init__(self, ctx):
        self.renderer = Renderer(ctx)
        self.target = ctx.framebuffer(color_attachments=[ctx.texture(SIZE)])
        self.camera = Camera(SIZE)

    def show(self, tile_map):
        self.projection = tile_map.projection
        self.renderer.show(tile_map, ground_layers(tile_map))

    def look_at(self, x, y):
        self.camera.centre = self.projection.to_pixels(x, y)

    def figure(self, pixels, x, y):
        """A picture whose lower edge's middle stands on a point of the world."""
        quads = picture_quads(self.renderer.atlas.add([pixels]).places)
        across, down = map(round, self.projection.to_pixels(x, y))
        quads["x"], quads["y"] = across - pixels.shape[1] // 2, down - pixels.shape[0]
        quads["left_x"] = quads["right_x"] = across
        quads["left_y"] = quads["right_y"] = quads["depth"] = down
        return quads

    def frame(self, *moving, seconds=0.0, lights=(), clear=None, opening=None, **grade):
        clear = np.ones((1, 1), bool) if clear is None else clear
        lights = np.array(lights, np.float32).reshape(-1, 6)
        lighting = Lighting(Grade(**grade), lights, clear, CELLS, np.ones((1, 1), np.float32))
        return self.renderer.prepare(self.camera, seconds, moving, lighting, opening or Cutout())

    def develop(self, frame):
        with self.target.activate():
            self.renderer.draw(frame)
        return read(self.target)

    def draw(self, *moving, **options):
        return self.develop(self.frame(*moving, **options))

    def at(self, picture, x, y, up=0):
        """The pixel `up` pixels above a point of the world."""
        across, down = self.projection.to_pixels(x, y)
        view, scale = self.camera.view, self.camera.scale
        return picture[int((down - up - view.top) * scale), int((across - view.left) * scale)]


@pytest.fixture
def studio(window):
    studio = Studio(window.ctx)
    yield studio
    studio.renderer.close()


@pytest.fixture
def folder(tmp_path):
    return Folder(tmp_path)
