"""The hero's weapons and shields, each a layer of his sprite, modelled after its icon."""

from demo.art.creatures.craft.clay import Clay
from demo.art.creatures.craft.lofts import bead, blade, hoop, spike, tube
from demo.art.creatures.craft.motion import Move
from demo.art.creatures.craft.paint import (
    BONE,
    GOLD,
    IRON,
    LEATHER,
    STEEL,
    VOID,
    WOOD,
    Paint,
    light,
)
from demo.art.creatures.craft.part import Part, join
from demo.art.creatures.craft.rig import Rig
from demo.art.creatures.craft.shapes import Shape, ball, band, blotches, box, heights, stripes
from demo.art.creatures.craft.space import RIGHT
from demo.art.creatures.stock import gear
from demo.art.palette import CRIMSON, EMBER, linear

YEW = WOOD.tinted(linear("#96643a"))
STAFF_FOOT, STAFF_TOP = -0.75, 0.82
CURVED_BOARD = ball((0, -0.55, 0), (0.65, 0.65, 3)) - ball((0, -0.55, 0), (0.62, 0.62, 3))
BACK_OF_BOARD = ball((0, -0.55, 0), (0.635, 0.635, 3))


def layers(rig: Rig, cut: Move) -> dict[str, tuple[str, Part]]:
    def swung(weapon: Part, reach: float) -> tuple[str, Part]:
        streak = gear.trail(rig, cut, reach, (0.8, 0.88, 1))
        return "(:weapon-class :sword :hidden t)", rig.held(weapon, "hand_r") + streak

    def pointed(weapon: Part) -> tuple[str, Part]:
        return "(:weapon-class :staff :hidden t)", rig.held(weapon.on("staff"), "hand_r")

    def raised(shield: Part) -> tuple[str, Part]:
        return "(:hidden t)", rig.held(shield, "hand_l")

    return {
        "dagger": swung(gear.sword(0.6, STEEL, GOLD).placed(size=0.75), 0.45),
        "sword": swung(gear.sword(1.0, STEEL, GOLD), 1.0),
        "great-sword": swung(gear.sword(1.0, STEEL, GOLD).placed(size=(1.3, 1.5, 1.3)), 1.3),
        "mace": swung(mace(), 0.8),
        "axe": swung(axe(), 0.9),
        "bow": ("(:weapon-class :bow :hidden t)", rig.held(gear.bow(YEW, GOLD), "hand_l")),
        "wand": pointed(wand()),
        "staff": pointed(staff()),
        "bone-staff": pointed(bone_staff()),
        "buckler": raised(buckler()),
        "shield": raised(kite_shield()),
        "tower-shield": raised(tower_shield()),
    }


def mace() -> Part:
    flange = blade([(0, 0, 0.5), (0, 0, 0.78)], (0.02, 0.085, 0.1, 0.015), STEEL)
    flanges = [flange.placed(turn=(0, 0, yaw)) for yaw in (0, 60, 120)]
    haft = tube([(0, 0, -0.13), (0, 0, 0.2)], 0.021, LEATHER)
    return join([haft, tube([(0, 0, 0.2), (0, 0, 0.6)], 0.018, IRON), *flanges])


def axe() -> Part:
    edge = ball((0, 0.03, 0.68), (0.016, 0.27, 0.24)) & box((0, 0.17, 0.68), (1, 0.17, 1))
    beard = ball((0, 0.02, 0.5), (9, 0.14, 0.16)) | ball((0, 0.04, 0.95), (9, 0.2, 0.18))
    clay = Clay(STEEL, 0.008, blend=0.004)
    clay.add(edge - beard)
    haft = tube([(0, 0, -0.18), (0, 0, 0.86)], 0.021, YEW)
    return join([haft, clay.fired(), spike((0, 0, 0.72), (0, -0.17, 0.7), 0.035, STEEL)])


def wand() -> Part:
    prong = spike((0, 0, 0.33), (0.035, 0, 0.5), 0.014, GOLD, bend=(0.04, 0, 0))
    crystal = tube([(0, 0, 0.38), (0, 0, 0.58)], (0.005, 0.04, 0.003), light(linear("#a050f0"), 1))
    rod = tube([(0, 0, -0.12), (0, 0, 0.36)], 0.016, YEW)
    return join([rod, crystal, prong, prong.mirrored()])


def staff() -> Part:
    heart = (0, 0, STAFF_TOP + 0.1)
    crook = hoop(0.095, 0.024, YEW).placed(heart, (90, 0, 0))
    binding = tube([(0, 0, 0.2), (0, 0, 0.42)], 0.03, BONE)
    shaft = gear.gnarled_staff(STAFF_FOOT, STAFF_TOP)
    return join([shaft, binding, crook, gear.orb(0.07, EMBER).placed(heart)])


def bone_staff() -> Part:
    skull = bead((0, 0, 0.08), 0.085, BONE) + bead((0, 0.025, 0), 0.055, BONE)
    skull += bead((0.035, 0.07, 0.07), 0.024, VOID).paired()
    horns = spike((0.06, 0, 0.12), (0.11, 0, 0.26), 0.026, YEW, bend=(0.045, 0, -0.02)).paired()
    spine = [hoop(0.03, 0.014, BONE).placed((0, 0, STAFF_TOP - 0.07 * nth)) for nth in range(1, 7)]
    shaft = tube([(0, 0, STAFF_FOOT), (0, 0, STAFF_TOP)], (0.014, 0.022), BONE)
    return join([shaft, *spine, (skull + horns).placed((0, 0, STAFF_TOP))])


def buckler() -> Part:
    straps = band((0, 0, 0), (1, 1, 0), 0.03) | band((0, 0, 0), (1, -1, 0), 0.03)
    return gear.raised(gear.round_shield(0.23, YEW, STEEL).dyed(straps, STEEL))


def kite_shield() -> Part:
    outline = ball((-0.27, 0, 0.13), (0.53, 9, 0.62)) & heights(-1, 0.3)
    board = _board(outline & box((0, 0.05, -0.05), (0.3, 0.1, 0.4)), Paint(CRIMSON, roughness=0.55))
    petals = ball((0, 0, 0.03), (0.04, 9, 0.2)) | ball((0.1, 0, 0.05), (0.035, 9, 0.08)).twin()
    lily = petals | box((0, 0, -0.03), (0.11, 1, 0.018))
    board = board.dyed(blotches(16, 0.42), WOOD).embossed(lily, GOLD, 0.004)
    inner = ball((-0.27, 0, 0.13), (0.497, 9, 0.57)) & heights(-1, 0.268)
    return board.dyed(BACK_OF_BOARD, WOOD).embossed(heights(-1, 1) - inner.twin(), STEEL, 0.005)


def tower_shield() -> Part:
    board = _board(box((0, 0.05, -0.06), (0.25, 0.1, 0.47)), WOOD)
    board = board.dyed(stripes(RIGHT, 0.1, 0.01), VOID)
    frame = heights(-1, 1) - box((0, 0, -0.06), (0.218, 1, 0.438))
    board = board.embossed(frame | heights(0.24, 0.28) | heights(-0.4, -0.36), STEEL, 0.005)
    for half, paint in ((0.135, GOLD), (0.11, VOID)):
        lozenge = box((0, 0, -0.06), (half, 1, half), (0, 45, 0))
        board = board.dyed(lozenge - BACK_OF_BOARD, paint)
    return board + bead((0, 0.1, -0.06), 0.065, STEEL)


def _board(outline: Shape, paint: Paint) -> Part:
    clay = Clay(paint, 0.011)
    clay.add(CURVED_BOARD & outline)
    return clay.fired()
