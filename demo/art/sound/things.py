"""Loot, furniture and the interface."""

from numpy.random import Generator

from demo.art.sound.dsp import Signal, contour, layer, mix, saturate, vary
from demo.art.sound.instruments import bell, choir, drum, lute, pitch, viols
from demo.art.sound.matter import (
    BLADE,
    CLAY,
    COIN,
    GLASS,
    PLATE,
    WOOD,
    bubble,
    burst,
    creak,
    crunch,
    debris,
    rustle,
    squelch,
    strike,
    thud,
    whoosh,
)
from demo.art.sound.spells import shimmer
from demo.art.sound.studio import CHAMBER, VAULT, reverb


def _latch(rng: Generator) -> Signal:
    lift = strike(rng, PLATE, vary(rng, 1150), 0.9, ring=0.12)
    drop = strike(rng, PLATE, vary(rng, 720), 0.9, ring=0.22)
    return mix(layer(lift, -4), layer(drop, 0, vary(rng, 0.055)))


def _gulp(rng: Generator) -> Signal:
    return mix(
        layer(bubble(vary(rng, 190), 0.16)),
        layer(bubble(vary(rng, 420), 0.07), -7, 0.035),
        layer(squelch(rng, 0.12), -15),
    )


def potion(rng: Generator) -> Signal:
    drinking = mix(
        layer(mix(layer(bubble(560, 0.05)), layer(burst(rng, 0.02, 700, 4000), -6)), -2),
        layer(strike(rng, GLASS, 2100, ring=0.4), -13, 0.02),
        *(layer(_gulp(rng), -nth, 0.13 + 0.19 * nth) for nth in range(3)),
    )
    return reverb(rng, drinking, CHAMBER, -18)


def gold(rng: Generator) -> Signal:
    coins = debris(rng, COIN, (2500, 5200), 16, 0.33)
    return reverb(rng, mix(layer(coins), layer(thud(rng, 170, 0.07), -12)), CHAMBER, -17)


def item_drop(rng: Generator) -> Signal:
    tumbling = mix(
        layer(whoosh(rng, 0.24, (600, 1400, 800, 1200), (0, 0.9, 0.3, 1, 0)), -11),
        layer(thud(rng, 115, 0.13), -1, 0.22),
        layer(strike(rng, PLATE, vary(rng, 820), ring=0.4), -4, 0.22),
        layer(strike(rng, PLATE, vary(rng, 900), ring=0.3), -12, 0.32),
    )
    return reverb(rng, tumbling, CHAMBER, -15)


def item_pick_up(rng: Generator) -> Signal:
    buckle = strike(rng, COIN, vary(rng, 1900), ring=0.4)
    stowing = mix(layer(rustle(rng, 0.2)), layer(buckle, -7, 0.07), layer(thud(rng, 160, 0.07), -4))
    return reverb(rng, stowing, CHAMBER, -18)


def equip(rng: Generator) -> Signal:
    strapping = mix(
        layer(rustle(rng, 0.26), -3),
        layer(debris(rng, COIN, (2200, 4800), 12, 0.2, ring=0.3), -7, 0.03),
        layer(_latch(rng), -1, 0.13),
        layer(thud(rng, 125, 0.11), -2, 0.18),
    )
    return reverb(rng, strapping, CHAMBER, -17)


def door(rng: Generator) -> Signal:
    opening = mix(
        layer(_latch(rng), -3),
        layer(creak(rng, WOOD, vary(rng, 310), 0.65, (28, 85, 150, 110, 40)), -3, 0.08),
        layer(strike(rng, WOOD, vary(rng, 88), 0.5, ring=2.4), 0, 0.7),
    )
    return reverb(rng, opening, CHAMBER, -8)


def locked(rng: Generator) -> Signal:
    def tug() -> Signal:
        return mix(layer(_latch(rng)), layer(strike(rng, WOOD, vary(rng, 115), 0.4), -2, 0.05))

    return reverb(rng, mix(layer(tug()), layer(tug(), -2, 0.19)), CHAMBER, -12)


def chest(rng: Generator) -> Signal:
    opening = mix(
        layer(_latch(rng), -1),
        layer(creak(rng, WOOD, 470, 0.42, (50, 160, 290, 210)), -4, 0.1),
        layer(strike(rng, WOOD, 140, 0.6, ring=1.8), 0, 0.52),
        layer(debris(rng, COIN, (2500, 4800), 7, 0.2), -14, 0.53),
    )
    return reverb(rng, opening, CHAMBER, -11)


def barrel_break(rng: Generator) -> Signal:
    staves = mix(
        layer(thud(rng, 82, 0.28), -2),
        layer(strike(rng, WOOD, vary(rng, 150), 0.9, ring=1.6)),
        layer(crunch(rng, 0.3, 700, 6000, density=700), -1),
        layer(debris(rng, WOOD, (170, 750), 18, 0.7), -3, 0.05),
    )
    return reverb(rng, saturate(staves, 1.7), CHAMBER, -11)


def urn_break(rng: Generator) -> Signal:
    shards = mix(
        layer(strike(rng, CLAY, vary(rng, 430), 0.9)),
        layer(thud(rng, 150, 0.12), -6),
        layer(crunch(rng, 0.2, 1800, 9000), -2),
        layer(debris(rng, CLAY, (1100, 4300), 32, 0.65), -2, 0.025),
    )
    return reverb(rng, shards, CHAMBER, -11)


def trap(rng: Generator) -> Signal:
    sprung = mix(
        layer(_latch(rng), -5),
        layer(whoosh(rng, 0.15, (1800, 4500, 6000), (0, 0.7, 1, 0)), -4, 0.06),
        layer(debris(rng, BLADE, (750, 1700), 4, 0.04, ring=0.7), 0, 0.17),
        layer(thud(rng, 90, 0.2), -1, 0.17),
    )
    return reverb(rng, sprung, CHAMBER, -10)


def shrine(rng: Generator) -> Signal:
    blessing = mix(
        *(layer(choir(rng, pitch(note), 1.8), -4) for note in ("A3", "E4", "A4")),
        layer(bell(rng, pitch("A5"), 2.5), -3),
        layer(shimmer(rng, 1.6, (1320, 1320)) * contour(1.6, (0, 1, 0.4, 0)), -15),
    )
    return reverb(rng, blessing, VAULT, -3)


def level_up(rng: Generator) -> Signal:
    run = ("D4", "A4", "D5", "F#5", "A5", "D6")
    fanfare = mix(
        layer(drum(rng, pitch("D2"), 1.2), -1),
        *(layer(lute(rng, pitch(note), 1.6), -3, 0.075 * nth) for nth, note in enumerate(run)),
        *(layer(choir(rng, pitch(note), 1.9), -7, 0.1) for note in ("D3", "A3", "F#4")),
        layer(debris(rng, GLASS, (2800, 6000), 14, 1.0), -15, 0.4),
    )
    return reverb(rng, fanfare, VAULT, -4)


def quest_done(rng: Generator) -> Signal:
    cadence = mix(
        layer(bell(rng, pitch("G4"), 2), -4),
        *(layer(viols(rng, pitch(note), 1.2), -6) for note in ("G2", "D3", "Bb3")),
        *(layer(viols(rng, pitch(note), 2), -5, 0.75) for note in ("D2", "A3", "D4")),
        layer(lute(rng, pitch("D5"), 2), -3, 0.85),
        layer(drum(rng, pitch("D2"), 1.2), -2, 0.85),
    )
    return reverb(rng, cadence, VAULT, -4)


def click(rng: Generator) -> Signal:
    tap = strike(rng, WOOD, 640, 0.6, ring=0.6)
    return mix(layer(tap), layer(strike(rng, PLATE, 1900, ring=0.1), -11, 0.012))


def refusal(rng: Generator) -> Signal:
    def knock(note: str) -> Signal:
        return mix(layer(lute(rng, pitch(note), 0.2)), layer(strike(rng, WOOD, pitch(note)), -4))

    return mix(layer(knock("Eb3")), layer(knock("A2"), 0, 0.11))
