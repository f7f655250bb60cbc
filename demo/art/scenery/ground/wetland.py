"""The fen's ground: sedge, bog moss, mire, an old brick road and black water."""

import numpy as np

from demo.art.easing import ramp
from demo.art.palette import linear
from demo.art.scenery.catalogue import Shape
from demo.art.scenery.chance import bulk
from demo.art.scenery.ground.patch import (
    PLACES,
    SIDE,
    Surface,
    blend,
    from_edge,
    landform,
    mottle,
    shared,
    strew,
    toned,
)
from demo.art.scenery.ground.paving import laid
from demo.art.scenery.ground.soil import bare, scattered
from demo.art.scenery.ground.terrain import disturbed, wandering

PEAT, DRY_PEAT = linear("#26241e"), linear("#3c362a")
SEDGE, DEAD_SEDGE = linear("#3c4c3c"), linear("#6c6444")
RED_MOSS, GREEN_MOSS = linear("#4c3a32"), linear("#464c32")
BRICK, PALE_BRICK, BRICK_JOINT = linear("#5a463a"), linear("#5e5848"), linear("#282e20")
BOG, SKY, DUCKWEED = linear("#1c2a2c"), linear("#54686c"), linear("#56683a")
BRICKS = 8
"""Brick widths to a tile."""


def sedge() -> Surface:
    """Long blades that floods have laid flat, in swirls."""
    ground = bare("peat", PEAT, DRY_PEAT)
    x, y, lean, tone, length = strew("sedge", 2300, 0.13).T
    roots = (y * SIDE).astype(int), (x * SIDE).astype(int)
    vigour = ramp(mottle("swathes", 3.5, 1.8), -1.5, 1)[roots]
    heading = -1.7 + 0.55 * mottle("lie", 3, 2.2)[roots] + 0.7 * (lean - 0.5)
    deadness = ramp(0.7 * mottle("dieback", 3)[roots] + 4 * (tone - 0.5), -0.3, 2.8)
    colours = toned(blend(SEDGE, DEAD_SEDGE, deadness), 0.5 * (length - 0.5))
    length = (0.03 + 0.19 * vigour) * (0.5 + 0.6 * length)
    for along in np.linspace(0, 1, 44):
        angle, reach = heading + 0.6 * along - 0.5, along * length
        for thickness in (0, 1):
            rows = np.rint((y + reach * np.sin(angle)) * SIDE).astype(int) % SIDE
            columns = (np.rint((x + reach * np.cos(angle)) * SIDE).astype(int) + thickness) % SIDE
            ground.colour[rows, columns] = colours * (0.6 + 5.5 * reach)[:, None]
            ground.height[rows, columns] = 0.005 + 0.09 * reach
    return ground


def sphagnum() -> Surface:
    """Hummocks of red and green moss, flecked with bog cotton."""
    hummocks, stars = mottle("hummocks", 4, 2.2), mottle("stars", 22, 0.7)
    colour = blend(GREEN_MOSS, RED_MOSS, ramp(hummocks + 0.5 * stars, -1, 0.8))
    moss = Surface(toned(colour, 0.16 * stars + 0.08 * hummocks), 0.009 * hummocks + 0.001 * stars)
    cotton = linear("#8c8c7c")
    return scattered(moss, strew("cotton", 16, 0.03), 0.018, (cotton, cotton), 0.9, 1)


def mire() -> Surface:
    """Trodden peat, with the sky in its hollows."""
    ground = bare("mire", linear("#302c24"), linear("#4a4232"))
    hollows = landform(2.6) + 0.55 * mottle("prints", 6, 1.9)
    height = np.maximum(ground.height + 0.007 * hollows, -0.008)
    puddles = ramp(height, -0.006, -0.008)
    return Surface(blend(toned(ground.colour, 0.12 * hollows), linear("#364244"), puddles), height)


def herringbone() -> Surface:
    rows, columns = np.divmod(np.arange(BRICKS * BRICKS), BRICKS)
    # Along each row: the two halves of a brick that lies along x, then the foot and the head of
    # two that lie along y.
    part = (columns - rows) % 4
    first = (rows - (part == 2)) % BRICKS * BRICKS + (columns - (part == 1)) % BRICKS
    middles = np.column_stack([columns + 0.5 + (part == 0) / 2, rows + 0.5 + (part == 3) / 2])
    middles = middles / BRICKS % 1
    common = 0.2 + 0.6 * shared("brick").random((len(rows), 5))
    bricks = np.where(from_edge(middles)[:, None] < 0.01, common, bulk().random(common.shape))
    bricks[:, :2] = middles
    x, y = np.moveaxis((PLACES * BRICKS).astype(int), -1, 0)
    road = laid("brick", first[y * BRICKS + x], bricks, (BRICK, PALE_BRICK), 0.022, BRICK_JOINT)
    slime = ramp(mottle("slime", 3, 1.4), 0.3, 2.2)
    road.colour = blend(road.colour, GREEN_MOSS, 0.6 * slime)
    return road


def bog() -> Surface:
    ripples = mottle("bog", 4, 2.8)
    crests = np.roll(ripples, (3, 3), (0, 1)) - ripples
    return Surface(blend(BOG, SKY, 0.2 * ramp(crests, -0.4, 2)), 0.0004 * ripples)


def steeping(below: Surface, above: Surface, shape: Shape) -> np.ndarray:
    """A lip of black peat, with duckweed gathered under it."""
    depth = wandering(shape)
    share = disturbed(depth, -0.08 * (below.height - below.height.mean()) / below.height.std())
    weed = ramp(mottle("duckweed", 20, 0.4) + mottle("rafts", 4), 0.4, 0.9)
    water = blend(above.lit(), toned(DUCKWEED, 0.4 * weed), 0.8 * weed * ramp(depth, 0.85, 0.5))
    water = toned(water, -0.9 * ramp(depth, 0.62, 0.45))
    shore = blend(bare("peat", PEAT, DRY_PEAT).lit(), water, ramp(depth, 0.46, 0.5))
    return blend(below.lit(), shore, ramp(share, 0.3, 0.36))
