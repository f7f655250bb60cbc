"""Swings, blows and footsteps. A blow is what the weapon does plus how the armour answers."""

from collections.abc import Callable
from typing import NamedTuple

from numpy.random import Generator

from demo.art.sound.dsp import Signal, layer, mix, saturate, vary
from demo.art.sound.instruments import lute
from demo.art.sound.matter import (
    BLADE,
    BONE,
    COIN,
    PLATE,
    SHELL,
    STONE,
    WOOD,
    burst,
    creak,
    crunch,
    debris,
    squelch,
    strike,
    thud,
    whoosh,
)
from demo.art.sound.studio import CHAMBER, reverb


class Weapon(NamedTuple):
    hardness: float
    weight: float  # From 0 to 1; a heavier blow is deeper and longer.
    signature: Callable[[Generator], Signal]


def swing_light(rng: Generator) -> Signal:
    return whoosh(rng, vary(rng, 0.27), (450, 900, 1700, 800, 450), (0, 0.55, 1, 0.45, 0.2, 0))


def swing_heavy(rng: Generator) -> Signal:
    seconds = vary(rng, 0.46)
    mass = whoosh(rng, seconds, (90, 170, 300, 150, 80), (0, 0.5, 1, 0.7, 0.3, 0))
    edge = whoosh(rng, seconds, (250, 500, 950, 420, 220), (0, 0.4, 1, 0.5, 0.2, 0))
    return mix(layer(mass), layer(edge, -2))


def bow_release(rng: Generator) -> Signal:
    return mix(
        layer(lute(rng, vary(rng, 105), 0.2), -2),
        layer(strike(rng, WOOD, vary(rng, 330), ring=0.6), -2),
        layer(whoosh(rng, 0.3, (3200, 2200, 1400), (0, 1, 0.6, 0.3, 0.1, 0)), -6),
    )


def block(rng: Generator) -> Signal:
    shield = mix(
        layer(strike(rng, WOOD, vary(rng, 190)), -1),
        layer(strike(rng, PLATE, vary(rng, 560), 0.9, 0.7), -2),
        layer(strike(rng, BLADE, vary(rng, 1350), 0.9), -8),
        layer(thud(rng, 95, 0.18), -3),
    )
    return reverb(rng, saturate(shield, 1.5), CHAMBER, -14)


def _slap(rng: Generator) -> Signal:
    return burst(rng, 0.07, 350, 2400)


def _slice(rng: Generator) -> Signal:
    cut = whoosh(rng, 0.2, (6000, 4200, 2600), (0.7, 1, 0.55, 0.3, 0))
    return mix(layer(cut), layer(strike(rng, BLADE, vary(rng, 1700), 0.9, 0.5), -5))


def _crush(rng: Generator) -> Signal:
    return mix(layer(crunch(rng, 0.17, 180, 1700)), layer(strike(rng, WOOD, vary(rng, 140)), -2))


def _pierce(rng: Generator) -> Signal:
    quivering_shaft = creak(rng, WOOD, vary(rng, 420), 0.17, (58, 46))
    return mix(layer(burst(rng, 0.035, 1400, 7500)), layer(quivering_shaft, -11, 0.015))


def _rake(rng: Generator) -> Signal:
    talons = (crunch(rng, 0.1, 1500, 7000, density=3500) for _ in range(3))
    return mix(*(layer(rip, -2 * nth, vary(rng, 0.03 * nth)) for nth, rip in enumerate(talons)))


def _snap(rng: Generator) -> Signal:
    return mix(
        layer(strike(rng, SHELL, vary(rng, 1900), 1), -2),
        layer(strike(rng, SHELL, vary(rng, 1400), 1), 0, vary(rng, 0.04)),
        layer(crunch(rng, 0.12, 900, 4500), -6, 0.04),
    )


def _flesh(rng: Generator, weapon: Weapon) -> Signal:
    wound = squelch(rng, 0.16 + 0.16 * weapon.hardness)
    return mix(layer(burst(rng, 0.12, 160, 1100)), layer(wound, -12 + 12 * weapon.hardness, 0.012))


def _bone(rng: Generator, weapon: Weapon) -> Signal:
    crack = strike(rng, BONE, vary(rng, 780 - 300 * weapon.weight), weapon.hardness)
    return mix(layer(crack), layer(debris(rng, BONE, (700, 2300), 8, 0.22), -7, 0.02))


def _chitin(rng: Generator, weapon: Weapon) -> Signal:
    return mix(
        layer(strike(rng, SHELL, vary(rng, 950 - 400 * weapon.weight), weapon.hardness)),
        layer(crunch(rng, 0.17, 1300, 7000, density=600), -3, 0.006),
        layer(squelch(rng, 0.16), -12, 0.04),
    )


def _metal(rng: Generator, weapon: Weapon) -> Signal:
    hertz = vary(rng, 680 - 330 * weapon.weight)
    plate = strike(rng, PLATE, hertz, weapon.hardness, ring=0.4 + 0.8 * weapon.hardness)
    return mix(layer(plate), layer(debris(rng, COIN, (2800, 5500), 9, 0.16, ring=0.25), -13, 0.01))


def _wood(rng: Generator, weapon: Weapon) -> Signal:
    plank = strike(rng, WOOD, vary(rng, 300 - 130 * weapon.weight), weapon.hardness, ring=1.3)
    return mix(layer(plank), layer(crunch(rng, 0.13, 1000, 5000, 400), -18 + 10 * weapon.hardness))


WEAPONS = {
    "fists": Weapon(0.2, 0.55, _slap),
    "blade": Weapon(0.95, 0.45, _slice),
    "blunt": Weapon(0.55, 1.0, _crush),
    "arrow": Weapon(0.8, 0.15, _pierce),
    "claws": Weapon(0.65, 0.3, _rake),
    "mandibles": Weapon(0.75, 0.2, _snap),
}
ARMOURS = {"flesh": _flesh, "bone": _bone, "chitin": _chitin, "metal": _metal, "wood": _wood}


def impact(rng: Generator, weapon_class: str, armor_class: str) -> Signal:
    weapon = WEAPONS[weapon_class]
    weight = thud(rng, 135 - 65 * weapon.weight, 0.12 + 0.2 * weapon.weight)
    blow = mix(
        layer(ARMOURS[armor_class](rng, weapon)),
        layer(weapon.signature(rng), -4),
        layer(weight, -8 + 8 * weapon.weight),
    )
    return reverb(rng, saturate(blow, 1.8), CHAMBER, -16)


def _grass(rng: Generator) -> Signal:
    return mix(
        layer(crunch(rng, 0.2, 1500, 7500, density=3500)),
        layer(burst(rng, 0.2, 700, 4000, attack=0.04), -4),
    )


def _dirt(rng: Generator) -> Signal:
    return mix(layer(crunch(rng, 0.14, 500, 4000, 1800)), layer(burst(rng, 0.1, 150, 900, 0.008)))


def _flagstone(rng: Generator) -> Signal:
    heel = strike(rng, STONE, vary(rng, 520, 0.2), hardness=0.6)
    return mix(layer(heel), layer(crunch(rng, 0.1, 2000, 7500), -11))


def _boards(rng: Generator) -> Signal:
    return strike(rng, WOOD, vary(rng, 135, 0.15), hardness=0.5, ring=1.4)


SURFACES = {"grass": _grass, "dirt": _dirt, "stone": _flagstone, "wood": _boards}


def footstep(rng: Generator, surface: str) -> Signal:
    """The heel lands with the body's weight, then the sole follows."""
    ground = SURFACES[surface]
    step = mix(
        layer(thud(rng, 85, 0.09), -2),
        layer(ground(rng), -2),
        layer(ground(rng), -9, vary(rng, 0.06, 0.25)),
    )
    return reverb(rng, step, CHAMBER, -13 if surface == "stone" else -24)
