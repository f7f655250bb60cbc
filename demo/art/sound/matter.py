"""How things sound: struck solids, moving air, liquids, fire and friction."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from demo.art.sound.dsp import (
    RATE,
    TAU,
    Signal,
    Span,
    band,
    clock,
    contour,
    convolve,
    cycles,
    decay,
    layer,
    mix,
    noise,
    resonate,
    samples,
    saturate,
    scatter,
    tone,
    vary,
    wander,
)

HIGHEST_MODE = 0.45 * RATE


class Material(NamedTuple):
    """A solid's modes of vibration as multiples of the lowest, and how long that one rings."""

    modes: tuple[float, ...]
    ring: float


WOOD = Material((1, 1.47, 2.09, 2.56, 3.31, 4.2, 5.4, 6.9, 8.8, 11.3), 0.13)
BONE = Material((1, 1.62, 2.76, 3.4, 4.6, 5.4, 7.1), 0.07)
SHELL = Material((1, 1.31, 1.83, 2.4, 3.05, 3.9, 4.7), 0.04)
STONE = Material((1, 1.38, 1.9, 2.7, 3.3, 4.4, 5.9), 0.03)
CLAY = Material((1, 1.71, 2.33, 3.12, 4.4, 5.2), 0.12)
PLATE = Material((1, 1.52, 1.93, 2.41, 2.98, 3.63, 4.22, 5.1, 5.87, 6.9, 8.3, 9.6, 11.4), 0.55)
BLADE = Material((1, 1.37, 2.76, 3.1, 4.31, 5.4, 6.7, 8.93), 0.8)
COIN = Material((1, 1.73, 2.33, 3.91), 0.28)
GLASS = Material((1, 2.32, 4.25, 6.63), 0.7)
DRUMSKIN = Material((1, 1.59, 2.14, 2.3, 2.65, 2.92, 3.5, 4.15), 0.9)


def strike(
    rng: Generator, material: Material, hertz: float, hardness: float = 0.7, ring: float = 1
) -> Signal:
    """One blow on a solid. A hard striker wakes the high modes, which also die soonest."""
    modes = []
    for ratio in material.modes:
        pitch = vary(rng, hertz * ratio, 0.025)
        if pitch < HIGHEST_MODE:
            seconds = material.ring * ring / ratio**0.5
            strength = rng.uniform(0.4, 1) * ratio ** (1.6 * (hardness - 1))
            modes.append(strength * np.sin(TAU * pitch * clock(seconds)) * decay(seconds, 0.0003))
    contact = burst(rng, 0.025, min(hertz, 4000), 4500 + 8000 * hardness)
    return mix(layer(mix(*modes)), layer(contact, -16 + 8 * hardness))


def burst(rng: Generator, seconds: float, low: float, high: float, attack: float = 0.001) -> Signal:
    return noise(rng, seconds, low, high) * decay(seconds, attack)


def thud(rng: Generator, hertz: float, seconds: float) -> Signal:
    """The weight of a blow: a low tone that sags, in a puff of dull noise."""
    sagging = vary(rng, hertz) * (1 + 1.1 * np.exp(-clock(seconds) / 0.014))
    body = layer(tone(sagging) * decay(seconds, 0.002))
    return saturate(mix(body, layer(burst(rng, seconds, hertz, hertz * 6), -3)), 1.6)


def whoosh(
    rng: Generator, seconds: float, hertz: Sequence[float], swell: Sequence[float]
) -> Signal:
    """Air torn by something moving: a broad rush, and the whistle of the eddies that it sheds."""
    pitch = contour(seconds, hertz) * vary(rng, 1)
    air = noise(rng, seconds, 50, 6000)
    rush = resonate(resonate(air, pitch, 1.2), pitch, 1.2)
    whistle = resonate(air, pitch * 1.7, 10)
    return mix(layer(rush), layer(whistle, -9)) * contour(seconds, swell) ** 2


def crackle(rng: Generator, density: Signal, low: float, high: float) -> Signal:
    """Tiny snaps, `density` of them a second; as in real crumpling, a few are much the loudest."""
    sizes = np.minimum(rng.pareto(2, len(density)), 5) * rng.choice((-1, 1), len(density))
    snaps = sizes * (rng.random(len(density)) < density / RATE)
    return convolve(snaps, burst(rng, 0.006, low, high, 0.0002))[: len(density)]


def crunch(rng: Generator, seconds: float, low: float, high: float, density: float = 900) -> Signal:
    return (
        crackle(rng, np.full(samples(seconds), density), low, high) * decay(seconds, 0.006) ** 0.6
    )


def debris(
    rng: Generator, material: Material, hertz: Span, count: int, seconds: float, ring: float = 1
) -> Signal:
    """Pieces of many sizes coming to rest."""

    def piece() -> Signal:
        return strike(rng, material, np.exp(rng.uniform(*np.log(hertz))), 0.8, ring)

    return shower(rng, piece, count, seconds)


def shower(rng: Generator, piece: Callable[[], Signal], count: int, seconds: float) -> Signal:
    return mix(*(layer(piece(), level, at) for level, at in scatter(rng, count, seconds)))


def bubble(hertz: float, seconds: float = 0.07) -> Signal:
    """A bubble rings higher as it nears the surface, which is the sound of every drip and gulp."""
    return tone(hertz * (1 + 1.1 * clock(seconds) / seconds)) * decay(seconds)


def squelch(rng: Generator, seconds: float) -> Signal:
    tissue = crunch(rng, seconds, 300, 6000, density=1600)
    sucking = resonate(tissue, contour(seconds, (vary(rng, 1900), 800, 1300, 600)), 2.5)
    bubbles = shower(rng, lambda: bubble(rng.uniform(350, 1500), 0.03), 9, seconds * 0.6)
    return mix(layer(sucking), layer(bubbles, -9))


def flames(rng: Generator, seconds: float) -> Signal:
    """A fluttering roar, the hiss of gas, and spitting wood."""
    roar = noise(rng, seconds, 55, 420) * (1 + 0.6 * wander(rng, seconds, 13))
    hiss = noise(rng, seconds, 900, 5500) * (1 + 0.7 * wander(rng, seconds, 5)) ** 2
    spits = crackle(rng, 45 * (1 + wander(rng, seconds, 2)), 900, 9000)
    return mix(layer(roar), layer(hiss, -17), layer(spits, -5))


def creak(
    rng: Generator, material: Material, hertz: float, seconds: float, slips: Sequence[float]
) -> Signal:
    """Surfaces that stick and slip, `slips` times a second, each slip a tap on the material."""
    rate = contour(seconds, slips) * (1 + 0.1 * wander(rng, seconds, 25))
    taps = np.diff(np.floor(cycles(rate)), prepend=0) * (1 + 0.5 * wander(rng, seconds, 40))
    pressure = contour(seconds, (0, 0.8, 1, 0.6, 0.9, 0))
    return band(convolve(taps * pressure, strike(rng, material, hertz, 0.8, 0.35)), 150, 6000)


def rustle(rng: Generator, seconds: float) -> Signal:
    """Cloth and leather."""
    fibres = crackle(rng, np.full(samples(seconds), 3000), 500, 5000)
    return fibres * contour(seconds, (0, 1, 0.35, 0.7, 0.2, 0))
