"""Natural ground: earth, gravel, grass, fallen leaves, moss, mud and water."""

import numpy as np

from demo.art.easing import ramp
from demo.art.palette import Colour, linear
from demo.art.scenery.chance import bulk
from demo.art.scenery.ground.patch import (
    SIDE,
    Surface,
    blend,
    from_edge,
    landform,
    mottle,
    strew,
    toned,
)

DIRT, DRY_DIRT = linear("#4a3f30"), linear("#60543e")
GRAVE_EARTH, DUST = linear("#3c362e"), linear("#504a3e")
PEBBLE, WARM_PEBBLE = linear("#4e4c48"), linear("#685e50")
GRASS, DRY_GRASS, TURF = linear("#404c2a"), linear("#5c5a36"), linear("#2e321e")
HEATH, DRY_HEATH = linear("#545430"), linear("#726440")
BEDROCK, WARM_BEDROCK = linear("#4c4c4a"), linear("#565248")
LEAF, DEAD_LEAF, HUMUS = linear("#5c4428"), linear("#3c3622"), linear("#2c281c")
MOSS, PALE_MOSS = linear("#2e3a30"), linear("#425040")
MUD, PUDDLE = linear("#3c3226"), linear("#343838")
WATER, SHEEN = linear("#1e3034"), linear("#527078")
PLATE = 0.24
SMALLEST = 0.35
"""The size of the least of the scattered pieces, beside the largest."""


def dirt() -> Surface:
    return stony("dirt", bare("dirt", DIRT, DRY_DIRT), 60, 0.04)


def grave_earth() -> Surface:
    return stony("grave", bare("grave", GRAVE_EARTH, DUST), 70, 0.032)


def gravel() -> Surface:
    return stony("gravel", bare("gravel", GRAVE_EARTH, DUST), 300, 0.05)


def cave_floor() -> Surface:
    """Water-worn rock, broken into plates and strewn with grit."""
    grit, pits = mottle("cave grit", 14, 0.8), mottle("cave pits", 4, 1.7)
    colour = blend(BEDROCK, WARM_BEDROCK, ramp(mottle("cave hue", 3), -1.5, 1.5))
    floor = Surface(toned(colour, -0.16 + 0.04 * pits), 0.003 * pits + 0.008 * landform(2))
    plates = bulk().random((26, 5))
    room = (from_edge(plates[:, :2]) / (1.15 * PLATE) - SMALLEST) / (1 - SMALLEST)
    plates[:, 2] = np.minimum(plates[:, 2] ** 0.6, np.sqrt(room.clip(min=0)))
    floor = scattered(floor, plates[room > -0.15], PLATE, (BEDROCK, WARM_BEDROCK), 0.72, 0.28)
    floor = stony("cave", floor, 70, 0.055)
    return Surface(toned(floor.colour, 0.1 * grit + 0.05 * pits), floor.height + 0.0008 * grit)


def grass() -> Surface:
    return sward("grass", GRASS, DRY_GRASS)


def heath() -> Surface:
    return sward("heath", HEATH, DRY_HEATH)


def sward(key: str, fresh: Colour, dry: Colour) -> Surface:
    """Blades, drawn to lean towards the top of the screen, in tufts."""
    ground = bare("turf", TURF, HUMUS)
    x, y, lean, tone, length = strew(key, 3000, 0.09).T
    roots = (y * SIDE).astype(int), (x * SIDE).astype(int)
    vigour = ramp(mottle("tufts", 4.5, 1.7), -1.2, 1.6)[roots]
    dryness = ramp(mottle("drought", 3.5)[roots] + 3 * (tone - 0.5), -0.5, 3)
    colours = toned(blend(fresh, dry, dryness), 0.5 * (length - 0.5))
    length = (0.035 + 0.13 * vigour) * (0.5 + 0.7 * length)
    for along in np.linspace(0, 1, 34):
        rise, sway = along * length, (lean - 0.42) * along**1.6 * length
        for thickness in (0, 1):
            rows = np.rint((y - rise - sway) * SIDE).astype(int) % SIDE
            columns = (np.rint((x - rise + sway) * SIDE).astype(int) + thickness) % SIDE
            ground.colour[rows, columns] = colours * (0.6 + 8 * rise)[:, None]
            ground.height[rows, columns] = 0.004 + 0.14 * rise
    return ground


def fallen_leaves() -> Surface:
    ground = bare("humus", HUMUS, TURF)
    return scattered(ground, strew("leaves", 420, 0.05), 0.05, (DEAD_LEAF, LEAF), 0.5, 0.2)


def moss() -> Surface:
    cushions, fuzz = np.abs(mottle("cushions", 6, 2)), mottle("fuzz", 25, 0.5)
    colour = toned(blend(MOSS, PALE_MOSS, ramp(cushions, 0, 2)), 0.2 * fuzz)
    return Surface(colour, 0.007 * cushions + 0.001 * fuzz)


def mud() -> Surface:
    ground = stony("mud", bare("mud", MUD, DIRT), 14, 0.03)
    ruts = landform(2.2) + 0.2 * mottle("ruts", 6)
    height = np.maximum(ground.height + 0.007 * ruts, -0.007)
    colour = blend(toned(ground.colour, 0.12 * ruts), PUDDLE, ramp(height, -0.005, -0.007))
    return Surface(colour, height)


def water() -> Surface:
    ripples = mottle("ripples", 6, 2.4)
    crests = np.roll(ripples, (3, 3), (0, 1)) - ripples
    return Surface(blend(WATER, SHEEN, 0.3 * ramp(crests, 0, 2.6)), 0.0007 * ripples)


def bare(key: str, damp: Colour, dry: Colour) -> Surface:
    clods, grit = mottle(f"{key} clods", 4, 1.5), mottle(f"{key} grit", 22, 0.6)
    colour = toned(blend(damp, dry, ramp(clods, -2.2, 2.2)), 0.1 * grit)
    return Surface(colour, 0.003 * clods + 0.0007 * grit + 0.008 * landform(2))


def stony(key: str, ground: Surface, count: int, size: float) -> Surface:
    """Only small stones lie on the edges, where they would be seen to repeat."""
    stones = strew(key, count, size)
    stones[:, 2] *= np.where(from_edge(stones[:, :2]) < size, 0.6, 1)
    ground = scattered(ground, stones, size, (PEBBLE, WARM_PEBBLE), 0.75, 0.65)
    # A view from above lacks the sides that face the camera, so they are shaded in.
    step_down = np.roll(ground.height, (4, 4), (0, 1)) - ground.height
    return Surface(toned(ground.colour, -0.7 * ramp(step_down, 0.006, 0.026)), ground.height)


def scattered(
    ground: Surface,
    pieces: np.ndarray,
    size: float,
    colours: tuple[Colour, Colour],
    roundness: float,
    thickness: float,
) -> Surface:
    """Lays oval pieces on the ground, each given as x, y, girth, angle and tone."""
    reach = int(1.15 * size * SIDE) + 2
    steps = np.arange(-reach, reach + 1)
    for x, y, girth, angle, tone in pieces:
        radius = size * (SMALLEST + (1 - SMALLEST) * girth**2)
        local = (steps + 1j * steps[:, None]) * np.exp(6.3j * angle) / (radius * SIDE)
        local *= 1 + 0.13 * np.sin(3 * np.angle(local) + 40 * tone)
        dome = np.sqrt((1 - local.real**2 - (local.imag / roundness) ** 2).clip(min=0))
        window = np.ix_((int(y * SIDE) + steps) % SIDE, (int(x * SIDE) + steps) % SIDE)
        top = np.minimum(dome, 0.65) * radius * thickness + 0.003
        shows = (dome > 0) & (top > ground.height[window])
        colour = blend(*colours, np.array(tone)) * (0.7 + 0.6 * angle)
        ground.height[window] = np.where(shows, top, ground.height[window])
        ground.colour[window] = np.where(shows[..., None], colour, ground.colour[window])
    return ground
