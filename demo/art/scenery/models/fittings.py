"""Things that open, break or burn. A model that moves takes its progress, from 0 to 1."""

import itertools
import math
import random
from collections.abc import Iterable

import numpy as np

from demo.art.scenery import paints
from demo.art.scenery.chance import scatter
from demo.art.scenery.mesh import Mesh, join
from demo.art.scenery.models import relics
from demo.art.scenery.models.masonry import (
    COURSE,
    arch,
    course,
    moulding,
    pebbles,
    pointed_arch,
)
from demo.art.scenery.paints import Paint
from demo.art.scenery.shapes import (
    arc,
    ball,
    beam,
    box,
    curve,
    disc,
    hoop,
    lathe,
    plate,
    ring_of,
    rock,
    sheet,
    stone,
    tube,
)

BARREL_PROFILE = curve([(0.19, 0), (0.25, 0.31), (0.19, 0.62)], 7)
BRAZIER_FIRE, CAMPFIRE_FIRE, TORCH_FIRE = (0, 0, 0.74), (0, 0, 0.1), (0, -0.1, 1.47)


def studs(places: Iterable[tuple[float, float, float]]) -> Mesh:
    return join(ball(0.014, paints.IRON, 6).shaded(1.8).at(*place) for place in places)


def door_leaf(width: float, spring: float) -> Mesh:
    """Planks under a pointed head, in the plane y = 0."""
    head = pointed_arch(width, spring, 9)
    edges = np.linspace(-width / 2, width / 2, 7)
    planks = []
    for left, right in itertools.pairwise(edges):
        tops = [(x, np.interp(x, *head.T)) for x in (right - 0.004, left + 0.004)]
        planks.append(
            plate([(left + 0.004, 0.02), (right - 0.004, 0.02), *tops], 0.05, paints.WOOD)
        )
    heights = (0.2 * spring, 0.9 * spring)
    straps = [box(width * 0.98, 0.07, 0.06, paints.IRON).at(z=z - 0.03) for z in heights]
    rivets = studs((x + width / 12, 0.037, z) for x in edges[:-1] for z in heights)
    handle = hoop(0.055, 0.012, paints.BRONZE).turned(x=90).at(-width * 0.3, 0.045, spring * 0.56)
    return join([*planks, *straps, rivets, handle]).shaded(0.75)


def door(progress: float) -> Mesh:
    """Fills the gap between two piers of a wall along x, and swings away from the camera."""
    width, spring = 0.92, 1.2
    head = pointed_arch(width + 0.16, spring, 9)[:7:-1]
    wall = []
    for level in range(11):
        gap = np.interp((level + 0.5) * COURSE, head[:, 1], head[:, 0])
        for start, end in ((-0.7, -gap), (gap, 0.7)):
            wall.append(course(start, end, 0.3, paints.MASONRY).at(z=level * COURSE))
    coping = course(-0.7, 0.7, 0.42, paints.BASALT).shaded(0.5).at(z=11 * COURSE)
    leaf = door_leaf(width, spring).at(-width / 2).turned(78 * progress).at(width / 2, 0.04)
    keystone = relics.skull().scaled(1.4).at(0, 0.2, 1.98)
    return join([*wall, coping, arch(width, 0, spring, 0.4, 0.14), keystone, leaf])


def chest(progress: float, fittings: Paint = paints.IRON) -> Mesh:
    half, depth, height = 0.33, 0.21, 0.27
    parts = [box(2 * half - 0.04, 2 * depth - 0.04, 0.14, paints.MORTAR)]
    for z, sign in itertools.product((0.06, 0.15, 0.235), (-1, 1)):
        parts.append(
            beam((-half, sign * depth, z), (half, sign * depth, z), 0.03, 0.088, paints.WOOD)
        )
        parts.append(
            beam((sign * half, -depth, z), (sign * half, depth, z), 0.03, 0.088, paints.WOOD)
        )
    for x, y in itertools.product((-half, half), (-depth, depth)):
        parts.append(box(0.07, 0.07, height + 0.01, fittings).at(x * 0.97, y * 0.97))
    vault = arc(depth + 0.015, 0, 180, 7)[:, [2, 0, 1]] * (1, 1, 0.72)
    lid = [
        sheet([np.add((a, b), (x, 0, 0)) for x in (-half, 0, half)], paints.WOOD, smooth=False)
        for a, b in itertools.pairwise(vault)
    ]
    lid.append(plate(vault[:, 1:], 0.02, paints.TIMBER).swapped().at(half).paired())
    lid += [tube(vault, 0.022, fittings, 4).at(x) for x in (-half, -0.12, 0.12, half)]
    lid.append(box(0.09, 0.035, 0.12, paints.GOLD).at(0, depth + 0.02, -0.07))
    hinged = join(lid).at(y=depth).turned(x=105 * progress).at(0, -depth, height + 0.01)
    return join([*parts, hinged])


def stash() -> Mesh:
    sack = ball(0.17, paints.LINEN).roughened(0.02, 8).at(z=0.13)
    sack += ball(0.05, paints.LINEN).at(z=0.31)
    dais = moulding(1.1, 0.8, 1, paints.FIELDSTONE)
    return join(
        [dais, chest(0, paints.GOLD).scaled(1.35).at(z=0.07), sack.shaded(0.6).at(0.56, 0.3)]
    )


def shatter(profile: np.ndarray, around: int, tiers: int, paint: Paint, progress: float) -> Mesh:
    """A vessel of `around` by `tiers` pieces, which fly apart and fall flat."""
    rows = np.array_split(np.arange(len(profile) - 1), tiers)
    pieces = []
    for step, tier in itertools.product(range(around), rows):
        span = arc(1, 90 - 176 / around, 90 + 176 / around, 4)
        grid = np.array(
            [span * radius + (0, 0, z) for radius, z in profile[tier[0] : tier[-1] + 2]]
        )
        _, out, up = middle = grid.mean(axis=(0, 1))
        piece = sheet(grid - middle, paint).turned(scatter(70) * progress, x=-90 * progress)
        height = up * (1 - progress**2) + 0.04 * progress + 0.5 * progress * (1 - progress)
        piece = piece.at(0, out + random.uniform(-0.1, 0.3) * progress**0.7, height)
        pieces.append(piece.turned(360 * step / around))
    return join(pieces).grounded()


def barrel(progress: float = 0) -> Mesh:
    staves = shatter(BARREL_PROFILE, 13, 1, paints.WOOD, progress)
    fall = progress**2
    hoops = []
    for radius, z in ((0.216, 0.06), (0.246, 0.2), (0.246, 0.42), (0.216, 0.56)):
        band = lathe([(radius, -0.022), (radius + 0.006, 0), (radius, 0.022)], paints.IRON)
        drift = scatter(0.16) * progress, scatter(0.16) * progress
        hoops.append(band.at(*drift, z + (0.04 - z) * fall))
    seams = join(box(0.008, 0.33, 0.004, paints.MORTAR).at(x, 0, 0.02) for x in (-0.07, 0.05))
    head = (disc(0.19, 0.02, paints.OLD_WOOD) + seams).at(0.15 * progress, 0, 0.57 * (1 - fall))
    return join([staves, *hoops, head])


def urn(progress: float) -> Mesh:
    if progress == 0:
        return relics.urn().scaled(1.1)
    ashes = lathe([(0.2 * progress, 0), (0, 0.06)], paints.BASALT)
    return shatter(relics.URN_PROFILE * 1.1, 7, 3, paints.CLAY, progress) + ashes


def coals(reach: float) -> Mesh:
    return join(
        [
            disc(reach * 0.9, 0.01, paints.EMBER).shaded(0.3),
            pebbles(26, reach * 0.8, 0.07, paints.EMBER).shaded(0.6),
            pebbles(30, reach * 0.9, 0.09, paints.MORTAR),
        ]
    )


def brazier() -> Mesh:
    bowl = lathe(curve([(0.04, 0.5), (0.2, 0.58), (0.27, 0.72)]), paints.IRON)
    leg = tube(
        curve([(0.27, 0, 0), (0.2, 0, 0.1), (0.09, 0, 0.34), (0.2, 0, 0.6)]), 0.024, paints.IRON
    )
    spike = tube(
        curve([(0.26, 0, 0.68), (0.3, 0, 0.78), (0.28, 0, 0.88)], 5), (0.02, 0.004), paints.IRON
    )
    rings = hoop(0.27, 0.022, paints.BRONZE).at(z=0.72) + hoop(0.1, 0.02, paints.BRONZE).at(z=0.33)
    return join([bowl, ring_of(4, leg), ring_of(10, spike), rings, coals(0.25).at(z=0.7)])


def campfire() -> Mesh:
    kerb = [
        rock(0.22, 0.17, 0.19, paints.FIELDSTONE, 12).turned(scatter(90)).at(x, y, 0.04)
        for x, y, _ in arc(0.42, count=14)[:-1]
    ]
    logs = [
        tube(curve([foot, (scatter(0.04), scatter(0.04), 0.34)], 4), 0.042, paints.BARK)
        for foot in arc(0.3, count=7)[:-1]
    ]
    charred = join(logs).shaded(lambda points: 0.8 - 2 * points[:, 2])
    return join([*kerb, charred, disc(0.4, 0.01, paints.MORTAR), coals(0.27).at(z=0.01)]).grounded()


def torch() -> Mesh:
    """Stands off a wall whose face is 0.35 behind it."""
    mount = plate(
        [(0, 0.9), (0.07, 1.02), (0.05, 1.3), (-0.05, 1.3), (-0.07, 1.02)], 0.03, paints.IRON
    )
    stay = tube([(0, -0.34, 1.25), (0, -0.14, 1.3)], 0.014, paints.IRON)
    handle = tube([(0, -0.3, 0.98), (0, -0.11, 1.42)], (0.018, 0.032), paints.TIMBER)
    bar = tube(curve([(0.03, 0, 0), (0.075, 0, 0.06), (0.07, 0, 0.16)], 5), 0.009, paints.IRON)
    basket = ring_of(7, bar) + ball(0.055, paints.EMBER).at(z=0.08)
    return join([mount.at(y=-0.34), stay, handle, basket.at(0, -0.11, 1.38)])


def shrine(spent: float) -> Mesh:
    water = paints.MORTAR if spent else paints.GHOST_LIGHT
    profile = [(0.16, 0.14), (0.08, 0.3), (0.1, 0.46), (0.26, 0.56), (0.29, 0.66)]
    font = lathe([*curve(profile), (0.24, 0.66), (0.23, 0.6)], paints.DRESSED)
    font += disc(0.235, 0.01, water).shaded(0.45).at(z=0.62)
    halo = hoop(0.17, 0.012, paints.IRON if spent else water).turned(x=90).at(0, -0.32, 1.58)
    figure = relics.mourner().scaled(1.25).at(0, -0.24, 0.14)
    return join([moulding(0.9, 1.05, 2, paints.BASALT, 0.12), font.at(y=0.22), figure, halo])


def _rune() -> Mesh:
    strokes = [np.array([(0, -0.08, 0), (0, 0.08, 0)])]
    for _ in range(3):
        root = 0, scatter(0.06), 0
        tip = random.choice((-0.055, 0.055)), random.choice((-0.07, 0, 0.07)), 0
        strokes.append(np.array([root, tip]))
    return join(tube(stroke, 0.009, paints.ARCANE, 4) for stroke in strokes)


def waypoint() -> Mesh:
    """A ring of rune stones, low enough to walk over."""
    parts = [disc(0.84, 0.03, paints.MORTAR), disc(0.5, 0.06, paints.BASALT)]
    for step in range(12):
        wedge = stone(0.36, 0.34, 0.07, paints.BASALT).at(y=0.7)
        wedge = wedge.warped(lambda p: p * np.column_stack([p[:, 1] / 0.7, np.ones((len(p), 2))]))
        parts.append((wedge + _rune().at(0, 0.7, 0.072)).turned(30 * step))
    points = arc(0.43, 0, 360 * 3, 8)
    star = [tube(pair, 0.008, paints.ARCANE, 4) for pair in itertools.pairwise(points)]
    return join([*parts, join([*star, hoop(0.44, 0.01, paints.ARCANE)]).at(z=0.062)])


def spike_trap(progress: float) -> Mesh:
    thrust = min(1, 1.5 * math.sin(math.pi * progress**0.7))
    parts = [box(0.8, 0.8, 0.02, paints.IRON).shaded(0.7)]
    for x, y in itertools.product(np.linspace(-0.27, 0.27, 4), repeat=2):
        length = 0.04 + thrust * random.uniform(0.4, 0.52)
        spike = lathe([(0.032, 0), (0, length)], paints.MARBLE, 6)
        parts.append((disc(0.05, 0.005, paints.MORTAR, 10) + spike).at(x, y, 0.02))
    return join(parts)
