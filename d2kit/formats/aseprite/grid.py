"""Reading a sprite from a plain image whose frames lie in a grid."""

from dataclasses import dataclass

from d2kit.errors import ContentError, Place
from d2kit.formats.aseprite.document import (
    DIRECTION_COUNTS,
    DIRECTION_COUNTS_IN_WORDS,
    MAX_FRAMES,
    Cel,
    Document,
    DocumentFrame,
    DocumentLayer,
    FrameTag,
    Slice,
    SliceKey,
    check_limit,
)
from d2kit.formats.aseprite.regions import Regions
from d2kit.formats.images import image_size
from d2kit.formats.resource import Resource


@dataclass(frozen=True)
class GridStance:
    """An animation: `count` cells from column `first` (from 0), each shown for `seconds`."""

    name: str
    first: int
    count: int
    seconds: float = 0.1
    impact: int | None = None
    """The frame of this stance on which a blow lands."""
    stride: float = 0.0


@dataclass(frozen=True)
class GridSheet:
    """The layout of a grid: a row for each direction. With one direction, rows wrap."""

    frame_size: tuple[int, int]
    stances: tuple[GridStance, ...] = ()
    """By default, all cells are one `idle`."""
    directions: int = 1
    feet: tuple[int, int] | None = None
    first_direction: int = 0
    """The direction that the top row faces."""
    clockwise: bool = True


def read_grid(picture: Resource, grid: GridSheet | None) -> Document:
    """Read a sprite from a grid of frames. With no grid, the whole image is one frame."""
    place = Place(picture.name)
    size = image_size(picture)
    grid = grid or GridSheet(size)
    cells = _cells_of_a_direction(grid, size, place)
    stances = grid.stances or (GridStance("idle", 0, cells),)
    for stance in stances:
        _check(stance, cells, place)
    count = grid.directions * sum(stance.count for stance in stances)
    check_limit(place, "frames", count, MAX_FRAMES)
    regions = Regions(picture)
    columns = size[0] // grid.frame_size[0]
    frames: list[DocumentFrame] = []
    tags = []
    for row in range(grid.directions):
        direction = (grid.first_direction + (row if grid.clockwise else -row)) % grid.directions
        for stance in stances:
            name = f"{stance.name}-{direction}"
            text = f"(:stride {stance.stride})" if stance.stride else ""
            tags.append(FrameTag(name, len(frames), len(frames) + stance.count - 1, text=text))
            for step in range(stance.count):
                cel = _cel(row * columns + stance.first + step, columns, grid, regions)
                texts = {0: ["(:impact t)"]} if step == stance.impact else {}
                frames.append(DocumentFrame(stance.seconds * 1000, {0: cel}, texts))
    slices = [Slice("feet", [SliceKey(0, 0, 0, *grid.frame_size, grid.feet)])] if grid.feet else []
    return Document(
        picture.name, grid.frame_size, [DocumentLayer("sprite")], frames, regions, tags, slices
    )


def _cells_of_a_direction(grid: GridSheet, size: tuple[int, int], place: Place) -> int:
    width, height = grid.frame_size
    if min(width, height) < 1:
        raise ContentError(place, "the width and height of a grid's frames must be at least 1")
    if grid.directions not in DIRECTION_COUNTS:
        raise ContentError(place, f"a grid has {DIRECTION_COUNTS_IN_WORDS} directions")
    columns, rows = size[0] // width, size[1] // height
    if columns < 1 or rows < grid.directions:
        needed = f"{grid.directions} row(s) of frames of {width} x {height}"
        raise ContentError(place, f"a picture of {size[0]} x {size[1]} is too small for {needed}")
    return columns * rows if grid.directions == 1 else columns


def _check(stance: GridStance, cells: int, place: Place) -> None:
    place = place._replace(part=f"stance '{stance.name}'")
    if stance.count < 1 or not stance.seconds > 0:
        raise ContentError(place, "a stance needs at least one frame, shown for some time")
    if not 0 <= stance.first <= cells - stance.count:
        used = f"cells {stance.first} to {stance.first + stance.count - 1}"
        raise ContentError(place, f"it uses {used}, but the grid has cells 0 to {cells - 1}")
    if stance.impact is not None and not 0 <= stance.impact < stance.count:
        raise ContentError(place, f"the impact must be a frame from 0 to {stance.count - 1}")


def _cel(cell: int, columns: int, grid: GridSheet, regions: Regions) -> Cel:
    width, height = grid.frame_size
    row, column = divmod(cell, columns)
    return Cel(regions.number(column * width, row * height, width, height), 0, 0, width, height)
