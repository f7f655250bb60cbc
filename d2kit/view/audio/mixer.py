"""Plays a game's sounds by name, within limits."""

import logging
import random
from concurrent.futures import Future, ThreadPoolExecutor
from copy import copy
from dataclasses import replace
from typing import TYPE_CHECKING, get_args

from d2kit.core import Point
from d2kit.data.content import Content
from d2kit.engine.sound_files import SoundLibrary
from d2kit.engine.sounds import Bus, Sound
from d2kit.errors import ContentError
from d2kit.formats.sound import Playhead, SoundData
from d2kit.view.audio.playback import FOREGROUND_BUSES, QUICK_FADE, Group, Listener, Playback

if TYPE_CHECKING:
    from d2kit.view.audio.device import Device

log = logging.getLogger(__name__)

MOST_VOICES = 32
CROSS_FADE, RESUMING_FADE = 2.5, 0.5
INAUDIBLE = 0.004
# Two starts of one sound closer than this are heard as one, only louder and hollower.
TWIN_SECONDS = 0.05
# How much more a sound must matter than the one whose place it takes.
STEALING_MARGIN = 2


class Mixer:
    """Plays sounds and music for the whole program; silently, while there is no sound device."""

    def __init__(self, *, silent: bool = False) -> None:
        self.volumes = dict.fromkeys(("master", *get_args(Bus)), 1.0)
        """The player's settings, from 0 to 1."""
        self.listener = Listener()
        self.playbacks: list[Playback] = []
        self.random = random.Random()
        self._device = None if silent else _open_device()
        self._library: SoundLibrary | None = None
        self._loading: Future[SoundLibrary] | None = None
        self._last_variant: dict[str, int] = {}
        self._music: Playback | None = None

    @property
    def errors(self) -> list[ContentError]:
        """What is wrong with the sounds that were last read."""
        return list(self._library.mistakes) if self._library else []

    def load(self, content: Content) -> list[ContentError]:
        """Read the sounds, at the start and after each reload. Gives `errors`."""
        self._finish_loading()
        self._adopt(SoundLibrary(content, self._library))
        return self.errors

    def begin_loading(self, content: Content) -> None:
        """As `load`, on another thread. The sounds can be played from the `update` after that."""
        self._finish_loading()
        thread = ThreadPoolExecutor(1, "d2kit-sounds")
        self._loading = thread.submit(SoundLibrary, content, self._library)
        thread.shutdown(wait=False)

    def sound(self, name: str) -> Sound | None:
        """The row of a sound that can be played."""
        library = self._library
        return library.sounds[name] if library and name in library.variants else None

    def play(
        self,
        name: str,
        at: tuple[float, float] | None = None,
        *,
        pan: float = 0.0,
        volume: float = 1.0,
        pitch: float = 1.0,
        loop: bool | None = None,
        fade_in: float = 0.0,
        group: Group | None = None,
    ) -> Playback:
        """Play a sound. One that is unknown, out of reach or crowded out gives a stopped handle."""
        sound = self.sound(name)
        if sound is None:
            log.debug("There is no sound called '%s'.", name)
            return Playback(Sound(name))
        place = None if at is None else Point(*at)
        repeats = sound.loop if loop is None else loop
        playback = Playback(sound, place, pan, volume, pitch, group, repeats, self._rolls())
        if self._make_room(playback):
            self._start(playback, fade_in)
        return playback

    def play_music(
        self, name: str | None, fade: float = CROSS_FADE, group: Group | None = None
    ) -> None:
        """Cross-fade to a looping piece, or to silence. One that is playing goes on, in `group`."""
        if self._music and self._music.playing and self._music.sound.name == name:
            self._music.group = group
            return
        if self._music:
            self._music.stop(fade)
        self._music = None
        if name:
            sound = self.sound(name)
            music = replace(sound or Sound(name), bus="music")
            self._music = Playback(music, group=group, loop=True, rolls=self._rolls())
            if sound:
                self._start(self._music, fade)

    def stop(self, group: Group, fade: float = QUICK_FADE) -> None:
        if self._music and self._music.group is group:
            self.play_music(None)
        for playback in self.playbacks:
            if playback.group is group and playback.playing:
                playback.stop(fade)

    def update(self, seconds: float) -> None:
        """Advance fades and free finished sounds. Call it once a frame, in menus too."""
        if self._loading and self._loading.done():
            self._finish_loading()
        if self._device and self._device.update(seconds, self._close_channels):
            self._resume_loops()
        for playback in [one for one in self.playbacks if one.finished]:
            self.playbacks.remove(playback)
            playback.release()
        for playback in self.playbacks:
            playback.advance(seconds)
            self._steer(playback)

    def close(self) -> None:
        for playback in self.playbacks:
            playback.release()
        self.playbacks.clear()
        self._music = None

    def _finish_loading(self) -> None:
        loading, self._loading = self._loading, None
        if loading:
            self._adopt(loading.result())

    def _adopt(self, library: SoundLibrary) -> None:
        self._library = library
        for playback in [one for one in self.playbacks if one.loop and one.playing]:
            self._renew(playback)
        if self._music and not self._music.playing:
            self.play_music(self._music.sound.name, group=self._music.group)

    def _rolls(self) -> tuple[float, float]:
        return self.random.random(), self.random.random()

    def _make_room(self, new: Playback) -> bool:
        loudness = new.loudness(self.listener)
        if loudness < INAUDIBLE and not new.loop:
            return False
        twins = [one for one in self.playbacks if one.sound.name == new.sound.name and one.playing]
        if not new.loop and any(
            one.age < TWIN_SECONDS and one.loudness(self.listener) * STEALING_MARGIN > loudness
            for one in twins
        ):
            return False
        if len(twins) >= new.sound.voices:
            return self._steal(twins, loudness)
        if len(self.playbacks) < MOST_VOICES or new.sound.bus in FOREGROUND_BUSES:
            return True
        rivals = [one for one in self.playbacks if one.playing]
        return len(rivals) < MOST_VOICES or self._steal(rivals, loudness)

    def _steal(self, rivals: list[Playback], loudness: float) -> bool:
        """Stop the rival that is faintest and nearest its end. A loop always keeps its place."""

        def worth(rival: Playback) -> float:
            return rival.loudness(self.listener) * rival.remaining

        weakest = min((one for one in rivals if not one.loop), key=worth, default=None)
        if weakest is None or worth(weakest) * STEALING_MARGIN > loudness:
            return False
        weakest.stop()
        return True

    def _start(self, playback: Playback, fade_in: float) -> None:
        recording = playback.recording = self._next_variant(playback.sound.name)
        # Twin loops would ring hollow if they ran in step; and to start midway takes a fade.
        midway = playback.loop and playback.sound.bus != "music"
        if fade_in or midway:
            playback.fade_in(fade_in)
        self._open_channel(playback, self.random.randrange(recording.frames) if midway else 0)
        self.playbacks.append(playback)
        self._steer(playback)

    def _open_channel(self, playback: Playback, start: int) -> None:
        if self._device and self._device.working and (recording := playback.recording):
            playhead = Playhead(recording, loop=playback.loop, start=start % recording.frames)
            placed = playback.at is not None or playback.pan != 0
            playback.channel = self._device.open(recording, playhead, playback.speed, mono=placed)

    def _close_channels(self) -> None:
        for playback in self.playbacks:
            playback.close_channel()

    def _resume_loops(self) -> None:
        """On a new device, music and loops go on from where they have got to."""
        for loop in self.playbacks:
            if loop.loop and loop.playing and loop.recording:
                loop.fade_in(RESUMING_FADE)
                self._open_channel(loop, round(loop.age * loop.speed * loop.recording.rate))

    def _next_variant(self, name: str) -> SoundData:
        """Choose any variant but the one that was played last."""
        variants = self._variants(name)
        last = self._last_variant.get(name)
        choices = [nth for nth in range(len(variants)) if nth != last] or [0]
        self._last_variant[name] = self.random.choice(choices)
        return variants[self._last_variant[name]]

    def _variants(self, name: str) -> list[SoundData]:
        return self._library.variants[name] if self._library else []

    def _steer(self, playback: Playback) -> None:
        # Squared, so that a slider's halfway sounds about half as loud.
        setting = (self.volumes["master"] * self.volumes[playback.sound.bus]) ** 2
        playback.steer(self.listener, setting)

    def _renew(self, loop: Playback) -> None:
        """Bring a loop up to date under the same handle, cross-fading if it must start afresh."""
        old, sound = loop.sound, self.sound(loop.sound.name)
        if sound is None or (old.loop and not sound.loop and loop is not self._music):
            loop.stop()
            return
        loop.sound = replace(sound, bus="music") if loop is self._music else sound
        if sound.pitch != old.pitch or loop.recording not in self._variants(sound.name):
            outgoing = self.playbacks[self.playbacks.index(loop)] = copy(loop)
            outgoing.stop()
            loop.channel = None
            self._start(loop, QUICK_FADE)


def _open_device() -> "Device":
    # Importing Arcade looks for a sound card, which a silent mixer must not do.
    from d2kit.view.audio.device import Device

    return Device()
