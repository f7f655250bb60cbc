"""How a theme lists its walls and props, and how those lists become tiles."""

import itertools
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np
from PIL import Image

from demo.art.scenery.camera import Canvas, photograph
from demo.art.scenery.chance import ramp, seeded
from demo.art.scenery.mesh import Mesh, join
from demo.art.scenery.paints import VOID
from demo.art.scenery.shadows import as_picture, shadow
from demo.art.scenery.shapes import arc, sheet
from demo.art.scenery.tileset import Outline, Tile

WALL_CANVAS = Canvas((192, 304), (96, 248))
CORNER_SIGNS = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)])
"""The top, right, bottom and left corners of a cell."""
SHAPES = [shape for shape in itertools.product((True, False), repeat=4) if len(set(shape)) == 2]
"""Every way for the corners of a wall tile to be floor (true) or wall."""
TALL_ALONG_X, TALL_ALONG_Y = (False, False, True, True), (False, True, True, False)
STRAIGHT = [shape for shape in SHAPES if sum(shape) == 2 and shape[0] != shape[2]]
PROPERTIES = ("name", "place", "theme", "low")
SHADOW_SPILL = 0.45
CELL_REACH = 0.525
"""A little over half a cell, so that neighbours overlap by a pixel or two."""


@dataclass(frozen=True)
class Prop:
    name: str
    build: Callable[[], Mesh]
    footprint: Sequence[Outline] = ()
    kind: str = "prop"
    weight: float = 1
    """How often a generated level scatters it."""
    place: str = ""
    """Where a generated level stands it: `wall`, `wall-x`, `corner`, `pillar`, `row`, `centre`."""
    theme: str = ""
    """The kinds of room that it suits."""
    low: bool = False
    """Whether sight, light and missiles pass over it."""


@dataclass(frozen=True)
class Wall:
    name: str
    shape: tuple[bool, ...]
    build: Callable[[], Mesh]
    weight: float = 1


def rectangle(width: float, depth: float, x: float = 0, y: float = 0) -> list[Outline]:
    return [(CORNER_SIGNS * (width / 2, depth / 2) + (x, y)).tolist()]


def circle(radius: float) -> list[Outline]:
    return [arc(radius, count=9)[:-1, :2].tolist()]


def variants(prop: Prop, count: int) -> list[Prop]:
    """Each name seeds its own model, so they all differ."""
    return [replace(prop, name=f"{prop.name}-{number + 1}") for number in range(count)]


def both_ways(prop: Prop) -> list[Prop]:
    """`NAME-x` as it is modelled, along x and facing +y, and `NAME-y` mirrored."""
    swapped = [[(y, x) for x, y in outline] for outline in prop.footprint]
    return [
        replace(prop, name=f"{prop.name}-x"),
        replace(
            prop,
            name=f"{prop.name}-y",
            build=lambda: prop.build().swapped(),
            footprint=swapped,
            place=prop.place.replace("wall-x", "wall-y"),
        ),
    ]


def corner_share(shape: tuple[bool, ...], points: np.ndarray) -> np.ndarray:
    """1 at the corners of the cell that `shape` marks and 0 at the others, blended between."""
    nearness = 0.5 + points[..., None, :2].clip(-0.5, 0.5) * CORNER_SIGNS
    return nearness.prod(axis=-1) @ np.array(shape, float)


def void(shape: tuple[bool, ...]) -> Mesh:
    """Blackness over each quarter of the cell that is not floor."""
    ends = (0, CELL_REACH)
    quarter = sheet([[(x, y, 0.002) for x in ends] for y in ends], VOID)
    return join(
        quarter.scaled(x, y, 1)
        for (x, y), is_floor in zip(CORNER_SIGNS, shape, strict=True)
        if not is_floor
    )


def built(name: str, build: Callable[[], Mesh]) -> Mesh:
    """The model, with the dirt that gathers near the ground."""
    with seeded(name):
        return build().shaded(lambda points: 0.68 + 0.32 * ramp(points[:, 2], 0, 0.35))


def prop_tiles(props: Sequence[Prop], canvas: Canvas) -> Iterable[Tile]:
    meshes = [built(prop.name, prop.build) for prop in props]
    for prop, mesh, picture in zip(props, meshes, photograph(meshes, canvas), strict=True):
        darkness = shadow(mesh, canvas, cast=0.42, spread=3 if prop.kind == "decal" else 7)
        yield Tile(
            Image.alpha_composite(as_picture(darkness), picture),
            prop.kind,
            {name: value for name in PROPERTIES if (value := getattr(prop, name))},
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
            Image.alpha_composite(as_picture(darkness), picture),
            "wall",
            {"name": wall.name, "collides": True},
            wall.weight,
            corners=(top, right, bottom, left),
        )


def _own_ground(shape: tuple[bool, ...]) -> np.ndarray:
    """The pixels that a wall may shade: its cell, and some way over each edge that is all floor."""
    ground = WALL_CANVAS.ground()
    inside = np.ones(ground.shape[:2], bool)
    for first, second in itertools.pairwise([0, 1, 2, 3, 0]):
        outward = (CORNER_SIGNS[first] + CORNER_SIGNS[second]) / 2
        inside &= ground @ outward < 0.5 + SHADOW_SPILL * (shape[first] and shape[second])
    return inside
