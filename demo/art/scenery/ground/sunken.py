"""The abbey's floors: green marble, fish-scale tiles, silt, flood water and a nautilus mosaic."""

import itertools
import math
from collections.abc import Iterator

import numpy as np

from demo.art.easing import ramp
from demo.art.palette import linear
from demo.art.scenery.catalogue import Shape
from demo.art.scenery.chance import bulk, noise, seeded
from demo.art.scenery.ground import seashore
from demo.art.scenery.ground.inlays import squared
from demo.art.scenery.ground.patch import PLACES, Surface, blend, mottle, shared, strew, toned
from demo.art.scenery.ground.paving import laid
from demo.art.scenery.ground.soil import bare, scattered
from demo.art.scenery.ground.terrain import diamond
from demo.art.scenery.tileset import Tile

MARBLE, WARM_MARBLE, SERPENTINE = linear("#566662"), linear("#64695c"), linear("#2c4040")
WEED, KERB = linear("#2c3c28"), linear("#6c766c")
SCALE, PALE_SCALE = linear("#264c54"), linear("#4c7470")
FLOOD, DEEP = linear("#245458"), linear("#0e2c38")
NACRE, CORAL, GILT = linear("#7c8078"), linear("#7c4838"), linear("#786838")
NAUTILUS_TILES, TESSERA = 5, 0.07


def octagons() -> Surface:
    """Four to a tile, with dark lozenges between them."""
    square, corner = (PLACES * 2).astype(int), np.rint(PLACES * 2).astype(int)
    is_lozenge = np.abs(PLACES - corner / 2).sum(axis=-1) < 0.125
    owner = np.where(is_lozenge, 4 + corner % 2 @ (1, 2), square @ (1, 2))
    stones = np.vstack([bulk().random((4, 5)), shared("lozenges").random((4, 5))])
    stones[:, :2] = [(x / 2 + o, y / 2 + o) for o in (0.25, 0) for y, x in np.ndindex(2, 2)]
    stones[:, 2] = 0.2 + 0.6 * stones[:, 2]
    floor = laid("octagon", owner, stones, (MARBLE, WARM_MARBLE), 0.02, WEED)
    floor.colour[is_lozenge] *= np.divide(SERPENTINE, MARBLE) ** 0.7
    veins = ramp(np.abs(mottle("veins", 1.5, 2.1)), 0.09, 0.01)
    growth = ramp(mottle("film", 2.5, 1.3) - 60 * floor.height, 0.9, 2.6)
    floor.colour = blend(toned(floor.colour, -0.3 * veins), WEED, 0.7 * growth)
    return floor


def fish_scales() -> Surface:
    count = 4
    owner = np.zeros(PLACES.shape[:2], int)
    for row in range(2 * count + 1, -2, -1):
        column = np.rint(PLACES[..., 0] * count - row % 2 / 2).astype(int)
        offset = PLACES[..., 0] * count - column - row % 2 / 2, PLACES[..., 1] * count - row / 2
        owner = np.where(
            np.hypot(*offset) < 0.52, row % (2 * count) * count + column % count, owner
        )
    rows, columns = np.divmod(np.arange(2 * count * count), count)
    is_outer = (rows == 0) | ((columns == 0) & (rows % 2 == 0))
    scales = np.where(is_outer[:, None], 0.5, bulk().random((len(rows), 5)))
    scales[:, :2] = np.column_stack([columns + rows % 2 / 2, rows / 2]) / count
    return laid("scales", owner, scales, (SCALE, PALE_SCALE), 0.016, linear("#1a2624"))


def silt() -> Surface:
    ground = bare("silt", linear("#504e3e"), linear("#68644e"))
    return scattered(ground, strew("cockles", 34, 0.035), 0.035, (NACRE, CORAL), 0.8, 0.6)


def flood() -> Surface:
    return seashore.under_water(octagons(), FLOOD, 0.5)


def deep() -> Surface:
    net = ramp(np.abs(mottle("gleam", 3, 3)), 0.35, 0)
    return Surface(blend(DEEP, FLOOD, 0.3 * net), 0 * net)


def kerbed(below: Surface, above: Surface, shape: Shape) -> np.ndarray:
    """A basin's stone rim, whose far sides are seen going down into the water."""
    share = squared(shape)
    joints = ramp(np.abs(PLACES * 4 % 1 - 0.5).min(axis=-1), 0.04, 0.01)
    stops = 0.1 * mottle("kerb", 6, 1) - 0.5 * joints * ramp(np.abs(share - 0.36), 0.2, 0.1)
    kerb = toned(KERB, 0.45 + stops - 0.5 * ramp(np.abs(share - 0.36), 0.1, 0.15))
    is_far = np.sum(np.gradient(share), axis=0) > 0
    side = blend(toned(KERB, -0.9 + stops), toned(WEED, stops), ramp(share, 0.52, 0.72))
    water = blend(above.lit(), side, is_far * ramp(share, 0.9, 0.7))
    floor = toned(below.lit(), -0.6 * ramp(share, 0.14, 0.22))
    return blend(blend(floor, kerb, ramp(share, 0.21, 0.22)), water, ramp(share, 0.49, 0.5))


def nautilus_tiles() -> Iterator[Tile]:
    """A round mosaic of a shell cut open, in rows from its top corner."""
    for y, x in itertools.product(range(NAUTILUS_TILES), repeat=2):
        with seeded(("nautilus", x, y)):
            floor = octagons()
        with seeded("nautilus"):
            colour = _nautilus(floor, PLACES + np.array([x, y]) - NAUTILUS_TILES / 2)
        yield Tile(diamond(colour), "inlay", {"name": f"nautilus-{x}-{y}", "surface": "stone"}, 0)


def _nautilus(floor: Surface, places: np.ndarray) -> np.ndarray:
    square, within = np.divmod(places / TESSERA, 1)
    x, y = np.moveaxis((square + 0.5) * TESSERA, -1, 0)
    radius, turn = np.hypot(x, y), np.arctan2(y, x) / math.tau
    whorl, across = np.divmod(np.log(radius) / 0.85 - turn, 1)
    chamber, along = np.divmod((turn + whorl) * 14 - 0.9 * np.sin(math.pi * across), 1)
    wave = radius - 2.16 - 0.07 * np.sin(turn * math.tau * 20)
    layers = [
        (radius > 2.3, GILT),
        (wave > 0, NACRE),
        (radius > 1.98, SCALE),
        (radius > 1.9, GILT),
        (across < 0.1, CORAL),
        (along < 0.2, NACRE),
        (chamber % 2 == 0, SCALE),
    ]
    colour = np.select([a[..., None] for a, _ in layers], [c for _, c in layers], PALE_SCALE)
    # A hash, so that a tessera that two tiles share is the same in both.
    chance = np.sin(square @ (127.1, 311.7)) * 43758.5 % 1
    joint = ramp(np.abs(within - 0.5).max(axis=-1), 0.34, 0.5)
    growth = noise(np.dstack([places, 0 * radius]), 1.4) + 0.5 * chance
    colour = blend(toned(colour, 0.4 * chance - 0.6 * joint), WEED, 0.8 * ramp(growth, 0.7, 1.3))
    inside = ramp(np.linalg.norm(places, axis=-1), 2.42, 2.4)
    return Surface(blend(floor.colour, colour, inside), floor.height * (1 - inside)).lit()
