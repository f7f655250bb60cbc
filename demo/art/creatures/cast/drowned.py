"""A drowned sailor, blue and swollen, who is still caught in the net and still has the anchor."""

from demo.art.creatures.craft.figure import Figure
from demo.art.creatures.craft.lofts import bead, drape, hoop, spike, tube
from demo.art.creatures.craft.motion import Gait, Move, ending, nudged, posed, tweened
from demo.art.creatures.craft.paint import ROPE, RUSTY, VOID, Paint, cloth
from demo.art.creatures.craft.part import Part, join
from demo.art.creatures.craft.shapes import ball, beyond, stripes
from demo.art.creatures.stock import attacks, deaths, heads, moves, shore
from demo.art.creatures.stock.abridge import abridged
from demo.art.creatures.stock.biped import Build, skirted
from demo.art.palette import linear

BUILD = Build(chest=1.12, belly=1.65, arms=1.1, legs=1.05, reach=1.08, hands=1.25)
FLESH = Paint(linear("#84b0cc"), linear("#344068"), wear=0.85, roughness=0.28, relief=0.006)
TROUSERS = cloth(linear("#28303c"), 0.8)
CORK = Paint(linear("#e07828"), wear=0.4)
REST = posed(
    move=(0, 0, -0.08),
    hips=(3, 3, 6),
    spine=(6, 3, 0),
    chest=(12, 9, -4),
    head=(-22, -16, 0),
    foot_l=(-0.04, 0.1, 0),
    foot_r=(0.05, -0.1, 0),
    foot_r_turn=(0, 0, 25),
    hand_r=(0.3, 0.1, -0.88),
    hand_r_aim=(0.3, 1, -0.45),
    hand_l=(-0.25, 0.3, -0.85),
)
RETCHING = REST | posed(
    move=(0, -0.15, -0.52),
    hips=(52, 0, 0),
    spine=(14, 0, 0),
    chest=(14, 0, 0),
    head=(0, 0, 0),
    foot_r=(0.04, -0.55, 0.03),
    foot_r_turn=(110, 0, 0),
    foot_l=(-0.04, -0.5, 0.03),
    foot_l_turn=(110, 0, 0),
    hand_r=(0.25, 0.15, -0.9),
    hand_r_aim=(0.5, 1, 0),
    hand_l=(-0.25, 0.15, -0.9),
)


def body() -> Part:
    man = BUILD.flesh(FLESH).fired()
    man = man.embossed(BUILD.trunk(0.36, 1.02).ragged(0.1, (20, 20, 4)), TROUSERS, 0.012)
    mesh = stripes((1, 0.4, 1), 0.09, 0.02) | stripes((-1, 0.4, 1), 0.09, 0.02)
    netted = BUILD.trunk(0.98, 1.6) & beyond((0, 0, 1.25), (-1, 0, 0.8))
    crust = shore.barnacles(man, ball((0.2, -0.04, 1.52), 0.15), 14, 0.036).on("chest")
    rings = [(1.06, 0.23, 0.2, 0.03), (0.9, 0.25, 0.2, 0.02), (0.45, 0.27, 0.2, 0)]
    weed = drape(rings, shore.KELP, arc=(130, 330), folds=0.03, tatters=0.85)
    floats = [
        bead(at, 0.05, CORK).on("spine")
        for at in (
            (0.13, 0.17, 1.38),
            (0.01, 0.23, 1.24),
            (-0.13, 0.21, 1.12),
            (0.06, -0.18, 1.3),
            (-0.1, -0.15, 1.15),
        )
    ]
    return join([man.embossed(mesh & netted, ROPE, 0.008), crust, skirted(weed), *floats])


def head() -> Part:
    clay = heads.face(FLESH)
    clay.cut(ball(heads.EYE, 0.023), VOID)
    clay.cut(ball((0, 0.095, -0.07), (0.024, 0.04, 0.03)), VOID)
    scalp = clay.fired().embossed(ball((0, -0.04, 0.08), 0.11).ragged(0.03), shore.KELP, 0.012)
    roots = (
        (0.09, 0.03),
        (0.08, -0.06),
        (0.02, -0.11),
        (-0.05, -0.1),
        (-0.095, -0.02),
        (-0.07, 0.08),
    )
    hair = [shore.frond((x, y, 0.07), 0.34) for x, y in roots]
    stare = heads.eyes(shore.SHELL, 0.012)
    return join([scalp, stare, *hair]).placed(BUILD.skull, size=1.2).on("head")


def anchor() -> Part:
    shank = tube([(0, 0, -0.14), (0, 0, 0.8)], (0.026, 0.038), RUSTY)
    arms = tube([(0, 0, 0.82), (0.17, 0, 0.76), (0.29, 0, 0.58)], (0.042, 0.034, 0.024), RUSTY)
    fluke = spike((0.25, 0, 0.66), (0.31, 0, 0.44), 0.06, RUSTY)
    stock = tube([(-0.15, 0, 0.12), (0.15, 0, 0.12)], 0.022, RUSTY)
    ring = hoop(0.055, 0.014, RUSTY).placed((0, 0, -0.19), (90, 0, 0))
    return join([shank, (arms + fluke).paired(), stock, ring]).placed(turn=(0, 0, 25))


def build() -> Figure:
    rig, death = BUILD.rig(), deaths.sprawl(REST, thickness=0.2)
    heave = nudged(RETCHING, spine=(-10, 0, 0), head=(-28, 0, 0), move=(0, 0, 0.03))
    return Figure(
        rig,
        join([body(), head(), rig.held(anchor(), "hand_r")]),
        {
            **shore.mortal(REST, forwards=True, thickness=0.2),
            "walk": moves.stride(
                REST, Gait(1.25, 0.6, 0.06, 20), 0.95, arms=(0.15, 0.03), sway=2.4
            ),
            "attack": abridged(attacks.smash(REST, 1), 1, 2, 3, 4, 6),
            "retch": Move(0.9, 2, tweened({0: RETCHING, 1: heave, 2: RETCHING}), is_cycle=True),
            "rise": abridged(Move(0.4, 3, tweened({0: RETCHING, 1: REST})), 1, 2),
            "finished": ending(0.25, REST, {0: death.pose(0.62), 1: death.pose(1)}),
        },
    )
