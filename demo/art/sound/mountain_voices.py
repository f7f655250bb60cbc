"""The voices of Act III's creatures, and the noises of what they do."""

from numpy.random import Generator

from demo.art.sound.creatures import CREATURES as OLD
from demo.art.sound.creatures import Creature, Cry
from demo.art.sound.dsp import Signal, contour, layer, mix, noise, vary
from demo.art.sound.instruments import bell, pitch
from demo.art.sound.matter import (
    GLASS,
    PLATE,
    STONE,
    WOOD,
    bubble,
    burst,
    crackle,
    creak,
    crunch,
    debris,
    flames,
    rustle,
    shower,
    strike,
    thud,
    whoosh,
)
from demo.art.sound.studio import CHAMBER, VAULT, reverb
from demo.art.sound.throat import Throat, utter

SLUMP = OLD["hero"].fall


def _straining_ice(rng: Generator, seconds: float) -> Signal:
    return creak(rng, GLASS, vary(rng, 700), seconds, (14, 40, 22))


def _hinges(rng: Generator, seconds: float) -> Signal:
    return creak(rng, PLATE, vary(rng, 240), seconds, (30, 75, 45))


def _boiling(rng: Generator, seconds: float) -> Signal:
    bubbles = shower(
        rng, lambda: bubble(rng.uniform(110, 420), 0.09), int(24 * seconds) + 3, seconds
    )
    return mix(layer(bubbles), layer(flames(rng, seconds) * contour(seconds, (0, 1, 0.6, 0)), -4))


def _little_bells(rng: Generator, seconds: float) -> Signal:
    return debris(rng, GLASS, (1900, 3000), 5, seconds)


def _clatter(rng: Generator, at: float) -> Signal:
    scrap = debris(rng, PLATE, (180, 900), 9, 0.5)
    return mix(layer(thud(rng, 60, 0.4), 0, at), layer(scrap, 0, at))


def _go_out(rng: Generator, at: float) -> Signal:
    return layer(burst(rng, 0.8, 2500, 9000, 0.05), -4, at / 2)


CREATURES = {
    "rime-wolf": Creature(
        Throat(150, 0.95, breath=-4, growl=0.85, rattle=27, strain=2.5),
        Cry("uoyo", 0.75, (0.8, 1, 1.15, 0.9)),
        SLUMP,
        pace=0.75,
    ),
    "crag-ram": Creature(
        Throat(165, 1.05, breath=-12, growl=0.35, rattle=9, strain=3),
        Cry("eaae", 0.75, (1, 1.15, 1.1, 0.95)),
        SLUMP,
        pace=1.1,
    ),
    "stilled": Creature(
        Throat(105, 1.05, breath=4, growl=0.3),
        Cry("oaa", 0.6, (0.6, 0.9, 1.4, 1.3)),
        _clatter,
        _straining_ice,
    ),
    "snow-troll": Creature(
        Throat(62, 1.5, breath=-10, growl=0.55, rattle=14, strain=3),
        Cry("uou", 0.4, (0.9, 1.45, 1.1), repeats=2),
        SLUMP,
        pace=1.4,
    ),
    "magpie-harpy": Creature(
        Throat(560, 0.62, breath=-3, growl=0.8, rattle=70, strain=3.5),
        Cry("ea", 0.07, (1.2, 1), repeats=6),
        SLUMP,
        rustle,
        pace=0.7,
    ),
    "thrall": Creature(
        Throat(150, 0.95, breath=0, growl=0.15), Cry("oyu", 0.5, (1.3, 1.1, 0.8)), SLUMP
    ),
    "overseer": Creature(
        Throat(108, 1.15, breath=-12, growl=0.45, strain=3.5),
        Cry("ooi", 0.42, (1.2, 1.7, 1.5)),
        SLUMP,
        pace=1.1,
    ),
    "sapper": Creature(
        Throat(270, 0.78, breath=-6, growl=0.3, strain=2),
        Cry("ie", 0.1, (1.3, 1.5, 1.2), repeats=5),
        SLUMP,
        pace=0.7,
    ),
    "bronze-sentinel": Creature(
        Throat(98, 1.3, breath=-25, growl=0, strain=5), Cry("uo", 0.7, (1, 1, 1)), _clatter, _hinges
    ),
    "slagling": Creature(
        Throat(310, 0.6, breath=2, growl=0.9, rattle=18),
        Cry("oei", 0.4, (0.7, 1.1, 1.6)),
        _go_out,
        _boiling,
        pace=0.65,
    ),
    "silent-brother": Creature(
        Throat(92, 1.9, breath=-18, growl=0.05, strain=0.5), Cry("uu", 0.8, (1, 1, 0.94)), SLUMP
    ),
    "white-hart": Creature(
        Throat(190, 1.3, breath=-10, growl=0.25, strain=2.5),
        Cry("uoeiiu", 1.7, (0.6, 1, 2, 3, 3.1, 1)),
        SLUMP,
        _little_bells,
        pace=1.5,
        room=VAULT,
        wet=-6,
    ),
    "crucible-golem": Creature(
        Throat(44, 2, breath=-3, growl=0.9, rattle=11, strain=4),
        Cry("uooau", 1.6, (0.8, 1.1, 1.3, 1.2, 0.7)),
        _clatter,
        _boiling,
        pace=1.8,
        room=VAULT,
        wet=-8,
    ),
    "founder": Creature(
        Throat(88, 1.15, breath=-6, growl=0.3, rattle=6, strain=1.5),
        Cry("oou", 1.1, (1.1, 1.25, 0.8)),
        _clatter,
        _little_bells,
        pace=1.5,
        room=VAULT,
        wet=-7,
    ),
}


def howl(rng: Generator) -> Signal:
    throat = Throat(400, 0.85, breath=-20, growl=0.04, strain=1)
    cry = utter(rng, throat, "uoouu", 1.6, (0.7, 1.15, 1.25, 1.2, 1.15, 0.85), (0.2, 1, 1, 0.8, 0))
    return reverb(rng, cry, VAULT, -6)


def snort(rng: Generator) -> Signal:
    puffs = (layer(burst(rng, 0.3, 250, 1900, 0.03), 0, at) for at in (0, 0.42))
    scrapes = (layer(crunch(rng, 0.25, 300, 3000), -5, at) for at in (0.2, 0.65))
    return mix(*puffs, *scrapes)


def hooves(rng: Generator) -> Signal:
    beats = (0, 0.07, 0.16, 0.33, 0.4, 0.49, 0.66, 0.73, 0.82)
    falls = (mix(thud(rng, 85, 0.14), 0.3 * strike(rng, WOOD, 330)) for _ in beats)
    return mix(*(layer(fall, -9 * at, at) for fall, at in zip(falls, beats, strict=True)))


def ice_crack(rng: Generator) -> Signal:
    snap = mix(layer(strike(rng, STONE, 900, 1)), layer(crunch(rng, 0.35, 1200, 9000), -3))
    return reverb(rng, mix(snap, layer(_straining_ice(rng, 0.4), -6)), CHAMBER, -10)


def ice_shatter(rng: Generator) -> Signal:
    pieces = debris(rng, GLASS, (1200, 5200), 36, 0.6, ring=0.35)
    return mix(layer(thud(rng, 110, 0.2), -3), layer(burst(rng, 0.2, 1500, 10_000)), layer(pieces))


def whip(rng: Generator) -> Signal:
    swish = whoosh(rng, 0.14, (600, 1500, 3800), (0, 0.5, 1))
    crack = mix(layer(swish, -9), layer(burst(rng, 0.09, 900, 11_000, 0.0003), 0, 0.14))
    return reverb(rng, crack, CHAMBER, -5)


def fuse_hiss(rng: Generator) -> Signal:
    swell = contour(1.2, (0.5, 0.6, 0.8, 1, 0))
    return mix(
        layer(noise(rng, 1.2, 3000, 9000) * swell), layer(crackle(rng, 200 * swell, 1500, 8000))
    )


def gong_raised(rng: Generator) -> Signal:
    return mix(
        layer(strike(rng, PLATE, 190, 0.6, ring=2.6)), layer(strike(rng, PLATE, 285, 0.5, 2), -5)
    )


def hush(rng: Generator) -> Signal:
    return noise(rng, 0.9, 2200, 5200) * contour(0.9, (0, 1, 0.8, 0.5, 0))


def molten_pour(rng: Generator) -> Signal:
    rush = whoosh(rng, 1.3, (200, 520, 300), (0, 1, 0.8, 0))
    return reverb(rng, mix(layer(_boiling(rng, 1.3)), layer(rush, -3)), CHAMBER, -10)


def quench(rng: Generator) -> Signal:
    ticks = debris(rng, PLATE, (900, 1800), 7, 1.1, ring=0.15)
    return mix(layer(burst(rng, 2, 1800, 9000, 0.08)), layer(ticks, -6, 0.3))


def anvil_blow(rng: Generator) -> Signal:
    blow = mix(layer(thud(rng, 52, 0.5)), layer(bell(rng, pitch("D4"), 1.1), -3))
    return reverb(rng, blow, CHAMBER, -9)


def handbell(rng: Generator) -> Signal:
    return mix(layer(bell(rng, pitch("A5"), 1.3)), layer(bell(rng, pitch("A5"), 1.1), -5, 0.16))


def clock_tick(rng: Generator) -> Signal:
    tick = mix(layer(strike(rng, WOOD, 620, 0.9)), layer(strike(rng, PLATE, 1500, ring=0.2), -6))
    return reverb(rng, tick, CHAMBER, -7)


def clock_stops(rng: Generator) -> Signal:
    ticks = (layer(clock_tick(rng), -3, at) for at in (0, 0.14, 0.32, 0.55, 0.84))
    return mix(*ticks, layer(bell(rng, pitch("D3"), 1.8), 0, 1.2))


NOISES = (
    *(howl, snort, hooves, ice_crack, ice_shatter, whip, fuse_hiss, gong_raised, hush),
    *(molten_pour, quench, anvil_blow, handbell, clock_tick, clock_stops),
)
