"""Footsteps, and the sounds that a sprite puts on its frames."""

import numpy as np

from d2kit.core.entity import NOBODY, Entity
from d2kit.data.sprites import Stance
from d2kit.rules.appearance import FREE, LOOP, Sprite, shown_layers
from d2kit.rules.areas.level import current_level
from d2kit.rules.players import Player
from d2kit.rules.sounds import SoundRules, footstep_sounds
from d2kit.view.audio.stage import Stage

# However large the crowd, only so many of the nearest are listened to.
MOST_HEARD = 12
ROUNDING = 1e-9


class FrameSounds:
    """Compares each animation with where it was last frame, so no cue is missed or doubled."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._world = stage.world
        self.forget_sprites()
        self._remember()

    def forget_sprites(self) -> None:
        self._known = np.zeros(0, np.bool_)
        self._has_cues = np.zeros(0, np.bool_)
        """Both by the symbol number of a sheet's name."""

    def update(self) -> None:
        if self._world.tick == self._tick:
            return
        for entity in self._world.in_slots(self._stage.nearest(self._with_cues(), MOST_HEARD)):
            sprite = entity[Sprite]
            stance = self._world.content.sprite(sprite.sheet).stances.get(sprite.stance)
            if stance and (stance.steps or stance.sounds):
                for start, end in self._played_since_last_frame(sprite):
                    self._sound(entity, stance, start * stance.duration, end * stance.duration)
        self._remember()

    def _remember(self) -> None:
        sprites = self._world.columns(Sprite)
        self._tick = self._world.tick
        self._ids = np.where(sprites["present"], self._world.entities.ids, NOBODY)
        self._stances, self._phases = sprites["stance"].copy(), sprites["phase"].copy()

    def _with_cues(self) -> np.ndarray:
        names, sprites = self._world.symbols.names, self._world.columns(Sprite)
        if len(self._known) < len(names):
            self._known, self._has_cues = np.zeros((2, 2 * len(names)), np.bool_)
        sheets, present = sprites["sheet"].copy(), sprites["present"]
        for sheet in set(sheets[present & ~self._known.take(sheets)].tolist()):
            stances = self._world.content.sprite(names[sheet]).stances.values()
            self._has_cues[sheet] = any(stance.steps or stance.sounds for stance in stances)
            self._known[sheet] = True
        return present & self._has_cues.take(sheets)

    def _played_since_last_frame(self, sprite: Sprite) -> list[tuple[float, float]]:
        """Stretches of the stance, as phases, that include their start but not their end."""
        slot, phase = sprite.entity.slot, sprite.phase
        if slot >= len(self._ids) or self._ids[slot] != sprite.entity.id:
            # A newcomer may begin anywhere: a corpse that is found again must not die again.
            return [(phase - sprite.rate * (self._world.tick - self._tick) - ROUNDING, phase)]
        if self._world.symbols.names[self._stances[slot]] != sprite.stance:
            return [(0.0, phase)]
        last = self._phases.item(slot)
        if last <= phase:
            return [(last, phase)]
        return [(last, 1.0), (0.0, phase)] if sprite.mode in (FREE, LOOP) else [(0.0, phase)]

    def _sound(self, entity: Entity, stance: Stance, start: float, end: float) -> None:
        if any(start <= time < end for time in stance.steps):
            self._step(entity)
        if any(start <= cue.time < end for cue in stance.sounds):
            shown = {layer.name for layer in shown_layers(self._world, entity)}
            for cue in stance.sounds_with(shown):
                if start <= cue.time < end:
                    self._stage.play_one_of(cue.names, entity.position, loop=False)

    def _step(self, entity: Entity) -> None:
        world, at = self._world, entity.position
        names = footstep_sounds(world.content, current_level(world).terrain.surface_at(*at))
        volume = 1.0 if entity.has(Player) else world.rules(SoundRules).other_footsteps
        self._stage.play_one_of(names, at, volume=volume, loop=False)
