"""A small map with a terrace, stairs, a hut, a pond and things to break."""

import io
import re
from pathlib import Path

import numpy as np
from PIL import Image

from tests.changing_maps import thing
from tests.drawing import block, diamond, noise
from tests.tiled_files import element, layer, objects, properties, tmx

MANUAL = (Path(__file__).parents[1] / "docs/terrain.md").read_text(encoding="utf-8")
RECIPES = "".join(re.findall(r"```lisp\n(.*?)```", MANUAL, re.DOTALL))
SIZE = 16
GRASS, STAIRS, ROOF, WATER, SHORE, PLANK, POT, SHARDS, ICE, WALL = range(1, 11)
GREEN, THATCH, CLAY, WOOD = (
    (0, 90, 0, 255),
    (200, 160, 0, 255),
    (180, 80, 40, 255),
    (90, 60, 30, 255),
)
UP = 64 / 2**0.5 * 3**0.5 / 2
"""The pixels to a tile of height."""


def flat(color):
    return diamond(block(64, 32, color))


def tiles(pot="pot", remains="shards", liquid="water", stairs="1 0 0 1"):
    """Each one's picture and properties, in the order of their gids."""
    roof, pond = block(64, 96, THATCH), diamond(noise(64, 32))
    return [
        (flat(GREEN), {}),
        (flat((99, 99, 99, 255)), {"elevation": stairs}),
        (roof, {"roof": True, "collides": True}),
        (pond, {"liquid": liquid}),
        (pond, {"liquid": liquid, "liquid-corners": "1 0 0 1"}),
        (flat(WOOD), {}),
        (block(64, 48, CLAY), {"prefab": pot, "remains": remains, "collides": True, "low": True}),
        (flat(CLAY), {"name": "shards"}),
        (block(64, 64, (150, 200, 250, 255)), {"prefab": "ice", "collides": True}),
        (block(64, 64, (60, 60, 60, 255)), {"collides": True}),
    ]


def scenery_files(**options):
    """The files that put it in place of `field`. The hero starts at (8.5, 8.5).

    The terrace, 1 high, is x < 4, with stairs at (4, 8). Roofs cover (8, 3), (9, 3) and (11, 3).
    A wall down x = 13 has ice at y = 8, and a key behind it. The pot is at (8, 10).
    """
    ground, over, props, terrace = np.zeros((4, SIZE, SIZE), int)
    ground[:], ground[12:, 6:9], ground[12:, 9] = GRASS, WATER, SHORE
    over[8, 4], over[13, 7], terrace[:, :4] = STAIRS, PLANK, GRASS
    props[3, [8, 9, 11]], props[10, 8], props[:, 13], props[8, 13] = ROOF, POT, WALL, ICE
    files, listed = {}, ""
    for number, (pixels, given) in enumerate(tiles(**options)):
        Image.fromarray(pixels).save(data := io.BytesIO(), "PNG")
        files[f"assets/maps/{number}.png"] = data.getvalue()
        image = element("image", source=f"{number}.png")
        listed += element("tile", properties(**given) + image, id=number)
    body = element("tileset", listed, firstgid=1, name="tiles", tilewidth=64, tileheight=32)
    body += layer(ground, properties(ground=True), name="ground")
    body += layer(over, properties(ground=True), name="over") + layer(props, name="props")
    body += layer(terrace, properties(elevation=1.0), name="terrace", visible=0)
    body += objects(thing(1, "", "start", 8.5, 8.5), thing(2, "", "key", 14.5, 8.5))
    return files | {"assets/maps/field.tmx": tmx(body, width=SIZE, height=SIZE)}
