"""What scenery is made of."""

from dataclasses import dataclass

from demo.art import palette
from demo.art.palette import Colour, linear, mix
from demo.art.scenery.finish import Finish


@dataclass(frozen=True)
class Paint:
    colour: Colour
    finish: Finish = Finish.ROUGH
    variety: float = 0.12
    """How much one piece differs from the next."""
    grain: tuple[float, float, float] = (11, 11, 11)
    """Blemishes to a tile, along each axis of a piece as it is made."""
    moss: float = 0.0


WOOD_GRAIN = (38, 38, 2.5)

MASONRY = Paint(linear("#74726c"), variety=0.24, moss=0.25)
DRESSED = Paint(linear("#8a8578"), variety=0.13, moss=0.18)
MARBLE = Paint(linear("#98968e"), variety=0.04, grain=(8, 8, 5), moss=0.1)
BASALT = Paint(mix(palette.DARK_STONE, palette.STONE, 0.25), variety=0.14)
FIELDSTONE = Paint(linear("#827e74"), variety=0.22, moss=0.36)
CAVE_ROCK = Paint(linear("#746c62"), variety=0.16, grain=(9, 9, 13), moss=0.12)
CRAG = Paint(linear("#726e66"), grain=(9, 9, 13), moss=0.34)
RUIN = Paint(linear("#78766e"), variety=0.22, moss=0.3)
MORTAR = Paint(linear("#221e1a"), Finish.PLAIN)
SOIL = Paint(palette.EARTH, grain=(20, 20, 20), moss=0.25)
PLASTER = Paint(linear("#a49a80"), variety=0.05, grain=(3, 3, 2))
SLATE = Paint(mix(palette.SLATE, palette.STONE, 0.2), variety=0.24, moss=0.25)
SHINGLE = Paint(linear("#664838"), variety=0.24, moss=0.25)
CLAY = Paint(linear("#866044"), grain=(7, 7, 14))

WOOD = Paint(mix(palette.WOOD, palette.STRAW, 0.15), variety=0.18, grain=WOOD_GRAIN)
TIMBER = Paint(mix(palette.DARK_WOOD, palette.STONE, 0.09), grain=WOOD_GRAIN)
OLD_WOOD = Paint(linear("#786850"), variety=0.18, grain=WOOD_GRAIN, moss=0.2)
BARK = Paint(linear("#564c40"), variety=0.03, grain=(24, 24, 4), moss=0.3)
STRAW = Paint(palette.STRAW, variety=0.2, grain=(40, 40, 3))

IRON = Paint(mix(palette.IRON, palette.RUST, 0.2), Finish.METAL)
BRONZE = Paint(palette.BRONZE, Finish.METAL)
VERDIGRIS = Paint(mix(palette.VERDIGRIS, palette.BRONZE, 0.3), Finish.METAL)
GOLD = Paint(palette.GOLD, Finish.METAL)

BONE = Paint(mix(palette.BONE, palette.SANDSTONE, 0.2), Finish.PLAIN)
WAX = Paint(linear("#e0cc9c"), Finish.PLAIN, variety=0.05)
LINEN = Paint(palette.LINEN, Finish.PLAIN)
CRIMSON = Paint(mix(palette.CRIMSON, palette.GRIME, 0.4), Finish.PLAIN, variety=0.04)
WOAD = Paint(mix(palette.WOAD, palette.GRIME, 0.4), Finish.PLAIN, variety=0.04)
OCHRE = Paint(mix(palette.GOLD, palette.STRAW, 0.5), Finish.PLAIN, variety=0.02)

FLAME = Paint(palette.FLAME, Finish.GLOW, variety=0)
EMBER = Paint(palette.EMBER, Finish.GLOW, variety=0.4)
GHOST_LIGHT = Paint(palette.GHOST_LIGHT, Finish.GLOW, variety=0.1)
ARCANE = Paint(palette.ARCANE, Finish.GLOW, variety=0.1)
VOID = Paint((0, 0, 0), Finish.GLOW)
CUTOUT = Paint((0, 0, 0), Finish.CUTOUT)
