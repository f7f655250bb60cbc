"""What townsfolk wear, and how they go about their chores."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from demo.art.creatures.craft.lofts import drape, grid, hoop, lathe, tube
from demo.art.creatures.craft.motion import Gait, Move, tweened
from demo.art.creatures.craft.paint import DARK_LEATHER, ROPE, Paint, cloth
from demo.art.creatures.craft.part import Part, join
from demo.art.creatures.craft.rig import Bone, Pose
from demo.art.creatures.craft.shapes import heights, stripes
from demo.art.creatures.craft.space import UP, Triple, noise, spline
from demo.art.creatures.stock import moves
from demo.art.creatures.stock.biped import Build, skirted
from demo.art.palette import linear

SHOWN = (1, 1, 1)
AMBLE = Gait(1.25, 0.58, 0.07, 24)


def wool(code: str, wear: float = 0.45) -> Paint:
    return replace(cloth(linear(code), wear), relief=0.004)


def dressed(
    build: Build, skin: Paint, shirt: Paint, trousers: Paint, sleeve: float = 1.9, boot: float = 0.4
) -> Part:
    """A headless body. `sleeve` is as in `Build.arm_between`, and `boot` is a height."""
    body = build.flesh(skin).fired().embossed(build.trunk(0.1, 1.05), trousers, 0.009)
    top = build.trunk(1.0, build.neck[2] + 0.05) | build.arm_between(-0.4, sleeve)
    body = body.embossed(top, shirt, 0.011).embossed(heights(-0.1, boot), DARK_LEATHER, 0.01)
    return body.embossed(build.trunk(1.02, 1.08), DARK_LEATHER, 0.008)


def skirt(
    build: Build,
    paint: Paint,
    low: float,
    *,
    flare: float = 1,
    arc: tuple[float, float] = (0, 360),
    hem: Paint | None = None,
    tatters: float = 0,
) -> Part:
    """A gown, a coat's tails or an apron, from the waist down to the height `low`."""
    waist, hip = 0.135 * build.belly + 0.022, max(0.2 * build.legs, 0.135 * build.belly + 0.06)
    width = (hip + 0.13 * (0.95 - low)) * flare
    rings = [
        (1.1, waist, 0.84 * waist, 0.06 * build.belly - 0.05),
        (0.95, hip * flare**0.5, 0.84 * hip * flare**0.5, 0),
        (low, width, 0.88 * width, 0),
    ]
    hung = drape(rings, paint, arc=arc, folds=0.03 * (1 - low), hem=hem, tatters=tatters)
    return skirted(hung, follow=0.8)


def scarf(build: Build, paint: Paint, thickness: float = 0.02, turns: int = 3) -> Part:
    """Wound round the neck, and lower in front."""
    section = [(np.cos(angle), np.sin(angle)) for angle in np.linspace(0, 2 * np.pi, 9)]
    coils = []
    for turn in range(turns):
        radius = 0.058 * build.chest + 0.012 + 0.014 * turn
        coil = lathe([(radius + x * thickness, z * thickness) for x, z in section], paint, 40)
        at = (0, 0.014 + 0.008 * turn, 0.058 - 0.021 * turn)
        coils.append(coil.placed(at, (17 + 3 * turn, 7 * (-1) ** turn, 0)))
    return join(coils).placed(build.neck).on("chest")


def hat(profile: Sequence[tuple[float, float]], paint: Paint, tilt: Triple = (-12, 0, 0)) -> Part:
    """Spun from its brim to its crown, and set on a head at height 0 of the profile."""
    spun = lathe(profile, paint, sides=64).placed(size=(1, 1.2, 1))
    return spun.placed((0, -0.008, 0.058), tilt)


def knitted_cap(paint: Paint, band: Paint, peak: float = 0.095) -> Part:
    cap = hat([(0.088, 0), (0.09, 0.03), (0.07, 0.75 * peak), (0, peak)], paint, (-20, 5, 0))
    cuff = hat(
        [(0.086, -0.014), (0.098, -0.004), (0.098, 0.016), (0.088, 0.026)], band, (-20, 5, 0)
    )
    cuff.surface[::2, :3] *= 0.6
    return cap + cuff


def hood(paint: Paint, lining: Paint, grain: float, brim: float = 0.085, peak: float = 0) -> Part:
    """Arches of cloth from the face back. It reaches `brim` forward, and `peak` out behind."""
    arches = [
        (brim - 0.016, 0.092, 0.115, 0.15),
        (brim, 0.104, 0.128, 0.16),
        (0.4 * brim, 0.114, 0.142, 0.17),
        (-0.05, 0.112, 0.138, 0.17),
        (-0.115, 0.07, 0.095, 0.15),
        (-0.135 - peak, 0.002, 0.01, 0.03),
    ]
    forward, width, top, low = spline(np.array(arches), int(0.13 / grain)).T[..., None]
    around = np.linspace(0, 2 * np.pi, int(0.3 / grain), endpoint=False)
    rise = np.cos(around)
    x = width * np.sin(around) * (1 - 0.16 * np.maximum(rise, 0) ** 2)
    y = forward + 0.3 * np.maximum(forward, 0) * (rise - 0.6) + 0 * x
    points = np.stack([x, y, np.where(rise > 0, top, low) * rise], axis=-1)
    folds = noise(points.reshape(-1, 3) * (12, 42, 9) + points.reshape(-1, 3)[:, ::-1] * 9, 2)
    points[..., ::2] *= 1 + 0.085 * folds.reshape(*x.shape, 1)
    made = grid(points, replace(paint, relief=0), is_closed=True)
    edge = len(around) * max(2, len(x) // 4)
    made.surface[:edge] = replace(lining, relief=0).at(made.points[:edge])
    return made


def basket(radius: float, height: float) -> Part:
    woven = lathe([(0, 0), (0.75 * radius, 0.01), (radius, height)], ROPE)
    woven = woven.dyed(stripes(UP, 0.05, 0.014), DARK_LEATHER)
    return woven + hoop(radius, 0.016, ROPE).placed((0, 0, height))


def catch(radius: float) -> Part:
    """A heap of fish."""
    scales = Paint(linear("#b8c8d0"), linear("#38546c"), scale=30, roughness=0.35, metallic=0.3)
    fish = tube([(0, -0.14, 0), (0, 0.14, 0)], (0.03, 0.01, 0.034, 0.04, 0.012), scales, flat=0.6)
    return join(
        fish.placed((0.5 * radius * np.sin(n), 0.4 * radius * np.cos(n), 0.006 * n), (8, 0, 67 * n))
        for n in range(9)
    )


def prop(name: str, parent: str, at: Triple) -> Bone:
    """A bone for what shows only in the poses that give `NAME_size`."""
    return Bone(name, parent, at, np.add(at, (0, 0.2, 0)), is_conjured=True)


def walk(carriage: Pose, arms: tuple[float, float]) -> Move:
    return moves.stride({**carriage, "move": (0, 0, -0.04)}, AMBLE, 0.96, arms=arms)


def about_town(rest: Pose, arms: tuple[float, float] = (0.07, 0.07)) -> dict[str, Move]:
    return {"idle": moves.breathe(rest, 1.8, depth=1.1), "walk": walk(rest, arms)}


def chore(seconds: float, rest: Pose, keys: dict[int, Pose], impact: int | None = None) -> Move:
    """A cycle of six pictures, through keys by picture number, from 0."""
    poses = {at: rest | pose for at, pose in (keys | {6: keys[0]}).items()}
    return Move(seconds, 6, tweened(poses), impact, is_cycle=True)
