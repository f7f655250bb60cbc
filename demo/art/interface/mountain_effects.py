"""What Act III's monsters throw, spill and let fall."""

import math
from dataclasses import replace

import numpy as np

from demo.art.easing import ramp
from demo.art.interface import magic, stuff
from demo.art.interface.bursts import ICE, Layers, Moment, crystal
from demo.art.interface.devices import grounded, standing
from demo.art.interface.effects import Effect
from demo.art.interface.forms import arc, ball, cushion, plate, tube, turned
from demo.art.interface.noise import billow
from demo.art.interface.ornament import bell
from demo.art.interface.picture import Picture, tinted
from demo.art.interface.relief import Relief
from demo.art.palette import linear

POWDER_RED = replace(stuff.WOOD, colour=linear("#c84020"), staining=0.5)
SNOW = stuff.matte("#e0e8f0")
BELL_SCALE, BELL_HEIGHT, BELL_DROP = 1.05, 100, 164


def boulder(moment: Moment) -> Layers:
    def model(art: Relief) -> None:
        with art.posed(turn=360 * moment.time):
            art.add(
                plate("-30,-8! -16,-27! 10,-29! 29,-11! 27,15! 6,29! -21,22!", 20, 20), stuff.STONE
            )
            art.lay(cushion("-26,-10 -15,-25 9,-27 22,-15 6,-11 -8,-14", 3), SNOW)

    return {"body": standing(moment, model)}


def lit_keg(moment: Moment) -> Layers:
    def model(art: Relief) -> None:
        art.add(turned("15,-38 19,-28 20,-20 19,-12 15,-2", 27), POWDER_RED)
        for y, radius, band in (
            (-31, 18, stuff.IRON),
            (-21, 20, stuff.IVORY),
            (-10, 18, stuff.IRON),
        ):
            art.lay(tube(arc(0, y, radius, radius / 2.2, (0, 180)), 1.8), band)
        art.cover(ball(0, -38, 14, 6.5, 1), stuff.WOOD, 20)
        art.cover(tube("0,-38 2,-46 7,-50", 1.5), stuff.PARCHMENT, 24)

    return {"body": grounded(moment, model, 0.32)}


def molten_pool(moment: Moment) -> Layers:
    reach, _ = moment.on_ground()
    edge = reach + 0.09 * billow(moment.x / 34, moment.y / 17, 0, 0.15)
    skin = billow(moment.x / 20 + 3, moment.y / 10, moment.time, 0.2)
    heat = ramp(edge, 0.84, 0.6) * (0.62 + 0.3 * ramp(abs(skin), 0.6, 0))
    crust = tinted((0.035, 0.012, 0.006), ramp(edge, 0.92, 0.82))
    return {"body": crust, "glow": magic.FIRE(heat)}


def ice_spikes(moment: Moment) -> Layers:
    growth = float(np.interp(moment.time, (0, 0.2, 0.55, 1), (0.6, 1, 0.95, 0.15)))

    def model(art: Relief) -> None:
        places = [(52 * math.sqrt(nth / 11), nth * 2.4) for nth in range(12)]
        for reach, turn in sorted(places, key=lambda place: place[0] * math.sin(place[1])):
            x, y = reach * math.cos(turn), reach * math.sin(turn) / 2
            with art.posed(x, y, turn=0.5 * x):
                art.cover(crystal((104 - reach) * growth), ICE)

    return {"body": standing(moment, model) * (1.3, 1.3, 1.3, 1)}


def _bell_at(moment: Moment, height: float) -> Picture:
    def model(art: Relief) -> None:
        with art.posed(y=18 - height - BELL_HEIGHT * BELL_SCALE, scale=BELL_SCALE):
            bell(art)

    return standing(moment, model) * (1.4, 1.4, 1.4, 1)


def hanging_bell(moment: Moment) -> Layers:
    return {"body": _bell_at(moment, 0)}


def falling_bell(moment: Moment) -> Layers:
    """It lands on the fourth of its eight frames, and fades there."""
    fallen = min(moment.time * 8 / 3, 1)
    return {"body": _bell_at(moment, BELL_DROP * (1 - fallen**1.5)) * ramp(moment.time, 1.05, 0.6)}


EFFECTS = {
    "boulder": Effect(boulder, (80, 80), (40, 40), 8, 0.5),
    "lit-keg": Effect(lit_keg, (70, 80), (35, 58), 1, 1),
    "molten-pool": Effect(molten_pool, (210, 112), (105, 56), 6, 1.2),
    "ice-spikes": Effect(ice_spikes, (170, 160), (85, 120), 6, 0.57),
    "hanging-bell": Effect(hanging_bell, (116, 150), (58, 112), 1, 1),
    "falling-bell": Effect(falling_bell, (116, 314), (58, 276), 8, 0.67),
}
