"""A playing sound: its fades, and its volume and pan for the listener."""

import math
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from d2kit.core import Point
from d2kit.engine.sounds import PITCHES, Sound
from d2kit.formats.sound import SoundData

if TYPE_CHECKING:
    from d2kit.view.audio.device import Channel

# Long enough to avoid a click, and short enough to seem at once.
QUICK_FADE = 0.06
# A sound card acts a little late, so a sound runs on this long after it ends or fades out.
OUTPUT_LATENCY = 0.15
# These play on through a pause, and find a voice in any crowd.
FOREGROUND_BUSES = ("music", "interface")
FULL_VOLUME_TILES = 1.5
# At the edge of the screen a sound is well to one side, but never in one ear alone.
WIDEST_PAN = 0.7
WIDEST_PAN_TILES = 8


class Listener:
    def __init__(self) -> None:
        self.position = Point(0.0, 0.0)
        self.right = Point(math.sqrt(0.5), -math.sqrt(0.5))
        """The direction in the world that points to the right of the screen."""

    def loudness(self, at: Point | None, reach: float) -> float:
        """Return 1 beside the listener, falling smoothly to 0 at `reach`."""
        if at is None:
            return 1.0
        near = min(FULL_VOLUME_TILES, reach / 2)
        nearness = (reach - self.position.distance_to(at)) / (reach - near)
        return min(max(nearness, 0.0), 1.0) ** 2

    def pan(self, at: Point) -> float:
        """Return the pan of a point, from -1, left, to 1."""
        across = self.right.dot(at) - self.right.dot(self.position)
        return WIDEST_PAN * min(max(across / WIDEST_PAN_TILES, -1.0), 1.0)


class Group:
    """Sounds that pause and stop together, such as a scene's."""

    paused = False


@dataclass(eq=False)
class Playback:
    """The handle that `Mixer.play` gives. `at`, `pan` and `volume` may be changed as it plays."""

    sound: Sound
    at: Point | None = None
    pan: float = 0.0
    """From -1, left, to 1; used if it has no place."""
    volume: float = 1.0
    pitch: float = 1.0
    group: Group | None = None
    loop: bool = False
    rolls: tuple[float, float] = (0.0, 0.0)
    """Where it fell in the sound's ranges of volume and of pitch."""
    recording: SoundData | None = field(default=None, repr=False)
    channel: "Channel | None" = field(default=None, repr=False)
    age: float = 0.0
    """Seconds that it has played for."""
    _level: float = 1.0
    _fade: float = QUICK_FADE
    _silent_for: float = 0.0
    _stopped: bool = False
    _updated: bool = False

    @property
    def playing(self) -> bool:
        """Whether it has not ended or been told to stop. A paused sound counts as playing."""
        return not self._stopped and self.remaining > 0

    @property
    def finished(self) -> bool:
        """Whether nothing more of it can be heard."""
        faded_out = self._stopped and not self._is_running
        return faded_out or (not self.loop and self.age > self._seconds + OUTPUT_LATENCY)

    @property
    def remaining(self) -> float:
        """The share of it that is still to come."""
        if self.recording is None:
            return 0.0
        return 1.0 if self.loop else 1 - self.age / self._seconds

    @property
    def speed(self) -> float:
        return _within(self.pitch * self.sound.pitch.at(self.rolls[1]), PITCHES.low, PITCHES.high)

    @property
    def _seconds(self) -> float:
        return self.recording.seconds / self.speed if self.recording else 0.0

    def stop(self, fade: float = QUICK_FADE) -> None:
        """Fade out over so many seconds. Stopping twice is harmless."""
        self._stopped, self._fade = True, max(fade, QUICK_FADE)

    def fade_in(self, seconds: float) -> None:
        self._level, self._fade = 0.0, max(seconds, QUICK_FADE)

    def loudness(self, listener: Listener) -> float:
        """Return its volume at the listener, before fades and the player's own volumes."""
        own = self.volume * self.sound.volume.at(self.rolls[0])
        return own * listener.loudness(self.at, self.sound.reach)

    def advance(self, seconds: float) -> None:
        # The frame in which it began may have been a long one, most of it before it began.
        if not self._updated:
            self._updated = True
            return
        if self._is_running:
            self.age += seconds
        if self._stopped or self._is_paused:
            self._silent_for += seconds if self._level == 0 else 0
            fade = QUICK_FADE if self._is_paused else self._fade
            self._level = max(self._level - seconds / fade, 0)
            return
        # A driver ramps only a sound that is running, so a paused one first restarts in silence.
        if self._is_running:
            self._level = min(self._level + seconds / self._fade, 1)
        if self._level == 1:
            self._fade = QUICK_FADE
        self._silent_for = 0.0

    def steer(self, listener: Listener, bus_volume: float) -> None:
        if self.channel:
            # Along a quarter sine, two sounds that cross-fade keep a steady power.
            gain = bus_volume * self.loudness(listener) * math.sin(self._level * math.pi / 2)
            pan = self.pan if self.at is None else listener.pan(self.at)
            self.channel.steer(_within(gain, 0, 1), _within(pan, -1, 1), running=self._is_running)

    def close_channel(self) -> None:
        if self.channel:
            self.channel.close()
        self.channel = None

    def release(self) -> None:
        self.close_channel()
        self.recording = None

    @property
    def _is_paused(self) -> bool:
        return bool(self.group and self.group.paused) and self.sound.bus not in FOREGROUND_BUSES

    @property
    def _is_running(self) -> bool:
        return self._silent_for < OUTPUT_LATENCY


def _within(value: float, low: float, high: float) -> float:
    """Clamp a value. NaN, which a driver would refuse, becomes `low`."""
    return min(high, value) if value > low else low
