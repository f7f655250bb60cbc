"""Traps, turrets and other solid things that stand in the world, drawn from their feet."""

import math
from dataclasses import replace

import numpy as np

from demo.art.easing import ramp
from demo.art.interface import bursts, magic, motifs, stuff
from demo.art.interface.bursts import Layers, Moment
from demo.art.interface.forms import (
    arc,
    ball,
    box,
    cushion,
    plate,
    tube,
    turned,
)
from demo.art.interface.gear import bows, weapons
from demo.art.interface.lighting import modelled
from demo.art.interface.noise import bell_curve, noise
from demo.art.interface.ornament import fleur
from demo.art.interface.picture import Picture, stacked, tinted
from demo.art.interface.relief import Model, Relief
from demo.art.interface.stuff import Stuff

ICE_BALL = replace(bursts.ICE, colour=(0.4, 0.62, 0.85), glow=0.1)
CHARGE = stuff.light("#90b0ff")
TURRET_HEIGHT = 38


def standing(moment: Moment, model: Model) -> Picture:
    """Return a lit model whose origin is at the feet, which are midway across the canvas."""

    def placed(art: Relief) -> None:
        with art.posed(y=0.5 - moment.y[0, 0]):
            model(art)

    return modelled(placed, moment.x.shape[1], moment.x.shape[0]) * (1.2, 1.2, 1.2, 1)


def grounded(moment: Moment, model: Model, radius: float) -> Picture:
    """Return a standing model on a shadow of that radius, in tiles."""
    shadow = tinted((0, 0, 0), 0.55 * ramp(moment.on_ground()[0], radius, radius * 0.5))
    return stacked(shadow, standing(moment, model))


def _pulse(moment: Moment) -> float:
    return 0.5 + 0.5 * math.cos(math.tau * moment.time)


def _plinth(art: Relief) -> None:
    art.add(turned("18,-20 18,-10 25,-8 26,0", 27), stuff.STONE)


def mine(art: Relief) -> None:
    for turn in np.radians(np.arange(15, 360, 30)):
        x, y = math.cos(turn), math.sin(turn)
        art.add(tube(f"{x * 22},{y * 11},4 {x * 33},{y * 16 - 5},0.5"), stuff.STEEL, y * 14)
    art.add(turned("12,-10 22,-6 24,0", 27), stuff.IRON)
    art.lay(tube(arc(0, -7, 17, 8), 1.6), stuff.COPPER)
    art.cover(ball(0, -11, 7, 5), stuff.EMBER, 12)


def blast_trap(moment: Moment) -> Layers:
    fuse = bell_curve(np.hypot(moment.x, (moment.y + 11) * 1.4), 14) * (0.3 + 0.6 * _pulse(moment))
    return {"body": grounded(moment, mine, 0.42), "glow": magic.FIRE(fuse)}


def ballista(moment: Moment) -> Layers:
    def model(art: Relief) -> None:
        for x, y in ((0, -14), (-26, 9), (26, 9)):
            art.add(tube(f"0,{-TURRET_HEIGHT},4.5 {x},{y},3.4"), stuff.WOOD, y / 3)
        art.add(tube("-18,-5 18,-5", 2), stuff.IRON, 2)
        # Drawn a few times over, one above another, to give it thickness.
        for rise in range(0, 6, 2):
            with (
                art.posed(y=-TURRET_HEIGHT - rise, z=12 + rise * 3, stretch=(1, 0.56)),
                art.posed(turn=math.degrees(moment.heading) + 90, scale=0.46, stretch=(1.25, 1)),
                art.posed(y=-116),
            ):
                bows.crossbow(art)

    return {"body": grounded(moment, model, 0.45)}


def totem(art: Relief) -> None:
    art.add(turned("12,-86 14,-50 13,-8 17,0", 20), stuff.WOOD)
    for _ in art.both_sides():
        with art.posed(10, -66, scale=0.62):
            art.add(motifs.WING, stuff.WOAD)
        for y in (-66, -32):
            art.carve(plate(f"2,{y + 3}! 12,{y - 3}! 10,{y + 6}!", 1, 2), CHARGE)
        art.add(tube("6,-86,3 14,-96,2.4 11,-108,0.6"), stuff.COPPER)
    art.lay(plate("-4,-60! 4,-60! 0,-47!", 4, 5), stuff.COPPER)
    art.carve(plate(box(-7, -19, 7, -12)), stuff.VOID)
    for y in (-78, -44, -6):
        art.lay(tube(f"-15,{y} 0,{y + 4} 15,{y}", 2), stuff.COPPER)
    art.add(ball(0, -96, 7), CHARGE, 4)


def storm_totem(moment: Moment) -> Layers:
    rng = np.random.default_rng(round(moment.time * 100))
    x, y = moment.x, moment.y + 96
    bolts = [
        magic.bolt((0, 0), tuple(end), rng) for end in rng.uniform((-36, -28), (36, 44), (3, 2))
    ]
    heat = magic.traced(x, y, [*bolts], 0.9, halo=3) * 0.8 + 0.7 * bell_curve(np.hypot(x, y), 15)
    return {"body": grounded(moment, totem, 0.36), "glow": magic.STORM(heat)}


def mirror(moment: Moment) -> Layers:
    glass = ball(0, -74, 24, 40, 2)

    def model(art: Relief) -> None:
        _plinth(art)
        for _ in art.both_sides():
            art.add(tube("0,-18,5 24,-34,3.6 34,-72,3 33,-84,1"), stuff.BLACK_IRON, 4)
        art.cover(glass, stuff.gem("#88a8c0", 0.3), 8)
        art.cover(tube(arc(0, -74, 26, 42), 4), stuff.GOLD, 9)
        with art.posed(y=-114, z=10, scale=0.5):
            fleur(art, stuff.GOLD)

    slant = moment.x + 0.7 * (moment.y + 74) + 8 - 8 * _pulse(moment)
    gleam = (bell_curve(slant, 6) + 0.7 * bell_curve(slant - 14, 2)) * (
        glass.surface(moment.x, moment.y) > 0.8
    )
    return {"body": grounded(moment, model, 0.42), "glow": magic.PALE(gleam * 0.6)}


def lodestone(moment: Moment) -> Layers:
    def model(art: Relief) -> None:
        _plinth(art)
        rock = "-4,-112! 17,-94! 26,-54! 13,-14! -13,-14! -25,-48! -19,-88!"
        art.add(plate(rock, 22, 16), replace(stuff.BLACK_IRON, colour=(0.14, 0.13, 0.2)), 6)
        art.carve(tube("-2,-94! 6,-76! -6,-60! 5,-44! -2,-26", 1.8), stuff.light("#b070ff"))
        for x, y, turn in ((-20, -74, -66), (21, -66, 76), (14, -94, 40), (-20, -42, -104)):
            with art.posed(x, y, 14, turn):
                art.add(tube("0,0,0.8 0,-17,1.8"), stuff.STEEL)
                art.add(tube("-3,-17 3,-17", 1.6), stuff.STEEL)

    reach, _ = moment.on_ground(56)
    closing = (0.5 + 0.5 * np.cos(math.tau * (reach * 3.4 + moment.time))) ** 6
    rings = closing * ramp(reach, 0.8, 0.5) * ramp(reach, 0.24, 0.4)
    return {"body": grounded(moment, model, 0.42), "glow": magic.SHADOW(rings * 0.4)}


def prism(moment: Moment) -> Layers:
    def model(art: Relief) -> None:
        _plinth(art)
        art.add(turned("27,-46 22,-36 6,-29 9,-20", 22), stuff.BRONZE, 4)
        art.lay(ball(0, -46, 22, 8, 1), stuff.EMBER)
        art.cover(
            plate("0,-114! 17,-84! 13,-56! 0,-42! -13,-56! -17,-84!", 16, 12),
            stuff.gem("#f07020", 0.3),
            12,
        )

    fire = magic.flames(moment.x, moment.y + 48, moment.time, 24, 52)
    return {"body": grounded(moment, model, 0.42), "glow": magic.FIRE(fire * 0.62)}


def _boulder(art: Relief, radius: float, made_of: Stuff) -> None:
    """Add a ball of flat facets."""
    for _ in motifs.around(art, 0, 0, 7):
        facet = plate(
            f"0,0! {-radius * 0.44},{-radius * 0.9}! {radius * 0.44},{-radius * 0.9}!", 1, 0.5
        )
        art.add(facet.plus(lambda x, y: radius + y * 0.7), made_of)
    art.cover(plate(arc(0, 0, radius * 0.55, radius * 0.55)[::12], 3, 2), made_of, radius * 0.75)


def ice_ball(art: Relief) -> None:
    _boulder(art, 17, ICE_BALL)


def hail_orb(moment: Moment) -> Layers:
    def model(art: Relief) -> None:
        with art.posed(turn=moment.time * 360 / 7):
            for _ in motifs.around(art, 0, 0, 7):
                art.add(bursts.crystal(28), bursts.ICE)
            ice_ball(art)

    reach, angle = np.hypot(moment.x, moment.y), np.arctan2(moment.y, moment.x)
    swirl = 0.42 + 0.16 * np.sin(3 * angle + reach / 4 - math.tau * moment.time)
    return {
        "body": standing(moment, model),
        "glow": magic.FROST(swirl * bell_curve(reach - 18, 15)),
    }


def cinder(art: Relief) -> None:
    lump = cushion("-4,-22 6,-16! 17,-14 22,0 13,9! 10,19 -4,20 -19,13 -17,0! -19,-11", 15)
    art.add(lump.plus(lambda x, y: 1.6 * noise(x / 9, y / 9)), stuff.DARK_STONE)
    for crack in ("-18,-4! -6,0! 0,-8! 12,-12", "-6,0! -2,10! 10,12", "-2,10! -8,17"):
        art.carve(tube(crack, 1.3), stuff.EMBER)


def meteor(moment: Moment) -> Layers:
    # The last of 8 frames is at 7/8, and must find it on the ground.
    left = 1 - moment.time * 8 / 7
    x, y = 84 * left, -16 - 252 * left

    def model(art: Relief) -> None:
        with art.posed(x, y, turn=moment.time * 160, scale=1.15):
            cinder(art)

    across, down = moment.x - x, moment.y - y
    ahead, aside = (3 * down - across) / math.sqrt(10), (3 * across + down) / math.sqrt(10)
    rock = standing(moment, model)
    heat = magic.comet(ahead, aside, moment.time, 26, 130) * (1 - 0.85 * rock[..., 3])
    pool = 0.5 * moment.time * bell_curve(moment.on_ground()[0], 0.55)
    return {"body": rock, "glow": magic.FIRE(np.maximum(heat, pool))}


def arrow_rain(moment: Moment) -> Layers:
    count, stuck = 26, 0.6
    starts = np.random.default_rng(7).permutation(count) / count

    def model(art: Relief) -> None:
        for number, start in enumerate(starts):
            distance, turn = 2 * bursts.TILE * math.sqrt((number + 0.5) / count), number * 2.4
            height = 190 * max(0, 1 - (moment.time + start) % 1 / stuck)
            x, y = distance * math.cos(turn) + height * 0.14, distance * math.sin(turn) / 2 - height
            with art.posed(x, y, turn=188, scale=0.44, stretch=(1.6, 1)):
                weapons.arrow(art)
                if not height:
                    art.pierce(plate(box(-9, -2, 9, 22)))

    body = standing(moment, model) * (1.7, 1.7, 1.7, 1)
    edge = 0.2 * bell_curve(moment.on_ground()[0] - 2, 0.04)
    return {"body": body, "glow": magic.PALE(edge)}
