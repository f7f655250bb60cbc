"""Rooms, seamless loops and mastering: what turns a dry signal into a file's worth of sound."""

import io
from typing import NamedTuple

import numpy as np
import soundfile
from numpy.random import Generator
from scipy import signal
from scipy.ndimage import minimum_filter1d, uniform_filter1d

from demo.art.sound.dsp import RATE, Signal, convolve, decay, fade, gain, mix, noise, samples

# Loudness is in LUFS, and the other levels are in decibels.
EFFECT_LOUDNESS = -18
LOOP_LOUDNESS = -23
PEAK_CEILING = -2
MOST_LIMITING = 6
INAUDIBLE_TAIL = -54
EAR_SECONDS = 0.2
LIMITER_SECONDS = 0.004
RUMBLE_HERTZ = 32
SEAMS_TRIED = 8
# From 0, the best and largest Vorbis stream, to 1.
COMPRESSION = 0.86
# Air and stone swallow the treble first: each band's edges, and its share of the room's decay.
REVERB_BANDS = ((60, 400, 1.0), (400, 1500, 0.85), (1500, 4000, 0.55), (4000, 11_000, 0.28))


class Room(NamedTuple):
    """How long its echoes take to fall by 60 dB, and how long the first takes to arrive."""

    seconds: float
    first_echo: float


CHAMBER = Room(0.55, 0.009)
VAULT = Room(1.7, 0.02)
CAVERN = Room(3.4, 0.04)
CATHEDRAL = Room(5.5, 0.035)


def reverb(rng: Generator, dry: Signal, room: Room, wet: float) -> Signal:
    """The sound in a room whose answer is `wet` decibels from the direct sound."""
    if dry.ndim == 2:
        spilt = 0.7 * dry + 0.3 * dry[::-1]
        answer = np.array([convolve(side, _impulse_response(rng, room)) for side in spilt])
    else:
        answer = convolve(dry, _impulse_response(rng, room))
    return mix(dry, answer * gain(wet))


def _impulse_response(rng: Generator, room: Room) -> Signal:
    bands = (
        noise(rng, room.seconds * share, low, high)
        * decay(room.seconds * share, attack=2 * room.first_echo)
        for low, high, share in REVERB_BANDS
    )
    response = np.pad(mix(*bands), (samples(room.first_echo), 0))
    spectrum = np.abs(np.fft.rfft(response, RATE * 8))
    hertz = np.fft.rfftfreq(RATE * 8, 1 / RATE)
    return response / np.sqrt(np.mean(spectrum[(hertz > 100) & (hertz < 2000)] ** 2))


def wrap(sound: Signal, seconds: float) -> Signal:
    """Lay whatever rings on past `seconds` over the start, so that the end leads into it."""
    length = samples(seconds)
    return mix(*(sound[..., at : at + length] for at in range(0, sound.shape[-1], length)))


def loudness(sound: Signal, window: float | None = None) -> float:
    """Ungated LUFS, weighted after ITU-R BS.1770: of the loudest `window`, or else of the whole."""
    weighted = signal.lfilter(*_head_shelf(), _highpass(sound, 38))
    power = np.atleast_2d(weighted**2).sum(axis=0)
    if window:
        power = uniform_filter1d(np.pad(power, samples(window)), samples(window)).max()
    return float(10 * np.log10(np.mean(power)) - 0.691)


def _head_shelf() -> tuple[Signal, Signal]:
    """The head makes all above about 1.5 kHz some 4 dB louder."""
    lift, corner = gain(4), 2 * RATE * np.tan(np.pi * 1682 / RATE)
    zeros = (lift, np.sqrt(2 * lift) * corner, corner**2)
    return signal.bilinear(zeros, (1, np.sqrt(2) * corner, corner**2), RATE)


def master_effect(sound: Signal) -> bytes:
    """Trim the tail and match the level, so that the volumes in the table alone set the mix."""
    sound = _highpass(sound, RUMBLE_HERTZ)
    audible = np.flatnonzero(np.abs(sound) > np.abs(sound).max() * gain(INAUDIBLE_TAIL))
    sound = sound[audible[0] : audible[-1]]
    sound = fade(sound, 0.0004, len(sound) / RATE / 5)
    return _encode(_limit(sound * gain(EFFECT_LOUDNESS - loudness(sound, EAR_SECONDS))))


def master_loop(sound: Signal) -> bytes:
    # Filtering the second of two laps starts the filter in the state in which it ends.
    sound = _highpass(np.tile(sound, 2), RUMBLE_HERTZ)[..., sound.shape[-1] :]
    sound = _limit(sound * gain(LOOP_LOUDNESS - loudness(sound)))
    # Vorbis errs differently at a file's two ends, so cut the loop where they happen to agree.
    cuts = (np.roll(sound, samples(nth / 1000), axis=-1) for nth in range(SEAMS_TRIED))
    return min(map(_encode, cuts), key=_kink_at_seam)


def _kink_at_seam(ogg: bytes) -> float:
    frames, _ = soundfile.read(io.BytesIO(ogg))
    return np.abs(np.diff(frames[[-2, -1, 0, 1]], 2, axis=0)).max()


def _encode(sound: Signal) -> bytes:
    ogg = io.BytesIO()
    with soundfile.SoundFile(
        ogg, "w", RATE, sound.ndim, format="OGG", compression_level=COMPRESSION
    ) as encoder:
        # The encoder overflows its stack if it is given a whole piece at once.
        for start in range(0, sound.shape[-1], RATE):
            encoder.write(sound.T[start : start + RATE])
    return ogg.getvalue()


def _limit(sound: Signal) -> Signal:
    """Duck the peaks under the ceiling. A very spiky sound is left quieter rather than crushed."""
    sound = sound * min(1, gain(PEAK_CEILING + MOST_LIMITING) / np.abs(sound).max())
    peaks = np.abs(np.atleast_2d(sound)).max(axis=0)
    allowed = gain(PEAK_CEILING) / np.maximum(peaks, gain(PEAK_CEILING))
    width = samples(LIMITER_SECONDS)
    held = minimum_filter1d(allowed, 2 * width, mode="wrap")
    return sound * uniform_filter1d(held, width, mode="wrap")


def _highpass(sound: Signal, hertz: float) -> Signal:
    return signal.sosfilt(signal.butter(2, hertz, "highpass", fs=RATE, output="sos"), sound)
