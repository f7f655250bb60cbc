"""A voice: the buzz of vocal folds and the hiss of breath, through the resonances of a mouth."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from demo.art.sound.dsp import (
    TAU,
    Signal,
    band,
    contour,
    cycles,
    fade,
    layer,
    mix,
    noise,
    resonate,
    saturate,
    tone,
    vary,
    wander,
)

# The first four formants of a man's vowels, in hertz. "y" is the dull vowel of a grunt.
VOWELS = {
    "a": (730, 1100, 2450, 3400),
    "e": (540, 1800, 2480, 3500),
    "i": (300, 2250, 3000, 3700),
    "o": (480, 820, 2450, 3300),
    "u": (320, 720, 2300, 3200),
    "y": (600, 1200, 2400, 3350),
}
# Neighbours alternate in sign, as in a real tract, so that they leave no hole between them.
FORMANT_WEIGHTS = (1, -0.8, 0.4, -0.25)
FORMANT_SHARPNESS = (6, 9, 13, 14)
OPEN_SHARE = 0.55  # Of each beat, for which the folds are apart.
# How the loudness of a cry runs, from start to end.
CRY = (0.9, 1, 0.85, 0.6, 0.3, 0)


class Throat(NamedTuple):
    hertz: float
    size: float = 1  # The length of the tract, where a man's is 1.
    breath: float = -14  # Decibels against the voiced part.
    growl: float = 0.2  # From a clean tone at 0 to a ragged one at 1.
    rattle: float = 0  # Flutters a second, of phlegm or of a snarling lip.
    strain: float = 1.2  # How hard the voice is driven into saturation.


def utter(
    rng: Generator,
    throat: Throat,
    vowels: str,
    seconds: float,
    melody: Sequence[float],
    swell: Sequence[float] = CRY,
) -> Signal:
    """Glide through `vowels`, at pitches that are multiples of the throat's own."""
    tremor = 0.012 * wander(rng, seconds, 11) + 0.13 * throat.growl * wander(rng, seconds, 130)
    source = _folds(rng, throat, throat.hertz * contour(seconds, melody) * (1 + tremor), seconds)
    if throat.rattle:
        source *= 1 + 0.7 * tone(throat.rattle * (1 + 0.35 * wander(rng, seconds, 14)))
    mouthed = _mouth(source, vowels, seconds, vary(rng, throat.size, 0.04))
    voiced = saturate(mouthed * contour(seconds, swell), throat.strain)
    return fade(band(voiced, 60, 7000), 0.018, 0.03)


def _folds(rng: Generator, throat: Throat, hertz: Signal, seconds: float) -> Signal:
    phase = cycles(hertz)
    opening = np.minimum(phase % 1 / OPEN_SHARE, 1)
    airflow = 6.75 * opening**2 * (1 - opening)
    # Slack folds close unevenly on alternate beats, which is heard an octave down as a growl.
    uneven = 1 + throat.growl * (0.7 * np.sin(TAU * phase / 2) + 0.7 * wander(rng, seconds, 70))
    buzz = np.diff(airflow, prepend=0) * uneven
    breath = noise(rng, seconds, 300, 6000) * (0.5 + airflow)
    return mix(layer(buzz), layer(breath, throat.breath))


def _mouth(source: Signal, vowels: str, seconds: float, size: float) -> Signal:
    tracks = zip(*(VOWELS[vowel] for vowel in vowels), strict=True)
    formants = (
        weight * resonate(source, contour(seconds, track) / size, sharpness)
        for track, weight, sharpness in zip(tracks, FORMANT_WEIGHTS, FORMANT_SHARPNESS, strict=True)
    )
    return mix(*formants, 0.12 * band(source, 70, 350 / size))
