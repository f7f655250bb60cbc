"""Signals and the few operations that every recipe needs.

A signal is an array of samples at `RATE`: flat for mono, or two rows for stereo.
"""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray
from scipy import signal
from scipy.interpolate import PchipInterpolator
from scipy.ndimage import uniform_filter1d

Signal = NDArray[np.floating]
Span = tuple[float, float]

RATE = 32_000
TAU = 2 * np.pi
SIXTY_DECIBELS = np.log(1000)  # As a power of e.
GLIDE_BLOCK = 64  # Samples for which a gliding resonance holds still.
PUNCH_SECONDS = 0.02  # The length of a layer's loudest moment.


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Signal:
    """The time of each sample."""
    return np.arange(samples(seconds)) / RATE


def gain(decibels: float) -> float:
    return 10 ** (decibels / 20)


def contour(seconds: float, values: Sequence[float]) -> Signal:
    """A smooth curve through evenly spaced values, with no overshoot."""
    return PchipInterpolator(np.linspace(0, seconds, len(values)), values)(clock(seconds))


def decay(seconds: float, attack: float = 0.001) -> Signal:
    """Rises within `attack`, and has fallen 60 dB by the end."""
    time = clock(seconds)
    return (1 - np.exp(-3 * time / attack)) * np.exp(-SIXTY_DECIBELS * time / seconds)


def fade(sound: Signal, rise: float, fall: float) -> Signal:
    """Equal-power fades, so that overlapping noises keep their level."""
    time = np.arange(sound.shape[-1]) / RATE
    ramp = np.minimum(time / rise, time[::-1] / fall)
    return sound * np.sin(np.clip(ramp, 0, 1) * np.pi / 2)


def wander(rng: Generator, seconds: float, hertz: float) -> Signal:
    """A random curve between -1 and 1 that turns about `hertz` times a second."""
    return contour(seconds, list(rng.uniform(-1, 1, int(seconds * hertz) + 2)))


def cycles(hertz: Signal) -> Signal:
    """How many periods an oscillator of changing frequency has completed at each sample."""
    return np.cumsum(hertz) / RATE


def tone(hertz: Signal) -> Signal:
    return np.sin(TAU * cycles(hertz))


def band(sound: Signal, low: float, high: float) -> Signal:
    """Only what lies between two frequencies, in hertz."""
    return signal.sosfilt(signal.butter(2, (low, high), "bandpass", fs=RATE, output="sos"), sound)


def noise(rng: Generator, seconds: float, low: float = 20, high: float = 15_000) -> Signal:
    return band(rng.standard_normal(samples(seconds)), low, high)


def resonate(sound: Signal, hertz: Signal | float, sharpness: float) -> Signal:
    """A resonance that can glide; `sharpness` is its frequency over its bandwidth."""
    angles = np.broadcast_to(TAU * np.asarray(hertz) / RATE, sound.shape)
    result, state = np.empty_like(sound), np.zeros(2)
    for start in range(0, len(sound), GLIDE_BLOCK):
        block = slice(start, start + GLIDE_BLOCK)
        width = np.sin(angles[start]) / (2 * sharpness)
        poles = (1 + width, -2 * np.cos(angles[start]), 1 - width)
        result[block], state = signal.lfilter((width, 0, -width), poles, sound[block], zi=state)
    return result


def convolve(sound: Signal, response: Signal) -> Signal:
    return signal.fftconvolve(sound, response, axes=-1)


def saturate(sound: Signal, drive: float) -> Signal:
    """Round off the peaks, which adds grit and makes a bass heard on small speakers."""
    return np.tanh(drive * sound / np.abs(sound).max())


def layer(sound: Signal, decibels: float = 0, at: float = 0) -> Signal:
    """Ready to mix: `at` seconds late, and its loudest moment `decibels` from any other layer's."""
    punch = np.sqrt(uniform_filter1d(sound**2, samples(PUNCH_SECONDS), mode="constant").max())
    delay = np.zeros((*sound.shape[:-1], samples(at)))
    return np.concatenate([delay, sound * gain(decibels) / punch], axis=-1)


def mix(*layers: Signal) -> Signal:
    """Add signals of any lengths; stereo if any of them is."""
    channels = max(sound.shape[:-1] for sound in layers)
    total = np.zeros((*channels, max(sound.shape[-1] for sound in layers)))
    for sound in layers:
        total[..., : sound.shape[-1]] += sound
    return total


def pan(sound: Signal, side: float) -> Signal:
    """Mono to stereo, from -1 (left) to 1 (right)."""
    angle = (side + 1) * np.pi / 4
    return np.outer((np.cos(angle), np.sin(angle)), sound)


def vary(rng: Generator, value: float, by: float = 0.1) -> float:
    """The value, made larger or smaller at random by up to the share `by`."""
    return value * rng.uniform(1 - by, 1 + by)


def scatter(rng: Generator, count: int, seconds: float) -> Iterator[tuple[float, float]]:
    """Levels and times for pieces that fall after a break: thick at first, then few and faint."""
    for lateness in rng.random(count) ** 1.8:
        yield -16 * lateness - rng.uniform(0, 9), lateness * seconds
