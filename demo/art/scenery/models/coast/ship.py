"""The Merry Widow. Her sides and rails are tiles, so that her deck can be of any length."""

from collections.abc import Callable

import numpy as np

from demo.art.scenery import paints
from demo.art.scenery.chance import scatter, seeded
from demo.art.scenery.mesh import Mesh, join
from demo.art.scenery.models import fittings, village_props
from demo.art.scenery.models.coast import camp, sealife
from demo.art.scenery.models.coast.stock import (
    CANVAS,
    DRIFTWOOD,
    PLANK,
    RED,
    TARRED,
    WINDOW,
    clapboard,
    coil,
    rope,
    sailcloth,
    tide_marked,
)
from demo.art.scenery.paints import Paint
from demo.art.scenery.shapes import ball, beam, box, curve, disc, lathe, ring_of, sheet, tube, unit

DECK, RAIL, HALF_BEAM = 1.5, 0.5, 4.5
STRAKE = 0.125
GILDING = Paint(paints.GOLD.colour, variety=0.05)


def _planking(line: np.ndarray, top: float) -> Mesh:
    """The ship's side under a line of (x, y, sheer) points, facing +y where that runs along +x."""
    along = unit(np.gradient(line * (1, 1, 0), axis=0))
    outward = np.column_stack([-along[:, 1], along[:, 0], along[:, 2]])
    strakes = []
    for level, foot in enumerate(np.arange(0, top - 0.01, STRAKE)):
        is_wale, is_painted = level in (5, 11), level in (12, 13, 14)
        rows = []
        for z in foot + STRAKE * np.array([0, 0.15, 0.85, 1]):
            proud = 0.06 + 0.26 * np.sin(min(z, 1.9) / 1.9 * np.pi) + 0.05 * is_wale
            rows.append(line * (1, 1, z / top) + outward * proud + (0, 0, z))
        wood = GILDING if level == 11 else RED if is_painted else TARRED
        tone = (0.55 if is_wale else 1.25) + 0.2 * np.sin(level * 2.4)
        board = sheet(rows, Paint(wood.colour, variety=0.02, grain=(2.5, 2.5, 38)), smooth=False)
        strakes.append(
            board.shaded(tone).shaded(lambda _: np.repeat([0.2, 1, 1.1, 0.5], len(line)))
        )
    cap = tube(line + outward * 0.04 + (0, 0, top), 0.07, PLANK, 6)
    return tide_marked(join([*strakes, cap]), 0.5)


def side(fitting: Callable[[], Mesh] | None = None) -> Mesh:
    """Stands in the sea, against the deck's edge at -y."""
    line = np.array([(x, 0, 0) for x in np.linspace(-0.51, 0.51, 8)])
    rider = curve([(0.5, 0.08, 0), (0.5, 0.37, 0.95), (0.5, 0.1, DECK + RAIL + 0.08)])
    parts = [_planking(line, DECK + RAIL), tube(rider, 0.05, TARRED, 4).paired()]
    parts.append(sealife.barnacles(26, 0.5, 0.2).turned(x=-75).at(0, 0.2, 0.28))
    return join([*parts, fitting()] if fitting else parts).grounded().at(y=-0.5)


def gunport() -> Mesh:
    lid = box(0.44, 0.36, 0.04, RED).at(y=0.18).turned(x=25).at(z=0.38)
    muzzle = lathe([(0.09, 0), (0.075, 0.3), (0.095, 0.33), (0.05, 0.33), (0, 0.1)], paints.IRON)
    return join([box(0.4, 0.06, 0.38, paints.VOID), lid, muzzle.turned(x=-90).at(z=0.15)]).at(
        0, 0.31, 0.85
    )


def bulwark(shrouds: bool = False) -> Mesh:
    """The far rail, seen from the deck, and placed as a fence is."""
    pins = [tube([(x, 0.1, 0.36), (x, 0.1, 0.66)], 0.015, DRIFTWOOD, 4) for x in (-0.25, 0, 0.25)]
    parts = [
        clapboard(-0.5, 0.5, 0, RAIL, RED).shaded(0.7),
        box(0.1, 0.14, RAIL + 0.14, PLANK).at(0.5).paired(),
    ]
    parts += [beam((-0.5, 0.03, RAIL), (0.5, 0.03, RAIL), 0.2, 0.06, PLANK), *pins]
    if shrouds:
        feet = np.array([(x, 0, RAIL) for x in (-0.4, -0.13, 0.13, 0.4)])
        heads = feet * (0.3, 1, 0) + (0, 0, 2.7)
        parts += [
            rope(a, b, radius=0.016) + ball(0.05, TARRED).at(*a).at(z=0.15)
            for a, b in zip(feet, heads, strict=True)
        ]
        parts += [
            rope(ratline[0], ratline[-1], 0.03, 0.009)
            for ratline in (feet + (heads - feet) * t for t in np.arange(0.15, 1, 0.11))
        ]
        parts += [
            tube([(0, -0.05, 0), (0, -0.05, 2.9)], 0.05, PLANK),
            village_props.lantern().at(0, 0.14, 2.3),
        ]
    return join(parts).at(y=-0.48)


def _decking(edges: Callable[[float], tuple[float, float]], z: float) -> Mesh:
    """Planks along x, each from and to where `edges` says for its y."""
    ends = [(y, *edges(y)) for y in np.arange(0.1 - HALF_BEAM, HALF_BEAM, 0.2)]
    wood = Paint(PLANK.colour, variety=0.09, grain=PLANK.grain)
    return join(
        beam((a, y, z - 0.03), (b, y, z - 0.03), 0.19, 0.06, wood) for y, a, b in ends
    ).shaded(0.8)


def bow() -> Mesh:
    """Begins at the -x edge of its cell, which is on the ship's middle line."""
    reach = np.linspace(0, 1, 40)
    line = np.column_stack([6 * reach - 0.5, HALF_BEAM * (1 - reach**2), 0.5 * reach**2])
    near = _planking(line, DECK + RAIL)
    deck = _decking(lambda y: (-0.5, 6 * (1 - abs(y) / HALF_BEAM) ** 0.5 - 0.45), DECK)
    stem = tube(curve([(5.55, 0, 0), (5.9, 0, 1.3), (5.7, 0, 2.8)]), 0.14, TARRED)
    sprit = tube([(3.6, 0, DECK), (7.6, 0, 3.3)], (0.17, 0.09), PLANK, 10)
    rag = sailcloth(
        [(6.4, 0, 2.7), (7.4, 0, 3.15), (6.6, 0.1, 1.9), (7.2, 0.1, 2.5)], CANVAS, (0, 0.2, 0)
    )
    widow = camp.figurehead(TARRED).turned(-55, x=0).scaled(1.2).at(6.1, 0, 0.7)
    gear = [
        capstan().at(2, 0),
        coil(0.4, 7, 0.12, 0.6).at(1.2, 2.2, 0.02),
        camp.plunder().at(1.3, -2.3),
    ]
    stays = [rope((7.4, 0, 3.2), (3, y, 2.2), 0.2, 0.02) for y in (-2.9, 2.9)]
    return join(
        [near, near.scaled(1, -1, 1), deck, stem, sprit, rag, widow, join(gear).at(z=DECK), *stays]
    )


def _cabin_window() -> Mesh:
    panes = [
        box(0.14, 0.02, 0.2, WINDOW).at(x, 0.04, z) for x in (-0.17, 0, 0.17) for z in (0.04, 0.27)
    ]
    return join([box(0.62, 0.08, 0.56, GILDING).shaded(0.45), *panes])


def stern() -> Mesh:
    """The cabin and the poop deck over it. They end at the +x edge of the cell."""
    poop, aft = DECK + 1.75, -2.2
    line = np.array([(x, HALF_BEAM, 0) for x in np.linspace(aft, 0.5, 16)])
    front = [
        clapboard(a, a + 1.5, 0, 1.75, TARRED).shaded(1.5) for a in np.arange(-HALF_BEAM, 4, 1.5)
    ]
    front += [box(0.16, 0.16, 1.75, RED).at(x).paired() for x in (0.6, 1.9, 3.2, 4.45)]
    front += [_cabin_window().at(x, 0.03, 0.7).paired() for x in (1.25, 2.55, 3.85)]
    front += [
        fittings.door_leaf(0.9, 0.95).at(y=0.06),
        box(9.1, 0.24, 0.09, GILDING).shaded(0.6).at(z=1.68),
    ]
    front.append(box(9, 0.02, 1.75, paints.MORTAR).at(y=-0.04))
    baluster = lathe([(0.03, 0), (0.055, 0.13), (0.025, 0.3), (0.04, 0.45)], RED, 6)
    rail = join(
        [
            *(baluster.at(x) for x in np.linspace(-4.4, 4.4, 37)),
            box(9, 0.12, 0.06, PLANK).at(z=0.45),
        ]
    )
    wheel = village_props.wheel(0.42, paints.WOOD).swapped().at(-0.3, 1.4, 0.75) + box(
        0.2, 0.2, 0.8, RED
    ).at(-0.5, 1.4)
    lanterns = [
        village_props.lantern().scaled(2).at(x, y, 0.5) for x in (aft, 0.45) for y in (-4.4, 4.4)
    ]
    mast = tube([(-1.2, 0, 0), (-1.2, 0, 3.4)], (0.2, 0.14), PLANK, 12) + tube(
        [(-1, -2.2, 3.1), (-1, 2.2, 2.7)], 0.07, PLANK
    )
    with seeded("rags"):
        rags = [
            sailcloth(
                [
                    (-0.95, y, 2.86 - y / 11),
                    (-0.95, y + 0.8, 2.79 - y / 11),
                    (-0.8, y + 0.1, 1.5 + scatter(0.7)),
                    (-0.8, y + 0.75, 1.5 + scatter(0.7)),
                ],
                CANVAS,
                (0.2, 0, 0),
            )
            for y in np.arange(-2, 2, 0.8)
        ]
    aloft = [rail.swapped().at(0.45), rail.swapped().at(aft), wheel, *lanterns, mast, *rags]
    aloft.append(clapboard(aft, 0.5, 0, RAIL, RED).at(y=-HALF_BEAM))
    quarter = [_cabin_window().at(x, HALF_BEAM + 0.08, 2.3) for x in (-1.5, -0.4)]
    return join(
        [
            _planking(line, poop + RAIL),
            *quarter,
            join(front).swapped().at(0.5, 0, DECK),
            _decking(lambda _: (aft, 0.5), poop),
            join(aloft).at(z=poop),
        ]
    )


def capstan() -> Mesh:
    drum = lathe(
        [(0.42, 0), (0.26, 0.2), (0.24, 0.5), (0.36, 0.56), (0.36, 0.72), (0, 0.76)],
        RED,
        10,
        smooth=False,
    )
    bars = ring_of(5, tube([(0, 0, 0.64), (0.75, 0, 0.64)], 0.028, DRIFTWOOD))
    return join([drum, bars, coil(0.28, 5, 0.2).at(z=0.22)])


def mast_stump() -> Mesh:
    splinters = [
        lathe([(0.08, 0), (0, 0.4 + scatter(0.3))], DRIFTWOOD, 4).at(0.17, 0, 1.45).turned(40 * n)
        for n in range(9)
    ]
    bands = [lathe([(0.285, z), (0.285, z + 0.07)], paints.IRON) for z in (0.3, 1.2)]
    mast = tube([(0, 0, z) for z in np.linspace(0, 1.5, 8)], 0.27, PLANK, 14)
    return join(
        [disc(0.45, 0.12, TARRED, 8), mast, *splinters, *bands, coil(0.29, 6, 0.22).at(z=0.6)]
    )


def hatch() -> Mesh:
    """A grating, with lamplight in the hold under it."""
    bars = join(box(1.1, 0.07, 0.04, PLANK).at(0, y, 0.02) for y in np.linspace(-0.45, 0.45, 7))
    coaming = ring_of(4, box(1.26, 0.12, 0.08, TARRED).at(y=0.57))
    return join([box(1.1, 1.1, 0.03, WINDOW).shaded(0.25), bars, bars.swapped(), coaming]).shaded(
        1.3
    )
