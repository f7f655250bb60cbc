"""What the drowned sisters share: a pale face in a wimple, under a winged cornette."""

from demo.art.creatures.craft.lofts import tube
from demo.art.creatures.craft.paint import VOID, Paint, cloth
from demo.art.creatures.craft.part import Part
from demo.art.creatures.craft.shapes import ball
from demo.art.creatures.stock import heads
from demo.art.palette import linear

PALLOR = Paint(linear("#a8c8d0"), linear("#50688c"), wear=0.6, roughness=0.3)
STARCH = Paint(linear("#f0f0e4"), linear("#889c84"), wear=0.4, scale=9)
SERGE = cloth(linear("#242c50"), 0.5)


def singing_head() -> Part:
    clay = heads.face(PALLOR)
    clay.cut(ball(heads.EYE, (0.022, 0.02, 0.017)), VOID)
    clay.cut(ball((0, 0.098, -0.072), (0.019, 0.04, 0.029)), VOID)
    wimple = ball((0, -0.015, -0.005), (0.105, 0.115, 0.145)) - ball(
        (0, 0.11, -0.02), (0.07, 0.09, 0.1)
    )
    clay.add(wimple, paint=STARCH, blend=0.004)
    return clay.fired()


def cornette(span: float) -> Part:
    sweep = [
        (0, 0.02, 0.12),
        (0.35 * span, 0, 0.11),
        (0.72 * span, -0.02, 0.17),
        (span, -0.05, 0.33),
    ]
    wing = tube(
        sweep,
        (0.13, 0.135, 0.11, 0.07, 0.004),
        STARCH,
        flat=0.14,
        thin_axis=(-0.3, 0.45, 1),
        sides=12,
    )
    return wing.paired()
