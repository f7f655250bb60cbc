"""Fire, frost and lightning as fields of heat, and the colours in which heat shines."""

from typing import NamedTuple

import numpy as np

from demo.art.easing import ramp
from demo.art.interface.forms import Path, tube
from demo.art.interface.noise import Field, billow, blur
from demo.art.interface.picture import Picture

# `billow` repeats after this distance, so that drifting by it once a cycle makes a loop.
LOOP = 8


class Spectrum(NamedTuple):
    """Each channel rises with its own power of the heat, so that the heart of a glow is pale."""

    peak: tuple[float, float, float]
    powers: tuple[float, float, float]

    def __call__(self, heat: Field) -> Picture:
        light = np.multiply(self.peak, heat.clip(0, 1.6)[..., None] ** np.array(self.powers))
        return np.dstack([light, np.zeros_like(heat)])


FIRE = Spectrum((1.7, 0.56, 0.06), (1.8, 3, 5.5))
FROST = Spectrum((0.34, 0.72, 1.3), (3.2, 2.3, 1.8))
STORM = Spectrum((0.62, 0.7, 1.6), (2.8, 2.6, 1.7))
VENOM = Spectrum((0.34, 0.8, 0.07), (2.7, 1.9, 3.2))
SHADOW = Spectrum((0.62, 0.2, 1.2), (2.1, 3.6, 1.7))
HOLY = Spectrum((1.3, 0.9, 0.36), (1.8, 2.3, 3.3))
PALE = Spectrum((0.85, 0.85, 0.9), (2.1, 2.05, 1.9))
RAGE = Spectrum((1.2, 0.13, 0.06), (1.8, 3.2, 3.6))
GHOST = Spectrum((0.2, 0.95, 0.7), (3.2, 2, 2.1))


def comet(ahead: Field, aside: Field, time: float, radius: float, length: float) -> Field:
    """A ball at the origin, with a ragged tail behind it."""
    behind = (-ahead / length).clip(0, 1)
    swirl = billow(ahead / (radius * 2.6) + LOOP * time, aside / (radius * 1.1), time, 0.3)
    sway = billow(ahead / (radius * 4) + LOOP * time, aside / (radius * 4) + 3, time, 0.1)
    spread = np.hypot(ahead.clip(0), aside + sway * behind * radius * 0.4) / radius
    body = 1.35 * (1 - behind) ** 0.9 - 0.85 * spread**1.7 + swirl * (0.09 + 0.3 * behind)
    halo = 0.36 * np.exp(-(np.hypot(ahead + radius * 0.4, aside) ** 2) / (1.6 * radius) ** 2)
    return np.maximum(body.clip(0) * ramp(behind, 1, 0.8), halo)


def flames(x: Field, y: Field, time: float, width: float, height: float) -> Field:
    """Tongues that rise from a line on y = 0."""
    rise = -y / height
    sway = billow(x / width / 1.6 + 2, -rise * 0.9 + LOOP * time, time, 0.1)
    across = x / width + sway * 0.2 * rise.clip(0)
    lick = billow(across * 1.7, -rise * 1.3 + LOOP * time, time, 0.3)
    heat = 1.15 - 0.95 * across**2 - 1.05 * rise.clip(0) + lick * (0.2 + 0.14 * rise.clip(0))
    return heat.clip(0) ** 0.75 * ramp(rise + lick * 0.06, -0.26, 0.16) * ramp(rise, 1.4, 1)


def traced(x: Field, y: Field, paths: list[Path], radius: float, halo: float = 4) -> Field:
    """Bright lines with a glow round them."""
    lines = np.zeros(x.shape)
    for path in paths:
        lines = np.fmax(lines, tube(path, radius).surface(x, y).clip(max=1))
    return blur(lines, 0.5) * 0.9 + blur(lines, halo).clip(0) ** 0.6 * 0.75


def bolt(start: tuple, end: tuple, rng: np.random.Generator, jag: float = 0.2) -> np.ndarray:
    """A jagged line, made by displacing midpoints."""
    points = np.array([start, end], float)
    for _ in range(4):
        spans = np.diff(points, axis=0)
        aside = spans[:, ::-1] * (1, -1) * rng.normal(0, jag, (len(spans), 1))
        points = np.insert(points, range(1, len(points)), points[:-1] + spans / 2 + aside, axis=0)
    return points
