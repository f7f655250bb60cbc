"""Footsteps, and the sounds that a sprite puts on its frames."""

import numpy as np

from d2kit.core import Entity, Spawned
from d2kit.data.sprites import Stance
from d2kit.engine.api import Player, Reloaded
from d2kit.engine.sounds import SoundRules, footstep_sounds
from d2kit.engine.world import Rewound
from d2kit.spatial.maps.level import AreaEntered, current_level
from d2kit.spatial.sprites import FREE, LOOP, Sprite, shown_layers
from d2kit.view.audio.emitters import WorldAudio

# However large the crowd, only so many of the nearest are listened to.
MOST_HEARD = 12
SURVEY_TICKS = 8
ROUNDING = 1e-9


class FrameSounds:
    """Plays the cues that each animation has passed since the last frame."""

    def __init__(self, audio: WorldAudio) -> None:
        self._audio = audio
        self._world = audio.world
        self._news = audio.world.reader(Spawned, AreaEntered, Reloaded, Rewound, limit=1)
        self._tick = self._next_survey = audio.world.tick
        self._heard: list[Entity] = []
        self._last_seen: dict[Entity, tuple[str, float]] = {}

    def update(self) -> None:
        world = self._world
        if world.tick == self._tick:
            return
        if self._news.read() or world.tick >= self._next_survey:
            self._heard = world.in_slots(self._audio.nearest(self._with_cues(), MOST_HEARD))
            self._next_survey = world.tick + SURVEY_TICKS
        sprites = [entity[Sprite] for entity in self._heard if entity.has(Sprite)]
        for sprite in sprites:
            stance = world.content.sprite(sprite.sheet).stances.get(sprite.stance)
            if stance and _has_cues(stance):
                for start, end in self._played_since_last_frame(sprite):
                    self._sound(sprite.entity, stance, start, end)
        self._last_seen = {sprite.entity: (sprite.stance, sprite.phase) for sprite in sprites}
        self._tick = world.tick

    def close(self) -> None:
        self._news.close()

    def _with_cues(self) -> np.ndarray:
        """A mask of the slots whose sprites can make a sound."""
        names, sprites = self._world.symbols.names, self._world.columns(Sprite)
        sheets = sprites["sheet"] * sprites["present"]
        can_sound = np.zeros(len(names), np.bool_)
        for sheet in np.flatnonzero(np.bincount(sheets)).tolist():
            if names[sheet]:
                stances = self._world.content.sprite(names[sheet]).stances
                can_sound[sheet] = any(map(_has_cues, stances.values()))
        return can_sound.take(sheets)

    def _played_since_last_frame(self, sprite: Sprite) -> list[tuple[float, float]]:
        """Stretches of the stance, as phases, that include their start but not their end."""
        phase = sprite.phase
        if sprite.entity not in self._last_seen:
            # A newcomer may begin anywhere: a corpse that is found again must not die again.
            return [(phase - sprite.rate * (self._world.tick - self._tick) - ROUNDING, phase)]
        stance, last = self._last_seen[sprite.entity]
        if stance != sprite.stance:
            return [(0.0, phase)]
        if last <= phase:
            return [(last, phase)]
        return [(last, 1.0), (0.0, phase)] if sprite.mode in (FREE, LOOP) else [(0.0, phase)]

    def _sound(self, entity: Entity, stance: Stance, start: float, end: float) -> None:
        start, end = start * stance.duration, end * stance.duration
        if any(start <= time < end for time in stance.steps):
            self._step(entity)
        if any(start <= cue.time < end for cue in stance.sounds):
            shown = {layer.name for layer in shown_layers(self._world, entity)}
            for cue in stance.sounds_with(shown):
                if start <= cue.time < end:
                    self._audio.play_one_of(cue.names, entity.position, loop=False)

    def _step(self, entity: Entity) -> None:
        world, at = self._world, entity.position
        names = footstep_sounds(world.content, current_level(world).terrain.surface_at(*at))
        volume = 1.0 if entity.has(Player) else world.rules(SoundRules).other_footsteps
        self._audio.play_one_of(names, at, volume=volume, loop=False)


def _has_cues(stance: Stance) -> bool:
    return bool(stance.steps or stance.sounds)
