"""A dead man-at-arms, with a notched sword, a split shield and the rags of his livery."""

from demo.art.creatures.craft.figure import Figure
from demo.art.creatures.craft.lofts import drape, hoop, lathe, spike, tube
from demo.art.creatures.craft.motion import Gait, nudged
from demo.art.creatures.craft.paint import DARK_LEATHER, IRON, RUSTY, WOOD, Paint, cloth
from demo.art.creatures.craft.part import Part, join
from demo.art.creatures.craft.shapes import ball, beyond, blotches
from demo.art.creatures.stock import attacks, gear, moves
from demo.art.creatures.stock.biped import skirted
from demo.art.creatures.stock.bones import BUILD, HEAD_SIZE, collapse, skeleton
from demo.art.palette import EMBER, WOAD, linear

REST = nudged(
    moves.ON_GUARD, move=(0, 0, -0.04), chest=(12, 0, 0), neck=(10, 0, 0), head=(-24, 6, 0)
)
MARCH = {**REST, "move": (0, 0, -0.07), "hips": (6, 0, 0), "head": (-30, 5, 5)}


def helmet() -> Part:
    cap = lathe([(0.094, 0.05), (0.085, 0.1), (0.045, 0.145), (0, 0.17)], RUSTY)
    cap += hoop(0.095, 0.011, IRON).placed((0, 0, 0.055))
    cap += spike((0, 0, 0.15), (0, 0, 0.22), 0.014, IRON)
    return cap.placed((0, -0.004, 0), (-14, 5, 0), (1, 1.16, 1)).on("head")


def livery() -> Part:
    rings = [(1.0, 0.15, 0.1, -0.005), (0.85, 0.19, 0.135, 0), (0.58, 0.21, 0.16, 0)]
    rags = [
        drape(rings, cloth(WOAD, 0.9), arc=arc, tatters=0.55) for arc in ((-45, 40), (110, 250))
    ]
    belt = hoop(0.15, 0.018, DARK_LEATHER).placed((0, 0, 1.0), (0, 7, 0), (1.03, 0.72, 1.4))
    strap = [(-0.14, 0.03, 1.02), (-0.03, 0.14, 1.24), (0.13, 0.06, 1.49), (0.1, -0.11, 1.4)]
    baldric = tube(strap[1:], 0.022, DARK_LEATHER, flat=0.4, thin_axis=(0, 1, 0.3))
    return join([skirted(join(rags), follow=0.6), belt.on("hips"), baldric.on("chest")])


def shield() -> Part:
    whole = gear.round_shield(0.27, WOOD, RUSTY)
    painted = (beyond((0, 0, 0), (1, 0, 0)) & ball((0, 0, 0), 0.245)) - ball((0, 0, 0.06), 0.095)
    whole = whole.dyed(painted - blotches(14, 0.2), Paint(linear("#3c5478")))
    return gear.raised(whole.without(ball((0.2, -0.22, 0), 0.09).ragged(0.05, (40, 8, 8))))


def build() -> Figure:
    rig = BUILD.rig()
    body = [
        skeleton(EMBER),
        helmet().placed(BUILD.skull, size=HEAD_SIZE),
        livery(),
        gear.pauldron(0.095, 2, RUSTY, IRON).placed(BUILD.arm[0]),
        rig.held(gear.sword(0.85, RUSTY, IRON), "hand_r"),
        rig.held(shield(), "hand_l"),
    ]
    return Figure(
        rig,
        join(body),
        {
            "idle": moves.breathe(REST, 1.2, depth=1.4),
            "walk": moves.stride(MARCH, Gait(1.6, 0.52, 0.14, 30), 0.72, arms=(0.08, 0.2)),
            "attack": attacks.slash(REST, 0.72),
            "hit": moves.flinch(REST),
            "death": collapse(REST, force=0.03),
        },
    )
