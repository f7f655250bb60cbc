"""The map-maker's little views of towns, towers and works."""

import math
from random import choice

import numpy as np

from demo.art.interface.charts.nature import waves
from demo.art.interface.charts.sheet import INK, Pen, spaced

PLASTER, SHADE, STONE, DARK_STONE = "#fff6e4", "#cbb89c", "#ddd6ca", "#a9a098"
TILE, THATCH, SLATE, TIMBER = "#c4664a", "#d8b468", "#8894a4", "#a67c52"
BRONZE, FLAME, SEA_STONE = "#dca448", "#f4903c", "#c4dcc8"


def house(pen: Pen, roof: str = "") -> None:
    pen.box(-2, -6, 9, 0, SHADE)
    pen.shape([(-9, 0), (-9, -6), (-5.5, -12), (-2, -6), (-2, 0)], PLASTER)
    pen.box(3, -14.5, 5, -11, DARK_STONE)
    pen.shape(
        [(-5.5, -12), (6.5, -12), (10, -5.5), (-2, -5.5)], roof or choice((TILE, TILE, THATCH))
    )
    for x, top, bottom in ((-5.5, -3.5, -0.5), (1.5, -3.6, -2.6), (5.5, -3.6, -2.6)):
        pen.stroke([(x, top), (x, bottom)], 1.6 * pen.size)


def village(pen: Pen, roof: str = "") -> None:
    for x, y in ((-10, -17), (14, -15), (-30, -8), (32, -5), (2, -7), (-22, 4), (24, 6)):
        house(pen.moved(x, y), roof)


def stilt_village(pen: Pen) -> None:
    for x, y in ((-12, -14), (16, -13), (-32, -2), (34, 0), (1, -2)):
        for leg in (-8, -2, 3, 8):
            pen.stroke([(x + leg, y), (x + leg, y - 6)], 0.9)
        pen.box(x - 12, y - 6.5, x + 12, y - 5, TIMBER)
        house(pen.moved(x, y - 6.5), THATCH)


def tower(pen: Pen, roof: str = SLATE, stone: str = STONE) -> None:
    pen.box(-5, -26, 5, 0, stone)
    pen.shape([(-6.5, -26), (0, -39), (6.5, -26)], roof)
    pen.moved(0, -16, 0.42).shape(ARCH, INK)
    for y in range(-24, 0, 2):
        pen.stroke([(2.8, y), (5, y + 1)], 0.4)


ARCH = "-5,0! -5,-9 0,-16! 5,-9 5,0!"


def arcade(pen: Pen, stone: str = STONE) -> None:
    top = [(-21, -15), (-15, -20), (-8, -19), (-5, -23), (8, -22), (10, -17), (17, -18), (21, -10)]
    pen.shape([(-21, 0), *top, (21, 0)], stone)
    for x in (-13, 0, 13):
        pen.moved(x, 0, 0.85).shape(ARCH, "#6c6058")


def chapel(pen: Pen, stone: str = STONE) -> None:
    arcade(pen.moved(9, 0), stone)
    tower(pen.moved(-17, 0), stone=stone)


def graves(pen: Pen) -> None:
    for x, y in ((-10, -7), (12, -6), (-20, 1), (22, 2), (1, -4)):
        if x % 3:
            pen.moved(x, y).shape("-2.5,0! -2.5,-5 0,-7 2.5,-5 2.5,0!", STONE, 0.7)
        else:
            pen.stroke([(x, y), (x, y - 9)], 1.3)
            pen.stroke([(x - 3, y - 6), (x + 3, y - 6)], 1.3)


def bell(pen: Pen) -> None:
    pen.stroke([(0, -22), (0, -18)], 2)
    pen.shape("-2,-1 0,-3 2,-1 0,2", INK)
    pen.shape("-10,-1! -7,-6 -5.5,-15 0,-19 5.5,-15 7,-6 10,-1! 0,-2", BRONZE, 1.1)
    pen.stroke("-7,-6 0,-7 7,-6", 0.6)
    pen.stroke("-3,-15 -4,-9", 1.1, PLASTER)


def belfry(pen: Pen) -> None:
    pen.box(-11, -24, 11, 0, STONE)
    pen.moved(0, -2, 1.3).shape(ARCH, "#5a4c44")
    bell(pen.moved(0, -6, 0.55))
    pen.shape([(-14, -24), (0, -36), (14, -24)], SLATE)


def stockade(pen: Pen) -> None:
    def stakes(angles: np.ndarray) -> None:
        for x, y in sorted(
            zip(32 * np.cos(angles), 9 * np.sin(angles) - 9, strict=True), key=lambda at: at[1]
        ):
            pen.moved(x, y).shape(
                [(-1.7, 0), (-1.7, -7), (0, -10), (1.7, -7), (1.7, 0)], TIMBER, 0.6
            )

    stakes(np.linspace(math.pi, math.tau, 24))
    tower(pen.moved(14, -9, 0.8), THATCH, TIMBER)
    house(pen.moved(-9, -8, 1.1), THATCH)
    stakes(np.linspace(0, math.pi, 24))


def ship(pen: Pen, sail: str = PLASTER) -> None:
    """With no sail, it is a wreck."""
    for x, height in ((-7, 32), (8, 25)):
        lean = 0 if sail else 7
        pen.stroke([(x, -5), (x + lean, -height)], 1.2)
        rag = "-6,0! 6,2! 5,9! 2,5! 0,12! -3,6! -6,8!"
        canvas = "-6,0! 6,0! 8,8 6,16! 0,14.5 -6,16! -4,8"
        pen.moved(x + 0.8 * lean, 4 - height, height / 30).shape(
            canvas if sail else rag, sail or SHADE, 0.7
        )
    pen.stroke([(18, -8), (28, -13)])
    pen.shape("-21,-13! -12,-11! -11,-7! 8,-6 21,-10! 14,0! -16,0!", TIMBER)
    pen.stroke("-18,-6 0,-3 17,-5", 0.5)
    for x in (-12, 8):
        waves(pen.moved(x, 2))


def lighthouse(pen: Pen) -> None:
    for way in (-1, 1):
        pen.shape([(0, -41), (34 * way, -47), (34 * way, -36)], "#ffe9a0", 0)
    pen.shape([(-20, 2), (-14, -7), (-6, -9), (9, -10), (15, -4), (21, 2)], DARK_STONE)
    pen.shape([(-6, -8), (-4, -37), (4, -37), (6, -8)], PLASTER)
    pen.shape([(-5.3, -18), (-4.7, -27), (4.7, -27), (5.3, -18)], TILE)
    pen.box(-3, -44, 3, -38, "#ffd060")
    pen.box(-6, -38, 6, -36.5, DARK_STONE)
    pen.shape([(-5, -44), (0, -50), (5, -44)], TILE)


def sluices(pen: Pen) -> None:
    pen.box(-24, -13, 24, 0, SEA_STONE)
    for x in (-15, 0, 15):
        pen.box(x - 4.5, -10, x + 4.5, 0, TIMBER)
        pen.moved(x, -18).shape("-4,0 0,-4 4,0 0,4", BRONZE)
        pen.stroke([(x, -22), (x, -10)])
        pen.stroke([(x - 4, -18), (x + 4, -18)])


def adit(pen: Pen, rock: str = DARK_STONE) -> None:
    pen.shape([(-24, 0), (-17, -14), (-6, -24), (7, -22), (16, -15), (24, 0)], rock)
    pen.moved(0, 0, 1.1).shape(ARCH, INK)
    for x in (-18, -12, 11, 16):
        pen.stroke([(x, -11), (x * 1.1, -3)], 0.5)


def mine(pen: Pen) -> None:
    adit(pen)
    for x in (-7.5, 5):
        pen.box(x, -15, x + 2.5, 0, THATCH)
    pen.box(-10, -17.5, 10, -14.5, THATCH)


def chain_bridge(pen: Pen) -> None:
    chain = "-30,-22 0,-9 30,-22"
    pen.stroke(chain, 1.2)
    for x, y in spaced(chain, 4):
        pen.stroke([(x, y), (x, -4)], 0.5)
    pen.box(-32, -5, 32, -2, TIMBER)
    for x in (-31, 31):
        tower(pen.moved(x, 0, 0.75))


def foundry(pen: Pen) -> None:
    for x, top in ((-16, -34), (-3, -40), (13, -30)):
        for step in range(3):
            pen.moved(x + 2 + 6 * step, top - 4 - 3 * step, 1 + 0.3 * step).shape(
                "-3,0 0,-2.5 3,0 0,2.5", "#b8b0ac", 0.5
            )
        pen.shape([(x - 3.5, 0), (x - 2, top), (x + 2, top), (x + 3.5, 0)], "#9a6a58")
    pen.box(-25, -13, 25, 0, "#b07c64")
    pen.shape([(-27, -13), (-21, -20), (21, -20), (27, -13)], SLATE)
    for x in (-16, 0, 16):
        pen.moved(x, 0, 0.65).shape(ARCH, FLAME)


def crucible(pen: Pen) -> None:
    pen.shape("-9,-19! -8,-27! -4,-23! 0,-34! 4,-24! 8,-28! 9,-19!", FLAME)
    pen.shape("-13,-20! 13,-20! 11,-8 6,-2! 10,0! -10,0! -6,-2! -11,-8", "#84746c", 1.1)
    pen.box(-14, -21.5, 14, -18.5, BRONZE)


def compass(pen: Pen) -> None:
    turn = np.linspace(0, math.tau, 48)
    for radius in (19, 16.5):
        pen.stroke(radius * np.column_stack([np.cos(turn), np.sin(turn)]), 0.7)
    for point in (1, 3, 5, 7, 2, 4, 6, 0):
        ahead = np.array([math.sin(point * math.tau / 8), -math.cos(point * math.tau / 8)])
        aside = np.array([-ahead[1], ahead[0]])
        for side, colour in ((1, "#5c4a3a" if point else TILE), (-1, PLASTER)):
            tip = ahead * (17 if point % 2 else 30)
            pen.shape([(0, 0), tip, 4.5 * (ahead + side * aside)], colour, 0.7)
