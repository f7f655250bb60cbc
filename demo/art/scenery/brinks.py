"""Where the snow ends over a chasm: a terrain set whose tiles hang below their cells."""

from collections.abc import Iterator
from functools import partial

import numpy as np
from PIL import Image

from demo.art.easing import ramp
from demo.art.scenery.camera import Canvas, photograph
from demo.art.scenery.catalogue import SHAPES, STRAIGHT, Shape
from demo.art.scenery.chance import seeded
from demo.art.scenery.ground import snow, terrain
from demo.art.scenery.ground.patch import toned
from demo.art.scenery.models.mountain import cliffs
from demo.art.scenery.tileset import Tile

CANVAS = Canvas((160, 336), (80, 48))
MIST = np.array([70, 84, 112])


def tiles() -> Iterator[Tile]:
    shapes = [*SHAPES, *STRAIGHT]
    meshes = []
    for number, shape in enumerate(shapes):
        with seeded(("brink", number)):
            meshes.append(cliffs.precipice(shape))
    for number, (shape, render) in enumerate(zip(shapes, photograph(meshes, CANVAS), strict=True)):
        picture = _misted(render)
        with seeded(("lip", number)):
            corner = np.subtract(CANVAS.origin, terrain.CANVAS.origin)
            picture.alpha_composite(_lip(shape), tuple(corner))
        top, right, bottom, left = ("floor" if is_floor else "chasm" for is_floor in shape)
        yield Tile(picture, "brink", {"collides": True}, corners=(top, right, bottom, left))


def _misted(render: Image.Image) -> Image.Image:
    """Lost in cloud, further down."""
    pixels = np.asarray(render, float)
    fade = partial(ramp, np.arange(render.height)[:, None])
    pixels[..., :3] += (MIST - pixels[..., :3]) * 0.85 * fade(70, 280)[..., None]
    pixels[..., 3] *= fade(290, 170)
    return Image.fromarray(pixels.astype(np.uint8))


def _lip(shape: Shape) -> Image.Image:
    share = snow.ragged(shape)
    lip = terrain.diamond(toned(snow.snow().lit(), -0.55 * ramp(share, 0.58, 0.42)))
    cover = terrain.diamond(np.dstack([ramp(share, 0.42, 0.45)] * 3))
    red, *_, inside = np.moveaxis(np.asarray(cover), -1, 0)
    lip.putalpha(Image.fromarray(np.minimum(red, inside)))
    return lip
