"""How a theme lists its walls and props, and how those lists become tiles."""

import itertools
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np
from PIL import Image
from scipy import ndimage

from demo.art.easing import ramp
from demo.art.scenery.camera import Canvas, photograph
from demo.art.scenery.chance import seeded
from demo.art.scenery.mesh import Mesh, join
from demo.art.scenery.paints import VOID
from demo.art.scenery.shadows import as_picture, shadow
from demo.art.scenery.shapes import arc, sheet
from demo.art.scenery.tileset import Outline, Tile

Shape = tuple[bool, ...]

WALL_CANVAS = Canvas((192, 304), (96, 248))
CORNER_SIGNS = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)])
TOP, RIGHT, BOTTOM, LEFT = range(4)
"""The order of a cell's corners, as seen on the screen, in `CORNER_SIGNS` and in a `Shape`."""
SHAPES = [shape for shape in itertools.product((True, False), repeat=4) if len(set(shape)) == 2]
"""Every way for the corners of a wall tile to be floor (true) or wall."""
TALL_ALONG_X: Shape = (False, False, True, True)
TALL_ALONG_Y: Shape = (False, True, True, False)
STRAIGHT = [shape for shape in SHAPES if sum(shape) == 2 and shape[TOP] != shape[BOTTOM]]
DIAGONAL = [shape for shape in SHAPES if sum(shape) == 2 and shape not in STRAIGHT]
"""Two opposite corners are floor. These are rare, and get one variant each."""
CANDLELIGHT = ':color "#ffb060" :radius 2.8 :strength 0.7 :flicker 0.3'
HALO = "#ffb048"
SHADOW_SPILL = 0.45
CELL_REACH = 0.525
"""A little over half a cell, so that neighbours overlap by a pixel or two."""


@dataclass(frozen=True)
class Prop:
    name: str
    build: Callable[[], Mesh]
    footprint: Sequence[Outline] = ()
    variants: int = 1
    mirrored: bool = False
    """Gives `NAME-x` as it is modelled, along x and facing +y, and its mirror image `NAME-y`."""
    weight: float = 1
    """How often a generated level scatters it. With 0 it is a landmark, placed only by name."""
    place: str = ""
    """Where a generated level stands it: `wall`, `wall-x`, `corner`, `pillar`, `row`, `centre`."""
    theme: str = ""
    """The kinds of room that it suits."""
    low: bool = True
    """Whether sight, light and missiles pass over its footprint."""
    light: str = ""
    roof: bool = False
    """Whether it fades while a hero is on its footprint, which then does not collide."""
    elevation: float | tuple[float, float, float, float] = 0
    """The height of the surface that is walked on, or of its top, right, bottom and left."""
    prefab: str = ""
    """What stands for it in play, as a thing that can be broken does."""
    remains: str = ""
    """The name of the tile that it leaves when it is broken."""
    shadow: bool = True
    """Turn it off for decks and stairs, whose shadows would show where their tiles meet."""

    def copies(self) -> Iterator["Prop"]:
        """One for each tile. Each name seeds its own model, so they all differ."""
        for number in range(1, self.variants + 1):
            name = f"{self.name}-{number}" if self.variants > 1 else self.name
            if self.mirrored:
                yield from (replace(self, name=f"{name}-x"), self._along_y(f"{name}-y"))
            else:
                yield replace(self, name=name)

    def properties(self) -> dict[str, bool | str]:
        texts = {"name": self.name, "place": self.place, "theme": self.theme, "light": self.light}
        heights = " ".join(f"{one:g}" for one in np.ravel(self.elevation))
        return _given(
            **texts,
            low=self.low and bool(self.footprint) and not self.roof,
            roof=self.roof,
            elevation=heights if self.elevation else "",
            prefab=self.prefab,
            remains=self.remains,
        )

    def _along_y(self, name: str) -> "Prop":
        elevation = self.elevation
        if isinstance(elevation, tuple):
            elevation = elevation[TOP], elevation[LEFT], elevation[BOTTOM], elevation[RIGHT]
        return replace(
            self,
            name=name,
            build=lambda: self.build().swapped(),
            footprint=[[(y, x) for x, y in outline] for outline in self.footprint],
            place=self.place.replace("wall-x", "wall-y"),
            elevation=elevation,
            remains=re.sub("-x$", "-y", self.remains),
        )


@dataclass(frozen=True)
class Wall:
    name: str
    shape: Shape
    build: Callable[[], Mesh]
    weight: float = 1
    light: str = ""


def rectangle(width: float, depth: float, x: float = 0, y: float = 0) -> list[Outline]:
    return [(CORNER_SIGNS * (width / 2, depth / 2) + (x, y)).tolist()]


def circle(radius: float) -> list[Outline]:
    return [arc(radius, count=9)[:-1, :2].tolist()]


def _given(**properties: bool | str) -> dict[str, bool | str]:
    return {name: value for name, value in properties.items() if value}


def corner_share(shape: Shape, points: np.ndarray) -> np.ndarray:
    """1 at the corners of the cell that `shape` marks and 0 at the others, blended between."""
    nearness = 0.5 + points[..., None, :2].clip(-0.5, 0.5) * CORNER_SIGNS
    return nearness.prod(axis=-1) @ np.array(shape, float)


def void(shape: Shape) -> Mesh:
    """Blackness over each quarter of the cell that is not floor."""
    ends = (0, CELL_REACH)
    quarter = sheet([[(x, y, 0.002) for x in ends] for y in ends], VOID)
    return join(
        quarter.scaled(x, y, 1)
        for (x, y), is_floor in zip(CORNER_SIGNS, shape, strict=True)
        if not is_floor
    )


def built(name: str, build: Callable[[], Mesh], is_flat: bool = False) -> Mesh:
    """The model, with the dirt that gathers round the feet of things that stand."""
    with seeded(name):
        mesh = build()
    return mesh.shaded(
        0.85 if is_flat else lambda points: 0.68 + 0.32 * ramp(points[:, 2], 0, 0.35)
    )


def prop_tiles(listed: Sequence[Prop], canvas: Canvas, are_flat: bool) -> Iterable[Tile]:
    props = [copy for prop in listed for copy in prop.copies()]
    meshes = [built(prop.name, prop.build, are_flat) for prop in props]
    for prop, mesh, picture in zip(props, meshes, photograph(meshes, canvas), strict=True):
        if prop.roof or not prop.shadow:  # A roof's shadow would cover the room.
            darkness = np.zeros(canvas.size[::-1])
        else:
            darkness = 0.6 * shadow(mesh, canvas, spread=3) if are_flat else shadow(mesh, canvas)
        yield Tile(
            _finished(picture, darkness),
            "decal" if are_flat else "prop" if prop.weight else "landmark",
            prop.properties(),
            prop.weight,
            prop.footprint,
        )


def wall_tiles(walls: Sequence[Wall], reach: float) -> Iterable[Tile]:
    meshes = [built(f"{wall.name} {wall.shape}", wall.build) for wall in walls]
    pictures = photograph(meshes, WALL_CANVAS, reach)
    for wall, mesh, picture in zip(walls, meshes, pictures, strict=True):
        darkness = shadow(mesh, WALL_CANVAS, cast=0, spread=15) * _own_ground(wall.shape)
        top, right, bottom, left = ("floor" if is_floor else "wall" for is_floor in wall.shape)
        yield Tile(
            _finished(picture, darkness),
            "wall",
            _given(name=wall.name, light=wall.light, collides=True),
            wall.weight,
            corners=(top, right, bottom, left),
        )


def _finished(picture: Image.Image, darkness: np.ndarray) -> Image.Image:
    """On its shadow, with a halo round flames and lit glass: all that is brightest and yellow."""
    red, _, blue, alpha = np.moveaxis(np.asarray(picture, float), -1, 0)
    is_alight = (red > 252) & (blue < 150) & (alpha > 128)
    halo = Image.new("RGBA", picture.size, HALO)
    glare = ndimage.gaussian_filter(is_alight.astype(float), 4) ** 0.6
    halo.putalpha(Image.fromarray((np.minimum(glare, 0.3) * ~is_alight * 255).astype(np.uint8)))
    return Image.alpha_composite(Image.alpha_composite(as_picture(darkness), picture), halo)


def _own_ground(shape: Shape) -> np.ndarray:
    """The pixels that a wall may shade: its cell, and some way over each edge that is all floor."""
    ground = WALL_CANVAS.ground()
    inside = np.ones(ground.shape[:2], bool)
    for first, second in itertools.pairwise([TOP, RIGHT, BOTTOM, LEFT, TOP]):
        outward = (CORNER_SIGNS[first] + CORNER_SIGNS[second]) / 2
        inside &= ground @ outward < 0.5 + SHADOW_SPILL * (shape[first] and shape[second])
    return inside
