"""A dead poacher in a mouldering hood."""

from demo.art.creatures.craft.figure import Figure
from demo.art.creatures.craft.lofts import drape, hoop, tube
from demo.art.creatures.craft.motion import Gait, posed
from demo.art.creatures.craft.paint import BONE, DARK_LEATHER, LEATHER, WOOD, cloth
from demo.art.creatures.craft.part import Part, join
from demo.art.creatures.stock import attacks, gear, heads, moves
from demo.art.creatures.stock.biped import skirted
from demo.art.creatures.stock.bones import BUILD, HEAD_SIZE, collapse, skeleton
from demo.art.palette import GHOST_LIGHT, linear

WOOL = cloth(linear("#5c6444"), wear=0.9)

REST = moves.ON_GUARD | posed(
    chest=(12, 0, 0),
    head=(-22, -5, -10),
    hand_r=(0.22, 0.15, -0.85),
    hand_l=(-0.18, 0.45, -0.68),
    hand_l_aim=(0.25, 0.6, 1),
    hand_l_face=(-0.3, 1, -0.4),
)
MARCH = REST | posed(move=(0, 0, -0.07), hips=(6, 0, 0), head=(-24, 0, 0))


def quiver() -> Part:
    case = tube([(0, 0, -0.28), (0, 0, 0.2)], (0.04, 0.06), LEATHER, sides=12)
    flights = [
        gear.arrow().placed((x, y, 0.42), (180, 0, 0), (1, 1, 0.6))
        for x, y in ((0.03, 0), (-0.03, 0.01), (0, -0.03))
    ]
    return join([case, *flights]).placed((0.03, -0.19, 1.3), (0, 24, 0)).on("chest")


def rags() -> Part:
    rings = [(1.0, 0.15, 0.1, -0.005), (0.88, 0.19, 0.135, 0), (0.62, 0.21, 0.16, 0)]
    kilt = skirted(drape(rings, DARK_LEATHER, tatters=0.6), follow=0.7)
    belt = hoop(0.15, 0.018, LEATHER).placed((0, 0, 1.0), size=(1.03, 0.72, 1.4)).on("hips")
    hood = heads.hood(WOOL).placed(BUILD.skull - (0, 0.02, 0), size=HEAD_SIZE)
    return join([kilt, belt, hood, heads.mantle(WOOL, 0.25, tatters=0.45).placed(BUILD.neck)])


def build() -> Figure:
    rig = BUILD.rig(*gear.bow_bones(BUILD))
    bow = gear.bow(WOOD.tinted(linear("#8a5c34")), BONE)
    return Figure(
        rig,
        join([skeleton(GHOST_LIGHT), rags(), quiver(), rig.held(bow, "hand_l")]),
        {
            "idle": moves.breathe(REST, 1.2, depth=1.4),
            "walk": moves.stride(MARCH, Gait(1.6, 0.52, 0.14, 30), 0.72, arms=(0.1, 0.3)),
            "attack": attacks.shoot(rig, REST, 0.84),
            "hit": moves.flinch(REST),
            "death": collapse(REST, force=0.06),
        },
    )
