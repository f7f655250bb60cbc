"""A brother of the Founder's order, who wears a bell over his head and has bound its mouth."""

from demo.art.creatures.craft.figure import Figure
from demo.art.creatures.craft.lofts import bead, drape, hoop, lathe, tube
from demo.art.creatures.craft.motion import Gait, Move, action, posed
from demo.art.creatures.craft.paint import GOLD, ROPE, VOID, Paint, cloth
from demo.art.creatures.craft.part import Part, join
from demo.art.creatures.craft.shapes import band, box, heights, stripes
from demo.art.creatures.stock import attacks, brief, garb, gear, heads, moves
from demo.art.creatures.stock.abridge import abridged
from demo.art.creatures.stock.biped import Build, skirted
from demo.art.palette import linear

BUILD = Build(chest=0.98, belly=0.85, arms=0.9, legs=0.85, reach=1.1)
HABIT = cloth(linear("#3c3c8c"), wear=0.55)
WRAPPING = cloth(linear("#e8e4d8"), wear=0.25)
PEWTER = Paint(linear("#b8bcc8"), linear("#505060"), wear=0.4, roughness=0.45, metallic=0.5)
WAX = Paint(linear("#b81818"), wear=0.1, roughness=0.4)

REST = moves.AT_EASE | posed(
    head=(6, 0, 0),
    hand_r=(0.35, 0.4, -0.45),
    hand_r_aim=(0.05, 0.05, 1),
    hand_l=(0.25, 0.42, -0.2),
)


def habit() -> Part:
    robed = garb.robed(BUILD, WRAPPING, HABIT, WRAPPING)
    rings = [(1.5, 0.2, 0.14, 0), (1.3, 0.2, 0.165, 0), (1.05, 0.2, 0.16, 0)]
    lower = [(1.06, 0.2, 0.16, 0), (0.9, 0.23, 0.2, 0), (0.3, 0.3, 0.29, 0)]
    panels = []
    for middle in (0, 180):
        upper = drape(rings, WRAPPING, arc=(middle - 26, middle + 26), folds=0.003)
        hanging = drape(lower, WRAPPING, arc=(middle - 24, middle + 24), folds=0.005, hem=WAX)
        panels += [upper.along({1.3: "chest", 1.1: "hips"}), skirted(hanging, 0.8)]
    cape = heads.mantle(HABIT, 0.27, tatters=0, hem=WRAPPING).placed(BUILD.neck)
    return join([robed, *panels, cape])


def head() -> Part:
    profile = [(0.31, -0.13), (0.22, -0.08), (0.16, 0.02), (0.145, 0.13), (0.11, 0.2), (0, 0.22)]
    bell = lathe(profile, PEWTER, sides=90)
    bell = bell.dyed(box((0.05, 0.15, 0.09), (0.028, 0.1, 0.011)).twin(), VOID)
    gag = band((0, 0, -0.03), (0.3, 0, 1), 0.05) | band((0, 0, -0.03), (-0.3, 0, 1), 0.05)
    bell = bell.embossed(gag, WAX, 0.01).embossed(heights(-0.14, -0.115), GOLD, 0.004)
    crown = hoop(0.045, 0.014, PEWTER).placed((0, 0, 0.25), (90, 0, 0))
    seal = bead((0, 0.18, -0.03), 0.045, WAX)
    return join([bell, crown, seal]).placed(BUILD.skull).on("head")


def muffled_clapper() -> Part:
    wad = lathe([(0.02, 0.62), (0.09, 0.7), (0.105, 0.82), (0, 0.93)], WRAPPING, sides=40)
    wad = wad.embossed(stripes((0.3, 0, 1), 0.08, 0.02), ROPE, 0.004)
    ends = tube([(0, -0.03, 0.64), (0, -0.1, 0.5), (0, -0.1, 0.28)], (0.012, 0.024, 0.014), WAX)
    return join([gear.gnarled_staff(-0.95, 0.7), wad, ends])


def hush() -> Move:
    """A finger, to where the lips would be."""
    finger = posed(hand_l=(0.38, 0.42, 0.3), chest=(8, 0, 0), head=(4, 10, 0), hand_r=(0.6, 0.3, 0))
    return abridged(action(1, REST, {2: finger}, impact=2), 1, 2)


def build() -> Figure:
    rig = BUILD.rig()
    pacing = REST | posed(move=(0, 0, -0.04))
    return Figure(
        rig,
        join([habit(), head(), rig.held(muffled_clapper(), "hand_r")]),
        {
            "idle": moves.breathe(REST, 1.6, depth=0.7, pictures=2),
            "walk": moves.stride(
                pacing, Gait(1.25, 0.58, 0.06, 20), 0.9, pictures=6, arms=(0, 0.08)
            ),
            "attack": brief.blow(attacks.smash(REST, 1.0)),
            "cast": hush(),
            "hit": abridged(brief.flinch(REST), 0),
            "death": brief.sprawl(REST, thickness=0.16),
        },
        size=1.05,
    )
