"""A piece that is being recorded, a part at a time. Each part is set to a measured loudness."""

from collections.abc import Callable, Iterable
from itertools import cycle, groupby
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from demo.art.sound.dsp import RATE, Signal, gain, layer, pan, samples
from demo.art.sound.opus import PACKET_SECONDS
from demo.art.sound.studio import Room, loudness, reverb, wrap
from demo.art.soundtrack.notation import Note, midi, read_chords, read_tune

Instrument = Callable[[Generator, float, float], Signal]
"""Takes a frequency, and the seconds for which the note is written. It may ring on."""

LONGEST_RING = 14
TAKES_OF_A_NOTE = 3
HUMAN_TIMING = 0.012
HUMAN_DECIBELS = 1.0
DOWNBEAT_DECIBELS = 1.2
DECIBELS_AN_OCTAVE = 2.0
"""A line swells as it climbs."""
DRUM_ACCENTS = {"X": 0, "x": -5, "o": -11}
GATE_SECONDS, GATE_DECIBELS = 0.4, -15


class Player(NamedTuple):
    """An instrument, its loudness while it plays, and its seat from -1 (left) to 1."""

    instrument: Instrument
    level: float = 0
    side: float = 0

    def by(self, decibels: float) -> "Player":
        return self._replace(level=self.level + decibels)


class Score:
    """So many `bars` of `metre` beats, which then begin again. `swing` delays each offbeat."""

    def __init__(
        self, rng: Generator, tempo: float, metre: int, bars: int, swing: float = 0
    ) -> None:
        self.rng, self.metre, self.bars, self.swing = rng, metre, bars, swing
        self.seconds = round(bars * metre * 60 / tempo / PACKET_SECONDS) * PACKET_SECONDS
        self.beat = self.seconds / (bars * metre)
        self.tape = np.zeros((2, samples(self.seconds + LONGEST_RING)), np.float32)
        self._takes: dict[tuple[Instrument, int, float, int], Signal] = {}

    def tune(self, player: Player, bar: float, text: str, shift: int = 0) -> None:
        """Play what is written, from this bar (the first is 0), so many semitones higher."""
        notes = list(read_tune(text, self.metre))
        middle = float(np.mean([note.pitch for note in notes]))
        self.play(
            player,
            bar,
            (
                Note(start, length, pitch + shift, DECIBELS_AN_OCTAVE * (pitch - middle) / 12)
                for start, length, pitch, _ in notes
            ),
        )

    def hold(self, player: Player, bar: int, chords: str, lowest: str) -> None:
        """Sustain chords in three voices. A voice that need not move is tied."""
        harmony = list(read_chords(chords, self.metre))
        notes = []
        for voice in range(3):
            line = [(chord.close(midi(lowest))[voice], chord) for chord in harmony]
            for pitch, group in groupby(line, key=lambda pair: pair[0]):
                tied = [chord for _, chord in group]
                notes.append(Note(tied[0].start, sum(chord.length for chord in tied), pitch))
        self.play(player, bar, notes)

    def figure(self, player: Player, bar: int, chords: str, lowest: str, pattern: str) -> None:
        """Break chords by a pattern that fills each bar.

        1 is the root, 2 the fifth, 3 the octave, 4 the tenth and so on. "c" is a chord, "-" holds
        the last note and "." is a rest.
        """
        step, notes = self.metre / len(pattern), []
        harmony = list(read_chords(chords, self.metre))
        for nth, mark in enumerate(pattern * len(chords.split())):
            if mark not in ".-":
                chord = next(one for one in reversed(harmony) if one.start <= nth * step + 1e-9)
                tones = chord.spread(midi(lowest))
                pitches = chord.close(midi(lowest)) if mark == "c" else [tones[int(mark) - 1]]
                after = pattern[nth % len(pattern) + 1 :]
                length = step * (1 + len(after) - len(after.lstrip("-")))
                notes += [Note(nth * step, length, pitch) for pitch in pitches]
        self.play(player, bar, notes)

    def drum(self, player: Player, bar: int, bars: int, pitch: str, pattern: str) -> None:
        """Beat a pattern of a word a bar, over and over. "X" is hard, "x" less so and "o" soft."""
        notes = [
            Note((number + nth / len(word)) * self.metre, 1, midi(pitch), DRUM_ACCENTS[mark])
            for number, word in zip(range(bars), cycle(pattern.split()))
            for nth, mark in enumerate(word)
            if mark != "."
        ]
        self.play(player, bar, notes)

    def play(self, player: Player, bar: float, notes: Iterable[Note]) -> None:
        part = np.zeros(self.tape.shape[1], np.float32)
        for start, length, pitch, accent in notes:
            begins, ends = (self._time(bar * self.metre + at) for at in (start, start + length))
            if ends > self.seconds + self.beat:
                raise ValueError(f"a part from bar {bar} runs past the end")
            sound = self._take(player.instrument, pitch, round(ends - begins, 2))
            touch = accent + self.rng.uniform(-HUMAN_DECIBELS, HUMAN_DECIBELS)
            touch += DOWNBEAT_DECIBELS * (start % self.metre == 0)
            at = samples(begins + self.rng.uniform(0, HUMAN_TIMING))
            part[at : at + len(sound)] += gain(touch) * sound[: len(part) - at]
        self.tape += pan(part * gain(player.level - _loudness_while_playing(part)), player.side)

    def record(self, room: Room, wet: float) -> Signal:
        return wrap(reverb(self.rng, self.tape, room, wet), self.seconds)

    def _time(self, beats: float) -> float:
        return (beats + self.swing * (beats % 1 == 0.5)) * self.beat

    def _take(self, instrument: Instrument, pitch: int, seconds: float) -> Signal:
        key = instrument, pitch, seconds, int(self.rng.integers(TAKES_OF_A_NOTE))
        if key not in self._takes:
            sound = instrument(self.rng, 440 * 2 ** ((pitch - 69) / 12), seconds)
            self._takes[key] = layer(sound).astype(np.float32)
        return self._takes[key]


def _loudness_while_playing(part: Signal) -> float:
    width = round(GATE_SECONDS * RATE)
    blocks = part[: len(part) // width * width].reshape(-1, width)
    power = (blocks**2).mean(axis=1)
    return loudness(blocks[power > power.max() * 10 ** (GATE_DECIBELS / 10)].ravel())
