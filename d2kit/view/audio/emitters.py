"""Sounds that go on by themselves: entities' emitters and an area's ambience."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from d2kit.core import Entity, Point
from d2kit.data.values import Roll
from d2kit.engine.api import World
from d2kit.engine.sounds import Emitter, Sound, Strand
from d2kit.view.audio.mixer import Mixer
from d2kit.view.audio.playback import WIDEST_PAN, Group, Playback

SURVEY_SECONDS = 0.15
MOST_SURVEYED = 64
MOST_LOOPS = 10
FADE_SECONDS, AMBIENCE_FADE = 0.4, 1.5


@dataclass
class WorldAudio:
    """A world and the mixer that plays it, shared by the parts of a soundscape."""

    mixer: Mixer
    world: World
    group: Group = field(default_factory=Group)

    def play(self, name: str, at: tuple[float, float] | None = None, **options: Any) -> Playback:
        return self.mixer.play(name, at, group=self.group, **options)

    def play_one_of(self, names: Sequence[str], at: Point | None, **options: Any) -> None:
        if names:
            self.play(self.mixer.random.choice(names), at, **options)

    def nearest(self, wanted: np.ndarray, most: int) -> np.ndarray:
        """Return the `most` slots of a mask that are nearest to the listener, nearest first."""
        positions = self.world.positions
        slots = np.flatnonzero(wanted & positions.present)
        x, y = self.mixer.listener.position
        across, down = positions.columns["x"][slots] - x, positions.columns["y"][slots] - y
        squares = across**2 + down**2
        if len(slots) > most:
            kept = squares.argpartition(most)[:most]
            slots, squares = slots[kept], squares[kept]
        return slots[squares.argsort()]


def is_active(entity: Entity) -> bool:
    """Whether an entity is in this area, and is not a dead creature."""
    here = entity.alive and entity.world.positions.present.item(entity.slot)
    creatures = entity.world.plugins.tags["creature"].values()
    return here and not any(entity.has(kind) and entity[kind].dead for kind in creatures)


class StrandPlayer:
    """Plays a strand of an ambience: a loop whose volume drifts, or an occasional sound."""

    def __init__(self, audio: WorldAudio, strand: Strand) -> None:
        self._audio, self._strand = audio, strand
        self.loop: Playback | None = None
        self._to = self._roll(strand.volume)
        self._begin_again()

    def update(self, seconds: float) -> None:
        sound = self._audio.mixer.sound(self._strand.sound)
        self._progress += seconds / self._length
        if self._progress >= 1:
            self._begin_again()
            if sound and not sound.loop:
                side = self._audio.mixer.random.uniform(-WIDEST_PAN, WIDEST_PAN)
                self._audio.play(sound.name, pan=side, volume=self._to)
        if sound and sound.loop:
            if not (self.loop and self.loop.playing):
                self.loop = self._audio.play(sound.name, fade_in=AMBIENCE_FADE)
            eased = self._progress**2 * (3 - 2 * self._progress)
            self.loop.volume = self._from + (self._to - self._from) * eased

    def stop(self) -> None:
        if self.loop:
            self.loop.stop(AMBIENCE_FADE)

    def _begin_again(self) -> None:
        self._from, self._to = self._to, self._roll(self._strand.volume)
        self._progress, self._length = 0.0, self._roll(self._strand.every)

    def _roll(self, roll: Roll) -> float:
        return roll.at(self._audio.mixer.random.random())


class Emitters:
    """Plays the nearest few emitters of each sound, and moves sounds with their owners."""

    def __init__(self, audio: WorldAudio) -> None:
        self._audio = audio
        self._owned: list[tuple[Entity, Playback]] = []
        self._loops: dict[Entity, Playback] = {}
        self._since_survey = SURVEY_SECONDS

    def attach(self, playback: Playback, owner: Entity) -> None:
        self._owned.append((owner, playback))

    def update(self, seconds: float) -> None:
        for owner, playback in self._owned:
            if is_active(owner):
                playback.at = owner.position
            elif playback.loop:
                playback.stop(FADE_SECONDS)
        self._owned = [(owner, playback) for owner, playback in self._owned if playback.playing]
        self._since_survey += seconds
        if self._since_survey >= SURVEY_SECONDS:
            self._survey(self._since_survey)
            self._since_survey = 0.0

    def _survey(self, seconds: float) -> None:
        heard = self._in_earshot()
        for entity, playback in list(self._loops.items()):
            if heard.get(entity) != playback.sound or not playback.playing:
                self._loops.pop(entity).stop(FADE_SECONDS)
        for entity, sound in heard.items():
            emitter = entity[Emitter]
            if entity in self._loops:
                self._loops[entity].volume = emitter.volume
            elif sound.loop:
                self._loops[entity] = self._start(entity, FADE_SECONDS)
            elif self._audio.mixer.random.random() < seconds / emitter.every:
                self._start(entity, 0.0)

    def _in_earshot(self) -> dict[Entity, Sound]:
        world, mixer = self._audio.world, self._audio.mixer
        slots = self._audio.nearest(world.stores[Emitter.key].present, MOST_SURVEYED)
        heard: dict[Entity, Sound] = {}
        loops: Counter[str] = Counter()
        for entity in world.in_slots(slots):
            sound = mixer.sound(entity[Emitter].sound)
            if sound is None or loops[sound.name] >= sound.voices:
                continue
            is_crowded_out = sound.loop and loops.total() >= MOST_LOOPS
            is_near = mixer.listener.loudness(entity.position, sound.reach) > 0
            if is_near and not is_crowded_out and is_active(entity):
                heard[entity] = sound
                if sound.loop:
                    loops[sound.name] += 1
        return heard

    def _start(self, entity: Entity, fade_in: float) -> Playback:
        emitter = entity[Emitter]
        playback = self._audio.play(
            emitter.sound, entity.position, volume=emitter.volume, fade_in=fade_in
        )
        self.attach(playback, entity)
        return playback
