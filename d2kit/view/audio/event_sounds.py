"""Blows, cries, and the sounds that the rules ask for."""

import heapq
from collections import deque
from typing import NamedTuple

from d2kit.arpg.ai.senses import Alerted
from d2kit.arpg.combat.blows import Blocked
from d2kit.arpg.combat.feedback import Voice, impact_sounds
from d2kit.arpg.combat.health import Damaged, Died
from d2kit.core.entity import Entity
from d2kit.core.geometry import Point
from d2kit.engine.sounds import SoundAsked, SoundRules
from d2kit.view.audio.sound_stage import SoundStage

MOST_WAITING = 4096
MOST_EACH_FRAME = 24
BREATH_SECONDS = 1.3


class _Request(NamedTuple):
    names: tuple[str, ...]
    at: Point | None
    pitch: float = 1.0


class EventSounds:
    """Notes events as they happen, while their entities exist, and plays the nearest each frame."""

    def __init__(self, stage: SoundStage) -> None:
        self._stage = stage
        self._world = world = stage.world
        self._requests: deque[_Request] = deque(maxlen=MOST_WAITING)
        self._cries: dict[Entity, _Request] = {}
        self._breathless_until: dict[Entity, float] = {}
        self._subscriptions = [
            world.subscribe(SoundAsked, self._asked),
            world.subscribe(Blocked, self._blocked),
            world.subscribe(Damaged, self._damaged),
            world.subscribe(Alerted, lambda event: self._cry(event.entity, "alert")),
            world.subscribe(Died, lambda event: self._cry(event.entity, "death")),
        ]

    def update(self) -> None:
        here = self._stage.mixer.listener.position
        nearest = heapq.nsmallest(
            MOST_EACH_FRAME,
            (*self._requests, *self._cries.values()),
            key=lambda request: -1 if request.at is None else here.distance_to(request.at),
        )
        for names, at, pitch in nearest:
            self._stage.play_one_of(names, at, pitch=pitch, loop=False)
        self._requests.clear()
        self._cries.clear()
        now = self._world.time
        self._breathless_until = {
            entity: until for entity, until in self._breathless_until.items() if until > now
        }

    def close(self) -> None:
        for subscription in self._subscriptions:
            subscription.close()

    def _asked(self, event: SoundAsked) -> None:
        self._requests.append(_Request((event.name,), event.at))

    def _blocked(self, event: Blocked) -> None:
        if name := self._world.rules(SoundRules).block:
            self._requests.append(_Request((name,), event.at))

    def _damaged(self, event: Damaged) -> None:
        if event.weapon_class:
            names = impact_sounds(self._world.content, event.weapon_class, event.armor_class)
            self._requests.append(_Request(names, event.at))
        # Poison hurts on every tick, but no one cries out so often.
        if event.amount > 0 and event.target not in self._breathless_until:
            self._breathless_until[event.target] = self._world.time + BREATH_SECONDS
            self._cry(event.target, "hurt")

    def _cry(self, entity: Entity, cry: str) -> None:
        """One cry a frame: a creature that is killed outright gives only its last."""
        if entity.has(Voice) and (cry == "death" or entity not in self._cries):
            voice = entity[Voice]
            self._cries[entity] = _Request((f"{voice.name}-{cry}",), entity.position, voice.pitch)
