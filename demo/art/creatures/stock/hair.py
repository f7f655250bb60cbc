"""Hair and beards for the heads of `faces`, as locks that lie between a few guide curves."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from demo.art.creatures.craft.lofts import tube
from demo.art.creatures.craft.paint import COLOUR, Paint
from demo.art.creatures.craft.part import Part, join
from demo.art.creatures.craft.space import Triple, spline
from demo.art.palette import linear, mix

CROWN, SKULL = np.array([0, -0.006, 0.03]), np.array([0.08, 0.102, 0.092])


def tresses(code: str, streaks: str = "") -> Paint:
    """Hair of one colour, with darker streaks or those given."""
    colour = linear(code)
    stain = linear(streaks) if streaks else mix(colour, (0, 0, 0), 0.55)
    return Paint(colour, stain, wear=0.7, scale=(70, 70, 12), roughness=0.6)


def locks(guides: Sequence[Any], paint: Paint, grain: float, mess: float) -> Part:
    """Fill the sheet between paths of as many points, with tips that stray by about `mess`."""
    sheet = np.array(guides, float)
    radius = 1.3 * grain
    width = np.linalg.norm(np.diff(sheet, axis=0), axis=-1).sum(axis=0).max()
    chance = np.random.RandomState(len(sheet) + int(width * 1000))
    loose = np.linspace(0.25, 1, sheet.shape[1])[:, None] ** 1.5
    made = []
    for path in spline(sheet, int(1.5 * width / radius) + 2):
        strayed = path + chance.normal(0, mess, path.shape) * loose
        strayed[-1] += (strayed[-2] - strayed[-1]) * chance.uniform(0, 0.45)
        lock = tube(list(strayed), radius * np.array([0.7, 1.1, 1.1, 0.9, 0.3]), paint, sides=5)
        surface = lock.surface.copy()
        surface[:, COLOUR] *= chance.uniform(0.7, 1.2)
        made.append(replace(lock, surface=surface))
    return join(made)


def scalp(bearing: float, elevation: float, lift: float = 0.005) -> np.ndarray:
    """A point over the skull, in degrees from the nose to the right, and from level upwards."""
    turn, rise = np.radians([bearing, elevation])
    way = [np.sin(turn) * np.cos(rise), np.cos(turn) * np.cos(rise), np.sin(rise)]
    return CROWN + (SKULL + lift) * way


def parted(paint: Paint, grain: float, length: float, mess: float = 0.004) -> Part:
    """Parted in the middle, and hanging behind the ears to `length` below the eyes."""
    combings = [
        ((0, 33), (30, 31), (58, 13), (88, 2)),
        ((0, 58), (48, 51), (80, 29), (105, 2)),
        ((90, 89), (105, 62), (120, 32), (132, 0)),
        ((180, 68), (180, 48), (180, 24), (180, -2)),
    ]
    ends = [(0.082, -0.03), (0.078, -0.05), (0.055, -0.085), (0, -0.1)]
    guides = [
        [
            scalp(*first, 0),
            *(scalp(*point, 0.007) for point in rest),
            (x, y, -min(0.05, 0.6 * length)),
            (x * (1 + length), y - 0.12 * length, -length),
        ]
        for (first, *rest), (x, y) in zip(combings, ends, strict=True)
    ]
    return locks(guides, paint, grain, mess).paired()


def fringe(paint: Paint, grain: float, low: float = 14, sweep: float = 12) -> Part:
    """Over the forehead down to the elevation `low`, and `sweep` degrees to one side."""
    guides = [
        [scalp(0.6 * at, 62), scalp(0.9 * at, 38, 0.012), scalp(at + sweep, low - drop, 0.01)]
        for at, drop in ((-75, 25), (-40, 4), (0, -3), (35, 4), (62, 25))
    ]
    return locks(guides, paint, grain, 0.004)


def tonsure(paint: Paint, grain: float, wild: float = 0) -> Part:
    """What a bald man has left, standing out by `wild`."""
    guides = [
        [scalp(at, top, 0), scalp(at + 14, top - 14, 0.008 + wild / 2), scalp(at + 24, low, wild)]
        for top, drop in ((24, 20), (4, 42))
        for low in [top - drop + 500 * wild]
        for at in (72, 110, 145, 175)
    ]
    rows = [locks(row, paint, grain, 0.004 + wild / 5) for row in (guides[:4], guides[4:])]
    return join(rows).paired()


def falling(paint: Paint, grain: float, length: float) -> Part:
    """Hair that falls in front of the right shoulder."""
    guides = [
        [scalp(at, 18), (0.088, y, -0.03), (x, y + 0.02, -0.12), (x, y + 0.1, -0.1 - length)]
        for at, x, y in ((58, 0.07, 0.03), (80, 0.092, 0.01), (110, 0.105, -0.02))
    ]
    return locks(guides, paint, grain, 0.006)


def braid(path: Sequence[Triple], paint: Paint, radius: float = 0.012) -> Part:
    centres = spline(np.array(path, float), 40)
    turns = np.linspace(0, 1, 40) * np.linalg.norm(np.diff(centres, axis=0), axis=1).sum() * 70
    plaits = []
    for third in range(3):
        angle = turns + third * 2 * np.pi / 3
        weave = np.column_stack([np.sin(angle), 0.6 * np.sin(2 * angle), 0 * angle])
        plaits.append(tube(list(centres + weave * radius), (radius, radius, radius / 2), paint))
    return join(plaits)


def beard(paint: Paint, grain: float, length: float, fork: float = 0) -> Part:
    """From the ears to the chin, and `length` below it, in two points `fork` from the middle."""
    end = -0.112 - length
    tip = np.array([fork, 0.085 + 0.35 * length, end])
    outer = [
        [(0.071, 0.016, -0.005), (0.07, 0.022, -0.065), (0.05, 0.04, -0.1 - 0.35 * length)],
        [
            (0.056, 0.058, -0.045),
            (0.056, 0.06, -0.085),
            np.add(tip, (0.032, -0.025, 0.25 * length)),
        ],
        [(0.03, 0.079, -0.066), (0.033, 0.085, -0.1 - length / 5), np.add(tip, (0.012, 0, 0))],
        [(0, 0.088, -0.078), (0.002, 0.099, -0.102 - length / 5), tip],
    ]
    inner = np.array(outer) * (0.93, 0.9, 1) - [(0, 0, 0.022), (0, 0, 0.012), (0, 0, 0.004)]
    mess = 0.002 + 0.025 * length
    return join(locks(list(layer), paint, grain * 0.8, mess) for layer in (outer, inner)).paired()


def moustache(paint: Paint, grain: float, width: float = 0.034, droop: float = 0.02) -> Part:
    guides = [
        [(x, y, z), (x + 0.45 * reach, y, z - 0.009), (x + reach, y - 0.35 * reach, end)]
        for x, y, z, reach, end in (
            (0, 0.099, -0.047, 0.006, -0.061),
            (0.004, 0.099, -0.047, 0.7 * width, -0.056 - 0.7 * droop),
            (0.011, 0.096, -0.044, width, -0.052 - droop),
        )
    ]
    return locks(guides, paint, grain * 0.65, 0.0015).paired()


def ruff(rings: Sequence[tuple[float, float, float]], paint: Paint, grain: float) -> Part:
    """Fur round the z axis, lying down through rings of (height, half width, half depth)."""
    angles = np.linspace(0, 2 * np.pi, 13)
    loops = [
        np.column_stack([width * np.sin(angles), depth * np.cos(angles), height + 0 * angles])
        for height, width, depth in spline(np.array(rings), 2 * len(rings))
    ]
    rows = [
        np.stack([top, (top + low) / 2 * (1.1, 1.1, 1), low * (1.1, 1.1, 1)], axis=1)
        for top, low in zip(loops, loops[2:], strict=False)
    ]
    return join(locks(list(row), paint, max(grain * 1.4, 0.004), 0.008) for row in rows)
