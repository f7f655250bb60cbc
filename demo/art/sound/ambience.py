"""Loops for emitters, beds for areas, and the stray noises that keep an area from repeating."""

from collections.abc import Callable

import numpy as np
from numpy.random import Generator

from demo.art.sound.dsp import (
    TAU,
    Signal,
    band,
    clock,
    contour,
    fade,
    layer,
    mix,
    noise,
    pan,
    resonate,
    tone,
    vary,
    wander,
)
from demo.art.sound.instruments import pitch
from demo.art.sound.matter import (
    PLATE,
    STONE,
    WOOD,
    bubble,
    burst,
    crackle,
    creak,
    debris,
    flames,
    whoosh,
)
from demo.art.sound.studio import CAVERN, VAULT, reverb, wrap
from demo.art.sound.throat import Throat, utter

OVERLAP = 1.5
BED_SECONDS = 16


def _steady(texture: Callable[[float], Signal], seconds: float) -> Signal:
    """A loop of an endless noise, whose end cross-fades into its start."""
    return wrap(fade(texture(seconds + OVERLAP), OVERLAP, OVERLAP), seconds)


def _wide(texture: Callable[[float], Signal], seconds: float = BED_SECONDS) -> Signal:
    """Each ear hears its own take."""
    return np.array([_steady(texture, seconds) for _ in range(2)])


def _drip(rng: Generator) -> Signal:
    splash = burst(rng, 0.012, 2000, 9000)
    return mix(layer(splash, -12), layer(bubble(rng.uniform(750, 1700), vary(rng, 0.08)), 0, 0.006))


def _draught(rng: Generator, seconds: float, notes: tuple[float, ...]) -> Signal:
    """Air that moans in passages of several lengths."""
    air = noise(rng, seconds, 40, 1500)
    pipes = (
        resonate(air, hertz * (1 + 0.03 * wander(rng, seconds, 0.4)), 22)
        * (1 + 0.9 * wander(rng, seconds, 0.35))
        for hertz in notes
    )
    return mix(layer(mix(*pipes)), layer(noise(rng, seconds, 35, 150), -4), layer(air, -20))


def fire_loop(rng: Generator) -> Signal:
    return _steady(lambda seconds: flames(rng, seconds), 6)


def drip_loop(rng: Generator) -> Signal:
    times = (0.3, 1.9, 2.25, 4.1, 5.6, 7.3, 7.55)
    drips = mix(*(layer(_drip(rng), rng.uniform(-7, 0), at) for at in times))
    return wrap(reverb(rng, drips, CAVERN, -2), 9)


def portal_hum(rng: Generator) -> Signal:
    seconds = 4
    time = clock(seconds)
    partials = []
    for harmonic in (1, 2, 3, 4, 6, 8, 9):
        # Whole cycles a lap, so that every tone meets itself at the seam.
        laps = round(pitch("D2") * harmonic * seconds)
        for detuned in (laps, laps + rng.integers(1, 8)):
            partials.append(np.sin(TAU * (detuned * time / seconds + rng.random())) / harmonic)

    def swirl(length: float) -> Signal:
        return resonate(noise(rng, length), 1100 * 2 ** wander(rng, length, 1.5), 7)

    return mix(layer(mix(*partials)), layer(_steady(swirl, seconds), -12))


def wind(rng: Generator) -> Signal:
    seconds = BED_SECONDS + OVERLAP
    weather = wander(rng, seconds, 0.45)

    def blowing(_: float) -> Signal:
        speed = 1 + 0.4 * weather + 0.12 * wander(rng, seconds, 2.5)
        air = noise(rng, seconds, 40, 2500)
        rush = resonate(air, 300 * speed, 1.1)
        howl = resonate(air, 520 * speed, 28) + 0.5 * resonate(air, 830 * speed, 36)
        leaves = crackle(rng, 2500 * speed, 1800, 6500) * speed**2
        return mix(layer(rush), layer(howl, -6), layer(leaves, -19)) * speed**1.5

    return _wide(blowing)


def crickets(rng: Generator) -> Signal:
    seconds = 9
    singers = []
    for side in (-0.8, -0.3, 0.4, 0.85):
        wings = clock(0.13)
        chirp = np.sin(TAU * vary(rng, 4300) * wings) * np.sin(np.pi * 4 * wings / 0.13) ** 4
        starts = np.linspace(0, seconds, rng.integers(11, 20), endpoint=False) + rng.random()
        song = mix(*(layer(chirp, rng.uniform(-5, 0), at + rng.uniform(0, 0.04)) for at in starts))
        singers.append(layer(pan(song, side), rng.uniform(-9, 0)))
    return wrap(reverb(rng, mix(*singers), VAULT, 2), seconds)


def crypt_air(rng: Generator) -> Signal:
    return _wide(lambda seconds: _draught(rng, seconds, (73, 110, 156, 294, 415)))


def cave_air(rng: Generator) -> Signal:
    def brook(seconds: float) -> Signal:
        water = np.zeros(len(clock(seconds)))
        for start in rng.integers(0, len(water) - len(clock(0.05)), int(seconds * 60)):
            gurgle = bubble(400 + rng.exponential(500), 0.05) * rng.random() ** 3
            water[start : start + len(gurgle)] += gurgle
        return reverb(rng, band(water, 300, 2500), CAVERN, 4)[: len(water)]

    air = _wide(lambda seconds: _draught(rng, seconds, (55, 82, 131, 196)))
    return mix(layer(air), layer(_wide(brook), -14))


def gust(rng: Generator) -> Signal:
    return whoosh(rng, vary(rng, 4), (220, 420, 620, 480, 260), (0, 0.6, 1, 0.75, 0.45, 0))


def crow(rng: Generator) -> Signal:
    throat = Throat(vary(rng, 430), 0.62, breath=-7, growl=0.6, rattle=70, strain=3)
    caws = (utter(rng, throat, "aay", 0.27, (0.9, 1.05, 0.8)) for _ in range(rng.integers(2, 4)))
    cawing = mix(*(layer(caw, -2 * nth, 0.45 * nth) for nth, caw in enumerate(caws)))
    return reverb(rng, cawing, VAULT, -5)


def owl(rng: Generator) -> Signal:
    def hoot(seconds: float) -> Signal:
        note = tone(contour(seconds, (350, 395, 385, 345)) * (1 + 0.01 * wander(rng, seconds, 30)))
        breath = noise(rng, seconds, 300, 900)
        return (note + 0.06 * note**2 + 0.3 * breath) * contour(seconds, (0, 1, 0.8, 0))

    hoots = mix(layer(hoot(0.4)), layer(hoot(0.14), -4, 0.9), layer(hoot(0.7), -1, 1.12))
    return reverb(rng, hoots, VAULT, -4)


def timber(rng: Generator) -> Signal:
    return reverb(rng, creak(rng, WOOD, vary(rng, 260), 1.2, (14, 40, 75, 30, 12)), VAULT, -9)


def chains(rng: Generator) -> Signal:
    links = debris(rng, PLATE, (700, 2100), 24, 1.1, ring=0.3)
    return reverb(rng, band(links, 300, 4000), CAVERN, 3)


def moan(rng: Generator) -> Signal:
    throat = Throat(vary(rng, 135, 0.25), 1.1, breath=-4, growl=0.12, strain=0.5)
    sigh = utter(rng, throat, "uoou", 2, (0.9, 1.12, 1, 0.75), (0, 0.8, 1, 0.5, 0))
    return reverb(rng, band(sigh, 90, 1500), CAVERN, 6)


def rockfall(rng: Generator) -> Signal:
    stones = debris(rng, STONE, (220, 1700), 30, 1.5, ring=1.6)
    return reverb(rng, mix(layer(stones), layer(burst(rng, 2, 40, 170, 0.15), -3)), CAVERN, 2)
