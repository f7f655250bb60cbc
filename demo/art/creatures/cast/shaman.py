"""A bent priest of the bell, under a stag's skull."""

from demo.art.creatures.craft.clay import Clay
from demo.art.creatures.craft.figure import Figure
from demo.art.creatures.craft.lofts import bead, spike, tube
from demo.art.creatures.craft.motion import Gait, posed
from demo.art.creatures.craft.paint import BONE, HORN, ROPE, VOID, Paint, cloth, fur, light
from demo.art.creatures.craft.part import Part, join
from demo.art.creatures.craft.shapes import ball, band, rod
from demo.art.creatures.stock import attacks, deaths, garb, gear, heads, moves
from demo.art.creatures.stock.biped import Build
from demo.art.palette import DEAD_SKIN, linear

BUILD = Build(chest=0.95, arms=0.85, legs=0.85, reach=1.08)
SKIN = Paint(DEAD_SKIN)
ROBE = cloth(linear("#5a3c54"), wear=0.8)
TRIM = cloth(linear("#b08c48"), wear=0.9)
WITCH_FIRE = linear("#b070ff")
PELT = fur(linear("#6c5a44"))

REST = moves.ON_GUARD | posed(
    hips=(5, 0, 0),
    spine=(8, 0, 0),
    chest=(14, 0, -4),
    head=(-30, 0, 4),
    foot_l=(0, 0.08, 0),
    foot_r=(0.02, -0.08, 0),
    hand_r=(0.52, 0.42, -0.42),
    hand_r_aim=(0.12, 0.08, 1),
    hand_l=(-0.2, 0.45, -0.55),
)


def antler() -> Part:
    beam = [(0.04, 0, 0.07), (0.15, -0.03, 0.15), (0.25, -0.06, 0.3), (0.2, -0.02, 0.48)]
    tines = [
        (1, (0.13, 0.12, 0.27)),
        (2, (0.38, -0.03, 0.38)),
        (2, (0.15, 0.03, 0.37)),
        (1, (0.3, 0.02, 0.17)),
    ]
    points = [spike(beam[fork], tip, 0.017, BONE, bend=(0.015, 0, -0.02)) for fork, tip in tines]
    return join([tube(beam, (0.024, 0.02, 0.017, 0.004), BONE), *points]).dyed(
        ball(beam[0], 0.1), HORN, 0.06
    )


def mask() -> Part:
    clay = Clay(BONE, heads.FINE, blend=0.03)
    clay.add(ball((0, 0.06, 0.035), (0.078, 0.08, 0.07)))
    clay.add(rod((0, 0.1, 0.01), (0, 0.23, -0.09), 0.05, 0.026))
    clay.cut(ball((0.052, 0.12, 0.025), (0.026, 0.03, 0.024)), VOID)
    clay.cut(ball((0, 0.235, -0.065), (0.01, 0.03, 0.02)), VOID)
    eye = bead((0.046, 0.112, 0.024), 0.013, light(WITCH_FIRE, 3))
    whole = join([clay.fired(), (antler() + eye).paired()]).on("head") + heads.hood(ROBE)
    return whole.placed(BUILD.skull, size=1.12)


def pelt() -> Part:
    clay = Clay(PELT, 0.012)
    clay.add(rod((0, -0.11, 1.5), (0.2, -0.02, 1.48), 0.085, 0.075).ragged(0.03, 28))
    clay.add(ball((0, -0.12, 1.3), (0.17, 0.06, 0.26)).ragged(0.03, 28))
    fangs = [
        spike((x, 0.14 - abs(x) / 4, 1.36 + abs(x)), (1.3 * x, 0.17, 1.26 + abs(x)), 0.015, BONE)
        for x in (-0.08, -0.04, 0, 0.04, 0.08)
    ]
    return join([clay.fired(), *fangs]).on("chest")


def staff() -> Part:
    crook = tube(
        [(0, 0, 0.6), (0.11, 0, 0.75), (0.12, 0, 0.93), (0.02, 0, 1.05)],
        (0.026, 0.018, 0.004),
        BONE,
    )
    trophy = heads.skull().placed((0, 0.02, 0.55), size=0.75)
    flame = gear.orb(0.075, WITCH_FIRE).placed((0, 0, 0.84))
    return join([gear.gnarled_staff(-1.05, 0.62), crook.paired(), trophy, flame]).on("hand_r")


def build() -> Figure:
    rig = BUILD.rig()
    robe = garb.robed(BUILD, SKIN, ROBE, TRIM, tatters=0.2)
    robe = robe.dyed(band((0, 0, 0), (1, 0, 0), 0.09) & ball((0, 0.3, 0.6), (1, 0.28, 0.9)), TRIM)
    body = [robe, mask(), pelt(), garb.girdle(BUILD, ROPE), rig.held(staff(), "hand_r")]
    return Figure(
        rig,
        join(body),
        {
            "idle": moves.breathe(REST),
            "walk": moves.stride(REST, Gait(1.4, 0.55, 0.08, 22), 0.72, arms=(0.12, 0.12)),
            "attack": attacks.slash(REST, 0.8),
            "cast": attacks.conjure(REST, 0.91),
            "hit": moves.flinch(REST),
            "death": deaths.topple(REST),
        },
    )
