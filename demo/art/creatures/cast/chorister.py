"""A drowned nun, overgrown with coral, who has not stopped singing."""

from demo.art.creatures.craft.figure import Figure
from demo.art.creatures.craft.motion import Gait, Move, action, posed
from demo.art.creatures.craft.paint import ROPE
from demo.art.creatures.craft.part import Part, join
from demo.art.creatures.craft.shapes import box, heights
from demo.art.creatures.stock import garb, habit, heads, moves, shore
from demo.art.creatures.stock.abridge import abridged
from demo.art.creatures.stock.biped import Build

BUILD = Build(chest=0.88, belly=0.9, arms=0.78, legs=0.8)
REST = moves.AT_EASE | posed(
    chest=(4, 0, 0), head=(-4, 10, 0), hand_r=(-0.3, 0.45, -0.3), hand_l=(0.3, 0.45, -0.3)
)


def body() -> Part:
    robe = garb.robed(BUILD, habit.PALLOR, habit.SERGE, habit.STARCH, tatters=0.12)
    robe = robe.dyed(box((0, 0.3, 0.75), (0.075, 0.28, 0.7)), habit.STARCH)
    robe = robe.dyed(heights(-0.2, 0.26).ragged(0.25, (14, 14, 3)), shore.KELP, 0.04)
    collar = heads.mantle(habit.STARCH, 0.2, tatters=0).placed(BUILD.neck, size=(1, 0.95, 0.7))
    growth = shore.coral((0.16, -0.06, 1.42), (0.12, -0.06, 0.11), 0.028)
    growth += shore.coral((-0.06, -0.11, 1.25), (-0.09, -0.11, 0.07), 0.026)
    return join([robe, collar, growth.on("chest"), garb.girdle(BUILD, ROPE)])


def sing() -> Move:
    """She is held just before the impact for as long as the song lasts."""
    opening = posed(
        chest=(8, 0, 0), head=(10, 0, 0), hand_r=(0.2, 0.6, -0.3), hand_l=(-0.2, 0.6, -0.3)
    )
    soaring = posed(
        move=(0, 0, 0.01),
        spine=(-6, 0, 0),
        chest=(-12, 0, 0),
        head=(-22, 0, 0),
        **shore.both("hand", (0.78, 0.25, 0.45)),
    )
    thrown = posed(move=(0, 0.08, -0.05), chest=(14, 0, 0), head=(-22, 0, 0)) | shore.both(
        "hand", (0.7, -0.35, -0.45)
    )
    return abridged(action(0.9, REST, {1: opening, 3: soaring, 4: thrown}, impact=4), 1, 2, 3, 4, 5)


def build() -> Figure:
    head = (habit.singing_head() + habit.cornette(0.36)).placed(BUILD.skull, size=1.15)
    return Figure(
        BUILD.rig(),
        body() + head.on("head"),
        {
            **shore.mortal(REST, forwards=True),
            "walk": moves.stride(
                REST, Gait(1.1, 0.6, 0.04, 14), 0.8, pictures=6, arms=(0, 0), sway=0.7
            ),
            "attack": sing(),
        },
    )
