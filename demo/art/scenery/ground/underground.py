"""The floors of the grotto, the catacombs and the depths, and the great dial in the belfry."""

import itertools
import math
from collections.abc import Iterator

import numpy as np
from PIL import Image, ImageDraw
from scipy import ndimage

from demo.art.easing import ramp
from demo.art.palette import linear
from demo.art.scenery.chance import bulk, noise, seeded
from demo.art.scenery.ground import paving, soil
from demo.art.scenery.ground.patch import (
    PLACES,
    SIDE,
    Surface,
    blend,
    landform,
    mottle,
    strew,
    toned,
)
from demo.art.scenery.ground.terrain import diamond
from demo.art.scenery.tileset import Tile

CLAY, DRY_CLAY = linear("#4e3226"), linear("#64422e")
ENAMEL, BRONZE, PATINA = linear("#7c7868"), linear("#8a6630"), linear("#2e5448")
NIGHT, SOOT = linear("#1c2440"), linear("#1c1816")
DIAL_TILES = 13
NUMERALS = ("XII", "I", "II", "III", "IIII", "V", "VI", "VII", "VIII", "IX", "X", "XI")
STROKES: dict[str, list[tuple[float, float]]] = {
    "I": [(0, 0)],
    "V": [(-0.14, 0), (0.14, 0)],
    "X": [(-0.14, 0.14), (0.14, -0.14)],
}
"""Each is how far across a letter it is at the top, and at the foot."""


def shallows() -> Surface:
    """Pale pebbles under a few inches of clear water."""
    bed = soil.bare("shallows", linear("#2c4a50"), linear("#3a5c5e"))
    pebbles = strew("wet pebbles", 90, 0.07)
    bed = soil.scattered(bed, pebbles, 0.07, (linear("#3c5a5c"), linear("#54706c")), 0.75, 0.25)
    caustics = ramp(np.abs(mottle("caustics", 3, 2.2)), 0.22, 0)
    return Surface(toned(bed.colour, 0.3 * caustics), 0.5 * bed.height)


def flowstone() -> Surface:
    """Rimstone: low white terraces."""
    slope = 1.1 * landform(1.6) + 0.6 * mottle("rims", 2.5, 2.4)
    colour = blend(linear("#5e645e"), linear("#787a6c"), ramp(slope * 1.5 % 1, 0.3, 0.95))
    return Surface(toned(colour, 0.05 * mottle("calcite", 18, 0.7)), 0.008 * np.floor(slope * 1.5))


def deep_pool() -> Surface:
    still = soil.water()
    return Surface(blend(still.colour, linear("#147484"), np.full((SIDE, SIDE), 0.8)), still.height)


def herringbone() -> Surface:
    """Yellow brick, worn and dusty."""
    count = 8
    x, y = np.moveaxis((PLACES * count).astype(int), -1, 0)
    phase = (x - y) % 4
    x, y = (x - (phase == 1)) % count, (y - (phase == 2)) % count
    stones = bulk().random((count * count, 5))
    stones[:, :2] = [((x + 0.5) / count, (y + 0.5) / count) for y, x in np.ndindex(count, count)]
    stones[:, 2] = 0.25 + stones[:, 2] / 2
    colours = linear("#584c38"), linear("#645238")
    floor = paving.laid("brick", y * count + x, stones, colours, 0.016, linear("#383024"))
    return Surface(floor.colour, floor.height)


def bone_meal() -> Surface:
    dust = soil.bare("bone meal", linear("#565040"), linear("#6a624c"))
    chips = strew("chips", 160, 0.05)
    return soil.scattered(dust, chips, 0.05, (linear("#787058"), linear("#968c70")), 0.3, 0.4)


def clay() -> Surface:
    """Red earth that has been dug and trodden."""
    ground = soil.stony("clay", soil.bare("clay", CLAY, DRY_CLAY), 16, 0.035)
    cracks = ramp(np.abs(mottle("clay cracks", 2.5, 2)), 0.07, 0.01) * ramp(landform(2), -0.2, 0.8)
    return Surface(toned(ground.colour, -0.7 * cracks), ground.height - 0.008 * cracks)


def shaken_sand() -> Surface:
    """The tolling has drawn it into ridges."""
    sand = soil.bare("sand", linear("#6a5238"), linear("#786040"))
    wave = np.sin(math.tau * 3 * PLACES.sum(axis=-1) + 1.1 * mottle("shaken", 2, 2.6))
    return Surface(toned(sand.colour, 0.12 * wave), 0.4 * sand.height + 0.007 * wave)


def root_mat() -> Surface:
    ground = soil.bare("mould", linear("#281e18"), linear("#34281c"))
    for key in ("roots", "rootlets"):
        cord = ramp(np.abs(mottle(key, 3, 2.3)), 0.16, 0.02)
        ground = Surface(blend(ground.colour, linear("#5a4c34"), cord), ground.height + 0.01 * cord)
    return ground


def dial_tiles() -> Iterator[Tile]:
    """The face of the tower's clock, lying where it fell, in rows from its top corner."""
    size = DIAL_TILES * SIDE
    places = (np.dstack(np.meshgrid(np.arange(size), np.arange(size))) + 0.5) / SIDE
    with seeded("dial"):
        colour, height, cover = _dial(places - DIAL_TILES / 2)
    # Lit as a whole, so that no relief wraps round a tile's edge.
    lit = Surface(colour, height).lit()
    for y, x in itertools.product(range(DIAL_TILES), repeat=2):
        window = np.s_[y * SIDE : (y + 1) * SIDE, x * SIDE : (x + 1) * SIDE]
        with seeded(("dial", x, y)):
            tile = diamond(blend(clay().lit(), lit[window], cover[window]))
        yield Tile(tile, "inlay", {"name": f"dial-{x}-{y}", "surface": "stone"}, 0)


def _dial(places: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    points = np.dstack([places, np.zeros(places.shape[:2])])
    radius = np.linalg.norm(places, axis=-1)
    turn = np.arctan2(places[..., 1], places[..., 0]) / math.tau + 0.375
    ray = 2 * np.abs(turn * 16 % 1 - 0.5)
    bands = (np.abs(radius - at) < wide for at, wide in ((6, 0.2), (5.3, 0.04), (3.6, 0.08)))
    minutes = (np.abs(radius - 5.55) < 0.25) & (np.abs(turn * 60 % 1 - 0.5) > 0.44)
    sun = (radius < 0.75) | ((radius > 0.85) & (radius < 2.5 - 1.5 * np.sqrt(ray)))
    metal = ndimage.gaussian_filter(1.0 * np.any([*bands, minutes, sun], axis=0), 2)
    ink = _lettering(len(places))
    broad, fine = noise(points, 0.7), noise(points, 9)
    colour = blend(blend(ENAMEL, NIGHT, ramp(radius, 3.62, 3.58)), SOOT, ink)
    colour = blend(colour, blend(BRONZE, PATINA, ramp(broad + 0.5 * fine, 0, 0.9)), metal)
    cracks = ramp(np.abs(noise(points, 0.55) + 0.12 * noise(points, 4)), 0.014, 0.003)
    colour = toned(colour, 0.12 * fine + 0.2 * noise(points, 2) - 0.2 - 1.6 * cracks)
    buried = ramp(0.55 * noise(points, 0.8) + 0.16 * fine + 0.13 * radius, 0.98, 1.1)
    cover = ramp(radius, 6.26, 6.2) * (1 - buried)
    return colour, 0.022 * metal + 0.012 * ink - 0.014 * cracks, cover


def _lettering(size: int) -> np.ndarray:
    """The hours, with noon at the top of the screen."""
    mask = Image.new("L", (size, size))
    pen = ImageDraw.Draw(mask)

    def stroke(hour: float, ends: list[tuple[float, float]], width: float) -> None:
        outward = np.exp(1j * math.tau * (hour / 12 - 0.375))
        spots = [(out + 1j * across) * outward * SIDE + (1 + 1j) * size / 2 for out, across in ends]
        pen.line([(spot.real, spot.imag) for spot in spots], 255, round(width * SIDE))

    for hour, numeral in enumerate(NUMERALS):
        widths = np.array([0.24 if letter == "I" else 0.48 for letter in numeral])
        for letter, at in zip(numeral, widths.cumsum() - (widths + widths.sum()) / 2, strict=True):
            for top, foot in STROKES[letter]:
                stroke(hour, [(5.05, at + top), (3.9, at + foot)], 0.11)
        for out in (3.9, 5.05):
            stroke(hour, [(out, -widths.sum() / 2), (out, widths.sum() / 2)], 0.06)
    return ndimage.gaussian_filter(np.asarray(mask) / 255, 1.5)
