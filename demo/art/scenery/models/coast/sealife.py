"""Coral, weed, barnacles and shells."""

import random
from collections.abc import Iterator

import numpy as np

from demo.art.easing import ramp
from demo.art.palette import Colour, linear
from demo.art.scenery import paints
from demo.art.scenery.chance import bulk, noise, scatter
from demo.art.scenery.finish import Finish
from demo.art.scenery.mesh import Mesh, join
from demo.art.scenery.models.coast.stock import SEA_LIGHT, SERPENTINE, SHELL_STONE
from demo.art.scenery.paints import Paint
from demo.art.scenery.shapes import GOLDEN_ANGLE, ball, curve, lathe, rock, sheet, tube, unit

RED, ORANGE, VIOLET = linear("#b8483c"), linear("#c88448"), linear("#84589c")
KELP = Paint(linear("#4c5c2c"), Finish.PLAIN, variety=0.3)
NACRE = Paint(linear("#c8bcb0"), Finish.PLAIN, variety=0.08)


def _branches(
    start: np.ndarray,
    heading: np.ndarray,
    length: float,
    levels: int,
    spread: np.ndarray,
    paint: Paint,
) -> Iterator[Mesh]:
    end = start + heading * length
    radius = 0.011 + 0.009 * levels
    yield tube([start, end], (radius, radius - 0.005), paint, 5)
    aside = unit(bulk().normal(size=3) * spread) * 0.62
    for side in (-1, 1) if levels else ():
        onward = unit(heading + side * aside + (0, 0, 0.2))
        yield from _branches(
            end, onward, length * random.uniform(0.65, 0.9), levels - 1, spread, paint
        )


def staghorn(colour: Colour, height: float, flatness: float = 1) -> Mesh:
    """With a small `flatness` it is a sea fan, which faces +y."""
    paint, spread = Paint(colour, Finish.PLAIN), np.array([1, flatness, 0.1])
    stems = [unit(np.array([x, scatter(0.5) * flatness, 1])) for x in (-0.6, 0, 0.6)]
    coral = join(b for stem in stems for b in _branches(np.zeros(3), stem, 0.28, 4, spread, paint))
    return coral.shaded(lambda points: 0.45 + 1.1 * points[:, 2]).scaled(height)


def brain_coral(radius: float, colour: Colour) -> Mesh:
    dome = ball(radius, Paint(colour, Finish.PLAIN), 48)
    ridges = np.abs(np.sin(5 * noise(dome.points, 2.6 / radius)))
    return dome.warped(lambda p: p * (0.92 + 0.1 * ridges[:, None])).shaded(
        lambda _: 0.35 + 0.7 * ridges
    )


def sponges(colour: Colour, height: float) -> Mesh:
    pipes = []
    for number in range(6):
        top = height * (1 - 0.12 * number)
        profile = [(0.03, 0), (0.06, top * 0.6), (0.065, top), (0.045, top), (0.02, top * 0.7)]
        pipe = lathe(profile, Paint(colour), 9).shaded(
            lambda _: np.repeat([0.5, 0.9, 1.3, 1, 0.05], 9)
        )
        pipes.append(pipe.turned(y=6 * number).at(0.03 * number).turned(GOLDEN_ANGLE * number))
    return join(pipes)


def reef(colour: Colour, height: float) -> Mesh:
    others = [other for other in (RED, ORANGE, VIOLET) if other != colour]
    parts = [
        rock(0.7, 0.65, 0.4, SERPENTINE, 16),
        staghorn(colour, height).at(-0.08, -0.08, 0.1),
        brain_coral(0.17, linear("#a0a070")).at(0.05, 0.27, 0.08),
        sponges(random.choice(others), 0.45).at(0.28, 0, 0.03),
        barnacles(24, 0.42, 0.42),
    ]
    return join(parts).turned(scatter(50)).grounded()


def anemones(count: int, reach: float) -> Mesh:
    """They shine."""
    parts = []
    for _ in range(count):
        arms = [
            lathe([(0.06, 0), (0.045, 0.1), (0, 0.1)], Paint(VIOLET, Finish.PLAIN), 8).shaded(0.6)
        ]
        for number in range(16):
            out = 0.04 + 0.007 * number
            path = curve(
                [(0.02, 0, 0.09), (out * 0.6, 0, 0.18), (out, scatter(0.03), 0.27 - out * 0.6)], 5
            )
            arm = tube(path, (0.012, 0.006), SEA_LIGHT, 4).shaded(
                lambda p: ramp(p[:, 2], 0.06, 0.26)
            )
            arms.append(arm.turned(GOLDEN_ANGLE * number))
        parts.append(join(arms).scaled(random.uniform(0.7, 1.4)).at(scatter(reach), scatter(reach)))
    return join(parts)


def barnacles(count: int, width: float, depth: float) -> Mesh:
    cone = lathe([(1, 0), (0.5, 0.9), (0.3, 0.9), (0, 0.4)], SHELL_STONE, 6)
    cone = cone.shaded(lambda _: np.repeat([0.8, 1.4, 0.6, 0], 6))
    return join(
        cone.scaled(random.uniform(0.018, 0.04)).at(
            random.triangular(-width, width), random.triangular(-depth, depth)
        )
        for _ in range(count)
    )


def frond(length: float) -> Mesh:
    """A ribbon of kelp that hangs from the origin, and faces +y."""
    down = np.linspace(0, 1, 14)
    phase = down * length * 11 + scatter(3)
    spine = np.column_stack([0.022 * np.sin(phase), 0.02 * np.cos(phase * 1.3), -down * length])
    edge = np.outer(
        np.sin(np.pi * (0.1 + 0.9 * down)) ** 0.5, (random.uniform(0.018, 0.04), 0.01, 0)
    )
    return sheet([spine - edge, spine + edge], KELP)


def curtain(width: float, length: float, count: int) -> Mesh:
    return join(
        frond(length * random.uniform(0.3, 1)).at(scatter(width / 2), random.uniform(0, 0.05))
        for _ in range(count)
    )


def wrack() -> Mesh:
    """Weed that the tide has left lying."""
    fronds = [
        frond(random.uniform(0.3, 0.6))
        .turned(scatter(50), x=90)
        .at(scatter(0.2), scatter(0.1) - 0.2, 0.025)
        for _ in range(12)
    ]
    return join(fronds).shaded(0.75).turned(scatter(180))


def scallop(radius: float, paint: Paint = NACRE) -> Mesh:
    """One valve, hollow side up, with its hinge on the origin and its lip towards +y."""
    angle, out = np.meshgrid(np.linspace(-1.2, 1.2, 43), np.linspace(0.02, 1, 9))
    ribs = np.cos(angle * 18)
    reach = out * (1 + 0.04 * ribs) * (1 - 0.14 * angle**2)
    dish = -0.3 * np.sin(np.pi * out**0.8) * np.cos(angle * 1.25) + 0.035 * ribs * out
    grid = np.dstack([reach * np.sin(angle), reach * np.cos(angle), dish]) * radius
    return sheet(grid, paint).shaded(lambda _: 0.85 + 0.2 * ribs.ravel())


def starfish() -> Mesh:
    paint = Paint(random.choice((RED, ORANGE)), Finish.PLAIN)
    arms = [
        tube(
            curve([(0, 0, 0.015), (0.06, scatter(0.015), 0.015), (0.12, scatter(0.03), 0.01)], 5),
            (0.03, 0.006),
            paint,
        ).turned(72 * n)
        for n in range(5)
    ]
    return join(arms)


def shells() -> Mesh:
    valves = [
        scallop(random.uniform(0.06, 0.12))
        .turned(scatter(180), y=180)
        .at(scatter(0.35), scatter(0.35), 0.005)
        for _ in range(5)
    ]
    return join([*valves, starfish().at(scatter(0.2), scatter(0.2))])


def giant_clam() -> Mesh:
    """Open towards the camera, with a pearl that shines."""
    valves = scallop(0.72).at(z=0.24) + scallop(0.72).turned(y=180).turned(x=72).at(z=0.26)
    pearl = ball(0.11, SEA_LIGHT).shaded(1.6).at(0, 0.33, 0.22)
    bed = rock(0.6, 0.5, 0.2, paints.BASALT, 12).at(y=0.2)
    return join([valves, pearl, bed]).at(y=-0.3).turned(-45).grounded()
