"""Things held, modelled about the grip: +z is the aim and +y is where the knuckles point."""

import numpy as np

from demo.art.creatures.craft.lofts import bead, blade, grid, hoop, lathe, spike, tube
from demo.art.creatures.craft.motion import Move
from demo.art.creatures.craft.paint import BONE, DARK_LEATHER, STEEL, WOOD, Paint, light
from demo.art.creatures.craft.part import Part, join
from demo.art.creatures.craft.rig import Bone, Pose, Rig, Swing
from demo.art.creatures.craft.shapes import ball, stripes
from demo.art.creatures.craft.space import RIGHT
from demo.art.creatures.stock.biped import Build
from demo.art.palette import CRIMSON, LINEN, Colour, mix

# Half the bow's height, and where along y its string rests.
BOW_TIP, BRACE = 0.66, -0.15
ARROW_LENGTH = 0.82
TRAIL = Bone("trail", "", (0, 0, 1), (0, 0.3, 1), is_conjured=True)


def sword(length: float, metal: Paint, fittings: Paint) -> Part:
    edge = blade([(0, 0, 0.08), (0, 0, length)], (0.04, 0.04, 0.037, 0.034, 0.03, 0.002), metal)
    quillons = [(0, -0.14, 0.11), (0, -0.07, 0.075), (0, 0.07, 0.075), (0, 0.14, 0.11)]
    guard = tube(quillons, (0.012, 0.022, 0.012), fittings)
    grip = tube([(0, 0, -0.12), (0, 0, 0.08)], 0.017, DARK_LEATHER)
    return join([edge, guard, grip, bead((0, 0, -0.13), 0.03, fittings)])


def trail(rig: Rig, swing: Move, length: float, colour: Colour) -> Part:
    """The streak that a blade in the right hand leaves as it lands, on the bone `trail`."""
    axes, centre = rig.grip("hand_r")
    reaches = np.linspace(0.4, 1, 8)
    edge = centre - rig.bones["hand_r"].head + np.outer(reaches * length, axes[:, 2])
    impact = float(swing.phases[swing.impact])
    phases = np.linspace(impact - 0.8 / swing.pictures, impact, 14)
    hands = [rig.solve(swing.pose(phase), Swing(1, 0))["hand_r"] for phase in phases]
    points = np.array([head + edge @ turn.T for head, turn in hands]) - swing.pose(impact)["move"]
    fade = np.outer(np.linspace(0, 1, len(phases)) ** 1.5, np.linspace(0, 1, len(reaches)) ** 2)
    return grid(points, light(colour, 0.9, 0.75), is_closed=False).faded(fade.ravel()).on("trail")


def round_shield(radius: float, boards: Paint, metal: Paint) -> Part:
    """It lies flat, so that it can be painted before `raised` turns it to the knuckles."""
    disc = lathe([(radius, 0), (radius * 0.6, 0.035), (0, 0.05)], boards, sides=80)
    disc = disc.dyed(stripes(RIGHT, 0.1, 0.008), DARK_LEATHER)
    boss = lathe([(0.085, 0.04), (0.065, 0.055), (0.045, 0.095), (0, 0.11)], metal, sides=16)
    return join([disc, boss, hoop(radius, 0.017, metal)])


def raised(shield: Part) -> Part:
    return shield.placed((0, 0.05, 0), (90, 0, 0))


def bow_bones(build: Build) -> list[Bone]:
    axes, centre = build.rig().grip("hand_l")
    nock = centre + axes @ (0, BRACE, 0)
    return [
        Bone("nock", "hand_l", nock, centre),
        Bone("arrow", "nock", nock, centre, is_conjured=True),
    ]


def drawn(rig: Rig, pull: float) -> Pose:
    """The channels that nock an arrow and pull the string back that far."""
    return {"nock_shift": rig.grip("hand_l")[0] @ (0, -pull, 0), "arrow_size": (1, 1, 1)}


def bow(wood: Paint, fittings: Paint) -> Part:
    curve = [(0, 0, 0), (0, 0.015, 0.16), (0, -0.05, 0.4), (0, BRACE, 0.6), (0, -0.11, 0.72)]
    upper = tube(curve, (0.022, 0.026, 0.02, 0.016, 0.009), wood)
    upper = upper.dyed(ball(curve[-1], 0.1) | ball((0, 0, 0.12), 0.035), fittings)
    stave = upper + upper.placed(turn=(0, 180, 0))
    cord = Paint(LINEN, wear=0)
    string = tube([(0, BRACE, -BOW_TIP + 0.05), (0, BRACE, BOW_TIP - 0.05)], 0.004, cord, sides=4)
    string = string.along({-BOW_TIP + 0.05: "hand_l", 0: "nock", BOW_TIP - 0.05: "hand_l"})
    shot = arrow().placed((0.02, BRACE, 0.02), (90, 0, 0)).on("arrow")
    return join([stave.on("hand_l"), string, shot])


def arrow() -> Part:
    shaft = tube([(0, 0, 0), (0, 0, ARROW_LENGTH)], 0.008, BONE, sides=4)
    head = spike((0, 0, ARROW_LENGTH - 0.03), (0, 0, ARROW_LENGTH + 0.08), 0.022, STEEL)
    return join([shaft, head, spike((0, 0, 0.02), (0, 0, 0.18), 0.026, Paint(CRIMSON))])


def gnarled_staff(low: float, high: float) -> Part:
    heights = np.linspace(low, high, 8)
    path = [(0.014 * np.sin(9 * z), 0.014 * np.sin(14 * z), z) for z in heights]
    return tube(path, (0.016, 0.02, 0.022, 0.02, 0.03), WOOD)


def orb(radius: float, colour: Colour) -> Part:
    """A white-hot heart in a haze that thins outwards."""
    heart = bead((0, 0, 0), radius * 0.6, light(mix(colour, (1, 1, 1), 0.35), 2))
    hazes = [
        bead((0, 0, 0), radius * size, light(colour, 1.4, 0.22 / size**2)) for size in (0.9, 1.3)
    ]
    return join([heart, *hazes])


def pauldron(radius: float, lames: int, paint: Paint, trim: Paint) -> Part:
    """Overlapping plates for a right shoulder at the origin."""
    plates = []
    for lame in range(lames):
        size = radius * (1 - 0.13 * lame)
        dome = lathe([(size, 0), (0.82 * size, 0.45 * size), (0, 0.8 * size)], paint)
        plate = dome + hoop(size, 0.008, trim)
        at = (0.02 + 0.4 * radius * lame, 0, 0.015 - 0.42 * radius * lame)
        plates.append(plate.placed(at, (0, 8 + 4 * lame, 0)))
    return join(plates).on("arm_r")
