"""A hanged man, still in his noose, who drags one leg."""

from demo.art.creatures.craft.figure import Figure
from demo.art.creatures.craft.lofts import drape, hoop, tube
from demo.art.creatures.craft.motion import Gait, nudged, posed, wave
from demo.art.creatures.craft.paint import BONE, GORE, HORN, ROPE, VOID, Paint, cloth, fur, light
from demo.art.creatures.craft.part import Part, join
from demo.art.creatures.craft.rig import Pose, strand
from demo.art.creatures.craft.shapes import ball, blotches, box, stripes
from demo.art.creatures.stock import attacks, deaths, garb, heads, moves
from demo.art.creatures.stock.biped import Build, skirted
from demo.art.palette import linear

BUILD = Build(chest=1.04, belly=1.2, arms=0.95, legs=0.92, reach=1.08)
FLESH = Paint(
    linear("#9ca47c"), linear("#484048"), wear=0.85, scale=12, roughness=0.45, relief=0.007
)
SHIRT = cloth(linear("#a08c68"), wear=0.9)
BREECHES = cloth(linear("#64503c"), wear=0.9)
ROPE_JOINTS = [(0, 0.085, 1.52), (0, 0.16, 1.3), (0, 0.17, 1.02)]

REST = posed(
    move=(0.02, 0, -0.07),
    hips=(4, -4, 8),
    spine=(8, 3, 0),
    chest=(15, 10, -8),
    neck=(12, 8, 0),
    head=(-34, 16, 0),
    foot_l=(0, 0.12, 0),
    foot_l_turn=(0, 0, 12),
    foot_r=(0.04, -0.14, 0),
    foot_r_turn=(0, 0, 40),
    hand_r=(0.12, 0.22, -0.93),
    hand_l=(-0.1, 0.55, -0.55),
)
REACHING = REST | posed(hand_r=(0.12, 0.7, -0.55), hand_l=(-0.05, 0.85, -0.32))
SHAMBLE = Gait(stride=1.25, duty=0.6, lift=0.07, heel=22)
DRAG = Gait(stride=1.25, duty=0.6, lift=0.012, heel=34)


def limp(pose: Pose, phase: float) -> Pose:
    """Drag the right foot, and lurch with each step."""
    dragged = nudged({**pose, **DRAG.foot("foot_r", phase, (0, -0.07, 0))}, foot_r_turn=(0, 0, 28))
    return nudged(dragged, wave(phase, 0.3), move=(0, 0, -0.02), chest=(5, 4, 0), head=(3, 7, 0))


def head() -> Part:
    clay = heads.face(FLESH)
    clay.cut(ball(heads.EYE, (0.024, 0.022, 0.018)), VOID)
    clay.cut(ball((0.066, 0.06, -0.058), 0.022), blend=0.02)
    clay.cut(ball((0, 0.09, -0.075), (0.03, 0.04, 0.024)), VOID)
    clay.add(box((0, 0.086, -0.056), (0.026, 0.009, 0.008)), paint=BONE, blend=0.002)
    scalp = ball((0, -0.06, 0.05), 0.105).ragged(0.06, 30)
    rotten = clay.fired().embossed(scalp, fur(linear("#383430")), 0.006)
    rotten = rotten.dyed(ball((0.05, 0.02, 0.1), 0.05).ragged(0.02), BONE)
    rotten = rotten.dyed(ball((0, 0.09, -0.115), 0.035), GORE)
    stare = heads.eyes(light(linear("#c8e070"), 1.2), 0.007).placed((0, -0.006, 0))
    return (rotten + stare).placed(BUILD.skull, size=1.16).on("head")


def corpse() -> Part:
    body = BUILD.flesh(FLESH).fired().dyed(blotches(9, 0.36), GORE)
    wound = ball((-0.1, 0.1, 1.26), (0.11, 0.12, 0.15)).ragged(0.04)
    ribs = stripes((0.35, 0, 1), 0.052, 0.022) & ball((-0.1, 0.1, 1.31), 0.11)
    body = body.embossed(wound, GORE, -0.022).embossed(ribs, BONE, 0.02)
    body = body.dyed(BUILD.arm_between(1.75, 2.8).ragged(0.08), GORE, softness=0.03)
    torn_away = ball((-0.2, 0.16, 1.36), 0.29).ragged(0.09) | blotches(8, 0.3)
    shirt = (BUILD.trunk(1.0, 1.52) | BUILD.arm_between(-0.3, 0.7)).ragged(0.05) - torn_away
    body = body.embossed(shirt, SHIRT, 0.01)
    body = body.embossed(BUILD.trunk(0.42, 1.02).ragged(0.14, (20, 20, 4)), BREECHES, 0.012)
    rings = [(1.06, 0.15, 0.12, 0), (0.95, 0.19, 0.145, 0), (0.7, 0.22, 0.16, 0)]
    return body + skirted(drape(rings, SHIRT, arc=(15, 270), tatters=0.7))


def noose() -> Part:
    loop = hoop(0.085, 0.02, ROPE).placed((0, -0.005, 1.55), (18, 0, 0)).on("chest")
    end = tube(ROPE_JOINTS, (0.028, 0.016, 0.015, 0.015, 0.02), ROPE)
    return loop + end.along({1.5: "chest", 1.4: "rope1", 1.2: "rope2"})


def build() -> Figure:
    return Figure(
        BUILD.rig(*strand("rope", "chest", ROPE_JOINTS, stiffness=4, guard=(0, -1, 0))),
        join([corpse(), head(), noose(), garb.claws(BUILD, 0.12, FLESH, HORN)]),
        {
            "idle": moves.breathe(REST, 1.6, depth=1.8),
            "walk": moves.stride(
                REACHING, SHAMBLE, 1.0, pictures=10, arms=(0.05, 0.1), sway=2, style=limp
            ),
            "attack": attacks.maul(REST, 0.91),
            "hit": moves.flinch(REST),
            "death": deaths.sprawl(REST),
        },
    )
