"""Natural ground: earth, gravel, grass, fallen leaves, moss, mud and water."""

import numpy as np

from demo.art.palette import Colour, linear
from demo.art.scenery.chance import ramp
from demo.art.scenery.ground.patch import SIDE, Surface, blend, mottle, strew, toned

DIRT, DRY_DIRT = linear("#5c4a36"), linear("#705e46")
GRAVE_EARTH, DUST = linear("#463c30"), linear("#585040")
PEBBLE, WARM_PEBBLE = linear("#5c5a56"), linear("#7c705c")
GRASS, DRY_GRASS, TURF = linear("#4a5a2c"), linear("#6e6c3a"), linear("#333a20")
LEAF, DEAD_LEAF, HUMUS = linear("#74502a"), linear("#4c4226"), linear("#383020")
MOSS, PALE_MOSS = linear("#34483a"), linear("#4c6044")
MUD, PUDDLE = linear("#463828"), linear("#3c4044")
WATER, SHEEN = linear("#1c3238"), linear("#48666e")


def dirt() -> Surface:
    return _stony("dirt", _bare("dirt", DIRT, DRY_DIRT), 46, 0.028)


def grave_earth() -> Surface:
    return _stony("grave", _bare("grave", GRAVE_EARTH, DUST), 70, 0.032)


def gravel() -> Surface:
    return _stony("gravel", _bare("gravel", GRAVE_EARTH, DIRT), 330, 0.04)


def grass() -> Surface:
    """Blades, drawn to lean towards the top of the screen, in tufts."""
    ground = _bare("turf", TURF, HUMUS)
    x, y, lean, tone, length = strew("grass", 4200, 0.09).T
    roots = (y * SIDE).astype(int), (x * SIDE).astype(int)
    vigour = ramp(mottle("tufts", 6, 1.6), -1.6, 1.8)[roots]
    dryness = ramp(mottle("drought", 3.5)[roots] + 3 * (tone - 0.5), -0.5, 3)
    colours = toned(blend(GRASS, DRY_GRASS, dryness), 0.5 * (length - 0.5))
    length = (0.03 + 0.11 * vigour) * (0.5 + 0.7 * length)
    for along in np.linspace(0, 1, 26):
        rise, sway = along * length, (lean - 0.42) * along**1.6 * length
        for thickness in (0, 1):
            rows = np.rint((y - rise - sway) * SIDE).astype(int) % SIDE
            columns = (np.rint((x - rise + sway) * SIDE).astype(int) + thickness) % SIDE
            ground.colour[rows, columns] = colours * (0.55 + 9.5 * rise)[:, None]
            ground.height[rows, columns] = 0.004 + 0.1 * rise
    return ground


def fallen_leaves() -> Surface:
    ground = _bare("humus", HUMUS, TURF)
    return _scattered(ground, strew("leaves", 520, 0.04), 0.036, (DEAD_LEAF, LEAF), 0.5, 0.2)


def moss() -> Surface:
    cushions, fuzz = np.abs(mottle("cushions", 6, 2)), mottle("fuzz", 25, 0.5)
    colour = toned(blend(MOSS, PALE_MOSS, ramp(cushions, 0, 2)), 0.2 * fuzz)
    return Surface(colour, 0.007 * cushions + 0.001 * fuzz)


def mud() -> Surface:
    ground = _stony("mud", _bare("mud", MUD, DIRT), 14, 0.03)
    ruts = mottle("ruts", 3.5, 2.1)
    height = np.maximum(ground.height + 0.007 * ruts, -0.007)
    colour = blend(toned(ground.colour, 0.12 * ruts), PUDDLE, ramp(height, -0.005, -0.007))
    return Surface(colour, height)


def water() -> Surface:
    ripples = mottle("ripples", 6, 2.4)
    crests = np.roll(ripples, (3, 3), (0, 1)) - ripples
    return Surface(blend(WATER, SHEEN, 0.45 * ramp(crests, 0, 2.6)), 0.0007 * ripples)


def _bare(key: str, damp: Colour, dry: Colour) -> Surface:
    clods, grit = mottle(f"{key} clods", 4, 1.5), mottle(f"{key} grit", 22, 0.6)
    colour = toned(blend(damp, dry, ramp(clods, -2.2, 2.2)), 0.1 * grit)
    return Surface(colour, 0.003 * clods + 0.0007 * grit)


def _stony(key: str, ground: Surface, count: int, size: float) -> Surface:
    """Only small stones lie on the edges, where they would be seen to repeat."""
    stones = strew(key, count, size)
    stones[:, 2] *= np.where(np.minimum(stones, 1 - stones)[:, :2].min(axis=1) < size, 0.6, 1)
    return _scattered(ground, stones, size, (PEBBLE, WARM_PEBBLE), 0.75, 0.65)


def _scattered(
    ground: Surface,
    pieces: np.ndarray,
    size: float,
    colours: tuple[Colour, Colour],
    roundness: float,
    thickness: float,
) -> Surface:
    """Lays oval pieces on the ground, each given as x, y, bulk, angle and tone."""
    reach = int(size * SIDE) + 2
    steps = np.arange(-reach, reach + 1)
    for x, y, bulk, angle, tone in pieces:
        radius = size * (0.35 + 0.65 * bulk**2)
        local = (steps + 1j * steps[:, None]) * np.exp(6.3j * angle) / (radius * SIDE)
        dome = np.sqrt((1 - local.real**2 - (local.imag / roundness) ** 2).clip(min=0))
        window = np.ix_((int(y * SIDE) + steps) % SIDE, (int(x * SIDE) + steps) % SIDE)
        top = np.minimum(dome, 0.8) * radius * thickness + 0.003
        shows = (dome > 0) & (top > ground.height[window])
        colour = blend(*colours, np.array(tone)) * (0.7 + 0.6 * angle)
        ground.height[window] = np.where(shows, top, ground.height[window])
        ground.colour[window] = np.where(shows[..., None], colour, ground.colour[window])
    return ground
