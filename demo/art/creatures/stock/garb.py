"""Robes, claws and belts, fitted to a build."""

import numpy as np

from demo.art.creatures.craft.lofts import drape, hoop, spike, tube
from demo.art.creatures.craft.paint import Paint
from demo.art.creatures.craft.part import Part, join
from demo.art.creatures.craft.shapes import ball, heights
from demo.art.creatures.craft.space import FORWARD, RIGHT, between, unit
from demo.art.creatures.stock.biped import Build, skirted


def claws(build: Build, length: float, skin: Paint, nail: Paint) -> Part:
    _, _, wrist, knuckles = build.arm
    fingers = []
    for spread in (-1, 0, 1):
        root = between(wrist, knuckles, 0.85) + 0.03 * build.hands * spread * FORWARD
        tip = root + length * (unit(knuckles - wrist) + 0.3 * spread * FORWARD - 0.45 * RIGHT)
        finger = spike(root, tip, 0.017 * build.hands, skin, bend=0.2 * length * RIGHT)
        fingers.append(finger.dyed(ball(tip, 0.5 * length), nail))
    return join(fingers).on("hand_r").paired()


def sleeves(build: Build, paint: Paint, cuff: Paint) -> Part:
    shoulder, elbow, wrist, _ = build.arm
    path = [shoulder, elbow, between(elbow, wrist, 0.85)]
    radii = list(np.multiply((0.082, 0.076, 0.078, 0.092, 0.115), build.arms))
    sleeve = tube(path, radii, paint, sides=24).dyed(ball(wrist, 0.135 * build.arms), cuff)
    return sleeve.along({elbow[0] - 0.06: "arm_r", elbow[0] + 0.06: "forearm_r"}, axis=0).paired()


def robed(build: Build, skin: Paint, paint: Paint, hem: Paint, tatters: float = 0) -> Part:
    """A headless body in a robe to the ankles."""
    body = build.flesh(skin).fired().without(build.trunk(0.2, 0.95))
    body = body.embossed(
        build.trunk(0.9, build.neck[2] + 0.03) | build.arm_between(-0.4, 1.7), paint, 0.01
    )
    body = body.dyed(heights(-0.1, 0.3), paint)
    waist = 0.14 * build.belly + 0.01
    rings = [
        (1.12, waist, 0.8 * waist, 0),
        (0.95, 0.2, 0.16, 0),
        (0.55, 0.25, 0.21, 0),
        (0.06, 0.3, 0.27, -0.02),
    ]
    skirt = drape(rings, paint, folds=0.028, tatters=tatters, hem=hem)
    return join([body, skirted(skirt, follow=0.8), sleeves(build, paint, hem)])


def girdle(build: Build, paint: Paint) -> Part:
    """A cord round the waist, with two hanging ends."""
    radius = 0.14 * build.belly + 0.025
    cord = hoop(radius, 0.016, paint).placed((0, 0, 1.1), (5, 0, 0), (1, 0.82, 1))
    ends = [
        tube([(0.05, 0.8 * radius, 1.09), (x, 0.195, 0.92), (x, 0.235, low)], 0.012, paint)
        for x, low in ((0.04, 0.62), (0.09, 0.7))
    ]
    return cord.on("hips") + skirted(join(ends), follow=0.8)
