"""Decoding sound files (OGG, Opus, WAV, FLAC, MP3, AIFF) to 16-bit samples with libsndfile."""

import io
import zlib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

import numpy as np
import soundfile
from numpy.typing import NDArray

from d2kit.errors import ContentError, Place

Samples = NDArray[np.int16]  # Indexed [frame, channel].

SOUND_SUFFIXES = (".ogg", ".wav", ".flac", ".mp3", ".aiff", ".aif", ".opus")
STREAMED_FROM_SECONDS = 15
LONGEST_SECONDS = 6 * 3600
LOWEST_RATE, HIGHEST_RATE = 4000, 192_000
MOST_CHANNELS = 8
FULL_SCALE = 32767


@dataclass(frozen=True)
class SoundData:
    """A sound file. A short one is decoded once, into `samples`; a long one is streamed."""

    checksum: int
    rate: int
    channels: int
    frames: int
    samples: Samples | None = field(repr=False, compare=False)
    fetch: Callable[[], bytes] = field(repr=False, compare=False)
    """Gives the file's bytes, which a long one needs only while it plays."""

    @property
    def seconds(self) -> float:
        return self.frames / self.rate


class Playhead:
    """Reads a sound's samples in order. Past the end it loops, or gives silence."""

    def __init__(self, recording: SoundData, *, loop: bool, start: int = 0) -> None:
        self._recording = recording
        self._loop = loop
        self._frame = start
        self._decoder: soundfile.SoundFile | None = None
        self._encoded = b""
        if recording.samples is None:
            with suppress(ContentError):
                self._encoded = recording.fetch()

    def read(self, count: int) -> Samples:
        block = np.zeros((count, self._recording.channels), np.int16)
        filled = 0
        while filled < count:
            piece = self._next(count - filled)
            block[filled : filled + len(piece)] = piece
            filled += len(piece)
            self._frame += len(piece)
            if not len(piece):
                if not self._loop or self._frame == 0:
                    break
                self._frame, self._decoder = 0, None
        return block

    def _next(self, count: int) -> Samples:
        if self._recording.samples is not None:
            return self._recording.samples[self._frame : self._frame + count]
        # Only decoding all of a long file would find damage in its middle: it ends there.
        with suppress(soundfile.LibsndfileError):
            if self._decoder is None:
                self._decoder = _UnseekableFile(io.BytesIO(self._encoded))
                self._decoder.seek(self._frame)
            if self._decoder.channels == self._recording.channels:  # It may have been replaced.
                return _decode(self._decoder, count)
        return np.zeros((0, self._recording.channels), np.int16)


class _UnseekableFile(soundfile.SoundFile):
    def seekable(self) -> bool:
        """Stop soundfile from seeking after every read, which in an MP3 is heard as a click."""
        return False


def read_sound(encoded: bytes, name: str, fetch: Callable[[], bytes] | None = None) -> SoundData:
    """Read a sound file's bytes. An error is a `ContentError` that names the file `name`.

    Given a way to `fetch` them again, it does not keep them.
    """
    try:
        with _UnseekableFile(io.BytesIO(encoded)) as file:
            if problem := _problem(file):
                raise ContentError(Place(name), problem)
            is_streamed = file.frames >= STREAMED_FROM_SECONDS * file.samplerate
            samples = None if is_streamed else _decode(file, file.frames)
            shape = file.samplerate, file.channels, file.frames if samples is None else len(samples)
            return SoundData(zlib.crc32(encoded), *shape, samples, fetch or (lambda: encoded))
    except soundfile.LibsndfileError as error:
        reason = error.error_string.rstrip(".")
        message = f"this is not a readable sound ({reason}); export it as OGG, WAV, FLAC or MP3"
        raise ContentError(Place(name), message) from None


def _problem(file: soundfile.SoundFile) -> str:
    if not LOWEST_RATE <= file.samplerate <= HIGHEST_RATE:
        return f"its sample rate is {file.samplerate} Hz; use {LOWEST_RATE} to {HIGHEST_RATE}"
    if file.channels > MOST_CHANNELS:
        return f"it has {file.channels} channels; the limit is {MOST_CHANNELS}"
    if file.frames == 0:
        return "it holds no sound; it may have been cut short, so export it again"
    if file.frames > LONGEST_SECONDS * file.samplerate:
        return f"it was cut short, or lasts over {LONGEST_SECONDS // 3600} hours; export it again"
    return ""


def _decode(file: soundfile.SoundFile, count: int) -> Samples:
    # Read as integers, a float file would not be scaled and a hot one would wrap round.
    floats = np.nan_to_num(file.read(count, dtype="float32", always_2d=True), copy=False)
    return (np.clip(floats, -1, 1) * FULL_SCALE).astype(np.int16)
