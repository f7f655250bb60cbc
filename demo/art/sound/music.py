"""Five loops of music around D minor, the key of the great bell."""

from collections.abc import Callable

import numpy as np
from numpy.random import Generator

from demo.art.sound.dsp import Signal, band, fade, layer, mix, pan, samples
from demo.art.sound.instruments import bell, choir, drum, lute, pitch, viols
from demo.art.sound.matter import GLASS, strike
from demo.art.sound.studio import CATHEDRAL, CAVERN, Room, reverb, wrap

Instrument = Callable[[Generator, float, float], Signal]

LONGEST_RING = 20
HUMAN_TIMING = 0.014
HUMAN_DECIBELS = 1.8
STRUM_SECONDS = 0.035


class Score:
    """A piece that lasts `beats` and then starts again."""

    def __init__(self, rng: Generator, tempo: float, beats: int) -> None:
        self.rng = rng
        self.beat = 60 / tempo
        self.seconds = beats * self.beat
        self.tape = np.zeros((2, samples(self.seconds + LONGEST_RING)))

    def part(
        self,
        instrument: Instrument,
        notes: str,
        *,
        step: float,
        ring: float,
        level: float,
        side: float = 0,
        start: float = 0,
    ) -> None:
        """Play a word every `step` beats: a note, a chord joined by "+", or "." for a rest.

        Each note sounds for `ring` seconds. Bar lines are only for the reader.
        """
        for nth, word in enumerate(notes.replace("|", " ").split()):
            chord = [] if word == "." else word.split("+")
            for string, note in enumerate(chord):
                lateness = string * STRUM_SECONDS + self.rng.uniform(0, HUMAN_TIMING)
                touch = level + self.rng.uniform(-HUMAN_DECIBELS, HUMAN_DECIBELS)
                sound = layer(instrument(self.rng, pitch(note), ring), touch)
                at = samples((start + nth * step) * self.beat + lateness)
                seat = side + self.rng.uniform(-0.2, 0.2)
                self.tape[:, at : at + len(sound)] += pan(sound, seat)

    def record(self, room: Room, wet: float) -> Signal:
        return wrap(reverb(self.rng, self.tape, room, wet), self.seconds)


def _far_bell(rng: Generator, hertz: float, seconds: float) -> Signal:
    return band(bell(rng, hertz, seconds), 50, 1100)


def _backwards_bell(rng: Generator, hertz: float, seconds: float) -> Signal:
    return fade(_far_bell(rng, hertz, 2 * seconds)[samples(seconds) :: -1], 1, 0.25)


def _stalactite(rng: Generator, hertz: float, seconds: float) -> Signal:
    stone = band(strike(rng, GLASS, hertz, hardness=0.1, ring=seconds / GLASS.ring), 200, 2000)
    return mix(*(layer(stone, -8 * echo, 0.47 * echo) for echo in range(4)))


def _short_bow(rng: Generator, hertz: float, seconds: float) -> Signal:
    """Only the second half of a stroke, so that the note bites at once."""
    return fade(viols(rng, hertz, 2 * seconds)[samples(seconds) :], 0.012, 0.05)


def title(rng: Generator) -> Signal:
    score = Score(rng, tempo=60, beats=64)
    bass = "D2 Bb1 G1 A1 | D2 Eb2 G1 A1"
    harmony = "A2+F3 Bb2+F3 Bb2+D3 A2+E3 | A2+F3 Bb2+G3 Bb2+D3 A2+C#3"
    lament = """
        . . D4 . F4 . E4 D4 | F4 . . . D4 . . . | . . G4 . Bb4 . A4 G4 | A4 . . . E4 . . .
        . . D5 . C5 . A4 . | Bb4 . . G4 Eb4 . . . | . . D4 G4 F4 . D4 . | E4 . . . C#4 . . .
    """
    score.part(viols, bass, step=8, ring=11, level=-10)
    score.part(viols, harmony, step=8, ring=10.5, level=-15, side=-0.45)
    score.part(choir, "D4+A4 Eb4+G4 D4+G4 C#4+E4", step=8, ring=10, level=-13, side=0.4, start=32)
    score.part(lute, lament, step=1, ring=4, level=-2, side=0.15)
    score.part(_far_bell, "D3 . D3 D3", step=16, ring=13, level=-2, side=-0.2)
    score.part(drum, "D2 . . . . . . A1 " * 4, step=1, ring=1.8, level=-6, start=32)
    return score.record(CATHEDRAL, -2)


def village(rng: Generator) -> Signal:
    score = Score(rng, tempo=66, beats=72)
    verse = """
        D3 A3 D4 E4 F4 A3 | D3 A3 D4 E4 F4 D4 | C3 G3 D4 E4 G3 C4 | C3 G3 C4 D4 E4 G3
        Bb2 F3 A3 D4 F3 A3 | G2 D3 A3 Bb3 D4 G3 | A2 E3 A3 D4 E4 A3 | A2 E3 A3 C#4 E4 .
    """
    bridge = """
        G2 D3 G3 Bb3 D4 G3 | F2 C3 A3 C4 E4 A3 | Eb3 G3 Bb3 D4 G3 Bb3 | D3 A3 D4 F4 D4 A3
        Bb2 F3 Bb3 D4 F3 Bb3 | G2 D3 Bb3 E4 D4 Bb3 | A2+E3+A3+D4 . . E4 . . | A2+E3+A3+C#4 . . . . .
    """
    tune = """
        A4 . . . G4 F4 | A4 . . . D5 . | C5 . . . G4 . | . . . . E4 G4
        F4 . . . A4 . | Bb4 . A4 . G4 . | E4 . . . F4 G4 | E4 . . . . .
        D5 . . . Bb4 . | C5 . . . A4 . | Bb4 . A4 . G4 . | A4 . . . . .
        F4 . . G4 A4 . | G4 . . . Bb4 . | A4 . . . . . | . . . . . .
    """
    score.part(lute, verse * 2 + bridge, step=0.5, ring=3, level=-6, side=-0.3)
    score.part(lute, tune, step=0.5, ring=3.5, level=-1, side=0.35, start=24)
    score.part(viols, "D2 C2 Bb1 A1 " * 2, step=6, ring=6.5, level=-16)
    score.part(viols, "G2 F2 Eb2 D2 Bb1 G1 A1 A2", step=3, ring=3.8, level=-14, start=48)
    return score.record(CAVERN, -6)


def crypt(rng: Generator) -> Signal:
    score = Score(rng, tempo=60, beats=60)
    chant = "D3 . Eb3 D3 . . F3 Eb3 D3 C3 . . Ab3 G3 Eb3 D3 . . . ."
    score.part(viols, "D2 D2+A2 D2 D2+Ab2 C2 D2+Eb2", step=10, ring=15, level=-14)
    score.part(choir, chant, step=3, ring=5, level=-9, side=-0.3)
    score.part(viols, ". A4+Bb4 . D5+Eb5 .", step=12, ring=11, level=-22, side=0.6)
    score.part(_backwards_bell, "Ab3 D3", step=30, ring=5, level=-9, side=0.3, start=10)
    score.part(_far_bell, "D3 Ab2", step=30, ring=12, level=-5, side=-0.2, start=15)
    score.part(lute, "D4 Eb4 . Ab3 . . D3", step=1, ring=4, level=-5, side=0.5, start=29)
    heartbeat = ("D2 A1 " + ". " * 13) * 10
    score.part(drum, heartbeat, step=0.4, ring=0.9, level=-9)
    return score.record(CATHEDRAL, 2)


def caves(rng: Generator) -> Signal:
    score = Score(rng, tempo=72, beats=72)
    drops = "A5 . . Eb5 . . . . D5 . . . . . F5 . Ab5 . . . . . D5 . . C5 . . Eb5 . . . . A4 . ."
    pulse = "D2 . . . . . A1 . . D2 . . . . . . "
    score.part(viols, "D2+A1 D2 Eb2+Bb1 D2 Ab1+D2 A1", step=12, ring=15, level=-14)
    score.part(_stalactite, drops, step=2, ring=2.2, level=-9, side=0.4)
    score.part(drum, pulse * 7, step=0.5, ring=1.5, level=-7, side=-0.15, start=8)
    score.part(choir, "A2 Bb2+F3 . Ab2+Eb3 A2+D3", step=12, ring=11, level=-15, side=-0.5, start=6)
    score.part(_backwards_bell, "Eb3 A2", step=36, ring=6, level=-11, side=0.5, start=24)
    return score.record(CATHEDRAL, 1)


def boss(rng: Generator) -> Signal:
    score = Score(rng, tempo=120, beats=96)
    riff = "D2 D2 D3 D2 Eb2 D2 D3 C2 | D2 D2 D3 D2 Ab2 G2 F2 Eb2 "
    lifted = "F2 F2 F3 F2 F#2 F2 F3 Eb2 | Eb2 Eb2 Eb3 Eb2 A2 G2 E2 C#2 "
    war_drums = "D2 . . D2 . . D2 . | D2 . . D2 . A1 D2 A1 "
    small_drums = ". . A2 . . . A2 D3 . . A2 . D3 D3 A2 . "
    hymn = "D3+A3 Eb3+Bb3 D3+A3 Ab3+D4 | F3+C4 Eb3+A3 | D4+A4 Eb4+Bb4 D4+A4 Ab4+D5 | F4+C5 E4+A4"
    score.part(_short_bow, (riff * 4 + lifted * 2) * 2, step=0.5, ring=0.32, level=-5, side=-0.3)
    score.part(drum, war_drums * 12, step=0.5, ring=0.9, level=-3)
    score.part(drum, small_drums * 16, step=0.25, ring=0.3, level=-10, side=0.5, start=32)
    score.part(choir, hymn, step=8, ring=5, level=-8, side=0.25)
    score.part(viols, "A4+Bb4 D5+Eb5 C5+F5", step=16, ring=9, level=-16, side=-0.6, start=48)
    score.part(bell, "D3 D3 F3 D3 D3 F3", step=16, ring=8, level=-2)
    return score.record(CAVERN, -7)
