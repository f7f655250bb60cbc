"""The title, in letters written with a broad pen and cast in gold."""

import math
from dataclasses import replace
from itertools import pairwise

import numpy as np
from PIL import Image, ImageDraw
from scipy import ndimage

from demo.art.easing import ramp
from demo.art.interface import stuff
from demo.art.interface.forms import Form, curve, tube
from demo.art.interface.lighting import modelled
from demo.art.interface.noise import Field, blur
from demo.art.interface.ornament import fleur, jewel
from demo.art.interface.picture import Picture, grid, shadowed
from demo.art.interface.relief import Relief

SIZE = 1400, 520
NIB_WIDTH, NIB_ANGLE = 27, math.radians(38)
HAIRLINE = 1.8
FINENESS = 3
CAST_GOLD = replace(stuff.GOLD, staining=0.7, pitting=0.13, grain=(16, 16))

# Each letter's advance and pen strokes. The baseline is y = 0, and small letters are 100 tall.
LETTERS = {
    "T": (
        118,
        [
            "0,-128 22,-148 72,-142 112,-152",
            "58,-140! 58,-40",
            "40,-126 12,-76 28,-18 66,-4 104,-28",
        ],
    ),
    "H": (
        136,
        [
            "0,-132 16,-150 40,-146! 40,-40 26,-12! 2,-8",
            "4,-12! 24,-12 46,-2",
            "44,-148! 66,-156! 84,-146",
            "44,-84! 80,-108! 108,-86! 108,-20 98,12 76,26",
            "8,-78! 38,-78",
        ],
    ),
    "B": (
        138,
        [
            "0,-132 16,-150 40,-146! 40,-44 24,-16! 2,-8",
            "4,-14! 40,-14 76,-2! 112,-30! 112,-68 84,-88! 44,-76",
            "44,-132! 76,-154! 102,-134 100,-110! 76,-90",
            "8,-78! 38,-78",
        ],
    ),
    "h": (76, ["4,-156! 12,-146! 12,-14! 22,-4", "14,-80! 38,-98! 56,-84! 56,-10! 40,18"]),
    "e": (66, ["14,-46! 52,-74! 36,-98! 12,-80! 12,-18! 30,-4! 54,-22"]),
    "o": (76, ["12,-82! 12,-18! 32,-4! 56,-20! 56,-84! 36,-98! 12,-82"]),
    "l": (42, ["30,-160! 12,-146! 12,-16! 24,-4! 34,-12"]),
    "w": (
        122,
        [
            "2,-96! 12,-86! 12,-18! 32,-4! 56,-22",
            "46,-96! 56,-86! 56,-18! 76,-4! 100,-22! 100,-86! 88,-98",
        ],
    ),
    " ": (34, []),
}


def _ink(word: str) -> Form:
    """A word centred on x = 0, bevelled up to a ridge."""
    width = sum(LETTERS[letter][0] for letter in word)
    low, high = np.array([-width / 2 - 30, -190]), np.array([width / 2 + 30, 60])
    page = Image.new("L", tuple(((high - low) * FINENESS).astype(int)))
    pen = ImageDraw.Draw(page)
    nib = np.array([math.cos(NIB_ANGLE), -math.sin(NIB_ANGLE)]) * NIB_WIDTH / 2 * FINENESS
    left = -width / 2
    for advance, strokes in map(LETTERS.__getitem__, word):
        for stroke in strokes:
            for start, end in pairwise((curve(stroke) + np.array([left, 0]) - low) * FINENESS):
                pen.polygon(
                    np.concatenate([start - nib, start + nib, end + nib, end - nib]).tolist(), 1
                )
        left += advance
    inside = ndimage.distance_transform_edt(np.asarray(page))
    outside = ndimage.distance_transform_edt(1 - np.asarray(page))
    inward = blur(HAIRLINE + (inside - outside) / FINENESS, FINENESS / 2)

    def surface(x: Field, y: Field) -> Field:
        at = [(y - low[1]) * FINENESS, (x - low[0]) * FINENESS]
        depth = ndimage.map_coordinates(inward, at, order=1, cval=-1)
        return np.where(depth > 0, 0.75 * depth, np.nan)

    return Form(low, high, surface)


def _title(art: Relief) -> None:
    for word, y, scale in (("The", 150, 0.72), ("Hollow Bell", 398, 1.42)):
        with art.posed(y=y, scale=scale):
            art.add(_ink(word), CAST_GOLD)
    for _ in art.both_sides():
        art.add(tube("160,112,3.5 430,112,0.7"), stuff.OLD_GOLD)
        art.add(tube("50,468,4 600,468,0.7"), stuff.OLD_GOLD)
        for x, y, turn in ((176, 112, -90), (12, 468, 90)):
            with art.posed(x, y, 2, turn, scale=1.4):
                fleur(art, stuff.OLD_GOLD)
    jewel(art, 0, 468, 8, 12, stuff.RUBY)


def logo() -> Picture:
    letters = modelled(_title, *SIZE)
    _, y = grid(*SIZE)
    letters[..., :3] *= (1.9 - 0.9 * ramp(y, -40, 160))[..., None]
    return shadowed(shadowed(letters, 2, 2), 5, 9)
