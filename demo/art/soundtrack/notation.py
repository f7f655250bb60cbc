"""Reading tunes and chord symbols. A pitch is a MIDI number, and times are in beats."""

import re
from collections.abc import Iterator
from typing import NamedTuple

LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
ACCIDENTALS = {"": 0, "#": 1, "b": -1}
THIRDS = {"": 4, "m": 3, "sus4": 5}
OCTAVE, FIFTH = 12, 7

_NOTE = re.compile(r"([A-G])([#b]?)(\d)")
_CHORD = re.compile(r"([A-G])([#b]?)(m|sus4|)")


class Note(NamedTuple):
    start: float
    length: float
    pitch: int
    accent: float = 0  # In decibels.


class Chord(NamedTuple):
    start: float
    length: float
    root: int  # From 0, which is C, to 11.
    third: int

    @property
    def tones(self) -> set[int]:
        return {(self.root + step) % OCTAVE for step in (0, self.third, FIFTH)}

    def spread(self, lowest: int) -> list[int]:
        """Root, fifth, octave, tenth and so on, upwards from the first root at or over `lowest`."""
        bass = lowest + (self.root - lowest) % OCTAVE
        upper = [OCTAVE * nth + step for nth in (1, 2, 3) for step in (0, self.third, FIFTH)]
        return [bass + step for step in (0, FIFTH, *upper)]

    def close(self, lowest: int) -> list[int]:
        """Its three tones within the octave over `lowest`. So each voice moves by little."""
        return [pitch for pitch in range(lowest, lowest + OCTAVE) if pitch % OCTAVE in self.tones]


def midi(name: str) -> int:
    letter, accidental, octave = _parts(_NOTE, name)
    return OCTAVE * (int(octave) + 1) + LETTERS[letter] + ACCIDENTALS[accidental]


def read_tune(text: str, metre: int) -> Iterator[Note]:
    """Read "D4:2 F4:1 r | D4+A4:4". A length holds until the next, and "r" is a rest."""
    now, length = 0.0, 1.0
    for bar in text.split("|"):
        for word in bar.split():
            names, _, written = word.partition(":")
            length = float(written or length)
            if names != "r":
                yield from (Note(now, length, midi(name)) for name in names.split("+"))
            now += length
        if now % metre:
            raise ValueError(f"this bar does not end on a bar line: {bar.strip()}")


def read_chords(text: str, metre: int) -> Iterator[Chord]:
    """Read "Dm Bb,C F": a word for each bar, which commas divide evenly."""
    for number, bar in enumerate(text.split()):
        symbols = bar.split(",")
        length = metre / len(symbols)
        for nth, symbol in enumerate(symbols):
            letter, accidental, quality = _parts(_CHORD, symbol)
            root = (LETTERS[letter] + ACCIDENTALS[accidental]) % OCTAVE
            yield Chord(number * metre + nth * length, length, root, THIRDS[quality])


def _parts(pattern: re.Pattern[str], word: str) -> tuple[str, ...]:
    if (found := pattern.fullmatch(word)) is None:
        raise ValueError(f"cannot read {word!r}")
    return found.groups()
