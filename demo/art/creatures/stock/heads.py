"""Heads, sculpted about the middle of the skull."""

from demo.art.creatures.craft.clay import Clay
from demo.art.creatures.craft.lofts import bead, drape
from demo.art.creatures.craft.paint import BONE, VOID, Paint
from demo.art.creatures.craft.part import Part
from demo.art.creatures.craft.shapes import ball, beyond, box, rod, stripes

FINE = 0.008
EYE = (0.036, 0.094, 0.002)


def face(skin: Paint) -> Clay:
    clay = Clay(skin, FINE, blend=0.02)
    clay.add(ball((0, -0.005, 0.025), (0.084, 0.104, 0.095)))
    clay.add(ball((0, 0.03, -0.04), (0.068, 0.07, 0.078)))
    clay.add(rod((0.055, 0, -0.06), (0.014, 0.078, -0.098), 0.02))
    clay.add(ball((0.05, 0.062, -0.022), 0.022))
    clay.add(rod((0.008, 0.094, 0.022), (0.056, 0.074, 0.03), 0.014), blend=0.01)
    clay.add(rod((0, 0.098, 0.005), (0, 0.116, -0.032), 0.009, 0.014), blend=0.008)
    clay.add(ball((0.084, 0, -0.008), (0.01, 0.017, 0.027)), blend=0.005)
    clay.cut(ball(EYE, (0.019, 0.016, 0.009)), VOID)
    return clay


def add_hair(clay: Clay, hair: Paint, length: float) -> None:
    cap = ball((0, -0.018, 0.04), (0.097, 0.115, 0.1)) - beyond((0, 0.045, 0.02), (0, 1, -0.85))
    clay.add(cap, paint=hair, blend=0.004)
    clay.add(rod((0.035, -0.055, 0.02), (0.045, -0.07, -length), 0.06, 0.036), paint=hair)


def add_beard(clay: Clay, hair: Paint, length: float) -> None:
    clay.add(
        rod((0.062, 0.02, -0.045), (0.012, 0.082, -0.092), 0.018, 0.029), paint=hair, blend=0.004
    )
    clay.add(rod((0, 0.075, -0.095), (0, 0.115, -0.1 - length), 0.04, 0.016), paint=hair)


def eyes(paint: Paint, radius: float = 0.012) -> Part:
    return bead((EYE[0], 0.086, 0), radius, paint).paired()


def skull(bone: Paint = BONE) -> Part:
    """With a hinged jaw."""
    clay = Clay(bone, FINE, blend=0.018)
    clay.add(ball((0, -0.005, 0.03), (0.083, 0.102, 0.088)))
    clay.add(box((0, 0.062, -0.04), (0.04, 0.038, 0.036), bevel=0.022))
    clay.add(rod((0.05, 0.07, -0.028), (0.07, 0.02, -0.02), 0.016, 0.01))
    clay.add(rod((0.008, 0.092, 0.022), (0.06, 0.072, 0.036), 0.014), blend=0.01)
    clay.cut(ball(EYE, (0.026, 0.036, 0.022), (0, -20, 0)), VOID)
    clay.cut(ball((0, 0.102, -0.035), (0.011, 0.024, 0.016)), VOID)
    gaps = stripes((1, 0, 0), 0.02, 0.005)
    upper = clay.fired().dyed(gaps & beyond((0, 0, -0.06), (0, 0, -1)), VOID)
    jaw = Clay(bone, FINE, blend=0.012)
    jaw.add(rod((0.06, 0.005, -0.03), (0.052, 0.015, -0.088), 0.011))
    jaw.add(rod((0.052, 0.015, -0.088), (0.014, 0.084, -0.108), 0.012, 0.018))
    return upper.on("head") + jaw.fired().on("jaw")


def hood(paint: Paint) -> Part:
    clay = Clay(paint, 0.01, blend=0.04)
    clay.add(ball((0, -0.005, 0.01), (0.12, 0.135, 0.14)))
    clay.add(rod((0, 0.09, 0.1), (0, -0.13, 0.06), 0.04, 0.035))
    clay.add(rod((0.05, -0.02, -0.06), (0.06, -0.03, -0.14), 0.075))
    clay.cut(ball((0, 0.1, -0.025), (0.078, 0.14, 0.112)), VOID, blend=0.015)
    return clay.fired().on("head")


def mantle(paint: Paint, width: float, tatters: float, hem: Paint | None = None) -> Part:
    """A short cape all round the shoulders, placed from the base of the neck."""
    rings = [
        (0.07, 0.07, 0.08, 0.01),
        (0.015, 0.7 * width, 0.13, 0.01),
        (-0.06, width, 0.165, 0.015),
    ]
    rings.append((-0.21, 1.08 * width, 0.18, 0.02))
    return drape(rings, paint, folds=0.016, tatters=tatters, hem=hem).on("chest")
