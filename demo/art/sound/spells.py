"""Magic, and the great bell."""

import numpy as np
from numpy.random import Generator

from demo.art.sound.dsp import (
    Signal,
    contour,
    decay,
    layer,
    mix,
    noise,
    resonate,
    saturate,
    tone,
    vary,
    wander,
)
from demo.art.sound.instruments import bell, choir, drum, pitch, viols
from demo.art.sound.matter import (
    BONE,
    GLASS,
    STONE,
    bubble,
    burst,
    crackle,
    crunch,
    debris,
    flames,
    shower,
    squelch,
    thud,
    whoosh,
)
from demo.art.sound.studio import CAVERN, CHAMBER, VAULT, reverb
from demo.art.sound.throat import Throat, utter


def shimmer(rng: Generator, seconds: float, hertz: tuple[float, ...]) -> Signal:
    """Glassy, unrelated tones that glide together and flicker apart."""
    glide = contour(seconds, hertz)
    ratios = (1, 1.19, 1.5, 2.01, 2.67, 3.02, 4.1)
    return mix(
        *(
            tone(glide * vary(rng, ratio, 0.01)) * (1 + wander(rng, seconds, 17)) / ratio
            for ratio in ratios
        )
    )


def fire_cast(rng: Generator) -> Signal:
    ignition = whoosh(rng, 0.7, (180, 1100, 800, 450, 250), (0, 1, 0.8, 0.55, 0.35, 0.2, 0))
    burning = flames(rng, 0.9) * contour(0.9, (0, 1, 0.6, 0.3, 0.1, 0))
    cast = mix(layer(ignition), layer(burning, -1), layer(thud(rng, 70, 0.3), -6, 0.04))
    return reverb(rng, saturate(cast, 1.8), CHAMBER, -10)


def explosion(rng: Generator) -> Signal:
    seconds = 1.7
    fireball = resonate(noise(rng, seconds), contour(seconds, (1100, 260, 130, 80, 60)), 0.7)
    churning = fireball * decay(seconds, 0.004) * (1 + 0.5 * wander(rng, seconds, 28))
    blast = mix(layer(churning), layer(thud(rng, 48, 0.8)), layer(burst(rng, 0.1, 500, 8000), -4))
    aftermath = mix(
        layer(saturate(blast, 3)),
        layer(debris(rng, STONE, (400, 2600), 30, 1.1), -18, 0.15),
        layer(flames(rng, seconds) * decay(seconds, 0.3), -12),
    )
    return reverb(rng, aftermath, VAULT, -10)


def frost(rng: Generator) -> Signal:
    freezing = mix(
        layer(whoosh(rng, 0.8, (1500, 5000, 3600, 2400), (0, 1, 0.7, 0.4, 0.2, 0)), -3),
        layer(crunch(rng, 0.7, 2200, 11_000, density=420), -1, 0.04),
        layer(debris(rng, GLASS, (1700, 5600), 26, 0.65, ring=0.6), -2, 0.05),
        layer(thud(rng, 110, 0.25), -6),
    )
    return reverb(rng, freezing, VAULT, -10)


def lightning(rng: Generator) -> Signal:
    seconds = 0.55
    mains = np.sign(tone(vary(rng, 105) * (1 + 0.3 * wander(rng, seconds, 45))))
    sputter = np.maximum(wander(rng, seconds, 55) + 0.5, 0) ** 2
    arc = noise(rng, seconds, 700, 10_000) * (1 + mains) + 0.35 * mains
    thunder = burst(rng, 1.4, 45, 380, attack=0.05) * (1 + 0.7 * wander(rng, 1.4, 14))
    bolt = mix(
        layer(burst(rng, 0.09, 600, 12_000, attack=0.0003), 1),
        layer(saturate(arc * sputter, 3) * decay(seconds) ** 0.5, -2),
        layer(thunder, -3, 0.03),
    )
    return reverb(rng, bolt, VAULT, -11)


def teleport(rng: Generator) -> Signal:
    leaving = shimmer(rng, 0.22, (260, 480, 1500)) * contour(0.22, (0, 0.3, 0.7, 1, 0))
    arriving = shimmer(rng, 0.7, (1300, 620, 520, 490)) * decay(0.7, 0.01)
    blink = mix(
        layer(leaving, -4),
        layer(whoosh(rng, 0.24, (400, 1300, 5000), (0, 0.5, 0.8, 1, 0)), -3),
        layer(thud(rng, 95, 0.22), -2, 0.2),
        layer(arriving, -3, 0.2),
    )
    return reverb(rng, blink, VAULT, -7)


def summon(rng: Generator) -> Signal:
    calling = mix(
        *(layer(choir(rng, pitch(note), 1.1), -6) for note in ("D3", "Ab3", "D4")),
        layer(whoosh(rng, 0.75, (120, 350, 1600), (0, 0.4, 0.7, 1, 0)), -2),
        layer(drum(rng, 58, 0.9), 1, 0.65),
    )
    return reverb(rng, calling, VAULT, -5)


def raise_dead(rng: Generator) -> Signal:
    gasp = Throat(62, 1.25, breath=0, growl=0.7, rattle=21)
    rising = mix(
        layer(debris(rng, BONE, (420, 1900), 36, 0.9)[::-1], -3),
        layer(utter(rng, gasp, "uoa", 1.2, (0.7, 1, 1.6), (0, 0.4, 0.8, 1, 0)), -2),
        layer(crackle(rng, contour(1.1, (200, 900, 0)), 120, 1300), -6),
        *(layer(viols(rng, pitch(note), 1.3), -9) for note in ("D2", "Eb3")),
    )
    return reverb(rng, rising, VAULT, -7)


def war_cry(rng: Generator) -> Signal:
    melody, swell = (0.8, 1.15, 1.22, 1.18, 1.1, 0.8), (0.5, 1, 1, 0.9, 0.7, 0)
    throats = (
        Throat(165, 1, breath=-9, growl=0.4, strain=3.5),
        Throat(82, 1.25, breath=-8, growl=0.6, strain=3),
    )
    shout, undertone = (utter(rng, throat, "yaaay", 0.95, melody, swell) for throat in throats)
    cry = mix(layer(shout), layer(undertone, -5), layer(drum(rng, 60, 0.7), -2))
    return reverb(rng, cry, VAULT, -7)


def whirlwind(rng: Generator) -> Signal:
    turns = (
        layer(whoosh(rng, 0.3, (300, 750, 1400, 600, 300), (0, 0.6, 1, 0.5, 0)), 0, 0.19 * turn)
        for turn in range(5)
    )
    gale = whoosh(rng, 1.25, (140, 330, 380, 170), (0, 0.9, 1, 0.9, 0))
    return reverb(rng, mix(*turns, layer(gale, -3)), CHAMBER, -13)


def poison_spit(rng: Generator) -> Signal:
    spit = mix(
        layer(squelch(rng, 0.2)),
        layer(whoosh(rng, 0.3, (1400, 3800, 2400), (0, 1, 0.5, 0.2, 0)), -2, 0.03),
        layer(shower(rng, lambda: bubble(rng.uniform(300, 1300)), 16, 0.45), -6, 0.06),
        layer(crunch(rng, 0.6, 4000, 10_000, density=4000), -13, 0.1),
    )
    return reverb(rng, spit, CHAMBER, -14)


def portal(rng: Generator) -> Signal:
    swell = (0, 0.7, 1, 0.6, 0.3, 0)
    opening = mix(
        layer(whoosh(rng, 1.6, (110, 700, 1900, 900, 400), swell), -2),
        layer(shimmer(rng, 1.7, (147, 270, 294, 294)) * contour(1.7, swell), -2),
        layer(thud(rng, 50, 0.9), -3),
    )
    return reverb(rng, opening, VAULT, -4)


def bell_toll(rng: Generator) -> Signal:
    toll = mix(layer(bell(rng, pitch("D3"), 14)), layer(thud(rng, 55, 0.5), -8))
    return reverb(rng, saturate(toll, 1.1), CAVERN, -7)
