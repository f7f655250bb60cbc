"""Captain Morwen Gaff, with a face that bears a closer look than her sprite's."""

from demo.art.creatures.cast import wreck_captain
from demo.art.creatures.cast.wreck_captain import BUILD
from demo.art.creatures.craft.figure import Figure
from demo.art.creatures.craft.lofts import lathe, tube
from demo.art.creatures.craft.paint import Paint
from demo.art.creatures.craft.part import join
from demo.art.creatures.stock import faces, hair
from demo.art.palette import SOOT, linear

RED = hair.tresses("#c86c2c", "#58240c")
FACE = faces.Face(
    faces.complexion("#c08860"),
    RED,
    linear("#4c7878"),
    jaw=0.92,
    cheeks=0.85,
    nose=0.95,
    lips=1.35,
    brows=0.85,
    lids=0.8,
    age=0.5,
    smile=0.6,
    frown=1,
    flush=0.35,
)


def build(grain: float = faces.FAR) -> Figure:
    black = Paint(SOOT, wear=0, roughness=0.55)
    patch = lathe([(0.024, 0), (0.016, 0.008), (0, 0.011)], black).placed(
        (-0.034, 0.086, 0.002), (90, 0, -14)
    )
    strap = tube(
        [
            (-0.076, 0.035, -0.012),
            (-0.036, 0.095, 0.008),
            (0.01, 0.096, 0.04),
            (0.05, 0.068, 0.068),
        ],
        0.0028,
        black,
    )
    locks = hair.parted(RED, grain, 0.16, 0.008) + hair.falling(RED, grain, 0.14).paired()
    head = join([FACE.sculpted(grain), patch, strap, locks, wreck_captain.tricorne()])
    parts = [wreck_captain.body(), wreck_captain.epaulettes(), wreck_captain.wheel()]
    body = join([*parts, head.placed(BUILD.skull, size=1.18).on("head")])
    return Figure(BUILD.rig(), body, {})
