"""What each creature says when it sees its foe, is hurt, and dies."""

from collections.abc import Callable
from typing import NamedTuple

from numpy.random import Generator

from demo.art.sound.dsp import Signal, layer, mix, vary
from demo.art.sound.instruments import bell, pitch
from demo.art.sound.matter import BONE, PLATE, SHELL, creak, debris, rustle, squelch, thud, whoosh
from demo.art.sound.studio import CHAMBER, VAULT, Room, reverb
from demo.art.sound.throat import Throat, utter

Noise = Callable[[Generator, float], Signal]
"""Takes seconds: when a fall lands, or how long the noise of a body lasts."""


class Cry(NamedTuple):
    vowels: str
    seconds: float
    melody: tuple[float, ...]  # Multiples of the throat's pitch.
    repeats: int = 1


class Creature(NamedTuple):
    throat: Throat
    alert: Cry
    fall: Noise
    body: Noise | None = None  # Heard along with every cry.
    pace: float = 1  # How long its cries of pain last, where a man's is 1.
    room: Room = CHAMBER
    wet: float = -13  # The room's answer, in decibels from the direct sound.


HURT = (Cry("yay", 0.24, (1.25, 1.4, 0.95)), Cry("oyu", 0.21, (1.35, 1.2, 0.85)))
DEATH = (
    Cry("aayou", 0.95, (1.4, 1.7, 1.45, 1.1, 0.75, 0.5)),
    Cry("eaayu", 0.85, (1.6, 1.55, 1.2, 1.05, 0.7, 0.55)),
)


def _slump(rng: Generator, at: float) -> Signal:
    return mix(
        layer(thud(rng, 68, 0.3), 0, at),
        layer(thud(rng, 90, 0.18), -6, at + vary(rng, 0.14)),
        layer(rustle(rng, 0.3), -13, at),
    )


def _burst_open(rng: Generator, at: float) -> Signal:
    return mix(layer(squelch(rng, 0.45), 0, at / 2), layer(thud(rng, 110, 0.16), -3, at))


def _fall_apart(rng: Generator, at: float) -> Signal:
    return layer(debris(rng, BONE, (380, 2000), 42, 0.85, ring=1.3), 0, at / 4)


def _dissolve(rng: Generator, at: float) -> Signal:
    return layer(whoosh(rng, 1.2, (500, 1500, 4500), (0, 1, 0.7, 0.35, 0)), 0, at / 2)


def _crash(rng: Generator, at: float) -> Signal:
    return mix(
        layer(thud(rng, 45, 0.9), 0, at),
        layer(bell(rng, pitch("Ab2"), 4), -2, at),
        layer(debris(rng, PLATE, (200, 1100), 14, 0.9), -6, at),
    )


def _chattering_teeth(rng: Generator, seconds: float) -> Signal:
    return creak(rng, BONE, vary(rng, 850), seconds, (19, 26, 15))


def _chittering(rng: Generator, seconds: float) -> Signal:
    return creak(rng, SHELL, vary(rng, 1900), seconds, (35, 70, 28, 55))


def _ghostly_double(rng: Generator, seconds: float) -> Signal:
    echo = Throat(vary(rng, 470), 0.8, breath=-8, growl=0.02)
    return utter(rng, echo, "uiu", seconds, (0.9, 1.15, 0.8), (0, 0.7, 1, 0))


def _bronze_chest(rng: Generator, seconds: float) -> Signal:
    return bell(rng, vary(rng, pitch("D3"), 0.03), seconds * 1.8)


CREATURES = {
    "hero": Creature(
        Throat(128, breath=-11, growl=0.22), Cry("yaa", 0.35, (1.1, 1.4, 1.1)), _slump
    ),
    "skeleton": Creature(
        Throat(85, 0.9, breath=7, growl=0.8),
        Cry("eaa", 0.65, (1, 1.2, 0.9)),
        _fall_apart,
        _chattering_teeth,
        pace=0.8,
    ),
    "zombie": Creature(
        Throat(80, 1.15, breath=-9, growl=0.6, rattle=23, strain=2),
        Cry("uoayu", 1.25, (0.85, 1.1, 1.25, 1, 0.75)),
        _slump,
        squelch,
        pace=1.45,
    ),
    "gnawer": Creature(
        Throat(720, 0.45, breath=-6, growl=0.45, rattle=47),
        Cry("ie", 0.11, (1, 1.5, 1.1), repeats=3),
        _burst_open,
        pace=0.6,
    ),
    "spider": Creature(
        Throat(380, 0.42, breath=9, growl=0.9, rattle=62),
        Cry("eii", 0.6, (1, 1.3, 1.1)),
        _burst_open,
        _chittering,
        pace=0.8,
    ),
    "hound": Creature(
        Throat(235, 0.92, breath=-5, growl=0.7, rattle=34, strain=3),
        Cry("oau", 0.19, (0.9, 1.5, 1.2, 0.65), repeats=2),
        _slump,
        pace=0.85,
    ),
    "shaman": Creature(
        Throat(205, 0.8, breath=-8, growl=0.4, strain=2.2),
        Cry("eae", 0.14, (1.3, 1.45, 1.05), repeats=4),
        _slump,
    ),
    "brute": Creature(
        Throat(72, 1.45, breath=-6, growl=0.85, rattle=29, strain=3.5),
        Cry("oaaao", 1.1, (0.8, 1.35, 1.45, 1.25, 0.8)),
        _slump,
        pace=1.5,
    ),
    "wraith": Creature(
        Throat(330, 0.9, breath=3, growl=0.04, strain=0.5),
        Cry("uoaiu", 1.2, (0.8, 1.3, 1.5, 1.2, 0.9)),
        _dissolve,
        _ghostly_double,
        pace=1.5,
        room=VAULT,
        wet=0,
    ),
    "bell-warden": Creature(
        Throat(54, 1.7, breath=-7, growl=0.7, rattle=19, strain=4),
        Cry("uoaaou", 1.9, (0.8, 1.2, 1.5, 1.4, 1.2, 0.7)),
        _crash,
        _bronze_chest,
        pace=2.3,
        room=VAULT,
        wet=-5,
    ),
}


def alert(rng: Generator, creature: Creature) -> Signal:
    return reverb(rng, _cry(rng, creature, creature.alert, 1), creature.room, creature.wet)


def hurt(rng: Generator, creature: Creature) -> Signal:
    cry = _cry(rng, creature, HURT[rng.integers(len(HURT))], creature.pace)
    return reverb(rng, cry, creature.room, creature.wet)


def death(rng: Generator, creature: Creature) -> Signal:
    cry = DEATH[rng.integers(len(DEATH))]
    fall = creature.fall(rng, 0.65 * cry.seconds * creature.pace)
    dying = mix(layer(_cry(rng, creature, cry, creature.pace)), layer(fall, -2))
    return reverb(rng, dying, creature.room, creature.wet)


def _cry(rng: Generator, creature: Creature, cry: Cry, pace: float) -> Signal:
    seconds = vary(rng, cry.seconds * pace, 0.12)
    syllables = []
    for nth in range(cry.repeats):
        melody = [vary(rng, step * 0.95**nth, 0.07) for step in cry.melody]
        syllable = utter(rng, creature.throat, cry.vowels, seconds, melody)
        syllables.append(layer(syllable, -nth, vary(rng, 1.25, 0.03) * seconds * nth))
    if creature.body:
        syllables.append(layer(creature.body(rng, seconds), -6))
    return mix(*syllables)
