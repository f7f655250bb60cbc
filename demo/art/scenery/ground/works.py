"""The floors of mine and foundry: spoil, boards, brick, iron and molten bronze."""

import numpy as np

from demo.art.easing import ramp
from demo.art.palette import SOOT, linear
from demo.art.scenery.catalogue import Shape
from demo.art.scenery.chance import bulk
from demo.art.scenery.ground import soil
from demo.art.scenery.ground.inlays import squared
from demo.art.scenery.ground.patch import PLACES, Surface, blend, landform, mottle, shared, toned

BRICK, BURNT_BRICK = linear("#544036"), linear("#3a3432")
PLATE, RUST = linear("#42464c"), linear("#543826")
SAND, DARK_SAND = linear("#665640"), linear("#4c4032")
BOARD, GREY_BOARD = linear("#58442e"), linear("#504a40")
KERB, CRUST = linear("#3a3836"), linear("#581804")
MOLTEN, WHITE_HOT = linear("#dc5808"), linear("#f0b438")
BRICKS, BOARDS = 8, 5


def _chances(key: str, count: int, is_outer: np.ndarray) -> np.ndarray:
    """Two numbers for each piece. Those on a tile's edge are the same in every variant."""
    common = 0.25 + shared(key).random((count, 2)) / 2
    return np.where(is_outer[:, None], common, bulk().random((count, 2)))


def herringbone() -> Surface:
    cell, within = np.divmod(PLACES * BRICKS, 1)
    part = (cell @ (1, -1) % 4).astype(int)
    offset = np.array([(0, 0), (1, 0), (0, 1), (0, 0)])[part]
    size = np.array([(2, 1), (2, 1), (1, 2), (1, 2)])[part]
    local = within + offset
    inset = np.minimum(local, size - local).min(axis=-1) + 0.025 * mottle("brick chips", 9, 1)
    owner = ((cell - offset) % BRICKS @ (1, BRICKS)).astype(int)
    is_outer = (np.array(np.divmod(np.arange(BRICKS**2), BRICKS)) == BRICKS - 1).any(axis=0)
    tone, firing = np.moveaxis(_chances("bricks", BRICKS**2, is_outer)[owner], -1, 0)
    grit, soot = mottle("brick grit", 20, 0.6), mottle("brick soot", 3) + landform(2)
    colour = toned(blend(BRICK, BURNT_BRICK, firing), 0.5 * (tone - 0.5) + 0.08 * grit)
    colour = blend(colour, SOOT, np.maximum(ramp(inset, 0.1, 0.02), 0.4 * ramp(soot, 0, 3)))
    return Surface(colour, ramp(inset, 0, 0.2) * (0.006 + 0.004 * tone) + 0.0004 * grit)


def iron_plate() -> Surface:
    """Riveted at its edges, with a raised tread."""
    local = (PLACES + 0.5) % 1
    inset = np.minimum(local, 1 - local).min(axis=-1)
    rivets = ramp(np.linalg.norm(local * 7 % 1 - 0.5, axis=-1), 0.2, 0.08) * (inset < 1 / 7)
    tread = ramp(np.abs(local * 10 % 1 - 0.5).sum(axis=-1), 0.34, 0.2) * (inset > 0.2)
    rust = ramp(mottle("rust", 3, 1.1) + landform(2) - 4 * inset, -0.6, 2)
    colour = toned(blend(PLATE, RUST, rust), 0.6 * rivets + 0.2 * tread - ramp(inset, 0.02, 0))
    return Surface(colour, 0.009 * rivets + 0.003 * tread + 0.008 * ramp(inset, 0, 0.02))


def grating() -> Surface:
    """Bars over a flue."""
    holes = ramp(np.abs(PLACES * 6 % 1 - 0.5).max(axis=-1), 0.3, 0.24)
    fire = blend(CRUST, MOLTEN, 0.55 * ramp(mottle("flue", 3, 2), -1.2, 2.5))
    return Surface(blend(np.multiply(PLATE, 0.6), fire, holes), -0.004 * holes)


def casting_sand() -> Surface:
    raked, grit = mottle("raked", 5, 1.8), mottle("sand grit", 26, 0.4)
    colour = toned(blend(DARK_SAND, SAND, ramp(raked, -2.5, 2.5)), 0.09 * grit)
    return Surface(colour, 0.0025 * raked + 0.006 * landform(2) + 0.0004 * grit)


def molten_bronze() -> Surface:
    skin, eddies = np.abs(mottle("dross", 3, 1.9)), mottle("eddies", 3, 2.2)
    colour = blend(MOLTEN, WHITE_HOT, ramp(0.4 * eddies - 1.6 * skin, -1.2, 0.5))
    return Surface(blend(colour, CRUST, 0.8 * ramp(skin, 1.1, 2.3)), np.zeros_like(skin))


def spoil() -> Surface:
    """Red with iron, and glinting with tin."""
    earth = soil.grave_earth()
    glints = ramp(mottle("tin", 28, 0.3), 2.7, 3.2)
    return Surface(toned(earth.colour * (1.3, 0.98, 0.9), 1.3 * glints), earth.height)


def boards() -> Surface:
    row, across = np.divmod(PLACES[..., 1] * BOARDS, 1)
    along = (PLACES[..., 0] + 0.2 + 0.37 * row) % 1
    tone, age = np.moveaxis(shared("boards").random((BOARDS, 2))[row.astype(int)], -1, 0)
    grain = np.sin(across * 22 + 1.3 * mottle("board grain", 2, 2.2) + 9 * row)
    inset = np.minimum(np.minimum(across, 1 - across), BOARDS * np.minimum(along, 1 - along))
    nails = ramp(np.hypot(BOARDS * along - 0.2, np.abs(across - 0.5) - 0.22), 0.08, 0.04)
    stops = 0.35 * (tone - 0.5) + 0.09 * grain + 0.1 * mottle("scuffs", 3) - nails
    colour = toned(blend(BOARD, GREY_BOARD, age), stops - 1.4 * ramp(inset, 0.07, 0))
    return Surface(colour, 0.007 * ramp(inset, 0, 0.1) + 0.0003 * grain)


def framed(below: Surface, above: Surface, shape: Shape) -> np.ndarray:
    """A straight edge, with a dark strip along it."""
    share = squared(shape)
    colour = blend(below.lit(), above.lit(), ramp(share, 0.49, 0.51))
    strip = toned(KERB, 0.5 + 0.15 * mottle("strip", 8, 1))
    colour = toned(colour, -0.8 * ramp(np.abs(share - 0.5), 0.1, 0.03))
    return blend(colour, strip, ramp(np.abs(share - 0.5), 0.04, 0.03))


def channelled(below: Surface, above: Surface, shape: Shape) -> np.ndarray:
    """A kerb of firebrick, which glows where the metal laps it."""
    share = squared(shape)
    joints = ramp(np.abs((PLACES * 3 + 0.25) % 1 - 0.5).max(axis=-1), 0.46, 0.49)
    kerb = toned(KERB, 0.55 + 0.18 * mottle("kerb", 9, 0.9) - 0.6 * joints)
    kerb = blend(kerb, MOLTEN, 0.3 * ramp(share, 0.34, 0.5))
    floor = blend(toned(below.lit(), -0.9 * ramp(share, 0.1, 0.24)), kerb, ramp(share, 0.23, 0.25))
    metal = blend(CRUST, above.lit(), ramp(share + 0.03 * mottle("lapping", 6), 0.46, 0.68))
    return blend(floor, metal, ramp(share, 0.46, 0.48))
