"""Instruments that are plucked or struck, and ring for as long as they will."""

from collections.abc import Iterable

import numpy as np
from numpy.random import Generator

from demo.art.sound import instruments
from demo.art.sound.dsp import (
    RATE,
    TAU,
    Signal,
    band,
    clock,
    contour,
    decay,
    fade,
    layer,
    mix,
    noise,
    vary,
)
from demo.art.sound.matter import PLATE, WOOD, burst, debris, strike, thud

HIGHEST_MODE = 10_000
Modes = Iterable[tuple[float, float, float]]
"""Each one's multiple of the note, its strength, and the seconds in which it falls by 60 dB."""


def _ring(rng: Generator, hertz: float, modes: Modes, attack: float = 0.002) -> Signal:
    return mix(
        *(
            strength
            * np.sin(TAU * (hertz * ratio * clock(life) + rng.random()))
            * decay(life, attack)
            for ratio, strength, life in modes
            if hertz * ratio < HIGHEST_MODE
        )
    )


def _string(where: float, life: float, slope: float, count: int) -> Modes:
    """The modes of a string that is set going this share of the way along."""
    return (
        (n * (1 + 4e-5 * n * n), abs(np.sin(np.pi * n * where)) / n**slope, life / n**0.7)
        for n in range(1, count + 1)
    )


def harp(rng: Generator, hertz: float, seconds: float) -> Signal:
    life = 4.2 * (200 / hertz) ** 0.4
    return _ring(rng, hertz, _string(vary(rng, 0.3), life, 1.6, 12), 0.004)


def lute(rng: Generator, hertz: float, seconds: float) -> Signal:
    return instruments.lute(rng, hertz, min(seconds + 0.9, 2.4))


def pizzicato(rng: Generator, hertz: float, seconds: float) -> Signal:
    return _ring(rng, hertz, _string(vary(rng, 0.22), 1.7, 1.2, 12), 0.008)


def dulcimer(rng: Generator, hertz: float, seconds: float) -> Signal:
    """A course of wires under a wooden hammer."""
    wires = (_ring(rng, hertz * off, _string(0.13, 2.6, 0.9, 14)) for off in (0.9992, 1.0008))
    return mix(layer(mix(*wires)), layer(strike(rng, WOOD, 420, 0.4, 0.4), -20))


def music_box(rng: Generator, hertz: float, seconds: float) -> Signal:
    return _ring(rng, hertz, ((1, 1, 2.8), (2, 0.12, 1.2), (4.02, 0.1, 0.5), (6.27, 0.12, 0.2)))


def hollow_log(rng: Generator, hertz: float, seconds: float) -> Signal:
    return _ring(
        rng, hertz, ((1, 1, 1.3), (2, 0.2, 0.5), (3.98, 0.35, 0.3), (9.1, 0.08, 0.08)), 0.004
    )


def handbell(rng: Generator, hertz: float, seconds: float) -> Signal:
    """Unlike a church bell it has no minor third, and so suits any chord."""
    modes = (
        (1, 1, 6),
        (1.002, 0.3, 5),
        (2, 0.25, 3),
        (3, 0.45, 2.2),
        (5.4, 0.14, 0.7),
        (8.1, 0.06, 0.3),
    )
    return _ring(rng, hertz, modes)


def church_bell(rng: Generator, hertz: float, seconds: float) -> Signal:
    return band(instruments.bell(rng, hertz, 8), 50, 2600)


def drowned_bell(rng: Generator, hertz: float, seconds: float) -> Signal:
    """Heard through moving water, which dulls it and bends it."""
    bell, time = band(instruments.bell(rng, hertz, 9), 60, 4 * hertz), clock(9)
    sway = 0.0014 * np.sin(TAU * vary(rng, 0.8) * time)
    return fade(np.interp(time + sway, np.arange(len(bell)) / RATE, bell), 0.02, 1)


def anvil(rng: Generator, hertz: float, seconds: float) -> Signal:
    """A steel bar, which has a note under its clang."""
    modes = (
        (1, 1, 1.3),
        (2.005, 0.35, 0.8),
        (2.76, 0.5, 0.45),
        (5.4, 0.4, 0.25),
        (8.93, 0.25, 0.12),
    )
    return mix(layer(_ring(rng, hertz, modes, 0.0005)), layer(burst(rng, 0.03, 1500, 9000), -11))


def drop_hammer(rng: Generator, hertz: float, seconds: float) -> Signal:
    plate = strike(rng, PLATE, 4 * hertz, hardness=0.75, ring=2.2)
    return mix(layer(thud(rng, hertz, 0.5)), layer(plate, -4))


def great_drum(rng: Generator, hertz: float, seconds: float) -> Signal:
    return instruments.drum(rng, hertz, 1.1)


def frame_drum(rng: Generator, hertz: float, seconds: float) -> Signal:
    return mix(layer(instruments.drum(rng, hertz, 0.35)), layer(burst(rng, 0.09, 900, 5000), -15))


def boots(rng: Generator, hertz: float, seconds: float) -> Signal:
    """Several feet on a deck, never quite together."""
    feet = (
        mix(layer(thud(rng, hertz, 0.25)), layer(strike(rng, WOOD, vary(rng, 170, 0.2), 0.4), -3))
        for _ in range(4)
    )
    return mix(*(layer(foot, -2 * nth, rng.uniform(0, 0.02)) for nth, foot in enumerate(feet)))


def chain(rng: Generator, hertz: float, seconds: float) -> Signal:
    return band(debris(rng, PLATE, (hertz, 3 * hertz), 9, 0.09, ring=0.25), 500, 8000)


def tick(rng: Generator, hertz: float, seconds: float) -> Signal:
    return strike(rng, WOOD, hertz, 0.7, 0.45)


def surge(rng: Generator, hertz: float, seconds: float) -> Signal:
    """A rush that gathers for as long as it is written, and then breaks: a wave, or bellows."""
    swell = np.append(contour(seconds, (0, 0.15, 0.45, 1)), decay(seconds, 1e-6)[1:])
    return noise(rng, len(swell) / RATE, hertz, 12 * hertz) * swell
