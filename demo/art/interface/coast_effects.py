"""The Abbess's flood water, and the icons of the statuses that the coast's creatures give."""

import math
from dataclasses import replace
from pathlib import Path

import numpy as np

from d2kit.formats.sheet_writer import Clip, write_sheet
from demo.art.easing import ramp
from demo.art.interface import magic, stuff
from demo.art.interface.bursts import ICE, Moment
from demo.art.interface.emblems.canvas import SAMPLES, SIZE, figure, haze, ring, solid, streak
from demo.art.interface.forms import ball, cushion, symmetric, tube
from demo.art.interface.noise import bell_curve, billow
from demo.art.interface.picture import Picture, grid, save, shrunk, stacked, tinted, to_pixels
from demo.art.interface.relief import Relief
from demo.art.palette import linear

ICON_SIZE = 64
FLOOD_SIZE, FLOOD_FRAMES = (300, 152), 8
LEECH = replace(stuff.BLOOD, colour=linear("#542c48"))
CARAPACE = replace(stuff.RED_LEATHER, colour=linear("#d05424"))


def flood(moment: Moment) -> Picture:
    """Deep water that turns about its middle, in a rim of foam."""
    reach, angle = moment.on_ground()
    around = angle / math.tau * magic.LOOP
    edge = reach + 0.035 * billow(2 * around, reach, moment.time, 0.2)
    swirl = billow(around + 1.6 * reach, 4 * reach, moment.time, 0.35)
    arms = np.sin(3 * angle + 9 * reach + math.tau * moment.time) + 0.5 * swirl
    depth = ramp(reach, 0, 1.6)[..., None]
    water = (1 - depth) * np.array([0.002, 0.012, 0.035]) + depth * np.array([0.008, 0.085, 0.125])
    lace = billow(5 * around + 3 * reach, 14 * reach, moment.time, 0.6)
    foam = bell_curve(edge - 1.38, 0.1) * 0.4 * ramp(lace, -0.3, 1.3)
    foam += 0.16 * ramp(arms + 0.5 * lace, 0.7, 2)
    return stacked(
        tinted(water, 0.88 * ramp(edge, 1.54, 1.3)),
        tinted((0.6, 0.8, 0.82), foam.clip(0, 1) * ramp(edge, 1.56, 1.46)),
    )


def drenched() -> Picture:
    def drops(art: Relief) -> None:
        for x, y, size in ((-17, -4, 1), (21, -16, 0.6), (18, 22, 0.5)):
            with art.posed(x, y, scale=size):
                art.add(cushion(symmetric("0,-36! 10,-12 20,12 13,28 0,32"), 14), ICE)

    return stacked(haze(magic.FROST, 0.24), solid(drops))


def leeched() -> Picture:
    def leech(art: Relief) -> None:
        art.add(tube("-32,32,3 -24,8,11 2,18,13 22,2,10 10,-18,10"), LEECH)
        art.add(ball(6, -22, 17), stuff.RED_LEATHER, 6)
        art.carve(ball(6, -22, 10), stuff.VOID)

    return stacked(haze(magic.RAGE, 0.5), solid(leech))


def exposed() -> Picture:
    def claw(art: Relief) -> None:
        art.add(tube("0,44,8 0,18,20"), CARAPACE)
        for _ in art.both_sides():
            art.add(tube("8,12,12 27,-10,10 17,-40,1"), CARAPACE)

    return stacked(haze(magic.HOLY, 0.3), solid(claw))


def wicker_ward() -> Picture:
    doll = figure((0, -24), "0,-16,5 0,30,11|-28,-8,5 0,-6,4 28,-8,5", stuff.PALE_WOOD)
    return stacked(haze(magic.HOLY, 0.18), magic.HOLY(0.7 * ring(38)), doll)


def hushed() -> Picture:
    def quaver(art: Relief) -> None:
        art.add(ball(-12, 24, 15, 12), stuff.BONE)
        art.add(tube("0,22,3.5! 0,-36,3.5! 12,-20,6 24,-6,2"), stuff.BONE)

    return stacked(haze(magic.STORM, 0.26), solid(quaver), magic.RAGE(streak("-34,-30,4 34,34,4")))


ICONS = {
    f"icons/statuses/{icon.__name__.replace('_', '-')}.png": icon
    for icon in (drenched, leeched, exposed, wicker_ward, hushed)
}
FLOOD = "sprites/effects/flood.json"
COAST_FILES = (*ICONS, FLOOD)


def bake_coast_effects(assets: Path) -> None:
    for file, icon in ICONS.items():
        save(shrunk(icon(), SIZE * SAMPLES // ICON_SIZE), assets / file)
    x, y = grid(*FLOOD_SIZE)
    moments = (Moment(x, y, frame / FLOOD_FRAMES) for frame in range(FLOOD_FRAMES))
    frames = [{"body": to_pixels(flood(moment))} for moment in moments]
    middle = FLOOD_SIZE[0] // 2, FLOOD_SIZE[1] // 2
    write_sheet(assets / FLOOD, [Clip("idle", frames, 110)], middle, quality=70)
