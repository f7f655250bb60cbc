"""Animated spell effects. Each draws a `glow` layer, which is added, and some a solid `body`."""

import math
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

from d2kit.formats.images import Pixels
from d2kit.formats.sheet_writer import Clip, write_sheet
from demo.art.interface import bursts, devices, missiles
from demo.art.interface.bursts import Layers, Moment
from demo.art.interface.picture import grid, to_pixels

DIRECTIONS = 16
QUALITY = 70
# Alpha is stored without loss, and coarser steps, which nobody sees in a flame, halve the file.
ALPHA_STEP = 6


class Effect(NamedTuple):
    draw: Callable[[Moment], Layers]
    size: tuple[int, int]
    feet: tuple[int, int]
    frames: int
    seconds: float
    directions: int = 1


_missile = partial(Effect, size=(200, 140), feet=(100, 70), seconds=0.3, directions=DIRECTIONS)

EFFECTS = {
    "arrow": _missile(missiles.arrow, frames=1),
    "firebolt": _missile(missiles.firebolt, frames=5),
    "fireball": _missile(missiles.fireball, frames=4),
    "frost-shard": _missile(missiles.frost_shard, frames=3),
    "poison-spit": _missile(missiles.poison_spit, frames=4),
    "shadow-bolt": _missile(missiles.shadow_bolt, frames=4),
    "explosion": Effect(bursts.explosion, (320, 290), (160, 205), 14, 0.7),
    "frost-burst": Effect(bursts.frost_burst, (410, 260), (205, 150), 10, 0.6),
    "ground-fire": Effect(bursts.ground_fire, (220, 180), (110, 122), 14, 0.84),
    "poison-cloud": Effect(bursts.poison_cloud, (270, 190), (135, 115), 14, 1.4),
    "slash": Effect(bursts.slash, (240, 150), (120, 120), 4, 0.24, DIRECTIONS),
    "whirl": Effect(bursts.whirl, (260, 190), (130, 135), 6, 0.24),
    "lightning-spark": Effect(bursts.lightning_spark, (150, 150), (75, 120), 6, 0.3),
    "portal": Effect(bursts.portal, (170, 220), (85, 180), 16, 1.12),
    "level-up": Effect(bursts.level_up, (180, 270), (90, 225), 16, 1.2),
    "rune-circle": Effect(bursts.rune_circle, (204, 108), (102, 54), 8, 0.8),
    "hail-orb": Effect(devices.hail_orb, (100, 100), (50, 50), 6, 0.18),
    "blast-trap": Effect(devices.blast_trap, (90, 70), (45, 44), 6, 0.9),
    "ballista": Effect(devices.ballista, (130, 116), (65, 88), 1, 1, DIRECTIONS),
    "storm-totem": Effect(devices.storm_totem, (120, 176), (60, 152), 6, 0.48),
    "meteor": Effect(devices.meteor, (320, 460), (160, 410), 8, 0.4),
    "arrow-rain": Effect(devices.arrow_rain, (440, 430), (220, 326), 10, 0.6),
    "mirror": Effect(devices.mirror, (100, 170), (50, 144), 6, 1.8),
    "lodestone": Effect(devices.lodestone, (156, 150), (78, 124), 6, 0.72),
    "prism": Effect(devices.prism, (100, 160), (50, 134), 10, 0.8),
}


def bake_effects(folder: Path, effects: Mapping[str, Effect]) -> None:
    for name, effect in effects.items():
        milliseconds = round(1000 * effect.seconds / effect.frames)
        clips = [
            Clip(f"idle-{direction}", _frames(effect, direction), milliseconds)
            for direction in range(effect.directions)
        ]
        write_sheet(folder / f"{name}.json", clips, effect.feet, quality=QUALITY)


def _frames(effect: Effect, direction: int) -> list[dict[str, Pixels]]:
    x, y = grid(*effect.size, effect.feet)
    heading = math.tau * direction / effect.directions
    moments = (Moment(x, y, frame / effect.frames, heading) for frame in range(effect.frames))
    return [
        {name: _coarse(to_pixels(layer)) for name, layer in effect.draw(moment).items()}
        for moment in moments
    ]


def _coarse(pixels: Pixels) -> Pixels:
    alpha = pixels[..., 3]
    pixels[..., 3] = np.where(alpha == 255, alpha, alpha // ALPHA_STEP * ALPHA_STEP)
    return pixels
