"""The shore's ground: rippled sand, shingle, basalt, the sea, and a ship's deck."""

import math
from collections.abc import Iterator

import numpy as np

from demo.art.easing import ramp
from demo.art.palette import linear
from demo.art.scenery.catalogue import Shape
from demo.art.scenery.chance import bulk, seeded
from demo.art.scenery.ground.patch import (
    PLACES,
    Surface,
    blend,
    landform,
    mottle,
    shared,
    strew,
    toned,
)
from demo.art.scenery.ground.paving import cells, laid
from demo.art.scenery.ground.soil import scattered, sward
from demo.art.scenery.ground.terrain import diamond, wandering
from demo.art.scenery.tileset import Tile

SAND, DAMP_SAND, SHELL = linear("#82745a"), linear("#6c624e"), linear("#948c7c")
FLINT, WARM_FLINT = linear("#565c62"), linear("#786c5c")
BASALT, WARM_BASALT, LICHEN = linear("#40464c"), linear("#4a4a48"), linear("#6c6034")
SHOAL, SEA, SWELL = linear("#35605c"), linear("#1a3c48"), linear("#4c8088")
FOAM = linear("#c4d0cc")
DECK, BLEACHED_DECK, PITCH = linear("#4c4030"), linear("#5e5646"), linear("#16140f")
PLANKS = 5


def sand() -> Surface:
    bend = 0.32 * mottle("bends", 2, 2.6) + 0.25 * landform(2)
    ripples = np.sin(math.tau * (PLACES @ (3, 4) + bend)) * ramp(mottle("calm", 2, 2.4), -2, 0.8)
    grit = mottle("sand", 26, 0.4)
    colour = toned(
        blend(DAMP_SAND, SAND, ramp(landform(2.5), -2, 1.5)), 0.05 * grit + 0.1 * ripples
    )
    beach = Surface(colour, 0.008 * ripples + 0.004 * landform(2) - 0.004)
    return scattered(beach, strew("shells", 7, 0.02), 0.02, (SHELL, FLINT), 0.7, 0.5)


def shingle() -> Surface:
    bed = Surface(toned(DAMP_SAND, -0.6 + 0.1 * mottle("bed", 20, 0.5)), 0 * PLACES[..., 0])
    return scattered(bed, strew("shingle", 380, 0.07), 0.07, (FLINT, WARM_FLINT), 0.7, 0.7)


def marram() -> Surface:
    return sward("marram", linear("#505c44"), linear("#7c7650"))


def basalt() -> Surface:
    """The heads of the columns."""
    owner, stones = cells("columns", 4, jitter=0.42)
    floor = laid("columns", owner, stones, (BASALT, WARM_BASALT), 0.02, linear("#1e2220"))
    lichen = ramp(mottle("lichen", 5, 1.1), 1.4, 2)
    floor.colour = blend(floor.colour, LICHEN, 0.55 * lichen)
    return floor


def under_water(bed: Surface, tint: tuple[float, float, float], murk: float) -> Surface:
    """A floor seen through clear water, under a net of light."""
    net = ramp(np.abs(mottle("caustics", 4, 3)), 0.3, 0)
    colour = blend(bed.lit() * (0.3, 0.48, 0.47), tint, murk + 0 * net)
    return Surface(toned(colour, 0.26 * net), 0 * net)


def shallows() -> Surface:
    return under_water(sand(), SHOAL, 0.6)


def sea() -> Surface:
    swell = mottle("swell", 3, 2.7)
    crests = np.roll(swell, (5, 5), (0, 1)) - swell
    return Surface(blend(SEA, SWELL, 0.32 * ramp(crests, -0.2, 2)), 0.0012 * swell)


def lapping(below: Surface, above: Surface, shape: Shape) -> np.ndarray:
    """Wet ground, a line of foam, and water that clears towards it."""
    depth = wandering(shape)
    wet = toned(below.lit(), -0.5 * ramp(depth, 0.02, 0.4))
    water = blend(wet, above.lit(), 0.35 + 0.65 * ramp(depth, 0.5, 0.95))
    lace = ramp(np.abs(mottle("lace", 7, 2)), 0.4, 0) * ramp(depth, 0.85, 0.5)
    water = blend(water, FOAM, 0.22 * lace + 0.4 * ramp(depth, 0.55, 0.5))
    return blend(wet, water, ramp(depth, 0.48, 0.5))


def deepening(below: Surface, above: Surface, shape: Shape) -> np.ndarray:
    return blend(below.lit(), above.lit(), ramp(wandering(shape), 0.05, 0.9))


def deck_tiles() -> Iterator[Tile]:
    for number in range(1, 7):
        with seeded(("deck", number)):
            colour = _deck().lit()
        yield Tile(diamond(colour), "inlay", {"name": f"deck-{number}", "surface": "wood"}, 0)


def _deck() -> Surface:
    """Planks along x, caulked with pitch. Each has one butt in a tile, or none."""
    along, across = PLACES[..., 0], PLACES[..., 1] * PLANKS
    plank = across.astype(int)
    butt = np.where(bulk().random(PLANKS) < 0.4, bulk().uniform(0.2, 0.8, PLANKS), 9)[plank]
    own = bulk().normal(size=PLANKS)[plank] * np.sin(math.pi * along) ** 2
    tone = 0.09 * shared("deck").normal(size=PLANKS)[plank] + 0.1 * own * np.sign(along - butt)
    grain = np.sin(across * 31 + 1.1 * mottle("grain", 2, 2.6)) * mottle("figure", 3)
    edge = np.minimum(across % 1, 1 - across % 1) / PLANKS
    seam = ramp(np.minimum(edge, np.abs(along - butt)), 0.016, 0.004)
    nails = ramp(np.hypot(np.abs(along - butt) - 0.045, edge - 0.055), 0.018, 0.008)
    colour = blend(DECK, BLEACHED_DECK, ramp(mottle("salt", 2.5), -1.5, 2))
    colour = blend(toned(colour, tone + 0.08 * grain), PITCH, 0.85 * np.maximum(seam, nails))
    return Surface(colour, -0.007 * seam + 0.0004 * grain)
