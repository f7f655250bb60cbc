"""Ground with a design on it: the carpet, the great rose mosaic, and stains."""

import itertools
import math
from collections.abc import Iterator

import numpy as np
from PIL import Image
from scipy import ndimage

from demo.art.easing import ramp
from demo.art.palette import Colour, linear
from demo.art.scenery.camera import Canvas
from demo.art.scenery.catalogue import CORNER_SIGNS, STRAIGHT, Shape, corner_share
from demo.art.scenery.chance import noise, seeded
from demo.art.scenery.ground.patch import PLACES, Surface, blend, mottle, toned
from demo.art.scenery.ground.paving import flagstones
from demo.art.scenery.ground.terrain import diamond, picture
from demo.art.scenery.tileset import Tile

PILE, FADED_PILE, THREAD = linear("#4a1816"), linear("#341414"), linear("#7c6036")
MORTAR_BED = linear("#3c382f")
ROSE_TILES = 5
TESSERA = 0.075
IVORY, INK, OXBLOOD, GILT, TEAL = range(5)
TESSERA_COLOURS = np.array(
    [linear(code) for code in ("#78725f", "#2c2e32", "#522a24", "#7e663a", "#344644")]
)


def carpet() -> Surface:
    """Worn red pile with a lattice of lozenges."""
    lozenge = np.abs(PLACES * 2 % 1 - 0.5).sum(axis=-1)
    colour = blend(PILE, FADED_PILE, ramp(np.abs(lozenge - 0.42), 0.09, 0.05))
    colour = blend(colour, THREAD, 0.45 * ramp(lozenge, 0.13, 0.09))
    weave, wear = mottle("weave", 30, 0.3), mottle("carpet wear", 2.5)
    colour = blend(colour, linear("#4c3c30"), 0.5 * ramp(wear + 0.5 * weave, 0.7, 2.4))
    return Surface(toned(colour, 0.1 * weave + 0.08 * wear), 0.0012 * wear)


def squared(shape: Shape) -> np.ndarray:
    """The upper surface's share of each point, with straight edges and square corners."""
    nearness = (0.5 + (PLACES[..., None, :] - 0.5) * CORNER_SIGNS).min(axis=-1)
    held = np.array(shape)
    if shape in STRAIGHT:
        return corner_share(shape, PLACES - 0.5)
    if sum(shape) == 3:
        return 1 - nearness[..., ~held].max(axis=-1)
    return nearness[..., held].max(axis=-1)


def hemmed(below: Surface, above: Surface, shape: Shape) -> np.ndarray:
    """A straight edge, bordered in gold thread."""
    share = squared(shape)
    stripes = ramp(np.abs(np.abs(share - 0.62) - 0.07), 0.022, 0.012)
    colour = blend(above.colour, FADED_PILE, ramp(share, 0.72, 0.7))
    above.colour = blend(colour, toned(THREAD, 0.25 * mottle("thread", 9, 0.8)), stripes)
    fray = share + 0.008 * mottle("fray", 6, 1)
    floor = toned(below.lit(), -0.7 * ramp(fray, 0.42, 0.5))
    return blend(floor, above.lit(), ramp(fray, 0.49, 0.5))


def rose_tiles() -> Iterator[Tile]:
    """A round mosaic set in the flagstones, in rows from its top corner."""
    for y, x in itertools.product(range(ROSE_TILES), repeat=2):
        with seeded(("rose", x, y)):
            floor = flagstones()
        with seeded("rose"):
            colour = _rose(floor, PLACES + np.array([x, y]) - ROSE_TILES / 2)
        yield Tile(diamond(colour), "inlay", {"name": f"rose-{x}-{y}", "surface": "stone"}, 0)


def _rose(floor: Surface, places: np.ndarray) -> np.ndarray:
    radius = np.linalg.norm(places, axis=-1)
    turn = np.arctan2(places[..., 1], places[..., 0]) / math.tau % 1
    ring, across = np.divmod(radius / TESSERA, 1)
    count = 16 * np.ceil((ring + 0.5) * math.tau / 16)
    place, along = np.divmod(turn * count, 1)
    # A hash, so that a tessera that two tiles share is the same in both.
    chance = np.sin(ring * 127.1 + place * 311.7) * 43758.5 % 1
    design = _rose_design((ring + 0.5) * TESSERA, (place + 0.5) / count)
    joint = ramp(np.maximum(np.abs(across - 0.5), np.abs(along - 0.5)), 0.34, 0.5)
    points = np.dstack([places, np.zeros_like(radius)])
    decay = noise(points, 1.3) + 0.45 * noise(points, 5)
    stops = 0.45 * (chance - 0.5) - 0.75 * joint - 0.34 * decay
    colour = toned(TESSERA_COLOURS[design], stops)
    is_lost = decay + 0.6 * chance > 1.12
    colour[is_lost] = toned(MORTAR_BED, 0.3 * noise(points, 22))[is_lost]
    colour = toned(colour, ndimage.gaussian_filter(-0.05 * joint - 0.2 * is_lost, 0.7))
    inside = ramp(radius, 2.41, 2.39)
    return Surface(blend(floor.colour, colour, inside), floor.height * (1 - inside)).lit()


def _rose_design(radius: np.ndarray, turn: np.ndarray) -> np.ndarray:
    """A sun of eight rays within petals, within a toothed band."""

    def spoke(count: int, shift: float = 0) -> np.ndarray:
        return 2 * np.abs((turn * count + shift) % 1 - 0.5)

    petal = 1.72 - 0.62 * spoke(8, 0.5) ** 2
    layers = [
        (radius < 0.2, OXBLOOD),
        (radius < 0.38, GILT),
        (radius < 0.46, INK),
        (radius < 1.3 - 1.05 * spoke(8, 0.5), GILT),
        (radius < petal - 0.16, OXBLOOD),
        (radius < petal, IVORY),
        (radius < 1.8, TEAL),
        (radius < 1.88, GILT),
        (radius < 1.92 + 0.28 * spoke(24), INK),
        (radius < 2.25, IVORY),
        (radius < 2.33, OXBLOOD),
    ]
    return np.select([area for area, _ in layers], [colour for _, colour in layers], default=INK)


def stain(canvas: Canvas, colour: Colour, opacity: float, softness: float) -> Image.Image:
    """A blot about a tile and a half across: soft for damp or moss, hard for blood."""
    ground = canvas.ground()
    points = np.dstack([ground, np.zeros(ground.shape[:2])])
    radius = np.linalg.norm(ground, axis=-1)
    blot = 0.2 + softness - radius + 0.2 * noise(points, 3) + 0.17 * noise(points, 9)
    blot += 0.15 * noise(points, 22)
    alpha = opacity * ramp(blot, -softness, softness) * ramp(radius, 1, 0.75)
    return picture(toned(colour, -0.8 * ramp(blot, 0, 0.5)), alpha)
