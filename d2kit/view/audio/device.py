"""The sound card, through the driver that Arcade chose."""

import logging
import math
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from typing import Any

import arcade  # noqa: F401  It sets pyglet's options, so it comes first.
import numpy as np
from pyglet import media
from pyglet.media.codecs import AudioData, AudioFormat

from d2kit.formats.sound import Playhead, SoundData
from d2kit.view.audio.drivers import is_connected, is_xaudio2, look_for_device

log = logging.getLogger(__name__)

SAMPLE_BITS = 16
LOOKING_SECONDS = 1.5
HIGHEST_RATE = 200_000
"""XAudio2 and DirectSound take no more frames a second."""


class Device:
    """The audio driver. Once a call fails, later ones do nothing until a device is found again."""

    def __init__(self) -> None:
        self._looking: Future[None] | None = None
        self._until_looking = LOOKING_SECONDS
        self._adopt_driver()
        if not self.working:
            log.info("There is no sound device, so the game is silent until there is one.")

    def update(self, seconds: float, close_channels: Callable[[], None]) -> bool:
        """Now and then, check the device or look for one. Returns whether one was just found."""
        if self._looking:
            if not self._looking.done():
                return False
            self._looking = None
            self._adopt_driver()
            return self.working
        self._until_looking -= seconds
        if self._until_looking <= 0:
            self._until_looking = LOOKING_SECONDS
            self.attempt(_check_connection)
            if not self.working:
                close_channels()
                self._looking = look_for_device()
        return False

    def _adopt_driver(self) -> None:
        driver: Any = media.get_audio_driver()
        driver.create_audio_player = partial(self._open_stream, driver)
        self.working = is_connected(driver)

    def attempt(self, call: Callable[[], None]) -> None:
        if not self.working:
            return
        try:
            call()
        except Exception as error:  # pyglet's drivers have no common class for their failures
            self.working = False
            log.warning("The sound device has gone, so the game is silent for now: %s", error)

    def open(
        self, recording: SoundData, playhead: Playhead, pitch: float, *, mono: bool
    ) -> "Channel":
        """Open a channel for a recording. Drivers pan only `mono` sound."""
        channels = 2 if recording.channels == 2 and not mono else 1
        # Pitch is given as a sample rate, since pyglet's XAudio2 resets that of a mono voice.
        return Channel(self, _Feed(playhead, recording.rate * pitch, channels))

    def _open_stream(self, driver: Any, source: media.Source, player: media.Player) -> Any:
        """The driver's `create_audio_player`, with some of its habits changed for our sounds."""
        stream = type(driver).create_audio_player(driver, source, player)
        if isinstance(source, _Feed):
            # To stay in step with video, pyglet drops or repeats samples whenever a sound strays
            # from the wall clock, and each correction is a click.
            stream.get_audio_time_diff = lambda _audio_time: (0, False)
            # This runs in pyglet's own thread, where nothing else would catch a failure.
            stream.work = partial(self.attempt, stream.work)
            # A device that has gone has nothing left to release.
            stream.delete = partial(_quietly, stream.delete)
            # XAudio2 pans 15 times a second, and on this call. Else a sound would begin on the
            # side of the last one that used its voice.
            if is_xaudio2(driver):
                stream.clear()
                stream.on_driver_destroy = partial(
                    self._lose_voice, stream, stream.on_driver_destroy
                )
        return stream

    def _lose_voice(self, stream: Any, on_driver_destroy: Callable[[], None]) -> None:
        """XAudio2 has lost its device. We restart our sounds ourselves, when it has another."""
        self.working = False
        _quietly(on_driver_destroy)
        # pyglet would wake each player by a weak reference, and crash on one that had ended.
        stream.player = media.Player()


def _check_connection() -> None:
    if not is_connected(media.get_audio_driver()):
        raise OSError("it was unplugged")


def _quietly(call: Callable[[], None]) -> None:
    with suppress(Exception):
        call()


class Channel:
    """One recording on its way to the speakers. It starts at the first call to `steer`."""

    def __init__(self, device: Device, feed: "_Feed") -> None:
        self._device = device
        self._player = media.Player()
        self._player.queue(feed)
        self._gain = self._pan = math.nan

    def steer(self, gain: float, pan: float, *, running: bool) -> None:
        if (gain, pan, running) != (self._gain, self._pan, self._player.playing):
            self._device.attempt(partial(self._apply, gain, pan, running))

    def close(self) -> None:
        self._player.delete()

    def _apply(self, gain: float, pan: float, running: bool) -> None:
        if gain != self._gain:
            self._player.volume = self._gain = gain
        if pan != self._pan:
            # On a circle of radius 1, where no driver adds a distance model of its own.
            self._player.position = (pan, 0, -math.sqrt(1 - pan * pan))
            self._pan = pan
        if running and not self._player.playing:
            self._player.play()
        elif self._player.playing and not running:
            self._player.pause()


class _Feed(media.Source):
    """An endless source: pyglet would loop with a gap, and only while its event loop runs."""

    def __init__(self, playhead: Playhead, rate: float, channels: int) -> None:
        self._playhead = playhead
        self._stride = math.ceil(rate / HIGHEST_RATE)
        self.audio_format: Any = AudioFormat(channels, SAMPLE_BITS, round(rate / self._stride))

    def is_precise(self) -> bool:
        return True

    def get_audio_data(self, num_bytes: int, compensation_time: float = 0) -> AudioData:
        frames = num_bytes // self.audio_format.bytes_per_frame
        block = self._playhead.read(frames * self._stride)[:: self._stride]
        if block.shape[1] > self.audio_format.channels:
            block = block.mean(axis=1, dtype=np.float32).astype(np.int16)
        return AudioData(block.tobytes(), block.nbytes)
