"""The band: a lute, bowed strings, a choir, drums and bells."""

import numpy as np
from numpy.random import Generator

from demo.art.sound.dsp import (
    RATE,
    SIXTY_DECIBELS,
    TAU,
    Signal,
    band,
    clock,
    contour,
    cycles,
    decay,
    fade,
    layer,
    mix,
    noise,
    samples,
    vary,
    wander,
)
from demo.art.sound.matter import DRUMSKIN, PLATE, WOOD, strike, thud
from demo.art.sound.throat import Throat, utter

SEMITONES = {"C": 0, "C#": 1, "D": 2, "Eb": 3, "E": 4, "F": 5, "F#": 6}
SEMITONES |= {"G": 7, "Ab": 8, "A": 9, "Bb": 10, "B": 11}
# A church bell from its hum upwards: multiple of the prime, strength, and share of the hum's life.
BELL_PARTIALS = (
    (0.5, 0.55, 1.0),
    (1.0, 0.6, 0.7),
    (1.19, 0.8, 0.6),
    (1.5, 0.25, 0.35),
    (2.0, 1.0, 0.45),
    (2.51, 0.3, 0.22),
    (2.66, 0.3, 0.2),
    (3.01, 0.6, 0.25),
    (4.14, 0.5, 0.17),
    (5.42, 0.35, 0.12),
    (6.8, 0.22, 0.08),
    (8.22, 0.14, 0.06),
)
# The wooden box that strings sing through: each resonance's frequency, width and strength.
BODY = ((105, 25, 1.2), (205, 45, 1.6), (400, 90, 1.0), (620, 130, 0.6), (2400, 900, 0.5))
WAVE_POINTS = 2048


def pitch(note: str) -> float:
    """The frequency of a note such as "Bb3"."""
    return 440 * 2 ** (int(note[-1]) - 4 + (SEMITONES[note[:-1]] - 9) / 12)


def lute(rng: Generator, hertz: float, seconds: float) -> Signal:
    """A course of two strings, never quite in tune, and the knock of the finger."""
    strings = (_string(rng, vary(rng, hertz, 0.0016), seconds) for _ in range(2))
    knock = strike(rng, WOOD, 190, hardness=0.2, ring=0.6)
    return fade(mix(layer(mix(*strings)), layer(knock, -24)), 0.002, seconds / 3)


def _string(rng: Generator, hertz: float, seconds: float) -> Signal:
    """A pluck that runs up and down a lossy string, solved for each frequency at once."""
    length = samples(2 * seconds)
    frequency = np.fft.rfftfreq(length, 1 / RATE)
    harmonic = frequency / hertz
    loss_rate = SIXTY_DECIBELS / (1.5 * seconds) + (frequency / 1000) ** 1.6 * 2.2
    round_trip = np.exp(-loss_rate / hertz - 1j * TAU * harmonic)
    plucked_at = 1 - np.exp(-1j * TAU * harmonic * rng.uniform(0.12, 0.2))
    fingertip = 1 / (1 + 1j * frequency / 500) / (1 + 1j * frequency / vary(rng, 3500, 0.3))
    spectrum = plucked_at * fingertip * _body(frequency) / (1 - round_trip)
    return np.fft.irfft(spectrum, length)[: samples(seconds)]


def _body(frequency: Signal) -> Signal:
    peaks = (height / (1 + ((frequency - at) / width) ** 2) for at, width, height in BODY)
    return 0.5 + mix(*peaks)


def viols(rng: Generator, hertz: float, seconds: float) -> Signal:
    """Three bowed strings on one note, each with its own vibrato."""
    harmonics = np.arange(1, int(3600 / hertz))
    strengths = _body(harmonics * hertz) / harmonics / (1 + (harmonics * hertz / 1300) ** 2)
    players = []
    for _ in range(3):
        phases = np.exp(1j * TAU * rng.random(len(harmonics)))
        wave = np.fft.irfft(np.append(0, strengths * phases), WAVE_POINTS)
        vibrato = 0.003 * np.sin(TAU * vary(rng, 4.8) * clock(seconds))
        tuning = vary(rng, hertz, 0.003) * (1 + vibrato + 0.002 * wander(rng, seconds, 3))
        played = np.interp(cycles(tuning) % 1 * WAVE_POINTS, np.arange(WAVE_POINTS), wave)
        players.append(played * (1 + 0.25 * wander(rng, seconds, 1.5)))
    bowed = mix(layer(mix(*players)), layer(noise(rng, seconds, 700, 3500), -38))
    return bowed * contour(seconds, (0, 0.75, 1, 0.9, 0.55, 0))


def choir(rng: Generator, hertz: float, seconds: float) -> Signal:
    size = 1.05 if hertz < pitch("C4") else 0.88
    singers = (
        Throat(vary(rng, hertz, 0.004), size, breath=-19, growl=0.015, strain=0.3) for _ in range(4)
    )
    swell = (0, 0.6, 1, 0.9, 0.5, 0)
    return mix(*(utter(rng, singer, "uoaou", seconds, (1, 1), swell) for singer in singers))


def drum(rng: Generator, hertz: float, seconds: float) -> Signal:
    skin = strike(rng, DRUMSKIN, hertz, hardness=0.55, ring=seconds / DRUMSKIN.ring)
    return band(mix(layer(skin), layer(thud(rng, hertz, seconds / 3), -2)), 30, 3500)


def bell(rng: Generator, hertz: float, seconds: float) -> Signal:
    """No casting is perfectly round, so each partial is a pair that beats."""
    partials = []
    for ratio, strength, life in BELL_PARTIALS:
        time = clock(seconds * life)
        twin = hertz * ratio + rng.uniform(0.5, 2.2)
        pair = np.sin(TAU * hertz * ratio * time) + 0.45 * np.sin(TAU * twin * time)
        partials.append(strength * pair * decay(seconds * life, 0.003))
    clapper = strike(rng, PLATE, hertz * 3.3, hardness=0.7, ring=0.5)
    return mix(layer(mix(*partials)), layer(clapper, -7))
