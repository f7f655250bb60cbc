"""Everything that one player hears of a running world."""

from typing import Any

from d2kit.core.entity import Entity
from d2kit.core.geometry import Point
from d2kit.engine.players import hero
from d2kit.engine.sounds import Ambience, Theme
from d2kit.engine.world import World
from d2kit.spatial.maps.level import Level, current_level
from d2kit.view.audio.ambience import LiveStrand
from d2kit.view.audio.emitters import Emitters
from d2kit.view.audio.event_sounds import EventSounds
from d2kit.view.audio.frame_sounds import FrameSounds
from d2kit.view.audio.mixer import Mixer
from d2kit.view.audio.playback import Playback
from d2kit.view.audio.sound_stage import SoundStage, is_active

LEAVING_FADE = 0.3
MOST_THEMES = 8
# A theme holds until the hero is this much further off than where it began, so it cannot flicker.
THEME_HOLD = 1.5


class Soundscape:
    """It only reads the world. Each frame, call `update`, and then the mixer's."""

    def __init__(self, mixer: Mixer, world: World, player: int = 0) -> None:
        self._mixer, self._world, self._player = mixer, world, player
        self._stage = SoundStage(mixer, world)
        self._events = EventSounds(self._stage)
        self._frames = FrameSounds(self._stage)
        self._emitters = Emitters(self._stage)
        self._area = current_level(world).area.name
        self._ambience: Ambience | None = None
        self._strands: list[LiveStrand] = []
        self._music: str | None = None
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
        playback = self._stage.play(name, owner.position if owner else at, **options)
        if owner:
            self._emitters.attach(playback, owner)
        return playback

    def update(self, seconds: float) -> None:
        level = current_level(self._world)
        self._listen(level)
        if level.area.name != self._area:
            self._area = level.area.name
            self._leave_area()
        self._change_ambience(self._world.table(Ambience).get(level.area.ambience))
        self._change_music(self._theme() or level.area.music)
        if self._stage.group.paused:
            return
        self._events.update()
        self._frames.update()
        self._emitters.update(seconds)
        for strand in self._strands:
            strand.update(seconds)

    def pause(self) -> None:
        """Hold its sounds, except for music and the interface."""
        self._stage.group.paused = True

    def resume(self) -> None:
        self._stage.group.paused = False

    def close(self) -> None:
        self._events.close()
        self._frames.close()
        self._mixer.stop(self._stage.group, LEAVING_FADE)

    def _listen(self, level: Level) -> None:
        listener, ears = self._mixer.listener, hero(self._world, self._player)
        if ears.alive:
            listener.position = ears.position
        rightwards = Point(*level.map.projection.vector_to_world(1.0, 0.0))
        listener.right = Point(0.0, 0.0).direction_to(rightwards)

    def _leave_area(self) -> None:
        """Music and ambience go on if the next area has the same, and a fanfare may finish."""
        carried = [strand.loop for strand in self._strands]
        for playback in self._mixer.playbacks:
            is_ours = playback.group is self._stage.group and playback.sound.bus != "music"
            if is_ours and (playback.loop or playback.at) and playback not in carried:
                playback.stop(LEAVING_FADE)

    def _change_ambience(self, ambience: Ambience | None) -> None:
        if ambience != self._ambience:
            for strand in self._strands:
                strand.stop()
            self._ambience = ambience
            strands = ambience.strands if ambience else ()
            self._strands = [LiveStrand(self._stage, strand) for strand in strands]

    def _change_music(self, name: str) -> None:
        # Only on a change, so that a screen or a script can put on music of its own.
        if name != self._music:
            self._music = name
            self._mixer.play_music(name, group=self._stage.group)

    def _theme(self) -> str:
        themes = self._world.stores[Theme.key]
        if not themes.count:
            return ""
        for entity in self._world.in_slots(self._stage.nearest(themes.present, MOST_THEMES)):
            theme = entity[Theme]
            within = theme.within * (THEME_HOLD if theme.music == self._music else 1)
            distance = entity.position.distance_to(self._mixer.listener.position)
            if distance <= within and is_active(entity):
                return theme.music
        return ""
