"""The ground of the heights: snow, ice and scree, and the way that snow gives out."""

import itertools
import math
from collections.abc import Iterator

import numpy as np
from scipy.spatial import KDTree

from demo.art.easing import ramp
from demo.art.palette import linear
from demo.art.scenery.camera import key_direction
from demo.art.scenery.catalogue import Shape, corner_share
from demo.art.scenery.chance import noise, seeded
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
    wrapped,
)
from demo.art.scenery.ground.terrain import diamond
from demo.art.scenery.tileset import Tile

# Far from white: the key light brightens the ground by half, and a fight must show against it.
SNOW, SHADED_SNOW = linear("#8792a4"), linear("#76849e")
SLUSH, TRODDEN = linear("#5a606e"), linear("#727c90")
BLACK_ICE, BLUE_ICE, RIME = linear("#344c66"), linear("#446480"), linear("#86a4b8")
GLACIER, PALE_GLACIER = linear("#38607c"), linear("#54829a")
MELTWATER, SPRING, PALE_SPRING = linear("#10202e"), linear("#226c6c"), linear("#58a498")
BRASS, PALE_STONE, DARK_STONE = linear("#94703a"), linear("#747068"), linear("#30343e")
DIAL_TILES = 7


def snow() -> Surface:
    """Combed into low ridges by the wind."""
    swell, grains = mottle("snow swell", 2.5, 2.3), mottle("snow grains", 26, 0.4)
    combed = np.sin(math.tau * (PLACES @ (4, 1)) + 2.2 * mottle("snow comb", 2, 2.4))
    ridges = combed * ramp(mottle("snow gusts", 2, 2), -0.4, 1.6)
    height = 0.0035 * swell + 0.0026 * ridges + 0.006 * landform(2) + 0.00028 * grains
    colour = blend(SHADED_SNOW, SNOW, ramp(swell, -3, 1.5))
    return Surface(toned(colour, 0.3 * ramp(grains, 2.5, 3.2)), height)


def trodden() -> Surface:
    """Packed and dirtied by boots."""
    prints = np.zeros((SIDE, SIDE))
    for x, y, heading, *_ in strew("boots", 16, 0.08):
        local = wrapped(PLACES - (x, y)) @ (1, 1j) * np.exp(6.3j * heading)
        prints = np.maximum(prints, ramp(np.hypot(local.real, 2.2 * local.imag), 0.075, 0.04))
    churn = mottle("churn", 5, 1.4)
    colour = blend(TRODDEN, SLUSH, ramp(churn + 1.2 * prints, -1.5, 3.5))
    return Surface(colour, -0.0012 * churn - 0.003 * prints)


def _cracks(key: str, count: int, width: float) -> np.ndarray:
    """Straight fractures that meet in threes, and come and go."""
    near, _ = KDTree(strew(key, count, 0.27)[:, :2], boxsize=1).query(PLACES, 2)
    lines = ramp(near[..., 1] - near[..., 0] + 0.002 * mottle(f"{key} jag", 9), width, 0)
    return lines * ramp(0.3 * mottle(f"{key} fade", 2, 2) + 1.6 * landform(1.3), -0.3, 1.3)


def lake_ice() -> Surface:
    """Black, with old cracks seen down through it and bubbles caught in it."""
    colour = blend(BLACK_ICE, BLUE_ICE, ramp(mottle("clouding", 1.5, 2.2), -4, 4))
    cracks = _cracks("lake", 5, 0.022)
    depths = sum(np.roll(cracks, (step, step), (0, 1)) * (1 - step / 12) for step in range(1, 12))
    bubbles = ramp(mottle("bubbles", 22, 0.8), 2.3, 3)
    colour = blend(colour, RIME, (0.6 * cracks + 0.04 * depths + 0.3 * bubbles).clip(0, 1))
    return Surface(colour, -0.0008 * cracks)


def glacier_ice() -> Surface:
    """Scalloped by meltwater."""
    near, _ = KDTree(strew("scallops", 26, 0.22)[:, :2], boxsize=1).query(PLACES)
    colour = blend(GLACIER, PALE_GLACIER, ramp(mottle("firn", 3, 1.5) + 9 * near, -1.5, 4))
    cracks = _cracks("glacier", 7, 0.014)
    return Surface(blend(colour, RIME, 0.45 * cracks), 0.3 * near**2 - 0.001 * cracks)


def scree() -> Surface:
    """Black stones, with snow between them."""
    stones = soil.gravel()
    gaps = ramp(stones.height + 0.003 * mottle("dusting", 4), 0.005, -0.003)
    colour = blend(stones.colour.mean(axis=-1, keepdims=True) * (0.65, 0.76, 1.1), SNOW, 0.6 * gaps)
    return Surface(colour, stones.height)


def setts() -> Surface:
    """Swept paving, with snow left in its joints."""
    stones = paving.cobbles()
    joints = ramp(stones.height + 0.004 * mottle("sweeping", 3), -0.008, -0.024)
    colour = blend(stones.colour * (0.8, 0.92, 1.3), SNOW, 0.55 * joints)
    return Surface(colour, np.maximum(stones.height, -0.016))


def meltwater() -> Surface:
    ripples = soil.water()
    return Surface(blend(MELTWATER, BLUE_ICE, 0.3 * ramp(ripples.height, 0, 0.002)), ripples.height)


def spring_water() -> Surface:
    caustics = ramp(np.abs(mottle("caustics", 3, 2.4)), 0.5, 0)
    return Surface(blend(SPRING, PALE_SPRING, 0.25 * caustics), np.zeros_like(caustics))


def ragged(shape: Shape) -> np.ndarray:
    """The share of each point that the marked corners hold, with a wandering edge."""
    share = corner_share(shape, PLACES - 0.5)
    wander = 0.085 * mottle("snow line", 2, 1.9) + 0.015 * mottle("snow crumbs", 12, 1)
    return (share + wander * 4 * share * (1 - share)).clip(0, 1)


def banked(below: Surface, above: Surface, shape: Shape) -> np.ndarray:
    """The lower surface is snow, which ends in a rounded bank and shades what it has bared."""
    share = ragged(shape)
    down, across = np.gradient(ramp(share, 0.56, 0.25) * 0.05 * SIDE)
    key = key_direction()
    bank = toned(below.lit(), (-across * key[0] - down * key[1]).clip(-0.5, 0.2))
    bared = toned(above.lit(), -0.35 * ramp(share, 0.66, 0.5))
    bared = blend(bared, below.lit(), 0.22 * ramp(share, 0.95, 0.5))
    return blend(bank, bared, ramp(share, 0.47, 0.53))


def blown(below: Surface, above: Surface, shape: Shape) -> np.ndarray:
    """One thins out over the other."""
    share = ragged(shape)
    share += 0.3 * mottle("spindrift", 7, 1.2) * share * (1 - share)
    return blend(below.lit(), above.lit(), ramp(share, 0.2, 0.8))


def shelving(below: Surface, above: Surface, shape: Shape) -> np.ndarray:
    """A bank, a shelf of thin ice, and then open water."""
    share = ragged(shape)
    shelf = blend(BLUE_ICE, RIME, ramp(share, 0.3, 0.75) * ramp(mottle("shelf", 8), -3, 2))
    water = blend(shelf, above.colour, ramp(share, 0.68, 0.71))
    return banked(below, Surface(water, above.height), shape)


def dial_tiles() -> Iterator[Tile]:
    """The face of a great clock, let into the paving, in rows from its top corner."""
    for y, x in itertools.product(range(DIAL_TILES), repeat=2):
        with seeded(("dial", x, y)):
            floor = setts().lit()
        with seeded("dial"):
            colour = _dial(floor, PLACES + np.array([x, y]) - DIAL_TILES / 2)
        yield Tile(diamond(colour), "inlay", {"name": f"dial-{x}-{y}", "surface": "stone"}, 0)


def _dial(floor: np.ndarray, places: np.ndarray) -> np.ndarray:
    """Its hands stand at a minute to twelve, which is up the screen."""
    turned = places @ (1, 1j) * np.exp(0.75j * math.pi)
    radius, turn = np.abs(turned), np.angle(turned) / math.tau % 1

    def off_spoke(count: int, shift: float = 0) -> np.ndarray:
        return np.abs((turn * count + 0.5 + shift) % 1 - 0.5) / count * math.tau * radius

    def hand(minute: float, length: float) -> np.ndarray:
        local = turned * np.exp(-1j * math.tau * minute / 60)
        girth = np.interp(local.real / length, (-0.3, -0.2, 0.66, 0.74, 1), (0, 0.1, 0.05, 0.2, 0))
        return np.abs(local.imag) < girth

    points = np.dstack([places, np.zeros_like(radius)])
    is_band = (radius > 2.3) & (radius < 3.3)
    slab = np.sin(np.floor(turn * 12 + 0.5) * 12.9 + np.floor(radius / 1.15) * 78.2)
    colour = toned(blend(PALE_STONE, DARK_STONE, is_band * 1.0), 0.14 * slab)
    colour = toned(colour, -0.8 * ramp(np.minimum(off_spoke(12, 0.5), abs(radius - 1.15)), 0.02, 0))
    strokes = np.abs(off_spoke(12) - 0.09 * (np.floor(turn * 12 + 0.5) % 3)) < 0.04
    is_brass = strokes & (np.abs(radius - 2.68) < 0.24)
    is_brass |= (off_spoke(60) < 0.022) & (np.abs(radius - 3.18) < 0.1)
    is_brass |= np.abs(radius[..., None] - (0.3, 2.3, 3.06, 3.33)).min(axis=-1) < 0.035
    is_brass |= (radius > 0.3) & (off_spoke(16) < 0.16 * (1.05 - radius))
    colour[is_brass] = BRASS
    colour[hand(59, 2.25) | hand(55.5, 1.6) | (radius < 0.2)] = DARK_STONE
    colour = toned(colour, 0.35 + 0.2 * noise(points, 2) + 0.16 * noise(points, 24))
    dusting = ramp(noise(points, 1.1) + 0.4 * noise(points, 9), 0.45, 1.3)
    return blend(floor, blend(colour, np.multiply(SNOW, 1.5), dusting), ramp(radius, 3.39, 3.37))
