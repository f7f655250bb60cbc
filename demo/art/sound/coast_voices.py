"""The creatures of the coast, and the noises that their tricks make."""

from numpy.random import Generator

from demo.art.sound.creatures import Creature, Cry
from demo.art.sound.dsp import Signal, contour, layer, mix, noise, tone, vary, wander
from demo.art.sound.instruments import bell, choir, pitch
from demo.art.sound.matter import (
    BONE,
    PLATE,
    SHELL,
    WOOD,
    bubble,
    burst,
    crackle,
    creak,
    debris,
    flames,
    rustle,
    shower,
    squelch,
    strike,
    thud,
    whoosh,
)
from demo.art.sound.studio import CHAMBER, VAULT, reverb
from demo.art.sound.throat import Throat


def _gurgle(rng: Generator, seconds: float) -> Signal:
    return shower(rng, lambda: bubble(rng.uniform(220, 750)), int(8 + 30 * seconds), seconds)


def _clicking(rng: Generator, seconds: float) -> Signal:
    return creak(rng, SHELL, vary(rng, 700), seconds, (14, 22, 11))


def _drowned_bronze(rng: Generator, seconds: float) -> Signal:
    return mix(layer(bell(rng, pitch("A3"), 1.5 * seconds)), layer(_gurgle(rng, seconds), -6))


def _thump(rng: Generator, at: float) -> Signal:
    return mix(layer(thud(rng, 72, 0.3), 0, at), layer(rustle(rng, 0.3), -12, at))


def _slop(rng: Generator, at: float) -> Signal:
    return layer(splash(rng), 0, at / 2)


def _crack(rng: Generator, at: float) -> Signal:
    return layer(debris(rng, SHELL, (300, 1400), 16, 0.5), 0, at / 2)


def _rattle(rng: Generator, at: float) -> Signal:
    return layer(debris(rng, BONE, (500, 1500), 6, 0.4), 0, at)


def _founder(rng: Generator, at: float) -> Signal:
    return mix(layer(bell(rng, pitch("A2"), 3), 0, at), layer(breaker(rng), -3, at))


CREATURES = {
    "wrecker": Creature(
        Throat(112, 1.05, -10, 0.45, strain=2.4), Cry("ooi", 0.4, (1.2, 1.7, 1.5)), _thump
    ),
    "shield-crab": Creature(
        Throat(150, 0.6, 10, 0.9, 40), Cry("yi", 0.5, (1, 1.1)), _crack, _clicking, 0.7
    ),
    "bog-leech": Creature(
        Throat(260, 0.6, 8, 0.7, 30), Cry("uiu", 0.45, (0.8, 1.4, 1)), _slop, squelch, 0.7
    ),
    "corpse-candle": Creature(
        Throat(520, 0.7, 4, 0.05, strain=0.5), Cry("ui", 0.16, (1, 1.3), 3), _rattle, flames, 0.7
    ),
    "drowned": Creature(
        Throat(92, 1.25, -12, 0.5, 13, 2), Cry("uouu", 1, (0.9, 1.15, 1, 0.8)), _slop, _gurgle, 1.2
    ),
    "marsh-hag": Creature(
        Throat(340, 0.8, -5, 0.6, 28, 2.6), Cry("ia", 0.11, (1.5, 1.1), 6), _thump
    ),
    "gallows-heron": Creature(
        Throat(290, 0.62, -3, 0.95, 58, 4), Cry("aae", 0.3, (1, 1.25, 0.9), 2), _thump, pace=0.7
    ),
    "chorister": Creature(
        Throat(392, 0.86, -12, 0.04, strain=0.6),
        Cry("oaa", 0.9, (1, 1.125, 1.125)),
        _slop,
        _gurgle,
        room=VAULT,
        wet=-5,
    ),
    "brine-jelly": Creature(
        Throat(170, 1.3, -14, 0.1, 9), Cry("uou", 0.2, (0.7, 1.5, 0.9), 2), _slop, _gurgle, 0.6
    ),
    "wreck-captain": Creature(
        Throat(185, 0.92, -8, 0.5, strain=3.2),
        Cry("yaa", 0.22, (1.3, 1.45, 1), 4),
        _thump,
        pace=1.4,
    ),
    "drowned-abbess": Creature(
        Throat(220, 1, -8, 0.12, 6),
        Cry("uoaao", 1.7, (1, 1.2, 1.5, 1.5, 1.35)),
        _founder,
        _drowned_bronze,
        1.8,
        VAULT,
        -3,
    ),
}


def splash(rng: Generator) -> Signal:
    slap = mix(layer(thud(rng, 120, 0.15), -4), layer(burst(rng, 0.5, 500, 7000, 0.01)))
    return mix(slap, layer(_gurgle(rng, 0.5), -5, 0.05))


def breaker(rng: Generator) -> Signal:
    roar = noise(rng, 1.8, 50, 500) * contour(1.8, (0, 1, 0.7, 0.3, 0.1, 0))
    hiss = whoosh(rng, 1.8, (600, 2200, 4200), (0, 1, 0.8, 0.4, 0.15, 0))
    return mix(layer(roar), layer(hiss, -1), layer(_gurgle(rng, 1.2), -12, 0.3))


def cannon(rng: Generator) -> Signal:
    shot = mix(
        layer(thud(rng, 48, 0.9)),
        layer(burst(rng, 0.5, 90, 3500), -1),
        layer(debris(rng, WOOD, (200, 900), 12, 0.6), -12, 0.12),
    )
    return reverb(rng, shot, VAULT, -9)


def fuse(rng: Generator) -> Signal:
    swell = contour(1.2, (0, 1, 0.8, 1, 0.8, 0))
    sputter = crackle(rng, 300 * swell, 2000, 9000)
    return mix(layer(noise(rng, 1.2, 3000, 9000) * swell), layer(sputter, -4))


def whistle(rng: Generator) -> Signal:
    """A bosun's call."""
    hertz = 1900 * contour(1, (0.8, 1, 1, 1.33, 1.33, 1.33, 1)) * (1 + 0.015 * wander(rng, 1, 40))
    pipe = mix(layer(tone(hertz)), layer(noise(rng, 1, 1500, 4000), -20))
    return reverb(rng, pipe * contour(1, (0, 1, 1, 1, 1, 0.8, 0)), CHAMBER, -12)


def unsheathe(rng: Generator) -> Signal:
    scrape = whoosh(rng, 0.35, (2500, 4500, 6500), (0, 0.6, 1, 0))
    return mix(layer(scrape), layer(strike(rng, PLATE, 1900), -3, 0.28))


def hymn(rng: Generator) -> Signal:
    notes = (("D4", 0), ("F4", 0.5), ("A4", 1))
    sung = mix(*(layer(choir(rng, pitch(note), 1.4), 0, at) for note, at in notes))
    return reverb(rng, sung, VAULT, -6)


def drowned_toll(rng: Generator) -> Signal:
    return reverb(rng, _drowned_bronze(rng, 1.6), VAULT, -6)


NOISES = (splash, breaker, cannon, fuse, whistle, unsheathe, hymn, drowned_toll)
