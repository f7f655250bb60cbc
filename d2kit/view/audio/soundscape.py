"""Everything that one player hears of a running world."""

import heapq
from collections import deque
from collections.abc import Sequence
from itertools import chain
from typing import Any, NamedTuple

from d2kit.core import TICK, Entity, Point
from d2kit.data.theme import InterfaceTheme
from d2kit.engine.api import SoundAsked, World, hero
from d2kit.engine.sounds import Ambience, Theme
from d2kit.spatial.camera import CameraRules
from d2kit.spatial.maps.level import Level, current_level
from d2kit.spatial.sky.clock import time_of_day
from d2kit.spatial.sky.weather import current_weather, last_lightning
from d2kit.view.audio.emitters import Emitters, StrandPlayer, WorldAudio, is_active
from d2kit.view.audio.frame_sounds import FrameSounds
from d2kit.view.audio.mixer import Mixer
from d2kit.view.audio.playback import Playback
from d2kit.view.plugins import EventHooks

MOST_QUEUED, MOST_EACH_FRAME = 4096, 24
LEAVING_FADE = 0.3
MOST_THEMES = 8
# A theme holds until the hero is this much further off than where it began, so it cannot flicker.
THEME_HOLD = 1.5
LONGEST_THUNDER_DELAY = 1.8


class _Request(NamedTuple):
    names: Sequence[str]
    at: Point | None
    pitch: float = 1.0


class Soundscape:
    """Plays a world's sounds, and never changes it. Each frame, call `update`, then the mixer's."""

    def __init__(self, mixer: Mixer, world: World, player: int = 0) -> None:
        self._mixer, self.world, self._player = mixer, world, player
        self._audio = WorldAudio(mixer, world)
        self._has_areas = "spatial" in world.plugins.included
        self._requests: deque[_Request] = deque(maxlen=MOST_QUEUED)
        self._speech: dict[Entity, _Request] = {}
        self._cooldowns: dict[tuple[Entity, str], float] = {}
        # Hooks run as events happen, while the entities that they name still exist.
        self._hooks = EventHooks(world, "sound-event", _play_asked, lambda f, event: f(self, event))
        self._frames = FrameSounds(self._audio)
        self._emitters = Emitters(self._audio)
        self._area = "", 0
        self._music: str | None = None
        self._ambiences: dict[Ambience, list[StrandPlayer]] = {}
        self._thundered = world.time
        self._heard_at, self._unheard = -1, 0.0
        """The tick at which the area's sounds were last chosen, and the seconds since."""
        if self._has_areas:
            self._listen(current_level(world))

    def play(
        self,
        name: str,
        at: tuple[float, float] | None = None,
        *,
        owner: Entity | None = None,
        **options: Any,
    ) -> Playback:
        """`Mixer.play`, for a sound that pauses with the game and ends with the area.

        With an `owner` it follows that entity, and a loop ends when the owner dies or goes.
        """
        playback = self._audio.play(name, owner.position if owner else at, **options)
        if owner:
            self._emitters.attach(playback, owner)
        return playback

    def queue(self, names: Sequence[str], at: Point | None = None) -> None:
        """Play one of some sounds at the next update, if it is among the nearest queued."""
        self._requests.append(_Request(names, at if self._has_areas else None))

    def speak(
        self, entity: Entity, name: str, pitch: float, cooldown: float, *, interrupts: bool
    ) -> None:
        """Queue an entity's one voice for this frame. `name` then rests for `cooldown` seconds."""
        if (entity, name) not in self._cooldowns:
            self._cooldowns[entity, name] = self.world.time + cooldown
            if interrupts or entity not in self._speech:
                self._speech[entity] = _Request([name], entity.position, pitch)

    def update(self, seconds: float) -> None:
        self._unheard += seconds
        if self._heard_at != self.world.tick or not 0 < self._unheard < TICK:
            self._heard_at, self._unheard = self.world.tick, 0.0
            self._hear_area()
        if self._audio.group.paused:
            return
        self._play_queued()
        if self._has_areas:
            self._frames.update()
        self._emitters.update(seconds)
        for strand in chain(*self._ambiences.values()):
            strand.update(seconds)

    def pause(self) -> None:
        """Hold its sounds, except for music and the interface."""
        self._audio.group.paused = True

    def resume(self) -> None:
        self._audio.group.paused = False

    def close(self) -> None:
        self._hooks.close()
        self._frames.close()
        self._mixer.stop(self._audio.group, LEAVING_FADE)

    def _hear_area(self) -> None:
        music = ""
        if self._has_areas:
            level = current_level(self.world)
            self._listen(level)
            area, is_day = level.area, time_of_day(self.world) in ("dawn", "day")
            self._hear_sky((area.day_ambience if is_day else "") or area.ambience)
            music = self._theme() or (area.day_music if is_day else "") or area.music
        self._change_music(music or self.world.rules(InterfaceTheme).play_music)

    def _play_queued(self) -> None:
        here, now = self._mixer.listener.position, self.world.time
        for names, at, pitch in heapq.nsmallest(
            MOST_EACH_FRAME,
            (*self._requests, *self._speech.values()),
            key=lambda request: -1 if request.at is None else here.distance_to(request.at),
        ):
            self._audio.play_one_of(names, at, pitch=pitch, loop=False)
        self._requests.clear()
        self._speech.clear()
        self._cooldowns = {key: until for key, until in self._cooldowns.items() if until > now}

    def _listen(self, level: Level) -> None:
        listener, projection = self._mixer.listener, level.map.projection
        if self.world.rules(CameraRules).mode == "fit":
            listener.position = Point(*(side / 2 for side in projection.world_size))
        elif (player := hero(self.world, self._player)).alive:
            listener.position = player.position
        listener.right = Point(0.0, 0.0).direction_to(Point(*projection.vector_to_world(1.0, 0.0)))
        if level.key != self._area:
            self._area = level.key
            self._leave_area()

    def _leave_area(self) -> None:
        """Stop the area's loops and placed sounds. Music, ambience and fanfares go on."""
        carried = [strand.loop for strand in chain(*self._ambiences.values())]
        for playback in self._mixer.playbacks:
            is_ours = playback.group is self._audio.group and playback.sound.bus != "music"
            if is_ours and (playback.loop or playback.at) and playback not in carried:
                playback.stop(LEAVING_FADE)

    def _hear_sky(self, ambience: str) -> None:
        """Play an area's ambience and the weather's, with its thunder."""
        world, weather = self.world, current_weather(self.world)
        names = ambience, weather.ambience if weather else ""
        wanted = list(filter(None, map(world.table(Ambience).get, names)))
        for old in [one for one in self._ambiences if one not in wanted]:
            for strand in self._ambiences.pop(old):
                strand.stop()
        for new in [one for one in wanted if one not in self._ambiences]:
            self._ambiences[new] = [StrandPlayer(self._audio, strand) for strand in new.strands]
        if weather and weather.thunder and (strike := last_lightning(world, weather)):
            due = strike.time + strike.distance * LONGEST_THUNDER_DELAY
            if self._thundered < due <= world.time:
                self._audio.play(weather.thunder, volume=1 - strike.distance / 2)
        self._thundered = world.time

    def _change_music(self, name: str) -> None:
        # Only on a change, so that a screen or a script can put on music of its own.
        if name != self._music:
            self._music = name
            self._mixer.play_music(name, group=self._audio.group)

    def _theme(self) -> str:
        themes = self.world.stores[Theme.key]
        if not themes.count:
            return ""
        for entity in self.world.in_slots(self._audio.nearest(themes.present, MOST_THEMES)):
            theme = entity[Theme]
            within = theme.within * (THEME_HOLD if theme.music == self._music else 1)
            distance = entity.position.distance_to(self._mixer.listener.position)
            if distance <= within and is_active(entity):
                return theme.music
        return ""


def _play_asked(soundscape: Soundscape, event: SoundAsked) -> None:
    soundscape.queue([event.name], event.at)
