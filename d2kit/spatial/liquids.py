"""The table of liquids: how the ground moves where a tile's `liquid` property names one."""

from dataclasses import dataclass
from typing import Annotated

from d2kit.core import Chance, Range, setting
from d2kit.data.values import WHITE, Color, Name
from d2kit.engine.api import Plugin

plugin = Plugin("liquids")

Speed = Annotated[float, Range(-20, 20)]


@plugin.table("liquids", form="defliquid")
@dataclass(frozen=True)
class Liquid:
    """How a still picture of water, or of anything that flows, is set moving."""

    name: Name = setting("What tiles call it.")
    size: Annotated[float, Range(0.05, 20)] = setting("The width of a wave, in tiles.", 0.5)
    speed: Annotated[float, Range(0, 20)] = setting("Tiles a second at which waves cross.", 0.15)
    flow: tuple[Speed, Speed] = setting("Its current, in tiles a second along x and y.", (0, 0))
    ripple: Chance = setting("How far waves bend the picture.", 0.5)
    swell: Chance = setting("How much lighter their crests are than their troughs.", 0.3)
    glint: Chance = setting("How brightly they catch the light.", 0.3)
    foam: Chance = setting("How brightly it laps at its shores.", 0.2)
    color: Color = setting("The colour of glints and foam.", WHITE)
    glow: Chance = setting("How far it shines by itself.", 0.0)
