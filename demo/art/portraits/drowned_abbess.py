"""Mother Ysolde, with a face that bears a closer look than her sprite's."""

import numpy as np

from demo.art.creatures.cast import drowned_abbess
from demo.art.creatures.cast.drowned_abbess import BUILD
from demo.art.creatures.craft.figure import Figure
from demo.art.creatures.craft.part import join
from demo.art.creatures.craft.shapes import (
    ball,
)
from demo.art.creatures.stock import (
    faces,
    folk,
    habit,
    hair,
)
from demo.art.palette import linear

SIZE = 1.22
FACE = faces.Face(
    habit.PALLOR,
    hair.tresses("#48606c"),
    linear("#90ffe8"),
    jaw=0.88,
    cheeks=0.65,
    lips=0.9,
    brows=0.7,
    lids=1.1,
    age=0.8,
    smile=-1,
    frown=-1,
    flush=0,
    eye_glow=1,
)


def build(grain: float = faces.FAR) -> Figure:
    """Her halo, crown and veil are kept. The old face comes first among the head's points."""
    old = drowned_abbess.head()
    numbers = np.arange(len(old.points))
    stare = ball(BUILD.skull + SIZE * np.array([0, 0.09, 0]), 0.08)
    regalia = old.only(numbers >= len(habit.singing_head().points)).without(stare)
    sockets = ball((0.032, 0.08, -0.004), (0.018, 0.03, 0.016)).twin()
    face = faces.stained(FACE.sculpted(grain), sockets, linear("#203048"), 0.55, 0.01)
    wimple = folk.hood(habit.STARCH, habit.STARCH, grain, brim=0.06).placed(size=(0.8, 0.92, 0.84))
    head = (face + wimple).placed(BUILD.skull, size=SIZE).on("head")
    return Figure(BUILD.rig(), join([drowned_abbess.body(), regalia, head]), {})
