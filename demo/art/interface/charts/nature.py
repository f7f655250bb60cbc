"""The map-maker's signs for trees, hills, mountains, marsh and sea."""

import math
from random import choice, uniform

import numpy as np

from demo.art.interface.charts.sheet import INK, Pen, spaced

LEAVES = ("#aab884", "#96a87c", "#bcc08c", "#aab884", "#96a87c", "#ccac78")
SNOW, SNOW_SHADE, ROCK, ROCK_SHADE = "#ffffff", "#b9c6dc", "#d9cdbd", "#968e92"


def tree(pen: Pen, colour: str = "") -> None:
    turn = np.linspace(0, math.tau, 36)
    reach = 4.2 + 0.9 * np.abs(np.sin(3 * turn + uniform(0, 3)))
    crown = np.column_stack([reach * np.cos(turn), 0.9 * reach * np.sin(turn) - 7.5])
    pen.stroke([(0, 0.5), (0, -4)], 1.3)
    pen.shape(crown, colour or choice(LEAVES), 0.8)
    for step in range(3):
        pen.stroke(
            [(3.2 - 1.4 * step, -7.5 + 0.9 * step), (2 - 1.4 * step, -4.9 + 0.5 * step)], 0.5
        )


def fir(pen: Pen, colour: str = "#7f9c7c") -> None:
    side = [(2.2, -10), (1.1, -10), (3.4, -6), (1.8, -6), (4.6, -2)]
    pen.stroke([(0, 0.5), (0, -3)], 1.1)
    pen.shape([(0, -15), *side, *((-x, y) for x, y in reversed(side))], colour, 0.7)
    for x, y in side[::2]:
        pen.stroke([(0.4, y - 2), (x - 1, y - 0.4)], 0.5)


def dead_tree(pen: Pen) -> None:
    pen.stroke("0,0 -0.5,-5 1,-12", 1.5, taper=0.7)
    for branch in ("0,-4 -3,-7 -4,-11", "0,-6 3,-7 5,-10", "-3,-7 -5,-7.5 -6.5,-9"):
        pen.stroke(branch, 0.9, taper=0.6)


def hill(pen: Pen, colour: str = "#d5d39c") -> None:
    top = uniform(-3, 2), uniform(-11, -8)
    brow = spaced(f"-18,0 -9,-5 {top[0]},{top[1]} 9,-5 18,0", 1.5)
    pen.shape(brow, colour, 0)
    pen.stroke(brow)
    for x, y in brow[len(brow) // 2 : -3 : 1]:
        pen.stroke([(x, y + 0.5), (x - 1.5, y * uniform(0.2, 0.5))], 0.45, taper=0.5)


def mountain(pen: Pen, snow: str = "") -> None:
    """Lit from the left, with a ridge that runs down from its peak."""
    peak = np.array([uniform(-3, 3), -uniform(26, 33)])
    left, right, ridge = (_crooked(peak, foot) for foot in ((-25, 0), (25, 0), (uniform(0, 7), 3)))
    pen.shape([*left[::-1], *ridge], ROCK, 0)
    pen.shape([*right[::-1], *ridge], ROCK_SHADE, 0)
    if snow:
        for side, colour in ((left, SNOW), (right, SNOW_SHADE)):
            hem = np.linspace(side[6], ridge[6], 6) + np.outer(
                [uniform(-1, 3) - n % 2 * 5 for n in range(6)], (0, 1)
            )
            pen.shape([*side[:6], *hem, *ridge[5::-1]], colour, 0)
    gap = 2 / math.sqrt(pen.size)
    for (x, y), (edge, _) in zip(
        spaced(ridge, gap)[1:-2], spaced(right, 1.2 * gap)[1:], strict=False
    ):
        reach = (edge - x) * uniform(0.4, 0.85)
        pen.stroke([(x, y), (x + reach, min(y + 0.75 * reach, 1))], 0.5, taper=0.5)
    for x, y in left[2:-1:2]:
        pen.stroke([(x, y), (x + 1.5, y + 3), (x + 0.5, y + 6)], 0.5, taper=0.5)
    for line, width in ((left, 1.3), (right, 1.5), (ridge, 1)):
        pen.stroke(line, width * math.sqrt(pen.size), taper=0.6)


def reeds(pen: Pen) -> None:
    pen.stroke([(-5, 0), (5, 0)], 0.5)
    pen.stroke([(-1, 1.6), (7, 1.6)], 0.35)
    for lean in (-2, -1, 0, 1, 2):
        pen.stroke([(0.8 * lean, 0), (1.7 * lean, abs(lean) - uniform(4, 6))], 0.6, taper=0.4)


def grass(pen: Pen) -> None:
    for lean in (-1, 0, 1):
        pen.stroke([(lean, 0), (1.8 * lean, -uniform(1.5, 2.6))], 0.4, "#6b6238")


def waves(pen: Pen) -> None:
    pen.stroke("-9,0 -6,-0.3 -4.5,-2! -2,0 1,-0.3 2.5,-2! 5,0 9,-0.5", 0.55, "#46605f")


def dripstone(pen: Pen) -> None:
    """It hangs if the pen's size is negative."""
    for x in (-3.5, 3, 0):
        pen.shape([(x - 2, 1), (x, -uniform(4, 10)), (x + 2, 1)], "#c4b49c", 0.7)


def serpent(pen: Pen) -> None:
    scales = "#8fae8c"
    for coil in (pen, pen.moved(20, 0, 0.8)):
        coil.shape("-7,0! -5,-8 1,-11 7,-8 9,0! 4.5,0! 3.5,-4.5 1,-6 -1.5,-4.5 -2.5,0!", scales)
    pen.shape(
        "-13,0! -12,-10 -15,-19 -21,-21 -30,-18! -22,-16.5! -28,-13! -19,-14 -17,-9 -19,0!", scales
    )
    pen.shape("32,0! 35,-5 41,-10! 39,-4! 44,-3! 36,0!", scales)
    pen.stroke([(-21, -19), (-20.5, -19)], 1.3, INK)
    for x in (-16, 2, 21, 36):
        waves(pen.moved(x, 2))


def _crooked(start: np.ndarray, end: tuple[float, float]) -> np.ndarray:
    line = np.linspace(start, end, 10)
    line[1:-1] += [(uniform(-1.5, 1.5), uniform(-1, 1)) for _ in range(8)]
    return line
