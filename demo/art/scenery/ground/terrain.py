"""Ground tiles for Tiled's terrain brush: surfaces, and the ways in which they meet."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np
from PIL import Image
from scipy import ndimage

from demo.art.easing import ramp
from demo.art.palette import linear
from demo.art.scenery.camera import TILE_HEIGHT, TILE_WIDTH, Canvas
from demo.art.scenery.catalogue import DIAGONAL, SHAPES, Shape, corner_share
from demo.art.scenery.chance import seeded
from demo.art.scenery.ground import soil
from demo.art.scenery.ground.patch import PLACES, SIDE, Surface, blend, mottle, toned
from demo.art.scenery.tileset import Tile

CANVAS = Canvas((TILE_WIDTH, TILE_HEIGHT), (TILE_WIDTH // 2, TILE_HEIGHT // 2))
SHALLOWS = linear("#34402f")
Meeting = Callable[[Surface, Surface, Shape], np.ndarray]
"""Colours a tile from the surface below, the one above, and the corners that the latter holds."""


def drifting(below: Surface, above: Surface, shape: Shape) -> np.ndarray:
    """A ragged edge. Whatever stands higher, a blade or a pebble, holds out longer."""
    relief = (above.height - above.height.mean()) - (below.height - below.height.mean())
    share = disturbed(wandering(shape), 0.22 * relief / relief.std())
    colour = blend(below.lit(), above.lit(), ramp(share, 0.38, 0.62))
    return toned(colour, -0.2 * ramp(np.abs(share - 0.5), 0.3, 0))


def paved(below: Surface, above: Surface, shape: Shape) -> np.ndarray:
    """Whole stones, which thin out towards the edge."""
    assert above.anchor is not None
    # A hash, so that a stone that two tiles share is laid in both or in neither.
    luck = np.sin((above.anchor % 1).round(3) @ (91.7, 57.3))
    is_laid = corner_share(shape, above.anchor - 0.5) + 0.24 * luck > 0.5
    cover = ndimage.gaussian_filter(is_laid.astype(float), 1.2, mode="nearest")
    return toned(blend(below.lit(), above.lit(), cover), -2 * cover * (1 - cover))


def flooding(below: Surface, above: Surface, shape: Shape) -> np.ndarray:
    """An undercut bank, wet stones, shallows, and then deep water."""
    depth = wandering(shape)
    share = disturbed(depth, -0.07 * (below.height - below.height.mean()) / below.height.std())
    bed = toned(
        soil.gravel().lit(), -0.25 - 1.1 * ramp(share, 0.36, 0.2) - 0.5 * ramp(depth, 0.4, 0.5)
    )
    water = blend(blend(bed, SHALLOWS, ramp(depth, 0.3, 0.8)), above.lit(), ramp(depth, 0.42, 0.95))
    shore = blend(bed, water, ramp(depth, 0.47, 0.5))
    shore = blend(shore, soil.SHEEN, 0.7 * ramp(np.abs(depth - 0.5), 0.022, 0))
    return blend(below.lit(), shore, ramp(share, 0.18, 0.24))


def wandering(shape: Shape) -> np.ndarray:
    """The upper surface's share of each point."""
    return disturbed(corner_share(shape, PLACES - 0.5), 0.1 * mottle("wander", 2, 1.9))


def disturbed(share: np.ndarray, change: np.ndarray) -> np.ndarray:
    """Shares of 0 and 1 stay as they are, to match the plain tiles beside them."""
    return (share + change * 4 * share * (1 - share)).clip(0, 1)


@dataclass(frozen=True)
class Terrain:
    name: str
    surface: Callable[[], Surface]
    footsteps: str
    variants: int
    lies_on: "Terrain | None" = None
    meeting: Meeting = drifting
    edge_variants: int = 2
    collides: bool = False
    liquid: str = ""
    """The row of `liquids` by which it moves."""
    light: str = ""
    """What its straight shores give off."""

    def tiles(self) -> Iterator[Tile]:
        for number in range(self.variants):
            with seeded((self.name, number)):
                colour = self.surface().lit()
            yield self._tile(colour, (True,) * 4)
        if self.lies_on is None:
            return
        for shape in SHAPES:
            for number in range(1 if shape in DIAGONAL else self.edge_variants):
                with seeded((self.name, shape, number)):
                    colour = self.meeting(self.lies_on.surface(), self.surface(), shape)
                yield self._tile(colour, shape)

    def _tile(self, colour: np.ndarray, shape: Shape) -> Tile:
        below = self.lies_on or self
        top, right, bottom, left = (self.name if is_held else below.name for is_held in shape)
        mostly = self if sum(shape) >= 2 else below
        properties: dict[str, bool | float | str] = {"surface": mostly.footsteps}
        if mostly.collides:
            properties["collides"] = True
        if self.light and sum(shape) == 2:
            properties["light"] = self.light
        if self.liquid:
            properties["liquid"] = self.liquid
            if not all(shape) and not below.liquid:
                properties["liquid-corners"] = " ".join(str(int(one)) for one in shape)
        elif below.liquid and not all(shape):
            properties["liquid"] = below.liquid
            properties["liquid-corners"] = " ".join(str(int(not one)) for one in shape)
        return Tile(diamond(colour), properties=properties, corners=(top, right, bottom, left))


def diamond(colour: np.ndarray) -> Image.Image:
    """The tile as the camera sees it. Each pixel of a map falls in exactly one diamond."""
    ground = CANVAS.ground()
    total = np.zeros((TILE_HEIGHT, TILE_WIDTH, 3))
    for nudge in np.array([(-3, -1), (1, -3), (3, 1), (-1, 3)]) / 8:
        places = Canvas(CANVAS.size, tuple(CANVAS.origin + nudge)).ground()
        columns, rows = np.moveaxis(((places + 0.5) * SIDE).astype(int).clip(0, SIDE - 1), -1, 0)
        total += colour[rows, columns] / 4
    return picture(total, np.abs(ground).max(axis=-1) < 0.5)


def picture(colour: np.ndarray, alpha: np.ndarray) -> Image.Image:
    """From linear colour to sRGB."""
    colour = colour.clip(0, 1)
    encoded = np.where(colour < 0.0031308, colour * 12.92, 1.055 * colour ** (1 / 2.4) - 0.055)
    return Image.fromarray(np.rint(np.dstack([encoded, alpha]) * 255).astype(np.uint8))
