"""Reed thatch, straw by straw, roped down against the wind."""

import numpy as np

from demo.art.palette import Colour, linear
from demo.art.scenery import paints
from demo.art.scenery.chance import bulk, noise
from demo.art.scenery.mesh import Mesh, join
from demo.art.scenery.models.coast.stock import HEMP, tinted
from demo.art.scenery.models.plants import leaves
from demo.art.scenery.paints import Paint
from demo.art.scenery.shapes import rock, sheet, tube, unit

WEATHERED, MOSSY = linear("#867a5a"), linear("#4c5634")
TIERS = 5


def thatch(length: float, depth: float, rise: float, colour: Colour = WEATHERED) -> Mesh:
    """A hipped roof with round corners. Its ridge runs along x, and its eaves are at z = 0."""
    ridge = max(0.04, length - depth * 0.8)

    def surface(turn: np.ndarray, up: np.ndarray) -> np.ndarray:
        x, y = np.cos(turn), np.sin(turn)
        round_off = (x**8 + y**8) ** (-1 / 8)
        x, y = x * (length + (ridge - length) * up), y * depth * (1.02 - up)
        z = rise * np.sin(up * 1.15) / np.sin(1.15)
        return np.stack([x * round_off / 2, y * round_off / 2, z], axis=-1)

    turn, up = np.meshgrid(np.linspace(0, 2 * np.pi, 64, endpoint=False), np.linspace(0, 1, 10))
    under = sheet(surface(turn, up), Paint(colour), closed=True).shaded(0.35)
    count = int(800 * length * depth)
    turn = bulk().uniform(0, 2 * np.pi, count)
    tier = np.floor(TIERS * bulk().random(count) ** 1.5)
    within = bulk().random(count) ** 1.6
    up = (tier + within) / TIERS * 0.88 + 0.12
    places = surface(turn, up)
    down = unit(surface(turn, up - 0.02) - places)
    outward = unit(np.cross(down, surface(turn + 0.01, up) - places))
    along = (down + 0.13 * outward + bulk().normal(0, 0.05, places.shape)) * 0.36
    places += outward * 0.07 * (1 - within[:, None])
    straw = leaves(places, along, outward, 0.034, colour)
    straw = straw.shaded(
        lambda points: np.repeat(1.15 - 0.4 * within, 4) + 0.2 * noise(points, 1.3)
    )
    parts = [under, tinted(straw, MOSSY, (noise(straw.points, 1.1) - 0.15).clip(0, 0.7))]
    if ridge < 0.5:
        return join(parts)
    cap = [(x, 0, rise + 0.02) for x in np.linspace(-ridge / 2 - 0.1, ridge / 2 + 0.1, 12)]
    parts.append(tube(cap, 0.13, paints.SOIL, 9).roughened(0.02, 6))
    for x in np.linspace(-ridge / 2, ridge / 2, 2 + int(ridge / 0.7)):
        line = surface(np.full(10, np.pi / 2), np.linspace(1, -0.04, 10)) + np.array(
            [x, 0.08, 0.14]
        )
        line = np.vstack([line, line[-1] - (0, 0, 0.3)])
        parts += [
            tube(line, 0.016, HEMP, 5),
            rock(0.13, 0.13, 0.17, paints.FIELDSTONE, 8).at(*line[-1]),
        ]
    return join(parts)
