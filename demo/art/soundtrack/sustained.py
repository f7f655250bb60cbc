"""Instruments that are blown, bowed or sung. Each is a wave through the resonances of a body."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.random import Generator
from scipy import fft

from demo.art.sound.dsp import (
    RATE,
    TAU,
    Signal,
    clock,
    cycles,
    layer,
    mix,
    noise,
    samples,
    vary,
)
from demo.art.sound.throat import VOWELS

WAVE_POINTS = 2048
HIGHEST_HARMONIC = 9000
# Each resonance's frequency, width and strength.
FIDDLE_BODY = ((285, 60, 1.3), (480, 110, 1.8), (1000, 250, 0.9), (2500, 700, 1.3))
CELLO_BODY = ((105, 35, 1.3), (200, 60, 1.8), (410, 120, 1.1), (1400, 500, 0.8))
FORMANT_WIDTHS, FORMANT_STRENGTHS = (90, 110, 170, 220), (1, 0.7, 0.35, 0.18)
# An organ's ranks, as multiples of the note, with their strengths.
PLENUM = ((1, 1), (2, 0.8), (3, 0.4), (4, 0.5), (6, 0.25), (8, 0.2))


def _drift(rng: Generator, time: Signal, hertz: float) -> Signal:
    turns = int(time[-1] * hertz) + 2
    return np.interp(time, np.linspace(0, time[-1], turns), rng.uniform(-1, 1, turns))


def _pitch(rng: Generator, hertz: float, time: Signal, vibrato: float, scoop: float = 0) -> Signal:
    """A note that is found from below, and whose vibrato comes in once it has settled."""
    shake = np.sin(TAU * (vary(rng, 5.4) * time + rng.random())) * np.clip(2.5 * time - 0.3, 0, 1)
    unsteadiness = 0.25 * _drift(rng, time, 9)
    return hertz * (1 + vibrato * (shake + unsteadiness) - scoop * np.exp(-time / 0.035))


def _wave(rng: Generator, hertz: Signal, strength: Callable[[Signal], Signal]) -> Signal:
    """An oscillator whose harmonics, numbered from 1, have these strengths."""
    harmonics = np.arange(1.0, max(2, HIGHEST_HARMONIC // hertz[-1] + 1))
    phases = np.exp(1j * TAU * rng.random(len(harmonics)))
    table = fft.irfft(np.append(0, strength(harmonics) * phases), WAVE_POINTS) * WAVE_POINTS
    place = cycles(hertz) % 1 * WAVE_POINTS
    return np.interp(place, np.arange(WAVE_POINTS + 1), np.append(table, table[0]))


def _through(
    sound: Signal, body: Sequence[tuple[float, float, float]], dull_from: float, floor: float = 0.3
) -> Signal:
    length = fft.next_fast_len(len(sound), real=True)
    hertz = fft.rfftfreq(length, 1 / RATE)
    peaks = sum(height / (1 + ((hertz - at) / width) ** 2) for at, width, height in body)
    response = (floor + peaks) / (1 + (hertz / dull_from) ** 3)
    return fft.irfft(fft.rfft(sound, length) * response, length)[: len(sound)]


def _envelope(time: Signal, attack: float, release: float) -> Signal:
    """Rises, arches a little, and dies away over the last `release` seconds."""
    rise = np.sin(np.pi / 2 * np.minimum(time / min(attack, time[-1] / 3), 1)) ** 2
    fall = np.sin(np.pi / 2 * np.minimum(time[::-1] / release, 1)) ** 2
    return rise * fall * (0.75 + 0.25 * np.sin(np.pi * (time / time[-1]) ** 0.7))


def _breath(rng: Generator, time: Signal, low: float, high: float) -> Signal:
    return noise(rng, len(time) / RATE, low, high)


def whistle(rng: Generator, hertz: float, seconds: float) -> Signal:
    time = clock(seconds + 0.05)
    pipe = _wave(rng, _pitch(rng, hertz, time, 0.005, 0.02), lambda n: (1 + n % 2) / n**2.8)
    air = _breath(rng, time, hertz, 5 * hertz) * (0.35 + np.exp(-time / 0.04))
    tremble = 1 + 0.1 * _drift(rng, time, 7)
    return mix(layer(pipe * tremble), layer(air, -18)) * _envelope(time, 0.035, 0.08)


def chalumeau(rng: Generator, hertz: float, seconds: float) -> Signal:
    """A low, hollow reed, with hardly any even harmonics."""
    time = clock(seconds + 0.08)
    reed = _wave(rng, _pitch(rng, hertz, time, 0.002, 0.015), lambda n: (0.07 + n % 2) / n)
    bore = _through(reed, ((1400, 400, 0.5),), 2000, floor=1)
    breath = layer(_breath(rng, time, 900, 3500), -32)
    return mix(layer(bore), breath) * _envelope(time, 0.07, 0.14)


def concertina(rng: Generator, hertz: float, seconds: float) -> Signal:
    """Two free reeds to a note, tuned apart so that they beat."""
    time = clock(seconds + 0.02)
    reeds = (
        _wave(rng, _pitch(rng, hertz + off, time, 0.0004), lambda n: (0.55 + n % 2) / n) * share
        for off, share in ((0, 1), (1.2 + hertz / 400, 0.45))
    )
    return _through(mix(*reeds), ((1100, 500, 0.8),), 3000, floor=1) * _envelope(time, 0.03, 0.06)


def horn(rng: Generator, hertz: float, seconds: float) -> Signal:
    """Brass grows brighter as it grows louder."""
    time = clock(seconds + 0.1)
    force, players = _envelope(time, 0.08, 0.18), []
    for _ in range(2):
        lips = _wave(rng, _pitch(rng, vary(rng, hertz, 0.002), time, 0.002, 0.025), lambda n: 1 / n)
        mellow, bright = (_through(lips, ((450, 250, 1),), edge) for edge in (700, 2200))
        players.append(mellow + (bright - mellow) * force**3 * 0.7)
    return (players[0] + 0.5 * players[1]) * force


def organ(rng: Generator, hertz: float, seconds: float) -> Signal:
    time = clock(seconds + 0.06)
    ranks = (
        strength * _wave(rng, np.full(len(time), vary(rng, hertz * rank, 0.001)), lambda n: n**-2.5)
        for rank, strength in PLENUM
        if hertz * rank < HIGHEST_HARMONIC / 2
    )
    return mix(*ranks) * _envelope(time, 0.025, 0.08)


def organ_flute(rng: Generator, hertz: float, seconds: float) -> Signal:
    time = clock(seconds + 0.2)
    pipe = _wave(rng, _pitch(rng, hertz, time, 0.0005), lambda n: (0.4 + n % 2) / n**2.2)
    chiff = _breath(rng, time, 2 * hertz, 4 * hertz) * np.exp(-time / 0.05)
    return mix(layer(pipe), layer(chiff, -18)) * _envelope(time, 0.06, 0.25)


def glass(rng: Generator, hertz: float, seconds: float) -> Signal:
    """A wet finger on a rim."""
    time = clock(seconds + 0.9)
    rim = _wave(rng, _pitch(rng, hertz, time, 0.0006), lambda n: n**-4.0)
    return rim * (1 + 0.25 * np.sin(TAU * vary(rng, 3.1) * time)) * _envelope(time, 0.35, 1.1)


def _bowed(rng: Generator, hertz: float, time: Signal, players: int, dull_from: float) -> Signal:
    spread = 0.003 * (players > 1)
    bows = (
        _wave(rng, _pitch(rng, vary(rng, hertz, spread), time, 0.006, 0.008), lambda n: 1 / n)
        * (1 + 0.12 * _drift(rng, time, 4))
        for _ in range(players)
    )
    rosin = layer(_breath(rng, time, 1200, 6000), -30)
    return _through(
        mix(layer(mix(*bows)), rosin), FIDDLE_BODY if hertz > 260 else CELLO_BODY, dull_from
    )


def fiddle(rng: Generator, hertz: float, seconds: float) -> Signal:
    """One player. Low notes are a cello's."""
    time = clock(seconds + 0.07)
    return _bowed(rng, hertz, time, 1, 3600) * _envelope(time, 0.06, 0.11)


def strings(rng: Generator, hertz: float, seconds: float) -> Signal:
    time = clock(seconds + 0.45)
    return _bowed(rng, hertz, time, 4, 2400) * _envelope(time, 0.45, 0.7)


def spiccato(rng: Generator, hertz: float, seconds: float) -> Signal:
    time = clock(min(seconds, 0.3) + 0.08)
    return _bowed(rng, hertz, time, 3, 3200) * _envelope(time, 0.012, 0.1) * np.exp(-time / 0.22)


def _sung(rng: Generator, hertz: float, time: Signal, singers: int, vowels: str) -> Signal:
    size, vowel = 1.03 if hertz < 330 else 0.88, VOWELS[rng.choice(list(vowels))]
    mouth = list(zip(np.divide(vowel, size), FORMANT_WIDTHS, FORMANT_STRENGTHS, strict=True))
    voices = []
    for _ in range(singers):
        line = _pitch(rng, vary(rng, hertz, 0.004), time, 0.007, rng.uniform(0, 0.03))
        entry = np.minimum(np.arange(len(time)) / samples(rng.uniform(0.01, 0.07)), 1)
        voices.append(_wave(rng, line, lambda n: n**-1.2) * entry)
    breath = layer(_breath(rng, time, 400, 5000), -24)
    return _through(mix(layer(mix(*voices)), breath), mouth, 4200, floor=0.08)


def chant(rng: Generator, hertz: float, seconds: float) -> Signal:
    """A few voices on one line, with another vowel to each note."""
    time = clock(seconds + 0.12)
    return _sung(rng, hertz, time, 5, "aaoe") * _envelope(time, 0.09, 0.2)


def crew(rng: Generator, hertz: float, seconds: float) -> Signal:
    """Men who hit each syllable hard, and break off before the next."""
    time = clock(seconds)
    stress = 0.65 + 0.35 * np.exp(-time / 0.15)
    return _sung(rng, hertz, time, 6, "aoe") * _envelope(time, 0.025, 0.07) * stress


def hum(rng: Generator, hertz: float, seconds: float) -> Signal:
    time = clock(seconds + 0.4)
    return _sung(rng, hertz, time, 4, "ou") * _envelope(time, 0.4, 0.6)
