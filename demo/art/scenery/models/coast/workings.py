"""The coast's things that ring, turn, fire or break. Each takes its progress, from 0 to 1."""

import numpy as np

from demo.art.scenery import paints
from demo.art.scenery.chance import scatter
from demo.art.scenery.mesh import Mesh, join
from demo.art.scenery.models import fittings, relics
from demo.art.scenery.models.coast import sealife
from demo.art.scenery.models.coast.abbey_walls import round_arch, twisted_shaft
from demo.art.scenery.models.coast.stock import (
    DRIFTWOOD,
    PLANK,
    RED,
    SEA_LIGHT,
    SEA_STONE,
    SERPENTINE,
    SILVER,
    TARRED,
    WINDOW,
    coil,
    pile,
    rope,
    tide_marked,
    tinted,
)
from demo.art.scenery.models.masonry import moulding, pier
from demo.art.scenery.shapes import ball, beam, box, curve, disc, hoop, lathe, plate, ring_of, tube

LAMP_FIRE = (0, 0, 1.0)
AMPHORA = curve([(0.05, 0), (0.17, 0.25), (0.21, 0.48), (0.07, 0.64), (0.09, 0.78)], 13)


def gong(swing: float) -> Mesh:
    frame = (
        (pile(1.6, 0.06) + beam((0, -0.3, 0.04), (0, 0.3, 0.04), 0.1, 0.1, TARRED))
        .at(0.58)
        .paired()
    )
    frame += tube(curve([(-0.8, 0, 1.68), (0, 0, 1.55), (0.8, 0, 1.68)]), 0.055, RED)
    face = lathe(
        [(0.42, -0.05), (0.43, 0), (0.36, 0.02), (0.14, 0.02), (0.1, 0.07), (0, 0.09)],
        paints.BRONZE,
        28,
    )
    hung = (
        face.shaded(1.9).turned(x=-90).at(z=-0.62) + rope((0.25, 0, 0), (0.18, 0, -0.25)).paired()
    )
    return (frame + hung.turned(x=28 * swing).at(z=1.55)).turned(-25)


def weapon_rack() -> Mesh:
    blade = plate([(-0.025, 0.2), (0.03, 0.2), (0.07, 0.7), (0.02, 0.88), (0, 0.65)], 0.015, SILVER)
    cutlass = blade + ball(0.06, paints.BRONZE).scaled(1, 0.6, 1.2).at(z=0.15)
    harpoon = tube([(0, 0, 0), (0, 0, 1.4)], 0.016, DRIFTWOOD) + plate(
        [(-0.06, 1.35), (0.06, 1.35), (0, 1.6)], 0.015, SILVER
    )
    arms = [
        (cutlass if abs(x) < 0.35 else harpoon).turned(x=10, y=scatter(4)).at(x, 0.18)
        for x in np.linspace(-0.42, 0.42, 6)
    ]
    bars = [beam((-0.6, 0, z), (0.6, 0, z), 0.05, 0.08, PLANK) for z in (0.25, 0.72)]
    return join([pile(0.9, 0.045).at(0.55).paired(), *bars, *arms]).turned(-20)


def cannon(recoil: float) -> Mesh:
    """Points towards +y."""
    profile = [
        (0, -0.56),
        (0.06, -0.52),
        (0.03, -0.46),
        (0.16, -0.4),
        (0.17, -0.3),
        (0.15, -0.28),
        (0.11, 0.55),
        (0.14, 0.6),
        (0.14, 0.66),
        (0.08, 0.66),
        (0, 0.2),
    ]
    barrel = lathe(profile, paints.IRON, 16).shaded(1.2) + hoop(0.145, 0.018, paints.BRONZE).at(
        z=0.05
    )
    cheek = plate(
        [(-0.45, 0.1), (0.3, 0.1), (0.3, 0.44), (0, 0.44), (-0.45, 0.24)], 0.08, RED
    ).swapped()
    trucks = [disc(0.13, 0.07, TARRED, 12).turned(y=90).at(0.25, y, 0.13) for y in (-0.3, 0.2)]
    gun = barrel.turned(x=-85 + 8 * recoil).at(z=0.48) + join([cheek.at(0.2), *trucks]).paired()
    return gun.at(y=-0.25 * recoil)


def keg(progress: float) -> Mesh:
    """Powder, and painted to say so."""
    cask = fittings.barrel(progress)
    is_banded = np.abs(cask.points[:, 2] - 0.31) < 0.11
    if progress:
        return cask.shaded(0.35)
    fuse = tube(curve([(0, 0, 0.58), (0.03, 0, 0.72), (0.12, 0, 0.74)]), 0.012, paints.LINEN)
    return (
        tinted(cask.shaded(0.5), (0.5, 0.04, 0.02), 0.9 * is_banded)
        + fuse
        + coil(0.255, 2, 0.04).at(z=0.1)
    )


def amphora(progress: float) -> Mesh:
    if progress:
        return fittings.shatter(AMPHORA, 6, 3, paints.CLAY, progress)
    handle = tube(curve([(0.07, 0, 0.72), (0.19, 0, 0.7), (0.18, 0, 0.52)]), 0.018, paints.CLAY)
    jar = tide_marked(lathe([*AMPHORA, (0, 0.7)], paints.CLAY) + handle.paired().turned(-45), 0.3)
    return jar.shaded(1.3).turned(y=6) + sealife.barnacles(16, 0.25, 0.25)


def sluice_wheel(progress: float) -> Mesh:
    spokes = ring_of(6, tube([(0, 0, 0), (0.58, 0, 0)], (0.03, 0.022, 0.035), paints.BRONZE))
    wheel = join([hoop(0.44, 0.04, paints.BRONZE), spokes, ball(0.1, paints.VERDIGRIS)]).shaded(1.9)
    post = tide_marked(moulding(0.7, 0.6, 2, SERPENTINE) + pier(0.36, 0.36, 5, SEA_STONE), 0.4)
    pearl = ball(0.1, SEA_LIGHT if progress == 1 else paints.EMBER).at(z=1.4)
    return join([post, pearl, wheel.turned(140 * progress).turned(x=90).at(0, 0.3, 0.85)]).turned(
        -25
    )


def great_lamp(lit: bool) -> Mesh:
    """Gannet Light's, brought down to the terrace."""
    foot = disc(0.62, 0.16, paints.DRESSED, 8) + lathe(
        curve([(0.45, 0.16), (0.16, 0.4), (0.2, 0.7), (0.5, 0.9)]), paints.BRONZE
    )
    bar = tube(curve([(0.48, 0, 0.9), (0.58, 0, 1.4), (0.44, 0, 1.95)]), 0.024, paints.BRONZE, 5)
    prisms = [
        hoop(radius, 0.022, WINDOW if lit else SILVER).at(z=z)
        for radius, z in ((0.5, 1), (0.53, 1.1), (0.52, 1.72), (0.48, 1.82))
    ]
    dome = lathe([(0.54, 1.93), (0.36, 2.14), (0.08, 2.26), (0, 2.5)], paints.VERDIGRIS, 12)
    wick = fittings.coals(0.3) if lit else disc(0.3, 0.02, paints.MORTAR)
    return join(
        [
            foot.shaded(1.4),
            ring_of(6, bar).shaded(1.6),
            *prisms,
            dome.shaded(1.4),
            wick.at(z=0.92),
            disc(0.5, 0.03, paints.IRON).at(z=0.88),
        ]
    )


def drowned_bell(swing: float) -> Mesh:
    """It hangs between two pillars. With a `swing` of 1 it has fallen, and lies split."""
    frame = tide_marked(twisted_shaft(0.13, 2.45).at(0.98).paired(), 0.7)
    frame += beam((-1.15, 0, 2.52), (1.15, 0, 2.52), 0.24, 0.2, TARRED) + sealife.curtain(
        2.1, 0.5, 16
    ).at(0, 0.13, 2.5)
    bell = relics.bell(paints.VERDIGRIS).shaded(1.7).scaled(1.5)
    bell += sealife.staghorn(sealife.RED, 0.45).turned(x=-50).at(0.2, 0.35, 0.9)
    bell += ring_of(5, sealife.curtain(0.5, 0.5, 4).at(0, 0.72, 0.05))
    if swing == 1:
        split = bell.warped(lambda p: p + np.outer(np.sign(p[:, 0]) * (1.6 - p[:, 2]), (0.1, 0, 0)))
        is_crack = np.ptp(np.sign(bell.points[bell.triangles][..., 0]), axis=1) > 0
        split.colours[split.triangles[is_crack]] = 0
        return (frame + split.turned(x=12).at(z=-0.1).grounded()).turned(-20)
    bell += hoop(0.6, 0.02, SEA_LIGHT).at(z=0.26) + hoop(0.45, 0.014, SEA_LIGHT).at(z=0.85)
    return (frame + bell.at(z=-1.6).turned(x=40 * swing).at(z=2.42)).turned(-20)


def grille(progress: float) -> Mesh:
    """Fills a passage in a wall along x, and sinks into the floor."""
    bars = [
        tube([(x, 0, 0), (x, 0, 1.55), (x, 0, 1.75)], (0.022, 0.022, 0.004), paints.BRONZE, 5)
        for x in np.linspace(-0.4, 0.4, 7)
    ]
    bars += [box(0.9, 0.05, 0.05, paints.VERDIGRIS).at(z=z) for z in (0.3, 1.4)]
    bars.append(sealife.scallop(0.3, paints.BRONZE).turned(y=180).turned(x=90).at(0, 0.03, 0.7))
    gate = join(bars).shaded(1.7).at(z=-1.68 * progress).grounded()
    frame = twisted_shaft(0.09, 1.55).at(0.58).paired() + round_arch(0.46, 0.22, 0.34).at(z=1.55)
    return gate + tide_marked(frame, 0.5)
