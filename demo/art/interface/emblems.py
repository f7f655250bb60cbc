"""Icons for skills and statuses. All are drawn 96 across, round the origin."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import pairwise
from pathlib import Path

import numpy as np

from demo.art.easing import ramp
from demo.art.interface import armour, bursts, magic, stuff, weapons
from demo.art.interface.forms import arc, ball, cushion, fold, plate, symmetric, tube
from demo.art.interface.lighting import modelled
from demo.art.interface.magic import Spectrum
from demo.art.interface.noise import Field, bell_curve, billow, blur, noise
from demo.art.interface.ornament import bell, skull
from demo.art.interface.picture import Picture, grid, save, shadowed, shrunk, stacked
from demo.art.interface.relief import Model, Relief

SIZE = 96
STATUS_SIZE = 64
SAMPLES = 2
X, Y = (axis / SAMPLES for axis in grid(SIZE * SAMPLES, SIZE * SAMPLES))
REACH, ANGLE = np.hypot(X, Y), np.arctan2(Y, X)
BRIGHTER = np.array([1.45, 1.45, 1.45, 1])


def _haze(spectrum: Spectrum, strength: float = 0.34) -> Picture:
    """An opaque, smoky background."""
    smoke = 1 + 0.2 * noise(X / 30, Y / 30, round(spectrum.peak[0] * 10), roughness=0.35)
    picture = spectrum(strength * smoke * (0.2 + bell_curve(REACH, 42)))
    return picture + np.array([0.003, 0.003, 0.003, 1])


def _solid(model: Model, x: float = 0, y: float = 0, turn: float = 0, scale: float = 1) -> Picture:
    """A lit model, on its shadow."""

    def placed(art: Relief) -> None:
        with art.posed(x * SAMPLES, (y + SIZE / 2) * SAMPLES, 0, turn, scale * SAMPLES):
            model(art)

    return shadowed(modelled(placed, *X.shape) * BRIGHTER, 3, 3)


def _comet(x: float, y: float, heading: float, radius: float, length: float) -> Field:
    cos, sin = math.cos(math.radians(heading)), math.sin(math.radians(heading))
    ahead, aside = (X - x) * cos + (Y - y) * sin, (Y - y) * cos - (X - x) * sin
    return magic.comet(ahead, aside, 0.3, radius, length)


def _streak(path: str) -> Field:
    """The heat of a brush stroke along a tube's path."""
    core = np.nan_to_num(fold(path, 1).surface(X, Y)) ** 0.4
    return core * (0.85 + 0.1 * noise(REACH / 3, ANGLE)) + 0.5 * blur(core, 6).clip(0) ** 0.6


def _star(x: float, y: float, radius: float) -> Field:
    """The heat of a four-pointed glint."""
    across, down = abs(X - x) / radius, abs(Y - y) / radius
    return 1.5 * np.exp(-3.2 * (across**0.6 + down**0.6) ** 1.4)


def _rays(spread: float) -> Field:
    """The heat of rays from the middle, which fade over `spread`."""
    rays = billow(ANGLE / math.tau * magic.LOOP * 2, REACH / 150, 0).clip(-1)
    return (0.62 + 0.22 * rays) * bell_curve(REACH, spread)


def attack() -> Picture:
    swords = (_solid(weapons.short_sword, side * 49, -49, side * 45, 0.5) for side in (1, -1))
    return stacked(_haze(magic.HOLY), *swords, magic.HOLY(_star(0, -4, 26)))


def cleave() -> Picture:
    trail = magic.FIRE(0.7 * _streak("-42,-22,0.2 -8,-38,4 28,-22,8 40,12,5 24,42,0.2"))
    return stacked(_haze(magic.RAGE), trail, _solid(weapons.axe, 12, -38, 40, 0.54))


def bash() -> Picture:
    mace = _solid(weapons.mace, 30, -32, 42, 0.76)
    return stacked(_haze(magic.RAGE), magic.FIRE(_rays(44)), mace, magic.HOLY(_star(27, 6, 22)))


def whirlwind() -> Picture:
    def blades(art: Relief) -> None:
        for turn in (0, 120, 240):
            with art.posed(turn=turn):
                art.add(plate("0,-7! 10,-26 4,-44! 25,-27 22,-6 7,5!", 8, 5), stuff.STEEL)
        art.add(ball(0, 0, 9), stuff.GOLD, 2)

    wind = (0.5 + 0.5 * np.sin(3 * ANGLE - REACH / 5)) ** 3 * bell_curve(REACH - 34, 14)
    return stacked(_haze(magic.RAGE), magic.FIRE(wind * 0.8), _solid(blades))


def war_cry() -> Picture:
    waves = (0.5 + 0.5 * np.cos(REACH * 0.62)) ** 3 * ramp(REACH, 62, 24) * abs(np.cos(ANGLE))
    head = _solid(partial(skull, eyes=stuff.EMBER, gape=20), 0, -8, 0, 0.66)
    return stacked(_haze(magic.RAGE, 0.42), magic.FIRE(waves * 0.9), head)


def _arrow(x: float, y: float, turn: float, scale: float) -> Picture:
    def stout(art: Relief) -> None:
        with art.posed(stretch=(1.5, 1)):
            weapons.arrow(art)

    return _solid(stout, x, y, turn, scale)


def multishot() -> Picture:
    arrows = (_arrow(*placing, 0.92) for placing in ((-6, -44, 20), (44, 6, 70), (30, -30, 45)))
    return stacked(_haze(magic.VENOM, 0.3), *arrows)


def piercing_arrow() -> Picture:
    shield = _solid(armour.buckler, 0, -34, 0, 0.43)
    flight = magic.HOLY(_streak("-46,46,0.2 0,0,1.6 30,-30,0.2") * 0.6)
    spark = magic.HOLY(_star(2, -2, 30))
    return stacked(_haze(magic.VENOM, 0.3), shield, flight, _arrow(42, -42, 45, 1.15), spark)


def seeker_arrow() -> Picture:
    trail = _streak("-44,12,0.2 -28,38,1.2 2,38,2 8,22,2.4 -8,18,2.6 -8,6,2")
    mark = magic.traced(X, Y, [arc(22, -22, 18, 18), arc(22, -22, 8, 8)], 0.9)
    return stacked(
        _haze(magic.VENOM, 0.26), magic.GHOST(0.8 * (trail + mark)), _arrow(28, -28, 46, 0.7)
    )


def caltrops() -> Picture:
    def caltrop(art: Relief) -> None:
        for spike in ("2,-34,0.4,0", "31,6,0.4,-6", "-30,10,0.4,0", "8,22,0.4,16"):
            art.add(tube(f"0,0,6.5,0 {spike}"), stuff.STEEL)

    placings = (24, -20, 20, 0.66), (-24, -16, -25, 0.6), (2, 22, 4, 1.1)
    return stacked(_haze(magic.VENOM, 0.3), *(_solid(caltrop, *placing) for placing in placings))


def _wolf(art: Relief) -> None:
    ruff = "0,-28 24,-22 40,0! 35,3! 43,17! 33,17! 36,31! 24,28! 20,42! 10,38! 0,47!"
    art.add(cushion(symmetric(ruff), 10), replace(stuff.FUR, staining=1))
    for _ in art.both_sides():
        art.cover(cushion("8,-26! 20,-38 31,-46! 35,-28 29,-10!", 7), stuff.FUR, 5)
        art.carve(cushion("16,-25! 29,-39! 28,-17!", 5), stuff.WELL)
    art.cover(cushion(symmetric("0,-29 20,-24 29,-6 31,10! 16,20 0,28"), 17), stuff.FUR, 5)
    art.cover(cushion(symmetric("0,24 9,24 8,37 0,41"), 4), stuff.RED_LEATHER, 17)
    for _ in art.both_sides():
        art.lay(fold("4,-3,4 13,-10,6 24,-14,4", 4))
        art.carve(plate("6,1! 13,-6 24,-9! 18,1", 2, 2), stuff.VOID)
        art.lay(plate("10,-1! 14,-4.5 20,-6! 17,-1", 1, 1), stuff.GHOST_FIRE)
        art.add(tube("8,25,2.2 6.5,37,0.4"), stuff.BONE, 23)
    muzzle = cushion(symmetric("0,-10 5,-2 9,10 13,22 8,28 0,26!"), 11, 0.3)
    art.add(muzzle, replace(stuff.FUR, staining=0.2), 19)
    art.cover(cushion(symmetric("0,14 6,15 5,20 0,23"), 4), replace(stuff.WELL, gloss=0.7), 30)


def summon_wolf() -> Picture:
    return stacked(_haze(magic.GHOST, 0.4), _solid(_wolf))


def firebolt() -> Picture:
    heat = _comet(20, -20, -45, 12, 84) + 0.7 * _star(21, -21, 40)
    return stacked(_haze(magic.FIRE, 0.15), magic.FIRE(heat))


def fireball() -> Picture:
    seething = 1 + 0.12 * billow(X / 11, Y / 11, 0)
    return stacked(_haze(magic.FIRE, 0.17), magic.FIRE(_comet(13, 13, 45, 22, 90) * seething))


def _snowflake(art: Relief) -> None:
    for turn in range(0, 360, 60):
        with art.posed(turn=turn):
            art.add(bursts.crystal(46), bursts.ICE, 1)
            for _ in art.both_sides():
                with art.posed(y=-22, turn=48):
                    art.add(bursts.crystal(17), bursts.ICE)


def frost_nova() -> Picture:
    ring = bell_curve(REACH - 37, 6) * _rays(200)
    glint = magic.FROST(_star(0, 0, 34))
    return stacked(_haze(magic.FROST, 0.24), magic.FROST(ring), _solid(_snowflake), glint)


def chain_lightning() -> Picture:
    rng = np.random.default_rng(8)
    stops = (-38, -44), (22, -20), (-22, 10), (26, 34)
    bolts = [magic.bolt(start, end, rng, 0.14) for start, end in pairwise(stops)]
    forks = [magic.bolt(stop, tuple(stop + rng.normal(0, 15, 2)), rng) for stop in stops[1:] * 3]
    heat = magic.traced(X, Y, [*bolts], 1.6, halo=7) + 0.55 * magic.traced(X, Y, [*forks], 0.6)
    heat += sum(_star(*stop, 30) for stop in stops[1:])
    return stacked(_haze(magic.STORM, 0.2), magic.STORM(heat * 0.85))


def flame_pool() -> Picture:
    pool = bell_curve(np.hypot(X / 42, (Y - 29) / 12) - 0.7, 0.4) * (
        0.62 + 0.1 * noise(X / 6, Y / 3)
    )
    tongues = [
        magic.flames(X - x, Y - 28, x / 70, 13, height)
        for x, height in ((-22, 46), (0, 72), (23, 50))
    ]
    return stacked(_haze(magic.FIRE, 0.14), magic.FIRE(np.maximum.reduce([pool, *tongues])))


def teleport() -> Picture:
    eddies = billow(X / 14, Y / 14, 0.5)
    arms = (0.5 + 0.5 * np.sin(2 * ANGLE + 6 * np.log(REACH + 4) + 0.3 * eddies)) ** 2
    heat = arms * bell_curve(REACH, 44) * 1.05 + _star(0, 0, 44)
    return stacked(_haze(magic.SHADOW, 0.2), magic.SHADOW(heat))


def aura() -> Picture:
    circle = magic.traced(X, Y, bursts.sigil(42), 0.7, halo=3)
    return stacked(_haze(magic.HOLY, 0.2), magic.HOLY(circle * 0.7 + _rays(22) + _star(0, 0, 30)))


def poison() -> Picture:
    head = _solid(partial(skull, bone=replace(stuff.BONE, colour=(0.3, 0.5, 0.1))), scale=0.8)
    return stacked(_haze(magic.VENOM, 0.42), head)


def burn() -> Picture:
    return stacked(_haze(magic.FIRE, 0.17), magic.FIRE(magic.flames(X, Y - 26, 0.2, 27, 68) * 1.1))


def chill() -> Picture:
    return stacked(_haze(magic.FROST, 0.3), _solid(_snowflake))


def stun() -> Picture:
    orbit = _streak("-30,-14,0.2 4,-26,1 38,-12,1.5 26,16,2 -16,26,2 -40,10,1.5 -14,-6,0.2")
    stars = _star(-24, 20, 70) + _star(28, 8, 56) + _star(0, -24, 50)
    return stacked(_haze(magic.HOLY, 0.2), magic.HOLY(orbit * 0.55 + stars))


def buff() -> Picture:
    def chevrons(art: Relief) -> None:
        for y in (-38, -6):
            art.add(
                plate(symmetric(f"0,{y}! 30,{y + 26}! 30,{y + 44}! 0,{y + 20}!"), 7, 5), stuff.GOLD
            )

    return stacked(_haze(magic.HOLY, 0.22), magic.HOLY(_rays(40) * 0.6), _solid(chevrons))


def haste() -> Picture:
    wind = np.sum([_streak(f"-46,{y},0.2 -4,{y},1.6") for y in (-24, -4, 16)], axis=0)
    return stacked(_haze(magic.FROST, 0.3), magic.PALE(wind), _solid(armour.boots, 6, -44, 0, 0.55))


def _bell(turn: float = 0) -> Picture:
    return _solid(bell, 0, -32, turn, 0.74)


def cracked() -> Picture:
    crack = _streak("-4,-34,0.4! 7,-16,1.6! -7,-2,2.2! 8,14,2.6! -2,34,3")
    return stacked(_haze(magic.FIRE, 0.2), _bell(), magic.FIRE(crack * 1.1))


def muffled() -> Picture:
    gag = _streak("-38,38,2.6 38,-38,2.6")
    return stacked(_haze(magic.PALE, 0.3), _bell(), magic.PALE(gag * 0.8))


def wrathful() -> Picture:
    waves = (0.5 + 0.5 * np.cos(REACH * 0.62)) ** 3 * ramp(REACH, 66, 30)
    return stacked(_haze(magic.RAGE, 0.55), magic.RAGE(waves * 1.1), _bell(turn=14))


SKILLS = (
    *(attack, cleave, bash, whirlwind, war_cry),
    *(multishot, piercing_arrow, seeker_arrow, caltrops, summon_wolf),
    *(firebolt, fireball, frost_nova, chain_lightning, flame_pool, teleport, aura),
)
STATUSES = poison, burn, chill, stun, buff, haste, cracked, muffled, wrathful


def file_name(emblem: Callable[[], Picture]) -> str:
    return emblem.__name__.replace("_", "-") + ".png"


def bake_emblems(folder: Path) -> None:
    for group, emblems, size in (("skills", SKILLS, SIZE), ("statuses", STATUSES, STATUS_SIZE)):
        for emblem in emblems:
            save(shrunk(emblem(), SIZE * SAMPLES // size), folder / group / file_name(emblem))
