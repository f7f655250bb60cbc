"""Dame Ketterly, who leads Saltmarrow with a boat hook for a staff of office."""

from demo.art.creatures.craft.figure import Figure
from demo.art.creatures.craft.lofts import bead, chain, spike, tube
from demo.art.creatures.craft.motion import posed
from demo.art.creatures.craft.paint import GOLD, WOOD
from demo.art.creatures.craft.part import Part, join
from demo.art.creatures.stock import faces, folk, hair, heads, moves
from demo.art.creatures.stock.biped import Build
from demo.art.palette import linear

BUILD = Build(chest=0.98, belly=1.35, arms=0.95, legs=1.05, reach=0.92, hands=0.9)
GREY = hair.tresses("#a8a49c", "#585450")
FACE = faces.Face(
    faces.complexion("#cc9878"),
    GREY,
    linear("#50708c"),
    jaw=1.04,
    cheeks=1.22,
    nose=0.98,
    lips=0.85,
    brows=0.8,
    lids=0.8,
    age=0.72,
    smile=-0.4,
    frown=0.5,
    flush=0.5,
)
NAVY, SHAWL = folk.wool("#2c3c60"), folk.wool("#a42c24")
FELT, LACE = folk.wool("#26242a", 0.2), folk.wool("#e0dccc", 0.15)

REST = moves.AT_EASE | posed(
    chest=(-4, 0, 0),
    head=(-8, 0, 0),
    hand_r=(0.42, 0.5, -0.35),
    hand_r_aim=(0.06, 0, 1),
    hand_l=(-0.14, 0.08, -0.68),
    hand_l_pole=(-2, 0.5, 0),
)


def head(grain: float) -> Part:
    brim = folk.hat([(0.185, -0.004), (0.14, 0.004), (0.085, 0.008)], FELT, (-13, 0, 0))
    crown = folk.hat(
        [(0.092, 0), (0.083, 0.09), (0.072, 0.18), (0.068, 0.19), (0, 0.192)], FELT, (-13, 0, 0)
    )
    ribbon = folk.hat([(0.096, 0.008), (0.092, 0.045)], SHAWL, (-13, 0, 0))
    frill = [
        (
            0.09 + 0.007 * (-1) ** n,
            0.004 + 0.006 * (-1) ** n + 0.0001 * n**2,
            0.05 - 0.008 * n - 0.0,
        )
        for n in range(16)
    ]
    coif = tube(frill, 0.011, LACE).paired()
    hat = join([brim, crown, ribbon]).placed((0, 0, 0.016))
    return (
        join([FACE.sculpted(grain), hair.parted(GREY, grain, 0.06, 0.002), coif, hat])
        .placed(BUILD.skull, size=1.1)
        .on("head")
    )


def boat_hook() -> Part:
    hook = tube(
        [(0, 0, 0.62), (0.07, 0, 0.72), (0.14, 0, 0.68), (0.14, 0, 0.58)],
        (0.02, 0.016, 0.005),
        GOLD,
    )
    return join(
        [
            tube([(0, 0, -1.2), (0, 0, 0.66)], 0.019, WOOD),
            hook,
            spike((0, 0, 0.6), (0, 0, 0.9), 0.028, GOLD),
        ]
    )


def build(grain: float = faces.FAR) -> Figure:
    rig = BUILD.rig()
    links = [
        (-0.12, 0.07, 1.53),
        (-0.1, 0.175, 1.43),
        (0, 0.205, 1.35),
        (0.1, 0.175, 1.43),
        (0.12, 0.07, 1.53),
    ]
    office = chain(links, 0.035, GOLD) + bead((0, 0.21, 1.3), 0.042, GOLD)
    parts = [
        folk.dressed(BUILD, FACE.skin, NAVY, NAVY).without(BUILD.trunk(0.2, 0.9)),
        folk.skirt(BUILD, NAVY, 0.07, flare=1.12, hem=SHAWL),
        heads.mantle(SHAWL, 0.285, tatters=0, hem=FELT).placed(BUILD.neck),
        folk.scarf(BUILD, LACE, 0.016, 2),
        office.on("chest"),
        rig.held(boat_hook(), "hand_r"),
    ]
    return Figure(rig, join([*parts, head(grain)]), folk.about_town(REST), size=0.95)
