"""Worn surfaces, painted into vertices (about one a pixel) so that they are cheap to shade."""

from dataclasses import dataclass, replace

import numpy as np

from demo.art import palette
from demo.art.creatures.craft.space import Triple, noise
from demo.art.easing import ramp
from demo.art.palette import Colour, linear

# A surface is a row of red, green, blue, opacity, roughness, metallic, glow and relief.
COLOUR, OPACITY, GLOW, RELIEF = slice(0, 3), 3, 6, 7
STAINED_ROUGHNESS = 0.85


@dataclass(frozen=True)
class Paint:
    """`scale` is blotches a metre, by axis if there is a grain; `relief` is their height."""

    colour: Colour
    stain: Colour = palette.GRIME
    wear: float = 0.6
    scale: float | Triple = 11
    roughness: float = 0.8
    metallic: float = 0
    glow: float = 0
    relief: float = 0
    opacity: float = 1

    def tinted(self, colour: Colour) -> "Paint":
        return replace(self, colour=colour)

    def at(self, points: np.ndarray) -> np.ndarray:
        """The surface at each point, one row each."""
        blotch = noise(points * self.scale)
        clean = np.array([*self.colour, self.opacity, self.roughness, self.metallic, self.glow, 0])
        stained = np.array([*self.stain, self.opacity, STAINED_ROUGHNESS, 0, self.glow, 0])
        surface = clean + np.outer(self.wear * ramp(blotch, 0.25, -0.5), stained - clean)
        surface[:, COLOUR] *= 1 + 0.4 * self.wear * noise(points * 48, 1)[:, None]
        surface[:, RELIEF] = self.relief * blotch
        return surface


def cloth(colour: Colour, wear: float = 0.6) -> Paint:
    return Paint(colour, wear=wear, scale=(20, 20, 6), roughness=1, relief=0.007)


def fur(colour: Colour, roots: Colour = palette.SOOT) -> Paint:
    return Paint(colour, roots, wear=0.9, scale=(42, 30, 16), roughness=0.8, relief=0.016)


def light(colour: Colour, glow: float = 2.5, opacity: float = 1) -> Paint:
    return Paint(colour, wear=0, roughness=1, glow=glow, opacity=opacity)


VOID = Paint((0.004, 0.003, 0.003), wear=0, roughness=1)
SKIN = Paint(palette.SKIN, linear("#84503c"), wear=0.55, roughness=0.5)
BONE = Paint(palette.BONE, linear("#6a5434"), wear=0.75, scale=14, roughness=0.55)
HORN = Paint(linear("#8a7858"), palette.SOOT, wear=0.7, scale=20, roughness=0.4)
GORE = Paint(linear("#801612"), linear("#2a0606"), wear=0.9, scale=30, roughness=0.25)
LEATHER = Paint(palette.LEATHER, wear=0.8, scale=16, roughness=0.5, relief=0.003)
DARK_LEATHER = Paint(palette.DARK_LEATHER, palette.SOOT, scale=16, roughness=0.45, relief=0.004)
WOOD = Paint(palette.WOOD, wear=0.85, scale=(45, 45, 5), roughness=0.65, relief=0.003)
STEEL = Paint(palette.STEEL, palette.IRON, wear=0.55, scale=15, roughness=0.36, metallic=0.85)
IRON = Paint(
    linear("#6c6c68"),
    linear("#40281a"),
    wear=0.85,
    scale=18,
    roughness=0.38,
    metallic=0.8,
    relief=0.004,
)
RUSTY = Paint(linear("#92908c"), palette.RUST, wear=1, scale=13, roughness=0.42, metallic=0.7)
PLATE = Paint(
    linear("#a0a6b0"),
    linear("#34302e"),
    wear=0.6,
    scale=12,
    roughness=0.3,
    metallic=0.92,
    relief=0.003,
)
MAIL = Paint(linear("#7c7e84"), palette.SOOT, wear=1, scale=60, roughness=0.45, metallic=0.7)
GOLD = Paint(palette.GOLD, wear=0.35, scale=20, roughness=0.38, metallic=0.75)
BRONZE = Paint(palette.BRONZE, palette.VERDIGRIS, wear=0.8, scale=6, roughness=0.38, metallic=0.8)
ROPE = Paint(palette.STRAW, wear=0.9, scale=50)
