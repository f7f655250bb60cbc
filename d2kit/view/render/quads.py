"""The one thing that the renderer draws: a parallelogram cut from a picture, in map pixels."""

from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

from d2kit.view.render.camera import Box

QUAD = np.dtype(
    [
        # The picture's top left corner, and from there its top edge and its left edge.
        ("x", "f4"),
        ("y", "f4"),
        ("across_x", "f4"),
        ("across_y", "f4"),
        ("down_x", "f4"),
        ("down_y", "f4"),
        # The part of its picture that it shows, in texels from the corner of the border.
        ("u", "f4"),
        ("v", "f4"),
        ("width", "f4"),
        ("height", "f4"),
        # The points of the floor whose light falls on the foot of its left and right edges.
        ("left_x", "f4"),
        ("left_y", "f4"),
        ("right_x", "f4"),
        ("right_y", "f4"),
        ("page", "f4"),  # see `page_x`
        # Its top, `rise` above the foot, takes the light from `setback` further up the screen.
        ("rise", "f4"),
        ("setback", "f4"),
        ("depth", "f4"),  # where it meets the floor; greater is nearer
        ("tint", "u4"),  # see `packed`; alpha is opacity
        ("flash", "u4"),  # added to its solid pixels; alpha makes a silhouette
        # These three run from 0 to 255.
        ("glow", "u1"),  # how far it shines by itself
        ("additive", "u1"),  # how far it adds to what is behind, instead of covering it
        ("fades", "u1"),  # how far it gives way when it hides the hero or, on the FLOOR, greys
        ("tier", "u1"),
        # Where its picture lies just now. `TextureAtlas.fetch` fills these in, and `page`.
        ("page_x", "u2"),
        ("page_y", "u2"),
        ("picture", "i4"),  # its number, from a `AtlasEntry`
        ("owner", "i4"),  # the caller's number for what can be picked here, or NOBODY or less
    ]
)
Quads = NDArray[np.void]
Record = Any
"""One row of a structured array, which a kernel passes by reference."""

FLOOR, STANDING, OVERHEAD = 0, 128, 255
"""Tiers: a greater one is drawn later, and each is sorted by depth. A z-index adds to STANDING."""
NOBODY = -1
FULL = 255
WHITE, BLACK = 0xFFFFFFFF, 0xFF000000


def packed(red: int, green: int, blue: int, alpha: int = FULL) -> int:
    """A colour as quads hold it."""
    return red | green << 8 | blue << 16 | alpha << 24


def new_quads(count: int) -> Quads:
    """Return quads that are untinted, lit, standing and ownerless."""
    quads = np.zeros(count, QUAD)
    quads["tint"], quads["tier"], quads["owner"] = WHITE, STANDING, NOBODY
    return quads


def picture_quads(places: NDArray[np.int32]) -> Quads:
    """Return an unscaled quad at (0, 0) for each row of picture, u, v, width and height."""
    quads = new_quads(len(places))
    for field, values in zip(("picture", "u", "v", "width", "height"), places.T, strict=True):
        quads[field] = values
    quads["across_x"], quads["down_y"] = quads["width"], quads["height"]
    return quads


def joined(parts: list[Quads]) -> Quads:
    """Concatenate quads as bytes: many times quicker than copying them field by field."""
    return np.frombuffer(bytearray().join(cast(list[bytes], parts)), QUAD)


def move(quads: Quads, across: float | NDArray, down: float | NDArray) -> None:
    for field in ("x", "left_x", "right_x"):
        quads[field] += across
    for field in ("y", "left_y", "right_y", "depth"):
        quads[field] += down


def edges(quads: Quads) -> NDArray[np.float32]:
    """(4, n): the left, top, right and bottom of each."""
    corner, across, down = (
        np.stack([quads[f"{vector}x"], quads[f"{vector}y"]]) for vector in ("", "across_", "down_")
    )
    low = corner + np.minimum(across, 0) + np.minimum(down, 0)
    return np.concatenate([low, low + abs(across) + abs(down)])


def touching(boxes: NDArray[np.float32], box: Box) -> NDArray[np.intp]:
    """Which of some (4, n) edges overlap `box`."""
    left, top, right, bottom = boxes
    return np.flatnonzero(
        (left < box.right) & (right > box.left) & (top < box.bottom) & (bottom > box.top)
    )


def around(boxes: NDArray[np.float32]) -> Box:
    """The box that holds all of some (4, n) edges."""
    return Box(*boxes[:2].min(axis=1).tolist(), *boxes[2:].max(axis=1).tolist())
