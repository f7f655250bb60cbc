"""What sets the places under Ashmere apart: dripstone, stacked bones, dug earth and bells."""

import random
from collections.abc import Callable
from dataclasses import replace

import numpy as np

from demo.art.easing import ramp
from demo.art.palette import linear
from demo.art.scenery import paints
from demo.art.scenery.catalogue import BOTTOM, LEFT, Shape, corner_share, void
from demo.art.scenery.chance import noise, scatter
from demo.art.scenery.finish import Finish
from demo.art.scenery.mesh import Mesh, join
from demo.art.scenery.models import crypt_props, masonry, relics, rocks
from demo.art.scenery.paints import Paint
from demo.art.scenery.shapes import arc, ball, beam, box, curve, hoop, lathe, plate, rock, tube

CALCITE = Paint(linear("#a4a898"), variety=0.08, grain=(7, 7, 2))
RED_EARTH = Paint(linear("#80523a"), variety=0.08, grain=(14, 14, 22))
ROOT = Paint(linear("#847050"), grain=(20, 20, 6))
ROPE = Paint(linear("#94805c"), grain=(30, 30, 60))
OLD_BONE = Paint(linear("#a8946c"), Finish.PLAIN, variety=0.22)
GLOW_WORM = Paint(linear("#70e0ff"), Finish.GLOW, variety=0.3)
CORPSE_FLAME = Paint(linear("#90f070"), Finish.GLOW, variety=0.1)
HOT_BRONZE = Paint(linear("#ff7a28"), Finish.GLOW, variety=0.3)
GLASS = [Paint(linear(code), Finish.GLOW, 0.5) for code in ("#801c18", "#24448c", "#a87420")]
SANDSTONE = np.array([1.3, 1.06, 0.68])


def _faded(wall: Mesh, shape: Shape) -> Mesh:
    """Into the dark at its top, and on the side away from the floor."""
    wall = wall.shaded(lambda points: 1 - 0.88 * ramp(points[:, 2], 1.2, 2.3))
    if not shape[BOTTOM]:
        wall = wall.shaded(lambda points: 0.06 + 0.8 * ramp(corner_share(shape, points), 0, 0.6))
    return wall + void(shape)


# The grotto


def _column(radius: float, height: float) -> Mesh:
    """Tiers of dripstone, each hanging over the one below."""
    rise = np.linspace(0, 1, 46)
    girth = 0.72 + 0.3 * ((1 - rise * height * random.uniform(1.3, 2) + scatter(1)) % 1) ** 1.6
    girth *= np.sqrt(ramp(rise, 1, 1 - 0.2 / height))
    column = lathe(np.column_stack([radius * girth, height * rise]), CALCITE, 36)
    flutes = 0.2 * noise(column.points * (1, 1, 0.06), 16)
    column = column.warped(lambda points: points * (1 + np.outer(flutes, (1, 1, 0))))
    return column.shaded(lambda _: np.repeat(girth, 36) ** 2 * (1 + 3 * flutes))


def glow_worms(count: int, top: float, reach: float) -> Mesh:
    """Beaded threads that hang out of the dark."""
    beads = []
    for _ in range(count):
        x, y, drop = scatter(reach), scatter(reach), random.uniform(0.3, 1) * top * 0.6
        heights = np.arange(top - drop, top, 0.09)
        beads += [ball(0.013, GLOW_WORM, 5).shaded((top - z) / drop).at(x, y, z) for z in heights]
    return join(beads)


def dripstone_wall(shape: Shape, growth: Callable[[], Mesh] | None = None) -> Mesh:
    parts = []
    for share, spacing, radius, scale in ((0.22, 0.3, 0.34, 1), (0.58, 0.36, 0.17, 0.4)):
        for x, y, facing in rocks.along_contour(shape, share, spacing):
            height = (0.45 + 1.9 * facing) * scale * random.uniform(0.5 + 0.35 * scale, 1.15)
            parts.append(_column(radius, max(height, 0.25)).at(x, y))
    wall = _faded(join(parts), shape)
    return wall + growth().at(*next(rocks.along_contour(shape, 0.85, 1))[:2]) if growth else wall


def worm_pillar() -> Mesh:
    return rocks.stalagmites(CALCITE, 0.8) + glow_worms(14, 2.3, 0.35)


# The catacombs


def in_sandstone(mesh: Mesh) -> Mesh:
    return replace(mesh, colours=mesh.colours * SANDSTONE, moss=mesh.moss * 0.3)


def bone_stack(is_skull: Callable[[float, float], bool], gap: float = 0) -> Mesh:
    """The ends of thigh bones, one cell along x, with skulls where `is_skull(x, z)`."""
    parts = [box(1.06, 0.08, 1.85, paints.MORTAR).at(0, 0.28, 0.18)]
    for level, z in enumerate(np.arange(0.2, 2, 0.14)):
        for x in np.arange(-0.5, 0.6, 1 / 7) + level % 2 / 14:
            if abs(x) < gap and 0.7 < z < 1.4:
                continue
            if is_skull(x, z):
                parts.append(relics.skull().turned(scatter(14) - 18, x=12).at(x, 0.37, z))
                continue
            for across, up in ((0, 0.03), (0.07, 0.04), (0.035, 0.1), (-0.035, 0.11)):
                knuckle = ball(0.036, OLD_BONE, 6).scaled(1.1, 1.4, 0.9)
                parts.append(knuckle.at(x + across, 0.33 + scatter(0.02), z + up))
    return join(parts)


def corpse_lamp() -> Mesh:
    bowl = lathe([(0.03, 0), (0.14, 0.1), (0.12, 0.1), (0, 0.06)], paints.VERDIGRIS)
    flame = lathe([(0, 0.06), (0.08, 0.14), (0.04, 0.26), (0, 0.4)], CORPSE_FLAME, 8)
    return (bowl + flame.roughened(0.012, 14)).at(0, 0.42, 0.78)


def standing_dead() -> Mesh:
    """A skeleton wired upright to the wall."""
    return relics.skeleton().scaled(1.45).turned(x=-90).at(0, 0.42, 1.05)


# The depths


def _bank(radius: float, height: float) -> Mesh:
    """Earth, cut by a spade, in level strata that run on from tile to tile."""
    rise = np.linspace(0, 1, 8 + int(height / 0.035))
    girth = (1.1 - 0.25 * rise) * np.sqrt(ramp(rise, 1, 1 - 0.16 / height))
    bank = lathe(np.column_stack([radius * girth, height * rise]), RED_EARTH, 26)
    z = bank.points[:, 2] + 0.03 * noise(bank.points, 3)
    strata = 0.5 * np.sin(z * 9) + 0.35 * np.sin(z * 23 + 1)
    bank = replace(bank, colours=bank.colours * np.exp(np.outer(strata, (0.3, 0.45, 0.42))))
    return bank.roughened(0.045, 4).roughened(0.016, 15).grounded()


def roots(count: int, top: float) -> Mesh:
    strands = []
    for _ in range(count):
        x, y, length = scatter(0.22), scatter(0.22), random.uniform(0.4, 0.85) * top
        path = [(x + scatter(0.08), y + scatter(0.08), top - length * n / 4) for n in range(5)]
        strands.append(tube(curve(path, 14), (0.035, 0.018, 0.004), ROOT, 5))
    return join(strands)


def earth_wall(shape: Shape, buried: Callable[[], Mesh] | None = None) -> Mesh:
    parts = []
    for x, y, facing in rocks.along_contour(shape, 0.26, 0.24):
        parts.append(_bank(0.42, 0.42 + 1.9 * facing * random.uniform(0.9, 1.1)).at(x, y))
    for x, y, facing in rocks.along_contour(shape, 0.7, 0.45):
        parts.append(masonry.pebbles(7, 0.2, 0.2, RED_EARTH).at(x, y))
        if facing > 0.5:
            parts.append(roots(2, 2.1).at(x - 0.05, y - 0.05))
    if buried:
        parts.append(buried() if shape[LEFT] else buried().swapped())
    return _faded(join(parts), shape)


def jutting_coffin() -> Mesh:
    coffin = crypt_props.coffin().turned(90 + scatter(12), y=10).at(0, 0.05, 0.95)
    return coffin.shaded(1.5) + relics.bones(6, 0.18).at(0, 0.45)


def shoring() -> Mesh:
    posts = beam((0.36, 0.3, 0), (0.34, 0.2, 2.1), 0.13, 0.13, paints.OLD_WOOD).paired()
    planks = [box(0.95, 0.04, 0.16, paints.OLD_WOOD).turned(y=scatter(4)) for _ in range(4)]
    boards = join(plank.at(0, 0.2, 0.4 + 0.36 * n) for n, plank in enumerate(planks))
    return posts + boards + relics.candles(4, 0.08).at(0.1, 0.42)


def bronze_vein() -> Mesh:
    """The tolling has rung the ore white hot."""
    seams = [
        tube(
            [(x + scatter(0.12), 0.2, z) for z in np.linspace(0, top, 9)], (0.04, 0.01), HOT_BRONZE
        )
        for x, top in ((-0.15, 1.5), (0.12, 1.0))
    ]
    return join(seams)


def bell_rope(top: float = 3.1) -> Mesh:
    """With its striped woollen grip."""
    rope = tube([(0, 0, z) for z in np.linspace(0.75, top, 20)], 0.016, ROPE)
    wools = (paints.CRIMSON, paints.LINEN, paints.WOAD)
    grip = join(ball(0.045, wools[n % 3], 8).at(z=1.25 + 0.05 * n) for n in range(10))
    loop = hoop(0.07, 0.015, ROPE).turned(-45, x=90).scaled(1, 1, 1.6).at(z=0.65)
    return (rope + grip + loop).shaded(lambda points: 1.3 * ramp(points[:, 2], top, top - 1))


def bell_post() -> Mesh:
    """A pit prop with a grave bell on it."""
    post = beam((0, 0, 0), (scatter(0.06), scatter(0.06), 2.2), 0.22, 0.22, paints.OLD_WOOD)
    arm = beam((0, 0, 1.7), (0.42, -0.42, 1.75), 0.09, 0.09, paints.OLD_WOOD)
    bell = relics.bell(paints.BRONZE).scaled(0.38).at(0.34, -0.34, 1.33)
    return join([post, arm, bell, _bank(0.4, 0.25), masonry.pebbles(10, 0.5, 0.16, RED_EARTH)])


def sunken_bell(size: float, paint: Paint) -> Mesh:
    bell = relics.bell(paint).scaled(size).turned(scatter(180), x=random.uniform(15, 45))
    return (bell.at(z=0.05) + masonry.pebbles(14, 0.42, 0.18, RED_EARTH)).grounded()


def fallen_grave() -> Mesh:
    """A headstone that came through the roof."""
    slab = plate(masonry.lancet(0.5, 0, 0.5), 0.12, paints.DRESSED).turned(-45, x=scatter(25), y=15)
    return join([slab, _bank(0.36, 0.2), relics.bones(4, 0.35)]).grounded()


def vigil() -> Mesh:
    return sunken_bell(0.4, paints.BRONZE) + relics.candles(14, 0.3)


def ore_lump(size: float) -> Mesh:
    lumps = [rock(size, size, size, RED_EARTH, 14).at(scatter(0.15), scatter(0.15)) for _ in "ab"]
    shards = [
        rock(0.3 * size, 0.3 * size, size, HOT_BRONZE, 8).turned(72 * n, x=35).at(z=0.3 * size)
        for n in range(5)
    ]
    return join([*(lump.shaded(0.4) for lump in lumps), *shards]).grounded()


def tower_bay(lean: float) -> Mesh:
    """A bay of the sunken tower, two tiles along x, with light still in its window."""
    width, sill, spring = 0.9, 1.3, 2.7
    across, up = masonry.pointed_arch(width + 0.2, spring).T
    wall = masonry.free_wall(
        2.1,
        0.4,
        lambda x: 4.5 - 0.5 * abs(x - lean / 5),
        paints.MASONRY,
        lambda x, z: sill < z < float(np.interp(x, across, up, left=0, right=0)),
    )
    pane = [(-0.07, 0), (0, 0.11), (0.07, 0), (0, -0.11)]
    panes = [
        plate(pane, 0.01, GLASS[(abs(place) + abs(row - 10)) // 3 % 3]).at(place * 0.085, 0, z)
        for row, z in enumerate(np.arange(sill, 3.5, 0.13))
        for place in range(-5, 6)
        if (row + place) % 2 == 0 and random.random() < 0.88
    ]
    lead = plate(masonry.lancet(width + 0.2, sill, spring), 0.02, paints.MORTAR).at(y=-0.04)
    piers = masonry.pier(0.3, 0.36, 13, paints.DRESSED).at(0.95, 0.25).paired()
    bay = join([wall, *panes, lead, piers, masonry.arch(width, sill, spring, 0.5, 0.2)])
    bay = bay.turned(y=lean).at(z=-0.1) + masonry.rubble(10, 0.5, 0.3).at(y=0.4)
    return bay.grounded().shaded(lambda points: 1 - 0.85 * ramp(points[:, 2], 3.2, 4.6))


def empty_frame() -> Mesh:
    """The oak frame in which the bell hung, four tiles along x, with its wheel and its chains."""
    oak = paints.OLD_WOOD
    legs = join(beam((1.7, y, 0), (1.5, 0, 3.7), 0.28, 0.28, oak) for y in (-0.5, 0.5))
    brace = beam((1.55, 0, 2.7), (0.7, 0, 3.6), 0.18, 0.18, oak)
    headstock = beam((-1.9, 0, 3.7), (1.9, 0, 3.75), 0.42, 0.42, oak)
    spokes = [tube([(0, 0, 0), end], 0.035, oak) for end in arc(1, count=9)[:-1]]
    wheel = join([hoop(1, 0.07, oak), *spokes]).turned(x=90).at(1.15, 0.35, 3.1)
    chains = [relics.chain(links).scaled(2.4).at(x, 0.1, 3.55) for x, links in ((-0.6, 13), (0, 8))]
    return join([(legs + brace).paired(), headstock, wheel, *chains])
