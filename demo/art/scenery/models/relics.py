"""What the dead and their mourners leave about: bones, candles, statues, banners and bells."""

import math
import random

import numpy as np

from demo.art.easing import ramp
from demo.art.scenery import paints
from demo.art.scenery.chance import noise, scatter
from demo.art.scenery.finish import Finish
from demo.art.scenery.mesh import Mesh, join
from demo.art.scenery.paints import Paint
from demo.art.scenery.shapes import (
    arc,
    ball,
    box,
    curve,
    disc,
    hoop,
    lathe,
    plate,
    sheet,
    tube,
)

BELL_PROFILE = [(0.5, 0), (0.4, 0.16), (0.31, 0.42), (0.28, 0.7), (0.19, 0.88), (0, 0.92)]
URN_PROFILE = curve(
    [(0.11, 0), (0.1, 0.05), (0.19, 0.22), (0.21, 0.38), (0.1, 0.52), (0.125, 0.6)], 24
)


def skull() -> Mesh:
    """Faces +y, resting on the origin."""
    cranium = ball(0.07, paints.BONE).scaled(0.92, 1.08, 0.95).at(z=0.085)
    jaw = box(0.068, 0.06, 0.06, paints.BONE, bevel=0.018).at(0, 0.04)
    socket = ball(0.021, paints.MORTAR, 8).at(0.028, 0.06, 0.082)
    nose = ball(0.011, paints.MORTAR, 6).at(0, 0.071, 0.05)
    return join([cranium, jaw, socket.paired(), nose])


def long_bone(length: float = 0.3) -> Mesh:
    shaft = [(0, y, 0.018) for y in np.linspace(-length / 2, length / 2, 7)]
    return tube(shaft, (0.026, 0.013, 0.011, 0.012, 0.025), paints.BONE)


def ribcage() -> Mesh:
    """Lies on its back along y."""
    ribs = [
        tube(arc(radius, 15, 200, 8), 0.008, paints.BONE, 5).turned(x=90).at(0, 0.042 * n, 0.03)
        for n, radius in enumerate((0.06, 0.085, 0.098, 0.1, 0.088))
    ]
    return join([*ribs, tube([(0, -0.06, 0.015), (0, 0.32, 0.015)], 0.015, paints.BONE)])


def skeleton() -> Mesh:
    """Sprawled along y, with its head at -y."""
    parts = [ribcage().at(y=-0.3), skull().turned(scatter(40), x=55).at(0, -0.38, 0.01)]
    for side in (-1, 1):
        parts.append(ball(0.05, paints.BONE).scaled(1, 0.9, 0.4).at(side * 0.045, 0.03, 0.02))
        for x, y, length, splay in ((0.11, -0.3, 0.2, 60), (0.06, 0.06, 0.26, 22)):
            upper = long_bone(length).at(y=length / 2)
            lower = upper.turned(scatter(45)).at(y=length + 0.015)
            parts.append((upper + lower).turned(-side * random.uniform(5, splay)).at(side * x, y))
    return join(parts)


def bones(count: int, reach: float, skulls: int = 1) -> Mesh:
    pieces = [long_bone(random.uniform(0.14, 0.32)).turned(scatter(180)) for _ in range(count)]
    pieces += [skull().turned(scatter(55) - 45, x=15, y=scatter(25)) for _ in range(skulls)]
    return join(piece.at(scatter(reach), scatter(reach)) for piece in pieces)


def skull_heap() -> Mesh:
    skulls = [
        skull().turned(scatter(50) - 45, x=20 + scatter(15), y=scatter(20)).at(x, y, 0.095 * level)
        for level, (radius, count) in enumerate(((0.27, 12), (0.19, 9), (0.1, 5), (0, 1)))
        for x, y, _ in arc(radius, 0, 360, count + 1)[:-1]
    ]
    return join([*skulls, lathe([(0.27, 0), (0, 0.3)], paints.MORTAR), bones(12, 0.36, 0)])


def candle(height: float) -> Mesh:
    wax = lathe([(0.05, 0), (0.026, 0.015), (0.022, height), (0, height - 0.01)], paints.WAX, 8)
    flame = lathe([(0, 0), (0.017, 0.022), (0.011, 0.05), (0, 0.085)], paints.FLAME, 6)
    return wax + flame.shaded(1.7).at(z=height)


def candles(count: int, reach: float) -> Mesh:
    return join(
        candle(random.uniform(0.06, 0.24)).at(scatter(reach), scatter(reach)) for _ in range(count)
    )


def bell(paint: Paint) -> Mesh:
    """One tile across, with its mouth on the origin."""
    body = lathe([(0, 0.6), (0.24, 0.5), (0.43, 0), *curve(BELL_PROFILE, 16)], paint, 32)
    bands = [
        hoop(radius, 0.018, paint).at(z=z)
        for radius, z in ((0.495, 0.02), (0.4, 0.16), (0.29, 0.62), (0.28, 0.69))
    ]
    return join([body, *bands, hoop(0.09, 0.035, paint).turned(x=90).at(z=0.97)])


def mourner(paint: Paint = paints.MARBLE) -> Mesh:
    """A hooded figure 1.2 tall that faces +y, with its hands on the pommel of a sword."""
    profile = [(0.21, 0), (0.165, 0.3), (0.135, 0.62), (0.16, 0.84), (0.16, 0.94), (0.05, 1.03)]
    robe = lathe(curve(profile, 20), paint, 56)
    x, y, z = robe.points.T
    fold = np.abs(np.sin(np.arctan2(y, x) * 5.5 + 1.5 * noise(robe.points, 2.2))) - 0.6
    fold *= ramp(z, 1.05, 0.45)
    robe = robe.warped(lambda points: points * (1 + 0.26 * np.outer(fold, (1, 1, 0))))
    robe = robe.shaded(lambda _: 1 + 0.7 * fold).scaled(1, 0.8, 1)
    hood = lathe(curve([(0.13, -0.12), (0.095, -0.03), (0.09, 0.06), (0, 0.16)]), paint)
    shade = ball(0.058, paints.MORTAR).scaled(0.95, 0.8, 1.25).at(0, 0.056, 0.015)
    head = (hood + shade).turned(x=-12).at(0, 0.015, 1.07)
    sleeve = curve([(0.14, 0, 0.93), (0.175, 0.06, 0.74), (0.04, 0.18, 0.72)])
    arm = tube(sleeve, (0.05, 0.058, 0.042), paint, 10)
    drape = plate([(-0.06, 0.72), (0.05, 0.72), (0.02, 0.42)], 0.06, paint).at(0.12, 0.12)
    return join([robe, head, (arm + drape).paired(), sword(paint).at(0, 0.215, 0.02)])


def sword(paint: Paint) -> Mesh:
    """Stands on its point."""
    blade = plate([(0, 0), (0.03, 0.08), (0.034, 0.58), (-0.034, 0.58), (-0.03, 0.08)], 0.02, paint)
    guard = box(0.22, 0.035, 0.035, paint).at(z=0.58)
    grip = tube([(0, 0, 0.6), (0, 0, 0.76)], 0.016, paint) + ball(0.032, paint).at(z=0.77)
    return (blade + guard + grip).shaded(1.25)


def angel(paint: Paint = paints.MARBLE) -> Mesh:
    spar = curve([(0.06, -0.1, 0.9), (0.2, -0.16, 1.2), (0.33, -0.16, 1.36), (0.43, -0.12, 1.2)], 9)
    feathers = [tube(spar, (0.045, 0.03), paint)]
    for row, length in enumerate((0.95, 0.58, 0.3)):
        for step, root in enumerate(spar):
            drop = length * (0.5 + 0.06 * step)
            outline = [
                (-0.025, 0),
                (0.03, 0),
                (0.036, -drop * 0.8),
                (0, -drop),
                (-0.03, -drop * 0.8),
            ]
            feather = plate(outline, 0.02, paint).turned(14, y=-step * 0.6)
            feathers.append(feather.shaded(0.8 + 0.15 * row).at(*root).at(y=0.02 * row))
    return mourner(paint) + join(feathers).paired()


def banner(width: float, length: float, paint: Paint = paints.CRIMSON) -> Mesh:
    """Hangs from a rod through the origin, with a bell sewn on it and its hem in tatters."""
    across, down = np.meshgrid(np.linspace(-0.5, 0.5, 41), np.linspace(0, 1, 70))
    flat = np.stack([across * width, 0 * across, -down * length], axis=-1)
    hem = 1 - 0.3 * np.abs(across) + 0.06 * noise(flat * (1, 0, 0), 26)
    wave = np.sin(across * 13 + noise(flat, 2)) * (0.008 + 0.028 * down)
    grid = np.stack([across * width, wave, -down * length * hem], axis=-1)
    radii, heights = curve(BELL_PROFILE).T
    rise = (0.5 - down) * length / (0.6 * width)
    is_bell = np.abs(across) < 0.6 * np.interp(rise, heights, radii, left=0, right=0)
    is_clapper = np.hypot(across / 0.6, rise + 0.1) < 0.09
    is_gold = (is_bell | is_clapper | (np.abs(np.abs(across) - 0.42) < 0.025)).ravel()
    cloth = sheet(grid, paint)
    cloth.colours[is_gold] = paints.OCHRE.colour
    rod = tube([(-width * 0.62, 0, 0), (width * 0.62, 0, 0)], 0.017, paints.IRON)
    knob = ball(0.032, paints.BRONZE).at(width * 0.62)
    return cloth.shaded(lambda points: 1 + 0.35 * points[:, 2] / length) + rod + knob.paired()


def chain(links: int) -> Mesh:
    """Hangs from the origin."""
    link = hoop(0.024, 0.008, paints.IRON).turned(x=90).scaled(1, 1, 1.5)
    return join(link.turned(90 * step + 20).at(z=-0.055 * step) for step in range(links))


def cobweb(radius: float) -> Mesh:
    """A quarter web that hangs from the origin, between +x and straight down."""
    silk = Paint((0.62, 0.62, 0.58), Finish.PLAIN)
    spokes = arc(radius, 0, -90, 7) * [[random.uniform(0.8, 1)] for _ in range(7)]
    threads = [tube([(0, 0, 0), spoke], 0.0028, silk, 3) for spoke in spokes]
    for size in np.linspace(0.2, 0.9, 7):
        sag = 1 - 0.09 * np.abs(np.sin(np.linspace(0, 6 * math.pi, 19)))
        threads.append(tube(curve(spokes, 19) * size * sag[:, None], 0.0022, silk, 3))
    return join(threads).turned(x=90)


def urn(paint: Paint = paints.CLAY) -> Mesh:
    body = lathe([*URN_PROFILE, (0.095, 0.6)], paint, 24)
    body = body.shaded(lambda points: np.where(np.abs(points[:, 2] - 0.37) < 0.04, 0.3, 1))
    handle = tube(curve([(0.1, 0, 0.56), (0.22, 0, 0.54), (0.2, 0, 0.4)]), 0.017, paint)
    return body + handle.paired().turned(-30) + disc(0.098, 0.01, paints.MORTAR).at(z=0.585)
