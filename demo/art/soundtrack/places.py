"""Beds for the lands and their weathers, and the stray noises that are heard over them."""

from collections.abc import Callable

import numpy as np
from numpy.random import Generator

from demo.art.sound.dsp import (
    TAU,
    Signal,
    band,
    clock,
    contour,
    decay,
    fade,
    layer,
    mix,
    noise,
    pan,
    resonate,
    samples,
    tone,
    vary,
    wander,
)
from demo.art.sound.matter import PLATE, STONE, WOOD, bubble, burst, crackle, creak, flames, strike
from demo.art.sound.studio import CATHEDRAL, CAVERN, VAULT, Room, reverb, wrap
from demo.art.sound.throat import Throat, utter

OVERLAP = 1.5


def _bed(texture: Callable[[float], Signal], seconds: float) -> Signal:
    """An endless noise as a loop. Each ear hears its own take."""
    ears = [fade(texture(seconds + OVERLAP), OVERLAP, OVERLAP) for _ in range(2)]
    return wrap(np.array(ears), seconds)


def _strewn(
    rng: Generator, event: Callable[[], Signal], count: int, seconds: float, room: Room, wet: float
) -> Signal:
    """A loop of events from all sides, near and far, at uneven times."""
    tape = np.zeros((2, samples(2 * seconds)))
    for nth in range(count):
        sound = pan(layer(event(), rng.uniform(-10, 0)), rng.uniform(-0.8, 0.8))
        at = samples((nth + rng.random()) * seconds / count)
        tape[:, at : at + sound.shape[1]] += sound
    return wrap(reverb(rng, tape, room, wet), seconds)


def _pipes(rng: Generator, seconds: float, notes: tuple[float, ...], sharpness: float) -> Signal:
    air = noise(rng, seconds, 40, 3000)
    return mix(
        *(
            resonate(air, hertz, sharpness) * (1 + 0.9 * wander(rng, seconds, 0.3))
            for hertz in notes
        )
    )


def _lapping(rng: Generator) -> Signal:
    seconds = vary(rng, 0.9, 0.3)
    slop = resonate(noise(rng, seconds, 150, 2500), contour(seconds, (350, 700, 450)), 2)
    gulps = (layer(bubble(rng.uniform(300, 900)), -8, rng.uniform(0.2, 0.6)) for _ in range(3))
    return mix(layer(slop * contour(seconds, (0, 1, 0.35, 0))), *gulps)


def rain(rng: Generator) -> Signal:
    def falling(seconds: float) -> Signal:
        weight = 1 + 0.2 * wander(rng, seconds, 0.4)
        hiss, patter = noise(rng, seconds, 500, 6000), crackle(rng, 900 * weight, 700, 7000)
        return mix(layer(hiss, -2), layer(patter), layer(noise(rng, seconds, 90, 500), -9)) * weight

    drips = _strewn(rng, lambda: bubble(rng.uniform(900, 2600), 0.035), 110, 18, VAULT, -12)
    return mix(layer(_bed(falling, 18)), layer(drips, -9))


def gale(rng: Generator) -> Signal:
    gusts = wander(rng, 20 + OVERLAP, 0.6)

    def blowing(seconds: float) -> Signal:
        speed = 1 + 0.35 * gusts + 0.1 * wander(rng, seconds, 3)
        air = noise(rng, seconds, 40, 5000)
        shriek = resonate(air, 780 * speed, 30) + 0.6 * resonate(air, 1240 * speed, 40)
        buffeting = noise(rng, seconds, 40, 160) * (1 + 0.6 * wander(rng, seconds, 9))
        roar = resonate(air, 480 * speed, 0.8)
        return mix(layer(roar), layer(shriek, -5), layer(buffeting, -4)) * speed**1.5

    return _bed(blowing, 20)


def surf(rng: Generator) -> Signal:
    def wave() -> Signal:
        seconds = vary(rng, 9)
        body = noise(rng, seconds, 60, 700) * contour(seconds, (0, 0.3, 1, 0.45, 0.2, 0.05, 0))
        foam = noise(rng, seconds, 700, 6000) * contour(seconds, (0, 0.03, 0.9, 0.7, 0.3, 0.1, 0))
        drag = contour(seconds, (0, 0, 0, 0.2, 1, 0.6, 0))
        shingle = crackle(rng, 2500 * drag, 1200, 5000) * drag
        return mix(layer(body), layer(foam, -4), layer(shingle, -13))

    offing = _bed(lambda seconds: noise(rng, seconds, 60, 900), 28)
    return mix(layer(_strewn(rng, wave, 5, 28, VAULT, -2)), layer(offing, -14))


def frogs(rng: Generator) -> Signal:
    def croaking() -> Signal:
        hertz, rate, seconds = rng.uniform(380, 1300), rng.uniform(28, 70), rng.uniform(0.14, 0.3)
        pulses = np.diff(np.floor(rate * clock(seconds)), prepend=-1)
        voice = resonate(pulses, hertz, 9) + 0.5 * resonate(pulses, 2.3 * hertz, 12)
        croak = voice * contour(seconds, (0.2, 1, 0.8, 0))
        return mix(*(layer(croak, 0, nth * 2 * seconds) for nth in range(rng.integers(2, 6))))

    reeds = _bed(lambda s: noise(rng, s, 1500, 5000) * (1 + 0.7 * wander(rng, s, 0.5)), 24)
    water = _strewn(rng, lambda: _lapping(rng), 7, 24, VAULT, -8)
    return mix(
        layer(_strewn(rng, croaking, 30, 24, VAULT, -4)), layer(reeds, -24), layer(water, -9)
    )


def birdsong(rng: Generator) -> Signal:
    def syllable(hertz: float, seconds: float) -> Signal:
        glide = hertz * contour(seconds, list(rng.uniform(0.78, 1.28, 3)))
        return tone(glide) * np.sin(np.pi * clock(seconds) / seconds) ** 1.5

    def song() -> Signal:
        """A blackbird's few fluted notes, or a finch's falling trill."""
        if rng.random() < 0.55:
            notes = [syllable(rng.uniform(1700, 2900), rng.uniform(0.09, 0.24)) for _ in range(6)]
        else:
            notes = [one for hertz in (4600, 3900, 3200) for one in [syllable(hertz, 0.05)] * 5]
        return np.concatenate([np.pad(note, (0, samples(0.035))) for note in notes])

    return _strewn(rng, song, 17, 36, VAULT, -5)


def flood(rng: Generator) -> Signal:
    """Water among pillars, in a nave that hums on the drowned bell's note."""
    nave = _bed(lambda seconds: _pipes(rng, seconds, (55, 110, 165, 220, 330), 30), 22)
    water = _strewn(rng, lambda: _lapping(rng), 16, 22, CATHEDRAL, -1)
    return mix(layer(water), layer(nave, -6))


def ice_air(rng: Generator) -> Signal:
    def tinkle() -> Signal:
        return np.sin(TAU * rng.uniform(2200, 5200) * clock(0.5)) * decay(0.5)

    throat = _bed(lambda seconds: _pipes(rng, seconds, (92, 370, 554, 831, 1109), 70), 20)
    return mix(layer(throat), layer(_strewn(rng, tinkle, 14, 20, CATHEDRAL, 0), -12))


def workings(rng: Generator) -> Signal:
    """Picks in far galleries, and props that take the weight."""

    def picking() -> Signal:
        hertz, beat = vary(rng, 1100, 0.3), vary(rng, 0.95)
        blows = (
            mix(layer(strike(rng, PLATE, hertz, 0.6, 0.25)), layer(strike(rng, STONE, 380), -2))
            for _ in range(4)
        )
        return band(mix(*(layer(one, 0, nth * beat) for nth, one in enumerate(blows))), 200, 3000)

    def groan() -> Signal:
        return creak(rng, WOOD, vary(rng, 150), 1.6, (10, 26, 45, 18, 9))

    air = _bed(lambda seconds: _pipes(rng, seconds, (46, 69, 139), 8), 26)
    picks, props = _strewn(rng, picking, 5, 26, CAVERN, 4), _strewn(rng, groan, 2, 26, CAVERN, 0)
    return mix(layer(air, -3), layer(picks), layer(props, -5))


def furnace(rng: Generator) -> Signal:
    def steam() -> Signal:
        return burst(rng, vary(rng, 3), 1800, 7000, 0.15)

    def glop() -> Signal:
        return bubble(rng.uniform(70, 190), vary(rng, 0.25))

    roar = _bed(lambda seconds: band(flames(rng, seconds), 40, 1400), 20)
    vents, bronze = _strewn(rng, steam, 3, 20, CAVERN, -3), _strewn(rng, glop, 34, 20, VAULT, -6)
    return mix(layer(roar), layer(vents, -12), layer(bronze, -5))


def thunder(rng: Generator) -> Signal:
    seconds = 5.5
    tearing = crackle(rng, 5000 * decay(1.2, 0.02), 250, 4000) * decay(1.2, 0.01) ** 0.5
    rolling = (1 + 0.45 * wander(rng, seconds, 7)) ** 2 * decay(seconds, 0.12) ** 0.45
    rumble = mix(layer(noise(rng, seconds, 35, 170)), layer(noise(rng, seconds, 150, 600), -8))
    return fade(mix(layer(tearing, -4), layer(rumble * rolling)), 0.004, 1.5)


def gull(rng: Generator) -> Signal:
    throat = Throat(vary(rng, 900), 0.5, breath=-14, growl=0.25, strain=2.5)
    cries = (utter(rng, throat, "iea", long, (0.85, 1.25, 1.1, 0.8)) for long in (0.45, 0.2, 0.2))
    times = (0, 0.6, 0.9)
    return mix(*(layer(cry, -3 * at, at) for cry, at in zip(cries, times, strict=True)))


def bittern(rng: Generator) -> Signal:
    note = tone(contour(0.55, (150, 168, 160, 145)))
    boom = (note + 0.15 * note**2) * contour(0.55, (0, 1, 0.8, 0))
    return reverb(rng, mix(layer(boom, -4), layer(boom, 0, 1.1)), VAULT, -6)


def far_ice(rng: Generator) -> Signal:
    """High notes travel faster through ice, so a far crack arrives as a falling whistle."""
    pings = (
        layer(tone(250 + 3800 / (1 + clock(0.7) / vary(rng, 0.05)) ** 2) * decay(0.7), -4 * nth, at)
        for nth, at in enumerate((0, 0.13, 0.37))
    )
    return reverb(rng, mix(layer(burst(rng, 0.08, 300, 6000), -3), *pings), VAULT, -3)


def gong(rng: Generator) -> Signal:
    """Its high modes bloom after the blow."""
    time = clock(4)
    modes = (
        np.sin(TAU * vary(rng, 110 * ratio, 0.02) * time) * decay(4, 0.01 * ratio**1.4) / ratio**0.6
        for ratio in np.geomspace(1, 26, 44)
    )
    return mix(layer(mix(*modes)), layer(strike(rng, PLATE, 110, 0.4, 5)))
