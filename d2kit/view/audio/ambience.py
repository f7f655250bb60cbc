"""An area's background: loops that swell and sink, and stray noises from either side."""

from d2kit.data.values import Roll
from d2kit.engine.sounds import Strand
from d2kit.view.audio.listener import WIDEST_PAN
from d2kit.view.audio.playback import Playback
from d2kit.view.audio.sound_stage import SoundStage

FADE_SECONDS = 1.5


class LiveStrand:
    def __init__(self, stage: SoundStage, strand: Strand) -> None:
        self._stage = stage
        self._strand = strand
        self.loop: Playback | None = None
        self._to = self._draw(strand.volume)
        self._begin_again()

    def update(self, seconds: float) -> None:
        sound = self._stage.mixer.sound(self._strand.sound)
        self._progress += seconds / self._length
        if self._progress >= 1:
            self._begin_again()
            if sound and not sound.loop:
                side = self._stage.mixer.random.uniform(-WIDEST_PAN, WIDEST_PAN)
                self._stage.play(sound.name, pan=side, volume=self._to)
        if sound and sound.loop:
            if not (self.loop and self.loop.playing):
                self.loop = self._stage.play(sound.name, fade_in=FADE_SECONDS)
            eased = self._progress**2 * (3 - 2 * self._progress)
            self.loop.volume = self._from + (self._to - self._from) * eased

    def stop(self) -> None:
        if self.loop:
            self.loop.stop(FADE_SECONDS)

    def _begin_again(self) -> None:
        self._from, self._to = self._to, self._draw(self._strand.volume)
        self._progress, self._length = 0.0, self._draw(self._strand.every)

    def _draw(self, roll: Roll) -> float:
        return roll.at(self._stage.mixer.random.random())
