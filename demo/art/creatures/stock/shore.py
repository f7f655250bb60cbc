"""What the sea leaves on things, and what those who live by it wear."""

import numpy as np

from demo.art.creatures.craft.lofts import drape, hoop, lathe, tube
from demo.art.creatures.craft.motion import Move, action
from demo.art.creatures.craft.paint import VOID, Paint
from demo.art.creatures.craft.part import Part, join
from demo.art.creatures.craft.rig import Pose
from demo.art.creatures.craft.shapes import Shape, ball
from demo.art.creatures.craft.space import MIRROR, Triple, basis, unit
from demo.art.creatures.stock import deaths, moves
from demo.art.creatures.stock.abridge import abridged
from demo.art.palette import linear

KELP = Paint(linear("#4c6424"), linear("#1c2410"), wear=0.9, scale=16, roughness=0.3)
CORAL = Paint(linear("#f0705c"), linear("#a02c34"), wear=0.6, scale=24, roughness=0.6)
SHELL = Paint(linear("#e4dcc4"), linear("#807860"), wear=0.5, scale=30)
WEATHERED = Paint(linear("#c08860"), linear("#7c4430"), wear=0.6, roughness=0.5)


def barnacles(host: Part, region: Shape, count: int, size: float) -> Part:
    """Scattered over a region of a part. They are on no bone yet."""
    random = np.random.RandomState(count)
    chosen = random.choice(np.flatnonzero(region.distance(host.points) < 0), count)
    profile = np.multiply([(1, -0.3), (0.6, 0.8), (0.4, 0.8), (0, 0.3)], size)
    cone = lathe(profile.tolist(), SHELL, sides=7).dyed(ball((0, 0, 0.5 * size), 0.4 * size), VOID)
    return join(
        cone.transformed(basis(normal, (0.3, 0.8, 0.5)) * random.uniform(0.6, 1.3), point)
        for point, normal in zip(host.points[chosen], host.normals()[chosen], strict=True)
    )


def frond(root: Triple, length: float, width: float = 0.03, paint: Paint = KELP) -> Part:
    """A wavy ribbon that hangs from a point."""
    x, y, z = root
    drops = np.linspace(0, length, 6)
    path = [
        (x + 0.02 * np.sin(22 * d + 40 * y), y + 0.02 * np.sin(17 * d + 50 * x), z - d)
        for d in drops
    ]
    widths = list(np.multiply((0.5, 1, 0.8, 1.1, 0.7, 0.1), width))
    return tube(path, widths, paint, flat=0.3, thin_axis=(x + 0.001, y, 0), sides=6)


def coral(root: Triple, growth: Triple, radius: float, forks: int = 2) -> Part:
    """A branch that forks so many times, spreading mostly along x."""
    tip = np.add(root, growth)
    stem = tube([root, tip], (radius, 0.75 * radius), CORAL, sides=6)
    if not forks:
        return stem
    length = float(np.linalg.norm(growth))
    aside = unit(np.cross(growth, (0.2, 1, 0.1))) * length
    shoots = (np.multiply(growth, 0.65) + aside * lean for lean in (-0.45, 0.38))
    return join([stem, *(coral(tip, shoot, 0.75 * radius, forks - 1) for shoot in shoots)])


def coil(radius: float, turns: int, paint: Paint) -> Part:
    """Loops of rope about +z."""
    return join(
        hoop(radius + 0.012 * (turn % 2), 0.016, paint).placed(
            (0, 0, 0.024 * turn), (4 * turn, 0, 0)
        )
        for turn in range(turns)
    )


def coat_skirt(paint: Paint, hem: Paint, girth: float, low: float, gap: float) -> Part:
    """The tails of a coat, from the waist down to `low`, open by `gap` degrees each way."""
    rings = [
        (1.1, 0.15 * girth, 0.125 * girth, 0),
        (0.93, 0.205 * girth, 0.165 * girth, -0.01),
        (low, 0.3 * girth, 0.25 * girth, -0.04),
    ]
    return drape(rings, paint, arc=(gap, 360 - gap), folds=0.022, tatters=0.08, hem=hem)


def both(name: str, offset: Triple) -> Pose:
    """A right-hand offset, and its mirror image on the left."""
    return {f"{name}_r": offset, f"{name}_l": offset * MIRROR}


def turned(name: str, turn: Triple) -> Pose:
    """A right-hand bone's turn, and its mirror image on the left."""
    return {f"{name}_r": turn, f"{name}_l": -(turn * MIRROR)}


def mortal(rest: Pose, forwards: bool = False, thickness: float = 0.13) -> dict[str, Move]:
    """How a biped breathes, flinches and dies, in few pictures."""
    death = (
        abridged(deaths.sprawl(rest, 0.8, thickness), 0, 1, 2, 4, 5, 7)
        if forwards
        else abridged(deaths.topple(rest, 0.7, thickness), 1, 3, 4, 5, 6, 9)
    )
    return {
        "idle": moves.breathe(rest, 1.3, pictures=4),
        "hit": action(0.26, rest, {0: moves.recoil(rest)}),
        "death": death,
    }
