"""The hero's armour and weapons, each a layer of his sprite."""

import numpy as np

from demo.art.creatures.craft.clay import Clay
from demo.art.creatures.craft.lofts import bead, drape, hoop, spike, tube
from demo.art.creatures.craft.motion import Move
from demo.art.creatures.craft.paint import (
    DARK_LEATHER,
    GOLD,
    IRON,
    LEATHER,
    MAIL,
    PLATE,
    STEEL,
    VOID,
    WOOD,
    Paint,
    cloth,
    fur,
)
from demo.art.creatures.craft.part import Part, join
from demo.art.creatures.craft.rig import Rig
from demo.art.creatures.craft.shapes import ball, band, beyond, blotches, box, heights, rod, stripes
from demo.art.creatures.craft.space import FORWARD, RIGHT, UP
from demo.art.creatures.stock import gear
from demo.art.creatures.stock.biped import Build, skirted
from demo.art.palette import ARCANE, CRIMSON, linear

TASSETS = [(1.05, 0.18, 0.145, 0), (0.94, 0.236, 0.186, -0.008), (0.73, 0.28, 0.212, 0)]


def layers(build: Build, rig: Rig, bare: Part, cut: Move) -> dict[str, tuple[str, Part]]:
    armour = {"leather": leather(build, bare), "plate": plate(build, bare)}
    streak = gear.trail(rig, cut, 1.0, (0.8, 0.88, 1))
    weapons = {
        "sword": rig.held(gear.sword(1.0, STEEL, GOLD), "hand_r") + streak,
        "bow": rig.held(gear.bow(WOOD.tinted(linear("#96643a")), GOLD), "hand_l"),
        "staff": rig.held(staff().on("staff"), "hand_r"),
    }
    return {
        **{name: (f"(:armor-class :{name} :hidden t)", part) for name, part in armour.items()},
        **{name: (f"(:weapon-class :{name} :hidden t)", part) for name, part in weapons.items()},
        "shield": ("(:hidden t)", rig.held(shield(), "hand_l")),
    }


def leather(build: Build, bare: Part) -> Part:
    jerkin = bare.shell(build.trunk(1.0, 1.52), LEATHER, 0.024, DARK_LEATHER)
    jerkin = jerkin.dyed(stripes(UP, 0.07, 0.012) & heights(1.1, 1.3), DARK_LEATHER)
    studs = stripes(UP, 0.06, 0.016) & stripes(RIGHT, 0.06, 0.016) & heights(1.3, 1.5)
    jerkin = jerkin.embossed(studs, STEEL, 0.005).embossed(heights(1.02, 1.1), DARK_LEATHER, 0.006)
    jerkin = jerkin.embossed(box((0, 0.15, 1.06), (0.034, 0.06, 0.032)), GOLD, 0.006)
    bracers = bare.shell(build.arm_between(1.2, 2), LEATHER, 0.016, IRON)
    flaps = [
        drape(TASSETS, LEATHER, arc=(start + 3, start + 37), folds=0.004, hem=IRON)
        for start in range(-20, 340, 40)
    ]
    pelt = Clay(fur(linear("#948870"), linear("#30281e")), 0.011)
    pelt.add(rod((0.13, -0.02, 1.53), (0.22, -0.02, 1.52), 0.07, 0.06).ragged(0.02, 30))
    shoulders = gear.pauldron(0.115, 2, LEATHER, IRON).placed(build.arm[0]).paired()
    return join([jerkin, bracers, skirted(join(flaps)), shoulders, pelt.fired().on("chest")])


def plate(build: Build, bare: Part) -> Part:
    _, elbow, _, _ = build.arm
    _, knee, _, _ = build.leg
    pieces = [
        bare.shell(build.arm_between(-0.4, 1.3) | build.trunk(0.45, 1.2), MAIL, 0.015),
        bare.shell(build.arm_between(1.15, 2.7), PLATE, 0.018, GOLD),
        bare.shell(heights(-0.1, 0.49), PLATE, 0.022),
        bare.shell(build.trunk(0.57, 0.85) & beyond((0, -0.01, 0), FORWARD), PLATE, 0.026),
        bead(elbow - (0, 0.02, 0), 0.068, PLATE).on("forearm_r").paired(),
        bead(knee + 0.035 * FORWARD, 0.066, GOLD).on("shin_r").paired(),
        gear.pauldron(0.14, 3, PLATE, GOLD).placed(build.arm[0]).paired(),
        breastplate(),
        helm().placed(build.skull, size=1.1),
    ]
    faulds = drape(TASSETS, PLATE, arc=(28, 332), folds=0, hem=GOLD)
    faulds = faulds.dyed(stripes(UP, 0.075, 0.012), DARK_LEATHER)
    rings = [*TASSETS, (0.52, 0.27, 0.21, 0)]
    tabard = drape(rings, cloth(CRIMSON), arc=(-30, 30), folds=0.01, hem=GOLD)
    return join([*pieces, skirted(faulds + tabard)])


def breastplate() -> Part:
    clay = Clay(PLATE, 0.011, blend=0.06)
    clay.add(ball((0, 0.005, 1.36), (0.215, 0.168, 0.175)))
    clay.add(ball((0, 0.008, 1.16), (0.162, 0.135, 0.16)))
    clay.add(rod((0, 0.155, 1.38), (0, 0.13, 1.18), 0.02), blend=0.03)
    shell = clay.fired().embossed(heights(1.02, 1.09), DARK_LEATHER, 0.012)
    cross = band((0, 0, 0), RIGHT, 0.028) & heights(1.2, 1.46) | box((0, 0, 1.38), (0.08, 1, 0.014))
    return shell.embossed(cross, GOLD, 0.004).along({1.02: "hips", 1.14: "spine", 1.28: "chest"})


def helm() -> Part:
    clay = Clay(PLATE, 0.008, blend=0.03)
    clay.add(ball((0, -0.012, 0.045), (0.114, 0.135, 0.118)))
    clay.add(rod((0, -0.015, 0), (0, -0.02, -0.06), 0.118, 0.122) & heights(-0.135, 0.1))
    clay.add(rod((0, 0.115, 0.02), (0, 0.115, -0.12), 0.022, 0.028), blend=0.06)
    clay.cut(box((0, 0.12, 0.005), (0.075, 0.05, 0.011)), VOID, blend=0.004)
    clay.cut(box((0, 0.14, -0.05), (0.011, 0.035, 0.055)), VOID, blend=0.004)
    crown = heights(0.03, 0.052) | band((0, 0, 0), RIGHT, 0.02) & heights(0.03, 1)
    plume = [(0, 0.03, 0.15), (0, -0.04, 0.215), (0, -0.15, 0.17), (0, -0.21, 0.02)]
    crest = tube(plume, (0.02, 0.045, 0.04, 0.008), fur(CRIMSON), flat=0.6, thin_axis=RIGHT)
    return (clay.fired().embossed(crown, GOLD, 0.005) + crest).on("head")


def shield() -> Part:
    outline = ball((-0.27, 0, 0.13), (0.53, 9, 0.62)) & heights(-1, 0.3)
    curved = ball((0, -0.55, 0), (0.65, 0.65, 3)) - ball((0, -0.55, 0), (0.62, 0.62, 3))
    clay = Clay(Paint(CRIMSON, roughness=0.55), 0.011)
    clay.add(curved & outline & box((0, 0.05, -0.05), (0.3, 0.1, 0.4)))
    board = clay.fired().dyed(blotches(16, 0.42), WOOD)
    cross = box((0, 0, -0.02), (0.03, 1, 0.4)) | box((0, 0, 0.1), (0.3, 1, 0.03))
    board = board.embossed(cross, GOLD, 0.004).dyed(ball((0, -0.55, 0), (0.635, 0.635, 3)), WOOD)
    inner = ball((-0.27, 0, 0.13), (0.497, 9, 0.57)) & heights(-1, 0.268)
    return board.embossed(heights(-1, 1) - inner.twin(), STEEL, 0.005)


def staff() -> Part:
    top = 0.82
    prong = spike((0, 0, top - 0.03), (0.03, 0, top + 0.26), 0.02, GOLD, bend=(0.075, 0, 0))
    prongs = [prong.placed(turn=(0, 0, yaw)) for yaw in (0, 120, 240)]
    collars = [
        hoop(0.026, 0.011, GOLD).placed((0, 0, z)) for z in np.array([-0.72, 0.2, top - 0.06])
    ]
    stone = gear.orb(0.07, ARCANE).placed((0, 0, top + 0.12))
    return join([gear.gnarled_staff(-0.75, top), stone, *prongs, *collars])
