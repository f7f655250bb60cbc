"""Colours for colour-blind players: those that would look alike are changed until they do not."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from d2kit.data.theme import ColorVision

Floats = NDArray[np.float64]

DEFICIENCIES = {
    "protan": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deutan": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "tritan": ((1.013, 0.135, -0.148), (-0.012, 0.868, 0.144), (0.076, 0.805, 0.119)),
}
"""What each does to linear RGB at its most severe, by the models of Machado and of Brettel."""
TRITAN_COOL = (0.937, 0.190, -0.127), (0.062, 0.815, 0.123), (-0.376, 1.128, 0.248)
WARMTH = (0.039, -0.028, -0.011)
"""For tritans, colours on the negative side of this plane go by the other matrix."""
TO_XYZ = np.array([(0.4124, 0.3576, 0.1805), (0.2126, 0.7152, 0.0722), (0.0193, 0.1192, 0.9505)])
PLAINLY_APART = 30
"""A distance in CIELAB at which even small text is seen to differ in colour."""
LEGIBLE_LIGHTNESS = 66
SHORTFALL_COST = 10
"""Being told apart matters this much more than staying like the original."""
GROUNDS = (0x101010, 0x4A5A30, 0x5A4630, 0x585858)
"""Darkness, grass, earth and stone."""
STEPS = range(0, 256, 17)


class Palette(dict[int, int]):
    """Gives the colour to show for each colour that has a meaning. For usual vision it is empty.

    Each group holds colours that must be told apart. The later ones give way; `kept` ones never.
    """

    def __init__(
        self,
        vision: ColorVision = "usual",
        groups: Iterable[Sequence[int]] = (),
        kept: Iterable[int] = (),
    ) -> None:
        super().__init__((color, color) for color in kept)
        self.vision = vision
        for group in groups if vision != "usual" else ():
            for color in group:
                settled = tuple((one, self[one]) for one in group if one in self)
                if color not in self:
                    self[color] = _told_apart(color, settled, vision)

    def shown(self, color: int) -> int:
        return self.get(color, color)

    def on_ground(self, color: int) -> int:
        """The colour for a mark in the world, which must stand out from whatever it lies on."""
        if self.vision == "usual":
            return color
        return _told_apart(color, tuple(zip(GROUNDS, GROUNDS, strict=True)), self.vision, 2)


@cache
def _told_apart(
    color: int, others: tuple[tuple[int, int], ...], vision: str, emphasis: float = 1
) -> int:
    """The nearest colour that is plainly unlike the others, each given as meant and as shown."""
    meant, shown = np.array(others, np.int64).reshape(-1, 2).T
    candidates, usual, seen = (
        np.concatenate(pair)
        for pair in zip(_looks([color], vision), _all_looks(vision), strict=True)
    )
    # Colours that are alike for everyone were not meant to be told apart.
    wanted = np.minimum(_distances(usual[:1], _lab(meant)), PLAINLY_APART * emphasis)
    shortfall = (wanted - _distances(seen, _lab(shown, vision))).max(axis=1, initial=0)
    too_dark = (min(usual[0, 0], LEGIBLE_LIGHTNESS) - seen[:, 0]).clip(0)
    cost = SHORTFALL_COST * (shortfall + too_dark) + _distances(usual, usual[:1])[:, 0]
    return int(candidates[cost.argmin()])


@cache
def _all_looks(vision: str) -> tuple[NDArray[np.int64], Floats, Floats]:
    return _looks(
        [red << 16 | green << 8 | blue for red, green, blue in product(*[STEPS] * 3)], vision
    )


def _looks(colors: list[int], vision: str) -> tuple[NDArray[np.int64], Floats, Floats]:
    """Colours, how they usually look, and how they look with a deficiency."""
    return (array := np.array(colors)), _lab(array), _lab(array, vision)


def _lab(colors: NDArray[np.int64], vision: str = "usual") -> Floats:
    rgb = (colors[:, np.newaxis] >> (16, 8, 0) & 255) / 255
    linear = np.where(rgb > 0.04045, ((rgb + 0.055) / 1.055) ** 2.4, rgb / 12.92)
    if vision in DEFICIENCIES:
        is_cool = (linear @ WARMTH < 0)[:, np.newaxis] & (vision == "tritan")
        cool, other = (linear @ np.transpose(one) for one in (TRITAN_COOL, DEFICIENCIES[vision]))
        linear = np.where(is_cool, cool, other).clip(0, 1)
    xyz = linear @ TO_XYZ.T / TO_XYZ.sum(axis=1)
    x, y, z = np.where(xyz > 0.008856, np.cbrt(xyz), 7.787 * xyz + 16 / 116).T
    return np.column_stack([116 * y - 16, 500 * (x - y), 200 * (y - z)])


def _distances(these: Floats, those: Floats) -> Floats:
    return np.linalg.norm(these[:, np.newaxis] - those, axis=2)
