"""Faces that bear a close look, sculpted about the middle of the skull.

A `grain` is the distance between vertices: `FAR` for a sprite, and `CLOSE` for a portrait.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np

from demo.art.creatures.craft.clay import Clay
from demo.art.creatures.craft.lofts import grid, tube
from demo.art.creatures.craft.paint import COLOUR, GLOW, Paint
from demo.art.creatures.craft.part import Part, join
from demo.art.creatures.craft.shapes import Shape, ball, blotches, rod
from demo.art.creatures.craft.space import FORWARD, spline
from demo.art.creatures.stock.hair import locks
from demo.art.easing import ramp
from demo.art.palette import Colour, linear, mix

FAR, CLOSE = 0.007, 0.0021
EYE, EYE_RADIUS = np.array([0.032, 0.0725, 0.001]), 0.0142
GAZE = 13  # Degrees to the right, where the portrait's camera is.
BLUSH, LASH = linear("#b04838"), Paint(linear("#1c120e"), wear=0, roughness=0.9)
BROWN = linear("#5a4026")
Line = Sequence[tuple[float, float]]
WRINKLES: list[Line] = [
    [(0, 0.046), (0.022, 0.049), (0.046, 0.044)],
    [(0, 0.058), (0.02, 0.061), (0.042, 0.057)],
    [(0.006, 0.014), (0.005, 0.025), (0.008, 0.036)],
    [(0.019, -0.009), (0.032, -0.018), (0.05, -0.012)],
    [(0.051, 0.002), (0.058, 0.004), (0.065, 0.009)],
    [(0.051, -0.003), (0.058, -0.005), (0.065, -0.011)],
    [(0.028, -0.068), (0.031, -0.08), (0.029, -0.096)],
]


def complexion(code: str) -> Paint:
    colour = linear(code)
    return Paint(colour, mix(colour, linear("#6c3424"), 0.5), wear=0.26, scale=30, roughness=0.56)


@dataclass(frozen=True)
class Face:
    """`jaw`, `cheeks`, `nose`, `lips`, `brows` and `lids` are multiples of a plain man's.

    `age` runs from 0 to 1, and `smile` and `frown` from -1 to 1.
    """

    skin: Paint
    hair: Paint
    iris: Colour = BROWN
    jaw: float = 1
    cheeks: float = 1
    nose: float = 1
    lips: float = 1
    brows: float = 1
    lids: float = 1
    age: float = 0.3
    smile: float = 0
    frown: float = 0
    flush: float = 0.25
    has_freckles: bool = False
    eye_glow: float = 0

    def sculpted(self, grain: float) -> Part:
        """A bald head, with its eyes and brows."""
        clay = Clay(self.skin, grain, blend=0.018)
        self._add_bones(clay)
        self._add_features(clay)
        skin = self._lined(self._coloured(clay.fired()))
        return join([self._tapered(skin), self._eyes(), self._eyebrows(grain)])

    def _add_bones(self, clay: Clay) -> None:
        jaw, cheeks = self.jaw, self.cheeks
        clay.add(ball((0, -0.008, 0.03), (0.077, 0.097, 0.088)))
        clay.add(ball((0, 0.03, 0.042), (0.06, 0.06, 0.054)), blend=0.01)
        clay.add(ball((0, 0.022, -0.028), (0.06, 0.063, 0.06)), blend=0.012)
        clay.add(ball((0, 0.022, -0.066), (0.046 * jaw, 0.054, 0.04)))
        corner, chin = (0.047 * jaw, 0.002, -0.052 - 0.014 * jaw), (0.012 * jaw, 0.064, -0.097)
        clay.add(rod(corner, chin, 0.012))
        clay.add(ball((0, 0.074, -0.098), (0.018 * jaw, 0.015, 0.015)), blend=0.012)
        clay.add(ball((0.044, 0.052, -0.018), (0.017, 0.02, 0.014)), blend=0.014)
        clay.add(ball((0.035, 0.054, -0.042), np.multiply((0.021, 0.022, 0.025), cheeks)))
        clay.add(ball((0, 0.068, -0.062), (0.026, 0.024, 0.023)), blend=0.01)
        clay.cut(ball((0.033, 0.094, 0.004), (0.02, 0.016, 0.007 + 0.004 * self.age)), blend=0.012)
        ridge = rod((0.012, 0.084, 0.021), (0.047, 0.07, 0.023), 0.005 + 0.002 * self.brows)
        clay.add(ridge, blend=0.01)

    def _add_features(self, clay: Clay) -> None:
        nose, lips, corner = self.nose, self.lips, -0.064 + 0.004 * self.smile
        tip = np.array([0, 0.09 + 0.016 * nose, -0.022 - 0.008 * nose])
        clay.add(rod((0, 0.086, 0.007), tip, 0.005, 0.0075 * nose), blend=0.009)
        clay.add(ball((0.0115 * nose, 0.093, tip[2] - 0.004), 0.0072 * nose), blend=0.004)
        nostril = ball((0.0085 * nose, tip[1] - 0.007, tip[2] - 0.0105), (0.004, 0.005, 0.003))
        clay.cut(nostril, self._tinged(linear("#30140c"), 0.85), blend=0.002)
        rose = replace(self._tinged(linear("#8c3430"), 0.42 * lips), roughness=0.42)
        for height, radius in ((-0.0602, 0.0038), (-0.0685, 0.005)):
            lip = rod((0.003, 0.0925, height), (0.021, 0.084, corner), radius * lips, 0.0016)
            clay.add(lip, paint=rose, blend=0.003)
        clay.add(ball(EYE, (0.018, EYE_RADIUS + 0.002, EYE_RADIUS + 0.001)), blend=0.005)
        clay.cut(self._opening(), self._tinged(linear("#70302c"), 0.6), blend=0.0015)
        clay.add(ball((0.077, -0.004, -0.008), (0.007, 0.015, 0.026), (-12, 8, 22)), blend=0.004)
        clay.cut(ball((0.084, 0, -0.008), (0.006, 0.008, 0.015), (-12, 8, 22)), blend=0.003)

    def _tapered(self, head: Part) -> Part:
        """A slight jaw is short, too, and sets the mouth nearer to the nose."""
        slightness = max(1.04 - self.jaw, 0)
        points = head.points.copy()
        points[:, 2] += slightness * 0.085 * ramp(points[:, 2], -0.03, -0.135)
        points[:, 1] -= slightness * 0.02 * ramp(points[:, 2], -0.06, -0.1)
        return replace(head, points=points)

    def _lid(self, across: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The heights of the lower and upper lid, at distances outward from the pupil."""
        arch, slant = 1 - (across / 0.0148) ** 2, across * (0.09 - 0.12 * self.age)
        return EYE[2] + slant - 0.0048 * arch, EYE[2] + slant + 0.0056 * self.lids * arch

    def _opening(self) -> Shape:
        def distance(points: np.ndarray) -> np.ndarray:
            low, high = self._lid(points[:, 0] - EYE[0])
            return np.max([low - points[:, 2], points[:, 2] - high, EYE[1] - points[:, 1]], axis=0)

        return Shape(distance, EYE - 0.02, EYE + 0.025)

    def _tinged(self, colour: Colour, amount: float) -> Paint:
        return self.skin.tinted(mix(self.skin.colour, colour, amount))

    def _coloured(self, head: Part) -> Part:
        ruddy = ball((0.045, 0.075, -0.032), 0.012) | ball((0, 0.115, -0.028), 0.004)
        head = stained(head, (ruddy | ball((0.09, 0, 0), 0.012)).twin(), BLUSH, self.flush, 0.02)
        sockets = ball((0.027, 0.08, 0.002), (0.02, 0.02, 0.012)).twin()
        head = stained(head, sockets, linear("#502c28"), 0.14 + 0.3 * self.age, 0.008)
        if self.has_freckles:
            spots = blotches(210, 0.27) & ball((0, 0.09, -0.02), (0.062, 0.05, 0.018))
            head = stained(head, spots, linear("#7c3c1c"), 0.6, 0.001)
        return head

    def _lined(self, head: Part) -> Part:
        corner = -0.064 + 0.005 * self.smile
        head = creased(head, [(0, -0.064), (0.012, -0.0642), (0.026, corner)], 1.7, taper=0.35)
        head = creased(head, [(0.017, 0.006), (0.032, 0.0125), (0.048, 0.006)], 0.5)
        fold = [(0.018, -0.03), (0.029, -0.046), (0.034, -0.066)]
        head = creased(head, fold, 0.1 + 0.7 * self.age + 0.15 * max(self.smile, 0), 0.0024)
        for line in WRINKLES:
            head = creased(head, line, 0.75 * max(self.age - 0.25, 0))
        return head

    def _eyes(self) -> Part:
        polar = np.radians([0, 10, 12, 16, 22, 25, 28, 45, 70, 110])
        around = np.linspace(0, 2 * np.pi, 16, endpoint=False)
        ring, height = np.sin(polar)[:, None], np.cos(polar)[:, None]
        points = np.broadcast_arrays(ring * np.sin(around), ring * np.cos(around), height)
        eye = grid(np.stack(points, -1) * EYE_RADIUS, Paint(self.iris, wear=0, roughness=0.2), True)
        iris, white = np.array(self.iris), np.array(linear("#c4b8a8"))
        rings = [0 * iris, 0 * iris, iris, 1.2 * iris, 0.7 * iris, 0.15 * iris, white, white]
        eye.surface[:, COLOUR] = np.repeat([*rings, white * (0.8, 0.55, 0.5), white / 3], 16, 0)
        eye.surface[32:80, GLOW] = self.eye_glow
        across = np.linspace(-0.0145, 0.016, 7)
        depth = np.sqrt(1 - (across / 0.0195) ** 2) * (EYE_RADIUS + 0.0012)
        edge = np.column_stack([EYE[0] + across, EYE[1] + depth, self._lid(across)[1]])
        lashes = tube(list(edge), (0.001, 0.0013, 0.0015, 0.001), LASH, sides=5)
        balls = [eye.placed(EYE * (side, 1, 1), (88, 0, GAZE)) for side in (1, -1)]
        return join([*balls, lashes.paired()])

    def _eyebrows(self, grain: float) -> Part:
        inner, thick = 0.021 - 0.004 * self.frown, 0.0034 * self.brows
        roots = [(0.01, 0.0925, inner), (0.024, 0.0905, inner + 0.003), (0.038, 0.085, 0.0255)]
        roots.append((0.05, 0.076, 0.022))
        sweeps = [(0.006, 0, thick), (0.01, -0.002, thick), (0.011, -0.005, thick / 3)]
        sweeps.append((0.008, -0.008, -0.003))
        guides = [
            root + np.array([(0, 0, 0), np.multiply(sweep, 0.5) + FORWARD * thick / 2, sweep])
            for root, sweep in zip(roots, sweeps, strict=True)
        ]
        return locks(guides, self.hair, grain * 0.45 * self.brows**0.7, 0.3 * thick).paired()


def stained(head: Part, region: Shape, colour: Colour, amount: float, softness: float) -> Part:
    """Tinge a region, and let what was there show through."""
    share = amount * ramp(region.distance(head.points), softness, -softness)[:, None]
    surface = head.surface.copy()
    surface[:, COLOUR] += (colour - surface[:, COLOUR]) * share
    return replace(head, surface=surface)


def creased(head: Part, line: Line, depth: float, width: float = 0.0015, taper: float = 1) -> Part:
    """Press a dark line into both sides of a face, through points (x, z) seen from the front."""
    flat = np.abs(head.points) * (1, 0, 0) + head.points * (0, 0, 1)
    path = [(x, 0, z) for x, z in spline(np.array(line), 6)]
    near = np.flatnonzero((head.points[:, 1] > 0.035) & (abs(flat[:, 2] - line[1][1]) < 0.03))
    gap = np.min([rod(a, b, 0).distance(flat[near]) for a, b in pairwise(path)], axis=0)
    to_end = np.linalg.norm(flat[near] - path[-1], axis=1)
    amount = depth * np.exp(-((gap / width) ** 2)) * (1 - taper * ramp(to_end, 0.012, -0.004))
    points, surface = head.points.copy(), head.surface.copy()
    points[near, 1] -= 0.0011 * amount
    surface[near, COLOUR] *= np.exp(-np.outer(amount, (0.75, 0.95, 1)))
    return replace(head, points=points, surface=surface)
