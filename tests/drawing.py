"""Pictures and maps for tests that draw."""

import numpy as np
from PIL import Image

from d2kit.formats.sheet_writer import Clip, write_sheet
from tests.tiled_files import element

RED, GREEN, BLUE = (200, 0, 0, 255), (0, 200, 0, 255), (0, 0, 200, 255)
GREY = (120, 120, 120, 255)


def block(width, height, color):
    return np.full((height, width, 4), color, np.uint8)


def noise(width, height, seed=0):
    pixels = np.random.default_rng(seed).integers(0, 256, (height, width, 4), np.uint8)
    pixels[..., 3] = 255
    return pixels


def diamond(pixels):
    """Cut to the shape that tiles the plane without gaps."""
    height, width, _ = pixels.shape
    y, x = np.indices((height, width)) + 0.5
    outside = abs(x / width - 0.5) + abs(y / height - 0.5) > 0.5
    return np.where(outside[..., np.newaxis], 0, pixels).astype(np.uint8)


def collection(folder, *pictures, bodies=None):
    """A tileset with a tile for each picture; `bodies` holds more XML by gid."""
    tiles = ""
    for number, pixels in enumerate(pictures):
        Image.fromarray(pixels).save(folder.path / f"{number}.png")
        image = element("image", source=f"{number}.png")
        tiles += element("tile", image + (bodies or {}).get(number + 1, ""), id=number)
    return element("tileset", tiles, firstgid=1, name="tiles", tilewidth=64, tileheight=32)


def write_figure(path, color=RED, **more_layers):
    """A block of 20 x 40 that stands on the middle of its lower edge."""
    path.parent.mkdir(parents=True, exist_ok=True)
    frame = {"body": block(20, 40, color), **more_layers}
    hidden = {name: "" if name in ("body", "glow") else "(:hidden t)" for name in frame}
    write_sheet(path, [Clip("idle", [frame], 100)], (10, 40), hidden, quality=None)


def read(framebuffer):
    """Its pixels, top row first, as integers."""
    data = framebuffer.read(viewport=framebuffer.viewport)
    return np.frombuffer(data, np.uint8).reshape(-1, framebuffer.viewport[2], 3)[::-1].astype(int)


def is_close(pixels, color, tolerance=3):
    return (abs(np.asarray(pixels)[..., :3] - np.asarray(color)[..., :3]) <= tolerance).all(axis=-1)
