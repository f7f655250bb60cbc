"""What the parts of a soundscape share: the world, and a way to be heard in it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from d2kit.arpg.combat.health import Health
from d2kit.core.entity import Entity
from d2kit.core.geometry import Point
from d2kit.engine.world import World
from d2kit.view.audio.mixer import Mixer
from d2kit.view.audio.playback import Group, Playback


@dataclass
class SoundStage:
    mixer: Mixer
    world: World
    group: Group = field(default_factory=Group)

    def play(self, name: str, at: tuple[float, float] | None = None, **options: Any) -> Playback:
        """`Mixer.play`, for a sound that pauses and ends with the soundscape."""
        return self.mixer.play(name, at, group=self.group, **options)

    def play_one_of(self, names: Sequence[str], at: Point | None, **options: Any) -> None:
        if names:
            self.play(self.mixer.random.choice(names), at, **options)

    def nearest(self, wanted: np.ndarray, most: int) -> np.ndarray:
        """Of the slots in a mask, the few nearest to the listener, nearest first."""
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
    """In this area, and not a corpse. Things with no health count as living."""
    here = entity.alive and entity.world.positions.present.item(entity.slot)
    return here and not (entity.has(Health) and entity[Health].dead)
