"""Sounds that belong to entities: they follow their owners and end with them."""

from collections import Counter

from d2kit.core.entity import Entity
from d2kit.engine.sounds import Emitter, Sound
from d2kit.view.audio.playback import Playback
from d2kit.view.audio.sound_stage import SoundStage, is_active

SURVEY_SECONDS = 0.15
MOST_SURVEYED = 64
MOST_LOOPS = 10
FADE_SECONDS = 0.4


class Emitters:
    """A map may hold any number of emitters. Only the nearest few of each sound take a voice."""

    def __init__(self, stage: SoundStage) -> None:
        self._stage = stage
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
            elif self._stage.mixer.random.random() < seconds / emitter.every:
                self._start(entity, 0.0)

    def _in_earshot(self) -> dict[Entity, Sound]:
        world, mixer = self._stage.world, self._stage.mixer
        slots = self._stage.nearest(world.stores[Emitter.key].present, MOST_SURVEYED)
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
        playback = self._stage.play(
            emitter.sound, entity.position, volume=emitter.volume, fade_in=fade_in
        )
        self.attach(playback, entity)
        return playback
