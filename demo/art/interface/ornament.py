"""Carvings that many pieces share."""

from itertools import pairwise

import numpy as np

from demo.art.interface import stuff
from demo.art.interface.forms import (
    Path,
    arc,
    ball,
    curve,
    cushion,
    fold,
    mound,
    plate,
    symmetric,
    tube,
    turned,
)
from demo.art.interface.relief import Relief
from demo.art.interface.stuff import Stuff
from demo.art.palette import GHOST_LIGHT

BELL_PROFILE = "3,0 15,2 22,7 25,15 26.5,34 30,54 37,70 45,80 47,85 46,88"
BELL_TILT = -13


def spaced(path: Path, gap: float) -> np.ndarray:
    """Points about `gap` apart, from one end of a path to the other."""
    points = curve(path)
    travelled = np.r_[0, np.linalg.norm(np.diff(points[:, :2], axis=0), axis=1).cumsum()]
    stops = np.linspace(0, travelled[-1], max(2, round(travelled[-1] / gap) + 1))
    return np.column_stack([np.interp(stops, travelled, column) for column in points.T])


def rivets(art: Relief, path: Path, gap: float, radius: float, metal: Stuff = stuff.IRON) -> None:
    for x, y in spaced(path, gap):
        art.lay(ball(x, y, radius), metal)


def cord(art: Relief, path: Path, radius: float, fibre: Stuff, z: float = 0) -> None:
    """Twisted rope or wire."""
    points = spaced(path, radius * 1.3)
    for start, end in pairwise(points):
        along = end - start
        slant = along * 0.6 + np.array([-along[1], along[0]]) * 0.34
        art.add(tube(np.array([start - slant, start + slant]), radius * 0.62), fibre, z)


def chain(art: Relief, path: Path, link: float, metal: Stuff, z: float = 0) -> None:
    points = spaced(path, link * 0.72)
    for number, (start, end) in enumerate(pairwise(points)):
        run, rise = end - start
        x, y = (start + end) / 2
        with art.posed(x, y, z, turn=np.degrees(np.arctan2(rise, run))):
            across = 0.01 if number % 2 else 0.27
            wire = tube(arc(0, 0, link * 0.46, link * across), link * 0.115)
            art.add(wire, metal, number % 2 * link * 0.15)


def jewel(art: Relief, x: float, y: float, z: float, radius: float, stone: Stuff) -> None:
    art.cover(ball(x, y, radius, height=radius * 0.7), stone, z)
    art.cover(tube(arc(x, y, radius * 1.08, radius * 1.08), 0.5 + radius * 0.16), stuff.GOLD, z + 1)


def fleur(art: Relief, metal: Stuff) -> None:
    """A lily that stands on the origin, 40 tall."""
    for _ in art.both_sides():
        art.add(tube("1,-2,2 4,-14,3.2 11,-21,3.2 17,-16,2.3 15,-10,1.4 12,-11,1"), metal)
    art.add(plate(symmetric("0,-40! 6.5,-24 2.5,-8 0,2!"), 7, 7), metal)
    art.add(tube("-6,-5 6,-5", 2.2), metal, 3)


def skull(
    art: Relief, bone: Stuff = stuff.BONE, eyes: Stuff | None = None, gape: float = 0
) -> None:
    """100 tall, with the origin between its eyes."""
    jaw = symmetric("0,26 26,10! 27,30 19,45 9,52 0,53")
    with art.posed(y=gape):
        art.cover(cushion(jaw, 17, 0.6), bone)
    art.cover(plate(symmetric(f"0,16! 20,16! 18,{35 + gape} 0,{40 + gape}")), stuff.VOID, 10)
    head = "0,-48 22,-43 35,-26 36,-7 33,3 36,13 30,21 21,23 17,33! 0,35"
    art.cover(cushion(symmetric(head), 30, 0.55), bone, 4)
    for _ in art.both_sides():
        art.lay(fold("2,-6,6 15,-13,8 31,-11,6", 6))
        art.lay(mound(27, 14, 13, 9, 6))
        art.carve(mound(35, -16, 10, 16, 5))
        art.carve(mound(17, 25, 8, 9, 5))
        art.carve(cushion("5,-2! 16,-7 28,-8 29,3 22,11 10,9", 13, 0.3), stuff.VOID)
        if eyes:
            art.lay(plate("11,3! 17,-0.5 24,-1.5! 19,3.5", 1, 1), eyes)
        for x in (3, 9, 14.5):
            art.cover(tube(f"{x},{30 - x / 5},2.7 {x},{36 - x / 5},2.4"), bone, 19 - x / 2)
            y = 41 + gape - x / 5
            art.cover(tube(f"{x - 0.4},{y},2.1 {x - 0.4},{y + 3},2.4"), bone, 16 - x / 2)
    art.carve(cushion(symmetric("0,6! 4,14 5.5,21 0,20!"), 8), stuff.VOID)
    art.carve(tube("9,-46,0.9! 12,-36,0.9! 7,-30,0.7! 11,-22,0.3"), stuff.DARK_LEATHER)


def bell(art: Relief, haunting: float = 0) -> None:
    """Seen from a little below: 94 wide, and 100 from its shoulder at the origin to its lip.

    `haunting` is the brightness of the ghostly light inside it.
    """
    for x, across in ((-9, 6), (9, 6), (0, 4)):
        art.add(tube(arc(x, -3, across, 9), 2.6), stuff.BRONZE, 4 - abs(x) / 3)
    art.add(turned(BELL_PROFILE, BELL_TILT), stuff.BRONZE)
    sag = np.tan(np.radians(BELL_TILT))
    for y, radius in ((13, 24.5), (24, 25.7), (62, 33), (66, 35), (79, 44)):
        art.lay(tube(arc(0, y, radius, radius * sag, (0, 180)), 0.9), stuff.OLD_GOLD)
    for x, y in arc(0, 18.5, 25, 25 * sag, (15, 165))[::6]:
        art.lay(plate(f"{x},{y - 3}! {x + 1.5},{y}! {x},{y + 3}! {x - 1.5},{y}!"), stuff.OLD_GOLD)
    mouth = ball(0, 88, 41.5, 41.5 * -sag, 30)
    art.carve(mouth, stuff.WELL)
    art.kindle(
        mound(0, 78, 44, 22, haunting).where(lambda x, y: mouth.surface(x, y) > 0), GHOST_LIGHT
    )
    art.cover(tube("0,81,1.8 0,92,2.4"), stuff.BLACK_IRON, 20)
    art.cover(ball(0, 96, 6.5), stuff.BLACK_IRON, 20)
    crack = "14,78,1.1! 17,69,1! 12,62,0.9! 15,53,0.7! 11,47,0.5! 12,39,0.15"
    art.carve(tube(crack), stuff.VOID)
    art.kindle(fold(crack, haunting * 1.5), GHOST_LIGHT)
