"""A fisherman of Saltmarrow, who hauls a net and carries the catch."""

import numpy as np

from demo.art.creatures.craft.figure import Figure
from demo.art.creatures.craft.lofts import tube
from demo.art.creatures.craft.motion import posed
from demo.art.creatures.craft.paint import (
    Paint,
)
from demo.art.creatures.craft.part import Part, join
from demo.art.creatures.craft.shapes import (
    heights,
    stripes,
)
from demo.art.creatures.craft.space import UP
from demo.art.creatures.stock import faces, folk, hair, moves
from demo.art.creatures.stock.biped import Build
from demo.art.palette import linear

BUILD = Build(chest=1.0, arms=1.02, legs=0.98)
SANDY = hair.tresses("#94703c")
FACE = faces.Face(faces.complexion("#bc8460"), SANDY)
CREAM, BLUE, RED = folk.wool("#ccc4ac"), folk.wool("#34507c"), folk.wool("#a03828")

HAULING = moves.AT_EASE | posed(foot_l=(0, 0.28, 0), foot_r=(0.04, -0.2, 0), rope_size=folk.SHOWN)
HAULS = {
    0: posed(
        move=(0, 0.06, -0.12),
        spine=(14, 0, 0),
        chest=(16, 0, 10),
        hand_l=(0.3, 0.8, -0.5),
        hand_r=(-0.3, 0.5, -0.6),
    ),
    3: posed(
        move=(0, -0.14, -0.1),
        spine=(-8, 0, 0),
        chest=(-6, 0, 18),
        head=(14, 0, -14),
        hand_l=(0.32, 0.62, -0.55),
        hand_r=(-0.3, 0.35, -0.62),
    ),
}
LADEN = moves.AT_EASE | posed(
    chest=(-6, 0, 0), hand_r=(0.02, 0.52, -0.66), hand_l=(-0.02, 0.52, -0.66), load_size=folk.SHOWN
)


def haul() -> Part:
    """A wet net, from the fists to the ground in front."""
    twine = Paint(linear("#8c8c68"), wear=0.6)
    cords = [
        tube([(0, 0.25, 1.02), (0.3 * x, 0.6, 0.72), (x, 1.0, 0.04)], 0.009, twine, sides=4)
        for x in np.linspace(-0.26, 0.26, 6)
    ]
    cords += [
        tube([(-x, y, z), (x, y, z)], 0.008, twine, sides=4)
        for x, y, z in (
            (0.08, 0.6, 0.72),
            (0.13, 0.72, 0.54),
            (0.18, 0.83, 0.35),
            (0.23, 0.93, 0.17),
        )
    ]
    return join([*cords, folk.catch(0.25).placed((0, 1.0, 0.04))])


def build() -> Figure:
    body = folk.dressed(BUILD, FACE.skin, CREAM, folk.wool("#4c4c48"), sleeve=1.2, boot=0.55)
    body = body.dyed(stripes(UP, 0.085, 0.04) & heights(1.2, 1.52), BLUE)
    head = join(
        [
            FACE.sculpted(faces.FAR),
            hair.beard(SANDY, faces.FAR, 0.02),
            hair.tonsure(SANDY, faces.FAR),
            folk.knitted_cap(RED, RED, 0.12),
        ]
    )
    creel = folk.basket(0.24, 0.2) + folk.catch(0.22).placed((0, 0, 0.19))
    rig = BUILD.rig(folk.prop("load", "spine", (0, 0, 1.1)), folk.prop("rope", "", (0, 0, 1.0)))
    parts = [
        body,
        head.placed(BUILD.skull, size=1.08).on("head"),
        creel.placed((0, 0.36, 0.92)).on("load"),
        haul().on("rope"),
    ]
    grounded = {
        at: pose | {"rope_shift": -np.multiply(pose["move"], (1, 0.3, 1))}
        for at, pose in HAULS.items()
    }
    chores = {"work": folk.chore(1.3, HAULING, grounded), "carry": folk.walk(LADEN, (0, 0))}
    return Figure(
        rig, join(parts), folk.about_town(moves.AT_EASE, (0.22, 0.22)) | chores, size=0.96
    )
