"""The title screen: the bell in its ruined arch, over a graveyard under the moon."""

from dataclasses import replace

import numpy as np
from PIL import Image, ImageDraw

from demo.art.easing import ramp
from demo.art.interface import magic, stuff
from demo.art.interface.forms import arc, box, curve, plate, symmetric, tube
from demo.art.interface.lighting import modelled
from demo.art.interface.noise import Field, bell_curve, blur, noise
from demo.art.interface.ornament import bell, chain, rivets, skull
from demo.art.interface.picture import Picture, grid, shining, stacked, tinted
from demo.art.interface.relief import Relief

WIDTH, HEIGHT = 1920, 1080
MOON = 1440, 420
MOON_RADIUS = 250
BELL_X = 1490
ARCH_SPAN, ARCH_SPRING, ARCH_THICKNESS = 270, 520, 104
MIST = np.array([0.022, 0.041, 0.054])
MASONRY = replace(stuff.STONE, pitting=0.6, grain=(34, 34), staining=0.85)
CHAPEL = """
    -166,0! -160,-44! -148,-56! -148,-84! -144,-112! -139,-84! -112,-126! -66,-126! -60,-104!
    -48,-110! -40,-80! -20,-92! 0,-74! 22,-112! 22,-186! 25,-222! 31,-190! 50,-272! 50,-286!
    43,-286! 43,-290! 50,-290! 50,-300! 54,-300! 54,-290! 61,-290! 61,-286! 54,-286! 54,-272!
    73,-190! 79,-222! 82,-186! 82,-100! 92,-84! 94,-56! 112,-40! 116,0!
"""

BELFRY_WINDOW = "42,-130! 42,-160 52,-178! 62,-160 62,-130!"


def _sky(x: Field, y: Field) -> Picture:
    from_moon = np.hypot(x - MOON[0], y - MOON[1])
    halo = 0.1 + 7 * np.exp(-from_moon / 220) + 1.2 * bell_curve(y - 750, 250)
    sky = tinted(MIST * halo[..., None], np.ones_like(x))
    seas = 1 - 0.4 * ramp(noise(x / 230, y / 230, 4, roughness=0.55), -1.2, 1.6)
    moon = tinted(
        seas[..., None] * (0.5, 0.58, 0.56), ramp(from_moon, MOON_RADIUS, MOON_RADIUS - 4)
    )
    drift = noise(x / 500, y / 260, 1, roughness=0.3)
    thickness = noise(x / 420 + drift * 0.12, y / 130 + x / 1500 + drift * 0.2, 2, roughness=0.45)
    lining = 0.25 + 1.1 * bell_curve(thickness, 0.55)
    veil = 0.9 * ramp(thickness, -0.7, 1.3) * ramp(y, 720, 380) * ramp(from_moon, -200, 420)
    clouds = tinted(MIST * (halo * lining)[..., None], veil)
    return stacked(sky, moon, clouds)


def _branch(
    pen: ImageDraw.ImageDraw, rng: np.random.Generator, at: Field, heading: float, girth: float
) -> None:
    while girth > 0.7:
        heading += rng.normal(0, 0.2) - 0.05 * heading
        end = at + (girth**0.7 * 3.4 + 5) * np.array([np.sin(heading), -np.cos(heading)])
        pen.line([*at, *end], 255, max(1, round(girth)))
        pen.circle(tuple(end), girth / 2 - 0.5 if girth > 1 else 0, 255)
        at, girth = end, girth * 0.91
        if rng.random() < 0.33:
            side = rng.choice((-1, 1))
            _branch(pen, rng, at, heading + side * rng.uniform(0.5, 1.1), girth * 0.62)
            heading -= side * 0.25


def _ridge(x: Field, y: Field, level: float, scale: float, seed: int, chapel_at: int = 0) -> Field:
    """How much of each pixel a hill with its trees and graves covers. Drawn at twice the size."""
    rng = np.random.default_rng(seed)
    crest = level + 22 * noise(x[0] / 520, y[0], seed, roughness=0.2)
    page = Image.new("L", (2 * WIDTH, 2 * HEIGHT))
    pen = ImageDraw.Draw(page)

    def stand(outline: str, column: int, size: float, lean: float = 0, ink: int = 255) -> None:
        points = curve(outline, closed=True) @ np.array([[1, lean], [-lean, 1]]) * size
        pen.polygon((2 * (points + np.array([column, crest[column] + 8]))).ravel().tolist(), ink)

    for column in rng.integers(0, WIDTH, round(5 / scale)):
        _branch(
            pen, rng, 2 * np.array([column, crest[column] + 6]), 0, 30 * scale * rng.uniform(0.6, 1)
        )
    cross = symmetric("0,-92! 6,-92! 6,-72! 24,-72! 24,-60! 6,-60! 7,0!")
    headstone = symmetric("0,-60 14,-54 19,-40! 19,0!")
    for column in rng.integers(0, WIDTH, 26):
        stand(
            rng.choice((cross, headstone)), column, scale * rng.uniform(0.5, 1), rng.normal(0, 0.12)
        )
    if chapel_at:
        stand(CHAPEL, chapel_at, 0.9)
        stand(BELFRY_WINDOW, chapel_at, 0.9, ink=0)
    return np.maximum(np.asarray(page.reduce(2)) / 255, ramp(y - crest, -1, 1))


def _land(x: Field, y: Field) -> Picture:
    layers = []
    for level, scale, haze, chapel_at in (
        (790, 0.2, 0.3, 250),
        (880, 0.45, 0.12, 0),
        (1010, 0.95, 0.02, 0),
    ):
        layers.append(tinted(MIST * haze, _ridge(x, y, level, scale, level, chapel_at)))
        wisps = 0.55 + 0.2 * noise(x / 380, y / 60, level, roughness=0.3)
        fog = (wisps * bell_curve(y - level - 85, 70)).clip(0, 1)
        layers.append(tinted(MIST * (0.5 + haze), fog))
    return stacked(*layers)


def _arch(art: Relief) -> None:
    rng = np.random.default_rng(6)

    def block(corners: Field) -> None:
        chipped = plate(corners[[0, 1, 2, 3, 0]], 9, 8).plus(lambda x, y: 2 * noise(x / 45, y / 45))
        tone = rng.uniform(0.6, 1.1)
        shade = replace(MASONRY, colour=tuple(np.multiply(MASONRY.colour, tone)))
        art.add(chipped, shade, rng.uniform(0, 7))

    inner = arc(-ARCH_SPAN, ARCH_SPRING, 2 * ARCH_SPAN, 1.75 * ARCH_SPAN, (0, -60))
    outer = arc(
        -ARCH_SPAN,
        ARCH_SPRING,
        2 * ARCH_SPAN + ARCH_THICKNESS,
        1.75 * ARCH_SPAN + ARCH_THICKNESS,
        (0, -65),
    )
    for _ in art.both_sides():
        for top in range(ARCH_SPRING, HEIGHT, 70):
            right = ARCH_SPAN + ARCH_THICKNESS + rng.uniform(-8, 46)
            block(curve(box(ARCH_SPAN, top, right, top + 70), closed=True))
        for start in range(0, 72, 8):
            block(np.array([inner[start], inner[start + 8], outer[start + 8], outer[start]]))
        art.add(tube(np.r_[[[ARCH_SPAN, HEIGHT]], inner], 15), MASONRY, 4)
        art.add(plate("236,500! 392,500! 392,526! 372,556! 256,556! 236,526!", 10, 9), MASONRY, 18)
        with art.posed(314, 596, 12, scale=0.78):
            skull(art, MASONRY)
    art.add(plate("-44,-4! 44,-4! 26,128! 0,142! -26,128!", 14, 12), MASONRY, 16)


def _belfry(art: Relief) -> None:
    with art.posed(BELL_X - WIDTH / 2):
        with art.posed(y=300, turn=90):
            art.add(
                plate(box(-30, -300, 30, 300), 8, 7), replace(stuff.DARK_WOOD, grain=(7, 120)), -14
            )
        for _ in art.both_sides():
            art.add(plate(box(34, 264, 62, 372), 3, 3), stuff.IRON, -2)
            rivets(art, "48,280 48,320", 40, 6)
        chain(art, "-250,330 -214,470 -170,440 -120,330", 24, stuff.IRON, -4)
        chain(art, "214,330 216,600 212,800", 24, stuff.IRON, -4)
        _arch(art)
        with art.posed(y=378, z=-30, turn=5, scale=4.1):
            bell(art, haunting=1.8)


def backdrop() -> Picture:
    x, y = grid(WIDTH, HEIGHT, origin=(0, 0))
    belfry = modelled(_belfry, WIDTH, HEIGHT)
    moonlight = 0.07 + 0.5 * bell_curve(np.hypot(x - BELL_X + 60, y - 620), 300)
    belfry[..., :3] *= moonlight[..., None] * (0.72, 0.92, 1)
    solid = belfry[..., 3]
    edge_light = solid * (1 - blur(solid, 4)) * bell_curve(np.hypot(x - MOON[0], y - MOON[1]), 430)
    belfry += shining((0.3, 0.42, 0.46), edge_light * 14 * belfry[..., 1].clip(0, 0.03))
    below = (y - 745).clip(0)
    vapour = noise((x - BELL_X + 30) / (60 + below * 0.25), y / 300, 7, roughness=0.3)
    breath = (
        bell_curve(x - BELL_X + 32, 130 + below * 0.5) * ramp(y, 700, 770) * np.exp(-below / 330)
    )
    picture = stacked(_sky(x, y), _land(x, y), belfry, magic.GHOST(breath * (0.3 + 0.06 * vapour)))
    picture = stacked(
        picture, shining((0.5, 0.8, 0.8), 0.1 * blur((picture[..., 1] - 0.1).clip(0), 22))
    )
    vignette = 1 - 0.8 * ramp(np.hypot(x / WIDTH - 0.58, (y / HEIGHT - 0.5) * 0.8), 0.3, 0.8)
    picture[..., :3] *= vignette[..., None]
    return picture
