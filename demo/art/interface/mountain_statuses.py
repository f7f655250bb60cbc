"""The icons of Act III's statuses."""

from pathlib import Path

import numpy as np

from demo.art.interface import magic, motifs, stuff
from demo.art.interface.emblems.canvas import SAMPLES, SIZE, haze, rays, ring, shape, solid, streak
from demo.art.interface.emblems.catalogue import STATUS_SIZE
from demo.art.interface.forms import arc, ball, cushion, symmetric, tube, turned
from demo.art.interface.picture import Picture, save, shrunk, stacked
from demo.art.interface.relief import Relief


def knitting() -> Picture:
    return stacked(haze(magic.VENOM, 0.3), shape(motifs.HEART, stuff.EMERALD, 0, 0, 0, 1.9))


def laden() -> Picture:
    def purse(art: Relief) -> None:
        art.add(cushion(symmetric("0,-34 18,-36! 9,-18! 30,6 28,32 0,38"), 18), stuff.LEATHER)
        art.cover(tube("-12,-18 12,-18", 3), stuff.GOLD, 12)
        art.cover(ball(0, 12, 15, 15, 4), stuff.GOLD, 20)

    return stacked(haze(magic.HOLY, 0.45), solid(purse))


def driven() -> Picture:
    thong = streak("-16,14,2.4 -6,-24,2.2 26,-30,1.8 32,-2,1.5 8,6,1.2 30,36,0.4")
    handle = shape(tube("-34,38 -16,14", 5), stuff.GOLD)
    return stacked(haze(magic.RAGE, 0.4), magic.PALE(thong), handle)


def guarding() -> Picture:
    def gong(art: Relief) -> None:
        art.add(ball(0, 0, 38, 38, 8), stuff.GOLD)
        art.lay(tube(arc(0, 0, 36, 36), 3), stuff.BRONZE)
        art.lay(ball(0, 0, 11), stuff.COPPER)

    return stacked(haze(magic.GHOST, 0.35), solid(gong))


def silenced() -> Picture:
    bars = streak("-30,30,3 30,-30,3") + streak("-30,-30,3 30,30,3")
    mouth = shape(cushion(symmetric("0,-10 12,-15 38,0! 16,16 0,18"), 9), stuff.IVORY)
    return stacked(haze(magic.STORM, 0.42), mouth, magic.RAGE(bars))


def cooled() -> Picture:
    pot = shape(turned("34,-8 30,0 32,16 24,34 12,38", 20), stuff.STEEL)
    wisps = np.sum(
        [streak(f"{x},-16,2 {x + 5},-26,2 {x - 3},-36,1 {x},-44,0.3") for x in (-18, 0, 18)], 0
    )
    return stacked(haze(magic.FROST, 0.45), pot, magic.PALE(wisps))


def stopped() -> Picture:
    hands = streak("0,0,2.6 0,-30,1") + streak("0,0,2.6 -17,-13,1.4")
    return stacked(haze(magic.SHADOW, 0.2), magic.HOLY(ring(37, 3.5) + hands + 0.3 * rays(30)))


STATUSES = (knitting, laden, driven, guarding, silenced, cooled, stopped)


def bake_statuses(folder: Path) -> None:
    for emblem in STATUSES:
        save(shrunk(emblem(), SIZE * SAMPLES // STATUS_SIZE), folder / f"{emblem.__name__}.png")
